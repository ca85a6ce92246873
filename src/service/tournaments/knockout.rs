//! A tournament's knockout rounds, and what a correction does to them.

use std::collections::{BTreeSet, HashSet};

use serde::Serialize;
use utoipa::ToSchema;

use super::night::Night;
use super::places;
use super::seating::{NewRound, present, ranked};
use crate::service::matches::Outcome;
use crate::service::players::Names;
use crate::service::{Cx, Result};
use crate::store::keys::Role;
use crate::store::matches::{MatchStatus, TableRow};
use crate::store::rounds::{self, Draw, KnockoutStage, RoundRow};
use crate::store::tournaments::TournamentRow;
use crate::store::{EntryId, Lane, Lock, TournamentId};
use crate::tournament::seating::{Fixed, Knockout, MAX_ENTRIES, Round, SeatingError, Shape};

/// A knockout round whose entries are no longer those who earned a place in it.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Advancement {
    pub round: i32,
    /// They should be in the round, and are not.
    pub should_advance: Vec<EntryId>,
    /// They are in the round, and should not be.
    pub should_not_advance: Vec<EntryId>,
    /// Whether nothing has been recorded in the round, so that a `PUT` to it seats it again.
    pub can_reseat: bool,
}

/// How the first knockout round after `round` differs from what the results give, if it does.
pub fn advancement(cx: &mut Cx, id: TournamentId, round: i32) -> Result<Option<Advancement>> {
    let tournament = super::visible(cx, id)?;
    changed_advancement(cx, &tournament, round)
}

/// Whether the knockout rounds have those who earned a place in them.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct AdvancementCheck {
    /// The earliest round that does not, or null.
    pub advancement: Option<Advancement>,
}

/// The knockout that the next round belongs to: the one under way, or else a new one among these entries.
pub(in crate::service) fn stage(night: &Night, entries: &[usize], new: &NewRound) -> KnockoutStage {
    let settings = &night.tournament.settings;
    if let Some(stage) =
        night.rounds.last().and_then(|round| round.draw.knockout.as_ref()).filter(|_| new.top.is_none())
    {
        return KnockoutStage { advance: new.advance.or(stage.advance), ..stage.clone() };
    }
    let top = new.top.or(settings.top).unwrap_or(MAX_ENTRIES as u32);
    let mut seeds = ranked(night, entries);
    seeds.truncate(top as usize);
    // Seating by hand makes a cut of its own.
    let top = if new.tables.is_some() { None } else { Some(top) };
    KnockoutStage { seeds: night.ids(&seeds), advance: new.advance.or(settings.advance), top }
}

/// The cut of the round that follows the night's last, if that round starts this knockout.
pub(super) fn cut(night: &Night, stage: &KnockoutStage) -> Option<u32> {
    played(night, stage).is_empty().then(|| stage.top.unwrap_or(stage.seeds.len().max(2) as u32))
}

pub(super) fn seat(
    night: &Night,
    stage: &KnockoutStage,
    present: &[usize],
    shapes: &[Shape],
    fixed: &[Fixed],
) -> std::result::Result<Round, SeatingError> {
    let (bracket, played) = (bracket(night, stage, shapes)?.with_fixed(fixed), played(night, stage));
    let Some(last) = played.last() else { return bracket.first_round() };
    let present: HashSet<_> = present.iter().collect();
    let mut remaining = advancing(night, last, shapes)?;
    remaining.retain(|entry| present.contains(entry));
    let seating = |round| night.seating(round, &main_tables(night.tables_of(round), &round.draw));
    bracket.next_round(&Vec::from_iter(played.iter().map(seating)), &remaining)
}

fn bracket(night: &Night, stage: &KnockoutStage, shapes: &[Shape]) -> std::result::Result<Knockout, SeatingError> {
    Knockout::new(&night.indexes(&stage.seeds), None, stage.advance.map(|advance| advance as usize), shapes)
}

/// The night's last rounds, as far as they belong to this knockout.
fn played<'a>(night: &'a Night, stage: &KnockoutStage) -> &'a [RoundRow] {
    let is_other = |round: &RoundRow| round.draw.knockout.as_ref().is_none_or(|other| other.seeds != stage.seeds);
    &night.rounds[night.rounds.iter().rposition(is_other).map_or(0, |index| index + 1)..]
}

/// Those of a round's tables at which the knockout itself is played.
pub(in crate::service) fn main_tables<'a>(mut tables: Vec<&'a TableRow>, draw: &Draw) -> Vec<&'a TableRow> {
    tables.retain(|table| !draw.consolation.contains(&table.number()));
    tables
}

/// Whether a round with these tables is a final.
pub(super) fn is_final(tables: &[TableRow], draw: &Draw) -> bool {
    draw.knockout.is_some()
        && draw.byes.is_empty()
        && main_tables(places::standing(tables, &draw.byes), draw).len() == 1
}

/// At a cancelled table all are level, so the better seeds go on.
fn advancing(night: &Night, round: &RoundRow, shapes: &[Shape]) -> std::result::Result<Vec<usize>, SeatingError> {
    let Some(stage) = &round.draw.knockout else { return Ok(Vec::new()) };
    let tables = main_tables(night.tables_of(round), &round.draw);
    let mut places = Vec::with_capacity(tables.len());
    let mut forfeited = BTreeSet::new();
    for table in &tables {
        let slots = night.slots(table);
        if table.status == MatchStatus::Cancelled {
            places.push(vec![1; slots.len()]);
            continue;
        }
        let by_side = Outcome::of(&table.tally, &table.decisions).places;
        places.push(slots.iter().map(|&(_, side)| by_side[side].into()).collect());
        forfeited.extend(slots.iter().filter(|&&(_, side)| table.decisions.forfeits(side)).map(|&(entry, _)| entry));
    }
    bracket(night, stage, shapes)?.advancing_without(&night.seating(round, &tables), &places, &forfeited)
}

