//! Pig (Svinka): cards go up on the centre pile or down on a neighbour's store, until someone has only aces left.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::parts::{
    CardSet, StoreAction, StoreDeal, StoreRules, Stores, StoresView, Whereabouts, Winners, listed_number,
    looping_options,
};
use crate::rules::{Game, Legal, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

listed_number!(Pack: 36, 52);

looping_options! {
    /// How many cards the pack has.
    pack: Pack = Pack(36),
}

impl Options {
    fn rules(&self) -> StoreRules {
        StoreRules { pack: CardSet::pack(self.pack.0), dead_aces: true, must_build: true, neighbours_only: true }
    }
}

/// The sheet keeps nothing besides totals.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Pig {}

impl Game for Pig {
    const ID: &'static str = "pig";
    const SEATS: RangeInclusive<u8> = 2..=10;

    type Options = Options;
    type Summary = Winners;

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Pig, Refusal> {
        Ok(Pig {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Winners, tally: &mut Tally) -> Result<(), Refusal> {
        summary.score(table.seats, table.options.hands, tally)
    }
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand(Stores);

impl Play for Hand {
    type Game = Pig;
    type Context = ();
    type Deal = StoreDeal;
    type Action = StoreAction;
    type View = StoresView;

    fn context(_: &Pig, _: Table<Options>, _: &Tally) {}

    fn shuffle(table: Table<Options>, (): &(), rng: &mut Rng) -> StoreDeal {
        table.options.rules().shuffle(table.seats, rng)
    }

    fn begin(table: Table<Options>, (): &(), deal: &StoreDeal) -> Result<Hand, Refusal> {
        Stores::new(table.options.rules(), deal, table.seats, table.eldest(), table.options.move_limit).map(Hand)
    }

    fn is_over(&self) -> bool {
        !self.0.cleared().is_empty() || self.0.still_in.is_at_move_limit()
    }

    fn legal(&self, legal: &mut Legal<StoreAction>) {
        self.0.list(legal);
    }

    fn apply(&mut self, seat: Seat, action: &StoreAction) -> Result<(), Refusal> {
        self.0.apply(seat, *action)
    }

    fn weight(&self, action: &StoreAction) -> usize {
        action.weight()
    }

    fn summary(&self) -> Result<Winners, Refusal> {
        Ok(Winners::of(self.0.cleared()))
    }

    fn view(&self, _: Viewer) -> StoresView {
        self.0.view()
    }

    fn cards(&self) -> Whereabouts {
        self.0.cards()
    }
}
