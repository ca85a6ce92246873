//! A league's table, as a page and as something to put in a frame on the club's own site.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::parts::{page, paged, players, rank};
use crate::pages::common::{Frame, Page, Section, Visit, figure, scrolling};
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
    let results = all.standings.rows.iter().flat_map(|row| &row.results);
    let nights = BTreeMap::from_iter(results.map(|it| (it.number, it.tournament_id.filter(|_| host.is_some()))));
    let table = html! {
        table.ladder {
            thead {
                tr {
                    th { (visit.t("public-rank")) }
                    th { (visit.t("public-player")) }
                    th.num { (visit.t("public-points")) }
                    @for (&number, tournament) in &nights {
                        @let words = visit.say(say!("public-night", number = number));
                        th.num {
                            @if let Some(id) = tournament {
                                a href={ "/tournaments/" (id) } { (words) }
                            } @else {
                                (words)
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
                                Some(host) => (players(host, std::slice::from_ref(&row.player))),
                                None => bdi { (row.player.name) },
                            }
                        }
                        td.num.score { (figure(&row.score)) }
                        @for number in nights.keys() {
                            td.num {
                                @match row.results.iter().find(|it| it.number == *number) {
                                    Some(it) if it.dropped => span.muted { "(" (figure(&it.points)) ")" },
                                    Some(it) => (figure(&it.points)),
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
