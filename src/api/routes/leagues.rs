use super::files;
use crate::api::answer::shown;
use crate::api::operation::Operation;
use crate::service::leagues::{self, table};
use crate::service::{Action, exports};

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("POST /v1/leagues", Action::Organise).named("createLeague", "Create a league").write_json(
            |cx, _, new| {
                let league = leagues::create(cx, new)?;
                let location = format!("/v1/leagues/{}", league.id);
                Ok(shown(league).created(location))
            },
        ),
        Operation::at("GET /v1/leagues", Action::ReadClub)
            .named("listLeagues", "List leagues")
            .read(|cx, request| leagues::list(cx, &request.paging()?)),
        Operation::at("GET /v1/leagues/{id}", Action::ReadPublic)
            .named("getLeague", "Read a league")
            .read(|cx, request| leagues::get(cx, request.id()?).map(shown)),
        Operation::at("PATCH /v1/leagues/{id}", Action::Organise)
            .named("changeLeague", "Change a league")
            .conditional()
            .write_json(|cx, request, change, if_match| {
                leagues::change(cx, request.id()?, change, if_match).map(shown)
            }),
        Operation::at("DELETE /v1/leagues/{id}", Action::Organise)
            .named("deleteLeague", "Delete a league")
            .described("Its tournaments stay.")
            .conditional()
            .write(|cx, request, if_match| leagues::delete(cx, request.id()?, if_match)),
        Operation::at("GET /v1/leagues/{id}/tournaments", Action::ReadClub)
            .named("listLeagueTournaments", "List a league's tournaments in the order of play")
            .read(|cx, request| leagues::list_tournaments(cx, request.id()?, &request.paging()?)),
        Operation::at("PUT /v1/leagues/{id}/tournaments/{tournament_id}", Action::Organise)
            .named("addLeagueTournament", "Add a tournament to a league")
            .described("It counts once it is finished.")
            .write(|cx, request| leagues::set_included(cx, request.id()?, request.param("tournament_id")?, true)),
        Operation::at("DELETE /v1/leagues/{id}/tournaments/{tournament_id}", Action::Organise)
            .named("removeLeagueTournament", "Take a tournament out of a league")
            .write(|cx, request| leagues::set_included(cx, request.id()?, request.param("tournament_id")?, false)),
        Operation::at("GET /v1/leagues/{id}/standings", Action::ReadPublic)
            .named("listLeagueStandings", "Read a league's standings")
            .query::<bool>("live", "Also counts unfinished tournaments, as they stand.")
            .lane(files::lane_of_page_or_file)
            .read(|cx, request| {
                let table = table::get(cx, request.id()?, request.flag("live")?)?;
                files::page_or_file(request, &table.standings, "league", exports::league)
            }),
    ]
}
