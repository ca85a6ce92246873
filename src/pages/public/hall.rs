//! The screen on the hall's wall: who sits where, the round's clock and the live standings.

use maud::{Markup, html};

use super::parts::{rank, stage};
use super::site;
use super::tournament::{byes, sides};
use crate::model::{MatchStatus, TournamentStatus};
use crate::pages::common::{Board, Frame, Page, Part, RoundNames, Visit, game_title, struck};
use crate::service::hosts::Host;
use crate::service::qr::qr_svg;
use crate::service::tournaments::rounds::{self, Round};
use crate::service::tournaments::{self, Tournament};
use crate::service::{Cx, Result, say, sites};
use crate::tournament::Score;

/// The most rounds that fit on a line under a name.
const MOST_ROUNDS_SHOWN: usize = 12;

pub fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let tournament = tournaments::get(cx, visit.request.id()?)?;
    let host = Host::of_tournament(cx, tournament.id)?;
    let is_running = tournament.status == TournamentStatus::Open;
    let has_round = is_running && tournament.rounds_seated > 0;
    let round = has_round.then(|| rounds::get(cx, tournament.id, tournament.rounds_seated)).transpose()?;
    let round = round.filter(|round| round.scores.is_empty());
    let byes = round.as_ref().map(|round| byes(cx, round)).transpose()?.unwrap_or_default();
    let address = format!("/tournaments/{}", tournament.id);
    let code = tournament.public.then(|| qr_svg(&format!("{}{address}", visit.request.origin()))).flatten();
    let names = RoundNames::load(cx, tournament.id)?;
    let board = Board::load(cx, visit, &tournament, &names, is_running)?;
    let bracket = board.brackets(Some(board.standings.stages_begun())).pop();
    let game = game_title(visit, &tournament.game, &tournament.settings.options);
    let heading = match board.has_begun {
        false => "hall-players",
        true if is_running => "hall-live",
        true => "hall-final",
    };
    let body = html! {
        main.hall data-refresh={ (address) "/events" } {
            header #heading data-live {
                div {
                    p.eyebrow { (game) " · " (stage(visit, &tournament, &names)) }
                    h1 { (tournament.name) }
                }
                @if let Some(round) = &round { (clock(visit, &tournament, round)) }
                @if let Some(code) = code {
                    div.code role="img" aria-label=(visit.t("hall-code")) { (maud::PreEscaped(code)) }
                }
            }
            div #panels .panels data-live {
                @match (&round, bracket) {
                    (Some(round), bracket) => (panel(visit.t("hall-tables"), tables(visit, round, &byes, bracket))),
                    (None, Some(bracket)) => (panel(visit.t("page-bracket"),
                        html! { div.tables data-paged { (bracket) } })),
                    (None, None) => {},
                }
                (panel(visit.t(heading), ladder(visit, &board)))
            }
            footer {
                p #stale role="status" hidden { (visit.t("hall-stale")) }
                button #pause .small aria-pressed="false" { (visit.t("hall-pause")) }
                button #fill .small { (visit.t("hall-full-screen")) }
                a href=(address) { (visit.t("hall-details")) }
                (visit.other_languages())
            }
        }
    };
    Ok(Page::new(&tournament.name, body)
        .framed(Frame::Bare)
        .on_site(sites::find(cx, host.club)?)
        .shared(&site::about(visit, &tournament))
        .with("public.css")
        .with("board.css")
        .with("hall.css")
        .with("hall.js"))
}

/// Draws the round's clock. The script counts it down, or up if rounds have no set length.
fn clock(visit: &Visit, tournament: &Tournament, round: &Round) -> Markup {
    let playing = round.tables.iter().filter(|table| table.status == MatchStatus::Open).count();
    let minutes = tournament.settings.round_minutes;
    html! {
        div.clock {
            @if playing > 0 {
                strong role="timer" data-since=(round.seated_at.utc().timestamp_millis()) data-minutes=[minutes]
                    data-over=(visit.t("hall-time-up"))
                    aria-label=(visit.t(if minutes.is_some() { "hall-time-left" } else { "hall-time-played" })) {}
            }
            span { (visit.say(say!("hall-playing", count = playing))) }
        }
    }
}

