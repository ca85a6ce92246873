//! A match: its totals, their chart and its sheet.

use maud::{Markup, html};

use super::chart::{Chart, Series};
use super::parts::{players, site_page, status};
use super::sheet::LoadedMatch;
use crate::model::MatchStatus;
use crate::pages::common::{Page, Visit, day};
use crate::service::matches::hands::StoredHand;
use crate::service::{Action, Cx, Result, access, tournaments};

const MARKS: usize = 8;

pub fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let sheet = LoadedMatch::load(cx, visit.request.id()?)?;
    let table = &sheet.table;
    let title = sheet.title(visit);
    let tournament = table.tournament_id.and_then(|id| tournaments::get(cx, id).ok());
    let replay = |hand: &StoredHand| {
        html! {
            @if hand.record.is_some() {
                a.button.small href={ "/matches/" (table.id) "/hands/" (hand.number) } { (visit.t("public-replay")) }
            }
        }
    };
    let body = html! {
        div.stack data-refresh={ "/matches/" (table.id) "/events" } {
            div #heading .heading data-live {
                div {
                    p.eyebrow {
                        @if let Some(it) = &tournament {
                            a href={ "/tournaments/" (it.id) } { (it.name) } " · "
                        }
                        (day(table.played_at))
                    }
                    h1 { (title) }
                }
                p.actions {
                    (status(visit, table.status, table.awaits_confirmation))
                    a.button href={ "/matches/" (table.id) "/rules" } { (visit.t("public-house-rules")) }
                    @if sheet.game.refereed() && table.status == MatchStatus::Open {
                        a.button.primary[table.hand_in_play.is_some()] href={ "/watch/" (table.id) } {
                            (visit.t("play-watch"))
                        }
                    }
                    @if access::allows_on_match(cx, Action::Score, table.id)? {
                        a.button href={ "/table/" (table.id) } { (visit.t("public-keep-score")) }
                    }
                }
            }
            div #totals .stack data-live { (sheet.scoreboard(visit)) }
            div.halves {
                section #sheet .card data-live {
                    h2 { (visit.t("public-sheet")) }
                    (sheet.lines(visit, sheet.hands.iter(), replay))
                }
                section #course .card data-live {
                    h2 { (visit.t("public-course")) }
                    (chart(visit, &sheet))
                    p.muted {
                        (visit.t("public-seats")) (visit.colon())
                        @for (seat, player) in sheet.players.chunks(1).enumerate() {
                            @if seat > 0 { ", " }
                            (players(visit, sheet.host, player))
                        }
                    }
                }
            }
        }
    };
    Ok(site_page(cx, sheet.host, title, &sheet.sides.join(" · "), body)?.with("refresh.js"))
}

fn chart(visit: &Visit, sheet: &LoadedMatch) -> Markup {
    let counted = Vec::from_iter(sheet.hands.iter().filter_map(|hand| Some((hand.number, hand.totals.as_ref()?))));
    if counted.is_empty() {
        return html! {};
    }
    let start = sheet.start();
    let lines = sheet.sides.iter().enumerate().map(|(side, name)| {
        let totals = [&start].into_iter().chain(counted.iter().map(|(_, totals)| *totals));
        Series { name, values: totals.map(|totals| totals[side] as f64).collect() }
    });
    let every = counted.len().div_ceil(MARKS);
    let marks = (1..).zip(&counted).skip(every - 1).step_by(every).map(|(at, (number, _))| (at, number.to_string()));
    Chart { title: visit.t("public-course-chart"), lines: lines.collect(), marks: marks.collect() }.draw()
}
