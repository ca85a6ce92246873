//! The club's players: finding, adding, renaming, merging and deleting them.

use maud::html;

use super::parts::{self, back, day, panel};
use super::picker::{self, Picker};
use crate::model::PlayerId;
use crate::model::names::name_key;
use crate::pages::common::{Next, Page, Screen, Section, Visit};
use crate::service::etag::Precondition;
use crate::service::merge::{self, Merge};
use crate::service::players::{self, NewPlayer, PlayerChange};
use crate::service::{Action, Cx, Result, deletion, namesakes, say};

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
    let notes = picker::notes(cx, visit, &Vec::from_iter(found.items.iter().map(|it| it.id)))?;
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
                            div.grow {
                                a href={ "/players/" (player.id) } { (player.name) }
                                @let details = player.born.iter().map(ToString::to_string).chain(player.tags.clone());
                                @let details = Vec::from_iter(details);
                                @if !details.is_empty() { small { (details.join(" · ")) } }
                                @if let Some(note) = notes.get(&player.id) { small { (note) } }
                            }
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
    let in_full = picker::in_full(cx, visit, &player)?;
    let form = visit.form("rename");
    let renaming = form.around(
        "stack",
        html! {
            (form.field("name", visit.t("desk-name")).value(&player.name).required().text())
            (form.field("born", visit.t("desk-born")).value_if(player.born).hint(visit.t("desk-born-hint")).count())
            (form.field("tags", visit.t("desk-tags")).value(player.tags.join(", ")).hint(visit.t("desk-tags-hint"))
                .text())
            (form.group("aliases", &visit.t("desk-aliases"), html! {
                @for index in 0..=player.aliases.len() {
                    (form.field(format!("aliases/{index}"), format!("{} {}", visit.t("desk-aliases"), index + 1))
                        .bare().value_if(player.aliases.get(index)).text())
                }
            }))
            button.primary { (visit.t("desk-save")) }
        },
    );
    let form = visit.form("merge");
    let picker = Picker::load(cx, &form, &["duplicate"], &[], |other| other != player.id)?;
    let merging = form.around(
        "stack",
        html! {
            (picker.search())
            (form.field("duplicate", visit.t("desk-duplicate")).required().select(&picker.choices()))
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
            (panel(&visit.t("desk-merge"), Some(visit.say(say!("desk-merge-about", name = in_full))),
                merging))
            (panel(&visit.t("desk-delete"), Some(visit.t("desk-delete-player-about")), deleting))
        }
    };
    Ok(parts::page(Section::Players, &player.name, body))
}

/// Asks before a name is given that another player has, or nearly has.
fn ask_about_namesake(cx: &mut Cx, visit: &Visit, name: &str, own: Option<PlayerId>) -> Result<()> {
    let found = namesakes::find(cx, &[name])?.remove(0);
    match found.same.iter().chain(&found.similar).find(|player| Some(player.id) != own) {
        Some(other) => visit.ask(say!("desk-namesake-ask", other = picker::in_full(cx, visit, other)?)),
        None => Ok(()),
    }
}

fn add(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let name = visit.fields.required_text("name")?;
    ask_about_namesake(cx, visit, &name, None)?;
    players::create(cx, NewPlayer::named(name))?;
    Next::back(visit, "saved")
}

fn rename(cx: &mut Cx, visit: &Visit) -> Result<Next> {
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
    let change = PlayerChange { name: Some(name), aliases, born: Some(visit.fields.optional("born")?), tags };
    players::change(cx, player.id, change, &Precondition::NONE)?;
    Next::back(visit, "saved")
}

fn merge(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let kept = players::get(cx, visit.request.id()?)?;
    let duplicate = players::get(cx, visit.fields.required("duplicate")?).map_err(|error| error.at("/duplicate"))?;
    let question = say!(
        "desk-merge-ask",
        duplicate = picker::in_full(cx, visit, &duplicate)?,
        kept = picker::in_full(cx, visit, &kept)?
    );
    // A merge that cannot be made is refused before anyone is asked about it.
    merge::merge(cx, kept.id, Merge { duplicate: duplicate.id })?;
    visit.ask(question)?;
    Next::back(visit, "merged")
}

fn delete(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    deletion::delete(cx, visit.request.id()?, &Precondition::NONE)?;
    Ok(Next::Go(format!("{LIST}?done=deleted")))
}
