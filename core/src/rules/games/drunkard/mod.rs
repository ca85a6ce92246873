//! Drunkard (Pyanitsa): the highest card turned up takes the trick, and the first to run out of cards wins.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::{
    CardSet, DealCheck, PileDeal, PileHand, Piles, PilesView, Played, Rank, Shuffled, Turning, Winners, looping_options,
};
use crate::rules::tableau::Tableau;
use crate::rules::{Game, Reach, Refusal, Rng, Seat, Table, Tally};

looping_options! {
    /// After a tie, whether the earliest card stands while the other tied players play again, or all of them do.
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
    const REASONS: &'static [&'static str] = Winners::REASONS;

    type Options = Options;
    type Summary = Winners;

    fn usual_seats(_: &Options) -> u8 {
        2
    }

    fn forms(&self, _: &Options, ask: &Ask) -> Vec<HandForm> {
        Winners::forms(ask.seats - 1, ask)
    }

    fn reach(options: &Options, seats: u8) -> Reach {
        Reach::one_a_hand(options.hands, seats)
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Drunkard, Refusal> {
        Ok(Drunkard {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Winners, tally: &mut Tally) -> Result<(), Refusal> {
        // Whoever took the last trick has cards.
        summary.score(table.seats - 1, table.options.hands, tally)
    }
}

/// Returns the pack for this many players, and the size of each pile.
fn layout(seats: u8) -> (CardSet, usize) {
    let size = if seats <= 3 { 32 } else { 52 };
    (CardSet::pack(size), (size / seats).into())
}

/// A hand in play.
pub type Hand = PileHand<Contest>;

/// The trick that is being fought for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    ties: Ties,
    /// The cards that will be compared, in the order played.
    rivals: Vec<Played>,
    /// The seats that play after the one on turn, before the cards are compared. The next to play is last.
    waiting: Vec<Seat>,
}

impl Contest {
    fn open_trick(&mut self, piles: &Piles) {
        self.rivals.clear();
        self.waiting.extend(piles.turn.round(piles.seats()).rev().skip(1));
    }

    fn pass_turn(&mut self, piles: &mut Piles) {
        piles.turn = self.waiting.pop().unwrap_or(piles.turn);
    }

    fn compare(&mut self, piles: &mut Piles) {
        let top = self.rivals.iter().map(|played| played.card.rank()).max();
        self.rivals.retain(|played| Some(played.card.rank()) == top);
        let standing = usize::from(self.ties == Ties::FirstStands);
        if self.rivals.len() > 1 && top != Some(Rank::Ace) {
            let again = self.rivals[standing..].iter().rev().map(|played| played.seat);
            self.waiting.extend(again.filter(|&seat| !piles.is_empty(seat)));
        }
        if self.waiting.is_empty() {
            piles.gather(self.rivals[0].seat);
            piles.winners = Seat::all(piles.seats()).filter(|&seat| piles.is_empty(seat)).collect();
            self.open_trick(piles);
        } else {
            self.rivals.truncate(standing);
            self.pass_turn(piles);
        }
    }
}

impl Turning for Contest {
    type Game = Drunkard;
    type View = PilesView;

    fn pack(table: Table<Options>) -> CardSet {
        layout(table.seats).0
    }

    fn shuffle(table: Table<Options>, rng: &mut Rng) -> PileDeal {
        let (pack, size) = layout(table.seats);
        PileDeal { hands: Shuffled::new(pack, rng).hands(table.seats, |_| size) }
    }

    fn begin(table: Table<Options>, deal: &PileDeal) -> Result<(Contest, Piles), Refusal> {
        let (pack, size) = layout(table.seats);
        DealCheck::new(pack).hands::<8>("/hands", &deal.hands, table.seats, |_| size)?;
        let piles = Piles::new(deal, table.dealer, table.options.move_limit);
        let mut contest = Contest { ties: table.options.ties, rivals: Vec::new(), waiting: Vec::new() };
        contest.open_trick(&piles);
        Ok((contest, piles))
    }

    fn play(&mut self, piles: &mut Piles) {
        self.rivals.extend(piles.turn_up());
        if self.waiting.is_empty() {
            self.compare(piles);
        } else {
            self.pass_turn(piles);
        }
    }

    fn view(&self, piles: PilesView) -> PilesView {
        piles
    }

    fn table(&self, table: Tableau, heap: &[Played]) -> Tableau {
        table.played_seen(heap, |played| Some(played.card))
    }
}
