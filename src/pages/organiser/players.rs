//! The club's players: finding, adding, renaming, merging and deleting them.

use maud::html;

use super::parts::{self, back, club_players, day, panel};
use crate::pages::common::{Next, Page, Screen, Section, Visit};
use crate::service::etag::Precondition;
use crate::service::merge::{self, Merge};
use crate::service::players::{self, NewPlayer, PlayerChange};
use crate::service::{Action, Cx, Result, deletion, say};

const LIST: &str = "/organiser/players";

pub fn screens() -> [Screen; 2] {
    [
        Screen::private(Action::Organise, LIST, list).on("add", add),
        Screen::private(Action::Organise, "/organiser/players/{id}", one)
            .on("rename", rename)
            .on("merge", merge)
            .on("delete", delete),
    ]
}

fn list(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let search = visit.request.query::<String>("q")?.unwrap_or_default();
    let found = players::list(cx, &search, &visit.request.paging()?)?;
    let title = visit.t("page-players");
    let form = visit.form("add");
    let adding =
        html! { (form.field("name", visit.t("desk-name")).required().text()) button.primary { (visit.t("desk-add")) } };
    let body = html! {
        div.heading {
            h1 { (title) }
            a.button href="/organiser/players/import" { (visit.t("desk-import-players")) }
        }
        div.split {
            section.card {
                form.search role="search" action=(LIST) {
                    input type="search" name="q" value=(search) aria-label=(visit.t("desk-name"));
                    button { (visit.t("desk-find")) }
                }
                @if found.items.is_empty() { p.empty { (visit.t("desk-no-players")) } }
                ul.rows {
                    @for player in &found.items {
                        li {
                            a.grow href={ "/players/" (player.id) } { (player.name) }
                            a.button.small href={ (LIST) "/" (player.id) } {
                                (visit.t("desk-change")) span.unseen { ": " (player.name) }
                            }
                        }
                    }
                }
                @if let Some(cursor) = &found.next_cursor {
                    a.button href=(visit.address_with(&[("cursor", cursor)])) { (visit.t("desk-more")) }
                }
            }
            (panel(&visit.t("desk-new-player"), None, form.around("stack", adding)))
        }
    };
    Ok(parts::page(Section::Players, title, body))
}

fn one(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let player = players::get(cx, visit.request.id()?)?;
    let mut others = club_players(cx)?;
    others.retain(|(id, _)| *id != player.id.to_string());
    let form = visit.form("rename");
    let renaming = form.around(
        "stack",
        html! {
            (form.field("name", visit.t("desk-name")).value(&player.name).required().text())
            (form.group("aliases", &visit.t("desk-aliases"), html! {
                @for index in 0..=player.aliases.len() {
                    (form.field(format!("aliases/{index}"), format!("{} {}", visit.t("desk-aliases"), index + 1))
                        .bare().value_if(player.aliases.get(index)).text())
                }
            }))
            button.primary { (visit.t("desk-save")) }
        },
    );
    let form = visit.form("merge").asking(visit.t("desk-merge-ask"));
    let merging = form.around(
        "stack",
        html! {
            (form.field("duplicate", visit.t("desk-duplicate")).required().select(&others))
            button { (visit.t("desk-merge-do")) }
        },
    );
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
        div.grid {
            (panel(&visit.t("desk-rename"), None, renaming))
            (panel(&visit.t("desk-merge"), Some(visit.say(say!("desk-merge-about", name = player.name.clone()))),
                merging))
            (panel(&visit.t("desk-delete"), Some(visit.t("desk-delete-player-about")), deleting))
        }
    };
    Ok(parts::page(Section::Players, &player.name, body))
}

fn add(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    players::create(cx, NewPlayer { id: None, name: visit.fields.required_text("name")? })?;
    Next::back(visit, "saved")
}

fn rename(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let aliases =
        (0..).map(|index| format!("aliases/{index}")).take_while(|name| visit.fields.all(name).next().is_some());
    let aliases = Some(aliases.filter_map(|name| visit.fields.filled(&name)).collect());
    let change = PlayerChange { name: Some(visit.fields.required_text("name")?), aliases };
    players::change(cx, visit.request.id()?, change, &Precondition::NONE)?;
    Next::back(visit, "saved")
}

fn merge(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    merge::merge(cx, visit.request.id()?, Merge { duplicate: visit.fields.required("duplicate")? })?;
    Next::back(visit, "merged")
}

fn delete(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    deletion::delete(cx, visit.request.id()?, &Precondition::NONE)?;
    Ok(Next::Go(format!("{LIST}?done=deleted")))
}
