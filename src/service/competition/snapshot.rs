//! All that is stored of a tournament, in the terms of the pure seating and standings, where an entry is an index.

use std::collections::{HashMap, HashSet};

use super::layout::Layout;
use super::places;
use crate::model::{EntryId, EntryStatus, Lineup, MatchStatus, Outcome, StageRules};
use crate::rules::Points;
use crate::service::players::Names;
use crate::service::{Code, Cx, Result, games, input};
use crate::store::adjustments::{self, AdjustmentRow};
use crate::store::entries::{self, EntryRow};
use crate::store::matches::{self, TableRow};
use crate::store::results::{self, ResultRow};
use crate::store::rounds::{self, RoundRow};
use crate::store::tournaments::TournamentRow;
use crate::tournament::seating;

/// The most tables that a refusal's message names.
const TABLES_NAMED: usize = 20;

pub struct Snapshot {
    pub tournament: TournamentRow,
    /// The rules and the tables of each stage of the settings.
    stages: Vec<(StageRules, Layout)>,
    pub entries: Vec<EntryRow>,
    pub rounds: Vec<RoundRow>,
    /// The tables of the loaded rounds, in order of round and table.
    pub tables: Vec<TableRow>,
    pub adjustments: Vec<AdjustmentRow>,
    index_of: HashMap<EntryId, usize>,
}

impl Snapshot {
    /// Loads a tournament up to and including round `last`.
    pub fn load(cx: &mut Cx, tournament: &TournamentRow, last: i32) -> Result<Snapshot> {
        let entries = entries::all(cx.db, tournament.id)?;
        let game = games::rules_of(&tournament.game)?;
        let stage = |rules: StageRules| {
            Layout::new(game, &tournament.settings.options, &rules.table_sizes).map(|it| (rules, it))
        };
        Ok(Snapshot {
            tournament: tournament.clone(),
            stages: tournament.settings.all_rules().into_iter().map(stage).collect::<Result<_>>()?,
            index_of: entries.iter().enumerate().map(|(index, entry)| (entry.id, index)).collect(),
            entries,
            rounds: rounds::range(cx.db, tournament.id, 1..=last)?,
            tables: matches::tables(cx.db, tournament.id, 1..=last)?,
            adjustments: adjustments::all(cx.db, tournament.id)?,
        })
    }

    pub fn rules(&self, stage: usize) -> &StageRules {
        &self.stages[stage.min(self.stages.len() - 1)].0
    }

    pub fn layout(&self, stage: usize) -> &Layout {
        &self.stages[stage.min(self.stages.len() - 1)].1
    }

    pub fn fewest_is_best(&self) -> bool {
        self.layout(0).fewest_is_best
    }

    /// Returns the index of the latest round's stage in the settings.
    pub fn latest_stage(&self) -> usize {
        self.rounds.last().map_or(0, |round| round.draw.stage)
    }

    /// Returns the rounds of a stage of the settings, with those of a knockout that follows it.
    pub fn rounds_of(&self, stage: usize) -> &[RoundRow] {
        let [start, end] = [stage, stage + 1].map(|bound| self.rounds.partition_point(|it| it.draw.stage < bound));
        &self.rounds[start..end]
    }

    /// Returns the entries that have a table, a bye or a score in a round.
    pub fn placed(&self, round: &RoundRow) -> Vec<usize> {
        let seated = self.tables_of(round).into_iter().flat_map(|table| &table.lineup.entries);
        self.indexes(seated.chain(&round.draw.byes).chain(round.scores.iter().map(|score| &score.entry_id)))
    }

    /// Returns what an entry is called in a message.
    pub fn name_of(&self, names: &Names, entry: usize) -> String {
        let row = &self.entries[entry];
        row.profile.name.clone().unwrap_or_else(|| names.plain(&row.players).join(" & "))
    }

