//! Where the streams of an instance meet its relay.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::mailbox::Mailbox;
use super::subject::Subscription;

/// The state that an instance's streams share with its relay.
#[derive(Default)]
pub struct Hub {
    /// Streams that the relay has yet to take up.
    pub(super) joining: Mutex<Vec<Reader>>,
    pub(super) joined: Notify,
    pub(super) open: Arc<AtomicUsize>,
}

/// A stream, as the relay knows it.
pub(super) struct Reader {
    pub(super) subscription: Subscription,
    pub(super) mailbox: Arc<Mailbox>,
}

impl Hub {
    pub(super) fn join(&self, reader: Reader) {
        self.joining.lock().push(reader);
        self.joined.notify_one();
    }
}

/// A stream ends as soon as the relay lets go of it.
impl Drop for Reader {
    fn drop(&mut self) {
        self.mailbox.close();
    }
}
