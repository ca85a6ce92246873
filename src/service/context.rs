//! What every use case works with: one transaction, its actor, and the caches.

use std::any::{Any, TypeId};
use std::cell::Cell;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use parking_lot::RwLock;

use super::turn::{Reworked, Turn};
use super::{Actor, Caller, Error, Result};
use crate::model::{Authorship, ChangeKind, ClubId, HistoryAction, MatchId, Time, TournamentId, Urgency};
use crate::store::changes::{self, Change};
use crate::store::versions::{self, Topic};
use crate::store::{Db, Lane, matches};
use crate::text::Language;

/// The instance's caches, one of each type. Each belongs to the module that uses it, and is made on first use.
#[derive(Default)]
pub struct Caches(RwLock<HashMap<TypeId, Arc<dyn Any + Send + Sync>>>);

impl Caches {
    pub fn of<T: Default + Send + Sync + 'static>(&self) -> Arc<T> {
        let known = self.0.read().get(&TypeId::of::<T>()).cloned();
        let make = || self.0.write().entry(TypeId::of::<T>()).or_insert_with(|| Arc::new(T::default())).clone();
        known.unwrap_or_else(make).downcast().expect("each is filed under its own type")
    }
}

type Rework = Arc<dyn Fn(&mut Cx) -> Result<Reworked> + Send + Sync>;

/// Why a use case must start again.
pub(super) enum Deferral {
    /// The read must go to this lane, in the turn of the club that it concerns.
    Lane(Lane),
    /// The write has taken too long for a brief one.
    Overdue,
    /// The club is in the middle of a long write.
    Unsettled(ClubId),
    Rework(Rework),
}

/// When a write that changes a result finds out what that does to a knockout.
#[derive(Clone, Copy, Default)]
pub(super) enum AdvancementCheck {
    /// The write ranks the tournament itself.
    #[default]
    Within,
    /// The write only notes the tournament and the round. Whoever wants to know reads it after the commit.
    Afterwards(Option<(TournamentId, i32)>),
}

/// The context of one use case.
pub struct Cx<'a> {
    pub(super) db: &'a mut Db,
    /// The actor, or `None` for a request without a key.
    pub(super) actor: Option<Actor>,
    pub now: Time,
    /// The language of warnings, and of the name that stands for a deleted player.
    /// A route that answers with names leaves it alone, since programs match on that name.
    pub language: Language,
    /// Whether names are for a page, where namesakes who appear together are numbered.
    pub(super) is_for_page: bool,
    pub(super) caches: &'a Caches,
    pub(super) turn: Turn,
    /// The first club that the use case has been found to concern.
    pub(super) club: Option<ClubId>,
    /// Whether a row that was asked for by its id was missing or out of reach.
    pub(super) has_missed_a_row: Cell<bool>,
    /// Why the use case was cut short, and must start again.
    pub(super) deferral: Option<Deferral>,
    pub(super) advancement: AdvancementCheck,
    /// The versions that this write must raise, each with the matches to stamp with it.
    stale: BTreeMap<Topic, Vec<MatchId>>,
    has_changed: bool,
    /// How soon what this write has logged must be in a backup.
    urgency: Option<Urgency>,
}

impl<'a> Cx<'a> {
    /// Has the names that follow worded for a page in this language.
    pub fn for_page(&mut self, language: Language) {
        self.language = language;
        self.is_for_page = true;
    }

