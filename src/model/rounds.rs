//! How a round was seated, or what was scored in one without tables.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Author, EntryId, Pairing, Time};
use crate::tournament::Score;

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
    /// The index of the round's stage among those of the settings.
    pub stage: usize,
    /// The entries of each group, best seed first. Every round of a stage with groups has them. Any other stage has one
    /// list in its first round, unless it is the first stage and is seeded in the order of entering.
    pub groups: Vec<Vec<EntryId>>,
    /// Whether the organiser gave the `groups` with which this round began its stage.
    pub groups_by_hand: bool,
    /// The entries that those groups left out of the first stage, and that are not to be taken for latecomers.
    pub left_out: Vec<EntryId>,
}

impl Draw {
    pub fn has_groups(&self) -> bool {
        self.groups.len() > 1
    }
}

/// An entry's total in a round without tables.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RoundScore {
    pub entry_id: EntryId,
    pub total: Score,
}

/// One version of the scores of a round without tables.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ScoresEvent {
    pub by: Author,
    pub at: Time,
    pub reason: Option<String>,
    /// All the round's scores as they were then.
    pub scores: Vec<RoundScore>,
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
