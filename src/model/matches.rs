//! Who plays a match, under which rules, and where its hands leave it.

use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::Text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{BranchId, EntryId, PlayerId, Time, TournamentId};
use crate::rules::{Json, Points, Seat, SheetStart, Side};

/// Whether a match takes hands (`open`), counts (`finished`), or neither (`cancelled`).
#[derive(
    Clone,
    Copy,
    Debug,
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
pub enum MatchStatus {
    Open,
    Finished,
    Cancelled,
}

/// Who sits where.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub players: Vec<PlayerId>,
    /// In a tournament, the entry that each seat plays for.
    pub entries: Vec<EntryId>,
}

impl Lineup {
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.players.iter().position(|&seated| seated == player).map(|index| Seat(index as u8))
    }

    /// Returns each seat's player and entry, or nothing for a match outside a tournament.
    pub fn seats(&self) -> impl Iterator<Item = (PlayerId, EntryId)> {
        self.players.iter().copied().zip(self.entries.iter().copied())
    }
}

/// The rules that a match is played under.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchSetup {
    /// Every option of the game, so that a later release's defaults cannot change the match.
    pub options: Json,
    pub start: Option<SheetStart>,
    pub hand_limit: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub move_seconds: Option<u32>,
}

/// Where the counted hands leave the match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchTally {
    pub sides: Vec<Vec<Seat>>,
    pub totals: Vec<Points>,
    pub places: Vec<u8>,
    pub finished: bool,
    pub winners: Vec<Side>,
    pub next_dealer: Seat,
    pub fewest_is_best: bool,
    /// The number of hands that count.
    pub counted: u32,
    /// The number of hands that count towards a hand limit, those before the start included.
    pub played: u32,
    /// The name that the options give the game, which then has ratings of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game_name: Option<String>,
}

impl MatchTally {
    /// Returns the index of the side that a seat is on.
    pub fn side_of(&self, seat: Seat) -> Option<usize> {
        self.sides.iter().position(|seats| seats.contains(&seat))
    }
}

#[derive(Clone, Debug, Default)]
pub struct MatchFilter {
    pub game: Option<String>,
    pub status: Option<MatchStatus>,
    pub tournament: Option<TournamentId>,
    pub round: Option<i32>,
    pub player: Option<PlayerId>,
    /// Someone who is on another side than `player`.
    pub opponent: Option<PlayerId>,
    pub branch: Option<BranchId>,
    /// The earliest `played_at`.
    pub since: Option<Time>,
    /// Whether the matches are those outside tournaments, or those in them.
    pub casual: Option<bool>,
    pub public_only: bool,
    pub external_id: Option<String>,
    pub order: Order,
}

/// The order of a list: oldest first, or newest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Order {
    #[default]
    Asc,
    Desc,
}
