//! Who plays tonight: entering a pasted list, and checking in.

use std::collections::{HashMap, HashSet};

use maud::{Markup, html};

use super::desk::{Desk, Tab};
use super::parts::{panel, term, together};
use crate::files::{self, Encoding, ReadOptions};
use crate::model::names::{name_key, search_key};
use crate::model::{EntryId, EntryStatus, PlayerId, TournamentId};
use crate::pages::common::{Next, Page, Screen, Visit, all_pages};
use crate::service::etag::Precondition;
use crate::service::players::{self, NewPlayer};
use crate::service::tournaments::entries::{self, Entry, EntryChange, NewEntry};
use crate::service::{Action, Cx, Error, Result, input, say};

pub fn screen() -> Screen {
    Screen::private(Action::Organise, "/organiser/tournaments/{id}/entries", view)
        .on("paste", paste)
        .on("pick", pick)
        .on("status", set_status)
        .on("all-here", check_all_in)
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let desk = Desk::open(cx, visit)?;
    let mut listed = Vec::from_iter(&desk.entries);
    listed.sort_by_cached_key(|entry| search_key(&together(&entry.names)));
    let count = |status| listed.iter().filter(|entry| entry.status == status).count();
    let here = visit.say(say!("desk-here-count", here = count(EntryStatus::Active), all = listed.len()));
    let body = html! {
        div.split {
            section.card {
                div.heading {
                    h2 { @if listed.is_empty() { (visit.t("desk-entries")) } @else { (here) } }
                    @if desk.may_seat() && !listed.is_empty() {
                        div.actions {
                            @if count(EntryStatus::Away) > 0 {
                                (visit.form("all-here").button("", &visit.t("desk-all-here")))
                            }
                            a.button.primary href=(desk.address("")) { (visit.t("desk-to-tables")) }
                        }
                    }
                }
                @if listed.is_empty() { p.empty { (visit.t("desk-no-entries")) } }
                ul.rows { @for entry in &listed { (row(visit, &desk, entry)) } }
            }
            @if desk.may_seat() { div.stack { (additions(cx, visit, &desk)?) } }
        }
    };
    Ok(desk.page(visit, Tab::Entries, body))
}

fn row(visit: &Visit, desk: &Desk, entry: &Entry) -> Markup {
    let name = together(&entry.names);
    let (colour, next, key) = match entry.status {
        EntryStatus::Active => ("good", EntryStatus::Withdrawn, "desk-withdraw"),
        EntryStatus::Away => ("warn", EntryStatus::Active, "desk-check-in"),
        EntryStatus::Withdrawn => ("", EntryStatus::Active, "desk-come-back"),
    };
    let was_changed = visit.request.query::<EntryId>("at").ok().flatten() == Some(entry.id);
    html! {
        li {
            div.grow {
                a href=(desk.address(&format!("/entries/{}", entry.id))) { (name) }
                @if !entry.sits_out.is_empty() {
                    small { (visit.t("desk-sits-out")) ": " (input::listed(&entry.sits_out)) }
                }
                @if !entry.apart_from.is_empty() {
                    small { (visit.t("desk-apart")) ": " (desk.names(&entry.apart_from)) }
                }
                @if let Some(table) = entry.table { small { (visit.t("desk-fixed-table")) ": " (table) } }
            }
            span class={ "badge " (colour) } { (term(visit, "status", entry.status.as_ref())) }
            @if desk.may_seat() {
                (visit.form("status").about(entry.id).around("inline", html! {
                    button.small.toggle.primary[entry.status == EntryStatus::Away] name="status" value=(next.as_ref())
                        autofocus[was_changed] {
                        (visit.t(key)) span.unseen { ": " (name) }
                    }
                }))
            }
        }
    }
}

