use crate::http::{Access, Reply, Route, Shown, shown};
use crate::model::{MatchFilter, MatchStatus, PlayerId, TournamentId};
use crate::service::matches::results::{self, Remark};
use crate::service::matches::{self, Match, history};

pub(super) fn versioned(view: Match) -> Shown<Match> {
    let version = view.version;
    shown(view).versioned(version)
}

pub fn routes() -> Vec<Route> {
    vec![
        Route::at("POST /v1/matches", Access::ORGANISER).named("createMatch", "Create a match").write_json(|cx, _, new| {
            let view = matches::create(cx, new)?;
            let location = format!("/v1/matches/{}", view.id);
            Ok(versioned(view).created(location))
        }),
        Route::at("GET /v1/matches", Access::VIEWER)
            .named("listMatches", "List matches, without their hands")
            .query::<String>("game", "Only of this game.")
            .query::<MatchStatus>("status", "Only with this status.")
            .query::<PlayerId>("player_id", "Only this player's.")
            .query::<TournamentId>("tournament_id", "Only this tournament's.")
            .query::<i32>("round", "Only of the round with this number.")
            .read(|cx, request| {
                let filter = MatchFilter {
                    game: request.query("game")?,
                    status: request.query("status")?,
                    player: request.query("player_id")?,
                    tournament: request.query("tournament_id")?,
                    round: request.query("round")?,
                };
                matches::list(cx, &filter, &request.paging()?)
            }),
        Route::at("GET /v1/matches/{id}", Access::Public)
            .named("getMatch", "Read a match and its sheet")
            .for_tokens()
            .answers::<Shown<Match>>()
            .read(|cx, request| matches::rendered(cx, request.id()?).map(Reply::from)),
        Route::at("PATCH /v1/matches/{id}", Access::ORGANISER)
            .named("changeMatch", "Change a match")
            .described("Puts right who sits where, the rules, or when it was played.")
            .conditional()
            .write_json(|cx, request, change| matches::change(cx, request.id()?, change, &request.if_match()).map(versioned)),
        Route::at("DELETE /v1/matches/{id}", Access::ORGANISER)
            .named("deleteMatch", "Delete a match")
            .described("A tournament's match cannot be deleted, only cancelled.")
            .conditional()
            .write(|cx, request| matches::delete(cx, request.id()?, &request.if_match())),
        Route::at("GET /v1/matches/{id}/players", Access::Public)
            .named("listMatchPlayers", "List a match's players by seat, with their names")
            .for_tokens()
            .read(|cx, request| matches::seated(cx, request.id()?, &request.paging()?)),
        Route::at("PUT /v1/matches/{id}/result", Access::SCORER)
            .named("putResult", "Hand in a result")
            .described("Finishes the match, and overrides its hands until it is cleared. Changing it needs the match's `If-Match`.")
            .conditional()
            .for_tokens()
            .write_json(|cx, request, new| results::post(cx, request.id()?, &new, &request.if_match()).map(versioned)),
        Route::at("DELETE /v1/matches/{id}/result", Access::SCORER)
            .named("clearResult", "Clear a result")
            .described("The hands count again, and the match is open unless they end it.")
            .query::<String>("reason", "For the history.")
            .conditional()
            .for_tokens()
            .write(|cx, request| {
                let remark = Remark { reason: request.query("reason")? };
                results::clear(cx, request.id()?, remark, &request.if_match()).map(versioned)
            }),
        Route::at("POST /v1/matches/{id}/finish", Access::ORGANISER)
            .named("finishMatch", "End a match as it stands")
            .conditional()
            .write_json(|cx, request, remark| results::finish(cx, request.id()?, remark, &request.if_match()).map(versioned)),
        Route::at("POST /v1/matches/{id}/cancel", Access::ORGANISER)
            .named("cancelMatch", "Cancel a match")
            .described("It keeps its hands, and counts for nothing.")
            .conditional()
            .write_json(|cx, request, remark| results::cancel(cx, request.id()?, remark, &request.if_match()).map(versioned)),
        Route::at("POST /v1/matches/{id}/reopen", Access::ORGANISER)
            .named("reopenMatch", "Take back the end or cancellation of a match")
            .conditional()
            .write_json(|cx, request, remark| results::reopen(cx, request.id()?, remark, &request.if_match()).map(versioned)),
        Route::at("GET /v1/matches/{id}/history", Access::VIEWER)
            .named("listMatchHistory", "List every version of a match's hands and result")
            .for_tokens()
            .read(|cx, request| history::list(cx, request.id()?, &request.paging()?)),
    ]
}
