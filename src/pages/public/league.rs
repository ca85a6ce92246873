//! A league's table, as a page and as something to put in a frame on the club's own site.

use maud::{Markup, html};

use super::parts::{embedding, page, paged, players, rank, site_page};
use super::site;
use crate::pages::common::{
    Frame, Page, Section, Visit, all_pages, day, describe_league, player_name, scrolling, struck,
};
use crate::service::hosts::Host;
use crate::service::leagues::holding::ListedTournament;
use crate::service::leagues::{self, League};
use crate::service::seasons::rows::{Counted, LeagueLine, LeagueResult};
use crate::service::seasons::table;
use crate::service::{Cx, Result, say};
use crate::text::Message;
use crate::tournament::Score;

pub fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let league = leagues::get(cx, visit.request.id()?)?;
    let host = Host::of_league(cx, league.id)?;
    let nights = all_pages(|paging| leagues::holding::list_tournaments(cx, league.id, None, paging))?;
    let body = html! {
        div.heading { div { p.eyebrow { (visit.t("public-league")) } h1 { (league.name) } } }
        div.stack {
            section.card.stack { (standings(cx, visit, &league, Some(host))?) }
            @if !nights.is_empty() { (tournaments(visit, &nights)) }
            @if league.public { (embedding(visit, &format!("/leagues/{}", league.id), &league.name)) }
        }
    };
    let about = visit.say(say!("site-league-about", name = league.name.clone()));
    Ok(site_page(cx, host, &league.name, &about, body)?.within(Section::Leagues))
}

fn tournaments(visit: &Visit, nights: &[ListedTournament]) -> Markup {
    html! {
        section.card {
            h2 { (visit.t("page-tournaments")) }
            ul.entries {
                @for night in nights {
                    li {
                        @match night {
                            ListedTournament::Whole(held) => {
                                a href={ "/tournaments/" (held.tournament.id) } { bdi { (held.tournament.name) } }
                                span.muted { (day(held.tournament.played_at)) }
                            }
                            ListedTournament::Named(it) => { bdi { (it.name) } span.muted { (day(it.played_at)) } }
                        }
                    }
                }
            }
        }
    }
}

/// Draws the league's table for embedding.
/// Any site may frame it, so it shows what a stranger sees, whoever is signed in.
pub fn embedded_view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    cx.forget_actor();
    let league = leagues::get(cx, visit.request.id()?).map_err(|_| crate::service::Error::no_such("league"))?;
    let body = html! {
        main.embedded.stack {
            h1 { (league.name) }
            (standings(cx, visit, &league, None)?)
            p { a href={ "/leagues/" (league.id) } target="_blank" { (visit.t("site-whole-page")) } }
        }
    };
    Ok(page(&league.name, body).framed(Frame::Embedded).shared(&league.name))
}

