use serde::Serialize;
use utoipa::ToSchema;

use crate::api::answer::shown;
use crate::api::operation::Operation;
use crate::http::ProblemDetails;
use crate::model::HandId;
use crate::service::matches::Match;
use crate::service::matches::batch::{self, ItemOutcome};
use crate::service::matches::warnings::Warning;
use crate::service::{Action, Code};
use crate::text::Language;

const EXAMPLE: &str = r#"{"items": [{
    "id": "019b9a1e-7c00-7000-8000-000000000009", "match_id": "019b9a1e-7c00-7000-8000-000000000001", "number": 1,
    "players": ["019b9a1e-7c00-7000-8000-000000000002", "019b9a1e-7c00-7000-8000-000000000003",
                "019b9a1e-7c00-7000-8000-000000000004"],
    "hand": {"summary": {"declarer": 1, "contract": 170, "points": [23, 80, 17], "marriages": [[], ["H", "S"], []]}}}]}"#;

/// What became of a batch.
#[derive(Serialize, ToSchema)]
struct BatchAnswer {
    /// What became of each item, in order.
    items: Vec<ItemAnswer>,
    /// The matches that were named, as they stand afterwards, without their hands.
    matches: Vec<Match>,
}

#[derive(Serialize, ToSchema)]
struct ItemAnswer {
    id: HandId,
    status: ItemStatus,
    /// With `conflict` and `refused`, why the item was not stored. A conflict has the `stored` and the `submitted`
    /// version.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<ProblemDetails>,
    /// With `blocked`, the item to put right first.
    #[serde(skip_serializing_if = "Option::is_none")]
    blocked_by: Option<HandId>,
    /// With a result that is stored, the totals that the game could hardly give. Each pointer is into the result.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    warnings: Vec<Warning>,
}

/// An item that is `applied` or `repeated` is stored, and can leave the queue. Any other changed nothing.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ItemStatus {
    Applied,
    Repeated,
    Conflict,
    Refused,
    Blocked,
}

impl ItemAnswer {
    fn new((id, outcome, warnings): (HandId, ItemOutcome, Vec<Warning>), language: Language) -> ItemAnswer {
        let (status, problem, blocked_by) = match outcome {
            ItemOutcome::Applied => (ItemStatus::Applied, None, None),
            ItemOutcome::Repeated => (ItemStatus::Repeated, None, None),
            ItemOutcome::Blocked(by) => (ItemStatus::Blocked, None, Some(by)),
            ItemOutcome::Refused(error) => match error.code() {
                Some(Code::HandConflict | Code::ResultConflict) => (ItemStatus::Conflict, Some(error), None),
                _ => (ItemStatus::Refused, Some(error), None),
            },
        };
        let problem = problem.map(|error| ProblemDetails::new(error.into_problem(), language));
        ItemAnswer { id, status, problem, blocked_by, warnings }
    }
}

pub fn operations() -> Vec<Operation> {
    vec![
        // A seat's token is let in, and each of its items gets a refusal of its own.
        Operation::at("POST /v1/batch", Action::Play)
            .named("sendBatch", "Send a queue of guests, matches, hands and results")
            .described(
                "Each item gets an answer of its own, and the whole batch is safe to send again. Once an item is not \
                 stored, the later ones for its match or its guest are `blocked`.",
            )
            .example(EXAMPLE)
            .write_json(|cx, request, items| {
                cx.language = request.language;
                let sent = batch::send(cx, items)?;
                let items = sent.outcomes.into_iter().map(|item| ItemAnswer::new(item, request.language));
                Ok(shown(BatchAnswer { items: items.collect(), matches: sent.matches }).untagged())
            }),
    ]
}
