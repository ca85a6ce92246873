//! Runs use cases on the store's threads.

use std::sync::Arc;
use std::time::Instant;

use super::derived::Caches;
use super::events::Hub;
use super::{Caller, Cx, Error, Result};
use crate::store::{Db, Lane, Store};

/// PostgreSQL undoes one write of a deadlock and lets the others finish, so a second try seldom meets one again.
const DEADLOCK_RETRIES: usize = 4;

pub struct Service {
    pub store: Store,
    pub hub: Hub,
    caches: Arc<Caches>,
}

impl Service {
    pub fn new(store: Store) -> Service {
        Service { store, hub: Hub::default(), caches: Arc::default() }
    }

    /// Runs `work` on one consistent state of the database. It runs again if it [moves](Cx::move_to) to another lane.
    pub async fn read<T: Send + 'static>(
        &self,
        caller: Caller,
        work: impl Fn(&mut Cx) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        let (work, received, mut lane) = (Arc::new(work), Instant::now(), Lane::Quick);
        loop {
            let (work, caches) = (work.clone(), self.caches.clone());
            let job = move |db: &mut Db| work(&mut Cx::new(db, &caches, caller, Some(lane), received)?);
            match self.store.read(lane, job).await {
                Err(Error::MoveTo(slower)) => lane = slower,
                outcome => return outcome,
            }
        }
    }

    /// Runs `work` wholly or not at all, and answers once it is durable. It runs again if a deadlock undoes it.
    pub async fn write<T: Send + 'static>(
        &self,
        caller: Caller,
        work: impl Fn(&mut Cx) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        let work = Arc::new(work);
        let mut retries = 0;
        loop {
            let (work, caches) = (work.clone(), self.caches.clone());
            match self.store.write(move |db| write_in(db, &caches, caller, &*work)).await {
                Err(Error::Deadlock) if retries < DEADLOCK_RETRIES => retries += 1,
                outcome => return outcome,
            }
            tracing::info!(retries, "a write was in a deadlock, and runs again");
        }
    }

    /// Like [`Service::read`], on a connection of the caller's own.
    pub fn read_directly<T>(db: &mut Db, caller: Caller, work: impl FnOnce(&mut Cx) -> Result<T>) -> Result<T> {
        db.snapshot(|db| work(&mut Cx::new(db, &Caches::default(), caller, Some(Lane::Long), Instant::now())?))
    }

    /// Like [`Service::write`], on a connection of the caller's own, for commands that start no threads.
    pub fn write_directly<T>(db: &mut Db, caller: Caller, work: impl FnOnce(&mut Cx) -> Result<T>) -> Result<T> {
        db.transaction(|db| write_in(db, &Caches::default(), caller, work))
    }
}

fn write_in<T>(db: &mut Db, caches: &Caches, caller: Caller, work: impl FnOnce(&mut Cx) -> Result<T>) -> Result<T> {
    let mut cx = Cx::new(db, caches, caller, None, Instant::now())?;
    let value = work(&mut cx)?;
    cx.finish().map(|()| value)
}
