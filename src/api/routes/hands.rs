use crate::api::answer::{CreatedOrShown, shown};
use crate::api::operation::Operation;
use crate::http::Request;
use crate::model::MatchId;
use crate::service::matches::hands::{self, NewHand, ScoredHand};
use crate::service::{Action, Error, Result};

const EXAMPLE: &str =
    r#"{"summary": {"declarer": 1, "contract": 170, "points": [23, 80, 17], "marriages": [[], ["H", "S"], []]}}"#;

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("PUT /v1/matches/{id}/hands/{number}", Action::Score)
            .named("putHand", "Record or correct a hand")
            .described(
                "Without `If-Match`: 201 if the number is the next, 200 if that hand is already this one, and 409 \
                 `hand_conflict` if it is another, so it is safe to send again. With the hand's `If-Match` it is a \
                 correction, and later hands are scored again.",
            )
            .example(EXAMPLE)
            .correcting()
            .conditional()
            .write_json(|cx, request, new: NewHand, if_match| {
                let id = request.id()?;
                let number = number(request)?;
                let scored = match if_match.is_given() {
                    true => hands::correct(cx, id, number, &new, if_match),
                    false => hands::record(cx, id, Some(number), &new),
                };
                Ok(answer(id, scored?))
            }),
        Operation::at("POST /v1/matches/{id}/hands", Action::Score)
            .named("appendHand", "Record the next hand")
            .described("Give the hand an `id`, or send an `Idempotency-Key`, to make it safe to send again.")
            .example(EXAMPLE)
            .write_json(|cx, request, new: NewHand| {
                Ok(answer(request.id()?, hands::record(cx, request.id()?, None, &new)?))
            }),
        Operation::at("GET /v1/matches/{id}/hands", Action::ReadMatch)
            .named("listHands", "List a match's hands, with their records")
            .read(|cx, request| hands::list(cx, request.id()?, &request.paging()?)),
        Operation::at("GET /v1/matches/{id}/hands/{number}", Action::ReadMatch).named("getHand", "Read a hand").read(
            |cx, request| {
                let hand = hands::get(cx, request.id()?, number(request)?)?;
                let version = hand.version;
                Ok(shown(hand).loosely_versioned(version))
            },
        ),
        Operation::at("DELETE /v1/matches/{id}/hands/{number}", Action::Score)
            .named("strikeHand", "Strike out a hand")
            .described("Needs the hand's `If-Match`. It stays, not counted, and only a correction brings it back.")
            .query::<String>("reason", "For the history.")
            .correcting()
            .conditional()
            .write(|cx, request, if_match| {
                let reason: Option<String> = request.query("reason")?;
                let scored = hands::strike(cx, request.id()?, number(request)?, reason.as_deref(), if_match)?;
                let version = scored.hand.version;
                Ok(shown(scored).versioned(version))
            }),
    ]
}

pub(super) fn number(request: &Request) -> Result<i32> {
    Some(request.param("number")?).filter(|&number| number >= 1).ok_or_else(|| Error::no_such("hand"))
}

fn answer(id: MatchId, scored: ScoredHand) -> CreatedOrShown<ScoredHand> {
    let location = scored.created.then(|| format!("/v1/matches/{id}/hands/{}", scored.hand.number));
    let version = scored.hand.version;
    shown(scored).versioned(version).perhaps_created(location)
}
