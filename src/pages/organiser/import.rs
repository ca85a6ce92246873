//! Importing players or results: a preview first, which carries the file on to the import itself.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use maud::{Markup, html};

use super::advancement;
use super::desk::{Desk, Tab};
use super::parts::{self, back, or_none, panel, terms, tournament_address};
use crate::files::ReadOptions;
use crate::pages::common::{Deferred, Next, Page, Screen, Section, Visit};
use crate::service::imports::{self, ImportMode, ImportReport};
use crate::service::{Action, Cx, Error, Result, input, say};

const ENCODINGS: [&str; 4] = ["utf-8", "windows-1251", "windows-1252", "utf-16"];
const MOST_LISTED: usize = 200;

pub fn players_screen() -> Screen {
    Screen::private(Action::Organise, "/organiser/players/import", players_view)
        .on_prepared("import", players)
        .taking_files()
}

fn players_page(visit: &Visit, body: Markup) -> Page {
    let title = visit.t("desk-import-players");
    let body = html! { (back("/organiser/players", &visit.t("page-players"))) h1 { (title) } div.split { (body) } };
    parts::page(Section::Players, title, body)
}

fn players_view(_: &mut Cx, visit: &Visit) -> Result<Page> {
    Ok(players_page(
        visit,
        html! { section.card { p { (visit.t("desk-import-players-about")) } (upload_form(visit, false)) } },
    ))
}

/// Returns the file that was just chosen, or else the one that the form carried.
fn file(visit: &Visit) -> Option<Vec<u8>> {
    let kept = || STANDARD.decode(visit.fields.text("kept")).ok().filter(|bytes| !bytes.is_empty());
    visit.fields.upload().map(<[u8]>::to_vec).or_else(kept)
}

fn kept_field(visit: &Visit) -> Markup {
    html! { @if let Some(bytes) = file(visit) { input type="hidden" name="kept" value=(STANDARD.encode(bytes)); } }
}

pub fn upload_form(visit: &Visit, of_results: bool) -> Markup {
    let form = visit.form("import").with_file();
    let field = |name, key| form.field(name, visit.t(key));
    let is_kept = file(visit).is_some();
    let choice = if is_kept {
        field("file", "desk-file").hint(visit.t("desk-file-kept"))
    } else {
        field("file", "desk-file").required()
    };
    let fields = html! {
        (kept_field(visit))
        (choice.file(".csv,.tsv,.txt,.xlsx"))
        @if of_results { (field("replace", "desk-replace").tick(false)) }
        details open[form.is_returned()] {
            summary { (visit.t("desk-file-unclear")) }
            div.fields {
                (field("encoding", "desk-encoding")
                    .select(&or_none(ENCODINGS.map(|name| (name.to_owned(), name.to_owned())))))
                @if of_results {
                    (field("decimal_mark", "desk-decimal-mark")
                        .select(&or_none(terms(visit, "mark", ["point", "comma"]))))
                }
                (field("sheet", "desk-workbook-sheet").text())
            }
        }
        button.primary { (visit.t("desk-preview")) }
    };
    form.around("stack", fields)
}

fn sent(visit: &Visit) -> Result<(Vec<u8>, ReadOptions, ImportMode)> {
    let fields = &visit.fields;
    let bytes = file(visit).ok_or_else(|| Error::invalid("/file", say!("desk-file-needed")))?;
    let encoding = fields.optional("encoding")?;
    let decimal_mark = fields.optional("decimal_mark")?;
    let mode = ImportMode {
        dry_run: !fields.is_ticked("for_real"),
        replace: fields.is_ticked("replace"),
        language: visit.language(),
    };
    Ok((bytes, ReadOptions { encoding, decimal_mark, sheet: fields.filled("sheet") }, mode))
}

