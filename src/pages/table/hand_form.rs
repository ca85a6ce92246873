//! The phone's form for one hand.

use maud::{Markup, html};

use crate::pages::common::Visit;
use crate::pages::public::sheet::LoadedMatch;
use crate::service::input;
use crate::service::matches::hands::StoredHand;

/// Draws the form for the next hand, or the one that corrects a stored hand.
pub fn draw(visit: &Visit, sheet: &LoadedMatch, stored: Option<&StoredHand>) -> Markup {
    let table = &sheet.table;
    let form = visit.form("hand");
    html! {
        form.hand.card.stack aria-labelledby="hand-title" autocomplete="off" {
            input type="hidden" name="number" value=(stored.map_or(table.hand_count + 1, |hand| hand.number));
            input type="hidden" name="version" value=[stored.map(|hand| hand.version)];
            input type="hidden" name="players" value=(input::listed(&table.players));
            h2 #hand-title tabindex="-1" {}
            @if stored.is_some_and(|hand| hand.record.is_some()) { p.notice.warn { (visit.t("desk-replaces-record")) } }
            (sheet.forms.draw(&form, stored))
            @if stored.is_some() { (form.field("reason", visit.t("phone-reason")).text()) }
            button.primary { (visit.t(if stored.is_some() { "phone-save-correction" } else { "phone-save" })) }
            p.actions {
                button type="button" data-cancel hidden { (visit.t("phone-cancel")) }
                @if stored.is_some_and(|hand| !hand.struck) {
                    button.danger type="button" data-strike=(visit.t("phone-strike-ask")) { (visit.t("phone-strike")) }
                }
            }
        }
    }
}
