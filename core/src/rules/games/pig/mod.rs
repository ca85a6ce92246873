//! Pig (Svinka): cards go up on the centre pile or down on a neighbour's store, until someone has only aces left.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::{CardSet, SeatSet, StoreRules, Stores, Storing, Winners, listed_number, looping_options};
use crate::rules::{Game, Reach, Refusal, Seat, Table, Tally};

/// The most seats that can win at once. Every seat but the mover has a card in its store, so it can win only with one
/// of the four aces.
const MOST_WINNERS: u8 = 5;

listed_number!(Pack: 36, 52);

looping_options! {
    /// How many cards the pack has.
    pack: Pack = Pack(36),
}

/// The sheet keeps nothing besides totals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Pig {}

impl Game for Pig {
    const ID: &'static str = "pig";
    const SEATS: RangeInclusive<u8> = 2..=10;
    const REASONS: &'static [&'static str] = Winners::REASONS;

    type Options = Options;
    type Summary = Winners;

    fn forms(&self, _: &Options, ask: &Ask) -> Vec<HandForm> {
        Winners::forms(ask.seats.min(MOST_WINNERS), ask)
    }

    fn reach(options: &Options, seats: u8) -> Reach {
        Reach::one_a_hand(options.hands, seats)
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Pig, Refusal> {
        Ok(Pig {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Winners, tally: &mut Tally) -> Result<(), Refusal> {
        summary.score(table.seats.min(MOST_WINNERS), table.options.hands, tally)
    }
}

/// A hand in play.
pub type Hand = Stores<Pig>;

impl Storing for Pig {
    fn rules(options: &Options) -> StoreRules {
        StoreRules {
            pack: CardSet::pack(options.pack.0),
            dead_aces: true,
            must_build: true,
            neighbours_only: true,
            ends_at_first_out: true,
            move_limit: options.move_limit,
        }
    }

    fn summary(out: SeatSet, _: Option<Seat>) -> Winners {
        Winners::of(out)
    }
}
