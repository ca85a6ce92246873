//! Drunkard (Pyanitsa): the highest card turned up takes the trick, and the first to run out of cards wins.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::parts::{
    CardSet, DealCheck, PileAction, PileDeal, Piles, PilesView, Played, Rank, Shuffled, Whereabouts, Winners,
    looping_options,
};
use crate::rules::{Game, Legal, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

looping_options! {
    /// After a tie, whether the earliest card stands while the other tied players play again, or all of them play again.
    ties: Ties = Ties::FirstStands,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ties {
    FirstStands,
    Battle,
}

/// The sheet keeps nothing besides totals.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Drunkard {}

impl Game for Drunkard {
    const ID: &'static str = "drunkard";
    const SEATS: RangeInclusive<u8> = 2..=8;

    type Options = Options;
    type Summary = Winners;

    fn usual_seats(_: &Options) -> u8 {
        2
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Drunkard, Refusal> {
        Ok(Drunkard {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Winners, tally: &mut Tally) -> Result<(), Refusal> {
        // Whoever took the last trick has cards.
        summary.score(table.seats - 1, table.options.hands, tally)
    }
}

/// The pack, and the size of each pile.
fn layout(seats: u8) -> (CardSet, usize) {
    let size = if seats <= 3 { 32 } else { 52 };
    (CardSet::pack(size), (size / seats).into())
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    ties: Ties,
    piles: Piles,
    /// The cards that will be compared, in the order played.
    rivals: Vec<Played>,
    /// The seats that play before then, after the one on turn. The next is last.
    waiting: Vec<Seat>,
}

impl Hand {
    fn open_trick(&mut self) {
        self.rivals.clear();
        self.waiting.extend(self.piles.turn.round(self.piles.seats()).rev().skip(1));
    }

    fn play(&mut self) {
        self.rivals.extend(self.piles.turn_up());
        if self.waiting.is_empty() {
            self.compare();
        } else {
            self.pass_turn();
        }
    }

    fn pass_turn(&mut self) {
        self.piles.turn = self.waiting.pop().unwrap_or(self.piles.turn);
    }

    fn compare(&mut self) {
        let top = self.rivals.iter().map(|played| played.card.rank()).max();
        self.rivals.retain(|played| Some(played.card.rank()) == top);
        let standing = usize::from(self.ties == Ties::FirstStands);
        if self.rivals.len() > 1 && top != Some(Rank::Ace) {
            let again = self.rivals[standing..].iter().rev().map(|played| played.seat);
            self.waiting.extend(again.filter(|&seat| !self.piles.is_empty(seat)));
        }
        if self.waiting.is_empty() {
            self.piles.gather(self.rivals[0].seat);
            self.piles.winners = Seat::all(self.piles.seats()).filter(|&seat| self.piles.is_empty(seat)).collect();
            self.open_trick();
        } else {
            self.rivals.truncate(standing);
            self.pass_turn();
        }
    }
}

impl Play for Hand {
    type Game = Drunkard;
    type Context = ();
    type Deal = PileDeal;
    type Action = PileAction;
    type View = PilesView;

    fn context(_: &Drunkard, _: Table<Options>, _: &Tally) {}

    fn shuffle(table: Table<Options>, (): &(), rng: &mut Rng) -> PileDeal {
        let (pack, size) = layout(table.seats);
        PileDeal { hands: Shuffled::new(pack, rng).hands(table.seats, |_| size) }
    }

    fn begin(table: Table<Options>, (): &(), deal: &PileDeal) -> Result<Hand, Refusal> {
        let (pack, size) = layout(table.seats);
        DealCheck::new(pack).hands::<8>("/hands", &deal.hands, table.seats, |_| size)?;
        let piles = Piles::new(deal, table.dealer, table.options.move_limit);
        let mut hand = Hand { ties: table.options.ties, piles, rivals: Vec::new(), waiting: Vec::new() };
        hand.open_trick();
        Ok(hand)
    }

    fn is_over(&self) -> bool {
        self.piles.is_over()
    }

    fn legal(&self, legal: &mut Legal<PileAction>) {
        self.piles.list(legal);
    }

    fn apply(&mut self, seat: Seat, action: &PileAction) -> Result<(), Refusal> {
        self.piles.check(seat, action).map(|()| self.play())
    }

    fn apply_chance(&mut self, action: &PileAction) -> Result<(), Refusal> {
        Piles::check_play_out(action)?;
        while !self.is_over() {
            self.play();
        }
        Ok(())
    }

    fn weight(&self, action: &PileAction) -> usize {
        action.weight()
    }

    fn summary(&self) -> Result<Winners, Refusal> {
        Ok(self.piles.summary())
    }

    fn view(&self, _: Viewer) -> PilesView {
        self.piles.view()
    }

    fn cards(&self) -> Whereabouts {
        self.piles.cards()
    }
}
