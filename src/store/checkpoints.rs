//! Copies SQLite's write-ahead log into its file beside the writer, which would otherwise stop to do all of it.

use crossbeam_channel::Sender;

use super::{Db, Location};

const WRITES_BETWEEN: usize = 400;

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
            for () in calls {
                // A failure loses nothing: the writer still has checkpoints of its own.
                db = db.or_else(|| Db::connect(location).ok());
                db.take_if(|db| db.run("PRAGMA wal_checkpoint(PASSIVE)").is_err());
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
