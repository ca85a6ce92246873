//! Works out who sits where in a round, without storing it, so that the search holds up no write.

use super::by_pairing::Field;
use super::opening::{self, Opening};
pub use super::upcoming::NewRound;
use super::upcoming::Upcoming;
use super::{by_hand, score_rounds};
use crate::model::{Draw, Lineup, RoundScore, TournamentId};
use crate::service::competition::grouping::Grouping;
use crate::service::competition::knockout::consolation;
use crate::service::competition::snapshot::Snapshot;
use crate::service::competition::{course, membership};
use crate::service::players::Names;
use crate::service::{Action, Code, Cx, Error, Result, access};
use crate::store::rounds::{self, RoundRow};
use crate::store::tournaments::TournamentRow;
use crate::store::versions::{self, Topic};
use crate::store::{Lock, matches};

/// A round's seating, and the version of the results that it rests on.
#[derive(Clone)]
pub struct Proposal {
    pub(super) asked: NewRound,
    pub(super) number: i32,
    pub(super) replaces: bool,
    pub(super) version: i64,
    pub(super) lineups: Vec<Lineup>,
    pub(super) draw: Draw,
    pub(super) scores: Vec<RoundScore>,
}

/// Works out a seating for the next round, or a new one for round `replacing`.
pub fn propose(cx: &mut Cx, id: TournamentId, replacing: Option<i32>, new: NewRound) -> Result<Proposal> {
    let tournament = access::tournament_row(cx, id, Action::Organise, Lock::None)?;
    cx.assert_off_quick_lane();
    if tournament.finished {
        return Err(Code::TournamentFinished.error());
    }
    let number = replacing.or(new.number).unwrap_or(tournament.rounds_seated + 1);
    match replacing {
        None => check_is_next(&tournament, number)?,
        Some(_) if !(1..=tournament.rounds_seated).contains(&number) => return Err(Error::no_such("round")),
        Some(_) => new.check_number(number)?,
    }
    work_out(cx, &tournament, number, new)
}

pub(super) fn check_is_next(tournament: &TournamentRow, number: i32) -> Result<()> {
    let next = tournament.rounds_seated + 1;
    if number == next {
        return Ok(());
    }
    let key = if (1..next).contains(&number) { "round-seated-already" } else { "round-not-next" };
    Err(Code::RoundConflict.because(say!(key, number = number, next = next)).showing("next", &next))
}

pub(super) fn work_out(cx: &mut Cx, tournament: &TournamentRow, number: i32, asked: NewRound) -> Result<Proposal> {
    asked.check_fields()?;
    let version = versions::get(cx.db, &Topic::Results(tournament.id))?;
    let snapshot = &Snapshot::load(cx, tournament, number - 1)?;
    let replaced = rounds::find(cx.db, tournament.id, number)?;
    replaced.iter().try_for_each(score_rounds::refuse_if_scored)?;
    let new = &replaced.iter().fold(asked.clone(), |new, round| new.keeping(snapshot, &round.draw));
    let names = &snapshot.names(cx)?;
    let present = &snapshot.present(names, number);
    let stage = replaced.as_ref().map_or_else(|| course::next_stage(snapshot, present), |round| round.draw.stage);
    let upcoming = Upcoming::of(snapshot, stage, new)?;
    // Later rounds of the stage rest on its groups, which therefore stay.
    let later =
        rounds::find(cx.db, tournament.id, number + 1)?.filter(|it| it.draw.stage == stage && it.draw.has_groups());
    let stored = later.map(|_| Grouping::load(cx, tournament.id, stage)).transpose()?;
    if stored.is_some() && new.groups.is_some() {
        return Err(Code::AlreadyBegun.because(say!("stage-has-begun", number = stage + 1)).at("/groups"));
    }
    let old =
        replaced.as_ref().map(|it| opening::entries_of(cx, snapshot, it).map(|all| (&*it.draw, all))).transpose()?;
    let opening = Opening { snapshot, names, upcoming, new, old };
    let entrants = (upcoming.begins && stored.is_none()).then(|| opening.entrants(cx)).transpose()?;
    let groups = &match (&entrants, stored) {
        (Some(entrants), _) => entrants.groups.clone(),
        (None, Some(stored)) => stored.groups().iter().map(|group| snapshot.indexes(group)).collect(),
        (None, None) => membership::groups_with_latecomers(snapshot, stage, present),
    };
    let field = Field { snapshot, upcoming, groups, present };
    let scores = new.scores.as_ref().map(|it| score_rounds::checked(snapshot, stage, groups, it)).transpose()?;
    let (lineups, mut draw) = match &new.tables {
        _ if scores.is_some() => (Vec::new(), Draw { stage, ..Draw::default() }),
        Some(tables) => by_hand::seat(cx, &field, names, tables, new)?,
        None => by_pairing(cx, &field, names, new, replaced.as_ref())?,
    };
    entrants.iter().for_each(|entrants| opening.note(entrants, &mut draw));
    let scores = scores.unwrap_or_default();
    let listed = Draw { groups: groups.iter().map(|group| snapshot.ids(group)).collect(), ..Draw::default() };
    Grouping::of([&listed]).settle(&mut draw, (1..).zip(lineups.iter().map(|it| &it.entries[..])), &scores)?;
    Ok(Proposal { asked, number, replaces: replaced.is_some(), version, lineups, draw, scores })
}

/// Seats a round by its pairing, with the consolation tables of the round that it replaces.
fn by_pairing(
    cx: &mut Cx,
    field: &Field,
    names: &Names,
    new: &NewRound,
    replaced: Option<&RoundRow>,
) -> Result<(Vec<Lineup>, Draw)> {
    let snapshot = field.snapshot;
    let (mut round, mut draw) = field.seat(new)?.map_err(|error| field.explain(names, error))?;
    let may_carry_over = draw.knockout.is_some() && draw.consolation.is_empty();
    if let Some(old) = replaced.filter(|old| may_carry_over && !old.draw.consolation.is_empty()) {
        let tables = matches::tables(cx.db, old.tournament_id, old.number..=old.number)?;
        let placed = Vec::from_iter(round.entries());
        for table in consolation::carried_over(snapshot, &tables, &old.draw, field.present, &placed) {
            round.tables.push(table);
            draw.consolation.push(round.tables.len() as i32);
        }
    }
    Ok((round.tables.iter().map(|table| snapshot.lineup(draw.stage, table)).collect(), draw))
}
