//! Who plays tonight: entering players, and checking them in.

use std::collections::{HashMap, HashSet};

use maud::{Markup, html};

use super::applicants;
use super::desk::{Desk, Tab};
use super::parts::{entry_name, panel, term};
use super::pasted_list;
use crate::model::names::sort_key;
use crate::model::{EntryId, EntryStatus, PlayerId};
use crate::pages::common::picker::{self, Picker};
use crate::pages::common::{Form, Next, Page, Screen, Visit, describe};
use crate::service::etag::Precondition;
use crate::service::tournaments::entries::{self, Entry, EntryChange, NewEntry};
use crate::service::{Action, Cx, Error, Result, input, say};

pub fn screen() -> Screen {
    Screen::private(Action::Organise, "/organiser/tournaments/{id}/entries", view)
        .on("paste", pasted_list::enter_all)
        .on("pick", pick)
        .on("status", set_status)
        .on("all-here", check_all_in)
        .on("applicants", applicants::decide)
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let desk = Desk::open(cx, visit)?;
    let (mut waiting, mut listed): (Vec<_>, Vec<_>) =
        desk.entries.iter().partition(|it| it.status == EntryStatus::Waiting);
    waiting.sort_by_key(|entry| (entry.waiting_since, entry.number));
    let stream = desk.tournament.settings.signup.map(|_| desk.stream());
    listed.sort_by_cached_key(|entry| sort_key(&entry_name(entry), visit.language()));
    let count = |status| listed.iter().filter(|entry| entry.status == status).count();
    let expected = listed.len() - count(EntryStatus::Withdrawn);
    let here = visit.say(say!("desk-here-count", here = count(EntryStatus::Active), all = expected));
    let notes =
        picker::notes(cx, visit, &Vec::from_iter(desk.entries.iter().flat_map(|it| it.players.iter().copied())))?;
    let body = html! {
        @if desk.tournament.rounds_seated == 0 { p.muted { (describe(visit, &desk.tournament.settings)) } }
        div.split {
            div.stack data-refresh=[&stream] {
                @if stream.is_some() { div #places data-live { (applicants::places(cx, visit, &desk)?) } }
                div #applicants data-live[stream.is_some()] { (applicants::draw(cx, visit, &desk)?) }
                section #listed .card data-live[stream.is_some()] {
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
                    ul.rows { @for entry in &listed { (row(visit, &desk, entry, &notes)) } }
                }
                div #waiting data-live[stream.is_some()] {
                    @if !waiting.is_empty() {
                        (panel(&visit.t("desk-waiting-list"), Some(visit.t("desk-waiting-list-about")),
                            html! { ol.rows { @for entry in &waiting { (row(visit, &desk, entry, &notes)) } } }))
                    }
                }
            }
            @if desk.may_seat() { div.stack { (additions(cx, visit, &desk)?) } }
        }
    };
    Ok(desk.page(visit, Tab::Entries, body).with("refresh.js"))
}

