//! What a player is called.

use serde::{Deserialize, Serialize};

use super::PlayerId;

/// What else a file may call a player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OtherNames {
    /// Spellings that always mean this player, such as those of merged duplicates.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
    /// The names from before each renaming, oldest first. Someone else may have one of them now.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub former: Vec<String>,
    /// The ids of merged duplicates.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub merged: Vec<PlayerId>,
}
