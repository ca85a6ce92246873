//! Some of the seats of a table.

use std::fmt;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::rules::Seat;

/// Different seats, in ascending order.
#[derive(Clone, Copy, Default, PartialEq, Eq, ToSchema)]
#[schema(value_type = Vec<Seat>)]
pub struct SeatSet(u64);

impl SeatSet {
    pub const EMPTY: SeatSet = SeatSet(0);

    /// Returns every seat of a table.
    pub const fn all(seats: u8) -> SeatSet {
        SeatSet(1u64.unbounded_shl(seats as u32).wrapping_sub(1))
    }

    pub const fn of(seat: Seat) -> SeatSet {
        SeatSet(1u64.unbounded_shl(seat.0 as u32))
    }

    pub const fn with(self, seat: Seat) -> SeatSet {
        SeatSet(self.0 | SeatSet::of(seat).0)
    }

    pub const fn without(self, seat: Seat) -> SeatSet {
        SeatSet(self.0 & !SeatSet::of(seat).0)
    }

    pub const fn insert(&mut self, seat: Seat) {
        *self = self.with(seat);
    }

    pub const fn remove(&mut self, seat: Seat) {
        *self = self.without(seat);
    }

    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & SeatSet::of(seat).0 != 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn first(self) -> Option<Seat> {
        if self.is_empty() { None } else { Some(Seat(self.0.trailing_zeros() as u8)) }
    }

    /// Returns the nearest of these seats clockwise from `seat`, which comes last itself. An empty set gives `seat`.
    pub const fn after(self, seat: Seat) -> Seat {
        let later = SeatSet(self.0 & !SeatSet::all(seat.0.saturating_add(1)).0);
        match (later.first(), self.first()) {
            (Some(next), _) | (None, Some(next)) => next,
            (None, None) => seat,
        }
    }

    pub fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::from_fn(move || self.first().inspect(|&seat| self.remove(seat)))
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> SeatSet {
        seats.into_iter().fold(SeatSet::EMPTY, SeatSet::with)
    }
}

impl fmt::Debug for SeatSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl Serialize for SeatSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
