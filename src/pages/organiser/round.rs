//! Changes to a seated round: a swap, a substitute, one table anew, or removing it.

use maud::{Markup, html};

use super::desk::{Desk, Tab};
use super::parts::{back, or_none, panel, tournament_address};
use crate::model::{MatchStatus, PlayerId};
use crate::pages::common::picker::Picker;
use crate::pages::common::{Choice, Next, Page, Screen, Visit};
use crate::service::etag::Precondition;
use crate::service::tournaments::NewTable;
use crate::service::tournaments::rounds::{self, Round};
use crate::service::tournaments::tables::{self, Substitution, Swap};
use crate::service::{Action, Cx, Result, say};

pub fn screen() -> Screen {
    Screen::private(Action::Organise, "/organiser/tournaments/{id}/rounds/{number}", view)
        .on("swap", swap)
        .on("substitute", substitute)
        .on("table", put_table)
        .on("remove", remove)
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let desk = Desk::open(cx, visit)?;
    let round = rounds::get(cx, desk.tournament.id, visit.request.param("number")?)?;
    let seated = seated(visit, &round);
    let resting = desk.entries.iter().filter(|entry| round.byes.contains(&entry.id));
    let resting = resting.flat_map(|entry| entry.players.iter().zip(&entry.names));
    let resting = resting.map(|(id, name)| (id.to_string(), format!("{name} · {}", visit.t("desk-bye"))));
    let anyone = Vec::from_iter(seated.iter().cloned().chain(resting));

    let form = visit.form("swap");
    let swapping = form.around(
        "stack",
        html! {
            (form.field("players/0", visit.t("desk-player")).required().select(&anyone))
            (form.field("players/1", visit.t("desk-swap-with")).required().select(&anyone))
            button.primary { (visit.t("desk-swap-do")) }
        },
    );
    let form = visit.form("substitute");
    let picker = Picker::load(cx, &form, &["substitute"], &[], |_| true)?;
    let substituting = form.around(
        "stack",
        html! {
            (form.field("player", visit.t("desk-in-place-of")).required().select(&seated))
            (picker.search())
            (form.field("substitute", visit.t("desk-substitute-who")).hint(visit.t("desk-substitute-hint")).required()
                .select(&picker.choices()))
            button.primary { (visit.t("desk-substitute-do")) }
        },
    );
    let whole = html! {
        div.actions {
            a.button href=(desk.address(&format!("/seating?round={}", round.number))) { (visit.t("desk-seat-again")) }
            (visit.form("remove").asking(visit.t("desk-remove-round-ask"))
                .button("danger", &visit.t("desk-remove-round")))
        }
    };
    let body = html! {
        (back(&desk.address(&format!("?round={}", round.number)),
            &desk.rounds.title(visit, round.number)))
        div.pairs {
            (panel(&visit.t("desk-swap"), Some(visit.t("desk-swap-about")), swapping))
            (panel(&visit.t("desk-substitute"), Some(visit.t("desk-substitute-about")), substituting))
            (panel(&visit.t("desk-one-table"), Some(visit.t("desk-one-table-about")), one_table(visit, &desk, &round)?))
            (panel(&visit.t("desk-whole-round"), Some(visit.t("desk-whole-round-about")), whole))
        }
    };
    Ok(desk.page(visit, Tab::Tables, body))
}

fn seated(visit: &Visit, round: &Round) -> Vec<Choice> {
    or_none(round.tables.iter().filter(|table| table.status != MatchStatus::Cancelled).flat_map(|table| {
        let at = visit.say(say!("desk-table", number = table.number));
        table.players.iter().zip(&table.names).map(move |(id, name)| (id.to_string(), format!("{name} · {at}")))
    }))
}

/// Draws the form that seats the table that the query names, or else a new one.
fn one_table(visit: &Visit, desk: &Desk, round: &Round) -> Result<Markup> {
    let next = round.tables.last().map_or(1, |table| table.number + 1);
    let number = visit.request.query("table")?.unwrap_or(next);
    let table = round.tables.iter().find(|table| table.number == number);
    let now = table.map_or(&[][..], |table| &table.players);
    let entered = Vec::from_iter(desk.entries.iter().flat_map(|entry| entry.players.iter().zip(&entry.names)));
    let is_substitute = |(id, _): &(&PlayerId, &String)| entered.iter().all(|(entered, _)| entered != id);
    let substitutes = table.into_iter().flat_map(|it| it.players.iter().zip(&it.names)).filter(is_substitute);
    let substitutes = substitutes.map(|(id, name)| (id, format!("{name} · {}", visit.t("desk-substitute-word"))));
    let anyone = substitutes.chain(entered.iter().map(|&(id, name)| (id, name.clone())));
    let entered = or_none(anyone.map(|(id, name)| (id.to_string(), name)));
    let seats = desk
        .tournament
        .settings
        .rules(round.stage - 1)
        .table_sizes
        .iter()
        .map(|&size| usize::from(size))
        .max()
        .unwrap_or(0);
    let not_begun = round.tables.iter().filter(|table| table.hand_count == 0 && table.status != MatchStatus::Finished);
    let form = visit.form("table").about(number);
    Ok(form.around(
        "stack",
        html! {
            nav.pills aria-label=(visit.t("desk-table-word")) {
                span { (visit.t("desk-table-word")) }
                @for each in not_begun.map(|table| table.number).chain([next]) {
                    a href=(visit.address_with(&[("table", &each.to_string())]))
                        aria-current=[(each == number).then_some("true")] {
                        @if each == next { (visit.say(say!("desk-new-table", number = next))) } @else { (each) }
                    }
                }
            }
            div.fields {
                @for seat in 0..seats.max(now.len()) {
                    (form.field(format!("players/{seat}"), visit.say(say!("desk-seat-number", number = seat + 1)))
                        .value_if(now.get(seat)).select(&entered))
                }
            }
            button.primary { (visit.t("desk-seat-table")) }
        },
    ))
}

fn to_tables(round: Round) -> Next {
    Next::Go(tournament_address(round.tournament_id, &format!("?round={}&done=saved", round.number)))
}

fn swap(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let players = [visit.fields.required("players/0")?, visit.fields.required("players/1")?];
    tables::swap(cx, visit.request.id()?, visit.request.param("number")?, &Swap { players }).map(to_tables)
}

fn substitute(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let player = visit.fields.required("player")?;
    let substitute = visit.fields.required("substitute")?;
    let change = Substitution { player, substitute, reason: None };
    tables::substitute(cx, visit.request.id()?, visit.request.param("number")?, &change).map(to_tables)
}

fn put_table(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let number = visit.fields.subject()?;
    let new = NewTable { players: visit.fields.numbered("players")? };
    tables::put(cx, visit.request.id()?, visit.request.param("number")?, number, &new).map(to_tables)
}

fn remove(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let id = visit.request.id()?;
    rounds::delete(cx, id, visit.request.param("number")?, &Precondition::NONE)?;
    Ok(Next::Go(tournament_address(id, "?done=deleted")))
}
