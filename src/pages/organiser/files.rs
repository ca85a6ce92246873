//! A tournament's spreadsheets, and the downloads that take the browser's cookie in place of a key.

use maud::{Markup, html};

use super::desk::{Desk, Tab};
use super::import;
use super::parts::panel;
use crate::http::download;
use crate::pages::common::{Page, Screen, Visit, stage_title};
use crate::service::tournaments::standings::{self, Filter};
use crate::service::{Action, Cx, Result, exports, seasons};

pub fn screens() -> [Screen; 7] {
    [
        Screen::private(Action::ReadClub, "/organiser/tournaments/{id}/files", view)
            .on_prepared("import", import::results)
            .taking_files(),
        Screen::download(Action::ReadClub, "/organiser/tournaments/{id}/export/standings", |cx, visit| {
            let filter = Filter {
                stage: visit.request.query("stage")?,
                group: None,
                category: visit.request.query("category")?,
                branch: None,
            };
            let rows = standings::get(cx, visit.request.id()?, false)?.select(&filter)?;
            download(&visit.request, "standings", &exports::standings(&rows, visit.language()))
        }),
        Screen::download(Action::ReadClub, "/organiser/tournaments/{id}/export/teams", |cx, visit| {
            let standings = standings::get(cx, visit.request.id()?, false)?;
            download(&visit.request, "teams", &exports::teams(&standings.teams.rows, visit.language()))
        }),
        Screen::download(Action::ReadClub, "/organiser/leagues/{id}/export/teams", |cx, visit| {
            let table = seasons::table::get(cx, visit.request.id()?, false)?;
            download(&visit.request, "teams", &exports::league_teams(&table.teams.rows, visit.language()))
        }),
        Screen::download(Action::ReadClub, "/organiser/tournaments/{id}/export/results", |cx, visit| {
            download(&visit.request, "results", &exports::results(cx, visit.request.id()?, visit.language())?)
        }),
        Screen::download(Action::ReadClub, "/organiser/matches/{id}/export", |cx, visit| {
            download(&visit.request, "sheet", &exports::sheet(cx, visit.request.id()?, visit.language())?)
        }),
        Screen::download(Action::ReadClub, "/organiser/leagues/{id}/export", |cx, visit| {
            let table = seasons::table::get(cx, visit.request.id()?, false)?;
            download(&visit.request, "league", &exports::league(&table.standings.rows, visit.language()))
        }),
    ]
}

pub fn downloads(visit: &Visit, address: &str) -> Markup {
    html! {
        div.actions {
            @for (format, key) in
                [("xlsx", "desk-as-xlsx"), ("csv", "desk-as-csv"), ("semicolon_csv", "desk-as-semicolon-csv")] {
                a.button.small href={ (address) (if address.contains('?') { "&" } else { "?" }) "format=" (format) } {
                    (visit.t(key))
                }
            }
        }
    }
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let desk = Desk::open(cx, visit)?;
    let export = |key, about, tail| panel(&visit.t(key), Some(visit.t(about)), downloads(visit, &desk.address(tail)));
    let standings = standings::get(cx, desk.tournament.id, false)?;
    let settings = &desk.tournament.settings;
    let stages = (1..=standings.stages_begun()).filter(|_| !settings.stages.is_empty() && standings.stages_begun() > 1);
    let stages = stages.map(|number| (stage_title(visit, settings, number), ("stage", number.to_string())));
    let parts = stages.chain(settings.categories.iter().map(|it| (it.name.clone(), ("category", it.name.clone()))));
    let part_address = |query| {
        desk.address(&format!("/export/standings?{}", serde_urlencoded::to_string([query]).unwrap_or_default()))
    };
    let body = html! {
        div.split {
            @if desk.allows(Action::Organise) {
                (panel(&visit.t("desk-import-results"), Some(visit.t("desk-import-results-about")),
                    import::upload_form(visit, true)))
            }
            div.stack {
                (export("desk-export-standings", "desk-print-standings-about", "/export/standings"))
                @for (title, query) in parts { (panel(&title, None, downloads(visit, &part_address(query)))) }
                @if !standings.teams.rows.is_empty() {
                    (panel(&visit.t("sheet-teams"), None, downloads(visit, &desk.address("/export/teams"))))
                }
                (export("desk-export-results", "desk-export-results-about", "/export/results"))
            }
        }
    };
    Ok(desk.page(visit, Tab::Files, body))
}
