//! The names that are stored where nobody has chosen one, and their words in other languages.

use crate::rules::Seat;
use crate::text::Message;

pub const FIRST_CLUB: &str = "Card club";
pub const ADMIN_KEY: &str = "Admin";
pub const ORGANISER_KEY: &str = "Organiser";
pub const OPERATOR: &str = "operator";
pub const DELETED_PLAYER: &str = "Deleted player";
pub const NEW_PLAYER: &str = "New player";
pub const PERSONAL_LINK: &str = "Personal link";
const TABLE: &str = "Table";
const SEAT: &str = "Seat";

/// Returns the name of a token for this seat, or else for the table with this number.
pub fn token(seat: Option<Seat>, table: Option<i32>) -> String {
    match (seat, table) {
        (Some(seat), _) => format!("{SEAT} {}", seat.0),
        (None, Some(number)) => format!("{TABLE} {number}"),
        (None, None) => TABLE.to_owned(),
    }
}

/// Returns the words for a name if it is one of these. They count seats from 1, as players do.
pub fn recognise(name: &str) -> Option<Message> {
    let numbered = name.split_once(' ').and_then(|(kind, number)| Some((kind, number.parse::<u16>().ok()?)));
    Some(match (name, numbered) {
        (FIRST_CLUB, _) => say!("stock-club"),
        (ADMIN_KEY, _) => say!("stock-admin"),
        (ORGANISER_KEY, _) => say!("desk-role-organiser"),
        (OPERATOR, _) => say!("stock-operator"),
        (DELETED_PLAYER, _) => say!("stock-deleted-player"),
        (NEW_PLAYER, _) => say!("stock-new-player"),
        (PERSONAL_LINK, _) => say!("stock-personal-link"),
        (TABLE, _) => say!("desk-table-word"),
        (_, Some((TABLE, number))) => say!("desk-table", number = number),
        (_, Some((SEAT, index))) => say!("desk-seat-number", number = u32::from(index) + 1),
        _ => return None,
    })
}
