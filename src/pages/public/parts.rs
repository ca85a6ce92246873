//! Small pieces that several public pages show.

use maud::{Markup, html};

use crate::model::{MatchStatus, TournamentStatus};
use crate::pages::common::{Page, RoundNames, Visit, player_name};
use crate::service::hosts::Host;
use crate::service::players::PlayerName;
use crate::service::tournaments::Tournament;
use crate::service::{Cx, Result, sites};

const ROWS_A_PAGE: usize = 200;

pub fn page(title: impl Into<String>, body: Markup) -> Page {
    Page::new(title, body).with("public.css").with("board.css")
}

/// Makes a page of a club's site, which a link to it describes in these words.
pub fn site_page(cx: &mut Cx, host: Host, title: impl Into<String>, about: &str, body: Markup) -> Result<Page> {
    Ok(page(title, body).on_site(sites::find(cx, host.club)?).shared(about))
}

/// Draws the code by which another site shows the page at this path in a frame.
pub fn embedding(visit: &Visit, path: &str, title: &str) -> Markup {
    let address = format!("{}{path}/embed?lang={}", visit.request.origin(), visit.language().tag());
    let snippet = html! { iframe src=(address) title=(title) width="100%" height="480" {} }.into_string();
    html! {
        details.card {
            summary { (visit.t("public-embed")) }
            div.field {
                label for="snippet" { (visit.t("public-embed-about")) }
                textarea #snippet readonly rows="3" { (snippet) }
            }
        }
    }
}

/// Draws players' names. Each links to the player's page if the reader may see it.
pub fn players(visit: &Visit, host: Host, players: &[PlayerName]) -> Markup {
    html! {
        @for (index, player) in players.iter().enumerate() {
            @if index > 0 { " & " }
            @if host.shows_players && !player.deleted {
                a.plain href={ "/players/" (player.id) } { bdi { (player_name(visit, player)) } }
            } @else {
                bdi { (player_name(visit, player)) }
            }
        }
    }
}

/// Draws a rank. The first three ranks wear medals.
pub fn rank(rank: u32) -> Markup {
    html! { span.place data-place=(rank) { (rank) } }
}

pub fn signed(points: i64) -> String {
    if points == 0 { "0".to_owned() } else { format!("{points:+}").replace('-', "−") }
}

pub fn status(visit: &Visit, status: MatchStatus, awaits_confirmation: bool) -> Markup {
    let (class, key) = match status {
        MatchStatus::Open => ("warn", "public-playing"),
        MatchStatus::Finished if awaits_confirmation => ("bad", "public-unconfirmed"),
        MatchStatus::Finished => ("good", "public-finished"),
        MatchStatus::Cancelled => ("", "public-cancelled"),
    };
    html! { span class={ "badge " (class) } { (visit.t(key)) } }
}

/// Returns how far a tournament has come, such as "Round 2 of 4".
pub fn stage(visit: &Visit, tournament: &Tournament, rounds: &RoundNames) -> String {
    match tournament.rounds_seated {
        _ if tournament.status == TournamentStatus::Finished => visit.t("public-tournament-finished"),
        0 => visit.t("public-not-begun"),
        _ => rounds.progress(visit, tournament),
    }
}

/// Returns which of so many rows `?page=` asks for. A table that ends sooner shows its last page.
pub fn page_of(visit: &Visit, rows: usize) -> std::ops::Range<usize> {
    let asked = visit.request.query::<usize>("page").ok().flatten().unwrap_or(1);
    let start = (asked.clamp(1, rows.div_ceil(ROWS_A_PAGE).max(1)) - 1) * ROWS_A_PAGE;
    start..rows.min(start + ROWS_A_PAGE)
}

/// Returns the rows that `?page=` asks for, and links to the pages beside them.
pub fn paged<'a, T>(visit: &Visit, rows: &'a [T]) -> Result<(&'a [T], Markup)> {
    let pages = rows.len().div_ceil(ROWS_A_PAGE).max(1);
    let number = visit.request.query::<usize>("page")?.unwrap_or(1).clamp(1, pages);
    let address = |number: usize| visit.address_with(&[("page", &number.to_string())]);
    let links = html! {
        @if pages > 1 {
            nav.steps aria-label=(visit.t("public-pages")) {
                @if number > 1 { a.button href=(address(number - 1)) { (visit.t("public-previous")) } }
                span.muted { (number) " / " (pages) }
                @if number < pages { a.button href=(address(number + 1)) { (visit.t("public-next")) } }
            }
        }
    };
    Ok((&rows[page_of(visit, rows.len())], links))
}
