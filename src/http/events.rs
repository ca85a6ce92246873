//! An event stream as an answer.

use std::sync::Arc;

use actix_web::http::header::{self, HeaderName};
use actix_web::web::Bytes;
use futures_util::{StreamExt, stream};

use super::{App, Reply, Request};
use crate::service::events::{EventStream, Subject};
use crate::service::{Caller, Result, me};

pub const EVENT_STREAM: &str = "text/event-stream";

/// Opens a stream for `caller`, who need not be the request's own: a page may have one from a cookie.
pub async fn event_stream(app: Arc<App>, request: &Request, caller: Caller, subject: Subject) -> Result<Reply> {
    // A browser that reconnects keeps its address and adds the header, so the header is the later of the two.
    let cursor: Option<String> = request.query("cursor")?;
    let last = request.header("last-event-id").or(cursor.as_deref());
    let events = EventStream::open(&app.service, &app.hub, caller, subject, request.language, last).await?;
    let body = stream::unfold((app, events), |(app, mut events)| async move {
        let bytes = events.next(&app.service).await?;
        Some((Bytes::from_owner(bytes), (app, events)))
    });
    let reply = Reply::stream(EVENT_STREAM, body.boxed()).header(header::CACHE_CONTROL, "no-store, no-transform");
    Ok(reply.header(HeaderName::from_static("x-accel-buffering"), "no"))
}

/// Opens the stream of the player whose personal link `caller` is.
pub async fn own_event_stream(app: Arc<App>, request: &Request, caller: Caller) -> Result<Reply> {
    let (_, player) = app.service.read(caller, |cx| me::player(cx)).await?;
    event_stream(app, request, caller, Subject::Player(player)).await
}