    /// Brings the snapshot up to date when nothing has changed but the sheets of open matches.
    pub fn reload_open_rounds(&mut self, cx: &mut Cx) -> Result<()> {
        let Some(first) = self.tables.iter().find(|it| it.status == MatchStatus::Open).and_then(|it| it.round) else {
            return Ok(());
        };
        self.tables.truncate(self.tables.partition_point(|table| table.round < Some(first)));
        self.tables.extend(matches::tables(cx.db, self.tournament.id, first..=self.tournament.rounds_seated)?);
        Ok(())
    }

    /// Brings the snapshot up to date when nothing has changed but results, since this version of the club's.
    pub fn reload_results(&mut self, cx: &mut Cx, since: i64) -> Result<()> {
        let Snapshot { tournament, tables, .. } = self;
        Ok(results::rated_since(cx.db, tournament.club_id, &tournament.game, since, |ResultRow { table, .. }| {
            let found =
                tables.binary_search_by_key(&(table.round, table.table_number), |it| (it.round, it.table_number));
            if let Some(at) = found.ok().filter(|&at| tables[at].id == table.id) {
                tables[at] = table;
            }
        })?)
    }

    /// Estimates how much memory the snapshot holds, with its entries' names.
    pub fn bytes(&self) -> usize {
        let seats = self.tables.iter().map(|table| table.lineup.players.len());
        let scores = self.rounds.iter().map(|round| 64 * round.scores.len());
        self.entries.len() * 400 + seats.map(|seats| 400 + 100 * seats).chain(scores).sum::<usize>()
    }

    /// Removes the latest round from the snapshot, and returns it with its tables.
    pub fn pop_round(&mut self) -> Option<(RoundRow, Vec<TableRow>)> {
        let round = self.rounds.pop()?;
        let tables = self.tables.split_off(self.tables.partition_point(|table| table.round < Some(round.number)));
        Some((round, tables))
    }

    /// Leaves out the entries that have nothing but a place in line. It is for a snapshot that is only ranked.
    pub fn drop_waiting(&mut self) {
        if self.entries.iter().all(|entry| entry.status != EntryStatus::Waiting) {
            return;
        }
        let placed = self.rounds.iter().flat_map(|round| self.placed(round)).map(|entry| self.entries[entry].id);
        let known = HashSet::<_>::from_iter(placed.chain(self.adjustments.iter().map(|it| it.entry_id)));
        self.entries.retain(|entry| entry.status != EntryStatus::Waiting || known.contains(&entry.id));
        self.index_of = self.entries.iter().enumerate().map(|(index, entry)| (entry.id, index)).collect();
    }

    /// Loads the names of the entries' own players.
    pub fn names(&self, cx: &mut Cx) -> Result<Names> {
        Names::load(cx, self.tournament.club_id, self.entries.iter().flat_map(|entry| entry.players.iter().copied()))
    }

    /// Blanks the entries' own names and the adjustments' reasons that would give a hidden name away.
    /// It is for a snapshot that is only shown.
    pub fn withhold_hidden(&mut self, names: &Names) {
        for entry in &mut self.entries {
            entry.profile.name.take_if(|name| names.is_betrayed_by(name));
        }
        self.adjustments.iter_mut().filter(|row| names.is_betrayed_by(&row.reason)).for_each(|row| row.reason.clear());
    }

    pub fn index(&self, id: EntryId) -> Option<usize> {
        self.index_of.get(&id).copied()
    }

