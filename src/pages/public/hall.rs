//! The screen on the hall's wall: who sits where, the round's clock and the live standings.

use maud::{Markup, html};

use super::parts::{rank, stage};
use super::tournament::{byes, sides};
use crate::model::{MatchStatus, TournamentStatus};
use crate::pages::common::{Frame, Page, Ranking, RoundNames, Visit};
use crate::service::games::rules_of;
use crate::service::tokens::qr_svg;
use crate::service::tournaments::rounds::{self, Round};
use crate::service::tournaments::standings::{self, Standing};
use crate::service::tournaments::{self, Tournament};
use crate::service::{Cx, Result, say};

pub fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let tournament = tournaments::get(cx, visit.request.id()?)?;
    let is_running = tournament.status == TournamentStatus::Open;
    let ranked = standings::get(cx, tournament.id, is_running)?;
    let has_round = is_running && tournament.rounds_seated > 0;
    let round = has_round.then(|| rounds::get(cx, tournament.id, tournament.rounds_seated)).transpose()?;
    let byes = round.as_ref().map(|round| byes(cx, round)).transpose()?.unwrap_or_default();
    let address = format!("/tournaments/{}", tournament.id);
    let code = tournament.public.then(|| qr_svg(&format!("{}{address}", visit.request.origin()))).flatten();
    let names = RoundNames::load(cx, tournament.id)?;
    let order = Ranking::new(visit, &tournament, &ranked.rows)?;
    let heading = match order.has_begun {
        false => "hall-players",
        true if is_running => "hall-live",
        true => "hall-final",
    };
    let body = html! {
        main.hall data-refresh={ (address) "/events" } {
            header #heading data-live {
                div {
                    p.eyebrow { (visit.say(rules_of(&tournament.game)?.name())) " · " (stage(visit, &tournament, &names)) }
                    h1 { (tournament.name) }
                }
                @if let Some(round) = &round { (clock(visit, &tournament, round)) }
                @if let Some(code) = code {
                    div.code role="img" aria-label=(visit.t("hall-code")) { (maud::PreEscaped(code)) }
                }
            }
            div #panels .panels data-live {
                @if let Some(round) = &round { (panel(visit.t("hall-tables"), tables(visit, round, &byes))) }
                (panel(visit.t(heading), ladder(visit, &ranked.rows, &order)))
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
    Ok(Page::new(&tournament.name, body).framed(Frame::Bare).with("public.css").with("hall.css").with("hall.js"))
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

fn tables(visit: &Visit, round: &Round, byes: &[String]) -> Markup {
    html! {
        div.tables data-paged {
            @for table in &round.tables {
                article.seating.done[table.status != MatchStatus::Open] {
                    header {
                        h3 { (visit.say(say!("public-table", number = table.number))) }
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
        }
    }
}

fn ladder(visit: &Visit, rows: &[Standing], order: &Ranking) -> Markup {
    let has_begun = order.has_begun;
    html! {
        @if rows.is_empty() { p { (visit.t("public-no-entries")) } }
        ol.leaders data-paged data-pinned[has_begun] {
            @for row in rows {
                li {
                    @if has_begun { (rank(row.rank)) " " }
                    bdi { (order.name(row)) }
                    @if has_begun { " " b { (visit.figure(&row.score)) } }
                }
            }
        }
        (order.notes())
    }
}
