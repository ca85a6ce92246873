//! The undo log of SQLite's long writes, whose slices are committed before they are known to succeed.
//!
//! Triggers on the long writer's connection log a statement that takes back each change of a row. They are made from the
//! schema, so a new table needs no code here. Since the log is in the file, whoever opens that after a crash can finish
//! the undoing.

use std::sync::atomic::Ordering;
use std::time::Duration;

use diesel::prelude::*;

use super::archive::{TableSchema, tables_in};
use super::connection::Backend;
use super::schema::{clubs, undo_steps as steps, undo_writes as writes};
use super::{Db, Result};
use crate::model::{ClubId, Time};

/// How long a write must have made no slice before it is taken for that of a process which has died.
pub(super) const SILENCE: Duration = Duration::from_secs(10);
const LOOK_EVERY: Duration = Duration::from_millis(20);
const STEPS_AT_ONCE: i64 = 50;

diesel::define_sql_function! {
    fn recording() -> diesel::sql_types::BigInt;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct WriteId(pub i64);

/// A place in one write's log. Steps are numbered from 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Step(i64);

/// The clubs whose rows a transaction must not read, since it would see them as they never are or no longer are.
#[derive(Debug)]
pub(super) enum Unsettled {
    /// These clubs are in the middle of a long write.
    These(Vec<ClubId>),
    /// The transaction has been kept open to show this club as it was before its long write.
    AllBut(ClubId),
}

impl Default for Unsettled {
    fn default() -> Unsettled {
        Unsettled::These(Vec::new())
    }
}

impl Db {
    pub fn is_unsettled(&self, club: ClubId) -> bool {
        match &self.unsettled {
            Unsettled::These(clubs) => clubs.contains(&club),
            Unsettled::AllBut(own) => club != *own,
        }
    }

    pub fn any_unsettled_club(&self) -> Option<ClubId> {
        if let Unsettled::These(clubs) = &self.unsettled { clubs.first().copied() } else { None }
    }

    /// Returns an unsettled club whose write has deleted something with an id, and may yet put it back.
    pub fn club_that_is_deleting(&mut self) -> Result<Option<ClubId>> {
        if self.any_unsettled_club().is_none() {
            return Ok(None);
        }
        let sql = "SELECT lower(hex(club_id)) FROM undo_writes WHERE EXISTS (
                       SELECT 1 FROM undo_steps INDEXED BY undo_steps_by_freed_id
                       WHERE freed_id IS NOT NULL AND write_id = undo_writes.id)";
        Ok(self.texts(sql)?.first().and_then(|hex| hex.parse().ok()).map(ClubId))
    }

    /// Learns which clubs are unsettled in the transaction that has just begun.
    pub(super) fn load_unsettled(&mut self) -> Result<()> {
        if self.is_sqlite() {
            self.unsettled = Unsettled::These(on_backend!(self, |c| writes::table.select(writes::club_id).load(c))?);
        }
        Ok(())
    }

    pub(super) fn has_several_clubs(&mut self) -> Result<bool> {
        Ok(on_backend!(self, |c| clubs::table.select(clubs::id).limit(2).load::<ClubId>(c))?.len() > 1)
    }

    /// Begins a transaction at a moment when no club is unsettled.
    pub(super) fn begin_settled(&mut self, begin: fn(&mut Db) -> Result<()>) -> Result<()> {
        while !self.begin_if_settled(begin)? {
            self.await_long_writes(SILENCE)?;
        }
        Ok(())
    }

    /// Begins a transaction, or returns false if a club is unsettled in it.
    pub(super) fn begin_if_settled(&mut self, begin: fn(&mut Db) -> Result<()>) -> Result<bool> {
        begin(self)?;
        match self.unfinished_writes() {
            Ok(unfinished) if unfinished.is_empty() => Ok(true),
            other => self.run("ROLLBACK").and(other).map(|_| false),
        }
    }

    /// Waits until no long write is unfinished, and undoes each that has been silent for so long.
    pub(super) fn await_long_writes(&mut self, silence: Duration) -> Result<()> {
        while !self.unfinished_writes()?.is_empty() {
            for id in self.silent_writes(silence, None)? {
                self.undo_write(&Default::default(), id)?;
            }
            std::thread::sleep(LOOK_EVERY);
        }
        Ok(())
    }

    /// Returns the unfinished writes, of one club or of all, that have made no slice for so long.
    pub(super) fn silent_writes(&mut self, silence: Duration, club: Option<ClubId>) -> Result<Vec<WriteId>> {
        // The clock may have been put back.
        let lately = Time::now().minus(silence)..Time::now().plus(silence);
        let mut all = self.unfinished_writes()?;
        all.retain(|(_, own, touched_at)| !lately.contains(touched_at) && club.is_none_or(|club| club == *own));
        Ok(all.into_iter().map(|(id, ..)| WriteId(id)).collect())
    }

    fn unfinished_writes(&mut self) -> Result<Vec<(i64, ClubId, Time)>> {
        // A backup also reads the databases of older releases.
        if !self.is_sqlite() || self.texts("SELECT name FROM sqlite_schema WHERE name = 'undo_writes'")?.is_empty() {
            return Ok(Vec::new());
        }
        on_backend!(self, |c| writes::table.select((writes::id, writes::club_id, writes::touched_at)).load(c))
    }

    /// Deletes the logs of writes that had finished when their process died.
    pub(super) fn drop_spent_logs(&mut self) -> Result<()> {
        self.run("DELETE FROM undo_steps WHERE write_id NOT IN (SELECT id FROM undo_writes)")
    }

    /// Keeps this connection from reusing an id that another's unfinished write has freed and may need again.
    pub(super) fn guard_freed_ids(&mut self) -> Result<()> {
        let Backend::Sqlite(connection) = &mut self.backend else { return Ok(()) };
        let signals = std::panic::AssertUnwindSafe(self.signals.clone());
        recording_utils::register_nondeterministic_impl(connection, move || signals.recording.load(Ordering::Relaxed))?;
        for TableSchema { name, .. } in tables_in(self)?.into_iter().filter(has_own_id) {
            self.run(&format!(
                "CREATE TEMP TRIGGER guard_{name} BEFORE INSERT ON main.{name}
                 WHEN EXISTS (SELECT 1 FROM undo_steps JOIN undo_writes ON undo_writes.id = write_id
                              WHERE freed_id = new.id AND write_id <> abs(recording()))
                 BEGIN SELECT RAISE(IGNORE); END"
            ))?;
        }
        Ok(())
    }

    /// Has this connection log how to undo what it changes. It follows [`Db::guard_freed_ids`].
    pub(super) fn log_undoing(&mut self) -> Result<()> {
        tables_in(self)?.iter().try_for_each(|table| self.run(&triggers(table)))
    }
}

