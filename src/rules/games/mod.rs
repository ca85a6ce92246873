//! The registry of games.

use super::Rules;

/// Every game of the library.
pub fn games() -> &'static [&'static dyn Rules] {
    &[]
}

/// The game with this id, such as `thousand`.
pub fn game(id: &str) -> Option<&'static dyn Rules> {
    games().iter().copied().find(|game| game.id() == id)
}
