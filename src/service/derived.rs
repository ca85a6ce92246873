//! Bounded caches of what is computed from results. An item is trusted only once the database confirms its version.

use std::hash::Hash;
use std::sync::Arc;
use std::time::Instant;

use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter};

use super::etag::Rendered;
use super::leagues::table::{self as league_table, LeagueTable};
use super::matches::play::LiveHands;
use super::ratings::Leaderboard;
use super::tournaments::standings::Standings;
use super::{Cx, Result};
use crate::model::{ClubId, MatchId, TournamentId};
use crate::store::Lane;

const MEBIBYTE: u64 = 1 << 20;

pub struct Caches {
    pub(super) live: LiveHands,
    pub(super) matches: Derived<(ClubId, MatchId), Rendered>,
    /// By tournament, and by whether open matches count.
    pub(super) standings: Derived<(TournamentId, bool), Standings>,
    pub(super) leagues: Derived<league_table::Key, LeagueTable>,
    /// By club and game.
    pub(super) ratings: Derived<(ClubId, &'static str), Leaderboard>,
}

impl Default for Caches {
    fn default() -> Caches {
        Caches {
            live: LiveHands::default(),
            matches: Derived::new(16 * MEBIBYTE, Lane::Quick),
            standings: Derived::new(32 * MEBIBYTE, Lane::Standings),
            leagues: Derived::new(16 * MEBIBYTE, Lane::Long),
            ratings: Derived::new(64 * MEBIBYTE, Lane::Long),
        }
    }
}

pub trait Weighed {
    /// About how much memory it holds.
    fn bytes(&self) -> usize;
}

impl Weighed for Rendered {
    fn bytes(&self) -> usize {
        self.body.len()
    }
}

pub struct Derived<K, T> {
    items: Cache<K, Arc<Built<T>>, ByBytes>,
    lane: Lane,
}

struct Built<T> {
    versions: Vec<i64>,
    /// Everything committed before this moment is in it.
    as_of: Instant,
    value: Arc<T>,
    bytes: u64,
}

#[derive(Clone)]
struct ByBytes;

impl<K, T> Weighter<K, Arc<Built<T>>> for ByBytes {
    fn weight(&self, _: &K, built: &Arc<Built<T>>) -> u64 {
        built.bytes
    }
}

impl<K: Eq + Hash, T: Weighed> Derived<K, T> {
    /// A cache of at most `bytes`, whose items are built on `lane`.
    pub fn new(bytes: u64, lane: Lane) -> Derived<K, T> {
        // One shard, since an item must fit in its shard.
        let options = OptionsBuilder::new().shards(1).estimated_items_capacity(256).weight_capacity(bytes).build();
        let options = options.expect("both capacities are given");
        let items = Cache::with_options(options, ByBytes, DefaultHashBuilder::default(), DefaultLifecycle::default());
        Derived { items, lane }
    }

    /// The value for these versions of its inputs. `build` also gets the outdated value, to resume from.
    pub fn get(
        &self,
        cx: &mut Cx,
        key: K,
        versions: Vec<i64>,
        build: impl FnOnce(&mut Cx, Option<&T>) -> Result<T>,
    ) -> Result<Arc<T>> {
        // A write sees its own changes, which may yet be undone.
        if cx.lane.is_none() {
            return build(cx, None).map(Arc::new);
        }
        let known = self.items.get(&key);
        // One built after the request arrived will do, so that waiting readers share a rebuild under steady writes.
        if let Some(built) = known.as_ref().filter(|built| built.versions == versions || built.as_of > cx.received) {
            return Ok(built.value.clone());
        }
        cx.move_to(self.lane)?;
        let value = Arc::new(build(cx, known.as_ref().map(|built| &*built.value))?);
        let bytes = 256 + value.bytes() as u64;
        self.items.insert(key, Arc::new(Built { versions, as_of: cx.db.began(), value: value.clone(), bytes }));
        Ok(value)
    }
}
