//! The options, and the table that they make of each number of players.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::KITTY_SIZE;
use crate::rules::parts::{CardSet, Rank, SeatSet};
use crate::rules::{Seat, Side};

/// The rules of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// How four or six play. If null, four play as `partners` and six as `three_sides`.
    pub form: Option<Form>,
    /// The total that wins. A side that falls as far below zero loses.
    #[schema(minimum = 50, maximum = 1000000000)]
    pub target: i64,
    /// The lowest bid, a multiple of 5.
    #[schema(minimum = 5, maximum = 100)]
    pub min_bid: u16,
    /// A side on 100 or more scores in defence only if one of its players bid.
    pub defenders_must_bid: bool,
    /// Four players add the sixes and deal a kitty of four. Three sides always have one.
    pub kitty: bool,
    /// Who gets the points that the declarer discards. `defenders` needs a hand between two sides.
    pub kitty_points: KittyPoints,
    /// A contract of 100 scores 200 if made. It still costs 100 if not.
    pub hundred_for_two_hundred: bool,
    /// Each seat speaks only once.
    pub single_round_auction: bool,
    /// The dealer may not pass when all the others have.
    pub dealer_must_bid: bool,
    /// Whether two players draw after each trick, or leave half the pack out.
    pub two_player_stock: TwoPlayerStock,
    /// The counters that each player puts in a pot for the winners.
    #[schema(maximum = 10000)]
    pub stake: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    Partners,
    Solo,
    ThreeSides,
    Rotating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum KittyPoints {
    Nobody,
    Defenders,
    Declarer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TwoPlayerStock {
    Draw,
    Unused,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            form: None,
            target: 200,
            min_bid: 50,
            defenders_must_bid: true,
            kitty: false,
            kitty_points: KittyPoints::Nobody,
            hundred_for_two_hundred: false,
            single_round_auction: false,
            dealer_must_bid: false,
            two_player_stock: TwoPlayerStock::Draw,
            stake: 0,
        }
    }
}

/// The fifth player, who partners whoever declares.
const SHADOW: Seat = Seat(4);

/// Who plays one hand, and with what cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub sides: u8,
    /// The seats that hold cards.
    pub players: SeatSet,
    /// The seats that deal, bid and score.
    pub bidders: SeatSet,
    pub pack: CardSet,
    pub hand_size: usize,
    pub kitty: bool,
    /// Whether the players draw from a stock.
    pub draws: bool,
}

impl Layout {
    pub fn new(options: &Options, seats: u8, sitting_out: Option<Side>) -> Layout {
        let sides = match (seats, options.form) {
            (6, _) => 3,
            (_, Some(Form::Solo)) => 4,
            _ => 2,
        };
        let players: SeatSet = Seat::all(seats).filter(|seat| Some(Side(seat.0 % sides)) != sitting_out).collect();
        let without_sixes = CardSet::pack(32) | CardSet::rank(Rank::Five);
        let (pack, hand_size) = match players.len() {
            6 => (CardSet::pack(52), 8),
            5 => (CardSet::pack(40), 8),
            _ if options.kitty => (CardSet::pack(40), 9),
            _ => (without_sixes, 9),
        };
        Layout {
            sides,
            players,
            bidders: if seats == 5 { players.without(SHADOW) } else { players },
            pack,
            hand_size,
            kitty: options.kitty || players.len() == 6,
            draws: seats == 2 && options.two_player_stock == TwoPlayerStock::Draw,
        }
    }

    /// Returns the side of a seat that is not the shadow.
    pub fn side(&self, seat: Seat) -> Side {
        Side(seat.0 % self.sides)
    }

    pub fn plays(&self, side: Side) -> bool {
        side.0 < self.sides && self.players.contains(Seat(side.0))
    }

    pub fn dealt_to(&self, seat: Seat) -> usize {
        if self.players.contains(seat) { self.hand_size } else { 0 }
    }

    pub fn kitty_size(&self) -> usize {
        if self.kitty { KITTY_SIZE } else { 0 }
    }

    pub fn tricks(&self) -> usize {
        if self.draws { 2 * self.hand_size } else { self.hand_size }
    }
}
