//! Games without choices: each seat turns up the top of a face-down pile, and cards that are won go underneath.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Card, Played, SeatSet, StillIn, Whereabouts, Winners, check_turn};
use crate::rules::{Choice, Code, Legal, Refusal, Seat};

/// The cards as dealt.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PileDeal {
    /// Each seat's face-down pile, top first.
    pub hands: Vec<Vec<Card>>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PileAction {
    /// Turns up a card.
    Play {
        /// The top of the seat's pile.
        card: Card,
    },
    /// Makes all the remaining plays, each of which counts towards the move limit. It names no seat.
    PlayOut,
}

impl PileAction {
    /// A simulated record shows some plays one by one, but not thousands.
    pub fn weight(&self) -> usize {
        if *self == PileAction::PlayOut { 1 } else { 60 }
    }
}

/// The cards, which look the same to everyone.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PilesView {
    /// How many cards each seat's pile holds.
    piles: Vec<usize>,
    /// The cards that are face up, in the order played.
    heap: Vec<Played>,
    /// The last heap that was taken.
    taken: Vec<Played>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piles {
    pub turn: Seat,
    pub winners: SeatSet,
    piles: Vec<VecDeque<Card>>,
    heap: Vec<Played>,
    taken: Vec<Played>,
    limit: StillIn,
}

impl Piles {
    /// From a deal that has been checked.
    pub fn new(deal: &PileDeal, turn: Seat, move_limit: u16) -> Piles {
        Piles {
            turn,
            winners: SeatSet::EMPTY,
            piles: deal.hands.iter().map(|pile| pile.iter().copied().collect()).collect(),
            heap: Vec::new(),
            taken: Vec::new(),
            limit: StillIn::new(deal.hands.len() as u8, move_limit),
        }
    }

    pub fn seats(&self) -> u8 {
        self.piles.len() as u8
    }

    pub fn is_empty(&self, seat: Seat) -> bool {
        self.piles[seat.index()].is_empty()
    }

    pub fn is_over(&self) -> bool {
        !self.winners.is_empty() || self.limit.is_at_move_limit()
    }

    /// The play that is due. Until the hand is over, the seat on turn has a card.
    pub fn next_play(&self) -> PileAction {
        self.piles[self.turn.index()].front().map_or(PileAction::PlayOut, |&card| PileAction::Play { card })
    }

    pub fn list(&self, legal: &mut Legal<PileAction>) {
        legal.open(self.turn, self.next_play(), "card", Choice::Chance);
        legal.seatless(PileAction::PlayOut);
    }

    /// Checks that a seat's move is the play that is due.
    pub fn check(&self, seat: Seat, action: &PileAction) -> Result<(), Refusal> {
        let PileAction::Play { card } = *action else { return Err(Code::InvalidRequest.because("move-is-nobodys")) };
        check_turn(seat, self.turn)?;
        if *action == self.next_play() {
            return Ok(());
        }
        Err(Code::CardNotHeld.because("piles-not-on-top").with("seat", seat).with("card", card))
    }

    /// Checks that a move without a seat is the one that needs none.
    pub fn check_play_out(action: &PileAction) -> Result<(), Refusal> {
        if *action == PileAction::PlayOut { Ok(()) } else { Err(Code::InvalidRequest.because("move-needs-seat")) }
    }

    /// Moves the top card of the seat on turn to the heap.
    pub fn turn_up(&mut self) -> Option<Played> {
        self.limit.count_move();
        let card = self.piles[self.turn.index()].pop_front()?;
        Some(*self.heap.push_mut(Played { seat: self.turn, card }))
    }

    /// The seat puts the heap under its pile, first card first, and plays next.
    pub fn gather(&mut self, seat: Seat) {
        self.piles[seat.index()].extend(self.heap.iter().map(|played| played.card));
        std::mem::swap(&mut self.heap, &mut self.taken);
        self.heap.clear();
        self.turn = seat;
    }

    pub fn summary(&self) -> Winners {
        Winners::of(self.winners)
    }

    pub fn view(&self) -> PilesView {
        let piles = self.piles.iter().map(VecDeque::len).collect();
        PilesView { piles, heap: self.heap.clone(), taken: self.taken.clone() }
    }

    pub fn cards(&self) -> Whereabouts {
        let card = |played: &Played| played.card;
        let all = Whereabouts::default().hidden(self.piles.iter().flatten()).open(self.heap.iter().map(card));
        all.shown(self.taken.iter().map(card))
    }
}
