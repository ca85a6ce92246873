//! Server-sent events.
//!
//! One task on each instance, [`relay`], follows the change log, club by club. It renders a change once for each kind of
//! audience and hands the same bytes to every stream. A stream that resumes reads what it missed from the log itself.

mod club_relay;
mod echoes;
mod frames;
mod hub;
mod mailbox;
mod relay;
mod stream;
mod subject;

pub use self::relay::relay;
pub use self::stream::EventStream;
pub use self::subject::Subject;

pub use self::hub::Hub;
