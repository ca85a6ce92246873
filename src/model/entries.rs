//! An entry's status, its name and team, its members, and its wishes for the seating.

use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::Text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{EntryId, PlayerId};

/// An entry's status. Only an `active` entry is seated. One that is `away` has not checked in, one that is
/// `waiting` is in line for a place, and one that is `withdrawn` has left.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::AsRefStr,
    strum::EnumString,
    AsExpression,
    FromSqlRow,
)]
#[diesel(sql_type = Text)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EntryStatus {
    #[default]
    Active,
    Away,
    Withdrawn,
    Waiting,
}

impl EntryStatus {
    /// Returns whether the entry takes up one of its tournament's places.
    pub fn holds_place(self) -> bool {
        matches!(self, EntryStatus::Active | EntryStatus::Away)
    }
}

/// How an entry appears in the standings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct EntryProfile {
    /// A pair's own name. It is the first field, by which the store finds the entries that have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    /// Whether the entry only fills a table.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unranked: bool,
}

/// What seating is to respect for an entry.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wishes {
    pub apart_from: Vec<EntryId>,
    pub table: Option<u32>,
    pub sits_out: Vec<u32>,
}

/// Someone who is or was one of an entry's own players, as against a substitute.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = EntryMember)]
pub struct Member {
    pub player_id: PlayerId,
    /// The first round that the player could play as a member.
    #[schema(example = 1)]
    pub from_round: i32,
}
