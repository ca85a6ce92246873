//! The names that the service gives where nobody has chosen one. They are stored in English, and shown translated.

use super::Visit;
use crate::service::players::PlayerName;
use crate::service::stock_names;

/// Returns the name of a club, a key or a token in the visit's language, if it is one that the service gave.
pub fn stock_name(visit: &Visit, name: &str) -> String {
    stock_names::recognise(name).map_or_else(|| name.to_owned(), |message| visit.say(message))
}

/// Returns a player's name as it stands among others, or the words for one who is deleted or not yet accepted.
pub fn player_name(visit: &Visit, player: &PlayerName) -> String {
    if player.deleted || player.hidden { stock_name(visit, &player.name) } else { player.told_apart() }
}
