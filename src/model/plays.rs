//! The deal and the moves of a hand in play.

use serde::{Deserialize, Serialize};

use super::{Author, Stamp, Time};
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
    /// Whether the hands are not known, and are worked out as the cards fall.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unseen: bool,
    /// The first release kept no times, here or with moves.
    pub dealt_at: Option<Time>,
}

/// A move that has been made in a hand in play.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredMove {
    pub applied: Applied,
    /// Whether chance decided any part of the move.
    pub by_chance: bool,
    /// The stamp of the position after the move.
    pub stamp: Stamp,
    pub at: Option<Time>,
    /// Since when the hand has waited for the same seats, if this move changed nothing for them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub waiting_since: Option<Time>,
    /// Whether the service made the move for a seat that was out of time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forced: bool,
}
