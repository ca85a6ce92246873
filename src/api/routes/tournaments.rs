use super::files;
use crate::api::answer::shown;
use crate::api::operation::Operation;
use crate::model::{TournamentFilter, TournamentStatus};
use crate::service::tournaments::{self, standings};
use crate::service::{Action, exports};

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("POST /v1/tournaments", Action::Organise)
            .named("createTournament", "Create a tournament")
            .write_json(|cx, _, new| {
                let tournament = tournaments::create(cx, new)?;
                let location = format!("/v1/tournaments/{}", tournament.id);
                Ok(shown(tournament).created(location))
            }),
        Operation::at("GET /v1/tournaments", Action::ReadClub)
            .named("listTournaments", "List tournaments")
            .query::<String>("game", "Only of this game.")
            .query::<TournamentStatus>("status", "Only with this status.")
            .read(|cx, request| {
                let finished =
                    request.query("status")?.map(|status: TournamentStatus| status == TournamentStatus::Finished);
                tournaments::list(cx, &TournamentFilter { game: request.query("game")?, finished }, &request.paging()?)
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
            .query::<bool>("live", "Also counts open matches, as they stand.")
            .lane(files::lane_of_page_or_file)
            .read(|cx, request| {
                let standings = standings::get(cx, request.id()?, request.flag("live")?)?;
                files::page_or_file(request, &standings, "standings", exports::standings)
            }),
    ]
}
