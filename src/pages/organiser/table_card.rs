//! One table among those of a round: how it stands, and the fields for its totals.

use maud::{Markup, html};

use super::desk::Desk;
use super::parts::{match_address, state};
use super::table;
use crate::model::{MatchId, MatchStatus};
use crate::pages::common::{Next, Visit, consolation_label, group_label, named_sides, side_outcome};
use crate::service::etag::Precondition;
use crate::service::matches::results::NewResult;
use crate::service::matches::{self, confirmation};
use crate::service::tournaments::rounds::RoundTable;
use crate::service::{Action, Code, Cx, Result, input, say};

pub fn draw(visit: &Visit, desk: &Desk, table: &RoundTable, is_knockout: bool, focused: bool) -> Markup {
    let (colour, words) = state(visit, table.status, table.awaits_confirmation, table.hand_count);
    let form = visit.form("totals").about(table.match_id).for_players(&table.players);
    let takes_totals = table.status == MatchStatus::Open && desk.allows(Action::Correct);
    let sides = html! {
        @for (side, name) in named_sides(table).into_iter().enumerate() {
            div.side {
                span.grow {
                    (name)
                    @if table.sides[side].iter().any(|seat| desk.has_withdrawn(table.entries[seat.index()])) {
                        " " span.badge.bad { (visit.t("desk-status-withdrawn")) }
                    }
                }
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
            @if let Some(group) = table.group { p.aside { (group_label(visit, group)) } }
            @if table.consolation { p.muted { (consolation_label(visit, table)) } }
            @if is_knockout && table.status == MatchStatus::Finished && input::first_repeat(&table.places).is_some() {
                p.notice.warn { (visit.t("desk-knockout-tie")) }
            }
            @if takes_totals {
                (form.around("totals", html! {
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

pub fn post_totals(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let id: MatchId = visit.fields.subject()?;
    let sides = matches::get(cx, id)?.sheet.sides.len();
    let totals = (0..sides).map(|side| visit.fields.required(&format!("totals/{side}"))).collect::<Result<_>>()?;
    let new = NewResult { totals: Some(totals), players: visit.fields.seated()?, ..NewResult::default() };
    let posted = table::post_checked(cx, visit, id, &new, &Precondition::NONE)?;
    let next = visit.address_with(&[("entered", &posted.table.unwrap_or(0).to_string()), ("done", "saved")]);
    Ok(table::next_after(&posted, posted.advancement.as_ref(), next))
}

/// Confirms a table's result, but only if its totals are still those that the organiser saw.
pub fn confirm(cx: &mut Cx, visit: &Visit) -> Result<Next> {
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