    /// Makes a context without an actor. [`Cx::identify`] comes next.
    pub(super) fn new(db: &'a mut Db, caches: &'a Caches, turn: Turn) -> Cx<'a> {
        Cx {
            db,
            actor: None,
            now: Time::now(),
            language: Language::default(),
            is_for_page: false,
            caches,
            turn,
            club: None,
            has_missed_a_row: Cell::new(false),
            deferral: None,
            advancement: AdvancementCheck::default(),
            stale: BTreeMap::new(),
            has_changed: false,
            urgency: None,
        }
    }

    pub(super) fn identify(&mut self, caller: Caller) -> Result<()> {
        self.actor = caller.identify(self.db)?;
        self.actor.as_ref().map(|actor| actor.club).map_or(Ok(()), |club| self.enter(club))
    }

    /// Notes that the use case concerns this club, before anything is made of its rows.
    pub(super) fn enter(&mut self, club: ClubId) -> Result<()> {
        self.club.get_or_insert(club);
        let is_unsettled = self.db.is_unsettled(club);
        match self.turn.lane_to_rejoin(is_unsettled) {
            Some(lane) => Err(self.defer(Deferral::Lane(lane))),
            None if is_unsettled => Err(self.defer(Deferral::Unsettled(club))),
            None => Ok(()),
        }
    }

    /// Cuts the use case short. Whatever it goes on to return is thrown away.
    pub(super) fn defer(&mut self, deferral: Deferral) -> Error {
        self.deferral.get_or_insert(deferral);
        Error::Deferred
    }

    /// Lets other clubs write while this write works through so many items without a query.
    pub fn make_way_for(&mut self, items: usize) -> Result<()> {
        /// Fewer items take about a millisecond, which is less than the commit that making way costs.
        const MANY: usize = 500;
        if items < MANY { Ok(()) } else { Ok(self.db.make_way()?) }
    }

    /// Lets other clubs write if this write has had its time. A query does so too, so it is for a loop that may have none.
    pub(super) fn make_way_if_due(&mut self) -> Result<()> {
        Ok(self.db.make_way_if_due()?)
    }

    /// Has slow `work` done in a read, and this write started again. [`Cx::reworked`] then gives what came of it.
    ///
    /// A write that has been sent round too often does the work itself, so that it cannot be overtaken for ever.
    pub(super) fn rework<T: Send + Sync + 'static>(
        &mut self,
        work: impl Fn(&mut Cx) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        if !self.turn.may_rework() {
            self.db.make_way()?;
            return work(self);
        }
        let work: Rework = Arc::new(move |cx| Ok(Arc::new(work(cx)?)));
        Err(self.defer(Deferral::Rework(work)))
    }

    pub(super) fn reworked<T: Send + Sync + 'static>(&self) -> Option<Arc<T>> {
        self.turn.reworked.clone()?.downcast().ok()
    }

    /// Leaves it to a read after the commit to find what a changed result does to a knockout.
    pub fn check_advancement_afterwards(&mut self) {
        self.advancement = AdvancementCheck::Afterwards(None);
    }

    /// Returns the tournament and the round of the result that is left to check.
    pub fn unchecked_advancement(&self) -> Option<(TournamentId, i32)> {
        if let AdvancementCheck::Afterwards(changed) = self.advancement { changed } else { None }
    }

    /// Catches, in tests, a route or page that runs slow work without declaring a [`Lane`] for it.
    pub(super) fn assert_off_quick_lane(&self) {
        debug_assert_ne!(self.turn.lane, Some(Lane::Quick), "slow work would hold up the quick reads");
    }

    /// Goes on as a caller without a key, for a page that must show only what is public.
    pub fn forget_actor(&mut self) {
        self.actor = None;
    }

    /// Runs a part of a write that may be refused, or undone with `keep` false, without spoiling the rest.
    pub fn attempt<T>(&mut self, keep: bool, work: impl FnOnce(&mut Cx) -> Result<T>) -> Result<Result<T>> {
        self.db.begin_savepoint()?;
        let outer = std::mem::take(&mut self.stale);
        let had_changed = self.has_changed;
        let outcome = work(self);
        let inner = std::mem::replace(&mut self.stale, outer);
        let keep = keep && outcome.is_ok();
        self.db.end_savepoint(keep)?;
        self.has_changed = had_changed || (keep && self.has_changed);
        for (topic, matches) in inner.into_iter().filter(|_| keep) {
            self.stale.entry(topic).or_default().extend(matches);
        }
        Ok(outcome)
    }

    /// Returns whether this write has added anything to the change log.
    pub fn has_changed(&self) -> bool {
        self.has_changed
    }

    /// Returns how soon this write must be in a backup, unless it is the service's own tidying.
    pub(super) fn urgency(&self) -> Option<Urgency> {
        // A few things, such as webhooks, are not in the change log.
        self.urgency.or(self.actor.as_ref().and_then(Actor::key).map(|_| Urgency::Soon))
    }

    pub(super) fn log(&mut self, change: Change) -> Result<()> {
        self.has_changed = true;
        let lets_phones_in = matches!(change.kind, ChangeKind::Round | ChangeKind::Token | ChangeKind::Key);
        self.urgency = self.urgency.max(Some(if lets_phones_in { Urgency::AtOnce } else { Urgency::Soon }));
        Ok(changes::append(self.db, change)?)
    }

    pub(super) fn invalidate(&mut self, topic: Topic) {
        self.stale.entry(topic).or_default();
    }

    /// Invalidates what is computed from a tournament, after any change but one to a finished match.
    pub(super) fn invalidate_tournament(&mut self, id: TournamentId) {
        self.invalidate(Topic::Results(id));
        self.invalidate(Topic::Setup(id));
    }

    /// Marks the match as one from which its game's ratings must be replayed.
    pub(super) fn invalidate_ratings(&mut self, row: &matches::MatchRow) {
        self.stale.entry(Topic::Ratings(row.club_id, row.game.clone())).or_default().push(row.id);
    }

    pub(super) fn authorship(&self, action: HistoryAction, reason: Option<String>) -> Result<Authorship> {
        let actor = self.actor.as_ref().ok_or_else(|| Error::internal("a change has no author"))?;
        let by = actor.author.clone();
        Ok(Authorship { action, by, at: self.now, reason, recovered_version: None, move_times: Vec::new() })
    }

    /// Raises the versions of all that this write has invalidated.
    ///
    /// They are raised last and in order: they are what writers contend for, so they are held the shortest.
    pub(super) fn finish(&mut self) -> Result<()> {
        for (topic, stamped) in std::mem::take(&mut self.stale) {
            versions::raise(self.db, &topic)?;
            if !stamped.is_empty() {
                let version = versions::get(self.db, &topic)?;
                stamped.into_iter().try_for_each(|id| matches::set_rated_version(self.db, id, version))?;
            }
        }
        Ok(())
    }
}
