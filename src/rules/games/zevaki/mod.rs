//! Zevaki (Gapers): Pig with ordinary aces, in which a chance may be missed and the last player with cards loses.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::parts::{
    CardSet, Losers, StoreAction, StoreDeal, StoreRules, Stores, StoresView, Whereabouts, looping_options,
};
use crate::rules::{Best, Game, Legal, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

looping_options! {
    /// A live card that fits the pig must be built.
    strict: bool = false,
}

impl Options {
    fn rules(&self) -> StoreRules {
        StoreRules { pack: CardSet::pack(52), dead_aces: false, must_build: self.strict, neighbours_only: false }
    }
}

/// The sheet keeps nothing besides totals.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Zevaki {}

impl Game for Zevaki {
    const ID: &'static str = "zevaki";
    const SEATS: RangeInclusive<u8> = 4..=4;

    type Options = Options;
    type Summary = Losers;

    fn best(_: &Options) -> Best {
        Best::Lowest
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Zevaki, Refusal> {
        Ok(Zevaki {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Losers, tally: &mut Tally) -> Result<(), Refusal> {
        summary.score(0..=1, table.options.hands, tally)
    }
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand(Stores);

impl Play for Hand {
    type Game = Zevaki;
    type Context = ();
    type Deal = StoreDeal;
    type Action = StoreAction;
    type View = StoresView;

    fn context(_: &Zevaki, _: Table<Options>, _: &Tally) {}

    fn shuffle(table: Table<Options>, (): &(), rng: &mut Rng) -> StoreDeal {
        table.options.rules().shuffle(table.seats, rng)
    }

    fn begin(table: Table<Options>, (): &(), deal: &StoreDeal) -> Result<Hand, Refusal> {
        Stores::new(table.options.rules(), deal, table.seats, table.eldest(), table.options.move_limit).map(Hand)
    }

    fn is_over(&self) -> bool {
        self.0.still_in.is_over()
    }

    fn legal(&self, legal: &mut Legal<StoreAction>) {
        self.0.list(legal);
    }

    fn apply(&mut self, seat: Seat, action: &StoreAction) -> Result<(), Refusal> {
        let Hand(stores) = self;
        stores.apply(seat, *action)?;
        stores.cleared().iter().for_each(|seat| stores.still_in.seats.remove(seat));
        stores.turn = stores.still_in.at_or_after(stores.turn);
        Ok(())
    }

    fn weight(&self, action: &StoreAction) -> usize {
        action.weight()
    }

    fn summary(&self) -> Result<Losers, Refusal> {
        Ok(Losers::of(self.0.still_in.last()))
    }

    fn view(&self, _: Viewer) -> StoresView {
        self.0.view()
    }

    fn cards(&self) -> Whereabouts {
        self.0.cards()
    }
}
