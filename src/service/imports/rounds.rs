//! Stores a file's rounds: their tables or scores, their byes and whether they are of a knockout.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::file_round::{FileRound, InStage};
use super::refusals::{at_row, refuse_row};
use super::state::Import;
use super::table::Seated;
use crate::files::{ResultRecord, Row};
use crate::model::{Draw, EntryId, KnockoutStage, MatchStatus, RoundScore};
use crate::service::competition::knockout::{self, StageRequest};
use crate::service::competition::places::{self, Clash};
use crate::service::competition::snapshot::Snapshot;
use crate::service::tournaments::{rounds, score_rounds};
use crate::service::{Code, Cx, Error, Result};
use crate::store::Lock;
use crate::store::matches::{self, TableRow};
use crate::store::rounds::RoundRow;

impl Import<'_> {
    pub(super) fn rounds(&mut self, cx: &mut Cx, rows: &[Row<ResultRecord>]) -> Result<()> {
        let mut rounds = BTreeMap::<_, FileRound>::new();
        for &Row { number: row, ref value } in rows {
            cx.make_way_if_due()?;
            let blank = || FileRound { first_row: row, ..FileRound::default() };
            match *value {
                ResultRecord::Played(ref played) => {
                    let entry = self.enter(cx, row, played.entry.as_ref().unwrap_or(&played.player))?;
                    let table = rounds.entry(played.round).or_insert_with(blank).tables.entry(played.table as i32);
                    table.or_default().push(Seated { row, played, player: self.people.id(&played.player), entry });
                }
                ResultRecord::Bye { round, ref player } => {
                    rounds.entry(round).or_insert_with(blank).byes.push((row, self.enter(cx, row, player)?));
                }
                ResultRecord::Score { round, ref player, ref total } => {
                    let score = RoundScore { entry_id: self.enter(cx, row, player)?, total: total.clone() };
                    rounds.entry(round).or_insert_with(blank).scores.push((row, score));
                }
                ResultRecord::InStage { round, ref player, stage, group } => {
                    let member = InStage::new(row, self.enter(cx, row, player)?, stage, group);
                    rounds.entry(round).or_insert_with(blank).members.push(member);
                }
                ResultRecord::Adjustment { .. } | ResultRecord::Entry(_) | ResultRecord::Member { .. } => {}
            }
        }
        let named = self.named_entries();
        let tells_stages = rounds.values().any(|round| !round.members.is_empty());
        for (&number, round) in &rounds {
            let is_new = self.open_rounds(cx, number as i32, round, tells_stages)?;
            self.round(cx, number as i32, round, &named)?;
            self.stage_members(cx, number as i32, round, is_new)?;
        }
        Ok(())
    }

    fn round(&mut self, cx: &mut Cx, number: i32, file: &FileRound, named: &HashSet<EntryId>) -> Result<()> {
        let id = self.tournament.id;
        let mut round = rounds::find(cx, id, number)?;
        if !file.scores.is_empty() {
            return self.scores(cx, round, file, named);
        } else if !(file.tables.is_empty() && file.byes.is_empty()) {
            score_rounds::refuse_if_scored(&round).map_err(at_row(file.first_row))?;
        }
        let stored = matches::of_round(cx.db, id, number, Lock::Exclusive)?;
        let mut stored: HashMap<_, _> = stored.into_iter().filter_map(|it| Some((it.table_number?, it))).collect();
        let new_tables = Vec::from_iter(file.tables.keys().copied().filter(|table| !stored.contains_key(table)));
        for (table, seats) in &file.tables {
            cx.make_way_if_due()?;
            self.table(cx, &round, stored.remove(table), seats)?;
        }
        let tables = matches::tables(cx.db, id, number..=number)?;
        if let Some(refusal) = places::clashes(&tables, &[]).iter().find_map(|clash| file.explain(clash)) {
            return Err(refusal);
        }
        let before = round.draw.clone();
        self.byes(&mut round.draw, file, &tables, named)?;
        if round.draw.knockout.is_some() || file.tables.values().flatten().any(|seat| seat.played.knockout) {
            self.knockout(cx, &mut round, file, &tables, &new_tables)?;
        }
        let had_tables = tables.len() > new_tables.len();
        let is_regraded = (&before.knockout, &before.consolation) != (&round.draw.knockout, &round.draw.consolation);
        self.report.rounds_changed += u32::from(had_tables && is_regraded);
        if round.draw == before { Ok(()) } else { rounds::save(cx, &self.tournament, &round) }
    }

    fn byes(&mut self, draw: &mut Draw, file: &FileRound, tables: &[TableRow], named: &HashSet<EntryId>) -> Result<()> {
        let playing = tables.iter().filter(|table| table.status != MatchStatus::Cancelled);
        let table_of: HashMap<_, _> =
            playing.flat_map(|table| table.lineup.entries.iter().map(|entry| (entry, table.number()))).collect();
        draw.byes.retain(|entry| !table_of.contains_key(entry));
        let mut resting: HashSet<_> = draw.byes.iter().copied().collect();
        let mut added = Vec::new();
        for &(row, entry) in &file.byes {
            if let Some(&table) = table_of.get(&entry) {
                return Err(seated_elsewhere(row, table));
            }
            added.extend(resting.insert(entry).then_some(entry));
        }
        if self.replace && !added.is_empty() {
            let unnamed = Vec::from_iter(draw.byes.extract_if(.., |entry| !named.contains(entry)));
            self.displace(file.byes[0].0, &unnamed, &added);
        }
        self.report.byes_added += added.len() as u32;
        draw.byes.extend(added);
        Ok(())
    }

    /// Marks a round as one of a knockout, and settles which of its tables are consolation tables.
    ///
    /// The file says which they are, or else its new tables are judged as if seated by hand.
    fn knockout(
        &mut self,
        cx: &mut Cx,
        round: &mut RoundRow,
        file: &FileRound,
        tables: &[TableRow],
        new_tables: &[i32],
    ) -> Result<()> {
        let draw = &mut *round.draw;
        let mut undecided = HashSet::new();
        for (&table, seats) in &file.tables {
            let is_new = draw.knockout.is_none() || new_tables.contains(&table);
            match seats.iter().find_map(|seat| Some((seat.row, seat.played.consolation?))) {
                None => undecided.extend(is_new.then_some(table)),
                Some((_, stated)) if stated == draw.consolation.contains(&table) => {}
                Some((row, _)) if !is_new && !self.replace => {
                    let message = say!("import-consolation-differs", round = round.number, table = table);
                    return Err(refuse_row(Code::ImportConflict, row, message));
                }
                Some((_, true)) => draw.consolation.push(table),
                Some((_, false)) => draw.consolation.retain(|&other| other != table),
            }
        }
        if draw.knockout.is_some() && undecided.is_empty() {
            return Ok(());
        }
        let snapshot = Snapshot::load(cx, &self.tournament, round.number - 1)?;
        let main = knockout::main_tables(places::effective_tables(tables, &draw.byes), draw);
        if draw.knockout.is_none() {
            let taking_part = snapshot.indexes(main.iter().flat_map(|table| &table.lineup.entries).chain(&draw.byes));
            let stage =
                knockout::stage(&snapshot, &taking_part, StageRequest { stage: draw.stage, ..StageRequest::default() });
            draw.knockout = Some(KnockoutStage { top: None, ..stage });
        }
        let seated = Vec::from_iter(main.iter().map(|table| (table.number(), &table.lineup.entries[..])));
        let found = knockout::consolation::find(&snapshot, &snapshot.names(cx)?, draw, &seated);
        draw.consolation.extend(found.into_iter().filter(|table| undecided.contains(table)));
        Ok(())
    }
}

impl FileRound<'_> {
    /// Returns the refusal of the file's row that has a part in the clash, or `None` if no row has.
    fn explain(&self, clash: &Clash) -> Option<Error> {
        let other_table = clash.other_table?;
        let row_at =
            |table| self.tables.get(&table)?.iter().find(|it| it.player == clash.player || it.entry == clash.entry);
        let later = row_at(clash.table).map(|seat| seated_elsewhere(seat.row, other_table));
        later.or_else(|| row_at(other_table).map(|seat| seated_elsewhere(seat.row, clash.table)))
    }
}

fn seated_elsewhere(row: u32, table: i32) -> Error {
    refuse_row(Code::ImportConflict, row, say!("import-seated-elsewhere", table = table))
}
