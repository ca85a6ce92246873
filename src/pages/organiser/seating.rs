//! Seating a round by another pairing or by hand, or seating it again.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::iter::repeat;

use maud::{Markup, html};

use super::desk::{Desk, Tab};
use super::groups_by_hand;
use super::parts::{back, or_none, panel, tournament_address};
use super::stage_fields::pairings;
use crate::model::EntryStatus;
use crate::pages::common::{Deferred, Fields, Next, Page, Screen, Visit, stage_title};
use crate::service::etag::Precondition;
use crate::service::tournaments::another_seating::propose_another;
use crate::service::tournaments::entries::Entry;
use crate::service::tournaments::rounds::{self, Round};
use crate::service::tournaments::seating::{self, NewRound};
use crate::service::tournaments::{NewTable, opening};
use crate::service::{Action, Cx, Error, Result, say};

pub fn screen() -> Screen {
    Screen::private(Action::Organise, "/organiser/tournaments/{id}/seating", view)
        .on_prepared("seat", seat)
        .on_prepared("by-hand", seat)
        .on_prepared("groups", seat)
}

/// Draws the page that seats the next round, or the one that the query names.
fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let desk = Desk::open(cx, visit)?;
    let again = visit.request.query("round")?.map(|number| rounds::get(cx, desk.tournament.id, number)).transpose()?;
    let number = again.as_ref().map_or(desk.tournament.rounds_seated + 1, |round| round.number);
    let submit = |class: &str, words: String| {
        html! {
            @if again.is_some() { input type="hidden" name="again" value="yes"; }
            button class=(class) { (words) }
        }
    };
    let form = visit.form("seat").about(number);
    let field = |name, key| form.field(name, visit.t(key));
    let blank_pairing = if again.is_some() { "desk-pairing-again-hint" } else { "desk-pairing-hint" };
    let outlook = opening::outlook(cx, desk.tournament.id, number)?;
    // No pairing can settle a tie at the cut.
    let [by_pairing, by_groups] = if outlook.tied.is_empty() { ["primary", ""] } else { ["", "primary"] };
    let paired = html! {
        (field("pairing", "desk-pairing").hint(visit.t(blank_pairing)).select(&or_none(pairings(visit))))
        (field("top", "desk-top").hint(visit.t("desk-top-hint")).count())
        (field("advance", "desk-advance").hint(visit.t("desk-advance-hint")).count())
        (field("seed", "desk-seed").hint(visit.t("desk-seed-hint")).count())
        @match again {
            Some(_) => (submit(by_pairing, visit.t("desk-draw-again"))),
            None => (submit(by_pairing, visit.say(say!("desk-seat-round", number = number)))),
        }
    };
    let settings = &desk.tournament.settings;
    let stage = stage_title(visit, settings, outlook.stage + 1);
    let grouping = visit.form("groups").about(number);
    let body = html! {
        (back(&desk.address(""), &visit.t("desk-tables")))
        @if again.as_ref().is_some_and(|round| has_substitutes(&desk, round)) {
            p.notice.warn { (visit.t("desk-substitutes-go")) }
        }
        div.split {
            div.stack {
                @if outlook.is_open {
                    (panel(&visit.say(say!("desk-who-is-in", stage = stage.clone())),
                        Some(visit.t("desk-who-is-in-about")),
                        grouping.around("stack", html! {
                            (groups_by_hand::draw(&grouping, &desk, &outlook))
                            (submit(by_groups, visit.t("desk-begin-with-these")))
                        })))
                }
                (panel(&visit.t("desk-by-hand"), Some(visit.t("desk-by-hand-about")),
                    by_hand(visit, &desk, number, again.as_ref(), &submit("", visit.t("desk-seat-as-typed")))))
            }
            div.stack {
                (panel(&visit.t("desk-by-pairing"), None, form.around("stack", paired)))
                @if outlook.takes_scores {
                    (panel(&visit.t("desk-without-tables"), Some(visit.t("desk-without-tables-hint")), html! {
                        a.button href=(desk.address(&format!("/scores?round={number}"))) {
                            (visit.say(say!("desk-type-scores", number = number)))
                        }
                    }))
                }
            }
        }
    };
    Ok(desk.page(visit, Tab::Tables, body))
}

fn has_substitutes(desk: &Desk, round: &Round) -> bool {
    let own = HashSet::<_>::from_iter(desk.entries.iter().flat_map(|it| it.players.iter().map(|id| (id, &it.id))));
    round.tables.iter().flat_map(|table| table.players.iter().zip(&table.entries)).any(|seat| !own.contains(&seat))
}

