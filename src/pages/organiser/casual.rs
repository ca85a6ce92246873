//! Matches outside tournaments: those that players start, and the desk's own.

use maud::{Markup, html};

use super::branch_fields;
use super::parts::{self, back, day, match_address, panel, state};
use crate::model::{MatchFilter, Order};
use crate::pages::common::new_match::move_seconds_field;
use crate::pages::common::{Next, Page, Screen, Section, Visit, match_title, names_at, new_match};
use crate::service::etag::Precondition;
use crate::service::games;
use crate::service::matches::{self, Match, MatchChange, lists};
use crate::service::paging::Paging;
use crate::service::{Action, Cx, Result, access};

const LIST: &str = "/organiser/matches";
const LISTED: usize = 50;

pub fn screens() -> [Screen; 2] {
    [
        Screen::private(Action::ReadClub, LIST, list),
        Screen::private(Action::Organise, "/organiser/matches/new", new).on("start", start),
    ]
}

fn list(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let branch = branch_fields::chosen(cx, visit)?;
    let filter = MatchFilter { casual: Some(true), branch, order: Order::Desc, ..MatchFilter::default() };
    let found = lists::list(cx, &filter, &Paging::new(Some(LISTED), visit.request.query("cursor")?)?)?;
    let title = visit.t("desk-casual");
    let body = html! {
        div.heading {
            h1 { (title) }
            @if access::allows(cx, Action::Organise) {
                a.button.primary href={ (LIST) "/new" } { (visit.t("me-start-game")) }
            }
        }
        (branch_fields::filter(cx, visit)?)
        section.card {
            @if found.items.is_empty() { p.empty { (visit.t("desk-no-casual")) } }
            ul.rows {
                @for it in &found.items {
                    @let (colour, words) = state(visit, it.status, it.awaits_confirmation, it.hand_count);
                    li {
                        div.grow {
                            a href=(match_address(it.id)) { bdi { (match_title(visit, it)) } }
                            small { (day(it.played_at)) " · " bdi { (names_at(cx, it)?.1.join(", ")) } }
                        }
                        @if it.rated { span.badge { (visit.t("desk-rated-badge")) } }
                        @if it.public { span.badge { (visit.t("desk-public-badge")) } }
                        span class={ "badge " (colour) } { (words) }
                    }
                }
            }
            @if let Some(cursor) = &found.next_cursor {
                a.button href=(visit.address_with(&[("cursor", cursor)])) { (visit.t("desk-more")) }
            }
        }
    };
    Ok(parts::page(Section::Matches, title, body))
}

fn new(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let body = html! { (back(LIST, &visit.t("desk-casual"))) (new_match::draw(cx, visit)?) };
    Ok(parts::page(Section::Matches, visit.t("me-start-game"), body))
}

fn start(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    Ok(Next::Go(match_address(new_match::start(cx, visit)?.id)))
}

/// Draws what only a match outside any tournament has, for its page.
pub fn settings(visit: &Visit, table: &Match) -> Markup {
    let form = visit.form("casual");
    let fields = html! {
        (form.field("name", visit.t("me-game-name")).value_if(table.name.as_ref()).text())
        @if games::rules_of(&table.game).is_ok_and(|game| game.refereed()) || table.move_seconds.is_some() {
            (move_seconds_field(&form, table.move_seconds))
        }
        (form.field("rated", visit.t("me-rated")).tick(table.rated))
        (form.field("public", visit.t("desk-match-public")).tick(table.public))
        button { (visit.t("desk-save")) }
    };
    let deleting = visit.form("delete").asking(visit.t("desk-delete-match-ask"));
    let both = html! {
        div.stack { (form.around("stack", fields)) (deleting.button("danger", &visit.t("desk-delete-for-good"))) }
    };
    panel(&visit.t("desk-settings"), None, both)
}

pub fn save(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let fields = &visit.fields;
    let change = MatchChange {
        name: Some(fields.filled("name")),
        move_seconds: fields.if_sent("move_seconds")?,
        rated: Some(fields.is_ticked("rated")),
        public: Some(fields.is_ticked("public")),
        ..MatchChange::default()
    };
    matches::change(cx, visit.request.id()?, change, &Precondition::NONE)?;
    Next::back(visit, "saved")
}

pub fn delete(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    matches::delete(cx, visit.request.id()?, &Precondition::NONE)?;
    Ok(Next::Go(format!("{LIST}?done=deleted")))
}