/// Who went on from a knockout round, where the next round has these entries.
fn through(night: &Night, round: &RoundRow, next: impl IntoIterator<Item = usize>) -> Option<Vec<usize>> {
    let shapes = night.layout.shapes(next.into_iter().map(|index| &night.entries[index])).ok()?;
    advancing(night, round, &shapes).ok()
}

/// Which tables of the round after the night's last are consolation tables, given each one's number and entries.
///
/// If all who earned a place fit one table, and the other tables have none of them, then that table is the final.
pub(in crate::service) fn consolation(night: &Night, draw: &Draw, tables: &[(i32, &[EntryId])]) -> Vec<i32> {
    let Some(stage) = draw.knockout.as_ref().filter(|_| draw.byes.is_empty() && !night.rounds.is_empty()) else {
        return Vec::new();
    };
    let earned = match played(night, stage).last() {
        None => stage.seeds.clone(),
        Some(last) => {
            let seated = night.indexes(tables.iter().flat_map(|&(_, entries)| entries));
            night.ids(&through(night, last, seated).unwrap_or_default())
        }
    };
    let earned: HashSet<_> = earned.iter().collect();
    let (main, others): (Vec<_>, Vec<_>) =
        tables.iter().partition(|(_, entries)| entries.iter().any(|entry| earned.contains(entry)));
    match main[..] {
        [(_, finalists)] if earned.len() <= HashSet::<&EntryId>::from_iter(finalists).len() => {
            others.into_iter().map(|(number, _)| number).collect()
        }
        _ => Vec::new(),
    }
}

/// After a change to a result of round `changed`, how the next knockout round differs from what the results give.
pub(in crate::service) fn changed_advancement(
    cx: &mut Cx,
    tournament: &TournamentRow,
    changed: i32,
) -> Result<Option<Advancement>> {
    if changed >= tournament.rounds_seated {
        return Ok(None);
    }
    let later = rounds::range(cx.db, tournament.id, changed + 1..=tournament.rounds_seated)?;
    let Some(next) = later.iter().find(|round| round.draw.knockout.is_some()) else { return Ok(None) };
    let mut night = Night::load(cx, tournament, next.number)?;
    let names = night.names(cx)?;
    Ok(night.pop_round().and_then(|(round, tables)| difference(&night, &names, &round, &tables)))
}

/// Makes a change that belongs to no one round, and tells what it has done to who belongs in a knockout round.
///
/// A difference that was there before, as when the organiser seated the round by hand, is not the change's doing.
pub(in crate::service) fn watching(
    cx: &mut Cx,
    tournament: &TournamentRow,
    change: impl FnOnce(&mut Cx) -> Result<()>,
) -> Result<Option<Advancement>> {
    let before = first_advancement(cx, tournament)?;
    change(cx)?;
    Ok(first_advancement(cx, tournament)?.filter(|after| Some(after) != before.as_ref()))
}

/// The earliest knockout round that differs from what the results give.
fn first_advancement(cx: &mut Cx, tournament: &TournamentRow) -> Result<Option<Advancement>> {
    let rounds = rounds::range(cx.db, tournament.id, 1..=tournament.rounds_seated)?;
    let Some(last) = rounds.iter().rfind(|round| round.draw.knockout.is_some()) else { return Ok(None) };
    let mut night = Night::load(cx, tournament, last.number)?;
    let names = night.names(cx)?;
    let mut earliest = None;
    while let Some((round, tables)) = night.pop_round() {
        earliest = difference(&night, &names, &round, &tables).or(earliest);
    }
    Ok(earliest)
}

pub fn get(cx: &mut Cx, id: TournamentId) -> Result<AdvancementCheck> {
    let tournament = super::own(cx, id, Role::Viewer, Lock::None)?;
    cx.move_to(Lane::Standings)?;
    Ok(AdvancementCheck { advancement: first_advancement(cx, &tournament)? })
}

/// How the round after the night's last differs from what the night's results give, if it is a knockout round.
fn difference(night: &Night, names: &Names, round: &RoundRow, tables: &[TableRow]) -> Option<Advancement> {
    let stage = round.draw.knockout.as_ref()?;
    let main = main_tables(places::standing(tables, &round.draw.byes), &round.draw);
    let placed = main.iter().flat_map(|table| &table.lineup.entries).chain(&round.draw.byes);
    let placed: BTreeSet<_> = night.indexes(placed).into_iter().collect();
    let mut eligible = placed.clone();
    eligible.extend(present(night, names, round.number));
    let earned: BTreeSet<_> = match played(night, stage).last() {
        None => ranked(night, &Vec::from_iter(eligible)).into_iter().take(stage.seeds.len()).collect(),
        Some(last) => {
            through(night, last, placed.iter().copied())?.into_iter().filter(|it| eligible.contains(it)).collect()
        }
    };
    let only_in = |these: &BTreeSet<usize>, those| night.ids(&Vec::from_iter(these.difference(those).copied()));
    (earned != placed).then(|| Advancement {
        round: round.number,
        should_advance: only_in(&earned, &placed),
        should_not_advance: only_in(&placed, &earned),
        can_reseat: !tables.iter().any(TableRow::has_begun),
    })
}
