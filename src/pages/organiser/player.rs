//! One player: their details and personal link, and merging or deleting them.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::parts::{self, back, day, panel, tournament_address};
use super::players::{LIST, ask_about_namesake};
use super::{branch_fields, member_cards};
use crate::model::MemberNumber;
use crate::model::names::name_key;
use crate::pages::common::picker::{self, Picker};
use crate::pages::common::{Next, Page, Screen, Section, Visit, all_pages, personal_file};
use crate::service::etag::Precondition;
use crate::service::links::{self, NewLink};
use crate::service::merge::{self, Merge};
use crate::service::players::{self, Player, PlayerChange};
use crate::service::{Action, Cx, Result, access, deletion, namesakes, say};

pub fn screens() -> [Screen; 2] {
    [
        Screen::private(Action::Organise, "/organiser/players/{id}", view)
            .on("rename", save)
            .on("accept", accept)
            .on("link", make_link)
            .on("unlink", revoke_links)
            .on("merge", merge)
            .on("delete", delete),
        Screen::download(Action::Organise, "/organiser/players/{id}/export", |cx, visit| {
            personal_file(cx, visit.request.id()?)
        }),
    ]
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let player = players::get(cx, visit.request.id()?)?;
    access::check_branch(cx, Action::Organise, player.branch_id)?;
    let deleting = visit
        .form("delete")
        .asking(visit.t("desk-delete-player-ask"))
        .button("danger", &visit.t("desk-delete-for-good"));
    let body = html! {
        (back(LIST, &visit.t("page-players")))
        div.heading {
            h1 { (player.name) }
            p.muted {
                (visit.t("desk-added-on")) " " (day(player.created_at)) " · " a href={ "/players/" (player.id) } {
                    (visit.t("desk-player-page"))
                }
            }
        }
        @if !player.accepted {
            div.notice.warn {
                p { (visit.t("desk-applicant-about")) }
                (visit.form("accept").button("primary", &visit.t("desk-accept")))
            }
        }
        div.split {
            (panel(&visit.t("desk-details"), None, details(cx, visit, &player)?))
            div.stack {
                (panel(&visit.t("stock-personal-link"), Some(visit.t("desk-link-about")), link(cx, visit, &player)?))
                div #merge { (merging(cx, visit, &player)?) }
                (panel(&visit.t("desk-player-data"), Some(visit.t("desk-player-data-about")),
                    html! { a.button href={ (LIST) "/" (player.id) "/export" } { (visit.t("me-download")) } }))
                (panel(&visit.t("desk-delete"), Some(visit.t("desk-delete-player-about")), deleting))
            }
        }
    };
    Ok(parts::page(Section::Players, &player.name, body))
}

fn details(cx: &mut Cx, visit: &Visit, player: &Player) -> Result<Markup> {
    let it = player.details.clone().unwrap_or_default();
    let form = visit.form("rename");
    let field = |name, key| form.field(name, visit.t(key));
    let fields = html! {
        div.fields {
            div.wide { (field("name", "desk-name").value(&player.name).required().text()) }
            (field("number", "desk-member-number").value_if(it.number).hint(visit.t("desk-member-number-hint")).text())
            (field("born", "desk-born").value_if(it.born).hint(visit.t("desk-born-hint")).count())
            (field("tags", "desk-tags").value(it.tags.join(", ")).hint(visit.t("desk-tags-hint")).text())
            (field("external_id", "desk-external-id").value_if(it.external_id).text())
            (branch_fields::field(cx, &form, player.branch_id)?)
            (field("hidden", "desk-hidden").hint(visit.t("desk-hidden-hint")).tick(player.hidden))
            (field("guest", "desk-is-guest").tick(player.guest))
            (form.group("aliases", &visit.t("desk-aliases"), html! {
                @for index in 0..=it.aliases.len() {
                    (form.field(format!("aliases/{index}"), format!("{} {}", visit.t("desk-aliases"), index + 1))
                        .bare().value_if(it.aliases.get(index)).text())
                }
            }))
        }
        button.primary { (visit.t("desk-save")) }
    };
    Ok(form.around("stack", fields))
}

fn link(cx: &mut Cx, visit: &Visit, player: &Player) -> Result<Markup> {
    let links = all_pages(|paging| links::list(cx, player.id, paging))?;
    Ok(html! {
        @if let Some(latest) = links.last() { p { (visit.t("desk-link-since")) " " (day(latest.created_at)) } }
        div.actions {
            @if links.is_empty() {
                (visit.form("link").button("primary", &visit.t("desk-link-make")))
            } @else {
                (visit.form("link").asking(visit.t("desk-link-replace-ask")).button("", &visit.t("desk-link-replace")))
                (visit.form("unlink").asking(visit.t("desk-link-revoke-ask")).button("danger", &visit.t("desk-revoke")))
            }
        }
    })
}

