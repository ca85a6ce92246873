use super::{OF_BRANCH, OF_CLUB, files};
use crate::api::answer::{Created, shown};
use crate::api::operation::Operation;
use crate::model::{BranchId, ClubId, TournamentFilter, TournamentStatus};
use crate::service::paging::Ranked;
use crate::service::tournaments::standings::{self, Filter};
use crate::service::tournaments::{self, Tournament, copy};
use crate::service::{Action, exports};

const LIVE: &str = "Also counts open matches, as they stand.";

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("POST /v1/tournaments", Action::Organise)
            .named("createTournament", "Create a tournament")
            .write_json(|cx, _, new| tournaments::create(cx, new).map(created)),
        Operation::at("POST /v1/tournaments/{id}/copy", Action::Organise)
            .named("copyTournament", "Make the next night from this one")
            .described(
                "The copy has the same settings and leagues, and no rounds. It draws a new seed unless one was chosen.",
            )
            .write_json(|cx, request, new| copy::create(cx, request.id()?, new).map(created)),
        Operation::at("GET /v1/tournaments", Action::ReadPublic)
            .named("listTournaments", "List tournaments")
            .query::<String>("game", "Only of this game.")
            .query::<TournamentStatus>("status", "Only with this status.")
            .query::<ClubId>("club_id", OF_CLUB)
            .query::<BranchId>("branch_id", OF_BRANCH)
            .read(|cx, request| {
                let finished =
                    request.query("status")?.map(|status: TournamentStatus| status == TournamentStatus::Finished);
                let filter =
                    TournamentFilter { game: request.query("game")?, finished, branch: request.query("branch_id")? };
                tournaments::list(cx, request.query("club_id")?, &filter, &request.paging()?)
            }),
        Operation::at("GET /v1/tournaments/{id}", Action::ReadPublic)
            .named("getTournament", "Read a tournament")
            .read(|cx, request| tournaments::get(cx, request.id()?).map(shown)),
        Operation::at("PATCH /v1/tournaments/{id}", Action::Organise)
            .named("changeTournament", "Change a tournament")
            .conditional()
            .write_json(|cx, request, change, if_match| {
                tournaments::change(cx, request.id()?, change, if_match).map(shown)
            }),
        Operation::at("DELETE /v1/tournaments/{id}", Action::Organise)
            .named("deleteTournament", "Delete a tournament with its entries, rounds and matches")
            .conditional()
            .write(|cx, request, if_match| tournaments::delete(cx, request.id()?, if_match)),
        Operation::at("POST /v1/tournaments/{id}/finish", Action::Organise)
            .named("finishTournament", "End a tournament")
            .described("Refused while a table is still playing. Its results can still be corrected afterwards.")
            .conditional()
            .write(|cx, request, if_match| tournaments::finish(cx, request.id()?, if_match).map(shown)),
        Operation::at("POST /v1/tournaments/{id}/reopen", Action::Organise)
            .named("reopenTournament", "Take back the end of a tournament")
            .conditional()
            .write(|cx, request, if_match| tournaments::reopen(cx, request.id()?, if_match).map(shown)),
        Operation::at("GET /v1/tournaments/{id}/standings", Action::ReadPublic)
            .named("listStandings", "Read a tournament's standings")
            .described("Entries rank by the stage reached, then by place in the group, then by score and tie-breaks.")
            .query::<bool>("live", LIVE)
            .query::<u32>("stage", "Only this stage's table, from 1.")
            .query::<u32>("group", "Only this group's table, from 1. By default it is of the latest stage with groups.")
            .query::<String>("category", "Only the entries of this category, ranked among themselves.")
            .query::<BranchId>("branch_id", "Only the entries with a player of this branch, ranked among themselves.")
            .lane(files::lane_of_page_or_file)
            .read(|cx, request| {
                let id = request.id()?;
                let live = request.flag("live")?;
                let filter = Filter {
                    stage: request.query("stage")?,
                    group: request.query("group")?,
                    category: request.query("category")?,
                    branch: request.query("branch_id")?,
                };
                let answer = |rows: &Ranked<_>| files::page_or_file(request, rows, "standings", exports::standings);
                match filter == Filter::default() {
                    true => answer(&*standings::get(cx, id, live)?),
                    false => answer(&standings::select(cx, id, live, &filter)?.0),
                }
            }),
        Operation::at("GET /v1/tournaments/{id}/team-standings", Action::ReadPublic)
            .named("listTeamStandings", "Read the standings of a tournament's teams")
            .query::<bool>("live", LIVE)
            .lane(files::lane_of_page_or_file)
            .read(|cx, request| {
                let standings = standings::get(cx, request.id()?, request.flag("live")?)?;
                files::page_or_file(request, &standings.teams, "teams", exports::teams)
            }),
    ]
}

fn created(tournament: Tournament) -> Created<Tournament> {
    let location = format!("/v1/tournaments/{}", tournament.id);
    shown(tournament).created(location)
}
