//! The loops of the threads that own connections: readers, PostgreSQL's writers, and SQLite's grouping writer.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError};
use tokio::sync::Notify;

use super::checkpoints::Checkpoints;
use super::remnants::Sweeper;
use super::{Db, Error, Location, Result};

/// The most writes in a group. A group stops growing at this bound, so that its first request is not kept waiting.
const GROUP_SIZE: usize = 256;
/// The time after which a group stops growing, however few writes it has.
const GROUP_TIME: Duration = Duration::from_millis(20);
/// How long a failed connection is not tried again. Otherwise each waiting request would sit out its own timeout.
const RECONNECT_PAUSE: Duration = Duration::from_millis(100);

/// The settings of SQLite's writer. It keeps 8 MiB of pages where a reader keeps 2, and starts its log again at 16 MiB.
const SQLITE_WRITER: &str = "PRAGMA cache_size = -8192; PRAGMA wal_autocheckpoint = 4096";

pub(super) struct Job {
    pub queued: Instant,
    pub work: Work,
}

/// A job's work, which is given a transaction, or the reason why none could be started.
pub(super) type Work = Box<dyn FnOnce(Result<&mut Db>) -> Done + Send>;

/// A job that has run, and waits to hear whether its transaction committed.
pub(super) struct Done {
    pub succeeded: bool,
    pub answer: Box<dyn FnOnce(Result<()>) + Send>,
}

/// A connection that is opened on first use, and again after it breaks.
pub(super) struct LazyConnection {
    location: Location,
    changed: Arc<Notify>,
    settings: Option<&'static str>,
    db: Option<Db>,
    last_failure: Option<(Instant, Error)>,
}

impl LazyConnection {
    pub fn new(location: Location, changed: Arc<Notify>) -> LazyConnection {
        LazyConnection { location, changed, settings: None, db: None, last_failure: None }
    }

    fn connect(&mut self) -> Result<Db> {
        match &self.last_failure {
            Some((when, error)) if when.elapsed() < RECONNECT_PAUSE => Err(error.clone()),
            _ => Db::connect(&self.location)
                .and_then(|mut db| self.settings.map_or(Ok(()), |settings| db.run(settings)).map(|()| db))
                .inspect_err(|error| self.last_failure = Some((Instant::now(), error.clone()))),
        }
    }

    /// Begins a transaction. A connection that the server closed while it was idle fails here, and is replaced before
    /// any work is lost.
    fn begin(&mut self, begin: fn(&mut Db) -> Result<()>) -> Result<&mut Db> {
        let db = match self.db.take().and_then(|mut db| begin(&mut db).ok().map(|()| db)) {
            Some(db) => db,
            None => self.connect().and_then(|mut db| begin(&mut db).map(|()| db))?,
        };
        Ok(self.db.insert(db))
    }

    fn commit(&mut self) -> Result<()> {
        let Some(db) = &mut self.db else { return Ok(()) };
        let committed = db.control("COMMIT");
        if committed.is_err() {
            self.roll_back();
        } else if std::mem::take(&mut db.logged_change) {
            self.changed.notify_one();
        }
        committed
    }

    fn sweep(&mut self, sweeper: &mut Sweeper) {
        match &mut self.db {
            Some(db) => sweeper.sweep(db),
            None => sweeper.retry_at = None,
        }
    }

    fn roll_back(&mut self) {
        self.db.take_if(|db| db.control("ROLLBACK").is_err());
    }
}

/// Runs a job and catches its panic, so that a panic costs its own request only.
fn run(job: Job, db: Result<&mut Db>) -> Done {
    catch_unwind(AssertUnwindSafe(|| (job.work)(db)))
        .unwrap_or_else(|_| Done { succeeded: false, answer: Box::new(drop) })
}

/// Serves reads until the queue closes. Requests that were waiting when a read began can share it, since it shows every
/// write answered before they came.
pub(super) fn read(mut connection: LazyConnection, jobs: Receiver<Job>) {
    let mut next = None;
    while let Some(first) = next.take().or_else(|| jobs.recv().ok()) {
        // On PostgreSQL a failure spoils the transaction.
        let mut is_sound = answer_read(first, connection.begin(Db::begin_read));
        while is_sound && let Some(db) = &mut connection.db {
            next = jobs.try_recv().ok();
            let Some(job) = next.take_if(|job| job.queued < db.began()) else { break };
            is_sound = answer_read(job, Ok(db));
        }
        connection.roll_back();
    }
}

/// Runs a read and sends its answer. Returns whether it succeeded.
fn answer_read(job: Job, db: Result<&mut Db>) -> bool {
    let done = run(job, db);
    (done.answer)(Ok(()));
    done.succeeded
}

pub(super) fn write_singly(mut connection: LazyConnection, jobs: Receiver<Job>) {
    for job in jobs {
        let done = run(job, connection.begin(Db::begin_write));
        if done.succeeded {
            (done.answer)(connection.commit());
        } else {
            connection.roll_back();
            (done.answer)(Ok(()));
        }
    }
}

/// Commits all waiting requests together, since the wait for the disk is most of a write's cost.
///
/// Refusals wait for the commit too: one may rest on an earlier write of the group that is then lost.
pub(super) fn write_in_groups(mut connection: LazyConnection, jobs: Receiver<Job>) {
    connection.settings = Some(SQLITE_WRITER);
    Checkpoints::beside(&connection.location.clone(), |checkpoints| write_groups(connection, &jobs, checkpoints));
}

fn write_groups(mut connection: LazyConnection, jobs: &Receiver<Job>, mut checkpoints: Checkpoints) {
    let mut group = Vec::new();
    let mut sweeper = Sweeper::default();
    loop {
        let first = match sweeper.retry_at.map_or_else(|| Ok(jobs.recv()?), |due| jobs.recv_deadline(due)) {
            Ok(first) => first,
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                connection.sweep(&mut sweeper);
                continue;
            }
        };
        let ran = match connection.begin(Db::begin_write) {
            Ok(db) => run_group(db, first, jobs, &mut group),
            Err(error) => {
                group.push(run(first, Err(error.clone())));
                Err(error)
            }
        };
        let committed = ran.inspect_err(|_| connection.roll_back()).and_then(|()| connection.commit());
        checkpoints.count(group.len());
        // The answer to a deletion says that the name is gone, so this comes first.
        connection.sweep(&mut sweeper);
        for done in group.drain(..) {
            (done.answer)(committed.clone());
        }
    }
}

/// Runs `first` and the jobs waiting behind it, each in a savepoint. A storage error can undo the whole transaction.
/// Its savepoints are then gone, which fails the group here.
fn run_group(db: &mut Db, first: Job, jobs: &Receiver<Job>, group: &mut Vec<Done>) -> Result<()> {
    let started = Instant::now();
    for job in std::iter::once(first).chain(jobs.try_iter()) {
        let began = db.begin_savepoint();
        let done = run(job, began.clone().map(|()| &mut *db));
        let keep = done.succeeded;
        group.push(done);
        began.and_then(|()| db.end_savepoint(keep))?;
        if group.len() >= GROUP_SIZE || started.elapsed() >= GROUP_TIME {
            break;
        }
    }
    Ok(())
}