/// Draws the merge. Someone who is not yet accepted goes into the member who is chosen, and not the other way.
fn merging(cx: &mut Cx, visit: &Visit, player: &Player) -> Result<Markup> {
    let form = visit.form("merge");
    let found = (!player.accepted).then(|| namesakes::find(cx, &[&player.name], &BTreeSet::new())).transpose()?;
    let likely =
        found.into_iter().flatten().flat_map(|it| it.same.into_iter().chain(it.similar)).map(|it| it.id).next();
    let picker = Picker::load(cx, &form, &["duplicate"], likely.as_slice(), |other| other != player.id)?;
    let (label, about) = match player.accepted {
        true => ("desk-duplicate", say!("desk-merge-about", name = picker::in_full(cx, visit, player)?)),
        false => ("desk-the-member", say!("desk-merge-applicant-about")),
    };
    let fields = html! {
        (picker.search())
        (form.field("duplicate", visit.t(label)).value_if(likely).required().select(&picker.choices()))
        (form.field("keep_links", visit.t("desk-keep-links")).hint(visit.t("desk-keep-links-hint")).tick(false))
        button { (visit.t("desk-merge-do")) }
    };
    Ok(panel(&visit.t("desk-merge"), Some(visit.say(about)), form.around("stack", fields)))
}

fn save(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let aliases =
        (0..).map(|index| format!("aliases/{index}")).take_while(|name| visit.fields.all(name).next().is_some());
    let aliases = Some(aliases.filter_map(|name| visit.fields.filled(&name)).collect());
    let player = players::get(cx, visit.request.id()?)?;
    let name = visit.fields.required_text("name")?;
    if name_key(&name) != name_key(&player.name) {
        ask_about_namesake(cx, visit, &name, Some(player.id))?;
    }
    let tags = visit.fields.text("tags").split([',', ';']).map(str::trim).filter(|tag| !tag.is_empty());
    // A tag that has a comma of its own stays whole until the field is changed.
    let tags = visit.fields.is_changed("tags").then(|| tags.map(str::to_owned).collect());
    let fields = &visit.fields;
    let change = PlayerChange {
        name: Some(name),
        aliases,
        born: Some(fields.optional("born")?),
        tags,
        number: fields.is_changed("number").then(|| fields.filled("number").map(MemberNumber::from)),
        external_id: Some(fields.filled("external_id")),
        metadata: None,
        branch_id: fields.if_sent("branch_id")?,
        hidden: Some(fields.is_ticked("hidden")),
        guest: Some(fields.is_ticked("guest")).filter(|&guest| guest != player.guest),
        accepted: None,
    };
    players::change(cx, player.id, change, &Precondition::NONE)?;
    Next::back(visit, "saved")
}

fn accept(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let change = PlayerChange { accepted: Some(true), ..PlayerChange::default() };
    players::change(cx, visit.request.id()?, change, &Precondition::NONE)?;
    Next::back(visit, "accepted")
}

fn make_link(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let player = players::get(cx, visit.request.id()?)?;
    let link = links::create(cx, player.id, NewLink { replace: true, ..NewLink::default() })?;
    member_cards::show(cx, vec![(player.name, link)])
}

fn revoke_links(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    links::revoke_all(cx, visit.request.id()?)?;
    Next::back(visit, "revoked")
}

fn merge(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let own = players::get(cx, visit.request.id()?)?;
    let other = players::get(cx, visit.fields.required("duplicate")?).map_err(|error| error.at("/duplicate"))?;
    let (kept, duplicate) = if own.accepted { (own, other) } else { (other, own) };
    let question = say!(
        "desk-merge-ask",
        duplicate = picker::in_full(cx, visit, &duplicate)?,
        kept = picker::in_full(cx, visit, &kept)?
    );
    // A merge that cannot be made is refused before anyone is asked about it.
    merge::merge(cx, kept.id, Merge { duplicate: duplicate.id, keep_links: visit.fields.is_ticked("keep_links") })?;
    visit.ask(question)?;
    Ok(Next::Go(match visit.request.query("from")? {
        Some(tournament) => tournament_address(tournament, "/entries?done=merged"),
        None => format!("{LIST}/{}?done=merged", kept.id),
    }))
}

fn delete(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    deletion::delete(cx, visit.request.id()?, &Precondition::NONE)?;
    Ok(Next::Go(format!("{LIST}?done=deleted")))
}
