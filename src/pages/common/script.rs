//! What serves a page whose token is in its address's fragment, which only the browser sees.
//!
//! Such a page is the same for everyone. Its script fetches the parts and sends the forms, with the token in a header.

use std::sync::Arc;

use actix_web::http::header;
use maud::{Markup, html};
use serde::Serialize;

use super::{Visit, refusal};
use crate::http::{App, ProblemDetails, Reply, Request, Route};
use crate::service::etag::to_json;
use crate::service::{Action, Cx, Error, Lane, Result, access};
use crate::text::Message;

/// Draws the messages that the script shows. It fills in their parameters itself.
pub fn words(visit: &Visit, keys: &[&'static str]) -> Markup {
    const PARAMETERS: [&str; 5] = ["number", "count", "least", "most", "cards"];
    let open = |message: Message, name| message.with(name, format!("{{{name}}}"));
    html! {
        template #words {
            @for &key in keys { p data-key=(key) { (visit.say(PARAMETERS.into_iter().fold(Message::new(key), open))) } }
        }
    }
}

/// Draws what the script shows in place of the page to someone who is not let in.
pub fn locked_out(visit: &Visit, advice: &'static str) -> Markup {
    html! {
        div #locked-out .card.stack hidden {
            p { (visit.t(advice)) }
            p.muted {}
            p.actions {
                a.button href="/me" { (visit.t("me-title")) }
                a.button href={ "/sign-in?next=" (visit.path()) } { (visit.t("page-sign-in")) }
            }
        }
    }
}

/// Makes a route that serves a piece of the page to its script.
pub fn part(address: &'static str, action: Action, draw: fn(&mut Cx, &Visit) -> Result<Markup>) -> Route {
    let answer = move |app: Arc<App>, request: Request| async move {
        let visit = Arc::new(Visit::of_script(request));
        let reader = visit.clone();
        let read = move |cx: &mut Cx| {
            cx.for_page(reader.language());
            draw(cx, &reader)
        };
        Ok(match app.service.read_on(Lane::Quick, visit.request.caller, Some(action), read).await {
            Ok(markup) => Reply::bytes("text/html; charset=utf-8", markup.into_string())
                .header(header::CONTENT_SECURITY_POLICY, "default-src 'none'; frame-ancestors 'none'")
                .header(header::CACHE_CONTROL, "no-store"),
            Err(error) => refuse(&app, &visit, error).await,
        })
    };
    Route::open(address, answer)
}

/// Makes a route that takes a form from the script.
/// It replies with 204, or 409 with the conflict that `write` returns, or a problem.
pub fn form<Conflict: Serialize + Send + 'static>(
    address: &'static str,
    action: Action,
    write: fn(&mut Cx, &Visit) -> Result<Option<Conflict>>,
) -> Route {
    let answer = move |app: Arc<App>, request: Request| async move {
        let mut visit = Visit::of_script(request);
        visit.read_form().await?;
        let visit = Arc::new(visit);
        let sent = visit.clone();
        let write = move |cx: &mut Cx| {
            cx.for_page(sent.language());
            access::admit(cx, action).and_then(|()| write(cx, &sent))
        };
        Ok(match app.service.write(visit.request.caller, write).await {
            Ok(None) => Reply::empty(204),
            Ok(Some(conflict)) => Reply::bytes("application/json", to_json(&conflict)).status(409),
            Err(error) => refuse(&app, &visit, error).await,
        })
    };
    Route::open(address, answer)
}

async fn refuse(app: &App, visit: &Arc<Visit>, error: Error) -> Reply {
    ProblemDetails::new(refusal::worded(app, visit, error.into_problem()).await, visit.language()).reply()
}
