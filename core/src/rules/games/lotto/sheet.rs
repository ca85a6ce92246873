//! Options and scoring.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::check_seat_list;
use crate::rules::{Game, MAX_SEATS, Points, Reach, Refusal, Seat, Table, Tally};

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

/// Who won a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    /// The seats whose row or card the last call completed.
    pub winners: Vec<Seat>,
}

impl Game for Lotto {
    const ID: &'static str = "lotto";
    const SEATS: RangeInclusive<u8> = 2..=MAX_SEATS;
    const REASONS: &'static [&'static str] = &["covered_first", "staked", "pot_won"];

    type Options = Options;
    type Summary = Summary;

    fn forms(&self, _: &Options, ask: &Ask) -> Vec<HandForm> {
        vec![ask.played([ask.seat_list("winners", ask.seats)])]
    }

    fn reach(options: &Options, seats: u8) -> Reach {
        if options.stake > 0 {
            Reach::ZERO_SUM.hands(options.hands)
        } else {
            Reach::one_a_hand(Some(options.hands), seats)
        }
    }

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
