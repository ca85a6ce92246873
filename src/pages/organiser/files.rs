//! A tournament's spreadsheets, and the downloads that take the browser's cookie in place of a key.

use std::sync::Arc;

use futures_util::FutureExt;
use maud::{Markup, html};

use super::desk::{Desk, Tab};
use super::import;
use super::parts::panel;
use crate::api::File;
use crate::files::Spreadsheet;
use crate::http::{Answer, App, Reply};
use crate::model::Role;
use crate::pages::common::{Page, Screen, Visit};
use crate::service::tournaments::standings;
use crate::service::{Cx, Result, exports, leagues};
use crate::store::Lane;

pub fn screens() -> [Screen; 5] {
    [
        Screen::of(Role::Viewer, "/organiser/tournaments/{id}/files", view)
            .on_slowly("import", import::results)
            .taking_files(),
        Screen::serving("/organiser/tournaments/{id}/export/standings", |app, visit| {
            download(app, visit, "standings", |cx, visit| {
                Ok(exports::standings(&standings::get(cx, visit.request.id()?, false)?.rows, visit.language()))
            })
            .boxed_local()
        }),
        Screen::serving("/organiser/tournaments/{id}/export/results", |app, visit| {
            download(app, visit, "results", |cx, visit| exports::results(cx, visit.request.id()?, visit.language()))
                .boxed_local()
        }),
        Screen::serving("/organiser/matches/{id}/export", |app, visit| {
            download(app, visit, "sheet", |cx, visit| exports::sheet(cx, visit.request.id()?, visit.language()))
                .boxed_local()
        }),
        Screen::serving("/organiser/leagues/{id}/export", |app, visit| {
            download(app, visit, "league", |cx, visit| {
                Ok(exports::league(
                    &leagues::table::get(cx, visit.request.id()?, false)?.standings.rows,
                    visit.language(),
                ))
            })
            .boxed_local()
        }),
    ]
}

async fn download(
    app: &App,
    visit: Arc<Visit>,
    name: &'static str,
    table: fn(&mut Cx, &Visit) -> Result<Spreadsheet>,
) -> Result<Reply> {
    let caller = visit.request.caller;
    let read = move |cx: &mut Cx| {
        cx.club_as(Role::Viewer).and_then(|_| cx.move_to(Lane::Long))?;
        File::new(&visit.request, name, &table(cx, &visit)?).map(File::reply)
    };
    app.service.read(caller, read).await
}

pub fn downloads(visit: &Visit, address: &str) -> Markup {
    html! {
        div.actions {
            @for (format, key) in
                [("xlsx", "desk-as-xlsx"), ("csv", "desk-as-csv"), ("semicolon_csv", "desk-as-semicolon-csv")] {
                a.button.small href={ (address) "?format=" (format) } { (visit.t(key)) }
            }
        }
    }
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let desk = Desk::open(cx, visit)?;
    let export = |key, about, tail| panel(&visit.t(key), Some(visit.t(about)), downloads(visit, &desk.address(tail)));
    let body = html! {
        div.split {
            @if desk.allows(Role::Organiser) {
                (panel(&visit.t("desk-import-results"), Some(visit.t("desk-import-results-about")),
                    import::upload_form(visit, true)))
            }
            div.stack {
                (export("desk-export-standings", "desk-print-standings-about", "/export/standings"))
                (export("desk-export-results", "desk-export-results-about", "/export/results"))
            }
        }
    };
    Ok(desk.page(visit, Tab::Files, body))
}
