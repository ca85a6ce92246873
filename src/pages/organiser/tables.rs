//! The tables of a round at a glance, with fields for the totals of those that still play.

use maud::{Markup, html};

use super::desk::{Desk, Tab};
use super::parts::{match_address, side_names, state};
use super::{advancement, seating, settings, table};
use crate::model::{EntryStatus, MatchId, MatchStatus};
use crate::pages::common::{Next, Page, Screen, Visit, side_outcome};
use crate::service::etag::Precondition;
use crate::service::matches::results::{self, NewResult};
use crate::service::matches::{self, confirmation};
use crate::service::tournaments::rounds::{Round, RoundTable};
use crate::service::{Action, Code, Cx, Result, input, say};

pub fn screen() -> Screen {
    Screen::private(Action::ReadClub, "/organiser/tournaments/{id}", view)
        .on("totals", post_totals)
        .on("confirm", confirm)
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
            @for table in &round.tables { (card(visit, desk, table, focused == Some(table.number))) }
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

fn card(visit: &Visit, desk: &Desk, table: &RoundTable, focused: bool) -> Markup {
    let (colour, words) = state(visit, table.status, table.awaits_confirmation, table.hand_count);
    let form = visit.form("totals").about(table.match_id);
    let takes_totals = table.status == MatchStatus::Open && desk.allows(Action::Correct);
    let sides = html! {
        @for (side, name) in side_names(&table.sides, &table.names).into_iter().enumerate() {
            div.side {
                span.grow { (name) }
                @if let Some(outcome) = side_outcome(visit, table, side) { span.total { (outcome) } }
                @if takes_totals {
                    (form.field(format!("totals/{side}"), visit.say(say!("desk-total-of", name = name))).bare()
                        .required().focused(focused && side == 0).number())
                }
            }
        }
    };
    let sheet =
        html! { a href=(match_address(table.match_id)) { (visit.t("desk-sheet")) span.unseen { " " (table.number) } } };
    html! {
        section id={ "table-" (table.number) } class={ "card table " (colour) } data-live {
            div.heading {
                h2 { (visit.say(say!("desk-table", number = table.number))) }
                span class={ "badge " (colour) } { (words) }
            }
            @if table.consolation { p.muted { (visit.t("desk-consolation")) } }
            @if takes_totals {
                (form.around("totals", html! {
                    (table::seating_field(&table.players))
                    (sides)
                    div.foot { button.small { (visit.t("desk-save-totals")) } (sheet) }
                }))
            } @else {
                (sides)
                div.foot {
                    @if table.awaits_confirmation && desk.allows(Action::Organise) {
                        (visit.form("confirm").about(table.match_id).around("inline", html! {
                            input type="hidden" name="totals" value=(input::listed(&table.totals));
                            button.small.primary { (visit.t("desk-confirm")) }
                        }))
                    }
                    (sheet)
                }
            }
        }
    }
}

fn post_totals(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let id: MatchId = visit.fields.subject()?;
    let sides = matches::get(cx, id)?.sheet.sides.len();
    let totals = (0..sides).map(|side| visit.fields.required(&format!("totals/{side}"))).collect::<Result<_>>()?;
    let new = NewResult { totals: Some(totals), players: table::seating_sent(visit)?, ..NewResult::default() };
    let posted = results::post(cx, id, &new, &Precondition::NONE)?;
    let next = visit.address_with(&[("after", &posted.table.unwrap_or(0).to_string()), ("done", "saved")]);
    Ok(table::next_after(&posted, posted.advancement.as_ref(), next))
}

/// Confirms a table's result, but only if its totals are still those that the organiser saw.
fn confirm(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let seen = matches::get(cx, visit.fields.subject()?)?;
    if visit.fields.list::<i64>("totals")? != seen.sheet.totals {
        return Err(Code::StaleTag.because(say!("desk-changed-meanwhile")));
    }
    let confirmed = confirmation::confirm(
        cx,
        seen.id,
        Default::default(),
        &Precondition::from_header(Some(&seen.version.to_string())),
    )?;
    Ok(table::next_after(&confirmed, confirmed.advancement.as_ref(), visit.address_with(&[("done", "saved")])))
}
