//! Who is still in a hand that seats leave one by one, and how long it may last.

use super::{CardSet, SeatSet};
use crate::rules::{Code, Refusal, Seat};

/// The seats that have not gone out, and the moves left before the hand is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StillIn {
    pub seats: SeatSet,
    moves_left: u16,
}

impl StillIn {
    pub fn new(seats: u8, move_limit: u16) -> StillIn {
        StillIn { seats: SeatSet::all(seats), moves_left: move_limit }
    }

    /// Refuses a move by a seat that has gone out.
    pub fn check(&self, seat: Seat) -> Result<(), Refusal> {
        if self.seats.contains(seat) {
            Ok(())
        } else {
            Err(Code::OutOfTurn.because("seat-gone-out").with("seat", seat))
        }
    }

    /// Returns the nearest seat clockwise that is still in.
    pub fn after(&self, seat: Seat) -> Seat {
        self.seats.after(seat)
    }

    /// Returns who does what falls to `seat`: the seat itself, or the next if it is out.
    pub fn at_or_after(&self, seat: Seat) -> Seat {
        if self.seats.contains(seat) { seat } else { self.after(seat) }
    }

    /// Puts out every seat that has no cards.
    pub fn drop_empty(&mut self, hands: &[CardSet]) {
        self.seats = self.seats.iter().filter(|seat| !hands[seat.index()].is_empty()).collect();
    }

    /// Counts a move that has been accepted.
    pub fn count_move(&mut self) {
        self.moves_left = self.moves_left.saturating_sub(1);
    }

    pub fn is_at_move_limit(&self) -> bool {
        self.moves_left == 0
    }

    /// Tells whether at most one seat is left, or no move.
    pub fn is_over(&self) -> bool {
        self.seats.len() <= 1 || self.is_at_move_limit()
    }

    /// Returns the seat that is left alone. A hand that is over without one is drawn.
    pub fn last(&self) -> Option<Seat> {
        self.seats.first().filter(|_| self.seats.len() == 1)
    }
}
