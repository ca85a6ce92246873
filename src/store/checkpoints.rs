//! Copies SQLite's write-ahead log into its file beside the writer, which would otherwise stop to do all of it.
//!
//! People copy the file alone, so it is never left behind for long.

use std::time::Duration;

use crossbeam_channel::{RecvTimeoutError, Sender};

use super::slices::WriteLock;
use super::{Db, Location, Result};

const WRITES_BETWEEN: usize = 400;
/// The longest pause between checkpoints. They go by the clock too, since a long read can hold one back, and another
/// connection may have written. One that has nothing to copy does not touch the disk.
const LONGEST_PAUSE: Duration = Duration::from_secs(1);
/// The size in bytes to which the log's file is cut back.
const USUAL_LOG: u64 = 64 << 20;
/// The most bytes that one commit cuts from it. Freeing 400 MiB at once takes a quarter of a second.
const LARGEST_CUT: u64 = 16 << 20;

impl Db {
    /// Copies as much of SQLite's log into its file as no reader still needs.
    pub fn checkpoint(&mut self) -> Result<()> {
        if self.is_sqlite() { self.run("PRAGMA wal_checkpoint(PASSIVE)") } else { Ok(()) }
    }

    /// Makes a checkpoint for a long write, which must not hold the lock. A failure loses nothing.
    pub(super) fn checkpoint_beside_writers(&mut self, lock: &WriteLock) {
        // SQLite flushes its file only if nobody writes during a checkpoint, which is likelier for the short second one.
        let _ = self.checkpoint().and_then(|()| self.checkpoint());
        // The log starts again only once all of it is copied, and another long write has added to it meanwhile.
        if self.log_size() > USUAL_LOG {
            let _lock = lock.lock();
            let _ = self.checkpoint();
        }
    }

    /// Sets whether a commit makes a checkpoint once the log has 16 MiB, so that the next one starts it again.
    pub(super) fn checkpoint_on_commit(&mut self, is_wanted: bool) -> Result<()> {
        self.run(if is_wanted { "PRAGMA wal_autocheckpoint = 4096" } else { "PRAGMA wal_autocheckpoint = 0" })
    }

    /// Lets the next commit cut a part from a log that has grown large, if it starts the log again.
    pub(super) fn let_log_shrink(&mut self) -> Result<()> {
        let limit = self.log_size().saturating_sub(LARGEST_CUT).max(USUAL_LOG);
        self.run(&format!("PRAGMA journal_size_limit = {limit}"))
    }

    /// Returns the size in bytes of the log's file, or 0 if that cannot be told.
    pub(super) fn log_size(&mut self) -> u64 {
        if self.log_path.is_none() {
            let found = self.texts("SELECT file || '-wal' FROM pragma_database_list WHERE name = 'main'");
            self.log_path = found.ok().and_then(|mut paths| paths.pop());
        }
        self.log_path.as_ref().and_then(|path| std::fs::metadata(path).ok()).map_or(0, |file| file.len())
    }
}

pub(super) struct Checkpoints {
    due: Sender<()>,
    writes: usize,
}

impl Checkpoints {
    /// Runs `write`, with a thread beside it that makes checkpoints for as long as it runs.
    pub fn beside(location: &Location, write: impl FnOnce(Checkpoints)) {
        let (due, calls) = crossbeam_channel::bounded(1);
        let copy = move || {
            let mut db = None;
            while calls.recv_timeout(LONGEST_PAUSE) != Err(RecvTimeoutError::Disconnected) {
                // A failure loses nothing: the writer still has checkpoints of its own.
                db = db.or_else(|| Db::connect(location).ok());
                db.take_if(|db| db.checkpoint().is_err());
            }
        };
        std::thread::scope(|scope| {
            let _ = std::thread::Builder::new().name("checkpoint".to_owned()).spawn_scoped(scope, copy);
            write(Checkpoints { due, writes: 0 });
        });
    }

    pub fn count(&mut self, writes: usize) {
        self.writes += writes;
        if self.writes >= WRITES_BETWEEN && self.due.try_send(()).is_ok() {
            self.writes = 0;
        }
    }
}
