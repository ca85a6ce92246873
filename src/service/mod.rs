//! Use cases: one function, one transaction.
//!
//! Each takes a [`Cx`], which holds the transaction and the actor, and returns a view that the API, the pages
//! and events all share.

/// Builds a [`Message`](crate::text::Message) with its parameters: `say!("hand-gap", next = 3)`.
macro_rules! say {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new($key)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use say;

pub mod access;
mod actor;
mod allowances;
pub mod backups;
pub mod branches;
mod cache;
mod change_log;
pub mod changes;
pub mod clubs;
mod code;
pub mod competition;
mod context;
pub mod deletion;
mod error;
pub mod etag;
pub mod events;
pub mod exports;
pub mod games;
pub mod hosts;
pub mod idempotency;
pub mod imports;
pub mod input;
mod involvement;
pub mod keys;
pub mod leagues;
pub mod links;
pub mod matches;
pub mod me;
pub mod merge;
pub mod namesakes;
pub mod paging;
pub mod personal_data;
pub mod players;
pub mod qr;
pub mod ratings;
pub mod regulations;
mod runner;
pub mod seasons;
pub mod signups;
pub mod sites;
pub mod statistics;
pub mod stock_names;
pub mod tokens;
pub mod tournaments;
mod turn;
pub mod webhooks;

pub use access::Action;
pub use actor::{Actor, Caller};
pub use code::Code;
pub use context::Cx;
pub use error::{Concern, Error, Problem, Result};
pub use runner::Service;

pub use crate::store::Lane;
