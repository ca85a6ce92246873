//! Places at a table, and the teams that they make.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::text::Param;

/// A place at the table, counted clockwise from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
pub struct Seat(pub u8);

/// A seat or a partnership that has one total on the sheet, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
pub struct Side(pub u8);

impl Seat {
    /// Returns the seat's position in a list by seat.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Returns every seat of a table, from 0.
    pub fn all(seats: u8) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..seats).map(Seat)
    }

    /// Returns the seat on the left: one step clockwise.
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::rules::Seat;
    ///
    /// assert_eq!(Seat(0).next(3), Seat(1));
    /// assert_eq!(Seat(2).next(3), Seat(0));
    /// ```
    pub const fn next(self, seats: u8) -> Seat {
        Seat(if self.0 >= seats - 1 { 0 } else { self.0 + 1 })
    }

    /// Returns the seat on the right: one step anticlockwise.
    pub const fn previous(self, seats: u8) -> Seat {
        Seat(if self.0 == 0 { seats - 1 } else { self.0 - 1 })
    }

    /// Returns every seat clockwise, from the one on this seat's left round to this seat. From the dealer, this is seat
    /// order.
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::rules::Seat;
    ///
    /// let dealer = Seat(1);
    /// assert_eq!(Vec::from_iter(dealer.round(4)), [Seat(2), Seat(3), Seat(0), Seat(1)]);
    /// ```
    pub fn round(self, seats: u8) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (self.0.saturating_add(1)..seats).chain(0..self.0.saturating_add(1).min(seats)).map(Seat)
    }

    /// Returns this seat's side in a game where everyone plays alone.
    pub const fn alone(self) -> Side {
        Side(self.0)
    }
}

impl Side {
    /// Returns the side's position in a list by side.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Returns every side of a sheet, from 0.
    pub fn all(sides: u8) -> impl DoubleEndedIterator<Item = Side> + Clone {
        (0..sides).map(Side)
    }
}

impl From<Seat> for Side {
    fn from(seat: Seat) -> Side {
        seat.alone()
    }
}

impl From<Seat> for Param {
    fn from(seat: Seat) -> Param {
        Param::Seat(seat.0)
    }
}

impl From<Side> for Param {
    fn from(side: Side) -> Param {
        Param::Side(side.0)
    }
}
