//! The notice that a change has altered who belongs in a later stage or a knockout round.

use maud::{Markup, html};

use super::desk::Desk;
use super::parts::tournament_address;
use crate::model::TournamentId;
use crate::pages::common::{Next, Visit};
use crate::service::competition::advancement::{self, Advancement};
use crate::service::tournaments::rounds::Round;
use crate::service::{Cx, Result, say};

/// Redirects to `address`, unless the change bears on who goes on, which the tables' page then explains.
pub fn next_after(tournament: TournamentId, advancement: Option<&Advancement>, address: String) -> Next {
    let explaining = |it: &Advancement| format!("?round={}&corrected={}", it.round, it.round - 1);
    Next::Go(advancement.map_or(address, |it| tournament_address(tournament, &explaining(it))))
}

/// Says who should have gone on from the round that the query names as `corrected`.
///
/// Until it begins, a round that was not seated by hand keeps the notice, so that leaving the page does not lose it.
pub fn notice(cx: &mut Cx, visit: &Visit, desk: &Desk, shown: &Round) -> Result<Markup> {
    let corrected = visit.request.query("corrected")?;
    let has_begun = shown.tables.iter().any(|table| table.hand_count > 0 || table.result.is_some());
    let is_watched =
        (shown.knockout || desk.rounds.begins_stage(shown.number)) && shown.pairing.is_some() && !has_begun;
    let words = if corrected.is_some() { "desk-advancement" } else { "desk-advancement-standing" };
    let found = corrected
        .or(is_watched.then_some(shown.number - 1))
        .map(|round| advancement::of(cx, desk.tournament.id, round))
        .transpose()?
        .flatten();
    let Some(it) = found else { return Ok(html! {}) };
    let missing = desk.names(&it.should_advance);
    let extra = desk.names(&it.should_not_advance);
    Ok(html! {
        div.notice.warn.advancement role="alert" {
            p { (visit.say(say!(words, round = it.round, missing = missing, extra = extra))) }
            @if it.can_reseat && desk.may_seat() {
                (visit.form("seat").about(it.round).around("inline", html! {
                    button.primary name="again" value="yes" { (visit.t("desk-seat-again")) }
                }))
            } @else if !it.can_reseat {
                p { (visit.t("desk-advancement-begun")) }
            }
        }
    })
}
