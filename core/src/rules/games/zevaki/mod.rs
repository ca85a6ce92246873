//! Zevaki (Gapers): Pig with ordinary aces, in which a chance may be missed and the last player with cards loses.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::{CardSet, Losers, SeatSet, StoreRules, Stores, Storing, looping_options};
use crate::rules::{Best, Game, Reach, Refusal, Seat, Table, Tally};

looping_options! {
    /// A live card that fits the pig must be built.
    strict: bool = false,
}

/// The sheet keeps nothing besides totals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Zevaki {}

impl Game for Zevaki {
    const ID: &'static str = "zevaki";
    const SEATS: RangeInclusive<u8> = 4..=4;
    const REASONS: &'static [&'static str] = Losers::REASONS;

    type Options = Options;
    type Summary = Losers;

    fn best(_: &Options) -> Best {
        Best::Lowest
    }

    fn forms(&self, _: &Options, ask: &Ask) -> Vec<HandForm> {
        Losers::forms(0..=1, ask)
    }

    fn reach(options: &Options, seats: u8) -> Reach {
        Reach::one_a_hand(options.hands, seats)
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Zevaki, Refusal> {
        Ok(Zevaki {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Losers, tally: &mut Tally) -> Result<(), Refusal> {
        summary.score(0..=1, table.options.hands, tally)
    }
}

/// A hand in play.
pub type Hand = Stores<Zevaki>;

impl Storing for Zevaki {
    fn rules(options: &Options) -> StoreRules {
        StoreRules {
            pack: CardSet::pack(52),
            dead_aces: false,
            must_build: options.strict,
            neighbours_only: false,
            ends_at_first_out: false,
            move_limit: options.move_limit,
        }
    }

    fn summary(_: SeatSet, last: Option<Seat>) -> Losers {
        Losers::of(last)
    }
}
