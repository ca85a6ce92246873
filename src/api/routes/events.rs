use std::sync::Arc;

use crate::api::answer::shown;
use crate::api::operation::{Draft, Operation};
use crate::http::{App, EVENT_STREAM, Reply, Request, event_stream};
use crate::service::events::Subject;
use crate::service::{Action, Caller, Result, changes};

pub fn operations() -> Vec<Operation> {
    vec![
        stream_at("GET /v1/matches/{id}/events", Action::ReadMatch)
            .named("followMatch", "Follow a match and its hands")
            .handle(|app, request| follow(app, request, |request| request.id().map(Subject::Match))),
        stream_at("GET /v1/tournaments/{id}/events", Action::ReadPublic)
            .named("followTournament", "Follow a tournament and all its tables")
            .handle(|app, request| follow(app, request, |request| request.id().map(Subject::Tournament))),
        stream_at("GET /v1/leagues/{id}/events", Action::ReadPublic)
            .named("followLeague", "Hear when a league or its standings may have changed")
            .handle(|app, request| follow(app, request, |request| request.id().map(Subject::League))),
        Operation::at("GET /v1/changes", Action::ReadClub)
            .named("listChanges", "List what changed in the club")
            .described("In the order of commits, deletions included. Changes are kept for 30 days.")
            .query::<u32>("limit", "The most items, from 1 to 1,000; by default 100. A page also ends at 4 MiB.")
            .query::<String>("cursor", "The last `next_cursor`, or `now`. Without one, all that is kept.")
            .resumable()
            .handle(|app, request| async move {
                changes::number_all(&app.service, request.caller).await?;
                app.service.read(request.caller, move |cx| changes::list(cx, &request.paging()?).map(shown)).await
            }),
    ]
}

pub(super) fn stream_at(address: &'static str, action: Action) -> Draft {
    Operation::at(address, action)
        .described(
            "Server-sent events. Each is named by its `kind`, and its data is a `Change`, without a hand's record. \
             Send `Last-Event-ID` to resume.",
        )
        .query::<String>("access_token", "The key or token, for an `EventSource`, which cannot send headers.")
        .query::<String>("cursor", "In place of `Last-Event-ID`, for the same reason.")
        .resumable()
        .gives(200, &[EVENT_STREAM])
}

async fn follow(app: Arc<App>, request: Request, subject: fn(&Request) -> Result<Subject>) -> Result<Reply> {
    event_stream(app, &request, caller(&request)?, subject(&request)?).await
}

pub(super) fn caller(request: &Request) -> Result<Caller> {
    Ok(request.query::<String>("access_token")?.map_or(request.caller, |secret| Caller::bearing(&secret)))
}