fn has_own_id(table: &TableSchema) -> bool {
    table.key == ["id"]
}

fn triggers(table: &TableSchema) -> String {
    let name = &table.name;
    let each = |columns: &[String], between: &str, part: fn(&String) -> String| {
        Vec::from_iter(columns.iter().map(part)).join(between)
    };
    let columns = table.column_names();
    let key = each(&table.key, " || ' AND ' || ", |it| format!("'\"{it}\" = ' || quote(new.\"{it}\")"));
    let values = each(&columns, " || ', ' || ", |it| format!("quote(old.\"{it}\")"));
    let changed = each(&columns, " || ", |it| {
        format!("iif(old.\"{it}\" IS new.\"{it}\", '', ', \"{it}\" = ' || quote(old.\"{it}\"))")
    });
    let is_changed = each(&columns, " OR ", |it| format!("old.\"{it}\" IS NOT new.\"{it}\""));
    let trigger = |event: &str, condition: &str, freed: &str, statement: String| {
        format!(
            "CREATE TEMP TRIGGER undo_{event}_{name} AFTER {event} ON main.{name} WHEN recording() > 0 AND ({condition})
             BEGIN INSERT INTO undo_steps (write_id, freed_id, statement) VALUES (recording(), {freed}, {statement}); END;"
        )
    };
    let freed = if has_own_id(table) { "old.id" } else { "NULL" };
    [
        trigger("INSERT", "true", "NULL", format!("'DELETE FROM {name} WHERE ' || {key}")),
        trigger(
            "UPDATE",
            &is_changed,
            "NULL",
            format!("'UPDATE {name} SET ' || substr({changed}, 3) || ' WHERE ' || {key}"),
        ),
        trigger("DELETE", "true", freed, format!("'INSERT OR IGNORE INTO {name} VALUES (' || {values} || ')'")),
    ]
    .concat()
}

