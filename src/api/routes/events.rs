use std::sync::Arc;

use crate::http::{Access, App, Draft, EVENT_STREAM, Reply, Request, Route, event_stream, shown};
use crate::service::events::Subject;
use crate::service::{Caller, Result, changes};

pub fn routes() -> Vec<Route> {
    vec![
        stream_at("GET /v1/matches/{id}/events")
            .named("followMatch", "Follow a match and its hands")
            .for_tokens()
            .handle(|app, request| follow(app, request, |request| request.id().map(Subject::Match))),
        stream_at("GET /v1/tournaments/{id}/events")
            .named("followTournament", "Follow a tournament and all its tables")
            .handle(|app, request| follow(app, request, |request| request.id().map(Subject::Tournament))),
        stream_at("GET /v1/leagues/{id}/events")
            .named("followLeague", "Hear when a league or its standings may have changed")
            .handle(|app, request| follow(app, request, |request| request.id().map(Subject::League))),
        Route::at("GET /v1/changes", Access::VIEWER)
            .named("listChanges", "List what changed in the club")
            .described("In the order of commits, deletions included. Changes are kept for 30 days.")
            .query::<u32>("limit", "The most items, from 1 to 1,000; by default 100. A page also ends at 4 MiB.")
            .query::<String>("cursor", "The last `next_cursor`, or `now`. Without one, all that is kept.")
            .resumable()
            .handle(|app, request| async move {
                changes::settle(&app.service).await?;
                app.service.read(request.caller, move |cx| changes::list(cx, &request.paging()?).map(shown)).await
            }),
    ]
}

fn stream_at(address: &'static str) -> Draft {
    Route::at(address, Access::Public)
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
    let caller = request.query::<String>("access_token")?.map_or(request.caller, |secret| Caller::bearing(&secret));
    event_stream(app, &request, caller, subject(&request)?).await
}
