//! Stores a file's penalties and bonuses. Each adjustment that an entry has already accounts for one matching row.

use std::collections::{BTreeMap, HashSet};

use super::refusals::refuse_row;
use super::state::Import;
use crate::files::{Person, ResultRecord, Row};
use crate::model::WarningCode;
use crate::model::names::name_key;
use crate::model::{AdjustmentId, EntryId};
use crate::service::tournaments::adjustments;
use crate::service::{Code, Cx, Result};
use crate::store::adjustments::AdjustmentRow;
use crate::store::{self, Stored};
use crate::tournament::Score;

const DEFAULT_REASON: &str = "Imported";

/// An adjustment as the file has it.
struct Stated<'a> {
    row: u32,
    person: &'a Person,
    entry: EntryId,
    points: &'a Score,
    reason: &'a str,
    /// The number of the stage, if the row gives it or a round.
    stage: Option<i32>,
}

/// The stored adjustments that no row has been matched with, by entry, each with the key of its reason.
struct Unmatched(BTreeMap<EntryId, Vec<(AdjustmentRow, String)>>);

/// What a row and a stored adjustment of the same entry must share to be taken for one.
#[derive(Clone, Copy)]
enum Likeness {
    Whole,
    /// A deletion has blanked the reason, which an older file still has.
    PointsOfBlanked,
    Reason,
    Points,
}

impl Unmatched {
    fn take(&mut self, stated: &Stated, likeness: Likeness) -> Option<AdjustmentRow> {
        let key = name_key(stated.reason);
        let fits = |(row, reason): &(AdjustmentRow, String)| match likeness {
            Likeness::Whole => *row.points == *stated.points && *reason == key,
            Likeness::PointsOfBlanked => *row.points == *stated.points && reason.is_empty(),
            Likeness::Reason => *reason == key,
            Likeness::Points => *row.points == *stated.points,
        };
        let stored = self.0.get_mut(&stated.entry)?;
        stored
            .iter()
            .position(|it| stated.stage.is_none_or(|stage| stage == it.0.stage) && fits(it))
            .map(|index| stored.remove(index).0)
    }

    /// Returns the rows that have a match, each with it, and then the others.
    fn pair<'a>(
        &mut self,
        rows: Vec<Stated<'a>>,
        likeness: Likeness,
    ) -> (Vec<(Stated<'a>, AdjustmentRow)>, Vec<Stated<'a>>) {
        let mut paired = Vec::new();
        let mut rest = Vec::new();
        for stated in rows {
            match self.take(&stated, likeness) {
                Some(stored) => paired.push((stated, stored)),
                None => rest.push(stated),
            }
        }
        (paired, rest)
    }
}

