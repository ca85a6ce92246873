use crate::http::{Access, CreatedOrShown, Request, Route, shown};
use crate::model::MatchId;
use crate::service::matches::hands::{self, NewHand, ScoredHand};
use crate::service::{Error, Result};

const EXAMPLE: &str =
    r#"{"summary": {"declarer": 1, "contract": 170, "points": [23, 80, 17], "marriages": [[], ["H", "S"], []]}}"#;

pub fn routes() -> Vec<Route> {
    vec![
        Route::at("PUT /v1/matches/{id}/hands/{number}", Access::SCORER)
            .named("putHand", "Record or correct a hand")
            .described(
                "Without `If-Match`: 201 if the number is the next, 200 if that hand is already this one, and 409 \
                 `hand_conflict` if it is another, so it is safe to send again. With the hand's `If-Match` it is a \
                 correction, and later hands are scored again.",
            )
            .example(EXAMPLE)
            .conditional()
            .for_tokens()
            .write_json(|cx, request, new: NewHand| {
                let (id, number, if_match) = (request.id()?, number(request)?, request.if_match());
                let scored = match if_match.is_given() {
                    true => hands::correct(cx, id, number, &new, &if_match),
                    false => hands::record(cx, id, Some(number), &new),
                };
                Ok(answer(id, scored?))
            }),
        Route::at("POST /v1/matches/{id}/hands", Access::SCORER)
            .named("appendHand", "Record the next hand")
            .described("Give the hand an `id`, or send an `Idempotency-Key`, to make it safe to send again.")
            .example(EXAMPLE)
            .for_tokens()
            .write_json(|cx, request, new: NewHand| {
                Ok(answer(request.id()?, hands::record(cx, request.id()?, None, &new)?))
            }),
        Route::at("GET /v1/matches/{id}/hands", Access::Public)
            .named("listHands", "List a match's hands, with their records")
            .for_tokens()
            .read(|cx, request| hands::list(cx, request.id()?, &request.paging()?)),
        Route::at("GET /v1/matches/{id}/hands/{number}", Access::Public)
            .named("getHand", "Read a hand")
            .for_tokens()
            .read(|cx, request| {
                let hand = hands::get(cx, request.id()?, number(request)?)?;
                let version = hand.version;
                Ok(shown(hand).loosely_versioned(version))
            }),
        Route::at("DELETE /v1/matches/{id}/hands/{number}", Access::SCORER)
            .named("strikeHand", "Strike out a hand")
            .described("Needs the hand's `If-Match`. It stays, not counted, and only a correction brings it back.")
            .query::<String>("reason", "For the history.")
            .conditional()
            .for_tokens()
            .write(|cx, request| {
                let reason: Option<String> = request.query("reason")?;
                let scored =
                    hands::strike(cx, request.id()?, number(request)?, reason.as_deref(), &request.if_match())?;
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
