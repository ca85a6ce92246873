//! The tables of a round at a glance, with fields for the totals of those that still play.

use maud::{Markup, html};

use super::desk::{Desk, Tab};
use super::{advancement, seating, settings, table_card};
use crate::model::{EntryStatus, MatchStatus};
use crate::pages::common::{Page, Screen, Visit};
use crate::service::tournaments::rounds::{Round, RoundTable};
use crate::service::{Action, Cx, Result, input, say};

pub fn screen() -> Screen {
    Screen::private(Action::ReadClub, "/organiser/tournaments/{id}", view)
        .on("totals", table_card::post_totals)
        .on("confirm", table_card::confirm)
        .on("finish", settings::finish)
        .on_prepared("seat", seating::seat)
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let desk = Desk::open(cx, visit)?;
    let body = match desk.round(cx, visit)? {
        Some(round) => html! { (advancement::notice(cx, visit, &desk, &round)?) (tables(visit, &desk, &round)?) },
        None => {
            let here = desk.entries.iter().filter(|entry| entry.status == EntryStatus::Active).count();
            html! {
                div.empty.first-round {
                    p.lead { (visit.say(say!("desk-no-rounds", here = here))) }
                    @if desk.may_seat() { (next_steps(visit, &desk, true)) }
                }
            }
        }
    };
    Ok(desk.page(visit, Tab::Tables, body).with("refresh.js"))
}

fn is_waited_for(table: &RoundTable) -> bool {
    table.status == MatchStatus::Open || table.awaits_confirmation
}

fn tables(visit: &Visit, desk: &Desk, round: &Round) -> Result<Markup> {
    let waiting = Vec::from_iter(round.tables.iter().filter(|table| is_waited_for(table)).map(|table| table.number));
    let open = Vec::from_iter(round.tables.iter().filter(|it| it.status == MatchStatus::Open).map(|it| it.number));
    let after = visit.request.query::<i32>("after")?;
    let focused = after.and_then(|after| open.iter().find(|&&number| number > after).or(open.first()).copied());
    let summary = say!("desk-still-playing", count = waiting.len(), tables = input::listed(&waiting));
    Ok(html! {
        div.heading data-refresh=(desk.stream()) {
            div #rounds data-live { (desk.round_links(visit, round.number)) }
            @if desk.allows(Action::Organise) {
                div.actions #steps data-live {
                    a.button href=(desk.address(&format!("/rounds/{}", round.number))) {
                        (visit.t("desk-change-round"))
                    }
                    @if desk.may_seat() && round.number == desk.tournament.rounds_seated {
                        (next_steps(visit, desk, waiting.is_empty()))
                    }
                }
            }
        }
        div.heading {
            div role="status" {
                p #summary .notice.warn[!waiting.is_empty()] data-live { (visit.say(summary)) }
            }
            @if desk.allows(Action::Correct) && !open.is_empty() {
                label.jump hidden {
                    (visit.t("desk-jump")) input #jump inputmode="numeric" autocomplete="off" aria-keyshortcuts="/";
                }
            }
        }
        div.grid #tables data-live-items {
            @for table in &round.tables { (table_card::draw(visit, desk, table, focused == Some(table.number))) }
        }
        p #byes .byes data-live {
            @if !round.byes.is_empty() { strong { (visit.t("desk-byes")) ": " } (desk.names(&round.byes)) }
        }
    })
}

fn next_steps(visit: &Visit, desk: &Desk, is_due: bool) -> Markup {
    let next = desk.tournament.rounds_seated + 1;
    let class = if is_due { "primary" } else { "" };
    let form = if is_due { visit.form("seat") } else { visit.form("seat").asking(visit.t("desk-seat-early-ask")) };
    let is_planned = desk.tournament.settings.rounds.is_none_or(|rounds| next as u32 <= rounds);
    html! {
        a.button href=(desk.address("/seating")) { (visit.t("desk-seat-otherwise")) }
        @if is_planned {
            (form.about(next).button(class, &visit.say(say!("desk-seat-round", number = next))))
        }
        @if next > 1 && (!is_planned || (is_due && desk.tournament.settings.rounds.is_none())) {
            (settings::finish_form(visit).button(if is_planned { "" } else { class }, &visit.t("desk-finish")))
        }
    }
}
