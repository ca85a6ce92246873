//! The rules of a season.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::tournament::Score;
use crate::tournament::count::Count;

/// How a season turns its nights into one table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Season {
    pub value: Value,
    /// The points for each rank from the first, with 0 past the list. Entries that share a rank share the mean.
    ///
    /// Without a list an entry earns 1, plus 1 for each entry that took part and ranks below it.
    pub points: Option<Vec<Score>>,
    pub count: Count,
    /// The result of a night that was missed. By default there is none, except in a sum where the lowest wins.
    pub absent: Option<Score>,
    /// What each night that was played adds after counting, or takes off where the lowest wins.
    pub attendance: Option<Score>,
    pub tiebreaks: Vec<SeasonTiebreak>,
}

/// What a tournament gives a player: `points` by rank, the `score` of its first stage, the `rank` itself, of which the
/// lowest wins, or the score of each of the `rounds` that they played.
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
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = LeagueValue)]
#[non_exhaustive]
pub enum Value {
    #[default]
    Points,
    Score,
    Rank,
    Rounds,
}

/// A way to separate the rows of a league that have the same score.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    ToSchema,
    strum::AsRefStr,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = LeagueTiebreak)]
#[non_exhaustive]
pub enum SeasonTiebreak {
    /// The sum of the tournaments' `wins`.
    Wins,
    /// The sum of the tournaments' `total`.
    Total,
    /// The number of tournaments won, alone or not.
    Firsts,
    /// The number of tournaments played.
    Played,
    /// The best result that was played.
    BestResult,
    /// The result in the last tournament, and then in each one before.
    LastResult,
}
