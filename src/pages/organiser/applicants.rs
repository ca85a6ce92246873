//! Those who signed up without a key: accepting them, finding the members among them, and removing the unwanted.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::desk::Desk;
use super::parts::{panel, term};
use crate::model::PlayerId;
use crate::pages::common::{Next, Visit, all_pages};
use crate::pages::public::site;
use crate::service::etag::Precondition;
use crate::service::players::{self, PlayerChange};
use crate::service::signups::{self, Application, SignupRemoval};
use crate::service::{Cx, Error, Result, namesakes, say};

/// Says how the sign-up stands, and links to its page while it is open.
pub fn places(cx: &mut Cx, visit: &Visit, desk: &Desk) -> Result<Markup> {
    let places = signups::places(cx, desk.tournament.id)?;
    let is_over = places.capacity.is_some_and(|capacity| places.taken > capacity as usize);
    Ok(html! {
        p.notice.warn[is_over] {
            (site::terms(visit, &desk.tournament, places)) " "
            @if places.open {
                a href={ "/tournaments/" (desk.tournament.id) "/sign-up" } { (visit.t("desk-signup-page")) }
            } @else {
                (visit.t("desk-signup-closed"))
            }
        }
    })
}

pub fn draw(cx: &mut Cx, visit: &Visit, desk: &Desk) -> Result<Markup> {
    let all = all_pages(|paging| signups::list(cx, desk.tournament.id, paging))?;
    if all.is_empty() {
        return Ok(html! {});
    }
    let names = Vec::from_iter(all.iter().map(name_of));
    let members = namesakes::find(cx, &names, &BTreeSet::new())?;
    let form = visit.form("applicants");
    let fields = html! {
        ul.rows {
            @for (it, members) in all.iter().zip(&members) {
                @let name = name_of(it);
                li {
                    div.grow {
                        (form.field(format!("players/{}", it.player_id), name).tick(false))
                        @if let Some(member) = members.same.iter().chain(&members.similar).next() {
                            small { (visit.say(say!("desk-may-be-member", name = member.name.clone()))) }
                        }
                    }
                    span.badge { (term(visit, "status", it.entry.status.as_ref())) }
                    @let query = format!("?from={}#merge", desk.tournament.id);
                    a.button.small href={ "/organiser/players/" (it.player_id) (query) } {
                        (visit.t("desk-is-member")) span.unseen { ": " (name) }
                    }
                }
            }
        }
        div.actions {
            button.primary name="decision" value="accept" { (visit.t("desk-accept-ticked")) }
            button.danger name="decision" value="remove" { (visit.t("desk-remove-ticked")) }
            button.small type="button" data-tick-all hidden { (visit.t("desk-tick-all")) }
        }
    };
    Ok(panel(&visit.t("desk-applicants"), Some(visit.t("desk-applicants-about")), form.around("stack", fields)))
}

fn name_of(it: &Application) -> &str {
    &it.entry.names[it.entry.players.iter().position(|&player| player == it.player_id).unwrap_or(0)]
}

pub fn decide(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let id = visit.request.id()?;
    let ticked: Vec<PlayerId> = visit.fields.ticked_under("players")?;
    let mut chosen = all_pages(|paging| signups::list(cx, id, paging))?;
    chosen.retain(|it| ticked.contains(&it.player_id));
    if ticked.is_empty() {
        return Err(Error::invalid("/players", say!("desk-none-ticked")));
    } else if chosen.len() < ticked.len() {
        return Err(Error::no_such("signup"));
    }
    // The button that agrees to a question has no decision of its own, and only removal asks one.
    if visit.fields.text("decision") != "accept" {
        if let Some(paired) = chosen.iter().find(|it| it.entry.players.len() > 1) {
            return Err(Error::invalid(format!("/players/{}", paired.player_id), say!("desk-applicant-paired")));
        }
        signups::remove(cx, id, &SignupRemoval { entries: chosen.iter().map(|it| it.entry.id).collect() })?;
        visit.ask(say!("desk-remove-ticked-ask", count = chosen.len()))?;
        return Next::back(visit, "deleted");
    }
    for it in chosen {
        let change = PlayerChange { accepted: Some(true), ..PlayerChange::default() };
        players::change(cx, it.player_id, change, &Precondition::NONE)
            .map_err(|error| error.about_player(it.player_id))?;
    }
    Next::back(visit, "accepted")
}
