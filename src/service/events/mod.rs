//! Server-sent events.
//!
//! One task on each instance, [`relay`], follows the change log. It renders a change once for each kind of audience
//! and hands the same bytes to every stream. A stream that resumes reads what it missed from the log itself.

mod echoes;
mod frames;
mod mailbox;
mod relay;
mod stream;
mod subject;

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use parking_lot::Mutex;
use tokio::sync::Notify;

use self::mailbox::Mailbox;
pub use self::relay::relay;
pub use self::stream::EventStream;
pub use self::subject::Subject;
use self::subject::Subscription;

/// Where streams meet the relay.
#[derive(Default)]
pub struct Hub {
    /// Streams that the relay has yet to take up.
    joining: Mutex<Vec<Reader>>,
    wake: Arc<Notify>,
    open: Arc<AtomicUsize>,
}

/// A stream, as the relay knows it.
struct Reader {
    subscription: Subscription,
    mailbox: Arc<Mailbox>,
}

impl Hub {
    fn join(&self, reader: Reader) {
        self.joining.lock().push(reader);
        self.wake.notify_one();
    }
}

/// A stream ends as soon as the relay lets go of it.
impl Drop for Reader {
    fn drop(&mut self) {
        self.mailbox.close();
    }
}
