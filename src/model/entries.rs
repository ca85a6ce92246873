//! An entry's status, its members, and its wishes for the seating.

use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::Text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{EntryId, PlayerId};

/// An entry's status. Only an `active` entry is seated. One that is `away` has not checked in, and one that is
/// `withdrawn` has left.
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
