//! A legal move, with what a page needs to offer it.

use super::{Blanks, Opening};
use crate::rules::{Json, Seat};

/// What a kind of move means for a seat that is out of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stance {
    /// It declines to act, so it is the first choice for a late seat.
    Pass,
    Ordinary,
    /// The hand goes on without it, as with a raise or a redeal, so it is never made for a seat.
    Voluntary,
    /// It gives up the hand. It is never made for a seat, and a page asks before it sends one.
    Concession,
}

/// A move that a viewer may make.
#[derive(Clone, Debug)]
pub struct Offer {
    pub seat: Option<Seat>,
    /// The move as it is sent, without the field that `opening` names.
    pub made: Json,
    pub opening: Option<Opening>,
    pub stance: Stance,
    /// For a referee, the same move with blanks for what chance did at a real table.
    pub by_hand: Option<Blanks>,
}
