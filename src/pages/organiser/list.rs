//! The club's tournaments.

use std::cmp::Reverse;

use maud::html;

use super::branch_fields;
use super::parts::{self, day, listed_progress, tournament_address};
use crate::model::{TournamentFilter, TournamentStatus};
use crate::pages::common::{Page, Screen, Section, Visit, all_pages, game_title};
use crate::service::tournaments::{self, Tournament};
use crate::service::{Action, Cx, Result, access};

pub fn screen() -> Screen {
    Screen::private(Action::ReadClub, "/organiser", view)
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let filter = TournamentFilter { branch: branch_fields::chosen(cx, visit)?, ..TournamentFilter::default() };
    let mut all = all_pages(|paging| tournaments::list(cx, None, &filter, paging))?;
    all.sort_by_key(|tournament| Reverse(tournament.played_at.utc()));
    let (open, finished): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.status == TournamentStatus::Open);
    let game = |it: &Tournament| game_title(visit, &it.game, &it.settings.options);
    let title = visit.t("page-tournaments");
    let body = html! {
        div.heading {
            h1 { (title) }
            @if access::allows(cx, Action::Organise) {
                a.button.primary href="/organiser/new" { (visit.t("desk-new-tournament")) }
            }
        }
        (branch_fields::filter(cx, visit)?)
        div.stack {
            @if open.is_empty() { p.empty { (visit.t("desk-no-tournaments")) } }
            div.grid {
                @for tournament in open {
                    a.card.tile href=(tournament_address(tournament.id, "")) {
                        p.eyebrow { (game(tournament)) " · " (day(tournament.played_at)) }
                        h2 { (tournament.name) }
                        (listed_progress(cx, visit, tournament)?)
                    }
                }
            }
            @if !finished.is_empty() {
                (parts::panel(&visit.t("desk-past"), None, html! {
                    ul.rows {
                        @for tournament in finished {
                            li {
                                a.grow href=(tournament_address(tournament.id, "/standings")) { (tournament.name) }
                                span.muted { (game(tournament)) " · " (day(tournament.played_at)) }
                            }
                        }
                    }
                }))
            }
        }
    };
    Ok(parts::page(Section::Tournaments, title, body))
}
