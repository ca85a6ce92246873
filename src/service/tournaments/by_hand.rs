//! Checks the tables and byes of a round that the organiser seats by hand.

use std::collections::{HashMap, HashSet};

use super::roster::{NewTable, Roster};
use crate::model::{Draw, EntryId, Lineup, Pairing};
use crate::service::competition::knockout::{self, StageRequest};
use crate::service::competition::snapshot::Snapshot;
use crate::service::{Cx, Error, Result};

pub(super) fn seat(
    cx: &mut Cx,
    snapshot: &Snapshot,
    present: &[usize],
    tables: &[NewTable],
    byes: Option<&[EntryId]>,
    pairing: Pairing,
    stage: StageRequest,
) -> Result<(Vec<Lineup>, Draw)> {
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
    let byes = match byes {
        Some(byes) => checked_byes(snapshot, byes, &table_of)?,
        None if pairing == Pairing::Knockout => Vec::new(),
        None => snapshot.ids(present).into_iter().filter(|entry| !table_of.contains_key(entry)).collect(),
    };
    let knockout = (pairing == Pairing::Knockout).then(|| {
        let taking_part = snapshot.indexes(lineups.iter().flat_map(|lineup| &lineup.entries).chain(&byes));
        knockout::stage(snapshot, &taking_part, stage)
    });
    Ok((lineups, Draw { pairing: None, byes, knockout, consolation: Vec::new() }))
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
