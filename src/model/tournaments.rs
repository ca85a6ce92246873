//! How a tournament is played and ranked.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{BranchId, HandLimits, LeagueId, StageSettings, Time};
use crate::rules::Json;
use crate::tournament::Score;
use crate::tournament::category::Category;
use crate::tournament::count::Count;
use crate::tournament::standings::{Criterion, Scoring};

/// How a round is seated.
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
pub enum Pairing {
    /// One plan seats all rounds, with the fewest repeated meetings.
    #[default]
    Rotation,
    /// Neighbours in the standings meet.
    Swiss,
    /// Each table has two sides, and everyone meets once.
    RoundRobin,
    /// Everyone gets a new partner every round.
    Mixer,
    /// The best of each table go on.
    Knockout,
    /// The first ranks sit at the first table, and so on, whether or not they have met.
    ByRank,
}

impl Pairing {
    /// Returns whether it seats by the standings, and so waits for every table and starts from a seeding.
    pub fn rests_on_standings(self) -> bool {
        matches!(self, Pairing::Swiss | Pairing::ByRank | Pairing::Knockout)
    }
}

/// The order of the entries before there are standings: that of entering, by `lot`, by `rating`, or by a `league`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::AsRefStr, strum::EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Seeding {
    #[default]
    Entry,
    Lot,
    Rating,
    League,
}

/// How the entries' teams are ranked and seated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TeamSettings)]
pub struct Teams {
    /// How the scores of a team's entries in the first stage make its own. By default all are added up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<Count>,
    /// Whether team-mates share a table as seldom as possible.
    #[serde(default)]
    pub apart: bool,
    /// Whether an entry that is given no team gets the name of its first player's branch.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_branch: bool,
}

/// The terms on which players sign up by themselves, while the tournament is public and no round is seated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignupSettings {
    /// How many entries have a place. Later ones are `waiting`. By default there is no limit.
    #[schema(minimum = 1, maximum = 10000, example = 24)]
    pub capacity: Option<u32>,
    /// When sign-up closes. By default it is open until the first round is seated.
    pub closes_at: Option<Time>,
}

/// How a tournament is played and ranked.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct TournamentSettings {
    /// Every option of the game.
    pub options: Json,
    /// The numbers of seats that a table may have, in order of preference.
    #[schema(value_type = Vec<u32>)]
    pub table_sizes: Vec<u8>,
    pub pairing: Pairing,
    /// How many rounds there will be, if that is fixed.
    pub rounds: Option<u32>,
    pub scoring: Scoring,
    pub tiebreaks: Vec<Criterion>,
    /// The number of counted hands after which a match ends, fines and redeals aside.
    pub hand_limit: Option<u32>,
    /// What a bye scores, in place of the usual score.
    pub bye_score: Option<Score>,
    /// The seed that decides seating and lots.
    pub seed: u64,
    /// How many entries a knockout starts with; all if null.
    pub top: Option<u32>,
    /// How many entries go on from each table of a knockout; half if null.
    pub advance: Option<u32>,
    /// Whether a table's own result counts only once a second seat or the organiser confirms it.
    pub confirm_results: bool,
    /// The length of a round on the hall's clock, in minutes.
    pub round_minutes: Option<u32>,
    /// The seconds that a seat has for a move, in a hand that is played move by move.
    pub move_seconds: Option<u32>,
    /// How an entry's rounds make its score. If it is null, all are added up.
    pub count: Option<Count>,
    /// The hand limit for each table size, which overrides `hand_limit`.
    #[schema(value_type = Option<std::collections::BTreeMap<String, u32>>)]
    pub hand_limits: Option<HandLimits>,
    #[serde(default)]
    pub seeding: Seeding,
    pub seeding_league_id: Option<LeagueId>,
    /// How often everyone meets in a round robin; once if null.
    pub legs: Option<u32>,
    /// Whether a knockout also seats the losing semi-finalists.
    #[serde(default)]
    pub third_place: bool,
    /// Whether the matches count in the ratings.
    #[serde(default = "yes")]
    pub rated: bool,
    /// Whether the desk asks for the first stage's scores, and does not offer to seat it first.
    #[serde(default)]
    pub without_tables: bool,
    /// How many groups the first stage has; one if null.
    pub groups: Option<u32>,
    /// The stages after the first.
    #[serde(default)]
    pub stages: Vec<StageSettings>,
    pub teams: Option<Teams>,
    #[serde(default)]
    pub categories: Vec<Category>,
    /// Where the tournament is played.
    pub venue: Option<String>,
    /// What players should know, as plain text.
    pub description: Option<String>,
    pub signup: Option<SignupSettings>,
}

fn yes() -> bool {
    true
}

#[derive(Clone, Debug, Default)]
pub struct TournamentFilter {
    pub game: Option<String>,
    pub finished: Option<bool>,
    pub branch: Option<BranchId>,
}

/// A `finished` tournament counts in its leagues, and takes no more entries or rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TournamentStatus {
    Open,
    Finished,
}
