use super::events::{caller, stream_at};
use super::matches::{filter, filtered};
use crate::api::operation::Operation;
use crate::http::own_event_stream;
use crate::model::Order;
use crate::service::{Action, me};

pub fn operations() -> Vec<Operation> {
    vec![
        filtered(Operation::at("GET /v1/me/matches", Action::ReadOwn))
            .named("listOwnMatches", "List one's own matches, newest first")
            .read(|cx, request| me::matches(cx, filter(request, Order::Desc)?, &request.paging()?)),
        Operation::at("GET /v1/me/entries", Action::ReadOwn)
            .named("listOwnEntries", "List one's own entries in unfinished tournaments")
            .read(|cx, request| me::entries(cx, &request.paging()?)),
        stream_at("GET /v1/me/events", Action::ReadOwn)
            .named("followOwnNews", "Hear when one's own matches or entries may have changed")
            .described("Server-sent events of the kind `player`, which carry no data: read `/v1/me/matches` again.")
            .handle_unguarded(|app, request| async move { own_event_stream(app, &request, caller(&request)?).await }),
    ]
}
