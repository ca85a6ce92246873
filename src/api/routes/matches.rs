use super::OF_BRANCH;
use crate::api::answer::{Shown, shown};
use crate::api::operation::{Draft, Operation};
use crate::http::{Reply, Request};
use crate::model::{BranchId, MatchFilter, MatchStatus, Order, PlayerId, Time, TournamentId};
use crate::service::matches::results::{self, Remark};
use crate::service::matches::{self, Match, history, lists};
use crate::service::{Action, Result};

pub(super) fn versioned(view: Match) -> Shown<Match> {
    let version = view.version;
    shown(view).versioned(version)
}

/// Declares the parameters that [`filter`] reads.
pub(super) fn filtered(list: Draft) -> Draft {
    list.query::<String>("game", "Only of this game.")
        .query::<MatchStatus>("status", "Only with this status.")
        .query::<TournamentId>("tournament_id", "Only this tournament's.")
        .query::<i32>("round", "Only of the round with this number.")
        .query::<PlayerId>("opponent_id", "Only those in which this player is on another side than the list's player.")
        .query::<Time>("since", "Only those whose `played_at` is this time or later.")
        .query::<bool>("casual", "Only those outside tournaments, or only those in them.")
        .query::<BranchId>("branch_id", OF_BRANCH)
        .query::<String>("external_id", "Only those with this id in another system.")
        .query::<Order>("order", "With `desc`, the one that was created last comes first.")
}

pub(super) fn filter(request: &Request, usual: Order) -> Result<MatchFilter> {
    Ok(MatchFilter {
        game: request.query("game")?,
        status: request.query("status")?,
        player: request.query("player_id")?,
        tournament: request.query("tournament_id")?,
        round: request.query("round")?,
        opponent: request.query("opponent_id")?,
        since: request.query("since")?,
        casual: request.query("casual")?,
        branch: request.query("branch_id")?,
        public_only: false,
        external_id: request.query("external_id")?,
        order: request.query("order")?.unwrap_or(usual),
    })
}

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("POST /v1/matches", Action::Host).named("createMatch", "Create a match").write_json(
            |cx, _, new| {
                let view = matches::create(cx, new)?;
                let location = format!("/v1/matches/{}", view.id);
                Ok(versioned(view).created(location))
            },
        ),
        filtered(Operation::at("GET /v1/matches", Action::ReadClub))
            .named("listMatches", "List matches, without their hands")
            .query::<PlayerId>("player_id", "Only this player's.")
            .read(|cx, request| lists::list(cx, &filter(request, Order::Asc)?, &request.paging()?)),
        Operation::at("GET /v1/matches/{id}", Action::ReadMatch)
            .named("getMatch", "Read a match and its sheet")
            .answers::<Shown<Match>>()
            .read(|cx, request| matches::rendered(cx, request.id()?).map(Reply::from)),
        Operation::at("PATCH /v1/matches/{id}", Action::Host)
            .named("changeMatch", "Change a match")
            .described("Puts right who sits where, the rules, or when it was played.")
            .conditional()
            .write_json(|cx, request, change, if_match| {
                matches::change(cx, request.id()?, change, if_match).map(versioned)
            }),
        Operation::at("DELETE /v1/matches/{id}", Action::Organise)
            .named("deleteMatch", "Delete a match")
            .described("A tournament's match cannot be deleted, only cancelled.")
            .conditional()
            .write(|cx, request, if_match| matches::delete(cx, request.id()?, if_match)),
        Operation::at("GET /v1/matches/{id}/players", Action::ReadMatch)
            .named("listMatchPlayers", "List a match's players by seat, with their names")
            .read(|cx, request| matches::seated(cx, request.id()?, &request.paging()?)),
        Operation::at("PUT /v1/matches/{id}/result", Action::Score)
            .named("putResult", "Hand in a result")
            .described(
                "Finishes the match, and overrides its hands until it is cleared. Changing it needs the match's \
                 `If-Match`. Totals that the game could hardly give are taken, with `warnings`.",
            )
            .correcting()
            .conditional()
            .write_json(|cx, request, new, if_match| {
                cx.language = request.language;
                results::post(cx, request.id()?, &new, if_match).map(versioned)
            }),
        Operation::at("DELETE /v1/matches/{id}/result", Action::Score)
            .named("clearResult", "Clear a result")
            .described("The hands count again, and the match is open unless they end it.")
            .query::<String>("reason", "For the history.")
            .correcting()
            .conditional()
            .write(|cx, request, if_match| {
                let remark = Remark { reason: request.query("reason")? };
                results::clear(cx, request.id()?, remark, if_match).map(versioned)
            }),
        Operation::at("POST /v1/matches/{id}/finish", Action::Host)
            .named("finishMatch", "End a match as it stands")
            .conditional()
            .write_json(|cx, request, remark, if_match| {
                results::finish(cx, request.id()?, remark, if_match).map(versioned)
            }),
        Operation::at("POST /v1/matches/{id}/resign", Action::Play)
            .named("resignMatch", "Give up a match")
            .described(
                "The match ends as played and rated, with the totals as they stand and the seat's side last. A hand \
                 in play is not scored. Reopening the match takes it back.",
            )
            .conditional()
            .write_json(|cx, request, resignation, if_match| {
                results::resign(cx, request.id()?, resignation, if_match).map(versioned)
            }),
        Operation::at("POST /v1/matches/{id}/cancel", Action::Organise)
            .named("cancelMatch", "Cancel a match")
            .described("It keeps its hands, and counts for nothing.")
            .conditional()
            .write_json(|cx, request, remark, if_match| {
                results::cancel(cx, request.id()?, remark, if_match).map(versioned)
            }),
        Operation::at("POST /v1/matches/{id}/reopen", Action::Organise)
            .named("reopenMatch", "Take back the end or cancellation of a match")
            .conditional()
            .write_json(|cx, request, remark, if_match| {
                results::reopen(cx, request.id()?, remark, if_match).map(versioned)
            }),
        Operation::at("GET /v1/matches/{id}/history", Action::ReadHistory)
            .named("listMatchHistory", "List every version of a match's hands and result")
            .read(|cx, request| history::list(cx, request.id()?, &request.paging()?)),
    ]
}