fn row(visit: &Visit, desk: &Desk, entry: &Entry, notes: &HashMap<PlayerId, String>) -> Markup {
    let name = entry_name(entry);
    let (colour, next, key) = match entry.status {
        EntryStatus::Active => ("good", EntryStatus::Withdrawn, "desk-withdraw"),
        EntryStatus::Away => ("warn", EntryStatus::Active, "desk-check-in"),
        EntryStatus::Withdrawn => ("", EntryStatus::Active, "desk-come-back"),
        EntryStatus::Waiting => ("warn", EntryStatus::Away, "desk-give-place"),
    };
    let was_changed = visit.request.query::<EntryId>("at").ok().flatten() == Some(entry.id);
    html! {
        li {
            div.grow {
                a href=(desk.address(&format!("/entries/{}", entry.id))) { (name) }
                @for note in entry.players.iter().filter_map(|player| notes.get(player)) { small { (note) } }
                @if let Some(team) = &entry.team { small { (visit.t("column-team")) (visit.colon()) bdi { (team) } } }
                @if !entry.sits_out.is_empty() {
                    small { (visit.t("desk-sits-out")) (visit.colon()) (input::listed(&entry.sits_out)) }
                }
                @if !entry.apart_from.is_empty() {
                    small { (visit.t("desk-apart")) (visit.colon()) (desk.names(&entry.apart_from)) }
                }
                @if let Some(table) = entry.table { small { (visit.t("desk-fixed-table")) (visit.colon()) (table) } }
            }
            @if !entry.ranked {
                span.badge { (visit.t("note-unranked")) }
            } @else if desk.tournament.settings.teams.is_some() && entry.team.is_none() {
                span.badge.warn { (visit.t("desk-no-team")) }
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
    let form = visit.form("pick");
    let picker = Picker::load(cx, &form, &["players"], &[], |player| !entered.contains(&player))?;
    let is_ticked = |id: &PlayerId| form.is_returned() && visit.fields.all("players").any(|it| it == id.to_string());
    let picking = html! {
        (picker.search())
        div.picks {
            @for (id, words) in &picker.players {
                label { input type="checkbox" name="players" value=(id) checked[is_ticked(id)]; span { (words) } }
            }
        }
        (team_field(&form, desk))
        button { (visit.t("desk-enter-ticked")) }
    };
    Ok(html! {
        (panel(&visit.t("desk-add-entries"), None, pasted_list::draw(cx, visit, desk)?))
        @if !picker.is_empty() { (panel(&visit.t("desk-from-club"), None, form.around("stack", picking))) }
    })
}

/// Draws the field for the team of those who are being entered, if the tournament has teams.
pub fn team_field(form: &Form, desk: &Desk) -> Markup {
    let field = || form.field("team", form.visit.t("column-team")).hint(form.visit.t("desk-team-hint")).text();
    desk.tournament.settings.teams.map(|_| field()).unwrap_or_default()
}

pub fn enter(cx: &mut Cx, visit: &Visit, players: Vec<PlayerId>, status: EntryStatus) -> Result<()> {
    let new = NewEntry { players, status: Some(status), team: visit.fields.filled("team"), ..NewEntry::default() };
    entries::create(cx, visit.request.id()?, new).map(drop)
}

/// Gives an entry these players, and returns the entry that they then have.
///
/// Of those who are entered alone, the one with a place, or the first in line, keeps their entry for them all.
pub fn team_up<'a>(cx: &mut Cx, desk: &'a Desk, entry: &'a Entry, players: Vec<PlayerId>) -> Result<&'a Entry> {
    if players == entry.players {
        return Ok(entry);
    }
    let id = desk.tournament.id;
    let singles = desk.singles_among(&players);
    let claim = |it: &&Entry| (!it.status.holds_place(), it.waiting_since.is_none(), it.waiting_since);
    let rivals = singles.iter().copied().filter(|_| singles.iter().any(|it| it.id == entry.id));
    let kept = [entry].into_iter().chain(rivals).min_by_key(claim).unwrap_or(entry);
    for single in singles.iter().filter(|single| single.id != kept.id) {
        let deleted = entries::delete(cx, id, single.id, &Precondition::NONE);
        deleted.map_err(|error| error.about_player(single.players[0]))?;
    }
    let change = EntryChange { players: Some(players), ..EntryChange::default() };
    entries::change(cx, id, kept.id, change, &Precondition::NONE).map(|_| kept)
}

fn pick(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let picked = visit.fields.ticked("players")?;
    if picked.is_empty() {
        return Err(Error::invalid("/players", say!("desk-none-ticked")));
    }
    for player in picked {
        enter(cx, visit, vec![player], EntryStatus::Active)?;
    }
    Next::back(visit, "entered")
}

pub fn change_status(cx: &mut Cx, visit: &Visit, entry: EntryId, status: EntryStatus) -> Result<()> {
    let change =
        EntryChange { status: Some(status), team: visit.fields.filled("team").map(Some), ..EntryChange::default() };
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
