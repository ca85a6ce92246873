//! Durak, the Fool: with throwing in, transfers and partnerships.

mod hand;
mod options;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use hand::Hand;
pub use options::{FirstBout, FirstLead, LaterLead, Options, ThrowOrder, ThrowRanks, Throwers};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::{FoolSummary, check_seat};
use crate::rules::{Best, Game, Reach, Refusal, Seat, Table, Tally};

const HAND_SIZE: usize = 6;

/// What the sheet keeps besides losses.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Durak {
    /// The seat that lost the last hand. Null before the first, and after a draw.
    last_fool: Option<Seat>,
}

impl Game for Durak {
    const ID: &'static str = "durak";
    const SEATS: RangeInclusive<u8> = 2..=6;
    const REASONS: &'static [&'static str] = FoolSummary::REASONS;

    type Options = Options;
    type Summary = FoolSummary;

    fn presets() -> Vec<(&'static str, Options)> {
        let plain = Options::default();
        let club = Options {
            throw_ranks: ThrowRanks::Any,
            first_bout: FirstBout::FiveUntilDiscard,
            first_lead: FirstLead::LowestTrump,
            later_lead: LaterLead::AfterFool,
            ..plain
        };
        vec![
            ("podkidnoy", plain),
            ("perevodnoy", Options { transfer: true, ..plain }),
            ("pairs", Options { partnerships: true, ..plain }),
            ("club", club),
            ("club_transfer", Options { transfer: true, first_bout_transfer: false, ..club }),
            ("club_pairs", Options { partnerships: true, ..club }),
        ]
    }

    fn allows(options: &Options, seats: u8) -> bool {
        usize::from(seats) * HAND_SIZE <= options.pack().len() && (!options.partnerships || matches!(seats, 4 | 6))
    }

    fn sides(options: &Options, seats: u8) -> Vec<Vec<Seat>> {
        Tally::partnerships(seats, if options.partnerships { 2 } else { seats })
    }

    fn best(_: &Options) -> Best {
        Best::Lowest
    }

    fn forms(&self, _: &Options, ask: &Ask) -> Vec<HandForm> {
        FoolSummary::forms(ask)
    }

    fn reach(options: &Options, seats: u8) -> Reach {
        Reach::one_a_hand(options.hands, seats).sharing(1)
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Durak, Refusal> {
        Ok(Durak { last_fool: None })
    }

    fn take_up(&mut self, _: &Durak, table: Table<Options>, _: &mut Tally) -> Result<(), Refusal> {
        self.last_fool.map_or(Ok(()), |seat| check_seat("/last_fool", seat, table.seats))
    }

    fn score(&mut self, table: Table<Options>, summary: &FoolSummary, tally: &mut Tally) -> Result<(), Refusal> {
        self.last_fool = summary.fool;
        table.options.fool_match().score(table, summary.fool, tally)
    }
}
