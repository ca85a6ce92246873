//! What an import of results knows while it runs.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::ImportReport;
use super::people::People;
use crate::model::{EntryId, PlayerId};
use crate::store::entries::EntryRow;
use crate::store::tournaments::TournamentRow;

/// An import under way. The modules beside this one each store one kind of row.
pub(super) struct Import<'a> {
    pub tournament: TournamentRow,
    pub people: &'a People,
    /// Every entry of the tournament, as it now is.
    pub entries: HashMap<EntryId, EntryRow>,
    pub entry_of: HashMap<PlayerId, EntryId>,
    /// The entries that a corrected row has taken a place or an adjustment from.
    pub displaced: BTreeMap<EntryId, Displacement>,
    /// Whether the tournament had a round before this import.
    pub had_begun: bool,
    pub replace: bool,
    /// Whether someone whom the file names, and who has no score in one of its rounds, missed that round.
    pub states_absence: bool,
    pub report: &'a mut ImportReport,
}

#[derive(Clone, Copy)]
pub(super) struct Displacement {
    pub row: u32,
    /// The entry that took the displaced entry's place, if that is clear.
    pub heir: Option<EntryId>,
}

impl Import<'_> {
    /// Returns the entries of which the file names any player.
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
