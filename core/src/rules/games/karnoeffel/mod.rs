//! Karnöffel, a German game of five tricks in which only some cards of the chosen suit have power.

mod hand;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use hand::Hand;

use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::{check_length, check_tricks, impossible};
use crate::rules::{Game, Reach, Refusal, Seat, Side, Table, Tally};

const SEATS: u8 = 4;
const SIDES: u8 = 2;
const TRICKS: u8 = 5;
const MAJORITY: u8 = 3;

/// The rules of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// The total that wins.
    #[schema(minimum = 1, maximum = 1000000000)]
    pub target: i64,
    /// What the seven of trumps may not do in the first trick.
    pub devil_first_trick: DevilFirstTrick,
    /// Whether an ordinary card must be of the suit led to win.
    pub plain_winner: PlainWinner,
    /// The hand ends when a side has three tricks.
    pub stop_at_three: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DevilFirstTrick {
    NoLead,
    NoPlay,
    Free,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PlainWinner {
    LedSuit,
    AnySuit,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            target: 5,
            devil_first_trick: DevilFirstTrick::NoLead,
            plain_winner: PlainWinner::LedSuit,
            stop_at_three: false,
        }
    }
}

/// A sheet keeps nothing besides totals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Karnoeffel {}

/// How a hand ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    /// The tricks that each side took.
    pub tricks: Vec<u8>,
}

impl Game for Karnoeffel {
    const ID: &'static str = "karnoeffel";
    const SEATS: RangeInclusive<u8> = SEATS..=SEATS;
    const REASONS: &'static [&'static str] = &["most_tricks_taken"];

    type Options = Options;
    type Summary = Summary;

    fn sides(_: &Options, seats: u8) -> Vec<Vec<Seat>> {
        Tally::partnerships(seats, SIDES)
    }

    fn forms(&self, options: &Options, ask: &Ask) -> Vec<HandForm> {
        let sum = (!options.stop_at_three).then_some(TRICKS);
        vec![ask.played([ask.per_side(ask.number("tricks", 0..=TRICKS).adding_up_to(sum, None))])]
    }

    fn reach(options: &Options, _: u8) -> Reach {
        Reach::ANY.totals(0..=options.target)
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Karnoeffel, Refusal> {
        Ok(Karnoeffel {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Summary, tally: &mut Tally) -> Result<(), Refusal> {
        let tricks = &summary.tricks;
        check_length("/tricks", tricks, SIDES)?;
        let winner = Side(u8::from(tricks[1] > tricks[0]));
        if !table.options.stop_at_three {
            check_tricks(tricks.iter().copied(), TRICKS)?;
        } else if tricks[winner.index()] != MAJORITY || tricks[0] == tricks[1] {
            return Err(impossible("/tricks", "karnoeffel-stops-at-three"));
        }
        tally.add(winner, "most_tricks_taken", 1).with("tricks", tricks[winner.index()]);
        tally.win_at(winner, table.options.target);
        Ok(())
    }
}
