use crate::api::answer::shown;
use crate::api::operation::Operation;
use crate::service::competition::advancement;
use crate::service::etag::Precondition;
use crate::service::tournaments::plans::{self, PlanRequest};
use crate::service::tournaments::seating::{self, NewRound};
use crate::service::tournaments::{corrections, next_steps, rounds, tables};
use crate::service::{Action, Lane};

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("POST /v1/tournaments/{id}/rounds", Action::Organise)
            .named("createRound", "Seat the next round")
            .described(
                "`{}` seats it by its stage's pairing, and `tables` by hand. `scores` records a round without tables. \
                 Once a stage has played its rounds and every table has finished, the request begins the next stage.",
            )
            .takes::<NewRound>()
            .prepare_and_write(
                |cx, request| seating::propose(cx, request.id()?, None, request.json()?),
                |cx, request, proposal| {
                    let round = rounds::seat(cx, request.id()?, proposal, &Precondition::NONE)?;
                    let location = format!("/v1/tournaments/{}/rounds/{}", round.tournament_id, round.number);
                    Ok(shown(round).created(location))
                },
            ),
        Operation::at("GET /v1/tournaments/{id}/rounds", Action::ReadPublic)
            .named("listRounds", "List a tournament's rounds")
            .read(|cx, request| rounds::list(cx, request.id()?, &request.paging()?)),
        Operation::at("GET /v1/tournaments/{id}/rounds/{number}", Action::ReadPublic)
            .named("getRound", "Read a round")
            .read(|cx, request| rounds::get(cx, request.id()?, request.param("number")?).map(shown)),
        Operation::at("PUT /v1/tournaments/{id}/rounds/{number}", Action::Organise)
            .named("reseatRound", "Seat a round again, or correct its scores")
            .described(
                "Only while nothing is recorded in it. It keeps its pairing and its cut unless the body names others. \
                 Its tables get new matches. `scores` replace those of a round without tables, at any time.",
            )
            .takes::<NewRound>()
            .conditional()
            .prepare_and_write(
                |cx, request| corrections::prepare(cx, request.id()?, request.param("number")?, request.json()?),
                |cx, request, new, if_match| {
                    let round = corrections::replace(cx, request.id()?, request.param("number")?, new, if_match)?;
                    let tag = round.tag();
                    Ok(shown(round).tagged(tag))
                },
            ),
        Operation::at("GET /v1/tournaments/{id}/rounds/{number}/history", Action::ReadClub)
            .named("listRoundHistory", "List every version of the scores of a round without tables")
            .read(|cx, request| corrections::history(cx, request.id()?, request.param("number")?, &request.paging()?)),
        Operation::at("DELETE /v1/tournaments/{id}/rounds/{number}", Action::Organise)
            .named("deleteRound", "Remove the latest round")
            .described("Only while nothing is recorded at its tables. A round without tables needs `If-Match`.")
            .conditional()
            .write(|cx, request, if_match| rounds::delete(cx, request.id()?, request.param("number")?, if_match)),
        Operation::at("PUT /v1/tournaments/{id}/rounds/{number}/tables/{table}", Action::Organise)
            .named("putTable", "Seat one table again, or add one")
            .described(
                "For a table that has not begun, or the number after the last. A substitute who stays at it stays \
                 one. Whoever loses a seat is away for the round. In a knockout, a table that is added beside the \
                 final, or for the beaten, is a consolation table.",
            )
            .write_json(|cx, request, new| {
                tables::put(cx, request.id()?, request.param("number")?, request.param("table")?, &new).map(shown)
            }),
        Operation::at("POST /v1/tournaments/{id}/rounds/{number}/swap", Action::Organise)
            .named("swapPlayers", "Swap two players between tables that have not begun")
            .write_json(|cx, request, swap| {
                tables::swap(cx, request.id()?, request.param("number")?, &swap).map(shown)
            }),
        Operation::at("POST /v1/tournaments/{id}/rounds/{number}/substitute", Action::Organise)
            .named("substitutePlayer", "Put a substitute in a player's seat for one round")
            .write_json(|cx, request, change| {
                tables::substitute(cx, request.id()?, request.param("number")?, &change).map(shown)
            }),
        Operation::at("GET /v1/tournaments/{id}/next", Action::ReadClub)
            .named("getNextSteps", "Find what comes next: a round, a stage or the end")
            .lane(|_| Lane::Standings)
            .read(|cx, request| next_steps::get(cx, request.id()?).map(shown)),
        Operation::at("GET /v1/tournaments/{id}/advancement", Action::ReadClub)
            .named("checkAdvancement", "Check who is in the later stages and knockout rounds against the results")
            .lane(|_| Lane::Standings)
            .read(|cx, request| advancement::get(cx, request.id()?).map(shown)),
        Operation::at("POST /v1/seating", Action::ReadClub)
            .named("planSeating", "Plan a night's seating without storing it")
            .takes::<PlanRequest>()
            .lane(|_| Lane::Long)
            .read(|cx, request| Ok(shown(plans::plan(cx, request.json()?)?).untagged())),
    ]
}