impl Import<'_> {
    /// Returns the file's adjustments and the stored ones, less those that say the same.
    fn differences<'r>(&mut self, cx: &mut Cx, rows: &'r [Row<ResultRecord>]) -> Result<(Vec<Stated<'r>>, Unmatched)> {
        let mut stated = Vec::new();
        let draws = store::rounds::draws(cx.db, self.tournament.id, self.tournament.rounds_seated)?;
        for row in rows {
            let ResultRecord::Adjustment { player, points, reason, round, stage } = &row.value else { continue };
            let entry = self.enter(cx, row.number, player)?;
            let reason = reason.as_deref().unwrap_or(DEFAULT_REASON);
            let of_round = round.and_then(|round| draws.get(round as usize - 1)).map(|draw| draw.stage as i32 + 1);
            let stage = stage.map(|stage| stage as i32).or(of_round);
            stated.push(Stated { row: row.number, person: player, entry, points, reason, stage });
        }
        let mut unmatched = Unmatched(BTreeMap::new());
        for stored in store::adjustments::all(cx.db, self.tournament.id)? {
            let reason = name_key(&stored.reason);
            unmatched.0.entry(stored.entry_id).or_default().push((stored, reason));
        }
        let (_, stated) = unmatched.pair(stated, Likeness::Whole);
        let (_, stated) = unmatched.pair(stated, Likeness::PointsOfBlanked);
        Ok((stated, unmatched))
    }

    /// Notes as displaced an entry that has no place and is not in the file, if a row gives its adjustment to another.
    ///
    /// A name that was misspelt in an adjustment's row alone has made an entry that has nothing but that adjustment.
    pub(super) fn move_adjustments_of_unplaced(&mut self, cx: &mut Cx, rows: &[Row<ResultRecord>]) -> Result<()> {
        if !self.replace {
            return Ok(());
        }
        let (stated, mut unmatched) = self.differences(cx, rows)?;
        let named = self.named_entries();
        let placed = self.placed_entries(cx)?;
        unmatched.0.retain(|entry, _| !named.contains(entry) && !placed.contains(entry));
        let mut orphans = BTreeMap::<_, Vec<_>>::new();
        for (stored, reason) in unmatched.0.into_values().flatten() {
            orphans.entry((stored.points.0, reason)).or_default().push(stored.entry_id);
        }
        for stated in stated {
            if let Some(entry) = orphans.get_mut(&(stated.points.clone(), name_key(stated.reason))).and_then(Vec::pop) {
                self.displace(stated.row, &[entry], &[stated.entry]);
            }
        }
        Ok(())
    }

    pub(super) fn adjustments(&mut self, cx: &mut Cx, rows: &[Row<ResultRecord>]) -> Result<()> {
        let (stated, mut unmatched) = self.differences(cx, rows)?;
        let (mut corrected, mut new) = unmatched.pair(stated, Likeness::Reason);
        if self.replace {
            let (reworded, rest) = unmatched.pair(new, Likeness::Points);
            for (stated, stored) in &reworded {
                self.report.warn(stated.row, WarningCode::AdjustmentReworded, |message| {
                    message.with("name", stated.person.name.clone()).with("reason", stored.reason.clone())
                });
            }
            corrected.extend(reworded);
            new = rest;
        } else if let Some((stated, stored)) = corrected.first() {
            let name = stated.person.name.clone();
            let stored = stored.points.to_string();
            let message = say!("import-adjustment-differs", name = name, stored = stored);
            return Err(refuse_row(Code::ImportConflict, stated.row, message));
        }
        if self.replace || !new.is_empty() {
            self.warn_of_kept(rows, &unmatched);
        }
        for (stated, stored) in corrected {
            let row =
                AdjustmentRow { id: stored.id, created_at: stored.created_at, ..self.row(cx, &stated, stored.stage) };
            adjustments::save(cx, &self.tournament, &row)?;
            self.report.adjustments_replaced += 1;
        }
        let reached = adjustments::stages_reached(cx, &self.tournament)?;
        for stated in new {
            let row =
                self.row(cx, &stated, stated.stage.unwrap_or(reached.get(&stated.entry).map_or(1, |&it| it as i32)));
            adjustments::insert(cx, &self.tournament, &row)?;
            self.report.adjustments_added += 1;
        }
        Ok(())
    }

    /// Builds the row to store. An older file must not bring back the reasons that a deletion has blanked.
    fn row(&self, cx: &Cx, stated: &Stated, stage: i32) -> AdjustmentRow {
        let is_deleted = self.entries[&stated.entry].everyone().any(|player| self.people.is_deleted(player));
        AdjustmentRow {
            id: AdjustmentId::fresh(),
            tournament_id: self.tournament.id,
            entry_id: stated.entry,
            points: Stored(stated.points.clone()),
            reason: if is_deleted || self.people.has_erased_name(stated.reason) {
                String::new()
            } else {
                stated.reason.to_owned()
            },
            created_at: cx.now,
            stage,
        }
    }

    /// Warns of the stored adjustments that the file lacks, for the entries that it names.
    ///
    /// Whoever corrects a file may expect such an adjustment to go, but it may have been given at the desk.
    fn warn_of_kept(&mut self, rows: &[Row<ResultRecord>], unmatched: &Unmatched) {
        let mut told = HashSet::new();
        for (row, person) in rows.iter().flat_map(|row| row.value.persons().map(|person| (row.number, person))) {
            let entry = self.entry_of.get(&self.people.id(person)).filter(|&&entry| told.insert(entry));
            for (stored, _) in entry.and_then(|entry| unmatched.0.get(entry)).into_iter().flatten() {
                self.report.warn(row, WarningCode::AdjustmentKept, |message| {
                    message.with("name", person.name.clone()).with("points", stored.points.to_string())
                });
            }
        }
    }
}
