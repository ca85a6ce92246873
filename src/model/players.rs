//! What a player is called, and what puts them in a category.

use serde::{Deserialize, Serialize};

use super::PlayerId;
use super::names::name_key;
use crate::tournament::category::Category;

/// The years of birth that a player or a category may have.
pub const BIRTH_YEARS: std::ops::RangeInclusive<u32> = 1850..=2200;
pub const MAX_TAGS: usize = 50;
pub const MAX_TAG_CHARS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerProfile {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub born: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
}

impl PlayerProfile {
    fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag || name_key(own) == name_key(tag))
    }

    pub fn is_in(&self, category: &Category) -> bool {
        category.admits(self.born, |tag| self.has_tag(tag))
    }

    /// Takes from another record of the same person what this one lacks.
    pub fn fill_from(&mut self, other: PlayerProfile) {
        self.born = self.born.or(other.born);
        for tag in other.tags {
            if !self.has_tag(&tag) {
                self.tags.push(tag);
            }
        }
    }
}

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
