//! One client's stream: first what it missed, from the log, and then what the relay delivers.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::Subject;
use super::echoes::{Listeners, with_echoes};
use super::frames::Frame;
use super::hub::{Hub, Reader};
use super::mailbox::Mailbox;
use super::subject::Subscription;
use crate::model::Seq;
use crate::service::paging::bad_cursor;
use crate::service::{Caller, Code, Cx, Result, Service, changes};
use crate::store::changes as log;
use crate::text::Language;

/// The most streams on one instance. The limit leaves connections for those who write.
const MAX_STREAMS: usize = 20_000;
/// How many of its club's changes a stream looks through at a time while it catches up.
const SCANNED_AT_ONCE: i64 = 1000;
/// How many events a stream renders at a time while it catches up.
const RENDERED_AT_ONCE: usize = 32;

pub struct EventStream {
    subscription: Subscription,
    mailbox: Arc<Mailbox>,
    /// Everything up to here has been sent, or is in `missed`.
    position: Seq,
    missed: VecDeque<Frame>,
    open: Arc<AtomicUsize>,
}

impl EventStream {
    /// Opens a stream that starts now, or after the event or change with the id `last`.
    pub async fn open(
        service: &Service,
        hub: &Hub,
        caller: Caller,
        subject: Subject,
        language: Language,
        last: Option<&str>,
    ) -> Result<EventStream> {
        let last = last.filter(|id| !id.is_empty()).map(|id| id.parse::<Seq>());
        let admit = move |cx: &mut Cx| Ok((Subscription::grant(cx, caller, subject, language)?, log::bounds(cx.db)?));
        let (subscription, bounds) = service.read(caller, admit).await?;
        let position = match last {
            Some(last) => changes::check_kept(last.map_err(|_| bad_cursor())?, bounds)?,
            None => bounds.1,
        };

        if hub.open.load(Ordering::Relaxed) >= MAX_STREAMS {
            return Err(Code::Overloaded.because(say!("too-many-streams")));
        }
        hub.open.fetch_add(1, Ordering::Relaxed);
        let mailbox = Arc::new(Mailbox::default());
        hub.join(Reader { subscription, mailbox: mailbox.clone() });
        let missed = VecDeque::from([Frame::heartbeat(position)]);
        Ok(EventStream { subscription, mailbox, position, missed, open: hub.open.clone() })
    }

    /// Returns the next bytes to send, or `None` at the end. A failure ends the stream too, since the client resumes.
    pub async fn next(&mut self, service: &Service) -> Option<Arc<[u8]>> {
        loop {
            if let Some(frame) = self.missed.pop_front() {
                return Some(frame.bytes);
            }
            let start = self.mailbox.start().await?;
            if self.position < start {
                // The future is boxed, so that an idle stream is small.
                (self.missed, self.position) =
                    Box::pin(catch_up(service, self.subscription, self.position, start)).await?;
                continue;
            }
            let frame = self.mailbox.take().await?;
            if frame.seq > self.position || frame.is_heartbeat() {
                return Some(if frame.seq < self.position { Frame::heartbeat(self.position) } else { frame }.bytes);
            }
        }
    }
}

/// Returns some of the events after `after` and up to `until`, and how far they reach, or `None` if the read fails.
async fn catch_up(
    service: &Service,
    subscription: Subscription,
    after: Seq,
    until: Seq,
) -> Option<(VecDeque<Frame>, Seq)> {
    let read = move |cx: &mut Cx| {
        cx.identify(subscription.caller())?;
        Subscription::grant(cx, subscription.caller(), subscription.subject, subscription.audience.language)?;
        changes::check_kept(after, log::bounds(cx.db)?)?;
        let mut rows = log::of_club(cx.db, subscription.club, after, SCANNED_AT_ONCE)?;
        let reached = rows.get(SCANNED_AT_ONCE as usize - 1).map_or(until, |last| last.seq.min(until));
        rows.retain(|row| row.seq <= until);
        let rows = with_echoes(cx, rows, Listeners::of([&subscription.subject]))?;
        let mut frames = VecDeque::new();
        for row in rows.iter().filter(|row| Subject::of(&row.change).any(|subject| subject == subscription.subject)) {
            frames.extend(Frame::render(cx, subscription.audience, row)?);
            if frames.len() == RENDERED_AT_ONCE {
                return Ok((frames, row.seq));
            }
        }
        Ok((frames, reached))
    };
    // It takes the turn of the subject's club, whoever the reader is.
    service.read(Caller::Operator(subscription.club), read).await.ok()
}

impl Drop for EventStream {
    fn drop(&mut self) {
        self.mailbox.close();
        self.open.fetch_sub(1, Ordering::Relaxed);
    }
}
