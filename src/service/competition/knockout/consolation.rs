//! The tables of a knockout at which the beaten play for the lower places, such as a match for third place.
//!
//! A table is judged once, when it is seated, so that a later correction cannot turn it into a final.

use std::collections::{BTreeSet, HashSet};

use super::bracket::{main_tables, played, through};
use crate::model::{Draw, EntryId};
use crate::service::competition::places;
use crate::service::competition::snapshot::Snapshot;
use crate::service::players::Names;
use crate::store::matches::TableRow;
use crate::tournament::seating::{Knockout, Round, Shape};

/// Returns the numbers of the consolation tables in the round after the snapshot's last, given each table's number and
/// entries.
pub fn find(snapshot: &Snapshot, names: &Names, draw: &Draw, tables: &[(i32, &[EntryId])]) -> Vec<i32> {
    let Some((stage, previous)) = draw.knockout.as_ref().zip(snapshot.rounds.last()) else { return Vec::new() };
    let without = |still_in: &HashSet<EntryId>| {
        let beaten = tables.iter().filter(|(_, entries)| !entries.iter().any(|entry| still_in.contains(entry)));
        Vec::from_iter(beaten.map(|&(number, _)| number))
    };
    let Some(&last) = played(snapshot, draw).last() else {
        // Nobody has been knocked out yet, so only a knockout that is just a final has tables beside it.
        let is_final = |(_, entries): &(i32, &[EntryId])| stage.seeds.iter().all(|seed| entries.contains(seed));
        return if tables.iter().any(is_final) { without(&stage.seeds.iter().copied().collect()) } else { Vec::new() };
    };
    let seated = BTreeSet::from_iter(snapshot.indexes(tables.iter().flat_map(|&(_, entries)| entries)));
    let there = snapshot.present(names, previous.number + 1).into_iter().chain(seated.iter().copied()).collect();
    let Some(earned) = through(snapshot, last, &seated, &there) else { return Vec::new() };
    // The organiser may know the result of a table that has none here.
    let undecided = main_tables(snapshot.tables_of(last), &last.draw).into_iter().filter(|table| !table.counts());
    without(&undecided.flat_map(|table| &table.lineup.entries).copied().chain(snapshot.ids(&earned)).collect())
}

/// Returns the table for third place by slot, if `next` is a final and both losing semi-finalists are present.
pub fn third_place(
    snapshot: &Snapshot,
    draw: &Draw,
    next: &Round,
    present: &[usize],
    shapes: &[Shape],
) -> Option<Vec<usize>> {
    let semi_final = *played(snapshot, draw).last().filter(|_| Knockout::is_final(next))?;
    let seated = snapshot.seating(semi_final, &main_tables(snapshot.tables_of(semi_final), &semi_final.draw));
    let semi_finalists = seated.tables.concat();
    let is_beaten = |entry: &usize| semi_finalists.contains(entry) && !next.tables[0].contains(entry);
    let mut beaten = snapshot.indexes(&draw.knockout.as_ref()?.seeds);
    beaten.retain(|entry| is_beaten(entry) && present.contains(entry) && !snapshot.entries[*entry].profile.unranked);
    let round = Knockout::new(&beaten, None, None, &shapes[..1]).and_then(|it| it.first_round()).ok();
    round.filter(Knockout::is_final)?.tables.pop()
}

/// Returns whether a round with these tables is a final.
pub fn is_final(tables: &[TableRow], draw: &Draw) -> bool {
    draw.knockout.is_some()
        && draw.byes.is_empty()
        && main_tables(places::effective_tables(tables, &draw.byes), draw).len() == 1
}

/// Returns the entries of a round's consolation tables by slot, once the round is seated again with these `placed`.
///
/// Whoever has dropped out of the main tables takes the seat of one who has moved up.
/// A table that cannot be filled is left out.
pub fn carried_over(
    snapshot: &Snapshot,
    tables: &[TableRow],
    draw: &Draw,
    present: &[usize],
    placed: &[usize],
) -> Vec<Vec<usize>> {
    let placed: HashSet<_> = placed.iter().collect();
    let free: HashSet<_> = present.iter().filter(|entry| !placed.contains(entry)).collect();
    let entries = |table| snapshot.slots(table).into_iter().map(|(entry, _)| entry);
    let (beaten, main): (Vec<_>, Vec<_>) = places::effective_tables(tables, &draw.byes)
        .into_iter()
        .partition(|table| draw.consolation.contains(&table.number()));
    let mut dropped_out = main.into_iter().flat_map(entries).filter(|entry| free.contains(entry));
    let mut refill = |entry| if free.contains(&entry) { Some(entry) } else { dropped_out.next() };
    beaten.into_iter().filter_map(|table| entries(table).map(&mut refill).collect()).collect()
}