fn by_hand(visit: &Visit, desk: &Desk, number: i32, round: Option<&Round>, submit: &Markup) -> Markup {
    let tables = round.iter().flat_map(|round| &round.tables);
    let seat_of: HashMap<_, _> = tables.clone().flat_map(|table| table.players.iter().zip(1..)).collect();
    let table_of: HashMap<_, _> = tables.flat_map(|it| it.entries.iter().map(|entry| (entry, it.number))).collect();
    let present = desk.entries.iter().filter(|entry| entry.status == EntryStatus::Active);
    let people = present.flat_map(|entry| repeat(entry).zip(entry.players.iter().zip(&entry.names)));
    let form = visit.form("by-hand").about(number);
    let rows = html! {
        table.by-hand {
            thead {
                tr { th { (visit.t("desk-player")) } th { (visit.t("desk-table-word")) } th { (visit.t("desk-seat")) } }
            }
            tbody {
                @for (entry, (player, name)) in people {
                    tr {
                        th scope="row" { (name) }
                        td {
                            (form.field(format!("table/{player}"), format!("{}: {name}", visit.t("desk-table-word")))
                                .bare().value_if(table_of.get(&entry.id)).count())
                        }
                        td {
                            (form.field(format!("seat/{player}"), format!("{}: {name}", visit.t("desk-seat"))).bare()
                                .value_if(seat_of.get(player)).count())
                        }
                    }
                }
            }
        }
        input type="hidden" name="by_hand" value="yes";
        (submit)
    };
    form.around("stack", rows)
}

/// Reads the tables that were set by hand.
/// Without seats, people sit in the order of the list, and partners across from each other.
fn tables_sent(fields: &Fields, entries: &[Entry]) -> Result<Vec<NewTable>> {
    let mut tables = BTreeMap::<usize, Vec<_>>::new();
    for (nth, &player) in entries.iter().flat_map(|entry| entry.players.iter().enumerate()) {
        if let Some(table) = fields.optional(&format!("table/{player}"))? {
            tables.entry(table).or_default().push((fields.optional::<usize>(&format!("seat/{player}"))?, nth, player));
        }
    }
    let mut seated = Vec::new();
    for (expected, (number, mut people)) in (1..).zip(tables) {
        if number != expected {
            return Err(Error::invalid(format!("/table/{}", people[0].2), say!("desk-table-gap", number = expected)));
        }
        people.sort_by_key(|&(_, nth, _)| nth);
        let mut seats = vec![None; people.len()];
        for &(seat, _, player) in people.iter().filter(|person| person.0.is_some()) {
            match seat.and_then(|seat| seats.get_mut(seat.checked_sub(1)?)) {
                Some(free @ None) => *free = Some(player),
                _ => {
                    return Err(Error::invalid(
                        format!("/seat/{player}"),
                        say!("desk-seat-taken", most = people.len()),
                    ));
                }
            }
        }
        let mut rest = people.iter().filter(|person| person.0.is_none()).map(|person| person.2);
        seated.push(NewTable { players: seats.into_iter().filter_map(|seat| seat.or_else(|| rest.next())).collect() });
    }
    Ok(seated)
}

/// Proposes a round's seating, and returns the write that seats it.
/// The form's subject is the number of the round, so sending it twice cannot seat two.
pub fn seat(cx: &mut Cx, visit: &Visit) -> Result<Deferred> {
    let id = visit.request.id()?;
    let fields = &visit.fields;
    let number = visit.fields.subject()?;
    let tables = fields.is_ticked("by_hand").then(|| tables_sent(fields, &Desk::of(cx, id)?.entries)).transpose()?;
    let mut groups = || groups_by_hand::read(fields, &Desk::of(cx, id)?, &opening::outlook(cx, id, number)?);
    let new = NewRound {
        groups: fields.is_ticked("by_groups").then(&mut groups).transpose()?,
        number: Some(number),
        pairing: fields.optional("pairing")?,
        tables,
        top: fields.optional("top")?,
        advance: fields.optional("advance")?,
        seed: fields.optional("seed")?,
        ..NewRound::default()
    };
    let replacing = fields.is_ticked("again").then_some(number);
    let is_unspecified =
        ["by_hand", "by_groups", "pairing", "top", "advance", "seed"].iter().all(|name| !fields.is_ticked(name));
    let proposal = match replacing {
        Some(number) if is_unspecified => propose_another(cx, id, number)?,
        _ => seating::propose(cx, id, replacing, new).map_err(naming_table)?,
    };
    Ok(Box::new(move |cx| {
        rounds::seat(cx, id, &proposal, &Precondition::NONE).map_err(naming_table)?;
        Ok(Next::Go(tournament_address(id, &format!("?round={number}&done=seated"))))
    }))
}

/// Adds the table's number to a refusal that points at a table.
/// The form has no field for a whole table, so the words must say which one is meant.
fn naming_table(error: Error) -> Error {
    let Error::Refused(mut problem) = error else { return error };
    let index =
        problem.pointer.as_deref().and_then(|it| it.strip_prefix("/tables/")?.split('/').next()?.parse::<u32>().ok());
    if let Some(index) = index {
        problem.message = say!("desk-at-table", number = index + 1, why = problem.message);
    }
    Error::Refused(problem)
}
