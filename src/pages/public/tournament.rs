//! A tournament's standings and rounds.

use maud::{Markup, html};

use super::parts::{page, paged, players, rank, stage, status};
use crate::model::EntryStatus;
use crate::pages::common::{
    Page, Ranking, RoundNames, Visit, all_pages, day, scrolling, side_names, side_outcome, together,
};
use crate::service::games::rules_of;
use crate::service::hosts::Host;
use crate::service::tournaments::rounds::{self, Round, RoundTable};
use crate::service::tournaments::standings::{self, Standing};
use crate::service::tournaments::{self, Tournament, entries};
use crate::service::{Cx, Result, say};
use crate::text::Message;
use crate::tournament::Score;
use crate::tournament::standings::{RoundKind, RoundResult};

pub fn standings_view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let tournament = tournaments::get(cx, visit.request.id()?)?;
    let host = Host::of_tournament(cx, tournament.id)?;
    let live = visit.request.flag("live")?;
    let ranked = standings::get(cx, tournament.id, live)?;
    let (rows, pages) = paged(visit, &ranked.rows)?;
    let rounds = all_pages(|paging| rounds::list(cx, tournament.id, paging))?;
    let names = RoundNames::of(&rounds);
    let order = Ranking::new(visit, &tournament, &ranked.rows)?;
    let is_playing = live || ranked.rows.iter().flat_map(|row| &row.rounds).any(|it| it.kind == RoundKind::Open);
    let body = html! {
        section.card.stack {
            @if rows.is_empty() {
                p.empty { (visit.t("public-no-entries")) }
            } @else {
                (scrolling(&visit.t("public-standings"), ranking(visit, &tournament, host, rows, &order, (&rounds, &names))))
                (order.notes())
            }
            (pages)
            @if is_playing {
                p.muted {
                    (visit.t(if live { "public-live-about" } else { "public-final-about" })) " "
                    a #live href=(visit.address_with(&[("live", if live { "" } else { "true" })])) {
                        (visit.t(if live { "public-show-final" } else { "public-show-live" }))
                    }
                }
            }
            @for row in rows {
                @for it in &row.adjustments {
                    p.muted { (players(visit, host, &row.players)) ": " (visit.figure(&it.points))
                        @if !it.reason.is_empty() { " · " (it.reason) } }
                }
            }
        }
    };
    framed(visit, &tournament, &names, None, body)
}

fn ranking(
    visit: &Visit,
    tournament: &Tournament,
    host: Host,
    rows: &[Standing],
    order: &Ranking,
    (rounds, names): (&[Round], &RoundNames),
) -> Markup {
    let is_adjusted = rows.iter().any(|row| !row.adjustments.is_empty());
    html! {
        table.ladder {
            thead {
                tr {
                    th { (visit.t("public-rank")) }
                    th { (visit.t("public-player")) }
                    th.num { (visit.t("public-score")) }
                    @for round in rounds { th.num { (names.title(visit, round.number)) } }
                    @if is_adjusted { th.num { (visit.t("public-adjusted")) } }
                    @for tiebreak in &tournament.settings.tiebreaks {
                        th.num { (visit.say(Message::new(format!("desk-tiebreak-{}", tiebreak.name())))) }
                    }
                }
            }
            tbody {
                @for row in rows {
                    tr {
                        td { @if order.has_begun { (rank(row.rank)) } }
                        th scope="row" {
                            (players(visit, host, &row.players))
                            @if row.status == EntryStatus::Withdrawn {
                                " " span.badge { (visit.t("public-withdrawn")) }
                            }
                        }
                        td.num.score { (visit.figure(&row.score)) }
                        @for round in rounds {
                            td.num {
                                @if let Some(it) = row.rounds.iter().find(|it| it.round == round.number as u32) {
                                    (round_cell(visit, round, it))
                                }
                            }
                        }
                        @if is_adjusted {
                            td.num { (visit.figure(row.adjustments.iter().map(|it| &it.points).sum::<Score>())) }
                        }
                        (order.tiebreaks(row))
                    }
                }
            }
        }
    }
}

