//! How a round was seated.

use serde::{Deserialize, Serialize};

use super::{EntryId, Pairing};

/// How a round was seated, and who got no table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draw {
    /// The pairing that seated the round, or `None` if it was seated by hand.
    pub pairing: Option<Pairing>,
    pub byes: Vec<EntryId>,
    pub knockout: Option<KnockoutStage>,
    /// The numbers of the tables of a knockout at which the beaten play for the lower places.
    pub consolation: Vec<i32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KnockoutStage {
    /// Everyone who started the knockout, best first.
    pub seeds: Vec<EntryId>,
    pub advance: Option<u32>,
    /// How many entries the knockout had room for, which can be more than were there. `None` means as many as it has
    /// seeds.
    #[serde(default)]
    pub top: Option<u32>,
}
