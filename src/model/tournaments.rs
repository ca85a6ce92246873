//! How a tournament is played and ranked.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::Json;
use crate::tournament::Score;
use crate::tournament::standings::{Scoring, Tiebreak};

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
    pub tiebreaks: Vec<Tiebreak>,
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
}

#[derive(Clone, Debug, Default)]
pub struct TournamentFilter {
    pub game: Option<String>,
    pub finished: Option<bool>,
}

/// A `finished` tournament counts in its leagues, and takes no more entries or rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TournamentStatus {
    Open,
    Finished,
}
