//! Who goes on from each round of a knockout, and where they sit.

use std::collections::BTreeSet;

use crate::model::{Draw, KnockoutStage, MatchStatus, Outcome};
use crate::service::competition::snapshot::{Snapshot, is_awaited};
use crate::service::competition::{membership, ranking};
use crate::store::matches::TableRow;
use crate::store::rounds::RoundRow;
use crate::tournament::seating::{Fixed, Knockout, MAX_ENTRIES, Round, SeatingError, Shape};

/// What the organiser asks of a knockout round, in place of the tournament's settings.
#[derive(Clone, Copy, Default)]
pub struct StageRequest<'a> {
    /// The index of the round's stage in the settings.
    pub stage: usize,
    /// How many of the best entries a new knockout starts with. Giving it starts one.
    pub top: Option<u32>,
    pub advance: Option<u32>,
    pub is_by_hand: bool,
    /// The order of the entries, if the round begins its stage.
    pub seeds: Option<&'a [usize]>,
}

/// Returns the knockout that the next round belongs to: the one under way, or else a new one among these entries.
pub fn stage(snapshot: &Snapshot, entries: &[usize], new: StageRequest) -> KnockoutStage {
    let earlier = snapshot.rounds_of(new.stage);
    if let Some(stage) = earlier.last().and_then(|round| round.draw.knockout.as_ref()).filter(|_| new.top.is_none()) {
        return KnockoutStage { advance: new.advance.or(stage.advance), ..stage.clone() };
    }
    let top = new.top.or(snapshot.tournament.settings.top.filter(|_| new.stage == 0)).unwrap_or(MAX_ENTRIES as u32);
    let mut seeds = match new.seeds {
        Some(order) if new.stage > 0 => {
            let mut left = BTreeSet::from_iter(entries.iter().copied());
            let seeded = Vec::from_iter(order.iter().filter_map(|entry| left.take(entry)));
            seeded.into_iter().chain(left).collect()
        }
        Some(order) => ranking::in_order(snapshot, entries, order),
        None => ranking::in_order(snapshot, entries, &membership::groups(snapshot, new.stage, earlier).concat()),
    };
    // A host fills a table of the first stage, and takes no place in a later one.
    seeds.retain(|&entry| earlier.is_empty() || new.is_by_hand || !snapshot.entries[entry].profile.unranked);
    seeds.truncate(top as usize);
    // Seating by hand makes a cut of its own.
    let top = if new.is_by_hand { None } else { Some(top) };
    KnockoutStage { seeds: snapshot.ids(&seeds), advance: new.advance.or(snapshot.rules(new.stage).advance), top }
}

/// Returns how many of the best entries a draw's knockout takes, if the round after the snapshot's last starts it.
pub fn cut(snapshot: &Snapshot, draw: &Draw) -> Option<u32> {
    let stage = draw.knockout.as_ref().filter(|_| played(snapshot, draw).is_empty())?;
    Some(stage.top.unwrap_or(stage.seeds.len().max(2) as u32))
}

/// Seats the next round of a draw's knockout.
pub fn seat(
    snapshot: &Snapshot,
    draw: &Draw,
    present: &[usize],
    shapes: &[Shape],
    fixed: &[Fixed],
) -> Result<Round, SeatingError> {
    let Some(stage) = &draw.knockout else { return Err(SeatingError::KnockoutDecided) };
    let bracket = bracket(snapshot, stage, shapes)?.with_fixed(fixed);
    let played = played(snapshot, draw);
    let Some(last) = played.last() else { return bracket.first_round() };
    let remaining = going_on(snapshot, last, shapes, &present.iter().copied().collect())?;
    let seating = |round: &&RoundRow| snapshot.seating(round, &main_tables(snapshot.tables_of(round), &round.draw));
    bracket.next_round(&Vec::from_iter(played.iter().map(seating)), &remaining)
}

/// Returns whether no round can follow in the knockout of the snapshot's last round, which has this draw.
pub fn is_over(snapshot: &Snapshot, draw: &Draw, present: &[usize]) -> bool {
    let shapes = snapshot.layout(draw.stage).shapes(present.iter().map(|&index| &snapshot.entries[index]));
    match shapes.map(|shapes| seat(snapshot, draw, present, &shapes, &[])) {
        Ok(Err(SeatingError::KnockoutDecided)) => true,
        Ok(Err(SeatingError::TooFewEntries { .. })) => !snapshot.tables.iter().any(is_awaited),
        _ => false,
    }
}

fn bracket(snapshot: &Snapshot, stage: &KnockoutStage, shapes: &[Shape]) -> Result<Knockout, SeatingError> {
    Knockout::new(&snapshot.indexes(&stage.seeds), None, stage.advance.map(|advance| advance as usize), shapes)
}

/// Returns the snapshot's last rounds as far as they belong to a draw's knockout, less those with only consolation
/// tables.
pub fn played<'a>(snapshot: &'a Snapshot, draw: &Draw) -> Vec<&'a RoundRow> {
    let both = |round: &'a RoundRow| round.draw.knockout.as_ref().zip(draw.knockout.as_ref());
    let rounds = snapshot.rounds_of(draw.stage);
    let other = rounds.iter().rposition(|round| both(round).is_none_or(|(other, own)| other.seeds != own.seeds));
    let own = &rounds[other.map_or(0, |index| index + 1)..];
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
pub fn through(
    snapshot: &Snapshot,
    round: &RoundRow,
    seated: &BTreeSet<usize>,
    present: &BTreeSet<usize>,
) -> Option<Vec<usize>> {
    let shapes = snapshot.layout(round.draw.stage).shapes(seated.iter().map(|&index| &snapshot.entries[index])).ok()?;
    going_on(snapshot, round, &shapes, present).ok()
}
