//! The front page, and the page for an address that leads nowhere.

use maud::html;

use super::common::{Page, Screen, Visit};
use crate::http::NO_SUCH_PAGE;
use crate::service::{Code, Cx, Result, say};

pub fn screens() -> Vec<Screen> {
    vec![
        Screen::open("/", view),
        Screen::open(NO_SUCH_PAGE, |_, _| Err(Code::NotFound.because(say!("page-not-found")))),
    ]
}

fn view(_: &mut Cx, visit: &Visit) -> Result<Page> {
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
    };
    Ok(Page::new(visit.t("page-welcome"), body))
}
