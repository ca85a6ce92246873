//! Replacing a round: its seating, or its scores, which keep a history.

use super::round_views::{self, Round};
use super::rounds;
use super::score_rounds::{checked, record};
use super::seating::{self, NewRound, Proposal};
use crate::model::{ScoresEvent, TournamentId};
use crate::service::competition::grouping::Grouping;
use crate::service::competition::snapshot::Snapshot;
use crate::service::competition::{advancement, membership};
use crate::service::etag::Precondition;
use crate::service::paging::{Page, Paging};
use crate::service::{Action, Code, Cx, Error, Result, access};
use crate::store::rounds::RoundRow;
use crate::store::tournaments::TournamentRow;
use crate::store::{self, Lock, round_revisions};

/// What a request to replace a round comes to.
pub enum Replacement {
    Seating(Box<Proposal>),
    Correction(Box<NewRound>),
}

pub fn prepare(cx: &mut Cx, id: TournamentId, number: i32, new: NewRound) -> Result<Replacement> {
    access::tournament_row(cx, id, Action::Organise, Lock::None)?;
    if new.scores.is_some() && store::rounds::find(cx.db, id, number)?.is_some_and(|round| round.has_scores()) {
        return Ok(Replacement::Correction(new.into()));
    }
    Ok(Replacement::Seating(seating::propose(cx, id, Some(number), new)?.into()))
}

pub fn replace(
    cx: &mut Cx,
    id: TournamentId,
    number: i32,
    new: &Replacement,
    if_match: &Precondition,
) -> Result<Round> {
    match new {
        Replacement::Seating(proposal) => rounds::seat(cx, id, proposal, if_match),
        Replacement::Correction(new) => correct(cx, id, number, new, if_match),
    }
}

/// Replaces a round's scores, even in a tournament that is finished. Sending the same again changes nothing.
fn correct(cx: &mut Cx, id: TournamentId, number: i32, new: &NewRound, if_match: &Precondition) -> Result<Round> {
    let tournament = access::tournament_row(cx, id, Action::Organise, Lock::Exclusive)?;
    new.check_number(number).and_then(|()| new.check_fields())?;
    if new.groups.is_some() || new.seed.is_some() {
        return Err(Error::invalid(if new.groups.is_some() { "/groups" } else { "/seed" }, say!("scores-stand-alone")));
    }
    let mut round = rounds::find(cx, id, number)?;
    if !round.has_scores() {
        return Err(Code::RoundConflict.because(say!("round-seated-already", number = number)));
    }
    let before = round_views::one(cx, &tournament, number)?;
    if_match.check_view(&before)?;
    let snapshot = Snapshot::load(cx, &tournament, tournament.rounds_seated)?;
    let stage = round.draw.stage;
    let groups = membership::groups(&snapshot, stage, snapshot.rounds_of(stage));
    let scores = checked(&snapshot, stage, &groups, new.scores.as_deref().unwrap_or_default())?;
    if scores == *round.scores {
        return Ok(before);
    }
    *round.scores = scores;
    save(cx, &tournament, &mut round, new.reason.as_deref())?;
    Ok(Round {
        advancement: advancement::after(cx, &tournament, number)?,
        ..round_views::one(cx, &tournament, number)?
    })
}

/// Stores a round whose scores have changed.
fn save(cx: &mut Cx, tournament: &TournamentRow, round: &mut RoundRow, reason: Option<&str>) -> Result<()> {
    Grouping::load(cx, tournament.id, round.draw.stage)?.settle(&mut round.draw, [], &round.scores)?;
    rounds::save(cx, tournament, round)?;
    record(cx, round, reason)
}

/// Lists every version of a round's scores, the oldest first.
pub fn history(cx: &mut Cx, id: TournamentId, number: i32, paging: &Paging) -> Result<Page<ScoresEvent>> {
    access::tournament_row(cx, id, Action::ReadClub, Lock::None)?;
    rounds::find(cx, id, number)?;
    let rows = round_revisions::list(cx.db, id, number, paging.from()?, paging.rows())?;
    Ok(paging.fill(rows.into_iter().map(|row| (row.revision, row.event.0))))
}
