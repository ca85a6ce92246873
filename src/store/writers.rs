//! The loops of the threads that write: one for brief writes and one for long ones, on each database.

use std::time::{Duration, Instant};

use super::checkpoints::Checkpoints;
use super::connection::POSTGRES_WRITER;
use super::pace::Pace;
use super::queue::{NoJob, Worker};
use super::remnants::{SWEEP_EVERY, Sweeper};
use super::undo::SILENCE;
use super::workers::{Done, Job, LazyConnection, run};
use super::{Db, Result};
use crate::model::ClubId;

/// The most writes in a group. A group stops growing at this bound, so that its first request is not kept waiting.
const GROUP_SIZE: usize = 256;
/// The time after which a group stops growing, however few writes it has.
const GROUP_TIME: Duration = Duration::from_millis(5);
/// How long a brief write may take on SQLite, where every other write waits for it.
const BRIEF_ON_SQLITE: Duration = Duration::from_millis(10);
/// How long a brief write may take on PostgreSQL, where it keeps only one thread of several.
const BRIEF_ON_POSTGRES: Duration = Duration::from_millis(250);

pub(super) fn brief_on_postgres(mut connection: LazyConnection, mut jobs: Worker<Job>) {
    connection.set_up = |db| db.run(POSTGRES_WRITER);
    while let Some(job) = jobs.take() {
        let db = connection.begin(Db::begin_brief_write);
        let done = run_within(Some(BRIEF_ON_POSTGRES), job, db);
        conclude(&mut connection, done);
    }
}

pub(super) fn long_on_postgres(mut connection: LazyConnection, mut jobs: Worker<Job>) {
    connection.set_up = |db| db.run(POSTGRES_WRITER);
    while let Some(job) = jobs.take() {
        let done = run(job, connection.begin(Db::begin_write));
        conclude(&mut connection, done);
    }
}

fn run_within(time: Option<Duration>, job: Job, db: Result<&mut Db>) -> Done {
    let Ok(db) = db else { return run(job, db) };
    db.pace = time.map_or(Pace::Free, |time| Pace::Brief(Instant::now() + time));
    let done = run(job, Ok(db));
    db.pace = Pace::Free;
    done
}

/// Ends a transaction that has one write in it.
fn conclude(connection: &mut LazyConnection, done: Done) {
    if done.succeeded {
        (done.answer)(connection.commit());
    } else {
        connection.roll_back();
        (done.answer)(Ok(()));
    }
}

fn begin_on_sqlite(db: &mut Db) -> Result<()> {
    db.begin_write().and_then(|()| db.load_unsettled())
}

/// Commits all waiting requests together, since the wait for the disk is most of a write's cost.
///
/// Refusals wait for the commit too: one may rest on an earlier write of the group that is then lost.
pub(super) fn brief_on_sqlite(mut connection: LazyConnection, mut jobs: Worker<Job>) {
    connection.set_up = |db| {
        // It keeps 8 MiB of pages where a reader keeps 2.
        db.run("PRAGMA cache_size = -8192")?;
        db.watch_the_clock();
        db.guard_freed_ids()
    };
    let writers = connection.writers.clone();
    Checkpoints::beside(&writers.location, |mut checkpoints| {
        let mut group = Vec::new();
        loop {
            let first = match jobs.take_before(Some(Instant::now() + SWEEP_EVERY)) {
                Err(NoJob::Closed) => return,
                first => first.ok(),
            };
            let mut sweeper = writers.lock.lock();
            let committed =
                first.map_or(Ok(()), |first| commit_group(&mut connection, first, &mut jobs, &mut group, &mut sweeper));
            checkpoints.count(group.len());
            // The answer to a deletion says that the name is gone, so this comes first.
            connection.db.iter_mut().for_each(|db| sweeper.sweep(db));
            drop(sweeper);
            for done in group.drain(..) {
                (done.answer)(committed.clone());
            }
        }
    });
}

