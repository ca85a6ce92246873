//! The club's leagues, and which tournaments count in each.

use std::cmp::Reverse;

use maud::{Markup, html};

use super::parts::{self, back, day, listed_progress, panel};
use crate::model::TournamentId;
use crate::pages::common::{Form, Next, Page, Screen, Section, Visit, all_pages, typed_scores};
use crate::service::etag::Precondition;
use crate::service::leagues::{self, League, LeagueChange, NewLeague};
use crate::service::{Action, Cx, Result, tournaments};

const LIST: &str = "/organiser/leagues";

pub fn screens() -> [Screen; 2] {
    [
        Screen::private(Action::Organise, LIST, list).on("create", create),
        Screen::private(Action::Organise, "/organiser/leagues/{id}", one).on("save", save).on("delete", delete),
    ]
}

fn settings(form: &Form, league: Option<&League>) -> Markup {
    let visit = form.visit;
    let field = |name, key| form.field(name, visit.t(key));
    let points = league.and_then(|it| it.points.as_deref()).map(|points| typed_scores(points, visit.language()));
    html! {
        (field("name", "desk-title").value_if(league.map(|it| &it.name)).required().text())
        (field("points", "desk-league-points").value_if(points).hint(visit.t("desk-league-points-hint")).text())
        (field("best", "desk-league-best").value_if(league.and_then(|it| it.best))
            .hint(visit.t("desk-league-best-hint")).count())
        (field("public", "desk-league-public").hint(visit.t("desk-league-public-hint"))
            .tick(league.is_some_and(|it| it.public)))
    }
}

fn settings_sent(visit: &Visit) -> Result<NewLeague> {
    let fields = &visit.fields;
    let name = fields.required_text("name")?;
    let points = Some(fields.list("points")?).filter(|it| !it.is_empty());
    Ok(NewLeague { id: None, name, points, best: fields.optional("best")?, public: fields.is_ticked("public") })
}

fn list(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let title = visit.t("page-leagues");
    let all = all_pages(|paging| leagues::list(cx, paging))?;
    let form = visit.form("create");
    let creating = html! { (settings(&form, None)) button.primary { (visit.t("desk-create-league")) } };
    let body = html! {
        div.heading { h1 { (title) } }
        div.split {
            div.stack {
                @if all.is_empty() { p.empty { (visit.t("desk-no-leagues")) } }
                @for league in all.iter().rev() {
                    section.card {
                        h2 { (league.name) }
                        div.actions {
                            a.button href={ "/leagues/" (league.id) } { (visit.t("desk-standings")) }
                            a.button href={ (LIST) "/" (league.id) } { (visit.t("desk-league-manage")) }
                        }
                    }
                }
            }
            (panel(&visit.t("desk-new-league"), None, form.around("stack", creating)))
        }
    };
    Ok(parts::page(Section::Leagues, title, body))
}

fn one(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let id = visit.request.id()?;
    let held = all_pages(|paging| leagues::list_tournaments(cx, id, paging))?;
    let league = leagues::get(cx, id)?;
    let mut all = all_pages(|paging| tournaments::list(cx, &Default::default(), paging))?;
    all.sort_by_key(|tournament| Reverse(tournament.played_at.utc()));
    let form = visit.form("save");
    let holding = html! {
        @if all.is_empty() { p.empty { (visit.t("desk-no-tournaments")) } }
        ul.rows {
            @for tournament in &all {
                li {
                    div.grow {
                        (form.field(format!("tournaments/{}", tournament.id), &tournament.name)
                            .tick(held.iter().any(|it| it.id == tournament.id)))
                    }
                    span.muted { (day(tournament.played_at)) }
                    (listed_progress(cx, visit, tournament)?)
                }
            }
        }
    };
    let both = html! {
        div.split {
            (panel(&visit.t("page-tournaments"), Some(visit.t("desk-league-tournaments-about")), holding))
            (panel(&visit.t("desk-settings"), None, html! { div.stack { (settings(&form, Some(&league))) } }))
        }
        div.savebar { button.primary { (visit.t("desk-save")) } }
    };
    let deleting = visit
        .form("delete")
        .asking(visit.t("desk-delete-league-ask"))
        .button("danger", &visit.t("desk-delete-for-good"));
    let body = html! {
        (back(LIST, &visit.t("page-leagues")))
        div.heading {
            h1 { (league.name) }
            a.button href={ "/leagues/" (id) } { (visit.t("desk-standings")) }
        }
        div.stack {
            (form.around("stack", both))
            div.pairs {
                (panel(&visit.t("desk-export"), None, super::files::downloads(visit, &format!("{LIST}/{id}/export"))))
                (panel(&visit.t("desk-delete"), Some(visit.t("desk-delete-league-about")), deleting))
            }
        }
    };
    Ok(parts::page(Section::Leagues, &league.name, body))
}

fn create(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    Ok(Next::Go(format!("{LIST}/{}?done=saved", leagues::create(cx, settings_sent(visit)?)?.id)))
}

fn save(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let NewLeague { name, points, best, public, .. } = settings_sent(visit)?;
    let change = LeagueChange { name: Some(name), points: Some(points), best: Some(best), public: Some(public) };
    let id = visit.request.id()?;
    leagues::change(cx, id, change, &Precondition::NONE)?;
    let held = all_pages(|paging| leagues::list_tournaments(cx, id, paging))?;
    let held = Vec::from_iter(held.into_iter().map(|tournament| tournament.id));
    let ticked: Vec<TournamentId> = visit.fields.ticked_under("tournaments")?;
    for (these, others, is_held) in [(&ticked, &held, true), (&held, &ticked, false)] {
        for &tournament in these.iter().filter(|id| !others.contains(id)) {
            leagues::set_included(cx, id, tournament, is_held)?;
        }
    }
    Next::back(visit, "saved")
}

fn delete(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    leagues::delete(cx, visit.request.id()?, &Precondition::NONE)?;
    Ok(Next::Go(format!("{LIST}?done=deleted")))
}
