//! Who plays a match, under which rules, what was decided about it, and where it stands.

use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::Text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{EntryId, PlayerId, TournamentId};
use crate::rules::{Json, Points, Seat, Side, Start};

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
    /// In a tournament, each seat's player and entry.
    pub fn seats(&self) -> impl Iterator<Item = (PlayerId, EntryId)> {
        self.players.iter().copied().zip(self.entries.iter().copied())
    }
}

/// The rules that a match is played under.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchSetup {
    /// Every option, so that a later release's defaults cannot change the match.
    pub options: Json,
    pub start: Option<Start>,
    pub hand_limit: Option<u32>,
}

/// A result handed in on paper, as it was given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PostedResult {
    /// By side.
    #[schema(value_type = Option<Vec<i64>>)]
    pub totals: Option<Vec<Points>>,
    /// By side, from 1.
    #[schema(value_type = Option<Vec<u32>>)]
    pub places: Option<Vec<u8>>,
    /// The sides that forfeited.
    pub forfeit: Vec<Side>,
}

impl PostedResult {
    /// Whether it places a side that played above one with a better total. Some games do, and so does a slip.
    pub fn places_defy_totals(&self, fewest_is_best: bool) -> bool {
        let Some((totals, places)) = self.totals.as_ref().zip(self.places.as_ref()) else { return false };
        let played = || (0..totals.len()).filter(|&side| !self.forfeit.contains(&Side(side as u8)));
        let is_better = |a: usize, b: usize| if fewest_is_best { totals[a] < totals[b] } else { totals[a] > totals[b] };
        played().any(|a| played().any(|b| is_better(a, b) && places[a] > places[b]))
    }
}

/// What people decided about a match, as against what its hands say.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Decisions {
    pub result: Option<PostedResult>,
    /// Ended as it stood.
    pub ended: bool,
    pub cancelled: bool,
    /// Whether `played_at` is the match's own rather than its tournament's.
    pub own_time: bool,
    /// The table's own result does not count until it is confirmed.
    pub unconfirmed: bool,
    /// The result has been confirmed, or is the organiser's own, so tokens cannot change it.
    pub confirmed: bool,
    /// The seat whose move ended the match.
    pub handed_in_by: Option<Seat>,
    /// The next hand has been dealt, and is being played move by move.
    pub in_play: bool,
}

impl Decisions {
    pub fn forfeits(&self, side: usize) -> bool {
        self.result.iter().flat_map(|result| &result.forfeit).any(|it| it.index() == side)
    }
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
    /// Hands that count, and those of them that count towards a hand limit.
    pub counted: u32,
    pub played: u32,
}

#[derive(Clone, Debug, Default)]
pub struct MatchFilter {
    pub game: Option<String>,
    pub status: Option<MatchStatus>,
    pub tournament: Option<TournamentId>,
    pub round: Option<i32>,
    pub player: Option<PlayerId>,
}