fn players(cx: &mut Cx, visit: &Visit) -> Result<Deferred> {
    let (bytes, options, mode) = sent(visit)?;
    let file = imports::read_players(cx, &bytes, &options)?;
    Ok(Box::new(move |cx| {
        let report = imports::players(cx, &file, mode)?;
        Ok(match mode.dry_run {
            true => Next::preview(move |visit| players_page(visit, preview(visit, &report))),
            false => Next::Go("/organiser/players?done=imported".to_owned()),
        })
    }))
}

pub fn results(cx: &mut Cx, visit: &Visit) -> Result<Deferred> {
    let id = visit.request.id()?;
    let (bytes, options, mode) = sent(visit)?;
    let file = imports::read_results(cx, &bytes, &options)?;
    Ok(Box::new(move |cx| {
        let report = imports::results(cx, id, &file, mode)?;
        if !mode.dry_run {
            let standings = tournament_address(id, "/standings?done=imported");
            return Ok(advancement::next_after(id, report.advancement.as_ref(), standings));
        }
        let desk = Desk::of(cx, id)?;
        Ok(Next::preview(move |visit| desk.page(visit, Tab::Files, html! { div.split { (preview(visit, &report)) } })))
    }))
}

fn preview(visit: &Visit, report: &ImportReport) -> Markup {
    let changes = [
        ("desk-report-players", report.players_created.len() as u32),
        ("desk-report-players-changed", report.players_changed),
        ("desk-report-entries", report.entries_created),
        ("desk-report-entries-changed", report.entries_changed),
        ("desk-report-entries-removed", report.entries_removed),
        ("desk-report-rounds", report.rounds_created),
        ("desk-report-rounds-changed", report.rounds_changed),
        ("desk-report-tables", report.tables_without_result),
        ("desk-report-added", report.results_added),
        ("desk-report-replaced", report.results_replaced),
        ("desk-report-byes", report.byes_added),
        ("desk-adjustments", report.adjustments_added),
        ("desk-report-adjustments-replaced", report.adjustments_replaced),
    ];
    let changes_nothing = report.changes_nothing();
    let counts = [("desk-report-rows", report.rows as u32), ("desk-report-unchanged", report.results_unchanged)];
    let fields = html! {
        table {
            @for (key, count) in counts.into_iter().chain(changes).filter(|&(_, count)| count > 0) {
                tr { th scope="row" { (visit.t(key)) } td.num { (count) } }
            }
        }
        @if !report.players_created.is_empty() {
            p { strong { (visit.t("desk-report-players")) ": " } (first_of(&report.players_created)) }
        }
        @if !report.skipped_rows.is_empty() {
            p.notice.warn { (visit.t("desk-report-skipped")) ": " (first_of(&report.skipped_rows)) }
        }
        @if report.seed_changed { p { (visit.t("desk-report-seed")) } }
        @for warning in report.warnings.iter().take(MOST_LISTED) { p.notice.warn { (warning.detail) } }
        @if report.warnings.len() > MOST_LISTED { p.muted { "… +" (report.warnings.len() - MOST_LISTED) } }
        @if let Some(it) = &report.advancement {
            p.notice.warn { (visit.say(say!("desk-report-advancement", round = it.round))) }
        }
        @if changes_nothing { p.notice { (visit.t("desk-report-nothing")) } }
        (kept_field(visit))
        @for name in ["encoding", "decimal_mark", "sheet", "replace"] {
            input type="hidden" name=(name) value=(visit.fields.text(name));
        }
        div.actions {
            @if !changes_nothing { button.primary name="for_real" value="yes" { (visit.t("desk-import-now")) } }
            a.button href=(visit.path()) { (visit.t("desk-other-file")) }
        }
    };
    panel(
        &visit.t("desk-preview"),
        Some(visit.t("desk-preview-about")),
        visit.form("import").with_file().around("stack", fields),
    )
}

fn first_of(items: &[impl ToString]) -> String {
    input::listed(&items[..items.len().min(MOST_LISTED)]) + if items.len() > MOST_LISTED { ", …" } else { "" }
}