fn round_cell(visit: &Visit, round: &Round, result: &RoundResult) -> Markup {
    let note = match result.kind {
        RoundKind::Match => result.place.map(|place| say!("public-kind-place", place = place)),
        RoundKind::Bye => Some(say!("public-kind-bye")),
        RoundKind::Walkover => Some(say!("public-kind-walkover")),
        RoundKind::Forfeit => Some(say!("public-kind-forfeit")),
        RoundKind::Missed => Some(say!("public-kind-missed")),
        RoundKind::Open => Some(say!("public-kind-open")),
        RoundKind::Cancelled => Some(say!("public-kind-cancelled")),
    };
    let words = html! {
        @if result.kind == RoundKind::Match || result.score != Score::default() { (visit.figure(&result.score)) " " }
        small { (note.map(|note| visit.say(note)).unwrap_or_default()) }
    };
    match round.tables.iter().find(|table| Some(table.number as u32) == result.table) {
        Some(table) => html! { a.plain href={ "/matches/" (table.match_id) } { (words) } },
        None => words,
    }
}

pub fn round_view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let tournament = tournaments::get(cx, visit.request.id()?)?;
    let round = rounds::get(cx, tournament.id, visit.request.param("number")?)?;
    let byes = byes(cx, &round)?;
    let body = html! {
        div.grid {
            @for table in &round.tables {
                section.card.seating {
                    header {
                        h2 {
                            a id={ "table-" (table.number) } href={ "/matches/" (table.match_id) } {
                                (visit.say(say!("public-table", number = table.number)))
                            }
                        }
                        (status(visit, table.status, table.awaits_confirmation))
                    }
                    (sides(visit, table))
                }
            }
            @if !byes.is_empty() {
                section.card.seating {
                    h2 { (visit.t("public-byes")) } ul { @for name in byes { li { bdi { (name) } } } }
                }
            }
        }
    };
    framed(visit, &tournament, &RoundNames::load(cx, tournament.id)?, Some(round.number), body)
}

/// Returns the names of those who sit the round out.
pub fn byes(cx: &mut Cx, round: &Round) -> Result<Vec<String>> {
    Ok(entries::names(cx, round.tournament_id, &round.byes)?.into_iter().map(together).collect())
}

/// Draws who is at a table, with their totals once there are any.
pub fn sides(visit: &Visit, table: &RoundTable) -> Markup {
    html! {
        @if table.consolation { p.muted { (visit.t("desk-consolation")) } }
        ul {
            @for (side, name) in side_names(&table.sides, &table.names).iter().enumerate() {
                li { bdi { (name) } @if let Some(outcome) = side_outcome(visit, table, side) { " " b { (outcome) } } }
            }
        }
    }
}

fn framed(
    visit: &Visit,
    tournament: &Tournament,
    names: &RoundNames,
    round: Option<i32>,
    content: Markup,
) -> Result<Page> {
    let address = format!("/tournaments/{}", tournament.id);
    let game = rules_of(&tournament.game)?.name();
    let body = html! {
        div data-refresh={ (address) "/events" } {
            div #heading .heading data-live {
                div { p.eyebrow { (visit.say(game)) " · " (day(tournament.played_at)) } h1 { (tournament.name) } }
                p.actions {
                    span.badge.good { (stage(visit, tournament, names)) }
                    a.button href={ "/hall/" (tournament.id) } { (visit.t("public-hall")) }
                }
            }
            nav #parts .tabs aria-label=(visit.t("public-parts")) data-live {
                a href=(address) aria-current=[round.is_none().then_some("page")] { (visit.t("public-standings")) }
                @for number in 1..=tournament.rounds_seated {
                    a href={ (address) "/rounds/" (number) } aria-current=[(round == Some(number)).then_some("page")] {
                        (names.title(visit, number))
                    }
                }
            }
            div #content data-live { (content) }
        }
    };
    Ok(page(&tournament.name, body).with("refresh.js"))
}
