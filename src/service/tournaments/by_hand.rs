//! Checks the tables and byes of a round that the organiser seats by hand.

use std::collections::{HashMap, HashSet};

use super::by_pairing::Field;
use super::roster::{NewTable, Roster};
use super::upcoming::NewRound;
use crate::model::{Draw, EntryId, Lineup, Pairing};
use crate::service::competition::knockout::{self, consolation};
use crate::service::competition::snapshot::Snapshot;
use crate::service::players::Names;
use crate::service::{Cx, Error, Result};

pub(super) fn seat(
    cx: &mut Cx,
    field: &Field,
    names: &Names,
    tables: &[NewTable],
    new: &NewRound,
) -> Result<(Vec<Lineup>, Draw)> {
    let snapshot = field.snapshot;
    let pairing = field.upcoming.pairing;
    if tables.is_empty() {
        return Err(Error::invalid("/tables", say!("round-without-tables")));
    }
    let roster = Roster::new(&snapshot.entries);
    let mut table_of = HashMap::new();
    let mut lineups = Vec::with_capacity(tables.len());
    for (index, table) in tables.iter().enumerate() {
        let lineup = roster.lineup(cx, &table.players).map_err(|error| error.under(&format!("/tables/{index}")))?;
        for (seat, &entry) in lineup.entries.iter().enumerate() {
            let first_table: usize = *table_of.entry(entry).or_insert(index);
            if first_table != index {
                let message = say!("seated-twice", table = first_table + 1);
                return Err(Error::invalid(format!("/tables/{index}/players/{seat}"), message));
            }
        }
        lineups.push(lineup);
    }
    let byes = match &new.byes {
        Some(byes) => checked_byes(snapshot, byes, &table_of)?,
        None if pairing == Pairing::Knockout => Vec::new(),
        None => snapshot.ids(&field.active()).into_iter().filter(|entry| !table_of.contains_key(entry)).collect(),
    };
    let knockout = (pairing == Pairing::Knockout).then(|| {
        let taking_part = snapshot.indexes(lineups.iter().flat_map(|lineup| &lineup.entries).chain(&byes));
        knockout::stage(snapshot, &taking_part, field.knockout_request(new))
    });
    let mut draw = Draw { byes, knockout, stage: field.upcoming.stage, ..Draw::default() };
    let numbered = Vec::from_iter((1..).zip(lineups.iter().map(|lineup| &lineup.entries[..])));
    draw.consolation = consolation::find(snapshot, names, &draw, &numbered);
    Ok((lineups, draw))
}

fn checked_byes(snapshot: &Snapshot, byes: &[EntryId], table_of: &HashMap<EntryId, usize>) -> Result<Vec<EntryId>> {
    let mut seen = HashSet::new();
    for (index, &entry) in byes.iter().enumerate() {
        if snapshot.index(entry).is_none() {
            return Err(Error::no_such("entry").at(format!("/byes/{index}")));
        } else if table_of.contains_key(&entry) || !seen.insert(entry) {
            return Err(Error::invalid(format!("/byes/{index}"), say!("bye-has-a-place")));
        }
    }
    Ok(byes.to_vec())
}
