use super::files;
use crate::http::{Access, Route, shown};
use crate::service::exports;
use crate::service::leagues::{self, table};

pub fn routes() -> Vec<Route> {
    vec![
        Route::at("POST /v1/leagues", Access::ORGANISER).named("createLeague", "Create a league").write_json(
            |cx, _, new| {
                let league = leagues::create(cx, new)?;
                let location = format!("/v1/leagues/{}", league.id);
                Ok(shown(league).created(location))
            },
        ),
        Route::at("GET /v1/leagues", Access::VIEWER)
            .named("listLeagues", "List leagues")
            .read(|cx, request| leagues::list(cx, &request.paging()?)),
        Route::at("GET /v1/leagues/{id}", Access::Public)
            .named("getLeague", "Read a league")
            .read(|cx, request| leagues::get(cx, request.id()?).map(shown)),
        Route::at("PATCH /v1/leagues/{id}", Access::ORGANISER)
            .named("changeLeague", "Change a league")
            .conditional()
            .write_json(|cx, request, change| {
                leagues::change(cx, request.id()?, change, &request.if_match()).map(shown)
            }),
        Route::at("DELETE /v1/leagues/{id}", Access::ORGANISER)
            .named("deleteLeague", "Delete a league")
            .described("Its tournaments stay.")
            .conditional()
            .write(|cx, request| leagues::delete(cx, request.id()?, &request.if_match())),
        Route::at("GET /v1/leagues/{id}/tournaments", Access::VIEWER)
            .named("listLeagueTournaments", "List a league's tournaments in the order of play")
            .read(|cx, request| leagues::list_tournaments(cx, request.id()?, &request.paging()?)),
        Route::at("PUT /v1/leagues/{id}/tournaments/{tournament_id}", Access::ORGANISER)
            .named("addLeagueTournament", "Add a tournament to a league")
            .described("It counts once it is finished.")
            .write(|cx, request| leagues::set_included(cx, request.id()?, request.param("tournament_id")?, true)),
        Route::at("DELETE /v1/leagues/{id}/tournaments/{tournament_id}", Access::ORGANISER)
            .named("removeLeagueTournament", "Take a tournament out of a league")
            .write(|cx, request| leagues::set_included(cx, request.id()?, request.param("tournament_id")?, false)),
        Route::at("GET /v1/leagues/{id}/standings", Access::Public)
            .named("listLeagueStandings", "Read a league's standings")
            .query::<bool>("live", "Also counts unfinished tournaments, as they stand.")
            .read(|cx, request| {
                let table = table::get(cx, request.id()?, request.flag("live")?)?;
                files::page_or_file(cx, request, &table.standings, "league", exports::league)
            }),
    ]
}
