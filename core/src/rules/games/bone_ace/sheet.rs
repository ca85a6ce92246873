//! Options and scoring.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::{SeatSet, check_seat, impossible};
use crate::rules::{Game, Points, Reach, Refusal, Seat, Table, Tally};

/// The rules of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// How many hands the match lasts. If null, one for each player.
    #[schema(minimum = 1, maximum = 1000)]
    pub hands: Option<u16>,
    /// What each other player pays the best upcard.
    #[schema(minimum = 1, maximum = 10000)]
    pub bone_stake: u16,
    /// What each other player pays the best total.
    #[schema(minimum = 1, maximum = 10000)]
    pub game_stake: u16,
    /// Whether upcards compare by pip value or by rank.
    pub bone_order: BoneOrder,
    /// Players may draw towards 31.
    pub drawing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BoneOrder {
    Points,
    Rank,
}

impl Default for Options {
    fn default() -> Options {
        Options { hands: None, bone_stake: 1, game_stake: 1, bone_order: BoneOrder::Points, drawing: false }
    }
}

/// The sheet keeps nothing but balances.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct BoneAce {}

/// Who took the two prizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    /// The seat with the best upcard.
    pub bone: Seat,
    /// The seat with the best total. Null if everyone was over 31.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    pub game: Option<Seat>,
}

impl Game for BoneAce {
    const ID: &'static str = "bone-ace";
    const SEATS: RangeInclusive<u8> = 2..=8;
    const REASONS: &'static [&'static str] = &["bone_paid", "bone_won", "best_total_paid", "best_total_won"];

    type Options = Options;
    type Summary = Summary;

    fn forms(&self, options: &Options, ask: &Ask) -> Vec<HandForm> {
        let game = ask.seat("game");
        let all_may_bust = ask.seats == 2 || options.drawing;
        vec![ask.played([ask.seat("bone"), if all_may_bust { game.or_nobody("bone-ace-all-bust") } else { game }])]
    }

    fn reach(options: &Options, seats: u8) -> Reach {
        Reach::ZERO_SUM.hands(options.hands.unwrap_or(seats.into()))
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<BoneAce, Refusal> {
        Ok(BoneAce {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Summary, tally: &mut Tally) -> Result<(), Refusal> {
        let options = table.options;
        let mut award = |reasons, winner: Seat, stake: u16| {
            let payments = table.order().filter(|&seat| seat != winner).map(|seat| (seat, stake.into()));
            tally.pay_winners(reasons, payments, SeatSet::of(winner), table.dealer);
        };
        check_seat("/bone", summary.bone, table.seats)?;
        award(["bone_paid", "bone_won"], summary.bone, options.bone_stake);
        match summary.game {
            Some(winner) => {
                check_seat("/game", winner, table.seats)?;
                award(["best_total_paid", "best_total_won"], winner, options.game_stake);
            }
            None if table.seats > 2 && !options.drawing => return Err(impossible("/game", "bone-ace-too-few-aces")),
            None => {}
        }
        tally.finish_after(options.hands.unwrap_or(table.seats.into()));
        Ok(())
    }

    fn counters(&self, _: &Options, _: u8) -> Option<Points> {
        Some(0)
    }
}
