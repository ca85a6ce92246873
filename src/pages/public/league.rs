//! A league's table, as a page and as something to put in a frame on the club's own site.

use maud::{Markup, html};

use super::parts::{page, paged, players, rank};
use crate::pages::common::{Frame, Page, Section, Visit, day, player_name, scrolling};
use crate::service::hosts::Host;
use crate::service::leagues::{self, League, table};
use crate::service::{Cx, Result, say};

pub fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let league = leagues::get(cx, visit.request.id()?)?;
    let host = Host::of_league(cx, league.id)?;
    let address = format!("{}/leagues/{}/embed?lang={}", visit.request.origin(), league.id, visit.language().tag());
    let snippet = html! { iframe src=(address) title=(league.name) width="100%" height="480" {} }.into_string();
    let body = html! {
        div.heading { div { p.eyebrow { (visit.t("public-league")) } h1 { (league.name) } } }
        div.stack {
            section.card.stack { (standings(cx, visit, &league, Some(host))?) }
            @if league.public {
                details.card {
                    summary { (visit.t("public-embed")) }
                    div.field {
                        label for="snippet" { (visit.t("public-embed-about")) }
                        textarea #snippet readonly rows="3" { (snippet) }
                    }
                }
            }
        }
    };
    Ok(page(&league.name, body).within(Section::Leagues))
}

/// Draws the league's table for embedding.
/// Any site may frame it, so it shows what a stranger sees, whoever is signed in.
pub fn embedded_view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    cx.forget_actor();
    let league = leagues::get(cx, visit.request.id()?).map_err(|_| crate::service::Error::no_such("league"))?;
    let body = html! { main.embedded.stack { h1 { (league.name) } (standings(cx, visit, &league, None)?) } };
    Ok(page(&league.name, body).framed(Frame::Embedded))
}

/// Draws the league's table.
/// Without a host it has no links to players or tournaments, since those pages refuse to be framed.
fn standings(cx: &mut Cx, visit: &Visit, league: &League, host: Option<Host>) -> Result<Markup> {
    let all = table::get(cx, league.id, visit.request.flag("live")?)?;
    let (rows, pages) = paged(visit, &all.standings.rows)?;
    if rows.is_empty() {
        return Ok(html! { p.empty { (visit.t("public-league-empty")) } });
    }
    let table = html! {
        table.ladder {
            thead {
                tr {
                    th { (visit.t("public-rank")) }
                    th { (visit.t("public-player")) }
                    th.num { (visit.t("public-points")) }
                    @for (number, tournament) in (1_usize..).zip(&all.tournaments) {
                        th.num.night {
                            @match tournament {
                                Some(it) => {
                                    @if host.is_some() {
                                        a href={ "/tournaments/" (it.id) } { (it.name) }
                                    } @else {
                                        bdi { (it.name) }
                                    }
                                    " " small { (day(it.played_at)) }
                                },
                                None => (visit.say(say!("public-night", number = number))),
                            }
                        }
                    }
                }
            }
            tbody {
                @for row in rows {
                    tr {
                        td { (rank(row.rank)) }
                        th scope="row" {
                            @match host {
                                Some(host) => (players(visit, host, std::slice::from_ref(&row.player))),
                                None => bdi { (player_name(visit, &row.player)) },
                            }
                        }
                        td.num.score { (visit.figure(&row.score)) }
                        @for number in 1..=all.tournaments.len() {
                            td.num {
                                @match row.results.iter().find(|it| it.number == number) {
                                    Some(it) if it.dropped => span.muted { "(" (visit.figure(&it.points)) ")" },
                                    Some(it) => (visit.figure(&it.points)),
                                    None => span.muted { "—" },
                                }
                            }
                        }
                    }
                }
            }
        }
    };
    Ok(html! {
        (scrolling(&visit.t("public-standings"), table))
        (pages)
        @if let Some(best) = league.best { p.muted { (visit.say(say!("public-league-best", best = best))) } }
    })
}
