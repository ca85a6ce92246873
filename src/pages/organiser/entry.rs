//! One entry: its coming and going, its name and team, and its wishes for the seating.

use maud::html;

use super::desk::{Desk, Tab};
use super::entries::{enter, team_up};
use super::parts::{back, or_none, panel, terms, together, tournament_address};
use crate::model::PlayerId;
use crate::pages::common::picker::Picker;
use crate::pages::common::{Next, Page, Screen, Visit};
use crate::service::etag::Precondition;
use crate::service::tournaments::entries::{self, EntryChange};
use crate::service::{Action, Cx, Result, input};

pub fn screen() -> Screen {
    Screen::private(Action::Organise, "/organiser/tournaments/{id}/entries/{entry}", view)
        .on("save", save)
        .on("remove", remove)
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let desk = Desk::open(cx, visit)?;
    let entry = entries::get(cx, desk.tournament.id, visit.request.param("entry")?)?;
    let others = desk.entries.iter().filter(|other| other.id != entry.id);
    let others = or_none(others.map(|other| (other.id.to_string(), together(&other.names))));
    let form = visit.form("save");
    let names = Vec::from_iter((0..desk.team_size()?.max(entry.players.len())).map(|index| format!("players/{index}")));
    let picker = Picker::load(cx, &form, &Vec::from_iter(names.iter().map(String::as_str)), &entry.players, |_| true)?;
    let players = picker.choices();
    let field = |name, key| form.field(name, visit.t(key));
    let fields = html! {
        div.fields {
            (field("status", "desk-status").value(entry.status.as_ref())
                .select(&terms(visit, "status", ["active", "away", "waiting", "withdrawn"])))
            (field("sits_out", "desk-sits-out").value(input::listed(&entry.sits_out))
                .hint(visit.t("desk-sits-out-hint")).text())
            (field("table", "desk-fixed-table").value_if(entry.table).hint(visit.t("desk-fixed-table-hint")).count())
            (field("name", "desk-entry-name").value_if(entry.name.as_ref()).hint(visit.t("desk-entry-name-hint"))
                .text())
            (field("team", "column-team").value_if(entry.team.as_ref()).text())
            (field("unranked", "desk-unranked").hint(visit.t("desk-unranked-hint")).tick(!entry.ranked))
            (form.group("apart_from", &visit.t("desk-apart"), html! {
                @for index in 0..=entry.apart_from.len() {
                    (form.field(format!("apart_from/{index}"), format!("{} {}", visit.t("desk-apart"), index + 1))
                        .bare().value_if(entry.apart_from.get(index)).select(&others))
                }
            }))
            (form.group("players", &visit.t("desk-plays-for-entry"), html! {
                @for (index, name) in names.iter().enumerate() {
                    @if index == 0 || (index < entry.players.len() && desk.tournament.rounds_seated > 0) {
                        (form.field(name, &entry.names[index]).bare().value(entry.players[index]).required()
                            .select(&players))
                    } @else {
                        (form.field(name, visit.t("desk-partner")).value_if(entry.players.get(index))
                            .hint(visit.t("desk-partner-hint")).select(&players))
                    }
                }
            }))
        }
        (picker.search())
        button.primary { (visit.t("desk-save")) }
    };
    let removal = visit.form("remove").asking(visit.t("desk-remove-entry-ask"));
    let body = html! {
        (back(&desk.address("/entries"), &visit.t("desk-entries")))
        div.split {
            (panel(&together(&entry.names), Some(visit.t("desk-entry-about")), form.around("stack", fields)))
            (panel(&visit.t("desk-remove-entry"), Some(visit.t("desk-remove-entry-about")),
                removal.button("danger", &visit.t("desk-remove"))))
        }
    };
    Ok(desk.page(visit, Tab::Entries, body))
}

fn save(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let id = visit.request.id()?;
    let fields = &visit.fields;
    let desk = Desk::open(cx, visit)?;
    let entry = entries::get(cx, id, visit.request.param("entry")?)?;
    let needed = if desk.tournament.rounds_seated > 0 { entry.players.len() } else { 1 };
    let mut players = (0..needed).map(|at| fields.required(&format!("players/{at}"))).collect::<Result<Vec<_>>>()?;
    for at in needed..desk.team_size()?.max(entry.players.len()) {
        players.extend(fields.optional::<PlayerId>(&format!("players/{at}"))?);
    }
    let is_parted = players.len() < entry.players.len();
    let alone = Vec::from_iter(entry.players.iter().filter(|it| is_parted && !players.contains(it)));
    let kept = team_up(cx, &desk, &entry, players)?;
    for &player in alone {
        enter(cx, visit, vec![player], entry.status)?;
    }
    let change = EntryChange {
        status: fields.optional("status")?.filter(|&status| status != entry.status),
        players: None,
        sits_out: Some(fields.list("sits_out")?),
        apart_from: Some(fields.numbered("apart_from")?),
        table: Some(fields.optional("table")?),
        name: Some(fields.filled("name")),
        team: Some(fields.filled("team")),
        ranked: Some(!fields.is_ticked("unranked")),
    };
    entries::change(cx, id, kept.id, change, &Precondition::NONE)?;
    Ok(Next::Go(tournament_address(id, "/entries?done=saved")))
}

fn remove(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let id = visit.request.id()?;
    entries::delete(cx, id, visit.request.param("entry")?, &Precondition::NONE)?;
    Ok(Next::Go(tournament_address(id, "/entries?done=deleted")))
}
