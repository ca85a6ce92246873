use super::{OF_BRANCH, OF_CLUB, files};
use crate::api::answer::shown;
use crate::api::operation::Operation;
use crate::model::{BranchId, ClubId};
use crate::service::paging::Ranked;
use crate::service::seasons::table;
use crate::service::{Action, exports, leagues};

const LIVE: &str = "Also counts unfinished tournaments, as they stand.";

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("POST /v1/leagues", Action::Organise).named("createLeague", "Create a league").write_json(
            |cx, _, new| {
                let league = leagues::create(cx, new)?;
                let location = format!("/v1/leagues/{}", league.id);
                Ok(shown(league).created(location))
            },
        ),
        Operation::at("GET /v1/leagues", Action::ReadPublic)
            .named("listLeagues", "List leagues")
            .query::<ClubId>("club_id", OF_CLUB)
            .query::<BranchId>("branch_id", OF_BRANCH)
            .read(|cx, request| {
                leagues::list(cx, request.query("club_id")?, request.query("branch_id")?, &request.paging()?)
            }),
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
        Operation::at("GET /v1/leagues/{id}/tournaments", Action::ReadPublic)
            .named("listLeagueTournaments", "List a league's tournaments in the order of play")
            .described(
                "The public gets the public ones and, if the league sets `name_tournaments`, the names of the rest.",
            )
            .query::<BranchId>("branch_id", OF_BRANCH)
            .read(|cx, request| {
                leagues::holding::list_tournaments(cx, request.id()?, request.query("branch_id")?, &request.paging()?)
            }),
        Operation::at("PUT /v1/leagues/{id}/tournaments/{tournament_id}", Action::Organise)
            .named("addLeagueTournament", "Add a tournament to a league")
            .described("It counts once it is finished. A body replaces its terms, and without one it keeps them.")
            .optional_body()
            .write_json(|cx, request, terms| {
                let terms = (!request.body.is_empty()).then_some(terms);
                leagues::holding::include(cx, request.id()?, request.param("tournament_id")?, terms)
            }),
        Operation::at("DELETE /v1/leagues/{id}/tournaments/{tournament_id}", Action::Organise)
            .named("removeLeagueTournament", "Take a tournament out of a league")
            .write(|cx, request| leagues::holding::exclude(cx, request.id()?, request.param("tournament_id")?)),
        Operation::at("GET /v1/leagues/{id}/standings", Action::ReadPublic)
            .named("listLeagueStandings", "Read a league's standings")
            .query::<bool>("live", LIVE)
            .query::<String>("category", "Only the players of this category, ranked among themselves.")
            .query::<BranchId>("branch_id", "Only the players of this branch, ranked among themselves.")
            .lane(files::lane_of_page_or_file)
            .read(|cx, request| {
                let live = request.flag("live")?;
                let answer = |rows: &Ranked<_>| files::page_or_file(request, rows, "league", exports::league);
                match (request.query::<String>("category")?, request.query("branch_id")?) {
                    (None, None) => answer(&table::get(cx, request.id()?, live)?.standings),
                    (category, branch) => {
                        answer(&table::select(cx, request.id()?, live, category.as_deref(), branch)?.0)
                    }
                }
            }),
        Operation::at("GET /v1/leagues/{id}/team-standings", Action::ReadPublic)
            .named("listLeagueTeamStandings", "Read the standings of a league's teams")
            .described("Teams are matched by name. Only tournaments that have teams count.")
            .query::<bool>("live", LIVE)
            .lane(files::lane_of_page_or_file)
            .read(|cx, request| {
                let table = table::get(cx, request.id()?, request.flag("live")?)?;
                files::page_or_file(request, &table.teams, "teams", exports::league_teams)
            }),
    ]
}
