//! The deal and the moves of a hand in play.

use serde::{Deserialize, Serialize};

use super::{Author, Stamp};
use crate::rules::{Applied, Json, Seat};

/// How a hand was dealt.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opening {
    pub dealer: Seat,
    pub deal: Json,
    pub shuffled: bool,
    /// The key that sees every card and moves for every seat.
    pub referee: Option<Author>,
    /// The seats that were dealt face down, less those that have seen their cards without a stored move to say so.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub face_down: Vec<Seat>,
}

/// A move that has been made in a hand in play.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredMove {
    pub applied: Applied,
    /// Whether chance decided any part of the move.
    pub by_chance: bool,
    /// The stamp of the position after the move.
    pub stamp: Stamp,
}
