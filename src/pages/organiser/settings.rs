//! A tournament's settings, and copying, finishing, reopening and deleting it.

use maud::html;

use super::dates;
use super::desk::{Desk, Tab};
use super::parts::{panel, tournament_address};
use super::settings_form::{self, Draft};
use crate::model::names::name_key;
use crate::pages::common::{Form, Next, Page, Screen, Visit};
use crate::service::etag::Precondition;
use crate::service::games::rules_of;
use crate::service::tournaments::copy::TournamentCopy;
use crate::service::{Action, Cx, Error, Result, say, tournaments};

pub fn screen() -> Screen {
    Screen::private(Action::Organise, "/organiser/tournaments/{id}/settings", view)
        .on("save", save)
        .on("copy", copy)
        .on("finish", finish)
        .on("reopen", reopen)
        .on("delete", delete)
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let desk = Desk::open(cx, visit)?;
    let form = visit.form("save");
    let deletion = visit.form("delete");
    let ending = html! {
        div.stack {
            @if desk.may_seat() {
                (finish_form(visit).button("", &visit.t("desk-finish")))
            } @else {
                (visit.form("reopen").button("", &visit.t("desk-reopen-tournament")))
            }
            details open[deletion.is_returned()] {
                summary { (visit.t("desk-delete-tournament")) }
                (deletion.around("stack", html! {
                    (deletion.field("name", visit.t("desk-delete-tournament-name"))
                        .hint(visit.t("desk-delete-tournament-hint")).required().text())
                    button.danger { (visit.t("desk-delete-for-good")) }
                }))
            }
        }
    };
    let next = visit.form("copy");
    let copying = html! {
        div.fields {
            (next.field("name", visit.t("desk-copy-name")).value(&desk.tournament.name).required().text())
            @if dates::start(&desk.tournament).is_some() {
                (dates::start_field(&next, None))
            } @else {
                (next.field("played_at", visit.t("desk-copy-date")).hint(visit.t("desk-date-hint")).date())
            }
            (next.field("entries", visit.t("desk-copy-entries")).hint(visit.t("desk-copy-entries-hint")).tick(true))
        }
        button { (visit.t("desk-copy-do")) }
    };
    let body = html! {
        div.stack {
            (form.around("stack", html! {
                (settings_form::draw(cx, &form, &Draft::of(desk.game, &desk.tournament))?)
                div.savebar { button.primary { (visit.t("desk-save")) } }
            }))
            div #copy {
                (panel(&visit.t("desk-copy"), Some(visit.t("desk-copy-about")), next.around("stack", copying)))
            }
            (panel(&visit.t("desk-ending"), Some(visit.t("desk-finish-about")), ending))
        }
    };
    Ok(desk.page(visit, Tab::Settings, body))
}

pub fn finish_form(visit: &Visit) -> Form<'_> {
    visit.form("finish").asking(visit.t("desk-finish-ask"))
}

fn save(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let before = tournaments::get(cx, visit.request.id()?)?;
    let change = settings_form::read_change(visit, rules_of(&before.game)?, &before)?;
    tournaments::change(cx, before.id, change, &Precondition::NONE)?;
    Ok(Next::Go(tournament_address(before.id, "/settings?done=saved")))
}

fn copy(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let fields = &visit.fields;
    let name = Some(fields.required_text("name")?);
    let new =
        TournamentCopy { id: None, name, played_at: dates::read(fields, None)?, entries: fields.is_ticked("entries") };
    Ok(Next::Go(tournament_address(
        tournaments::copy::create(cx, visit.request.id()?, new)?.id,
        "/entries?done=copied",
    )))
}

pub fn finish(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let finished = tournaments::finish(cx, visit.request.id()?, &Precondition::NONE)?;
    Ok(Next::Go(tournament_address(finished.id, "/standings?done=finished")))
}

fn reopen(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    tournaments::reopen(cx, visit.request.id()?, &Precondition::NONE)?;
    Next::back(visit, "saved")
}

fn delete(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let tournament = tournaments::get(cx, visit.request.id()?)?;
    if name_key(visit.fields.text("name")) != name_key(&tournament.name) {
        return Err(Error::invalid("/name", say!("desk-delete-tournament-wrong")));
    }
    tournaments::delete(cx, tournament.id, &Precondition::NONE)?;
    Ok(Next::Go("/organiser?done=deleted".to_owned()))
}
