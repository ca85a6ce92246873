//! The club's leagues, and which tournaments count in each.

use std::cmp::Reverse;

use maud::html;

use super::parts::{self, back, day, listed_progress, panel};
use super::{count_fields, league_form, regulations_form};
use crate::model::TournamentId;
use crate::pages::common::{Next, Page, Screen, Section, Visit, all_pages, describe_league};
use crate::service::access;
use crate::service::etag::Precondition;
use crate::service::leagues::LeagueChange;
use crate::service::{Action, Cx, Result, leagues, seasons, tournaments};

const LIST: &str = "/organiser/leagues";

pub fn screens() -> [Screen; 2] {
    [
        Screen::private(Action::Organise, LIST, list).on("create", create),
        Screen::private(Action::Organise, "/organiser/leagues/{id}", one).on("save", save).on("delete", delete),
    ]
}

fn list(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let title = visit.t("page-leagues");
    let all = all_pages(|paging| leagues::list(cx, None, None, paging))?;
    let form = visit.form("create");
    let creating = html! { (league_form::basics(cx, &form, None)?) button.primary { (visit.t("desk-create-league")) } };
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
                            @if access::allows_in_branch(cx, Action::Organise, league.branch_id) {
                                a.button href={ (LIST) "/" (league.id) } { (visit.t("desk-league-manage")) }
                            }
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
    let held = leagues::holding::held(cx, id)?;
    let league = leagues::get(cx, id)?;
    access::check_branch(cx, Action::Organise, league.branch_id)?;
    let mut all = all_pages(|paging| tournaments::list(cx, None, &Default::default(), paging))?;
    all.retain(|it| {
        access::allows_in_branch(cx, Action::Organise, it.branch_id)
            || held.iter().any(|own| own.tournament.id == it.id)
    });
    all.sort_by_key(|tournament| Reverse(tournament.played_at.utc()));
    let form = visit.form("save");
    let has_more = league_form::has_more(&form, &league, &held);
    let table = seasons::table::get(cx, id, true)?;
    let holding = html! {
        @if all.is_empty() { p.empty { (visit.t("desk-no-tournaments")) } }
        ul.rows {
            @for tournament in &all {
                @let own = held.iter().find(|it| it.tournament.id == tournament.id);
                li {
                    div.grow {
                        (form.field(format!("tournaments/{}", tournament.id), &tournament.name)
                            .tick(own.is_some()))
                    }
                    span.muted { (day(tournament.played_at)) }
                    (listed_progress(cx, visit, tournament)?)
                    @if let Some(own) = own.filter(|_| has_more) { (league_form::draw_terms(&form, own)) }
                }
            }
        }
    };
    let both = html! {
        p.notice { (describe_league(visit, &league, table.lowest_wins)) }
        div.split {
            (panel(&visit.t("page-tournaments"), Some(visit.t("desk-league-tournaments-about")), holding))
            (panel(&visit.t("desk-settings"), None,
                html! { div.stack { (league_form::basics(cx, &form, Some(&league))?) } }))
        }
        @if has_more {
            (panel(&visit.t("desk-counting"), None, league_form::counting(&form, &league)))
            (panel(&visit.t("desk-categories"), Some(visit.t("desk-categories-about")),
                count_fields::categories(&form, &league.categories)))
        } @else {
            (regulations_form::more_button(&form, "desk-more-league-settings"))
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
                (panel(&visit.t("desk-import-season"), Some(visit.t("desk-import-season-about")),
                    html! { a.button href={ (LIST) "/" (id) "/import" } { (visit.t("desk-import-players")) } }))
                (panel(&visit.t("desk-export"), None, super::files::downloads(visit, &format!("{LIST}/{id}/export"))))
                @if !table.teams.rows.is_empty() {
                    (panel(&visit.t("sheet-teams"), None,
                        super::files::downloads(visit, &format!("{LIST}/{id}/export/teams"))))
                }
                (panel(&visit.t("desk-delete"), Some(visit.t("desk-delete-league-about")), deleting))
            }
        }
    };
    Ok(parts::page(Section::Leagues, &league.name, body))
}

fn create(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    Ok(Next::Go(format!("{LIST}/{}?done=saved", leagues::create(cx, league_form::read(&visit.fields)?)?.id)))
}

fn save(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let id = visit.request.id()?;
    let ticked: Vec<TournamentId> = visit.fields.ticked_under("tournaments")?;
    // Those that leave go first, since the new settings need suit only those that stay.
    for held in leagues::holding::held(cx, id)? {
        if !ticked.contains(&held.tournament.id) {
            leagues::holding::exclude(cx, id, held.tournament.id)?;
        }
    }
    let change =
        LeagueChange { branch_id: visit.fields.if_sent("branch_id")?, ..league_form::read(&visit.fields)?.into() };
    leagues::change(cx, id, change, &Precondition::NONE)?;
    for tournament in ticked {
        let terms = league_form::read_terms(&visit.fields, tournament)?;
        leagues::holding::include(cx, id, tournament, Some(terms))
            .map_err(|error| error.under(&format!("/terms/{tournament}")))?;
    }
    Next::back(visit, "saved")
}

fn delete(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    leagues::delete(cx, visit.request.id()?, &Precondition::NONE)?;
    Ok(Next::Go(format!("{LIST}?done=deleted")))
}