fn additions(cx: &mut Cx, visit: &Visit, desk: &Desk) -> Result<Markup> {
    let entered: HashSet<_> = desk.entries.iter().flat_map(|entry| &entry.players).collect();
    let mut others = all_pages(|paging| players::list(cx, "", paging))?;
    others.retain(|player| !entered.contains(&player.id));
    let form = visit.form("paste");
    let pasting = html! {
        (form.field("names", visit.t("desk-names")).hint(visit.t("desk-names-hint")).required()
            .focused(entered.is_empty()).lines(7))
        (form.field("here", visit.t("desk-already-here")).tick(true))
        button.primary { (visit.t("desk-enter")) }
    };
    let picking = html! {
        div.picks {
            @for player in &others {
                label { input type="checkbox" name="players" value=(player.id); span { (player.name) } }
            }
        }
        button { (visit.t("desk-enter-ticked")) }
    };
    Ok(html! {
        (panel(&visit.t("desk-add-entries"), None, form.around("stack", pasting)))
        @if !others.is_empty() {
            (panel(&visit.t("desk-from-club"), None, visit.form("pick").around("stack", picking)))
        }
    })
}

/// Enters a pasted list of names. Whoever is entered already is passed over, so a longer list can be pasted again.
fn paste(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let id = visit.request.id()?;
    let text = visit.fields.all("names").next().unwrap_or_default();
    let options = ReadOptions { encoding: Encoding::from_label("utf-8"), ..ReadOptions::default() };
    let list =
        files::read_players(text.as_bytes(), &options).map_err(|error| Error::invalid("/names", error.message()))?;
    let status = if visit.fields.is_ticked("here") { EntryStatus::Active } else { EntryStatus::Away };
    let mut known = HashMap::<_, Vec<PlayerId>>::new();
    for player in all_pages(|paging| players::list(cx, "", paging))? {
        known.entry(name_key(&player.name)).or_default().push(player.id);
    }
    let entered: HashSet<_> = Desk::of(cx, id)?.entries.into_iter().map(|entry| sorted(entry.players)).collect();
    for row in list.rows {
        let mut enter_row = || {
            let names = row.value.name.split(['&', '+']).map(str::trim);
            let players = names.map(|name| find_or_create(cx, &mut known, name)).collect::<Result<Vec<_>>>()?;
            if entered.contains(&sorted(players.clone())) { Ok(()) } else { enter(cx, id, players, status) }
        };
        enter_row().map_err(|error| at_line(error, row.number))?;
    }
    Next::back(visit, "entered")
}

fn sorted(mut players: Vec<PlayerId>) -> Vec<PlayerId> {
    players.sort_unstable();
    players
}

fn at_line(error: Error, line: u32) -> Error {
    let mut problem = error.at("/names").into_problem();
    problem.message = say!("desk-at-line", line = line, why = problem.message);
    Error::Refused(problem.into())
}

fn find_or_create(cx: &mut Cx, known: &mut HashMap<String, Vec<PlayerId>>, name: &str) -> Result<PlayerId> {
    let namesakes = known.entry(name_key(name)).or_default();
    if namesakes.is_empty() {
        namesakes.push(players::create(cx, NewPlayer { id: None, name: name.to_owned() })?.id);
    }
    match namesakes[..] {
        [only] => Ok(only),
        _ => Err(Error::invalid("/names", say!("desk-namesakes", name = name.to_owned()))),
    }
}

fn enter(cx: &mut Cx, id: TournamentId, players: Vec<PlayerId>, status: EntryStatus) -> Result<()> {
    entries::create(cx, id, NewEntry { players, status: Some(status), ..NewEntry::default() }).map(drop)
}

fn pick(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let picked = visit.fields.ticked("players")?;
    if picked.is_empty() {
        return Err(Error::invalid("/players", say!("desk-none-ticked")));
    }
    for player in picked {
        enter(cx, visit.request.id()?, vec![player], EntryStatus::Active)?;
    }
    Next::back(visit, "entered")
}

fn change_status(cx: &mut Cx, visit: &Visit, entry: EntryId, status: EntryStatus) -> Result<()> {
    let change = EntryChange { status: Some(status), ..EntryChange::default() };
    entries::change(cx, visit.request.id()?, entry, change, &Precondition::NONE).map(drop)
}

fn set_status(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let entry: EntryId = visit.fields.subject()?;
    change_status(cx, visit, entry, visit.fields.required("status")?)?;
    Ok(Next::Go(visit.address_with(&[("at", &entry.to_string())])))
}

fn check_all_in(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    for entry in Desk::open(cx, visit)?.entries.iter().filter(|entry| entry.status == EntryStatus::Away) {
        change_status(cx, visit, entry.id, EntryStatus::Active)?;
    }
    Next::back(visit, "saved")
}
