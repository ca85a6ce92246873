//! A long write on SQLite, which has one writer: it is committed in slices, and other clubs write between them.
//!
//! It still happens wholly or not at all. Until its last slice the club is *unsettled*: the club's other writes wait,
//! and its reads are served from a transaction that began before the first. If it fails, the [undo log](super::undo)
//! takes the slices back.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use parking_lot::{ArcMutexGuard, FairMutex, Mutex, RawFairMutex};
use tokio::sync::watch;

use super::pace::Pace;
use super::remnants::Sweeper;
use super::undo::{self, Step, Unsettled, WriteId};
use super::{Db, Error, Location, Party, Result};
use crate::model::ClubId;

/// How long a slice is open. Another club's write waits for this and one commit. A shorter slice would write the same
/// pages of each index more often.
const SLICE: Duration = Duration::from_millis(16);
/// How often a long write makes a checkpoint, without which the write-ahead log would never start again.
const CHECKPOINT_EVERY: Duration = Duration::from_millis(300);
/// The size in bytes of the write-ahead log at which a club's earlier state is given up, and its reads wait instead.
/// The log only grows while that is kept.
const LARGEST_LOG: u64 = 512 << 20;

/// The right to write to SQLite, which this process's writers get in the order of asking.
pub(super) type WriteLock = Arc<FairMutex<Sweeper>>;

/// Each unsettled club as it was before its long write, if that runs in this process.
#[derive(Default)]
pub(super) struct EarlierStates(Mutex<HashMap<ClubId, EarlierState>>);

struct EarlierState {
    /// The open transaction, unless it has been given up.
    db: Option<Arc<Mutex<Db>>>,
    /// Its receivers wake when it is dropped.
    ended: watch::Sender<()>,
    /// The write, if it has failed and could not be taken back, as on a full disk.
    stuck: Option<WriteId>,
}

impl EarlierStates {
    pub fn of(&self, club: ClubId) -> Option<Arc<Mutex<Db>>> {
        self.0.lock().get(&club)?.db.clone()
    }

    /// Returns a channel that closes when the club's long write has ended or got stuck, if it is under way.
    pub fn ending(&self, club: ClubId) -> Option<watch::Receiver<()>> {
        self.0.lock().get(&club).filter(|state| state.stuck.is_none()).map(|state| state.ended.subscribe())
    }

    fn keep(&self, location: &Location, club: ClubId) -> Result<()> {
        let mut db = Db::connect(location)?;
        // Only its first query fixes what a transaction sees.
        db.begin_read().and_then(|()| db.load_unsettled())?;
        db.unsettled = Unsettled::AllBut(club);
        self.0.lock().insert(
            club,
            EarlierState { db: Some(Arc::new(Mutex::new(db))), ended: watch::Sender::new(()), stuck: None },
        );
        Ok(())
    }

    fn give_up(&self, club: ClubId) {
        self.0.lock().entry(club).and_modify(|state| state.db = None);
    }

    pub fn stuck(&self) -> Vec<(ClubId, WriteId)> {
        self.0.lock().iter().filter_map(|(&club, state)| Some((club, state.stuck?))).collect()
    }

    fn note_stuck(&self, club: ClubId, id: WriteId) {
        if let Some(state) = self.0.lock().get_mut(&club) {
            state.stuck = Some(id);
            state.ended = watch::Sender::new(());
        }
    }

    /// Drops the state that a stuck write has kept, unless another thread has, and a new write has come since.
    fn release_stuck(&self, club: ClubId, id: WriteId) {
        self.0.lock().retain(|&own, state| (own, state.stuck) != (club, Some(id)));
    }

    fn release(&self, club: ClubId) {
        self.0.lock().remove(&club);
    }
}

/// What the threads that write to one database share.
pub(super) struct Writers {
    pub location: Location,
    pub lock: WriteLock,
    pub earlier: EarlierStates,
    /// How many long writes are under way, or have yet to copy their part of the log.
    long: AtomicUsize,
}

impl Writers {
    pub fn new(location: Location) -> Writers {
        Writers { location, lock: Arc::default(), earlier: EarlierStates::default(), long: AtomicUsize::new(0) }
    }

    /// Runs a long write, which makes all checkpoints meanwhile. A brief write that made one would wait for the long
    /// one's pages to reach the disk.
    pub fn making_checkpoints(&self, write: impl FnOnce()) {
        self.long.fetch_add(1, Ordering::Relaxed);
        write();
        self.long.fetch_sub(1, Ordering::Relaxed);
    }

