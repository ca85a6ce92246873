//! Bounded caches of what is computed from results.
//!
//! Nothing tells a cache of a write. A reader passes the versions that the database shows for the value's inputs, and
//! a value that was built from others is built again. So any number of instances agree, and no write rebuilds anything.

use std::hash::Hash;
use std::sync::Arc;
use std::time::Instant;

use quick_cache::sync::DefaultLifecycle;
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter};

use super::{Code, Cx, Result};
use crate::store::Lane;

/// A computed value that has a cache of its own.
pub trait Cacheable: Send + Sync + Sized + 'static {
    type Key: Eq + Hash + Send + Sync;
    /// The most memory that the cache may hold, in mebibytes.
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
    let Some(lane) = cx.lane else { return build(cx, None).map(Arc::new) };
    let cache = cx.caches.of::<Cache<T>>();
    let known = cache.0.get(&key);
    // A value built after the request arrived will do, so that waiting readers share a rebuild under steady writes.
    if let Some(built) = known.as_ref().filter(|built| built.versions == versions || built.as_of > cx.received) {
        return Ok(built.value.clone());
    }
    // Only now is the read known to be slow. It is cut short, and whatever it then returns is thrown away.
    if lane == Lane::Quick && T::LANE != Lane::Quick {
        cx.deferred_to.get_or_insert(T::LANE);
        return Err(Code::Overloaded.error());
    }
    // The value is for every reader, whatever their language.
    let language = std::mem::take(&mut cx.language);
    let value = build(cx, known.as_ref().map(|built| &*built.value));
    cx.language = language;
    let value = Arc::new(value?);
    let bytes = 256 + value.bytes() as u64;
    cache.0.insert(key, Arc::new(Built { versions, as_of: cx.db.began(), value: value.clone(), bytes }));
    Ok(value)
}

struct Cache<T: Cacheable>(quick_cache::sync::Cache<T::Key, Arc<Built<T>>, ByBytes>);

impl<T: Cacheable> Default for Cache<T> {
    fn default() -> Cache<T> {
        // It has one shard, since an item must fit in its shard.
        let options =
            OptionsBuilder::new().shards(1).estimated_items_capacity(256).weight_capacity(T::MEBIBYTES << 20).build();
        let options = options.expect("both capacities are given");
        let hasher = DefaultHashBuilder::default();
        Cache(quick_cache::sync::Cache::with_options(options, ByBytes, hasher, DefaultLifecycle::default()))
    }
}

struct Built<T> {
    versions: Vec<i64>,
    /// Everything committed before this moment is in the value.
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
