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

/// Where a sheet begins, with all that it keeps. A sheet's own `totals`, `state` and `next_dealer` fit here as they
/// are.
// `Start` is released, so it cannot gain these fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Start)]
#[non_exhaustive]
pub struct SheetStart {
    /// The totals before the first hand, by side.
    #[schema(value_type = Vec<i64>)]
    pub totals: Vec<Points>,
    /// What the game keeps besides totals, such as bolts and tries. What is left out is as the totals alone give it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<Json>,
    /// The seat that deals the first hand, if not the last one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next_dealer: Option<Seat>,
    /// How many hands were played before. They count towards a limit on hands, and towards Thousand's golden ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u32>, maximum = 999)]
    pub hands_played: Option<u16>,
}

impl From<Start> for SheetStart {
    fn from(Start { totals }: Start) -> SheetStart {
        SheetStart { totals, ..SheetStart::default() }
    }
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