    pub fn has_long_write(&self) -> bool {
        self.long.load(Ordering::Relaxed) > 0
    }
}

/// A long write under way.
pub(super) struct Slices {
    writers: Arc<Writers>,
    club: ClubId,
    id: WriteId,
    open: Option<OpenSlice>,
    /// Whether any slice may have been committed.
    has_begun_to_show: bool,
    /// Where each savepoint is in the undo log. SQLite's own do not outlast a commit.
    marks: Vec<Step>,
    /// Why the write cannot go on, even if its use case would.
    pub failure: Option<Error>,
    checkpointed: Instant,
}

struct OpenSlice {
    due: Instant,
    _lock: ArcMutexGuard<RawFairMutex, Sweeper>,
}

impl OpenSlice {
    /// Begins a transaction, and returns it with what `first` makes of it. If that fails, so does the whole.
    fn begin<T>(db: &mut Db, lock: &WriteLock, first: impl FnOnce(&mut Db) -> Result<T>) -> Result<(OpenSlice, T)> {
        let lock = lock.lock_arc();
        db.begin_write()?;
        let due = Instant::now() + SLICE;
        let value = first(db).inspect_err(|_| drop(db.control("ROLLBACK")))?;
        Ok((OpenSlice { due, _lock: lock }, value))
    }
}

impl Slices {
    pub fn due(&self) -> Option<Instant> {
        self.open.as_ref().map(|slice| slice.due)
    }

    fn open(&mut self, db: &mut Db) -> Result<()> {
        if self.open.is_none() {
            let (slice, is_own) = OpenSlice::begin(db, &self.writers.lock, |db| undo::go_on(db, self.id))?;
            self.open = Some(slice);
            if !is_own {
                return Err(Error::Unavailable("another process took a long write for dead, and undid it".to_owned()));
            }
        }
        Ok(())
    }

    fn commit(&mut self, db: &mut Db) -> Result<()> {
        if self.open.is_none() {
            return Ok(());
        } else if !self.has_begun_to_show {
            self.writers.earlier.keep(&self.writers.location, self.club)?;
            self.has_begun_to_show = true;
        }
        db.control("COMMIT").map(|()| self.open = None)?;
        if db.log_size() > LARGEST_LOG {
            self.writers.earlier.give_up(self.club);
        }
        db.checkpoint_if_due(&self.writers.lock, &mut self.checkpointed);
        Ok(())
    }

    /// Commits the slice that settles the club.
    fn finish(&mut self, db: &mut Db) -> Result<()> {
        undo::end(db, self.id)?;
        while !self.has_begun_to_show && undo::forget_some(db, self.id)? {}
        db.control("COMMIT").map(|()| self.open = None)
    }

    fn take_back(&mut self, db: &mut Db) -> Result<()> {
        if self.open.is_some() {
            // A storage error may have ended the transaction already.
            let _ = db.control("ROLLBACK");
            self.open = None;
        }
        if self.has_begun_to_show { db.undo_write(&self.writers.lock, self.id) } else { Ok(()) }
    }
}

impl Db {
    pub(super) fn is_sliced(&self) -> bool {
        matches!(self.pace, Pace::Sliced(_))
    }

    /// Begins a long write with its first slice. If the club is unsettled already it returns false, and leaves nothing
    /// open.
    pub(super) fn begin_slices(&mut self, writers: &Arc<Writers>, club: ClubId) -> Result<bool> {
        let (slice, id) = OpenSlice::begin(self, &writers.lock, |db| {
            db.load_unsettled()?;
            (!db.is_unsettled(club)).then(|| undo::begin(db, club)).transpose()
        })?;
        let Some(id) = id else { return self.control("ROLLBACK").map(|()| false) };
        self.signals.recording.store(id.0, Ordering::Relaxed);
        self.pace = Pace::Sliced(Box::new(Slices {
            writers: writers.clone(),
            club,
            id,
            open: Some(slice),
            has_begun_to_show: false,
            marks: Vec::new(),
            failure: None,
            checkpointed: Instant::now(),
        }));
        Ok(true)
    }

