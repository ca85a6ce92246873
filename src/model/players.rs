//! What a player is called, how they belong to the club, and their personal details.

use std::fmt;

use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::Text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::names::name_key;
use super::{BranchId, Metadata, PlayerId};
use crate::tournament::category::Category;

/// The years of birth that a player or a category may have.
pub const BIRTH_YEARS: std::ops::RangeInclusive<u32> = 1850..=2200;
pub const MAX_TAGS: usize = 50;
pub const MAX_TAG_CHARS: usize = 50;
pub const MAX_NUMBER_CHARS: usize = 50;

/// How a player belongs to the club, from the weakest tie to the strongest.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::AsRefStr,
    strum::EnumString,
    AsExpression,
    FromSqlRow,
)]
#[diesel(sql_type = Text)]
#[strum(serialize_all = "snake_case")]
pub enum Membership {
    /// Someone who signed up without a key, and whom no organiser has accepted yet.
    Applicant,
    Guest,
    #[default]
    Member,
}

/// A member's number, which comes back as it was given: as a whole number, or as text such as `N-0042`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "a whole number from 0, or text")]
pub enum MemberNumber {
    Whole(u64),
    Text(String),
}

impl MemberNumber {
    /// Returns what is the same for all ways of writing the number. A spreadsheet drops leading zeros.
    pub fn key(&self) -> String {
        let key = name_key(&self.to_string());
        key.parse::<u64>().map_or(key, |number| number.to_string())
    }
}

impl From<String> for MemberNumber {
    /// Takes what was typed. It is a whole number only if nothing is lost by that, even in JavaScript.
    fn from(text: String) -> MemberNumber {
        let whole = text.parse::<u32>().ok().filter(|number| number.to_string() == text);
        whole.map_or(MemberNumber::Text(text), |number| MemberNumber::Whole(number.into()))
    }
}

impl fmt::Display for MemberNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            MemberNumber::Whole(number) => number.fmt(f),
            MemberNumber::Text(text) => text.fmt(f),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerProfile {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub born: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<MemberNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub external_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub metadata: Option<Metadata>,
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
        self.number = self.number.take().or(other.number);
        self.external_id = self.external_id.take().or(other.external_id);
        self.metadata = self.metadata.take().or(other.metadata);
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

/// Which of a club's players a list has.
#[derive(Clone, Debug, Default)]
pub struct PlayerFilter {
    /// A part of the name, in any case and with any accents.
    pub search: String,
    pub branch: Option<BranchId>,
    pub accepted: Option<bool>,
    pub external_id: Option<String>,
}
