//! The front page, and the page for an address that leads nowhere.

use maud::html;

use super::common::{Page, Screen, Visit};
use super::public::parts::page;
use super::public::site;
use crate::http::NO_SUCH_PAGE;
use crate::service::{Code, Cx, Result, say, sites};

pub fn screens() -> Vec<Screen> {
    vec![
        Screen::open("/", view),
        Screen::open(NO_SUCH_PAGE, |_, _| Err(Code::NotFound.because(say!("page-not-found")))),
    ]
}

/// Draws the service's one public site, or else a welcome with the list of any that there are.
fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let sites = match <[_; 1]>::try_from(sites::all(cx)?) {
        Ok([only]) => return site::draw(cx, visit, only),
        Err(sites) => sites,
    };
    let body = html! {
        div.welcome {
            p.suits aria-hidden="true" { "♠ " span.red { "♥" } " ♣ " span.red { "♦" } }
            h1 { (visit.t("page-welcome")) }
            p.lead { (visit.t("page-welcome-lead")) }
            p.actions {
                a.button.primary href="/organiser" { (visit.t("page-welcome-organise")) }
                a.button href="/docs" { (visit.t("page-welcome-api")) }
            }
            p.muted { (visit.t("page-welcome-players")) }
        }
        @if !sites.is_empty() { (site::directory(visit, &sites)) }
    };
    Ok(page(visit.t("page-welcome"), body).shared(&visit.t("page-welcome-lead")))
}
