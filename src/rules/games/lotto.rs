//! Lotto (Russian loto): numbers are called until somebody's row is full.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::parts::{SeatSet, Whereabouts, check_deal_length, check_seat_list, check_turn};
use crate::rules::{
    Choice, Code, Game, Legal, MAX_SEATS, Move, Play, Points, Refusal, Rng, Seat, Table, Tally, Viewer,
};

const NUMBERS: RangeInclusive<u8> = 1..=90;
const ROWS: usize = 3;
const ROW_LENGTH: usize = 5;

/// The rules of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// How many hands the match lasts.
    #[schema(minimum = 1, maximum = 1000)]
    pub hands: u16,
    /// What must be covered to win: one row, or a whole card.
    pub win: Win,
    /// How many cards each player has.
    #[schema(minimum = 1, maximum = 3)]
    pub cards_each: u8,
    /// The counters that each card puts in the pot. With none, a win scores a point.
    #[schema(maximum = 1000)]
    pub stake: u16,
    /// A row may have only one number from each column.
    pub check_columns: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Win {
    Row,
    Card,
}

impl Default for Options {
    fn default() -> Options {
        Options { hands: 1, win: Win::Row, cards_each: 1, stake: 0, check_columns: true }
    }
}

/// The sheet keeps nothing but totals.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Lotto {}

/// Who won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    /// The seats whose row or card the last call completed.
    pub winners: Vec<Seat>,
}

impl Game for Lotto {
    const ID: &'static str = "lotto";
    const SEATS: RangeInclusive<u8> = 2..=MAX_SEATS;

    type Options = Options;
    type Summary = Summary;

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Lotto, Refusal> {
        Ok(Lotto {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Summary, tally: &mut Tally) -> Result<(), Refusal> {
        let winners = check_seat_list("/winners", &summary.winners, table.seats, 1..=table.seats.into())?;
        match Points::from(table.options.stake) * Points::from(table.options.cards_each) {
            0 => winners.iter().for_each(|seat| _ = tally.add(seat, "covered_first", 1)),
            stake => tally.play_for_pot(table.order().map(|seat| (seat, stake)), winners, table.dealer),
        }
        tally.finish_after(table.options.hands);
        Ok(())
    }

    fn counters(&self, options: &Options, _: u8) -> Option<Points> {
        (options.stake > 0).then_some(0)
    }
}

/// Three rows of five numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct LottoCard(pub Vec<Vec<u8>>);

/// 1 to 9 are column 0, and 90 joins the eighties.
fn column(number: u8) -> u8 {
    (number / 10).min(8)
}

fn bits<'a>(numbers: impl IntoIterator<Item = &'a u8>) -> u128 {
    numbers.into_iter().fold(0, |bits, number| bits | 1 << number)
}

/// Checks the length of a list, and then each item.
fn check_list<T>(list: &[T], length: usize, mut check: impl FnMut(&T) -> Result<(), Refusal>) -> Result<(), Refusal> {
    check_deal_length(length, list.len())?;
    list.iter()
        .enumerate()
        .try_for_each(|(index, item)| check(item).map_err(|refusal| refusal.under(format!("/{index}"))))
}

impl LottoCard {
    fn random(rng: &mut Rng) -> LottoCard {
        let mut bag: Vec<u8> = NUMBERS.collect();
        rng.shuffle(&mut bag);
        let mut row = || {
            let mut columns = [0, 1, 2, 3, 4, 5, 6, 7, 8];
            rng.shuffle(&mut columns);
            columns[..ROW_LENGTH].sort_unstable();
            let draw = |&wanted: &u8| bag.iter().position(|&number| column(number) == wanted).map(|at| bag.remove(at));
            columns[..ROW_LENGTH].iter().filter_map(draw).collect()
        };
        LottoCard((0..ROWS).map(|_| row()).collect())
    }

    fn check(&self, check_columns: bool) -> Result<(), Refusal> {
        let mut seen = 0u128;
        check_list(&self.0, ROWS, |row| {
            let mut columns = 0u16;
            check_list(row, ROW_LENGTH, |&number| {
                let refusal = if !NUMBERS.contains(&number) {
                    Code::BadDeal.because("lotto-no-such-number")
                } else if seen >> number & 1 == 1 {
                    Code::BadDeal.because("lotto-number-twice")
                } else if check_columns && columns >> column(number) & 1 == 1 {
                    Code::BadDeal.because("lotto-column-taken")
                } else {
                    (seen, columns) = (seen | 1 << number, columns | 1 << column(number));
                    return Ok(());
                };
                Err(refusal.with("number", number))
            })
        })
    }

    /// The sets of numbers that win, as bits.
    fn goals(&self, win: Win) -> Vec<u128> {
        if win == Win::Row { self.0.iter().map(bits).collect() } else { vec![bits(self.0.iter().flatten())] }
    }
}

/// The players' cards.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// By seat, a list of its `cards_each` cards. A card is three rows of five numbers.
    pub cards: Vec<Vec<LottoCard>>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The dealer draws a number from the bag. A record may leave the seat out.
    Call {
        /// From 1 to 90, and not yet called.
        number: u8,
    },
}

