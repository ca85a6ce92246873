//! What is handed in to be scored.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Json, Points, Seat};

/// Where a sheet begins, for a match that is taken up part-way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Start {
    /// By side.
    #[schema(value_type = Vec<i64>)]
    pub totals: Vec<Points>,
}

/// What is fixed for a whole match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub seats: u8,
    pub preset: Option<String>,
    /// They override the preset.
    pub options: Option<Json>,
    pub start: Option<Start>,
}

/// One line of a sheet: exactly one of `summary`, `record` and `fine`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Hand {
    /// Who dealt, if not the seat that the rules name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dealer: Option<Seat>,
    /// The outcome, in the game's own terms.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<Json>,
    /// The `deal` and the `moves`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<Json>,
    /// A `seat` and the `reason` that it is fined for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fine: Option<Json>,
}

/// A match to score from its first hand.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ScoreRequest {
    /// How many play.
    pub seats: u8,
    /// A named set of options.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preset: Option<String>,
    /// They override the preset.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub options: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Start>,
    /// In the order played.
    pub hands: Vec<Hand>,
}

impl ScoreRequest {
    pub fn new(setup: Setup, hands: Vec<Hand>) -> ScoreRequest {
        ScoreRequest { seats: setup.seats, preset: setup.preset, options: setup.options, start: setup.start, hands }
    }

    pub fn setup(&self) -> Setup {
        let ScoreRequest { seats, preset, options, start, .. } = self;
        Setup { seats: *seats, preset: preset.clone(), options: options.clone(), start: start.clone() }
    }
}
