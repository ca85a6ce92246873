//! Bounded caches of what is computed from results.
//!
//! Nothing tells a cache of a write. A reader passes the versions that the database shows for the value's inputs, and
//! a value that was built from others is built again. So any number of instances agree, and no write rebuilds anything.

use std::hash::Hash;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use quick_cache::{DefaultHashBuilder, Lifecycle, OptionsBuilder, Weighter};

use super::context::Deferral;
use super::{Cx, Result};
use crate::store::Lane;

/// How long after its last reader a value that is slow to build is kept, even if its cache has no room for it.
const IN_USE_FOR: Duration = Duration::from_secs(120);
/// How many times its usual size a cache may grow to for that. Past this, values in use make room for each other.
const STRETCH: u64 = 16;

/// A computed value that has a cache of its own.
pub trait Cacheable: Send + Sync + Sized + 'static {
    type Key: Clone + Eq + Hash + Send + Sync;
    /// The memory that the cache may hold, in mebibytes, unless slow values in use need more.
    const MEBIBYTES: u64;
    /// The lane on which a value is built.
    const LANE: Lane;

    /// Estimates how much memory the value holds.
    fn bytes(&self) -> usize;
}

/// Returns the value for these versions of its inputs. `build` also gets the stale value, to resume from.
pub fn get<T: Cacheable>(
    cx: &mut Cx,
    key: T::Key,
    versions: Vec<i64>,
    build: impl FnOnce(&mut Cx, Option<&T>) -> Result<T>,
) -> Result<Arc<T>> {
    // A write sees its own changes, which may yet be undone.
    let Some(lane) = cx.turn.lane else { return build(cx, None).map(Arc::new) };
    let cache = cx.caches.of::<Cache<T>>();
    let known = cache.0.get(&key);
    // A value built after the request arrived will do, so that waiting readers share a rebuild under steady writes.
    if let Some(built) = known.as_ref().filter(|built| built.versions == versions || built.as_of > cx.turn.received) {
        *built.used_at.lock() = cx.turn.received;
        return Ok(built.value.clone());
    }
    // Only now is the read known to be slow.
    if lane == Lane::Quick && T::LANE != Lane::Quick {
        return Err(cx.defer(Deferral::Lane(T::LANE)));
    }
    // The value is for every reader, whatever their language.
    let language = std::mem::take(&mut cx.language);
    let value = build(cx, known.as_ref().map(|built| &*built.value));
    cx.language = language;
    let value = Arc::new(value?);
    let bytes = 256 + value.bytes() as u64;
    if T::LANE != Lane::Quick {
        cache.make_room(&key, bytes);
    }
    let used_at = Mutex::new(Instant::now());
    cache.0.insert(key, Arc::new(Built { versions, as_of: cx.db.began(), value: value.clone(), bytes, used_at }));
    Ok(value)
}

struct Cache<T: Cacheable>(quick_cache::sync::Cache<T::Key, Arc<Built<T>>, ByBytes, DefaultHashBuilder, KeptInUse>);

impl<T: Cacheable> Default for Cache<T> {
    fn default() -> Cache<T> {
        // It has one shard, since an item must fit in its shard.
        let options =
            OptionsBuilder::new().shards(1).estimated_items_capacity(256).weight_capacity(T::MEBIBYTES << 20).build();
        let options = options.expect("both capacities are given");
        let hasher = DefaultHashBuilder::default();
        Cache(quick_cache::sync::Cache::with_options(options, ByBytes, hasher, KeptInUse))
    }
}

impl<T: Cacheable> Cache<T> {
    /// Drops the value that a new one replaces, and then the least recently used until the cache can stretch to hold it.
    fn make_room(&self, key: &T::Key, bytes: u64) {
        self.0.remove(key);
        while self.0.weight() + bytes > STRETCH * (T::MEBIBYTES << 20) {
            let Some((oldest, _)) = self.0.iter().min_by_key(|(_, built)| *built.used_at.lock()) else { break };
            self.0.remove(&oldest);
        }
    }
}

struct Built<T> {
    versions: Vec<i64>,
    /// Everything committed before this moment is in the value.
    as_of: Instant,
    value: Arc<T>,
    bytes: u64,
    used_at: Mutex<Instant>,
}

/// Keeps slow values while they are being read, so that no reader pays for a rebuild because a table has grown.
#[derive(Clone)]
struct KeptInUse;

impl<T: Cacheable> Lifecycle<T::Key, Arc<Built<T>>> for KeptInUse {
    type RequestState = ();

    fn is_pinned(&self, _: &T::Key, built: &Arc<Built<T>>) -> bool {
        T::LANE != Lane::Quick && built.used_at.lock().elapsed() < IN_USE_FOR
    }
}

#[derive(Clone)]
struct ByBytes;

impl<K, T> Weighter<K, Arc<Built<T>>> for ByBytes {
    fn weight(&self, _: &K, built: &Arc<Built<T>>) -> u64 {
        built.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::context::Caches;
    use crate::service::turn::Turn;
    use crate::store::{Db, Location};

    /// A value of so many mebibytes.
    struct Table(usize);

    impl Cacheable for Table {
        type Key = u8;
        const MEBIBYTES: u64 = 1;
        const LANE: Lane = Lane::Long;

        fn bytes(&self) -> usize {
            self.0 << 20
        }
    }

    /// Reads tables by key and size, and returns the keys of those that had to be built.
    fn built(reads: &[(u8, usize)]) -> Vec<u8> {
        let mut db = Db::connect(&Location::Sqlite(":memory:".into())).unwrap();
        let caches = Caches::default();
        let mut built = Vec::new();
        for &(key, size) in reads {
            let mut cx = Cx::new(&mut db, &caches, Turn::only(Some(Lane::Long)));
            let build = |_: &mut Cx, _: Option<&Table>| {
                built.push(key);
                Ok(Table(size))
            };
            get(&mut cx, key, vec![1], build).unwrap();
        }
        built
    }

    #[test]
    fn values_in_use_are_kept_though_each_is_larger_than_the_cache() {
        assert_eq!(built(&[(1, 5), (2, 5), (3, 5), (1, 5), (2, 5), (3, 5)]), [1, 2, 3]);
        assert_eq!(built(&[(1, 100), (1, 100)]), [1]);
    }

    #[test]
    fn past_its_stretch_a_cache_drops_what_was_read_longest_ago() {
        assert_eq!(built(&[(1, 6), (2, 6), (1, 6), (3, 6), (1, 6), (2, 6)]), [1, 2, 3, 2]);
    }
}