    /// Ends a long write by keeping it or taking it back. An error means that it is not known to be kept.
    pub(super) fn end_slices(&mut self, keep: bool) -> Result<()> {
        // A refusal counts only if the rows that it rests on were not being undone by another process.
        let ended =
            self.with_slices(|slices, db| slices.open(db).and_then(|()| if keep { slices.finish(db) } else { Ok(()) }));
        let Pace::Sliced(mut slices) = std::mem::replace(&mut self.pace, Pace::Free) else { return ended };
        self.signals.recording.store(0, Ordering::Relaxed);
        let is_kept = keep && ended.is_ok();
        if !is_kept && let Err(error) = slices.take_back(self) {
            // The club's reads go on from its earlier state meanwhile.
            slices.writers.earlier.note_stuck(slices.club, slices.id);
            return Err(error);
        }
        slices.writers.earlier.release(slices.club);
        if slices.has_begun_to_show {
            // The earlier state has held the checkpoints back.
            let _ = self.checkpoint();
        }
        if is_kept && slices.has_begun_to_show {
            // What is left of the log does no harm, and the next start deletes it.
            let _ = self.repeat_in_slices(&slices.writers.lock, |db| undo::forget_some(db, slices.id));
        }
        ended
    }

    /// Tries again to take back the stuck write of this club, or those of all.
    pub(super) fn undo_stuck(&mut self, writers: &Writers, only: Party) -> Result<()> {
        for (club, id) in writers.earlier.stuck().into_iter().filter(|it| only.is_none_or(|club| club == it.0)) {
            self.undo_write(&writers.lock, id)?;
            writers.earlier.release_stuck(club, id);
        }
        Ok(())
    }

    pub(super) fn begin_slice(&mut self) -> Result<()> {
        self.with_slices(Slices::open)
    }

    pub(super) fn end_slice(&mut self) -> Result<()> {
        self.with_slices(Slices::commit)
    }

    pub(super) fn mark_step(&mut self) -> Result<()> {
        self.with_slices(|slices, db| undo::last_step(db, slices.id).map(|step| slices.marks.push(step)))
    }

    pub(super) fn return_to_mark(&mut self, keep: bool) -> Result<()> {
        self.with_slices(|slices, db| {
            let Some(mark) = slices.marks.pop().filter(|_| !keep) else { return Ok(()) };
            loop {
                if slices.due().is_some_and(|due| due <= Instant::now()) {
                    slices.commit(db)?;
                }
                slices.open(db)?;
                if !undo::take_back_some(db, slices.id, mark)? {
                    return Ok(());
                }
            }
        })
    }

    /// Takes a step of the long write, if there is one. After a failure every step fails.
    fn with_slices(&mut self, step: impl FnOnce(&mut Slices, &mut Db) -> Result<()>) -> Result<()> {
        let mut pace = std::mem::replace(&mut self.pace, Pace::Free);
        let mut outcome = Ok(());
        if let Pace::Sliced(slices) = &mut pace {
            outcome = slices.failure.take().map_or_else(|| step(slices, self), Err);
            slices.failure = outcome.clone().err();
        }
        self.pace = pace;
        outcome
    }

    /// Takes back all of a long write. Any number of processes may do so at once.
    pub(super) fn undo_write(&mut self, lock: &WriteLock, id: WriteId) -> Result<()> {
        self.repeat_in_slices(lock, |db| {
            let is_unfinished = undo::abandon(db, id)?;
            let has_more = is_unfinished && undo::take_back_some(db, id, Step::default())?;
            if has_more { Ok(true) } else { undo::end(db, id).map(|()| false) }
        })
    }

    /// Repeats `step` for as long as it returns true, and commits whenever a slice is due.
    fn repeat_in_slices(&mut self, lock: &WriteLock, mut step: impl FnMut(&mut Db) -> Result<bool>) -> Result<()> {
        let mut has_more = true;
        let mut checkpointed = Instant::now();
        while has_more {
            OpenSlice::begin(self, lock, |db| {
                let due = Instant::now() + SLICE;
                while has_more && Instant::now() < due {
                    has_more = step(db)?;
                }
                db.control("COMMIT")
            })?;
            self.checkpoint_if_due(lock, &mut checkpointed);
        }
        Ok(())
    }

    /// Makes a checkpoint between two slices.
    fn checkpoint_if_due(&mut self, lock: &WriteLock, last: &mut Instant) {
        if last.elapsed() < CHECKPOINT_EVERY {
            return;
        }
        self.checkpoint_beside_writers(lock);
        *last = Instant::now();
    }
}
