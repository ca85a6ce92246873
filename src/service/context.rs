//! What every use case works with: one transaction, its actor, and the caches.

use std::collections::BTreeMap;
use std::time::Instant;

use super::derived::Caches;
use super::{Actor, Caller, Error, Result};
use crate::model::{Authorship, HistoryAction, MatchId, Role, Time};
use crate::store::changes::{self, Change};
use crate::store::versions::{self, Topic};
use crate::store::{Db, Lane, matches};

pub struct Cx<'a> {
    pub(super) db: &'a mut Db,
    /// None for a request without a key.
    pub actor: Option<Actor>,
    pub now: Time,
    pub(super) caches: &'a Caches,
    /// None in a write.
    pub(super) lane: Option<Lane>,
    /// When the request arrived.
    pub(super) received: Instant,
    /// The versions that this write must raise, each with the matches to stamp with it.
    stale: BTreeMap<Topic, Vec<MatchId>>,
}

impl<'a> Cx<'a> {
    pub(super) fn new(
        db: &'a mut Db,
        caches: &'a Caches,
        caller: Caller,
        lane: Option<Lane>,
        received: Instant,
    ) -> Result<Cx<'a>> {
        let actor = caller.identify(db)?;
        Ok(Cx { db, actor, now: Time::now(), caches, lane, received, stale: BTreeMap::new() })
    }

    /// Leaves the quick lane before slow work, by having the read start again on `lane`.
    pub fn move_to(&self, lane: Lane) -> Result<()> {
        if self.lane == Some(Lane::Quick) && lane != Lane::Quick { Err(Error::MoveTo(lane)) } else { Ok(()) }
    }

    /// Runs a part of a write that may be refused, or undone with `keep` false, without spoiling the rest.
    pub fn attempt<T>(&mut self, keep: bool, work: impl FnOnce(&mut Cx) -> Result<T>) -> Result<Result<T>> {
        self.db.begin_savepoint()?;
        let outer = std::mem::take(&mut self.stale);
        let outcome = work(self);
        let inner = std::mem::replace(&mut self.stale, outer);
        let keep = keep && outcome.is_ok();
        self.db.end_savepoint(keep)?;
        for (topic, matches) in inner.into_iter().filter(|_| keep) {
            self.stale.entry(topic).or_default().extend(matches);
        }
        Ok(outcome)
    }

    pub(super) fn log(&mut self, change: Change) -> Result<()> {
        Ok(changes::append(self.db, change)?)
    }

    pub(super) fn invalidate(&mut self, topic: Topic) {
        self.stale.entry(topic).or_default();
    }

    /// Marks the match as one from which its game's ratings must be replayed.
    pub(super) fn invalidate_ratings(&mut self, row: &matches::MatchRow) {
        self.stale.entry(Topic::Ratings(row.club_id, row.game.clone())).or_default().push(row.id);
    }

    pub(super) fn authorship(&self, action: HistoryAction, reason: Option<String>) -> Result<Authorship> {
        Ok(Authorship { action, by: self.actor_as(Role::Viewer)?.author.clone(), at: self.now, reason })
    }

    /// Versions are raised last and in order: they are what writers contend for, so they are held the shortest.
    pub(super) fn finish(self) -> Result<()> {
        for (topic, stamped) in self.stale {
            versions::raise(self.db, &topic)?;
            if !stamped.is_empty() {
                let version = versions::get(self.db, &topic)?;
                stamped.into_iter().try_for_each(|id| matches::set_rated_version(self.db, id, version))?;
            }
        }
        Ok(())
    }
}
