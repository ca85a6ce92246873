//! Refusals as `application/problem+json`.

use std::collections::BTreeMap;

use actix_web::http::header;
use serde::Serialize;
use utoipa::ToSchema;

use super::Reply;
use crate::model::{MatchId, PlayerId};
use crate::rules::Json;
use crate::service::Problem;
use crate::service::etag::to_json;
use crate::service::imports::ImportQuestion;
use crate::text::Language;

/// Why a request was refused (RFC 9457). It changed nothing.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Problem)]
pub struct ProblemDetails {
    /// Where the code is explained.
    #[schema(example = "/problems/must_follow_suit")]
    r#type: String,
    #[schema(example = "Illegal move")]
    title: String,
    #[schema(example = 422)]
    status: u16,
    /// A stable code for the problem, for programs.
    #[schema(example = "must_follow_suit")]
    code: &'static str,
    /// An explanation for a player, in the language of `Accept-Language`.
    #[schema(example = "Seat 2 holds hearts and must play one.")]
    detail: String,
    /// A JSON pointer into the request's body.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = "/hands/0/record/moves/7")]
    pointer: Option<String>,
    #[serde(flatten)]
    #[schema(value_type = Extras, inline)]
    extras: BTreeMap<&'static str, Json>,
}

/// The fields that some codes bring.
#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes")]
struct Extras {
    /// With an illegal move, the moves that were legal instead.
    legal: Option<Vec<Json>>,
    /// With a conflict, the stored hand, result or move.
    stored: Option<Json>,
    /// With a conflict, the hand or result that was sent.
    submitted: Option<Json>,
    /// The number that the next hand, move or round gets.
    next: Option<i32>,
    /// With `later_hand_invalid`, the number of the later hand.
    number: Option<i32>,
    /// With `seating_changed`, the players by seat.
    players: Option<Vec<PlayerId>>,
    /// The match that stands in the way.
    match_id: Option<MatchId>,
    /// With `tables_playing`, the earliest round that has an open table.
    round: Option<i32>,
    /// With `tables_playing`, the numbers of that round's open tables.
    tables: Option<Vec<i32>>,
    /// With `tables_playing`, the open matches of all rounds.
    matches: Option<Vec<MatchId>>,
    /// The row of the file that the problem is in, counting from 1.
    row: Option<u32>,
    /// What is wrong with a file, as a stable code.
    cause: Option<String>,
    /// With a file that can be read in more than one way, the choices.
    question: Option<ImportQuestion>,
    /// With `rate_limited` or `limit_reached`, the number of seconds to wait.
    retry_after: Option<u64>,
}

impl ProblemDetails {
    pub fn new(problem: Problem, language: Language) -> ProblemDetails {
        let code = problem.code.as_str();
        ProblemDetails {
            r#type: format!("/problems/{code}"),
            title: problem.code.title().words(language),
            status: problem.status,
            code,
            detail: problem.message.words(language),
            pointer: problem.pointer,
            extras: problem.extras.into_iter().collect(),
        }
    }

    pub fn reply(self) -> Reply {
        let reply = Reply::bytes("application/problem+json", to_json(&self)).status(self.status);
        match self.status {
            401 => reply.header(header::WWW_AUTHENTICATE, "Bearer"),
            429 | 503 => {
                let seconds = self.extras.get("retry_after").map_or("1", Json::as_str);
                reply.header(header::RETRY_AFTER, seconds.to_owned())
            }
            _ => reply,
        }
    }
}