/// Runs `first` and the jobs waiting behind it, each in a savepoint. A storage error can undo the whole transaction.
/// Its savepoints are then gone, which fails the group here.
fn commit_group(
    connection: &mut LazyConnection,
    first: Job,
    jobs: &mut Worker<Job>,
    group: &mut Vec<Done>,
    sweeper: &mut Sweeper,
) -> Result<()> {
    let mut time = None;
    let has_long_write = connection.writers.has_long_write();
    let begin = |db: &mut Db| {
        db.checkpoint_on_commit(!has_long_write)?;
        // A club that has the database to itself holds nobody else up, and is spared the cost of slices.
        begin_on_sqlite(db).and_then(|()| db.has_several_clubs()).map(|it| time = it.then_some(BRIEF_ON_SQLITE))
    };
    let db = match connection.begin(begin) {
        Ok(db) => db,
        Err(error) => {
            group.push(run(first, Err(error.clone())));
            return Err(error);
        }
    };
    let started = Instant::now();
    let mut next = Some(first);
    while let Some(job) = next {
        sweeper.note_write(jobs.party());
        let began = db.begin_savepoint();
        let done = run_within(time, job, began.clone().map(|()| &mut *db));
        let ended = began.and_then(|()| db.end_savepoint(done.succeeded));
        group.push(done);
        if ended.is_err() {
            connection.roll_back();
            return ended;
        }
        next = (group.len() < GROUP_SIZE && started.elapsed() < GROUP_TIME).then(|| jobs.try_take()).flatten();
    }
    connection.commit()
}

pub(super) fn long_on_sqlite(mut connection: LazyConnection, mut jobs: Worker<Job>) {
    connection.set_up = |db| {
        // A checkpoint at the end of a slice would make it longer.
        db.checkpoint_on_commit(false)?;
        db.watch_the_clock();
        db.guard_freed_ids().and_then(|()| db.log_undoing())
    };
    let writers = connection.writers.clone();
    loop {
        let retry_at = (!writers.earlier.stuck().is_empty()).then(|| Instant::now() + SWEEP_EVERY);
        let job = match jobs.take_before(retry_at) {
            Err(NoJob::Closed) => return,
            job => job.ok(),
        };
        writers.making_checkpoints(|| {
            match (job, jobs.party()) {
                (Some(job), Some(club)) => write_in_slices(&mut connection, club, job),
                (Some(job), None) => write_whole(&mut connection, job),
                (None, _) => drop(connection.begin(|db| db.undo_stuck(&writers, None))),
            }
            connection.db.iter_mut().for_each(|db| db.checkpoint_beside_writers(&writers.lock));
        });
    }
}

fn write_in_slices(connection: &mut LazyConnection, club: ClubId, job: Job) {
    let writers = connection.writers.clone();
    let begin = |db: &mut Db| {
        db.undo_stuck(&writers, Some(club))?;
        db.silent_writes(SILENCE, Some(club))?.into_iter().try_for_each(|id| db.undo_write(&writers.lock, id))?;
        db.begin_slices(&writers, club).map(drop)
    };
    let db = match connection.begin(begin) {
        Ok(db) if db.is_sliced() => db,
        // The job finds its club unsettled by another process, and waits.
        Ok(_) => return write_whole(connection, job),
        Err(error) => return (run(job, Err(error)).answer)(Ok(())),
    };
    let done = run(job, Ok(db));
    let ended = db.end_slices(done.succeeded);
    let mut sweeper = writers.lock.lock();
    sweeper.note_write(Some(club));
    sweeper.sweep(db);
    drop(sweeper);
    connection.spread_news();
    (done.answer)(ended);
}

fn write_whole(connection: &mut LazyConnection, job: Job) {
    let writers = connection.writers.clone();
    let _lock = writers.lock.lock();
    let done = run(job, connection.begin(begin_on_sqlite));
    conclude(connection, done);
}
