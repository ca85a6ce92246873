//! What the threads that own connections have in common, and the loop of those that read.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::news::News;
use super::queue::Worker;
use super::slices::Writers;
use super::{Db, Error, Result};

/// How long a failed connection is not tried again. Otherwise each waiting request would sit out its own timeout.
const RECONNECT_PAUSE: Duration = Duration::from_millis(100);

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
    pub writers: Arc<Writers>,
    news: Arc<News>,
    /// What is done to each new connection.
    pub set_up: fn(&mut Db) -> Result<()>,
    pub db: Option<Db>,
    last_failure: Option<(Instant, Error)>,
}

impl LazyConnection {
    pub fn new(writers: Arc<Writers>, news: Arc<News>) -> LazyConnection {
        LazyConnection { writers, news, set_up: |_| Ok(()), db: None, last_failure: None }
    }

    fn connect(&mut self) -> Result<Db> {
        match &self.last_failure {
            Some((when, error)) if when.elapsed() < RECONNECT_PAUSE => Err(error.clone()),
            _ => Db::connect(&self.writers.location)
                .and_then(|mut db| (self.set_up)(&mut db).map(|()| db))
                .inspect_err(|error| self.last_failure = Some((Instant::now(), error.clone()))),
        }
    }

    /// Begins a transaction. A connection that the server closed while it was idle fails here, and is replaced before
    /// any work is lost.
    pub fn begin(&mut self, mut begin: impl FnMut(&mut Db) -> Result<()>) -> Result<&mut Db> {
        let db = match self.db.take().and_then(|mut db| begin(&mut db).ok().map(|()| db)) {
            Some(db) => db,
            None => self.connect().and_then(|mut db| begin(&mut db).map(|()| db))?,
        };
        Ok(self.db.insert(db))
    }

    pub fn commit(&mut self) -> Result<()> {
        let Some(db) = &mut self.db else { return Ok(()) };
        db.control("COMMIT").inspect_err(|_| self.roll_back()).map(|()| self.spread_news())
    }

    pub fn spread_news(&mut self) {
        self.news.add(self.db.iter_mut().flat_map(|db| db.logged.drain()));
    }

    pub fn roll_back(&mut self) {
        self.db.take_if(|db| db.control("ROLLBACK").is_err());
    }
}

/// Runs a job and catches its panic, so that a panic costs its own request only.
pub(super) fn run(job: Job, db: Result<&mut Db>) -> Done {
    catch_unwind(AssertUnwindSafe(|| (job.work)(db)))
        .unwrap_or_else(|_| Done { succeeded: false, answer: Box::new(drop) })
}

/// Serves reads until the queue closes. Requests that were waiting when a read began can share it, since it shows every
/// write answered before they came.
pub(super) fn read(mut connection: LazyConnection, mut jobs: Worker<Job>) {
    let writers = connection.writers.clone();
    // Returns whether the read succeeded.
    let answer = |job: Job, db: Result<&mut Db>, jobs: &Worker<Job>| {
        let is_unsettled = |&club: &_| db.as_ref().is_ok_and(|db| db.is_unsettled(club));
        let done = match jobs.party().filter(is_unsettled).and_then(|club| writers.earlier.of(club)) {
            Some(earlier) => run(job, Ok(&mut earlier.lock())),
            None => run(job, db),
        };
        (done.answer)(Ok(()));
        done.succeeded
    };
    let mut next = None;
    while let Some(first) = next.take().or_else(|| jobs.take()) {
        let db = connection.begin(|db| db.begin_read().and_then(|()| db.load_unsettled()));
        // On PostgreSQL a failure spoils the transaction.
        let mut is_sound = answer(first, db, &jobs);
        while is_sound && let Some(db) = &mut connection.db {
            next = jobs.try_take();
            let Some(job) = next.take_if(|job| job.queued < db.began()) else { break };
            is_sound = answer(job, Ok(db), &jobs);
        }
        connection.roll_back();
    }
}
