//! Tricks to which any card may be played, and whose winner the game decides.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Card, CardSet, Gathered, PerSeat, Played, Whereabouts, check_held, check_turn};
use crate::rules::tableau::{Place, Tableau, Zone};
use crate::rules::{Move, Refusal, Seat, Viewer};

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FreeMove {
    /// Plays to the trick.
    Play {
        /// The card to play, of any suit.
        card: Card,
    },
}

impl FreeMove {
    pub fn card(self) -> Card {
        let FreeMove::Play { card } = self;
        card
    }

    pub fn each(cards: CardSet) -> impl Iterator<Item = FreeMove> {
        cards.iter().map(|card| FreeMove::Play { card })
    }

    /// Returns who played which card in a record.
    pub fn used(moves: &[Move<FreeMove>]) -> impl Iterator<Item = (Option<Seat>, Card)> {
        moves.iter().map(|made| (made.seat, made.action.card()))
    }
}

/// The hands and the open trick of at most four players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FreeTricks {
    pub hands: PerSeat<CardSet>,
    pub turn: Seat,
    trick: ArrayVec<Played, 4>,
    played: CardSet,
    last: Gathered,
}

impl FreeTricks {
    pub fn new(hands: PerSeat<CardSet>, leader: Seat) -> FreeTricks {
        FreeTricks { hands, turn: leader, trick: ArrayVec::new(), played: CardSet::EMPTY, last: Gathered::default() }
    }

    /// Returns the cards of the open trick, from the lead on.
    pub fn trick(&self) -> &[Played] {
        &self.trick
    }

    /// Returns how many tricks are complete.
    pub fn done(&self) -> usize {
        self.played.len() / self.hands.len()
    }

    pub fn check(&self, seat: Seat, card: Card) -> Result<(), Refusal> {
        check_turn(seat, self.turn)?;
        check_held(seat, self.hands[seat], card)
    }

    /// Plays a checked card. If it completes the trick, gives the trick and leaves the turn with its leader.
    pub fn play(&mut self, card: Card) -> Option<ArrayVec<Played, 4>> {
        self.hands[self.turn] -= card;
        self.played |= card;
        self.trick.push(Played { seat: self.turn, card });
        self.turn = self.turn.next(self.hands.seats());
        (self.trick.len() == self.hands.len()).then(|| self.trick.take())
    }

    /// Gives a complete trick and the lead to its winner. After a tie the same seat leads again.
    pub fn award(&mut self, trick: &[Played], winner: Option<Seat>) {
        self.last.note(trick, winner);
        self.turn = winner.unwrap_or(self.turn);
    }

    pub fn table(&self, viewer: Viewer) -> Tableau {
        let won = Zone::closed(Place::Won, self.played.len() - self.trick.len());
        Tableau::of_hands(&self.hands, viewer).played(&self.trick, &self.last).zone(won)
    }

    pub fn cards(&self) -> Whereabouts {
        Whereabouts::hands(&self.hands).open(self.played)
    }
}