/// Marks the club as unsettled.
pub(super) fn begin(db: &mut Db, club: ClubId) -> Result<WriteId> {
    let values = (writes::club_id.eq(club), writes::touched_at.eq(Time::now()), writes::abandoned.eq(false));
    on_backend!(db, |c| diesel::insert_into(writes::table).values(values).returning(writes::id).get_result(c))
        .map(WriteId)
}

/// Notes that the write goes on. Returns false if another process has taken it for dead.
pub(super) fn go_on(db: &mut Db, id: WriteId) -> Result<bool> {
    let row = writes::table.find(id.0).filter(writes::abandoned.eq(false));
    Ok(on_backend!(db, |c| diesel::update(row).set(writes::touched_at.eq(Time::now())).execute(c))? == 1)
}

/// Stops the write from going on. Returns false if it has finished, or has been undone already.
pub(super) fn abandon(db: &mut Db, id: WriteId) -> Result<bool> {
    Ok(on_backend!(db, |c| diesel::update(writes::table.find(id.0)).set(writes::abandoned.eq(true)).execute(c))? == 1)
}

/// Marks the write's club as settled.
pub(super) fn end(db: &mut Db, id: WriteId) -> Result<()> {
    on_backend!(db, |c| diesel::delete(writes::table.find(id.0)).execute(c)).map(drop)
}

pub(super) fn last_step(db: &mut Db, id: WriteId) -> Result<Step> {
    let last = steps::table.filter(steps::write_id.eq(id.0)).order(steps::step.desc()).select(steps::step);
    Ok(on_backend!(db, |c| last.first(c).optional())?.map(Step).unwrap_or_default())
}

/// Takes back some of the write's latest steps after `mark`. Returns whether there were any.
pub(super) fn take_back_some(db: &mut Db, id: WriteId, mark: Step) -> Result<bool> {
    let own = steps::table.filter(steps::write_id.eq(id.0).and(steps::step.gt(mark.0)));
    let latest = own.order(steps::step.desc()).limit(STEPS_AT_ONCE).select((steps::step, steps::statement));
    let latest: Vec<(i64, String)> = on_backend!(db, |c| latest.load(c))?;
    let Some(&(earliest, _)) = latest.last() else { return Ok(false) };
    let recording = db.signals.recording.swap(-id.0, Ordering::Relaxed);
    let undone = latest.iter().try_for_each(|(_, statement)| db.run(statement));
    db.signals.recording.store(recording, Ordering::Relaxed);
    let done = steps::table.filter(steps::write_id.eq(id.0).and(steps::step.ge(earliest)));
    undone.and_then(|()| on_backend!(db, |c| diesel::delete(done).execute(c))).map(|_| true)
}

/// Deletes some of a finished write's steps. Returns whether there were any.
pub(super) fn forget_some(db: &mut Db, id: WriteId) -> Result<bool> {
    let own = steps::table.filter(steps::write_id.eq(id.0));
    let first: Vec<i64> = on_backend!(db, |c| own.order(steps::step).limit(500).select(steps::step).load(c))?;
    let Some(last) = first.last() else { return Ok(false) };
    on_backend!(db, |c| diesel::delete(own.filter(steps::step.le(last))).execute(c)).map(|_| true)
}
