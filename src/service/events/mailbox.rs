//! The events that wait for one stream. A mailbox is bounded, so a slow reader costs a fixed amount and delays nobody.

use std::collections::VecDeque;

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::frames::Frame;
use crate::model::Seq;

const MAX_FRAMES: usize = 512;
const MAX_BYTES: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Mailbox {
    state: Mutex<State>,
    news: Notify,
}

#[derive(Default)]
struct State {
    frames: VecDeque<Frame>,
    bytes: usize,
    /// The position after which the relay delivers every change, once it has taken up the stream.
    start: Option<Seq>,
    closed: bool,
}

impl Mailbox {
    pub fn start_after(&self, seq: Seq) {
        self.change(|state| state.start = Some(seq));
    }

    /// Queues frames. A full mailbox is emptied and closed instead, and its reader can resume from the log.
    pub fn put(&self, frames: &[Frame]) {
        self.change(|state| {
            state.bytes += frames.iter().map(|frame| frame.bytes.len()).sum::<usize>();
            if state.frames.len() + frames.len() > MAX_FRAMES || state.bytes > MAX_BYTES {
                state.frames = VecDeque::new();
                state.closed = true;
            } else if !state.closed {
                state.frames.extend(frames.iter().cloned());
            }
        });
    }

    /// Closes the mailbox. The frames that it holds can still be taken.
    pub fn close(&self) {
        self.change(|state| state.closed = true);
    }

    pub fn is_closed(&self) -> bool {
        self.state.lock().closed
    }

    /// Waits for the position given to [`Mailbox::start_after`], or returns `None` if the mailbox is closed first.
    pub async fn start(&self) -> Option<Seq> {
        self.wait(|state| state.start).await
    }

    /// Waits for the next frame, or returns `None` once the mailbox is closed and empty.
    pub async fn take(&self) -> Option<Frame> {
        self.wait(|state| state.frames.pop_front().inspect(|frame| state.bytes -= frame.bytes.len())).await
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state.lock());
        self.news.notify_one();
    }

    async fn wait<T>(&self, look: impl Fn(&mut State) -> Option<T>) -> Option<T> {
        loop {
            {
                let mut state = self.state.lock();
                let found = look(&mut state);
                if found.is_some() || state.closed {
                    return found;
                }
            }
            self.news.notified().await;
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_reader_that_falls_behind_is_dropped_and_never_skips() {
        let mailbox = Mailbox::default();
        let frames = [Frame::heartbeat(Seq::default())];
        (0..MAX_FRAMES).for_each(|_| mailbox.put(&frames));
        assert!(!mailbox.is_closed());
        (0..2).for_each(|_| mailbox.put(&frames));
        assert!(matches!(mailbox.take().now_or_never(), Some(None)));
    }

    #[test]
    fn only_what_waits_counts_towards_the_size() {
        let mailbox = Mailbox::default();
        let frames = [Frame { seq: Seq::default(), bytes: vec![0; MAX_BYTES].into() }];
        mailbox.put(&frames);
        assert!(matches!(mailbox.take().now_or_never(), Some(Some(_))));
        mailbox.put(&frames);
        assert!(!mailbox.is_closed());
        mailbox.put(&frames);
        assert!(mailbox.is_closed());
    }
}
