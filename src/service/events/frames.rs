//! Changes in the format of server-sent events.

use std::sync::Arc;

use super::subject::{Audience, Standpoint};
use crate::model::Seq;
use crate::service::changes::{self, Change, Present};
use crate::service::etag::to_json;
use crate::service::{Cx, Result};
use crate::store::changes::Logged;

/// The most bytes of data in a full event. Each connection copies an event, so a larger one only names what changed.
const MAX_EVENT: usize = 16 << 10;

/// An event, shared by all the streams that carry it.
#[derive(Clone)]
pub(super) struct Frame {
    pub seq: Seq,
    pub bytes: Arc<[u8]>,
}

impl Frame {
    /// Renders a change, or returns `None` if the audience may not see it. It leaves `cx` acting for the audience.
    pub fn render(cx: &mut Cx, audience: Audience, logged: &Logged) -> Result<Option<Frame>> {
        cx.actor = audience.standpoint.actor();
        cx.language = audience.language;
        let change = match audience.standpoint {
            Standpoint::Notified => Some(Change::bare(logged)),
            _ => changes::render(cx, logged, &Default::default())?,
        };
        let Some(mut change) = change else { return Ok(None) };
        if let Some(hand) = &mut change.now.hand {
            hand.record = None;
        }
        let mut data = to_json(&change);
        if data.len() > MAX_EVENT {
            change.now = Present::default();
            data = to_json(&change);
        }
        // JSON that is kept as it was given may have line breaks between its tokens.
        data.retain(|byte| !matches!(byte, b'\n' | b'\r'));
        let head = format!("id: {}\nevent: {}\ndata: ", logged.seq, change.kind.as_ref());
        Ok(Some(Frame { seq: logged.seq, bytes: [head.as_bytes(), &data, b"\n\n"].concat().into() }))
    }

    pub fn is_heartbeat(&self) -> bool {
        self.bytes.starts_with(b":")
    }

    /// Makes a frame without an event, which keeps the connection open and tells the client from where to resume.
    pub fn heartbeat(seq: Seq) -> Frame {
        Frame { seq, bytes: format!(": alive\nretry: 2000\nid: {seq}\n\n").into_bytes().into() }
    }
}
