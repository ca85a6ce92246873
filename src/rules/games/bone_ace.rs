//! Bone-ace: one prize for the best upcard, and one for the hand nearest 31.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::parts::{
    Card, CardSet, DealCheck, PerSeat, Rank, SeatSet, SeenCards, Shuffled, StockOrder, Suit, Whereabouts, check_seat,
    check_turn, impossible, pips, strongest,
};
use crate::rules::{Code, Game, Legal, Play, Points, Refusal, Rng, Seat, Table, Tally, Viewer};

const BONE_ACE: Card = Card::new(Rank::Ace, Suit::Diamonds);
/// The best total. Any more is out of the game.
pub const GOAL: u8 = 31;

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

    type Options = Options;
    type Summary = Summary;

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

/// The cards as dealt.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// By seat: three each, the upcard last.
    pub hands: Vec<Vec<Card>>,
    /// Top first. The cards that were never drawn may be left out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stock: Vec<Card>,
}

/// A move. There are none without `drawing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Takes the top card of the stock.
    Draw {},
    /// Ends the turn.
    Stick {},
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// By seat, with the upcard. All are shown at the end.
    hands: Vec<SeenCards>,
    /// By seat.
    upcards: Vec<Card>,
    /// The seat with the best upcard.
    bone: Seat,
    /// How many cards are left in the stock.
    stock: usize,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    dealer: Seat,
    hands: PerSeat<CardSet>,
    upcards: PerSeat<Card>,
    bone: Seat,
    /// The seats that are drawing, or have yet to.
    to_draw: SeatSet,
    stock: StockOrder,
}

impl Hand {
    fn turn(&self) -> Seat {
        self.to_draw.after(self.dealer)
    }
}

impl Play for Hand {
    type Game = BoneAce;
    type Context = ();
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(_: &BoneAce, _: Table<Options>, _: &Tally) {}

    fn shuffle(table: Table<Options>, _: &(), rng: &mut Rng) -> Deal {
        let mut pack = Shuffled::new(CardSet::pack(52), rng);
        let hands = pack.hands(table.seats, |_| 3);
        Deal { hands, stock: if table.options.drawing { pack.rest() } else { Vec::new() } }
    }

    fn begin(table: Table<Options>, _: &(), deal: &Deal) -> Result<Hand, Refusal> {
        let mut check = DealCheck::new(CardSet::pack(52));
        let hands: PerSeat<CardSet> = check.hands("/hands", &deal.hands, table.seats, |_| 3)?;
        let upcards: PerSeat<Card> = deal.hands.iter().map(|hand| hand[2]).collect();
        let strength = |seat: Seat| match table.options.bone_order {
            BoneOrder::Points => (upcards[seat] == BONE_ACE, pips(upcards[seat])),
            BoneOrder::Rank => (upcards[seat] == BONE_ACE, upcards[seat].rank().number()),
        };
        let draws = table.options.drawing && hands.iter().all(|&hand| pips(hand) != GOAL);
        Ok(Hand {
            dealer: table.dealer,
            bone: strongest(SeatSet::all(table.seats), strength).after(table.dealer),
            to_draw: hands.seats_where(|&hand| draws && pips(hand) < GOAL),
            stock: StockOrder::rest(check, "/stock", &deal.stock)?,
            hands,
            upcards,
        })
    }

    fn is_over(&self) -> bool {
        self.to_draw.is_empty()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        legal.extend(self.turn(), (self.stock.left() > 0).then_some(Action::Draw {}));
        legal.add(self.turn(), Action::Stick {});
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        check_turn(seat, self.turn())?;
        match action {
            Action::Draw {} if self.stock.left() == 0 => return Err(Code::IllegalMove.because("bone-ace-stock-empty")),
            Action::Draw {} => self.hands[seat] |= self.stock.take()?,
            Action::Stick {} => self.to_draw.remove(seat),
        }
        match pips(self.hands[seat]) {
            ..GOAL => {}
            GOAL => self.to_draw = SeatSet::EMPTY,
            _ => self.to_draw.remove(seat),
        }
        Ok(())
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        let best = strongest(self.hands.seats_where(|&hand| pips(hand) <= GOAL), |seat| pips(self.hands[seat]));
        Ok(Summary { bone: self.bone, game: (!best.is_empty()).then(|| best.after(self.dealer)) })
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            hands: SeenCards::hands(&self.hands, if self.is_over() { Viewer::Referee } else { viewer }),
            upcards: self.upcards.to_vec(),
            bone: self.bone,
            stock: self.stock.left(),
        }
    }

    fn cards(&self) -> Whereabouts {
        let shown: CardSet =
            if self.is_over() { self.hands.iter().copied().collect() } else { self.upcards.iter().collect() };
        Whereabouts::hands(&self.hands).hidden(self.stock.waiting()).shown(shown)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::rules::kit::Example;

    fn dealt(options: Value, hands: &str, stock: &str) -> Example {
        let table = Example::new("bone-ace", hands.split('/').count() as u8).options(options);
        table.deal(CardSet::pack(52), json!({"hands": hands, "stock": format!("{stock} …")}))
    }

    #[test]
    fn the_deal_decides_both_prizes() {
        let hands = "9S 8H TC / AS KH KD / AH AC QS";
        dealt(json!({}), hands, "").ends_in(json!({"bone": 0, "game": 1})).totals([1, 1, -2]).winners([]);
        dealt(json!({"bone_order": "rank"}), hands, "").totals([-2, 4, -2]);
        dealt(json!({"bone_stake": 3, "hands": 1}), hands, "").totals([5, -1, -4]).winners([0]);
    }

    #[test]
    fn the_ace_of_diamonds_takes_the_bone_only_face_up() {
        dealt(json!({}), "KS 9H AS / QC 9D AD", "").ends_in(json!({"bone": 1, "game": 0})).totals([0, 0]);
        dealt(json!({}), "KS 9H 3S / AD 9D 2C", "").ends_in(json!({"bone": 0, "game": 0}));
    }

    #[test]
    fn the_game_is_unpaid_if_all_are_over() {
        dealt(json!({}), "AS AH KS / AC AD 9S", "").ends_in(json!({"game": 1}));
        dealt(json!({}), "AS AH KS / AC AD QS", "").entries("1 bone_paid -1, 0 bone_won 1");
        Example::new("bone-ace", 3)
            .refuses(json!({"bone": 0, "game": null}), Code::ImpossibleSummary, "/game")
            .refuses(json!({"bone": 3, "game": 0}), Code::ImpossibleSummary, "/bone");
    }

    #[test]
    fn drawing_ends_at_31_or_when_all_have_had_a_turn() {
        let drawing = |hands, stock| dealt(json!({"drawing": true}), hands, stock);
        drawing("9S 8H 2C / AS KH KD", "").ends_in(json!({"game": 1}));
        drawing("9S 8H 2C / 5S 5H 5D", "2D KS")
            .moves("!out_of_turn 1 draw, 0 draw, 0 draw")
            .ends_in(json!({"game": 0}));
        drawing("9S 8H TC / AH AC QS / 5S 5H 5D", "KS 2D")
            .moves("0 draw")
            .waits_for([2])
            .moves("2 draw, 2 stick")
            .ends_in(json!({"game": 2}));
    }
}
