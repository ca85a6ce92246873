//! What is handed in to be scored.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Json, Points, Seat};

/// Where a sheet begins, for a match that is taken up part-way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Start {
    /// The totals before the first hand, by side.
    #[schema(value_type = Vec<i64>)]
    pub totals: Vec<Points>,
}

/// What is fixed for a whole match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The number of players.
    pub seats: u8,
    /// The name of the set of options to start from. Without one, the game's defaults apply.
    pub preset: Option<String>,
    /// The options that override the preset or the defaults.
    pub options: Option<Json>,
    /// The totals to begin from, for a match that is taken up part-way.
    pub start: Option<Start>,
}

/// One line of a sheet: exactly one of `summary`, `record` and `fine`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Hand {
    /// The seat that dealt, if not the one that the rules name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dealer: Option<Seat>,
    /// The hand's outcome, in the game's own terms.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<Json>,
    /// The hand as it was played: its `deal` and its `moves`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<Json>,
    /// A fine: a `seat`, and the `reason` that it is fined for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fine: Option<Json>,
}

/// A match to score from its first hand.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ScoreRequest {
    /// The number of players.
    pub seats: u8,
    /// The name of the set of options to start from. Without one, the game's defaults apply.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preset: Option<String>,
    /// The options that override the preset or the defaults.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub options: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Start>,
    /// The hands, in the order played.
    pub hands: Vec<Hand>,
}

impl ScoreRequest {
    /// Joins a setup and the hands that were played under it.
    pub fn new(setup: Setup, hands: Vec<Hand>) -> ScoreRequest {
        ScoreRequest { seats: setup.seats, preset: setup.preset, options: setup.options, start: setup.start, hands }
    }

    /// Returns a copy of everything but the hands.
    pub fn setup(&self) -> Setup {
        let ScoreRequest { seats, preset, options, start, .. } = self;
        Setup { seats: *seats, preset: preset.clone(), options: options.clone(), start: start.clone() }
    }
}
