//! A club's ratings, game by game.

use maud::html;

use super::parts::{paged, players, rank, site_page};
use super::site;
use crate::pages::common::{Page, Section, Visit, scrolling};
use crate::service::games::NamedGame;
use crate::service::hosts::Host;
use crate::service::{Cx, Result, ratings};

pub fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let host = Host::of_ratings(cx, visit.request.query("club")?)?;
    let games = host.rated_games(cx)?;
    let title = visit.t("page-ratings");
    let asked = visit
        .request
        .query::<String>("game")?
        .map(|id| NamedGame::asked(&id, visit.request.query("name")?))
        .transpose()?;
    let chosen = asked.or(games.first().cloned());
    let board = chosen.as_ref().map(|game| ratings::get(cx, host.club, game)).transpose()?;
    let narrowed = chosen.as_ref().zip(visit.request.query("branch")?);
    let selection = narrowed.map(|(game, branch)| ratings::select(cx, host.club, game, branch)).transpose()?;
    let ranked = selection.as_ref().map(|it| &it.0).or(board.as_ref().map(|it| &it.ratings));
    let (rows, pages) = paged(visit, ranked.map_or(&[][..], |it| &it.rows))?;
    let table = html! {
        table.ladder {
            thead {
                tr {
                    th { (visit.t("public-rank")) }
                    th { (visit.t("public-player")) }
                    @for key in ["public-rating", "public-matches", "public-skill"] { th.num { (visit.t(key)) } }
                }
            }
            tbody {
                @for row in rows {
                    tr {
                        td { (rank(row.rank)) }
                        th scope="row" { (players(visit, host, std::slice::from_ref(&row.player))) }
                        td.num.score { (tenths(visit, row.rating)) }
                        td.num { (row.played) }
                        td.num.muted { (tenths(visit, row.mu)) " ± " (tenths(visit, row.sigma)) }
                    }
                }
            }
        }
    };
    let body = html! {
        h1 { (title) }
        @if !games.is_empty() {
            nav.tabs aria-label=(visit.t("public-games")) {
                @for game in &games {
                    @let name = game.name.as_deref().unwrap_or_default();
                    a href=(visit.address_with(&[("game", game.rules.id()), ("name", name), ("page", "")]))
                        aria-current=[chosen.as_ref().filter(|it| it.key() == game.key()).map(|_| "page")] {
                            (game.title(visit.language()))
                        }
                }
            }
        }
        (site::branch_tabs(cx, visit, host)?)
        @if rows.is_empty() {
            p.empty { (visit.t("public-no-ratings")) }
        } @else {
            section.card.stack { (scrolling(&title, table)) (pages) p.muted { (visit.t("public-rating-about")) } }
        }
    };
    Ok(site_page(cx, host, title, &visit.t("site-ratings-about"), body)?.within(Section::Ratings))
}

pub fn tenths(visit: &Visit, number: f64) -> String {
    // Adding zero turns a negative zero into a plain one.
    visit.numeral(&format!("{:.1}", (number * 10.0).round() / 10.0 + 0.0))
}
