//! The schema and its queries, each written once for SQLite and PostgreSQL, and the threads that run them.

#[macro_use]
mod connection;

pub mod adjustments;
pub mod archive;
pub mod branches;
pub mod changed;
pub mod changes;
mod checkpoints;
pub mod clubs;
mod columns;
pub mod entries;
mod error;
pub mod hands;
pub mod idempotency_records;
pub mod import_answers;
pub mod keys;
pub mod leagues;
pub mod listener;
mod location;
pub mod match_lists;
pub mod matches;
mod migrate;
pub mod news;
mod pace;
pub mod players;
pub mod plays;
mod pool;
mod postgres_keywords;
mod postgres_url;
mod prepared;
mod queue;
mod remnants;
pub mod results;
pub mod revisions;
pub mod round_revisions;
pub mod rounds;
mod schema;
mod slices;
pub mod tournaments;
mod undo;
pub mod versions;
pub mod webhooks;
mod workers;
mod writers;

pub use columns::Stored;
pub use connection::{Db, GlobalLock, Lock};
pub use error::{Error, Result};
pub use location::{Location, may_hold_secret};
pub use migrate::Format;
pub use pool::{Lane, Length, Store};
pub use queue::Party;

/// How many expired rows one write deletes, so that no hand waits for it.
const EXPIRED_AT_ONCE: i64 = 200;
