//! A player's own pages, for the phone that has their personal link.

mod entering;
mod game;
mod now;
mod privacy;
mod record;
mod results;

use maud::{Markup, html};

use super::common::{Page, Screen, Visit, stock_name};
use super::public::parts;
use crate::service::players::Player;
use crate::service::{Cx, Result, sites};

const TABS: [(&str, &str); 4] =
    [("/me", "me-now"), ("/me/record", "me-record"), ("/me/game", "me-start-game"), ("/me/privacy", "me-privacy")];

pub fn screens() -> Vec<Screen> {
    let all = [now::screen(), record::screen()].into_iter().chain(game::screens()).chain(privacy::screens());
    all.map(Screen::personal).collect()
}

/// Makes one of the pages, under the player's name and the tabs. One who is not yet accepted has only the first.
fn page(cx: &mut Cx, visit: &Visit, player: &Player, body: Markup) -> Result<Page> {
    let site = sites::own(cx)?;
    let body = html! {
        p.eyebrow.whose { (stock_name(visit, &site.name)) " · " bdi { (player.name) } }
        @if player.accepted {
            nav.tabs aria-label=(visit.t("me-title")) {
                @for (address, key) in TABS {
                    a href=(address) aria-current=[(address == visit.path()).then_some("page")] { (visit.t(key)) }
                }
            }
        }
        (body)
    };
    Ok(parts::page(visit.t("me-title"), body).with("organiser.css").with("me.css").on_site(Some(site)))
}
