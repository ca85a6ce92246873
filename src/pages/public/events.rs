//! The streams that keep pages current. Unlike the API's, they take the cookie.

use crate::http::{Request, Route, event_stream, own_event_stream};
use crate::pages::common::Visit;
use crate::service::Result;
use crate::service::events::Subject;

pub fn routes() -> [Route; 3] {
    [
        stream("GET /tournaments/{id}/events", |request| request.id().map(Subject::Tournament)),
        stream("GET /matches/{id}/events", |request| request.id().map(Subject::Match)),
        Route::open("GET /me/events", |app, request| async move {
            let request = Visit::of_script(request).request;
            own_event_stream(app, &request, request.caller).await
        }),
    ]
}

fn stream(address: &'static str, subject: fn(&Request) -> Result<Subject>) -> Route {
    Route::open(address, move |app, request| async move {
        let request = Visit::of_script(request).request;
        event_stream(app, &request, request.caller, subject(&request)?).await
    })
}
