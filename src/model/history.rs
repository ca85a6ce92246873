//! The steps of a match's history, and who took them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{KeyId, PlayerId, PostedResult, Time};
use crate::rules::{Hand, Json, Seat};

/// What was done to a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::AsRefStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum HistoryAction {
    HandRecorded,
    HandCorrected,
    HandStruck,
    HandAbandoned,
    ResultPosted,
    ResultCleared,
    Confirmed,
    Finished,
    Reopened,
    Cancelled,
    PlayersChanged,
    RulesChanged,
    /// The operator scored the match again, after a release mended a rule.
    Rescored,
    Resigned,
    /// A hand in play was thrown away, to be entered from paper.
    HandToPaper,
}

/// The key or token that did something, under the name that it had then.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Author {
    /// The id of the key or token, or null for the operator at the command line.
    pub key_id: Option<KeyId>,
    #[schema(example = "Scorer's phone")]
    pub name: String,
    /// The player whose personal link it was. The `name` is then theirs, as the reader may see it now.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player_id: Option<PlayerId>,
}

/// Who did what, when and why.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Authorship {
    pub action: HistoryAction,
    pub by: Author,
    pub at: Time,
    pub reason: Option<String>,
    /// The version that a hand had before a restore, if a phone has brought it back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recovered_version: Option<i32>,
    /// When each move was made, if the hand was played move by move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub move_times: Vec<Option<Time>>,
}

/// One step in a match's history, with what it wrote.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct HistoryEvent {
    pub action: HistoryAction,
    pub by: Author,
    pub at: Time,
    pub reason: Option<String>,
    /// The number of the hand concerned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<Hand>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<PostedResult>,
    /// The seat that confirmed the result, or that resigned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// The players by seat before the change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous_players: Option<Vec<PlayerId>>,
    /// The options before the change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous_options: Option<Json>,
}

impl From<Authorship> for HistoryEvent {
    fn from(Authorship { action, by, at, reason, .. }: Authorship) -> HistoryEvent {
        HistoryEvent {
            action,
            by,
            at,
            reason,
            number: None,
            hand: None,
            result: None,
            seat: None,
            previous_players: None,
            previous_options: None,
        }
    }
}
