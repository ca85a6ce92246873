//! Importing players, results or a season: a preview first, which carries the file on to the import itself.

mod answers;
mod outcome;
mod preview;
mod sheet;

use std::sync::Arc;

use maud::{Markup, html};

use self::answers::{Sent, kept_field};
use self::preview::Preview;
use super::advancement;
use super::desk::{Desk, Tab};
use super::parts::{self, back, tournament_address};
use crate::pages::common::{Deferred, Next, Page, Screen, Section, Visit};
use crate::service::access;
use crate::service::imports::{self, Destination, ImportMode, NightRules};
use crate::service::{Action, Cx, Error, Result, leagues};

/// Puts a body in the page of what is imported into.
type Frame = Box<dyn FnOnce(&Visit, Markup) -> Page + Send>;

pub fn screens() -> [Screen; 2] {
    [
        Screen::private(Action::Organise, "/organiser/players/import", |cx, visit| {
            view(cx, visit, &Destination::Players, "desk-import-players-about")
        })
        .on_prepared("import", |cx, visit| prepare(cx, visit, Destination::Players)),
        Screen::private(Action::Organise, "/organiser/leagues/{id}/import", |cx, visit| {
            view(cx, visit, &season(visit)?, "desk-import-season-about")
        })
        .on_prepared("import", |cx, visit| prepare(cx, visit, season(visit)?)),
    ]
    .map(Screen::taking_files)
}

pub fn results(cx: &mut Cx, visit: &Visit) -> Result<Deferred> {
    prepare(cx, visit, Destination::Tournament(visit.request.id()?))
}

fn season(visit: &Visit) -> Result<Destination> {
    let rules = NightRules::of(visit.fields.filled("game"), visit.fields.filled("best").as_deref())?;
    Ok(Destination::League(visit.request.id()?, rules))
}

fn frame(cx: &mut Cx, destination: &Destination) -> Result<Frame> {
    let page = |section, title: String, link: Markup, body| {
        parts::page(section, &title, html! { (link) h1 { (title) } (body) })
    };
    Ok(match *destination {
        Destination::Players => Box::new(move |visit, body| {
            page(
                Section::Players,
                visit.t("desk-import-players"),
                back("/organiser/players", &visit.t("page-players")),
                body,
            )
        }),
        Destination::Tournament(id) => {
            let desk = Desk::of(cx, id)?;
            Box::new(move |visit, body| desk.page(visit, Tab::Files, body))
        }
        Destination::League(id, _) => {
            // Anyone may read a public league, but only its own club its tournaments.
            leagues::holding::held(cx, id)?;
            let league = leagues::get(cx, id)?;
            access::check_branch(cx, Action::Organise, league.branch_id)?;
            let link = back(&format!("/organiser/leagues/{id}"), &league.name);
            Box::new(move |visit, body| page(Section::Leagues, visit.t("desk-import-season"), link, body))
        }
    })
}

fn view(cx: &mut Cx, visit: &Visit, destination: &Destination, about: &'static str) -> Result<Page> {
    let form = upload_form(visit, !matches!(destination, Destination::Players));
    Ok(frame(cx, destination)?(visit, html! { div.split { section.card { p { (visit.t(about)) } (form) } } }))
}

pub fn upload_form(visit: &Visit, of_results: bool) -> Markup {
    let form = visit.form("import").with_file();
    let file = form.field("file", visit.t("desk-file"));
    let kept = kept_field(visit).filter(|_| form.is_returned());
    let file = if kept.is_some() { file.hint(visit.t("desk-file-kept")) } else { file.required() };
    let fields = html! {
        @if let Some(kept) = kept { (kept) }
        (file.file(".csv,.tsv,.txt,.xlsx,.xls,.ods"))
        @if of_results { (form.field("replace", visit.t("desk-replace")).tick(false)) }
        button.primary { (visit.t("desk-preview")) }
    };
    form.around("stack", fields)
}

fn prepare(cx: &mut Cx, visit: &Visit, destination: Destination) -> Result<Deferred> {
    let sent = Sent::of(visit)?;
    let file = Arc::new(imports::read(cx, destination.clone(), &sent.file, &sent.options)?);
    let mode = ImportMode {
        dry_run: !sent.is_agreed,
        replace: sent.replace,
        language: visit.language(),
        with_standings: !sent.is_agreed,
    };
    let sent = Arc::new(sent);
    Ok(Box::new(move |cx| {
        let outcome = match sent.slip.clone().map_or_else(|| imports::store(cx, &file, mode), Err) {
            Err(Error::Refused(problem)) if matches!(problem.status, 409 | 413 | 422) => Err(*problem),
            outcome => Ok(outcome?),
        };
        match (&destination, &outcome) {
            (_, Err(_)) => {}
            _ if mode.dry_run => {}
            (Destination::Players, _) => return Ok(Next::Go("/organiser/players?done=imported".to_owned())),
            (Destination::League(id, _), _) => return Ok(Next::Go(format!("/organiser/leagues/{id}?done=imported"))),
            (&Destination::Tournament(id), Ok(report)) => {
                let standings = tournament_address(id, "/standings?done=imported");
                return Ok(advancement::next_after(id, report.advancement.as_ref(), standings));
            }
        }
        let frame = frame(cx, &destination)?;
        let preview = Preview { destination: destination.clone(), sent: sent.clone(), file: file.clone(), outcome };
        Ok(Next::preview(move |visit| {
            let page = frame(visit, preview.draw(visit)).with("import.css").with("import.js");
            preview.outcome.as_ref().err().into_iter().fold(page, Page::refusing)
        }))
    }))
}
