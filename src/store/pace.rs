//! How long a write may keep what other clubs' writes wait for.
//!
//! Every write is first tried as a brief one, on a thread that all clubs share. One that runs out of time there, or
//! meets a lock, is undone and started again as a long write in its own club's turn.

use std::num::NonZeroU32;
use std::sync::atomic::AtomicI64;
use std::time::{Duration, Instant};

use diesel::sqlite::ProgressDecision;
use parking_lot::Mutex;

use super::connection::Backend;
use super::slices::Slices;
use super::{Db, Error, Result};

/// How long a brief write waits for a lock on PostgreSQL. Most are held for one commit.
pub(super) const LOCK_PATIENCE: Duration = Duration::from_millis(50);

/// How many of SQLite's instructions run between two looks at the clock. Loading a row takes about ten.
const INSTRUCTIONS_BETWEEN_LOOKS: NonZeroU32 = NonZeroU32::new(250).unwrap();

pub(super) enum Pace {
    /// The transaction takes as long as it needs.
    Free,
    /// The write is given up at this moment.
    Brief(Instant),
    /// The write has been given up, and all its further statements fail.
    Overdue,
    Sliced(Box<Slices>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Statement {
    Read,
    Change,
}

/// What a connection tells the callbacks that SQLite makes while it runs a statement.
#[derive(Default)]
pub(super) struct Signals {
    /// When the running read is to be interrupted. Interrupting a change would undo the whole transaction.
    alarm: Mutex<Option<Instant>>,
    /// The id of the long write whose changes are being logged, or its negative while they are being undone.
    pub recording: AtomicI64,
}

impl Db {
    /// Lets a read that outlasts its write's time be interrupted.
    pub(super) fn watch_the_clock(&mut self) {
        let Backend::Sqlite(connection) = &mut self.backend else { return };
        let signals = self.signals.clone();
        connection.on_progress(INSTRUCTIONS_BETWEEN_LOOKS, move || match *signals.alarm.lock() {
            Some(due) if due <= Instant::now() => ProgressDecision::Interrupt,
            _ => ProgressDecision::Continue,
        });
    }

    /// Lets other clubs write during slow work that has no queries. It fails a brief write.
    pub fn make_way(&mut self) -> Result<()> {
        match self.pace {
            Pace::Free => Ok(()),
            Pace::Brief(_) | Pace::Overdue => Err(self.give_up()),
            Pace::Sliced(_) => self.end_slice(),
        }
    }

    pub fn make_way_if_due(&mut self) -> Result<()> {
        if self.is_overdue() || self.due().is_some_and(|due| due <= Instant::now()) { self.make_way() } else { Ok(()) }
    }

    /// Returns whether the write must start again as a long one, whatever it has made of its statements' failure.
    pub fn is_overdue(&self) -> bool {
        matches!(self.pace, Pace::Overdue)
    }

    fn give_up(&mut self) -> Error {
        self.pace = Pace::Overdue;
        Error::Overloaded
    }

    /// Returns when the connection must next make way.
    fn due(&self) -> Option<Instant> {
        match &self.pace {
            Pace::Brief(due) => Some(*due),
            Pace::Sliced(slices) => slices.due(),
            Pace::Free | Pace::Overdue => None,
        }
    }

    /// Makes way if that is due. Returns when the statement began, if its time is watched.
    pub(super) fn begin_statement(&mut self, kind: Statement) -> Result<Option<Instant>> {
        if matches!(self.pace, Pace::Free) {
            return Ok(None);
        }
        self.make_way_if_due()?;
        match kind {
            Statement::Read => *self.signals.alarm.lock() = self.due(),
            Statement::Change => self.begin_slice()?,
        }
        Ok(Some(Instant::now()))
    }

    /// Returns whether the statement was cut short, and must begin again.
    pub(super) fn end_statement(&mut self, began: Option<Instant>, failure: Option<&Error>) -> bool {
        let Some(began) = began else { return false };
        let alarm = self.signals.alarm.lock().take();
        let Some(failure) = failure else { return false };
        if self.is_sqlite() {
            let was_interrupted = alarm.is_some_and(|due| due <= Instant::now());
            // A storage error may have ended the slice's transaction, and what followed would be committed unmarked.
            if let Pace::Sliced(slices) = &mut self.pace
                && !was_interrupted
                && !matches!(failure, Error::Internal(_))
            {
                slices.failure = Some(failure.clone());
            }
            return was_interrupted;
        }
        // Diesel hides the code of a lock's timeout, and the server may word it in any language.
        if began.elapsed() >= LOCK_PATIENCE {
            self.give_up();
        }
        false
    }
}
