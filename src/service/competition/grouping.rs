//! Which group of a stage each entry is in, and the rule that a table has entries of one group only.

use std::collections::HashMap;

use crate::model::{Draw, EntryId, RoundScore, TournamentId};
use crate::service::{Code, Cx, Result};
use crate::store::rounds;

#[derive(Default)]
pub struct Grouping {
    groups: Vec<Vec<EntryId>>,
    group_of: HashMap<EntryId, usize>,
}

impl Grouping {
    /// Gathers the groups that the rounds of one stage list.
    pub fn of<'a>(draws: impl IntoIterator<Item = &'a Draw>) -> Grouping {
        let mut grouping = Grouping::default();
        for draw in draws {
            grouping.make_room(draw.groups.len());
            for (group, entries) in draw.groups.iter().enumerate() {
                entries.iter().for_each(|&entry| _ = grouping.join(entry, group));
            }
        }
        grouping
    }

    /// Loads the groups of a stage, from all its rounds.
    pub fn load(cx: &mut Cx, tournament: TournamentId, stage: usize) -> Result<Grouping> {
        Ok(Grouping::of(rounds::draws(cx.db, tournament, i32::MAX)?.iter().filter(|draw| draw.stage == stage)))
    }

    pub fn groups(&self) -> &[Vec<EntryId>] {
        &self.groups
    }

    pub fn has_groups(&self) -> bool {
        self.groups.len() > 1
    }

    pub fn group_of(&self, entry: EntryId) -> Option<usize> {
        self.group_of.get(&entry).copied()
    }

    pub fn make_room(&mut self, groups: usize) {
        self.groups.resize(self.groups.len().max(groups), Vec::new());
    }

    /// Puts an entry in a group, unless it has one. Returns the group that it is in.
    pub fn join(&mut self, entry: EntryId, group: usize) -> usize {
        self.make_room(group + 1);
        *self.group_of.entry(entry).or_insert_with(|| {
            self.groups[group].push(entry);
            group
        })
    }

    /// Lists the groups in a round's draw, and refuses a table of several. A newcomer joins the group of its table, or
    /// else the smallest. A knockout, and a stage without groups, have nothing to list.
    pub fn settle<'a>(
        mut self,
        draw: &mut Draw,
        tables: impl IntoIterator<Item = (i32, &'a [EntryId])>,
        scores: &[RoundScore],
    ) -> Result<()> {
        if !self.has_groups() || draw.knockout.is_some() {
            return Ok(());
        }
        for (number, entries) in tables {
            if !self.admit(entries) {
                return Err(Code::RoundConflict.because(say!("table-across-groups", table = number)));
            }
        }
        draw.byes.iter().chain(scores.iter().map(|score| &score.entry_id)).for_each(|&entry| _ = self.admit(&[entry]));
        draw.groups = self.groups;
        Ok(())
    }

    /// Returns whether the entries are all in one group, once those without one have joined it.
    fn admit(&mut self, entries: &[EntryId]) -> bool {
        let smallest = || (0..self.groups.len()).min_by_key(|&group| self.groups[group].len());
        let group = entries.iter().find_map(|&entry| self.group_of(entry)).or_else(smallest).unwrap_or(0);
        entries.iter().filter(|&&entry| self.join(entry, group) != group).count() == 0
    }
}
