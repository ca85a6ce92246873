use super::files;
use crate::http::{Access, Route, shown};
use crate::model::{TournamentFilter, TournamentStatus};
use crate::service::exports;
use crate::service::tournaments::{self, standings};

pub fn routes() -> Vec<Route> {
    vec![
        Route::at("POST /v1/tournaments", Access::ORGANISER)
            .named("createTournament", "Create a tournament")
            .write_json(|cx, _, new| {
                let tournament = tournaments::create(cx, new)?;
                let location = format!("/v1/tournaments/{}", tournament.id);
                Ok(shown(tournament).created(location))
            }),
        Route::at("GET /v1/tournaments", Access::VIEWER)
            .named("listTournaments", "List tournaments")
            .query::<String>("game", "Only of this game.")
            .query::<TournamentStatus>("status", "Only with this status.")
            .read(|cx, request| {
                let finished =
                    request.query("status")?.map(|status: TournamentStatus| status == TournamentStatus::Finished);
                tournaments::list(cx, &TournamentFilter { game: request.query("game")?, finished }, &request.paging()?)
            }),
        Route::at("GET /v1/tournaments/{id}", Access::Public)
            .named("getTournament", "Read a tournament")
            .read(|cx, request| tournaments::get(cx, request.id()?).map(shown)),
        Route::at("PATCH /v1/tournaments/{id}", Access::ORGANISER)
            .named("changeTournament", "Change a tournament")
            .conditional()
            .write_json(|cx, request, change| {
                tournaments::change(cx, request.id()?, change, &request.if_match()).map(shown)
            }),
        Route::at("DELETE /v1/tournaments/{id}", Access::ORGANISER)
            .named("deleteTournament", "Delete a tournament with its entries, rounds and matches")
            .conditional()
            .write(|cx, request| tournaments::delete(cx, request.id()?, &request.if_match())),
        Route::at("POST /v1/tournaments/{id}/finish", Access::ORGANISER)
            .named("finishTournament", "End a tournament")
            .described("Refused while a table is still playing. Its results can still be corrected afterwards.")
            .conditional()
            .write(|cx, request| tournaments::finish(cx, request.id()?, &request.if_match()).map(shown)),
        Route::at("POST /v1/tournaments/{id}/reopen", Access::ORGANISER)
            .named("reopenTournament", "Take back the end of a tournament")
            .conditional()
            .write(|cx, request| tournaments::reopen(cx, request.id()?, &request.if_match()).map(shown)),
        Route::at("GET /v1/tournaments/{id}/standings", Access::Public)
            .named("listStandings", "Read a tournament's standings")
            .query::<bool>("live", "Also counts open matches, as they stand.")
            .read(|cx, request| {
                let standings = standings::get(cx, request.id()?, request.flag("live")?)?;
                files::page_or_file(cx, request, &standings, "standings", exports::standings)
            }),
    ]
}
