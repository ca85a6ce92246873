use serde::Deserialize;
use utoipa::ToSchema;

use super::hands::number;
use crate::api::answer::{CreatedOrShown, Shown, shown};
use crate::api::operation::Operation;
use crate::http::Request;
use crate::rules::Json;
use crate::service::matches::play::{self, Turn, moves};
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
            .write_json(|cx, request, new| Ok(answer(request, play::deal(cx, request.id()?, number(request)?, new)?))),
        Operation::at("GET /v1/matches/{id}/hands/{number}/play", Action::ReadMatch)
            .named("getPlay", "Read a hand in play")
            .described(
                "A seat's token gets that seat's view and legal moves, and any key but the referee's a spectator's.",
            )
            .read(|cx, request| {
                let play = play::get(cx, request.id()?, number(request)?)?;
                let version = play.version;
                Ok(shown(play).loosely_versioned(version))
            }),
        Operation::at("DELETE /v1/matches/{id}/hands/{number}/play", Action::Referee)
            .named("abandonPlay", "Throw away a hand in play")
            .described("Where seats have tokens, only the hand's referee or an organiser may.")
            .query::<String>("reason", "For the history.")
            .write(|cx, request| {
                play::abandon(cx, request.id()?, number(request)?, request.query::<String>("reason")?.as_deref())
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
                let id = request.id()?;
                let hand = number(request)?;
                Ok(answer(request, moves::make(cx, id, hand, move_number(request)?, &sent, if_match)?))
            }),
        Operation::at("DELETE /v1/matches/{id}/hands/{number}/moves/{move}", Action::Play)
            .named("undoMove", "Take back the last move")
            .described(
                "Needs the `If-Match` of the hand in play. A seat takes back only its own move, and not one that \
                 uncovered a card. What the service rolled or drew stands.",
            )
            .conditional()
            .write(|cx, request, if_match| {
                moves::undo(cx, request.id()?, number(request)?, move_number(request)?, if_match).map(tagged)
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
