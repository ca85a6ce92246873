//! One value for each seat, kept inline.

use std::ops::{Deref, Index, IndexMut};

use arrayvec::ArrayVec;

use super::SeatSet;
use crate::rules::Seat;

/// A value for each of at most `MOST` seats. It reads as a slice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PerSeat<T, const MOST: usize = 8>(ArrayVec<T, MOST>);

impl<T, const MOST: usize> PerSeat<T, MOST> {
    pub fn from_fn(seats: u8, value: impl FnMut(Seat) -> T) -> Self {
        Seat::all(seats).map(value).collect()
    }

    pub fn filled(seats: u8, value: T) -> Self
    where
        T: Clone,
    {
        Self::from_fn(seats, |_| value.clone())
    }

    pub fn seats(&self) -> u8 {
        self.0.len() as u8
    }

    pub fn by_seat(&self) -> impl DoubleEndedIterator<Item = (Seat, &T)> + Clone {
        self.0.iter().enumerate().map(|(index, value)| (Seat(index as u8), value))
    }

    /// Returns the seats whose value passes the test.
    pub fn seats_where(&self, test: impl Fn(&T) -> bool) -> SeatSet {
        self.by_seat().filter(|(_, value)| test(value)).map(|(seat, _)| seat).collect()
    }
}

impl<T, const MOST: usize> FromIterator<T> for PerSeat<T, MOST> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        PerSeat(values.into_iter().collect())
    }
}

impl<T, const MOST: usize> Deref for PerSeat<T, MOST> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T, const MOST: usize> Index<Seat> for PerSeat<T, MOST> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T, const MOST: usize> IndexMut<Seat> for PerSeat<T, MOST> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}