/// The table, which is the same for everyone.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// By seat.
    cards: Vec<Vec<LottoCard>>,
    /// In the order called.
    called: Vec<u8>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    caller: Seat,
    cards: Arc<[Vec<LottoCard>]>,
    goals: Arc<[(Seat, u128)]>,
    called: Vec<u8>,
    covered: u128,
    winners: SeatSet,
}

impl Play for Hand {
    type Game = Lotto;
    type Context = ();
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(_: &Lotto, _: Table<Options>, _: &Tally) {}

    fn shuffle(table: Table<Options>, _: &(), rng: &mut Rng) -> Deal {
        let mut own = || (0..table.options.cards_each).map(|_| LottoCard::random(rng)).collect();
        Deal { cards: (0..table.seats).map(|_| own()).collect() }
    }

    fn begin(table: Table<Options>, _: &(), deal: &Deal) -> Result<Hand, Refusal> {
        let Options { win, cards_each, check_columns, .. } = *table.options;
        let check_own = |own: &Vec<LottoCard>| check_list(own, cards_each.into(), |card| card.check(check_columns));
        check_list(&deal.cards, table.seats.into(), check_own).map_err(|refusal| refusal.under("/cards"))?;
        let goals =
            |seat: Seat| deal.cards[seat.index()].iter().flat_map(|card| card.goals(win)).map(move |goal| (seat, goal));
        Ok(Hand {
            caller: table.dealer,
            cards: deal.cards.as_slice().into(),
            goals: table.order().flat_map(goals).collect(),
            called: Vec::new(),
            covered: 0,
            winners: SeatSet::EMPTY,
        })
    }

    fn is_over(&self) -> bool {
        !self.winners.is_empty()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        legal.open(self.caller, Action::Call { number: 1 }, "number", Choice::Chance);
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        check_turn(seat, self.caller)?;
        self.apply_chance(action)
    }

    fn apply_chance(&mut self, &Action::Call { number }: &Action) -> Result<(), Refusal> {
        if !NUMBERS.contains(&number) {
            return Err(Code::IllegalMove.because("lotto-no-such-number").with("number", number));
        }
        if self.covered >> number & 1 == 1 {
            return Err(Code::IllegalMove.because("lotto-called-twice").with("number", number));
        }
        self.called.push(number);
        self.covered |= 1 << number;
        self.winners = self.goals.iter().filter(|(_, goal)| goal & !self.covered == 0).map(|&(seat, _)| seat).collect();
        Ok(())
    }

    fn choose(&self, listed: &Move<Action>, rng: &mut Rng) -> Action {
        let bag: Vec<u8> = NUMBERS.filter(|number| self.covered >> number & 1 == 0).collect();
        rng.pick(&bag).map_or(listed.action, |&number| Action::Call { number })
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        Ok(Summary { winners: self.winners.iter().collect() })
    }

    fn view(&self, _: Viewer) -> View {
        View { cards: self.cards.to_vec(), called: self.called.clone() }
    }

    fn cards(&self) -> Whereabouts {
        Whereabouts::default()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::rules::kit::Example;
    use crate::rules::parts::CardSet;

    fn cards() -> Value {
        json!({"cards": [
            [[[4, 23, 41, 67, 85], [12, 35, 56, 71, 90], [7, 28, 49, 60, 78]]],
            [[[9, 23, 44, 67, 88], [15, 30, 52, 74, 81], [2, 19, 38, 58, 63]]],
        ]})
    }

    fn calls(numbers: &[u8]) -> String {
        numbers.iter().map(|number| format!("call {number},")).collect()
    }

    fn called(options: Value, numbers: &[u8]) -> Example {
        Example::new("lotto", 2).options(options).deal(CardSet::EMPTY, cards()).moves(&calls(numbers))
    }

    #[test]
    fn the_first_full_row_wins() {
        called(json!({}), &[23, 67, 4, 9, 44, 41, 85]).totals([1, 0]).winners([0]).moves("!wrong_phase call 88");
        called(json!({}), &[4, 41, 85, 9, 44, 88, 23, 67]).totals([1, 1]);
        called(json!({"stake": 3}), &[23, 67, 4, 41, 85]).totals([3, -3]);
    }

    #[test]
    fn a_number_is_called_once() {
        called(json!({}), &[23, 67])
            .moves("!illegal_move call 23, ! call 0, ! call 91, !out_of_turn 0 call 5, 1 call 5");
    }

    #[test]
    fn a_whole_card_takes_all_fifteen() {
        called(json!({"win": "card"}), &[4, 23, 41, 67, 85, 12, 35, 56, 71, 90, 7, 28, 49, 60])
            .winners([])
            .moves("call 78")
            .totals([1, 0]);
    }

    #[test]
    fn a_faulty_card_is_located() {
        let with = |number| {
            let mut deal = cards();
            deal["cards"][0][0][1][3] = json!(number);
            Some(deal)
        };
        for (number, place) in [(91, 3), (4, 3), (80, 4)] {
            let pointer = format!("/deal/cards/0/0/1/{place}");
            Example::new("lotto", 2).refuses_record(with(number), "", Code::BadDeal, &pointer);
        }
        let home_made = Example::new("lotto", 2).options(json!({"check_columns": false}));
        home_made.record(with(80), &calls(&[12, 35, 56, 80, 90])).totals([1, 0]);
    }
}