    /// Returns the indexes of these entries, in the order given. An entry that stands twice running is returned once.
    pub fn indexes<'i>(&self, ids: impl IntoIterator<Item = &'i EntryId>) -> Vec<usize> {
        let mut indexes: Vec<_> = ids.into_iter().filter_map(|&id| self.index(id)).collect();
        indexes.dedup();
        indexes
    }

    pub fn ids(&self, indexes: &[usize]) -> Vec<EntryId> {
        indexes.iter().map(|&index| self.entries[index].id).collect()
    }

    /// Returns a round's tables, less the cancelled ones that [`places::effective_tables`] leaves out.
    pub fn tables_of(&self, round: &RoundRow) -> Vec<&TableRow> {
        let start = self.tables.partition_point(|table| table.round < Some(round.number));
        let end = self.tables.partition_point(|table| table.round <= Some(round.number));
        places::effective_tables(&self.tables[start..end], &round.draw.byes)
    }

    pub fn table(&self, round: u32, number: u32) -> Option<&TableRow> {
        let wanted = (Some(round as i32), Some(number as i32));
        self.tables.binary_search_by_key(&wanted, |it| (it.round, it.table_number)).ok().map(|at| &self.tables[at])
    }

    /// Returns the table's totals by side, as far as it has any that count.
    pub fn totals(&self, table: &TableRow) -> Option<Vec<Points>> {
        Outcome::scored_totals(&table.tally, &table.decisions, self.fewest_is_best())
    }

    /// Returns a table's entries by slot, each with its side.
    pub fn slots(&self, table: &TableRow) -> Vec<(usize, usize)> {
        let sides = table.tally.sides.iter().enumerate();
        let mut seats: Vec<_> = sides.flat_map(|(side, seats)| seats.iter().map(move |seat| (seat, side))).collect();
        seats.sort_unstable();
        let mut slots = Vec::with_capacity(seats.len());
        for slot in
            seats.iter().filter_map(|&(seat, side)| Some((self.index(table.lineup.entries[seat.index()])?, side)))
        {
            if !slots.contains(&slot) {
                slots.push(slot);
            }
        }
        slots
    }

    /// Seats the entries of one table, given by slot.
    pub fn lineup(&self, stage: usize, slots: &[usize]) -> Lineup {
        self.layout(stage).lineup(&Vec::from_iter(slots.iter().map(|&entry| &self.entries[entry])))
    }

    pub fn seating(&self, round: &RoundRow, tables: &[&TableRow]) -> seating::Round {
        let entries = |table: &&TableRow| self.slots(table).into_iter().map(|(entry, _)| entry).collect();
        seating::Round { tables: tables.iter().map(entries).collect(), byes: self.indexes(&round.draw.byes) }
    }

    /// Returns the entries that have checked in, even if they sit out a round.
    pub fn active(&self, names: &Names) -> Vec<usize> {
        let is_active = |entry: &EntryRow| {
            entry.status == EntryStatus::Active && !entry.players.iter().any(|&player| names.is_deleted(player))
        };
        (0..self.entries.len()).filter(|&index| is_active(&self.entries[index])).collect()
    }

    /// Returns the entries that are there to be seated in round `number`.
    pub fn present(&self, names: &Names, number: i32) -> Vec<usize> {
        let mut present = self.active(names);
        present.retain(|&index| !self.entries[index].wishes.sits_out.contains(&(number as u32)));
        present
    }
}

/// Returns whether a table is still to hand in or confirm its result.
pub fn is_awaited(table: &TableRow) -> bool {
    table.status != MatchStatus::Cancelled && !table.counts()
}

/// Refuses, naming them, if any of these tables is awaited.
pub fn refuse_open_tables(tables: &[TableRow]) -> Result<()> {
    let open: Vec<_> = tables.iter().filter(|table| is_awaited(table)).collect();
    let Some(round) = open.first().and_then(|table| table.round) else { return Ok(()) };
    let numbers: Vec<_> = open.iter().filter(|it| it.round == Some(round)).filter_map(|it| it.table_number).collect();
    let named = input::listed_up_to(&numbers, TABLES_NAMED);
    let message = say!("tables-playing", round = round, tables = named, count = numbers.len());
    let matches: Vec<_> = open.iter().map(|table| table.id).collect();
    Err(Code::TablesPlaying
        .because(message)
        .showing("round", &round)
        .showing("tables", &numbers)
        .showing("matches", &matches))
}
