//! Clears what SQLite's files still hold of personal details after their rows are gone.
//!
//! `secure_delete` zeroes what a statement frees, but not the copies that splitting a page leaves behind. Only `VACUUM`
//! removes those, and only emptying the write-ahead log removes the older versions of pages.

use std::time::{Duration, Instant};

use super::connection::SQLITE_BUSY_TIMEOUT;
use super::{Db, Party, Result};
use crate::model::ClubId;

/// The size in bytes of the largest file that gets a `VACUUM` while serving. Writes wait for a `VACUUM`, so a larger
/// file gets one only at the next start.
const LARGEST_WHILE_SERVING: u64 = 32 << 20;
/// The size of the largest that gets one while several clubs are writing. A larger file gets it when they have stopped.
const LARGEST_WHILE_SHARED: u64 = 4 << 20;
/// For how long after one club has written another's write still counts as beside it.
const SHARED_FOR: Duration = Duration::from_secs(10);
/// How long readers are waited for, so that the log can be emptied.
const PATIENCE: Duration = Duration::from_secs(1);
const PATIENCE_WHILE_SHARED: Duration = Duration::from_millis(10);
/// How often a sweep that is owed is tried again.
pub(super) const SWEEP_EVERY: Duration = Duration::from_secs(1);

impl Db {
    /// Marks the open transaction as one that erases personal details. The mark is stored with it, and so survives a
    /// crash.
    pub fn note_erasure(&mut self) -> Result<()> {
        self.noted_erasure = self.is_sqlite();
        if self.is_sqlite() { self.begin_slice().and_then(|()| self.run("PRAGMA user_version = 1")) } else { Ok(()) }
    }

    /// Clears all remnants that are left, however long it takes. It is for a start, when nobody is waiting.
    pub fn clear_remnants(&mut self) -> Result<()> {
        if self.is_sqlite() && self.pragma("user_version")? != 0 {
            // The copy that `VACUUM` makes is as large as the database.
            self.run("PRAGMA temp_store = FILE")?;
            self.vacuum()?;
            self.empty_log(PATIENCE)?;
        }
        Ok(())
    }

    fn vacuum(&mut self) -> Result<()> {
        self.run("VACUUM; PRAGMA user_version = 0")
    }

    /// Empties the write-ahead log, and returns false if readers still use it after `patience`.
    fn empty_log(&mut self, patience: Duration) -> Result<bool> {
        self.run(&format!("PRAGMA busy_timeout = {}", patience.as_millis()))?;
        let started = Instant::now();
        let mut busy = self.pragma("wal_checkpoint(TRUNCATE)");
        // SQLite does not wait for another checkpoint, whatever its busy timeout.
        while matches!(busy, Ok(1..)) && started.elapsed() < patience {
            std::thread::sleep(Duration::from_millis(5));
            busy = self.pragma("wal_checkpoint(TRUNCATE)");
        }
        self.run(&format!("PRAGMA busy_timeout = {}", SQLITE_BUSY_TIMEOUT.as_millis()))?;
        Ok(busy? == 0)
    }

    fn pragma(&mut self, name: &str) -> Result<u64> {
        Ok(self.texts(&format!("PRAGMA {name}"))?.first().and_then(|text| text.parse().ok()).unwrap_or(0))
    }
}

/// The writers' means of clearing remnants between their transactions.
#[derive(Default)]
pub(super) struct Sweeper {
    owes_vacuum: bool,
    owes_empty_log: bool,
    /// When to try again, since other clubs were writing, or a backup or another long read was using the log.
    retry_at: Option<Instant>,
    last_write: Option<(ClubId, Instant)>,
    /// When a club other than the latest last wrote.
    other_write: Option<Instant>,
}

impl Sweeper {
    pub fn note_write(&mut self, party: Party) {
        let Some(club) = party else { return };
        if let Some((_, at)) = self.last_write.replace((club, Instant::now())).filter(|last| last.0 != club) {
            self.other_write = Some(at);
        }
    }

    pub fn sweep(&mut self, db: &mut Db) {
        let has_erased = std::mem::take(&mut db.noted_erasure);
        if !has_erased && self.retry_at.is_none_or(|due| due > Instant::now()) {
            return;
        }
        // Once the deletion has been answered, every write is one that a sweep would hold up.
        let write = if has_erased { self.other_write } else { self.last_write.map(|last| last.1) };
        let is_shared = write.is_some_and(|at| at.elapsed() < SHARED_FOR);
        self.owes_vacuum |= has_erased;
        self.owes_empty_log |= has_erased;
        if let Err(error) = self.vacuum(db, is_shared) {
            tracing::warn!(%error, "could not rewrite the database after a deletion; the next start tries again");
        }
        let patience = match (has_erased, is_shared) {
            (true, false) => PATIENCE,
            (true, true) => PATIENCE_WHILE_SHARED,
            (false, _) => Duration::ZERO,
        };
        self.owes_empty_log = self.owes_empty_log && !matches!(db.empty_log(patience), Ok(true));
        self.retry_at = (self.owes_vacuum || self.owes_empty_log).then(|| Instant::now() + SWEEP_EVERY);
    }

    fn vacuum(&mut self, db: &mut Db, is_shared: bool) -> Result<()> {
        if !std::mem::take(&mut self.owes_vacuum) {
            return Ok(());
        }
        let size = db.pragma("page_count")? * db.pragma("page_size")?;
        if size > LARGEST_WHILE_SERVING {
            return Ok(());
        } else if is_shared && size > LARGEST_WHILE_SHARED {
            self.owes_vacuum = true;
            return Ok(());
        }
        self.owes_empty_log = true;
        db.vacuum()
    }
}
