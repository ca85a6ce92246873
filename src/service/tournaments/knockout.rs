//! A tournament's knockout rounds, and what a correction does to them.

use std::collections::HashSet;

use serde::Serialize;
use utoipa::ToSchema;

use super::night::Night;
use super::seating::{NewRound, present, ranked};
use crate::service::matches::Outcome;
use crate::service::{Cx, Result};
use crate::store::matches::{self, MatchStatus, TableRow};
use crate::store::rounds::{self, KnockoutStage, RoundRow};
use crate::store::tournaments::TournamentRow;
use crate::store::{EntryId, TournamentId};
use crate::tournament::seating::{Fixed, Knockout, Round, SeatingError, Shape};

/// A knockout round whose entries are no longer those who earned a place in it.
#[derive(Clone, Debug, Serialize, ToSchema)]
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

/// The knockout that the next round belongs to: the one under way, or else a new one among these entries.
pub(in crate::service) fn stage(night: &Night, entries: &[usize], new: &NewRound) -> KnockoutStage {
    let settings = &night.tournament.settings;
    if let Some(stage) =
        night.rounds.last().and_then(|round| round.draw.knockout.as_ref()).filter(|_| new.top.is_none())
    {
        return KnockoutStage { seeds: stage.seeds.clone(), advance: new.advance.or(stage.advance) };
    }
    let mut seeds = ranked(night, entries);
    seeds.truncate(new.top.or(settings.top).map_or(usize::MAX, |top| top as usize));
    KnockoutStage { seeds: night.ids(&seeds), advance: new.advance.or(settings.advance) }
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
    bracket.next_round(&Vec::from_iter(played.iter().map(|round| night.seating(round))), &remaining)
}

fn bracket(night: &Night, stage: &KnockoutStage, shapes: &[Shape]) -> std::result::Result<Knockout, SeatingError> {
    Knockout::new(&night.indexes(&stage.seeds), None, stage.advance.map(|advance| advance as usize), shapes)
}

/// The night's last rounds, as far as they belong to this knockout.
fn played<'a>(night: &'a Night, stage: &KnockoutStage) -> &'a [RoundRow] {
    let is_other = |round: &RoundRow| round.draw.knockout.as_ref().is_none_or(|other| other.seeds != stage.seeds);
    &night.rounds[night.rounds.iter().rposition(is_other).map_or(0, |index| index + 1)..]
}

/// At a cancelled table all are level, so the better seeds go on.
fn advancing(night: &Night, round: &RoundRow, shapes: &[Shape]) -> std::result::Result<Vec<usize>, SeatingError> {
    let Some(stage) = &round.draw.knockout else { return Ok(Vec::new()) };
    let places = |table: &TableRow| {
        let by_side = Outcome::of(&table.tally, &table.decisions).places;
        let place = |side: usize| if table.status == MatchStatus::Cancelled { 1 } else { by_side[side].into() };
        night.slots(table).into_iter().map(|(_, side)| place(side)).collect()
    };
    let places: Vec<_> = night.tables_of(round).into_iter().map(places).collect();
    bracket(night, stage, shapes)?.advancing(&night.seating(round), &places)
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
    let Some((next, stage)) = later.iter().find_map(|round| Some((round, round.draw.knockout.as_ref()?))) else {
        return Ok(None);
    };
    let night = Night::load(cx, tournament, next.number - 1)?;
    let tables = matches::tables(cx.db, tournament.id, next.number..=next.number)?;
    let placed = tables.iter().flat_map(|table| &table.lineup.entries).chain(&next.draw.byes);
    let placed: HashSet<_> = night.indexes(placed).into_iter().collect();
    let mut eligible = placed.clone();
    eligible.extend(present(cx, &night, next.number)?);
    let earned: HashSet<_> = match played(&night, stage).last() {
        None => ranked(&night, &Vec::from_iter(eligible)).into_iter().take(stage.seeds.len()).collect(),
        Some(last) => {
            let shapes = night.layout.shapes(placed.iter().map(|&index| &night.entries[index])).unwrap_or_default();
            let Ok(through) = advancing(&night, last, &shapes) else { return Ok(None) };
            through.into_iter().filter(|entry| eligible.contains(entry)).collect()
        }
    };
    let only_in = |these: &HashSet<usize>, those| {
        let mut indexes: Vec<_> = these.difference(those).copied().collect();
        indexes.sort_unstable();
        night.ids(&indexes)
    };
    Ok((earned != placed).then(|| Advancement {
        round: next.number,
        should_advance: only_in(&earned, &placed),
        should_not_advance: only_in(&placed, &earned),
        can_reseat: !tables.iter().any(TableRow::has_begun),
    }))
}
