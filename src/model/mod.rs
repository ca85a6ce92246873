//! Ids, roles, statuses and settings: the words that the store, the service, the API and the pages share.
//!
//! Most are stored as JSON or by name, and many are sent as they are, so a new field needs a default.

mod changes;
mod decisions;
mod entries;
mod history;
mod idempotency;
mod ids;
mod import_warnings;
mod leagues;
mod matches;
mod metadata;
pub mod names;
mod outcome;
mod players;
mod plays;
mod role;
mod rounds;
mod sheets;
mod stages;
mod time;
mod tournaments;
mod webhooks;

pub use changes::*;
pub use decisions::*;
pub use entries::*;
pub use history::*;
pub use idempotency::*;
pub use ids::*;
pub use import_warnings::*;
pub use leagues::*;
pub use matches::*;
pub use metadata::*;
pub use outcome::*;
pub use players::*;
pub use plays::*;
pub use role::*;
pub use rounds::*;
pub use sheets::*;
pub use stages::*;
pub use time::*;
pub use tournaments::*;
pub use webhooks::*;
