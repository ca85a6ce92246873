//! Who has earned a place in the stage after the snapshot's last.

use std::collections::BTreeSet;

use super::ranking::{self, Wanted};
use super::snapshot::Snapshot;
use crate::model::{EntryStatus, Pairing};
use crate::service::players::Names;
use crate::tournament::stages::{GoingOn, Placed, StageTable};

pub struct Qualifying {
    pub going_on: GoingOn,
    /// The table from which they go on.
    pub table: StageTable,
}

/// Returns who goes on to a stage, passing over those who have left. Of those who are level, the `favoured` go first.
///
/// Those who are `placed` in the stage already are never passed over, and a latecomer then displaces nobody.
pub fn of(
    snapshot: &Snapshot,
    names: &Names,
    stage: usize,
    favoured: &BTreeSet<usize>,
    placed: Option<&BTreeSet<usize>>,
) -> Option<Qualifying> {
    let rules = snapshot.rules(stage);
    let present = BTreeSet::from_iter(snapshot.present(names, snapshot.rounds.len() as i32 + 1));
    let is_eligible = |row: &Placed| {
        let index = row.standing.entry;
        let entry = &snapshot.entries[index];
        let is_staying =
            entry.status != EntryStatus::Withdrawn && !entry.players.iter().any(|&it| names.is_deleted(it));
        match placed {
            Some(placed) if placed.contains(&index) => true,
            Some(_) if row.standing.absent => false,
            // Someone who has stepped out keeps a place in which there are more rounds to play.
            _ => present.contains(&index) || (rules.pairing != Pairing::Knockout && is_staying && !row.standing.absent),
        }
    };
    let table = ranking::rank(snapshot, Wanted::default()).stages.pop()?;
    let going_on = table.going_on(rules.cut, is_eligible, |entry| (!favoured.contains(&entry), entry));
    Some(Qualifying { going_on, table })
}
