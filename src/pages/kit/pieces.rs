//! Names, numbers and dates, as every page shows them.

use maud::{Markup, html};

use crate::rules::Seat;
use crate::store::Time;

pub fn together(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    Vec::from_iter(names.into_iter().map(|name| name.as_ref().to_owned())).join(" & ")
}

pub fn side_names(sides: &[Vec<Seat>], names: &[String]) -> Vec<String> {
    sides.iter().map(|seats| together(seats.iter().filter_map(|seat| names.get(seat.index())))).collect()
}

/// With a true minus sign, and at most two decimals.
pub fn figure(number: impl std::fmt::Display) -> String {
    format!("{number:.2}").replace('-', "−")
}

/// In UTC until the script puts it in the reader's own time and language.
pub fn day(time: Time) -> Markup {
    html! { time.day datetime=(time.utc().to_rfc3339()) { (time.utc().date_naive()) } }
}

/// Lets the keyboard reach a table that is wider than a phone.
pub fn scrolling(label: &str, table: Markup) -> Markup {
    html! { div.scroll role="group" tabindex="0" aria-label=(label) { (table) } }
}
