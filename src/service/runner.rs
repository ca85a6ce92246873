//! Runs use cases on the store's threads, each in its club's turn.

use std::sync::Arc;

use quick_cache::sync::Cache;

use super::backups::Backups;
use super::context::{Caches, Deferral};
use super::turn::Turn;
use super::{Action, Caller, Cx, Error, Result, access};
use crate::model::{ClubId, Urgency};
use crate::store::{self, Db, Lane, Length, Party, Store};

/// How many times a write runs again after a deadlock.
///
/// PostgreSQL undoes one write of a deadlock and lets the others finish, so a second try seldom meets one again.
const DEADLOCK_RETRIES: usize = 4;

/// For how many keys the club is remembered.
const CALLERS_KEPT: usize = 20_000;

type Work<T> = Arc<dyn Fn(&mut Cx) -> Result<T> + Send + Sync>;

/// Why a try gave no value.
enum Unfinished {
    Failed(Error),
    /// It comes with the club that the use case was found to concern.
    Deferred(Deferral, Party),
}

impl From<store::Error> for Unfinished {
    fn from(error: store::Error) -> Unfinished {
        Unfinished::Failed(error.into())
    }
}

pub struct Service {
    pub store: Store,
    pub backups: Arc<Backups>,
    memory: Arc<Memory>,
}

struct Memory {
    caches: Caches,
    /// The club that each key had when it was last used. It chooses a request's line, and gives no right.
    clubs: Cache<Caller, ClubId>,
}

impl Memory {
    /// Gives a use case one try.
    fn try_once<T>(
        &self,
        db: &mut Db,
        caller: Caller,
        turn: Turn,
        work: &Work<T>,
    ) -> std::result::Result<T, Unfinished> {
        let party = turn.party;
        let mut cx = Cx::new(db, &self.caches, turn);
        let identified = cx.identify(caller);
        if let Some(actor) = cx.actor.as_ref().filter(|actor| Some(actor.club) != party) {
            self.clubs.insert(caller, actor.club);
        }
        let is_unknown = identified.is_err();
        let outcome = identified.and_then(|()| work(&mut cx));
        // Nothing tells whose a missing row was, and a long write that has deleted it may yet be undone.
        let is_in_doubt = cx.club.is_none() && outcome.is_err() && (is_unknown || cx.has_missed_a_row.get());
        let doubted = if is_in_doubt { cx.db.club_that_is_deleting()?.map(Deferral::Unsettled) } else { None };
        match cx.db.is_overdue().then_some(Deferral::Overdue).or(cx.deferral).or(doubted) {
            Some(deferral) => Err(Unfinished::Deferred(deferral, cx.club)),
            None => outcome.map_err(Unfinished::Failed),
        }
    }
}

impl Service {
    pub fn new(store: Store, backups: Arc<Backups>) -> Service {
        let memory = Memory { caches: Caches::default(), clubs: Cache::new(CALLERS_KEPT) };
        Service { store, backups, memory: Arc::new(memory) }
    }

    fn party_of(&self, caller: Caller) -> Party {
        match caller {
            Caller::Anonymous => None,
            Caller::Operator(club) => Some(club),
            Caller::Bearer(_) | Caller::Owner => self.memory.clubs.get(&caller),
        }
    }

