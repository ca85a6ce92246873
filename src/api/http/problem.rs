//! Refusals as `application/problem+json`.

use std::collections::BTreeMap;

use actix_web::http::header;
use serde::Serialize;
use utoipa::ToSchema;

use super::Reply;
use crate::rules::Json;
use crate::service::Problem;
use crate::service::tags::to_json;
use crate::text::Language;

/// Why a request was refused (RFC 9457). It changed nothing. Some codes bring more fields: `legal` with an illegal
/// move, `stored` and `submitted` with a conflict, `next` with a gap, `retry_after` with a rate limit.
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
    /// Stable, for programs.
    #[schema(example = "must_follow_suit")]
    code: &'static str,
    /// For a player, in the language of `Accept-Language`.
    #[schema(example = "Seat 2 holds hearts and must play one.")]
    detail: String,
    /// A JSON pointer into the request's body.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = "/hands/0/record/moves/7")]
    pointer: Option<String>,
    #[serde(flatten)]
    #[schema(ignore)]
    extras: BTreeMap<&'static str, Json>,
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
