//! A player's own record: their leagues, their statistics and all their results.

use maud::html;

use super::results;
use crate::model::{MatchFilter, Order};
use crate::pages::common::{Page, Screen, Visit, panel};
use crate::pages::public::player;
use crate::service::hosts::Host;
use crate::service::paging::Paging;
use crate::service::{Action, Cx, Result, me, say, statistics};

const RESULTS_A_PAGE: usize = 30;

pub fn screen() -> Screen {
    Screen::private(Action::ReadDetails, "/me/record", view).slow()
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let own = me::get(cx)?;
    let record = statistics::get(cx, own.id)?;
    let host = Host::of_player(cx, own.id)?;
    let leagues = me::leagues(cx, own.id)?;
    let paging = Paging::new(Some(RESULTS_A_PAGE), visit.request.query("cursor")?)?;
    let matches = me::matches(cx, MatchFilter { order: Order::Desc, ..MatchFilter::default() }, &paging)?;
    let places = html! {
        ul.rows {
            @for it in &leagues {
                li {
                    div.grow {
                        @if it.public {
                            a href={ "/leagues/" (it.league_id) } { (it.name) }
                        } @else {
                            bdi { (it.name) }
                        }
                        small { (visit.say(say!("me-league-place", rank = it.rank, of = it.of))) }
                    }
                    b { (visit.figure(&it.score)) }
                }
            }
        }
    };
    let body = html! {
        h1.unseen { (visit.t("me-record")) }
        div.stack {
            @if !leagues.is_empty() { (panel(&visit.t("page-leagues"), None, places)) }
            (player::games(visit, host, &record)?)
            @if !matches.items.is_empty() {
                section #results .card {
                    h2 { (visit.t("me-results")) }
                    (results::list(visit, &matches.items))
                    @if let Some(cursor) = &matches.next_cursor {
                        a.button href={ (visit.address_with(&[("cursor", cursor)])) "#results" } {
                            (visit.t("desk-more"))
                        }
                    }
                }
            }
        }
    };
    super::page(cx, visit, &own, body)
}