    /// Runs quick `work` on one consistent state of the database.
    pub async fn read<T: Send + 'static>(
        &self,
        caller: Caller,
        work: impl Fn(&mut Cx) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        self.run_read(caller, Lane::Quick, Arc::new(work)).await
    }

    /// Runs `work` on a lane, if the caller may take the action. With no action, anyone may.
    pub async fn read_on<T: Send + 'static>(
        &self,
        lane: Lane,
        caller: Caller,
        action: Option<Action>,
        work: impl Fn(&mut Cx) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        let admit = move |cx: &mut Cx| action.map_or(Ok(()), |action| access::admit(cx, action));
        // A caller who is refused neither waits behind slow work nor takes a place in its queue.
        if lane != Lane::Quick && action.is_some() {
            self.read(caller, admit).await?;
        }
        self.run_read(caller, lane, Arc::new(move |cx| admit(cx).and_then(|()| work(cx)))).await
    }

    async fn run_read<T: Send + 'static>(&self, caller: Caller, mut lane: Lane, work: Work<T>) -> Result<T> {
        let mut turn = Turn::first(Some(lane), self.party_of(caller));
        loop {
            let job = {
                let work = work.clone();
                let memory = self.memory.clone();
                let turn = Turn { lane: Some(lane), ..turn.clone() };
                move |db: &mut Db| memory.try_once(db, caller, turn, &work)
            };
            let (deferral, club) = match self.store.read(lane, turn.party, job).await {
                Ok(value) => return Ok(value),
                Err(Unfinished::Failed(error)) => return Err(error),
                Err(Unfinished::Deferred(deferral, club)) => (deferral, club),
            };
            turn.party = club.or(turn.party);
            match deferral {
                Deferral::Lane(next) => lane = next,
                Deferral::Unsettled(club) => {
                    // The state from before a club's long write is of no use for reading another's rows.
                    for club in [club].into_iter().chain(turn.party) {
                        self.store.await_settled(club).await?;
                    }
                }
                Deferral::Overdue | Deferral::Rework(_) => return Err(Error::internal("a read acted as a write")),
            }
        }
    }

    /// Runs `work` wholly or not at all, and returns once it is durable.
    ///
    /// It runs again if it is slow, has to wait, or is undone by a deadlock. So it must have no effect outside its
    /// transaction.
    pub async fn write<T: Send + 'static>(
        &self,
        caller: Caller,
        work: impl Fn(&mut Cx) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        let work: Work<(T, Option<Urgency>)> = Arc::new(move |cx| {
            let value = work(cx)?;
            cx.finish().map(|()| (value, cx.urgency()))
        });
        let mut turn = Turn::first(None, self.party_of(caller));
        let mut length = Length::Brief;
        let mut deadlocks = 0;
        loop {
            let job = {
                let work = work.clone();
                let memory = self.memory.clone();
                let turn = turn.clone();
                move |db: &mut Db| memory.try_once(db, caller, turn, &work)
            };
            let backups = self.backups.clone();
            let note = move |(_, urgency): &(T, Option<Urgency>)| urgency.iter().for_each(|&it| backups.note(it));
            let (deferral, club) = match self.store.write(length, turn.party, job, note).await {
                Ok((value, _)) => return Ok(value),
                Err(Unfinished::Failed(Error::Deadlock)) if deadlocks < DEADLOCK_RETRIES => {
                    deadlocks += 1;
                    tracing::info!(retries = deadlocks, "a write was in a deadlock, and runs again");
                    continue;
                }
                Err(Unfinished::Failed(error)) => return Err(error),
                Err(Unfinished::Deferred(deferral, club)) => (deferral, club),
            };
            turn.party = club.or(turn.party);
            match deferral {
                Deferral::Overdue => length = Length::Long,
                Deferral::Unsettled(club) => self.store.await_settled(club).await?,
                Deferral::Rework(rework) => {
                    turn.reworked = Some(self.run_read(caller, Lane::Long, rework).await?);
                    turn.reworks_left = turn.reworks_left.map(|left| left - 1);
                }
                Deferral::Lane(_) => return Err(Error::internal("a write acted as a read")),
            }
        }
    }

    /// Runs a read like [`Service::read`], on a connection of the caller's own.
    pub fn read_directly<T>(db: &mut Db, caller: Caller, work: impl FnOnce(&mut Cx) -> Result<T>) -> Result<T> {
        let caches = Caches::default();
        db.snapshot(|db| {
            let mut cx = Cx::new(db, &caches, Turn::only(Some(Lane::Long)));
            cx.identify(caller).and_then(|()| work(&mut cx))
        })
    }

    /// Runs a write like [`Service::write`], on a connection of the caller's own, for commands that start no threads.
    pub fn write_directly<T>(db: &mut Db, caller: Caller, work: impl FnOnce(&mut Cx) -> Result<T>) -> Result<T> {
        let caches = Caches::default();
        db.transaction(|db| {
            let mut cx = Cx::new(db, &caches, Turn::only(None));
            let value = cx.identify(caller).and_then(|()| work(&mut cx))?;
            cx.finish().map(|()| value)
        })
    }
}
