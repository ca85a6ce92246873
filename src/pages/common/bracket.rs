//! Draws a knockout as a bracket.

use std::collections::HashMap;

use maud::{Markup, html};

use super::{RoundNames, Visit, scrolling, side_names, side_outcome};
use crate::model::{EntryId, MatchStatus};
use crate::service::tournaments::rounds::{Round, RoundTable};

/// The names of the last rounds, from the final back.
const LAST_ROUNDS: [&str; 3] = ["page-round-final", "page-round-semi_final", "page-round-quarter_final"];

/// Draws the rounds of one knockout from left to right. `name` words an entry that has a bye.
pub(super) fn draw(visit: &Visit, rounds: &[Round], names: &RoundNames, name: &dyn Fn(EntryId) -> String) -> Markup {
    let position = HashMap::<_, _>::from_iter(rounds[0].bracket.iter().zip(0..));
    let standing = |table: &&RoundTable| table.status != MatchStatus::Cancelled;
    let mut columns = Vec::new();
    for round in rounds {
        let tables = round.tables.iter().filter(standing).filter(|table| !table.consolation);
        let tables =
            tables.map(|it| (it.entries.iter().filter_map(|entry| position.get(entry)).min(), pairing(visit, it)));
        let bye = |entry| html! { div.tie.bye { p { bdi { (name(entry)) } small { (visit.t("public-kind-bye")) } } } };
        let mut boxes = Vec::from_iter(tables.chain(round.byes.iter().map(|entry| (position.get(entry), bye(*entry)))));
        boxes.sort_by_key(|it| it.0);
        columns.extend(
            (!boxes.is_empty())
                .then(|| (names.title(visit, round.number), Vec::from_iter(boxes.into_iter().map(|it| it.1)))),
        );
    }
    // Lines say who meets whom next, which is known only while every match has two entries and the bracket is whole.
    let is_duel = |table: &RoundTable| table.entries.iter().collect::<std::collections::HashSet<_>>().len() == 2;
    let is_lined = rounds.iter().all(|round| round.pairing.is_some() && round.tables.iter().all(is_duel))
        && columns.iter().enumerate().all(|(at, it)| it.1.len() << (at + 1) == position.len().next_power_of_two());
    while let Some(count) = columns.last().map(|it| it.1.len() / 2).filter(|&count| is_lined && count > 0) {
        let title = LAST_ROUNDS.get(count.ilog2() as usize).map(|&key| visit.t(key)).unwrap_or_default();
        columns.push((title, vec![html! { div.tie.bye { p { "…" } p { "…" } } }; count]));
    }
    let consolation =
        Vec::from_iter(rounds.iter().flat_map(|round| &round.tables).filter(standing).filter(|it| it.consolation));
    let bracket = html! {
        div.bracket.lined[is_lined] {
            @for (title, boxes) in columns {
                div.column-of { h3 { (title) } ol { @for each in boxes { li { (each) } } } }
            }
        }
    };
    html! {
        div.part {
            (scrolling(&visit.t("page-bracket"), bracket))
            @if !consolation.is_empty() {
                div.consolation {
                    @for table in consolation { h3 { (consolation_label(visit, table)) } (pairing(visit, table)) }
                }
            }
        }
    }
}

pub fn consolation_label(visit: &Visit, table: &RoundTable) -> String {
    visit.t(if table.is_for_third { "desk-third-place" } else { "desk-consolation" })
}

fn pairing(visit: &Visit, table: &RoundTable) -> Markup {
    let is_decided = table.status == MatchStatus::Finished && table.places.iter().any(|&place| place > 1);
    html! {
        div.tie {
            @for (side, players) in side_names(&table.sides, &table.names).iter().enumerate() {
                p.won[is_decided && table.places[side] == 1] {
                    bdi { (table.own_names[side].as_ref().unwrap_or(players)) }
                    @if let Some(outcome) = side_outcome(visit, table, side) { " " b { (outcome) } }
                }
            }
        }
    }
}
