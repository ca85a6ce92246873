//! A match's hands on the card table, from the desk: the ways there, and the way back to paper.

use maud::{Markup, html};

use super::parts::panel;
use crate::pages::common::{Next, Visit, seat_links};
use crate::rules::Seat;
use crate::service::matches::play::{self, Afterwards};
use crate::service::matches::{self, Match};
use crate::service::{Cx, Result, say};

pub fn draw(visit: &Visit, table: &Match, organises: bool) -> Markup {
    let body = html! {
        div.stack {
            p.actions {
                a.button href={ "/play/" (table.id) } { (visit.t("play-record")) }
                a.button href={ "/watch/" (table.id) } { (visit.t("play-watch")) }
            }
            @if organises {
                div {
                    (visit.form("seat-links").button("", &visit.t("play-seat-links-make")))
                    p.hint { (visit.t("play-seat-links-about")) }
                }
            }
        }
    };
    panel(&visit.t("play-title"), None, body)
}

/// Draws what stands in place of the next hand's form while that hand is in play.
pub fn in_play(visit: &Visit, number: i32) -> Markup {
    let form = visit.form("paper").about(number).asking(visit.t("play-to-paper-ask"));
    html! {
        section.card.stack {
            p.notice { (visit.say(say!("play-in-play", number = number))) }
            (form.button("danger", &visit.t("play-to-paper")))
        }
    }
}

pub fn to_paper(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    play::abandon(cx, visit.request.id()?, visit.fields.subject()?, Afterwards::OnPaper, None)?;
    Next::back(visit, "saved")
}

pub fn issue_links(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let seats = matches::get(cx, visit.request.id()?)?.players.len() as u8;
    seat_links::issue(cx, visit, (0..seats).map(Seat))
}
