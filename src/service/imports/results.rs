//! Stores a file of results in a tournament: entries first, then round by round, then adjustments.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::ImportReport;
use super::people::People;
use crate::files::{ResultRecord, Row};
use crate::model::{EntryId, PlayerId, Role, TournamentId};
use crate::service::tournaments::{self, knockout};
use crate::service::{Code, Cx, Result};
use crate::store::entries::EntryRow;
use crate::store::tournaments::TournamentRow;
use crate::store::{self, Lock};

/// An import under way. The modules beside this one each store one kind of row.
pub(super) struct Import<'a> {
    pub tournament: TournamentRow,
    pub people: People,
    /// Every entry of the tournament, as it now is.
    pub entries: HashMap<EntryId, EntryRow>,
    pub entry_of: HashMap<PlayerId, EntryId>,
    /// The entries that a corrected row has taken a place or an adjustment from.
    pub displaced: BTreeMap<EntryId, Displacement>,
    /// Whether the tournament had a round before this import.
    pub had_begun: bool,
    pub replace: bool,
    pub report: &'a mut ImportReport,
}

#[derive(Clone, Copy)]
pub(super) struct Displacement {
    pub row: u32,
    /// The entry that took its place, if that is clear.
    pub heir: Option<EntryId>,
}

pub(super) fn import(
    cx: &mut Cx,
    id: TournamentId,
    rows: &[Row<ResultRecord>],
    replace: bool,
    report: &mut ImportReport,
) -> Result<()> {
    let tournament = tournaments::own(cx, id, Role::Organiser, Lock::Change)?;
    report.advancement =
        knockout::watching(cx, &tournament, |cx| store_rows(cx, tournament.clone(), rows, replace, report))?;
    Ok(())
}

fn store_rows(
    cx: &mut Cx,
    tournament: TournamentRow,
    rows: &[Row<ResultRecord>],
    replace: bool,
    report: &mut ImportReport,
) -> Result<()> {
    let entries = store::entries::all(cx.db, tournament.id)?;
    let entry_of = entries.iter().flat_map(|it| it.players.iter().map(|&player| (player, it.id))).collect();
    let named: Vec<_> = rows.iter().flat_map(|row| row.value.persons().map(|person| (row.number, person))).collect();
    let people = People::find_or_create(cx, &named, &entries.iter().flat_map(EntryRow::everyone).collect(), report)?;
    let mut import = Import {
        had_begun: tournament.rounds_seated > 0,
        tournament,
        people,
        entries: entries.into_iter().map(|entry| (entry.id, entry)).collect(),
        entry_of,
        displaced: BTreeMap::new(),
        replace,
        report,
    };
    import.entries(cx, rows)?;
    import.rounds(cx, rows)?;
    import.move_adjustments_of_unplaced(cx, rows)?;
    import.remove_displaced(cx)?;
    import.adjustments(cx, rows)?;
    if import.tournament.finished && import.report.adds_to_play() {
        return Err(Code::TournamentFinished.error());
    }
    Ok(())
}

impl Import<'_> {
    /// The entries of which the file names any player.
    pub fn named_entries(&self) -> HashSet<EntryId> {
        self.people.all().filter_map(|player| self.entry_of.get(&player).copied()).collect()
    }

    /// Notes that some entries have lost places to others. Where as many came as went, they are paired in order.
    pub fn displace(&mut self, row: u32, leaving: &[EntryId], arriving: &[EntryId]) {
        for (index, &entry) in leaving.iter().enumerate() {
            let heir = (leaving.len() == arriving.len()).then(|| arriving[index]);
            let known = self.displaced.entry(entry).or_insert(Displacement { row, heir });
            known.heir = known.heir.filter(|&earlier| Some(earlier) == heir);
        }
    }
}
