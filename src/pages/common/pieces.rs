//! Names, numbers and dates, as every page shows them.

use maud::{Markup, html};

use super::Visit;
use crate::model::Time;
use crate::rules::{Seat, Side};
use crate::service::say;
use crate::service::tournaments::rounds::RoundTable;

pub fn together(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    Vec::from_iter(names.into_iter().map(|name| name.as_ref().to_owned())).join(" & ")
}

pub fn side_names(sides: &[Vec<Seat>], names: &[String]) -> Vec<String> {
    sides.iter().map(|seats| together(seats.iter().filter_map(|seat| names.get(seat.index())))).collect()
}

/// Returns how a side stands at its table: its forfeit, its total, or its place where the result has no totals.
pub fn side_outcome(visit: &Visit, table: &RoundTable, side: usize) -> Option<String> {
    let result = table.result.as_ref();
    if result.is_some_and(|result| result.forfeit.contains(&Side(side as u8))) {
        Some(visit.t("public-kind-forfeit"))
    } else if table.hand_count > 0 || result.is_some_and(|result| result.totals.is_some()) {
        Some(figure(table.totals[side]))
    } else {
        Some(visit.say(say!("public-kind-place", place = result?.places.as_ref()?[side])))
    }
}

/// Formats a number with a true minus sign, and at most two decimals.
pub fn figure(number: impl std::fmt::Display) -> String {
    format!("{number:.2}").replace('-', "−")
}

/// Draws a date.
/// The script puts it in the reader's language and, if it is an instant rather than a day, in the reader's time zone.
pub fn day(time: Time) -> Markup {
    let exact = time.as_day().map_or_else(|| time.utc().to_rfc3339(), |day| day.to_string());
    html! { time.day datetime=(exact) { (time.utc().date_naive()) } }
}

/// Wraps a table so that the keyboard can scroll it where it is wider than a phone.
pub fn scrolling(label: &str, table: Markup) -> Markup {
    html! { div.scroll role="group" tabindex="0" aria-label=(label) { (table) } }
}
