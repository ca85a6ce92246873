//! A tournament's spreadsheets, and the downloads that take the browser's cookie in place of a key.

use maud::{Markup, html};

use super::desk::{Desk, Tab};
use super::import;
use super::parts::panel;
use crate::http::download;
use crate::pages::common::{Page, Screen, Visit};
use crate::service::tournaments::standings;
use crate::service::{Action, Cx, Result, exports, leagues};

pub fn screens() -> [Screen; 5] {
    [
        Screen::private(Action::ReadClub, "/organiser/tournaments/{id}/files", view)
            .on_prepared("import", import::results)
            .taking_files(),
        Screen::download(Action::ReadClub, "/organiser/tournaments/{id}/export/standings", |cx, visit| {
            let standings = standings::get(cx, visit.request.id()?, false)?;
            download(&visit.request, "standings", &exports::standings(&standings.rows, visit.language()))
        }),
        Screen::download(Action::ReadClub, "/organiser/tournaments/{id}/export/results", |cx, visit| {
            download(&visit.request, "results", &exports::results(cx, visit.request.id()?, visit.language())?)
        }),
        Screen::download(Action::ReadClub, "/organiser/matches/{id}/export", |cx, visit| {
            download(&visit.request, "sheet", &exports::sheet(cx, visit.request.id()?, visit.language())?)
        }),
        Screen::download(Action::ReadClub, "/organiser/leagues/{id}/export", |cx, visit| {
            let table = leagues::table::get(cx, visit.request.id()?, false)?;
            download(&visit.request, "league", &exports::league(&table.standings.rows, visit.language()))
        }),
    ]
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
            @if desk.allows(Action::Organise) {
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
