//! Who goes on from each round of a knockout, and where they sit.

use std::collections::BTreeSet;

use crate::model::{Draw, KnockoutStage, MatchStatus, Outcome};
use crate::service::competition::snapshot::Snapshot;
use crate::store::matches::TableRow;
use crate::store::rounds::RoundRow;
use crate::tournament::seating::{Fixed, Knockout, MAX_ENTRIES, Round, SeatingError, Shape};

/// What the organiser asks of a knockout round, in place of the tournament's settings.
#[derive(Clone, Copy, Default)]
pub struct StageRequest {
    /// How many of the best entries a new knockout starts with. Giving it starts one.
    pub top: Option<u32>,
    pub advance: Option<u32>,
    pub is_by_hand: bool,
}

/// Returns the knockout that the next round belongs to: the one under way, or else a new one among these entries.
pub fn stage(snapshot: &Snapshot, entries: &[usize], new: StageRequest) -> KnockoutStage {
    let settings = &snapshot.tournament.settings;
    if let Some(stage) =
        snapshot.rounds.last().and_then(|round| round.draw.knockout.as_ref()).filter(|_| new.top.is_none())
    {
        return KnockoutStage { advance: new.advance.or(stage.advance), ..stage.clone() };
    }
    let top = new.top.or(settings.top).unwrap_or(MAX_ENTRIES as u32);
    let mut seeds = snapshot.ranked(entries);
    seeds.truncate(top as usize);
    // Seating by hand makes a cut of its own.
    let top = if new.is_by_hand { None } else { Some(top) };
    KnockoutStage { seeds: snapshot.ids(&seeds), advance: new.advance.or(settings.advance), top }
}

/// Returns how many of the best entries this knockout takes, if the round after the snapshot's last starts it.
pub fn cut(snapshot: &Snapshot, stage: &KnockoutStage) -> Option<u32> {
    played(snapshot, stage).is_empty().then(|| stage.top.unwrap_or(stage.seeds.len().max(2) as u32))
}

pub fn seat(
    snapshot: &Snapshot,
    stage: &KnockoutStage,
    present: &[usize],
    shapes: &[Shape],
    fixed: &[Fixed],
) -> Result<Round, SeatingError> {
    let bracket = bracket(snapshot, stage, shapes)?.with_fixed(fixed);
    let played = played(snapshot, stage);
    let Some(last) = played.last() else { return bracket.first_round() };
    let remaining = going_on(snapshot, last, shapes, &present.iter().copied().collect())?;
    let seating = |round: &&RoundRow| snapshot.seating(round, &main_tables(snapshot.tables_of(round), &round.draw));
    bracket.next_round(&Vec::from_iter(played.iter().map(seating)), &remaining)
}

fn bracket(snapshot: &Snapshot, stage: &KnockoutStage, shapes: &[Shape]) -> Result<Knockout, SeatingError> {
    Knockout::new(&snapshot.indexes(&stage.seeds), None, stage.advance.map(|advance| advance as usize), shapes)
}

/// Returns the snapshot's last rounds as far as they belong to this knockout, less those with only consolation tables.
pub(super) fn played<'a>(snapshot: &'a Snapshot, stage: &KnockoutStage) -> Vec<&'a RoundRow> {
    let is_other = |round: &RoundRow| round.draw.knockout.as_ref().is_none_or(|other| other.seeds != stage.seeds);
    let own = &snapshot.rounds[snapshot.rounds.iter().rposition(is_other).map_or(0, |index| index + 1)..];
    let is_main =
        |it: &&RoundRow| !it.draw.byes.is_empty() || !main_tables(snapshot.tables_of(it), &it.draw).is_empty();
    own.iter().filter(is_main).collect()
}

/// Returns those of a round's tables at which the knockout itself is played.
pub fn main_tables<'a>(mut tables: Vec<&'a TableRow>, draw: &Draw) -> Vec<&'a TableRow> {
    tables.retain(|table| !draw.consolation.contains(&table.number()));
    tables
}

/// Returns who goes on from a round, of those who are `present` for the next.
///
/// The place of a winner who has left stays empty, unless too few are left for a table. The beaten then move up.
fn going_on(
    snapshot: &Snapshot,
    round: &RoundRow,
    shapes: &[Shape],
    present: &BTreeSet<usize>,
) -> Result<Vec<usize>, SeatingError> {
    let mut remaining = advancing(snapshot, round, shapes, BTreeSet::new())?;
    let before = remaining.len();
    remaining.retain(|entry| present.contains(entry));
    if remaining.len() == before || shapes.iter().any(|shape| shape.size() <= remaining.len()) {
        return Ok(remaining);
    }
    let gone = (0..snapshot.entries.len()).filter(|entry| !present.contains(entry)).collect();
    let mut refilled = advancing(snapshot, round, shapes, gone)?;
    refilled.retain(|entry| present.contains(entry));
    Ok(refilled)
}

/// Returns who goes on from a round by its results, passing over the `barred` and those who forfeited.
///
/// At a cancelled table all are level, so the better seeds go on.
fn advancing(
    snapshot: &Snapshot,
    round: &RoundRow,
    shapes: &[Shape],
    mut barred: BTreeSet<usize>,
) -> Result<Vec<usize>, SeatingError> {
    let Some(stage) = &round.draw.knockout else { return Ok(Vec::new()) };
    let tables = main_tables(snapshot.tables_of(round), &round.draw);
    let mut places = Vec::with_capacity(tables.len());
    for table in &tables {
        let slots = snapshot.slots(table);
        if table.status == MatchStatus::Cancelled {
            places.push(vec![1; slots.len()]);
            continue;
        }
        let by_side = Outcome::of(&table.tally, &table.decisions).places;
        places.push(slots.iter().map(|&(_, side)| by_side[side].into()).collect());
        barred.extend(slots.iter().filter(|&&(_, side)| table.decisions.forfeits(side)).map(|&(entry, _)| entry));
    }
    bracket(snapshot, stage, shapes)?.advancing_without(&snapshot.seating(round, &tables), &places, &barred)
}

/// Returns who is [`going_on`] to a next round that is `seated` already, whose entries tell what its tables can be.
pub(super) fn through(
    snapshot: &Snapshot,
    round: &RoundRow,
    seated: &BTreeSet<usize>,
    present: &BTreeSet<usize>,
) -> Option<Vec<usize>> {
    let shapes = snapshot.layout.shapes(seated.iter().map(|&index| &snapshot.entries[index])).ok()?;
    going_on(snapshot, round, &shapes, present).ok()
}