fn panel(title: String, list: Markup) -> Markup {
    html! { section { h2 { (title) small.folio aria-hidden="true" {} } (list) } }
}

fn tables(visit: &Visit, round: &Round, byes: &[String], bracket: Option<Markup>) -> Markup {
    html! {
        div.tables data-paged {
            @for table in &round.tables {
                article.seating.done[table.status != MatchStatus::Open] {
                    header {
                        h3 {
                            @let name = visit.say(say!("public-table", number = table.number));
                            @if table.is_in_play { a href={ "/watch/" (table.match_id) } { (name) } } @else { (name) }
                        }
                        small {
                            (visit.say(match table.status {
                                MatchStatus::Open => say!("hall-hands", count = table.hand_count),
                                MatchStatus::Finished if table.awaits_confirmation => say!("public-unconfirmed"),
                                MatchStatus::Finished => say!("public-finished"),
                                MatchStatus::Cancelled => say!("public-cancelled"),
                            }))
                        }
                    }
                    (sides(visit, table))
                }
            }
            @for names in byes.chunks(4) {
                article.seating.done {
                    header { h3 { (visit.t("public-byes")) } }
                    ul { @for name in names { li { bdi { (name) } } } }
                }
            }
            @if let Some(bracket) = bracket { (bracket) }
        }
    }
}

/// Draws the teams, the groups that are playing or else the whole field, and the categories, as one list.
fn ladder(visit: &Visit, board: &Board) -> Markup {
    let groups = board.groups(board.standings.stages_begun());
    // Those who are all level at the start of a stage have no places yet.
    let unbegun = groups.iter().all(|it| !it.has_begun()).then(|| board.standings.stages_begun());
    let mut parts = if groups.len() > 1 && !board.is_finished() { groups } else { vec![board.whole()] };
    parts.extend(board.categories());
    let teams = Vec::from_iter(board.standings.teams.rows.iter().filter(|_| board.has_begun));
    let is_one_list = parts.len() == 1 && teams.is_empty();
    let line = |place: Option<(u32, &Score)>, who: Markup| {
        html! {
            li {
                @if let Some((place, _)) = place { (rank(place)) " " }
                bdi { (who) }
                @if let Some((_, score)) = place { " " b { (visit.figure(score)) } }
            }
        }
    };
    html! {
        @if board.standings.rows.is_empty() { p { (visit.t("public-no-entries")) } }
        ol.leaders data-paged data-pinned[board.has_begun && is_one_list] {
            @if !teams.is_empty() { li.caption { (visit.t("sheet-teams")) } }
            @for team in teams { (line(Some((team.rank, &team.score)), html! { (team.team) })) }
            @for part in &parts {
                @if !is_one_list { li.caption { (part.title.clone().unwrap_or_else(|| visit.t("hall-players"))) } }
                @let has_begun = board.has_begun && part.has_begun();
                @let shows_rounds = shows_rounds(part);
                @for &(place, row) in &part.rows {
                    (line((has_begun && Some(row.stage) != unbegun).then_some((place, &row.score)), html! {
                        (board.name(row))
                        @if !row.ranked { " " small.aside { (visit.t("note-unranked")) } }
                        @if shows_rounds {
                            small.aside {
                                @for it in &row.rounds {
                                    " " (struck(visit, it.dropped, html! { (visit.figure(&it.score)) })) " "
                                }
                            }
                        }
                    }))
                }
            }
        }
        (board.notes())
    }
}

/// Returns whether the rounds are worth their room, as they are where some are dropped.
fn shows_rounds(part: &Part) -> bool {
    let has_dropped = part.rows.iter().flat_map(|it| &it.1.rounds).any(|round| round.dropped);
    has_dropped && (1..=MOST_ROUNDS_SHOWN).contains(&part.rounds().len())
}
