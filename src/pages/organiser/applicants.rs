//! Those who signed up without a key: accepting them, finding the members among them, and removing the unwanted.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::desk::Desk;
use super::parts::{panel, term};
use crate::model::EntryId;
use crate::pages::common::{Next, Visit, all_pages};
use crate::service::etag::Precondition;
use crate::service::players::{self, PlayerChange};
use crate::service::signups::{self, SignupRemoval};
use crate::service::{Cx, Error, Result, namesakes, say};

pub fn draw(cx: &mut Cx, visit: &Visit, desk: &Desk) -> Result<Markup> {
    let all = all_pages(|paging| signups::list(cx, desk.tournament.id, paging))?;
    if all.is_empty() {
        return Ok(html! {});
    }
    let names = Vec::from_iter(all.iter().map(|it| it.entry.names[0].as_str()));
    let members = namesakes::find(cx, &names, &BTreeSet::new())?;
    let form = visit.form("applicants");
    let fields = html! {
        ul.rows {
            @for (it, members) in all.iter().zip(&members) {
                @let name = it.entry.names.join(" & ");
                li {
                    div.grow {
                        (form.field(format!("entries/{}", it.entry.id), &name).tick(false))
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

pub fn decide(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let id = visit.request.id()?;
    let entries: Vec<EntryId> = visit.fields.ticked_under("entries")?;
    if entries.is_empty() {
        return Err(Error::invalid("/entries", say!("desk-none-ticked")));
    }
    // The button that agrees to a question has no decision of its own, and only removal asks one.
    if visit.fields.text("decision") != "accept" {
        let count = entries.len();
        signups::remove(cx, id, &SignupRemoval { entries })?;
        visit.ask(say!("desk-remove-ticked-ask", count = count))?;
        return Next::back(visit, "deleted");
    }
    for it in all_pages(|paging| signups::list(cx, id, paging))?.iter().filter(|it| entries.contains(&it.entry.id)) {
        let change = PlayerChange { accepted: Some(true), ..PlayerChange::default() };
        players::change(cx, it.player_id, change, &Precondition::NONE)
            .map_err(|error| error.about_player(it.player_id))?;
    }
    Next::back(visit, "accepted")
}
