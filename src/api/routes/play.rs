use serde::Deserialize;
use utoipa::ToSchema;

use super::hands::number;
use crate::api::answer::{CreatedOrShown, Shown, shown};
use crate::api::operation::Operation;
use crate::http::Request;
use crate::rules::Json;
use crate::service::matches::play::{self, Afterwards, Turn, forced, moves, undo};
use crate::service::{Action, Error, Result};

/// A move to make. One from `legal` can be sent as it is, once the field that it leaves to `choose` is filled in.
#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
struct NewMove(Json);

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("PUT /v1/matches/{id}/hands/{number}/play", Action::Play)
            .named("dealHand", "Deal the next hand, to be played move by move")
            .described("201 if it is dealt now, and 200 if it had been, so it is safe to send again.")
            .example("{}")
            .write_json(|cx, request, new| {
                cx.language = request.language;
                Ok(answer(request, play::deal(cx, request.id()?, number(request)?, new)?))
            }),
        Operation::at("GET /v1/matches/{id}/hands/{number}/play", Action::ReadMatch)
            .named("getPlay", "Read a hand in play")
            .described(
                "A seat's token gets that seat's view and legal moves, and any key but the referee's a spectator's.",
            )
            .read(|cx, request| {
                cx.language = request.language;
                let play = play::get(cx, request.id()?, number(request)?)?;
                let version = play.version;
                Ok(shown(play).loosely_versioned(version))
            }),
        Operation::at("DELETE /v1/matches/{id}/hands/{number}/play", Action::Referee)
            .named("abandonPlay", "Throw away a hand in play")
            .described("Where seats have tokens, only the hand's referee or an organiser may.")
            .query::<String>("reason", "For the history.")
            .query::<bool>(
                "paper",
                "Whether the hand is to be entered whole. Its table then cannot deal it again. It needs a key.",
            )
            .write(|cx, request| {
                let on_paper = request.query("paper")?.unwrap_or(false);
                let afterwards = if on_paper { Afterwards::OnPaper } else { Afterwards::DealtAgain };
                let reason = request.query::<String>("reason")?;
                play::abandon(cx, request.id()?, number(request)?, afterwards, reason.as_deref())
            }),
        Operation::at("GET /v1/matches/{id}/hands/{number}/moves", Action::ReadMatch)
            .named("listMoves", "List a hand's moves")
            .read(|cx, request| moves::list(cx, request.id()?, number(request)?, &request.paging()?)),
        Operation::at("PUT /v1/matches/{id}/hands/{number}/moves/{move}", Action::Play)
            .named("makeMove", "Make a move")
            .described(
                "For a seat's token or the referee. The body is one of the game's moves. 201 if the number is the \
                 next, 200 if that move is already this one, and 409 `move_conflict` if it is another. The last \
                 move scores the hand.",
            )
            .example(r#"{"action": "bid", "amount": 100}"#)
            .conditional()
            .write_json(|cx, request, NewMove(sent), if_match| {
                cx.language = request.language;
                let id = request.id()?;
                let hand = number(request)?;
                Ok(answer(request, moves::make(cx, id, hand, move_number(request)?, &sent, if_match)?))
            }),
        Operation::at("PUT /v1/matches/{id}/hands/{number}/moves/{move}/forced", Action::Play)
            .named("forceMove", "Have the service move for a seat that is out of time")
            .described(
                "For another seat, the referee or an organiser, once the play's `deadline` has passed. The move is a \
                 pass if that is legal, otherwise one at random, and never a concession. 200 if that move was forced \
                 already, 409 `move_conflict` if a seat has made it, and 409 `not_late` if it is too soon.",
            )
            .conditional()
            .write(|cx, request, if_match| {
                cx.language = request.language;
                let turn = forced::make(cx, request.id()?, number(request)?, move_number(request)?, if_match)?;
                Ok(answer(request, turn))
            }),
        Operation::at("DELETE /v1/matches/{id}/hands/{number}/moves/{move}", Action::Play)
            .named("undoMove", "Take back the last move")
            .described(
                "Needs the `If-Match` of the hand in play. A seat takes back only its own move, and not one that \
                 uncovered a card. What the service rolled, drew or forced stands.",
            )
            .conditional()
            .write(|cx, request, if_match| {
                cx.language = request.language;
                undo::undo(cx, request.id()?, number(request)?, move_number(request)?, if_match).map(tagged)
            }),
    ]
}

fn move_number(request: &Request) -> Result<i32> {
    Some(request.param("move")?).filter(|&number| number >= 1).ok_or_else(|| Error::no_such("move"))
}

fn tagged(turn: Turn) -> Shown<Turn> {
    match turn.play.as_ref().map(|play| play.version) {
        Some(version) => shown(turn).loosely_versioned(version),
        None => shown(turn).untagged(),
    }
}

fn answer(request: &Request, turn: Turn) -> CreatedOrShown<Turn> {
    let location = turn.created.then(|| request.address.clone());
    tagged(turn).perhaps_created(location)
}