/// Draws the league's table.
/// Without a host it has no links to players or tournaments, since those pages refuse to be framed.
fn standings(cx: &mut Cx, visit: &Visit, league: &League, host: Option<Host>) -> Result<Markup> {
    let live = visit.request.flag("live")?;
    let all = table::get(cx, league.id, live)?;
    let category = visit.request.query::<String>("category")?;
    let branch = visit.request.query("branch")?;
    let is_narrowed = category.is_some() || branch.is_some();
    let selection = is_narrowed.then(|| table::select(cx, league.id, live, category.as_deref(), branch)).transpose()?;
    let branches =
        host.filter(|_| league.branch_id.is_none()).map(|host| site::branch_tabs(cx, visit, host)).transpose()?;
    let shows_teams = visit.request.flag("teams")?;
    let lines: Vec<(Markup, &LeagueLine)>;
    let pages;
    if shows_teams {
        let (rows, links) = paged(visit, &all.teams.rows)?;
        lines = rows.iter().map(|row| (html! { bdi { (row.team) } }, &row.line)).collect();
        pages = links;
    } else {
        let (rows, links) = paged(visit, &selection.as_ref().map_or(&all.standings, |it| &it.0).rows)?;
        let name = |player| match host {
            Some(host) => players(visit, host, std::slice::from_ref(player)),
            None => html! { bdi { (player_name(visit, player)) } },
        };
        lines = rows.iter().map(|row| (name(&row.player), &row.line)).collect();
        pages = links;
    }
    let tab = |words: &str, teams: bool, name: Option<&String>| {
        let query = [("teams", if teams { "true" } else { "" }), ("category", name.map_or("", |it| it)), ("page", "")];
        let is_current = teams == shows_teams && (teams || name == category.as_ref());
        html! { a href=(visit.address_with(&query)) aria-current=[is_current.then_some("page")] { bdi { (words) } } }
    };
    let has_teams = !all.teams.rows.is_empty();
    let who = if shows_teams { "column-team" } else { "public-player" };
    Ok(html! {
        @if !shows_teams { (branches.unwrap_or_default()) }
        @if has_teams || !league.categories.is_empty() {
            nav.tabs aria-label=(visit.t("public-standings")) {
                (tab(&visit.t("hall-players"), false, None))
                @if has_teams { (tab(&visit.t("sheet-teams"), true, None)) }
                @for it in &league.categories { (tab(&it.name, false, Some(&it.name))) }
            }
        }
        @if lines.is_empty() {
            p.empty {
                (visit.t(if all.standings.rows.is_empty() { "public-league-empty" } else { "public-league-nobody" }))
            }
        } @else {
            (scrolling(&visit.t("public-standings"),
                ladder(visit, league, (who, &lines), &all.tournaments, host.is_some())))
            (pages)
            p.muted { (describe_league(visit, league, all.lowest_wins)) }
        }
    })
}

fn ladder(
    visit: &Visit,
    league: &League,
    (who, lines): (&'static str, &[(Markup, &LeagueLine)]),
    tournaments: &[Counted],
    has_links: bool,
) -> Markup {
    html! {
        table.ladder {
            thead {
                tr {
                    th { (visit.t("public-rank")) }
                    th { (visit.t(who)) }
                    th.num { (visit.t("public-points")) }
                    @for tournament in tournaments { th.num.night { (heading(visit, tournament, has_links)) } }
                    @if league.attendance.is_some() { th.num { (visit.t("column-attendance")) } }
                    @for it in &league.tiebreaks {
                        th.num { (visit.say(Message::new(format!("desk-season-{}", it.as_ref())))) }
                    }
                }
            }
            tbody {
                @for (name, line) in lines {
                    tr {
                        td { (rank(line.rank)) }
                        th scope="row" {
                            (name) @if !line.qualified { " " span.badge { (visit.t("note-unqualified")) } }
                        }
                        td.num.score { (visit.figure(&line.score)) }
                        @for tournament in tournaments {
                            td.num { (night(visit, line.results.iter().filter(|it| it.number == tournament.number))) }
                        }
                        @if league.attendance.is_some() { td.num { (visit.figure(&line.attendance)) } }
                        @for (_, value) in &line.tiebreaks {
                            td.num.muted { (value.as_ref().map_or("—".to_owned(), |value| visit.figure(value))) }
                        }
                    }
                }
            }
        }
    }
}

fn heading(visit: &Visit, tournament: &Counted, has_link: bool) -> Markup {
    html! {
        @match &tournament.shown {
            Some((name, played_at)) => {
                @match tournament.id.filter(|_| has_link) {
                    Some(id) => a href={ "/tournaments/" (id) } { (name) },
                    None => bdi { (name) },
                }
                " " small { (day(*played_at)) }
            },
            None => (visit.say(say!("public-night", number = tournament.number))),
        }
        @if tournament.weight != Score::ONE { " " small { "× " (visit.figure(&tournament.weight)) } }
    }
}

/// Draws a row's results in one tournament, which are several where each round is one.
fn night<'a>(visit: &Visit, results: impl Iterator<Item = &'a LeagueResult>) -> Markup {
    let results = Vec::from_iter(results);
    html! {
        @if results.is_empty() { span.muted { "—" } }
        @for (index, it) in results.iter().enumerate() {
            @if index > 0 { " · " }
            (struck(visit, it.dropped, html! { (visit.figure(&it.points)) }))
        }
        @if results.iter().any(|it| it.absent) { " " small { (visit.t("public-kind-missed")) } }
    }
}
