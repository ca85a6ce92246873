//! The registry of games.

use std::sync::LazyLock;

use super::Rules;
use super::adapter::Registered;

// Main games
pub mod two_hundred;

// Beating and shedding

// Tricks and others

// Historical tricks

// Vying, banking and counting

// Dice and board

// Parlour

pub(super) static REGISTRY: LazyLock<Vec<Registered>> = LazyLock::new(|| {
    vec![
        // Main games
        Registered::refereed::<two_hundred::Hand>(),
        //
        // Beating and shedding
        //
        // Tricks and others
        //
        // Historical tricks
        //
        // Vying, banking and counting
        //
        // Dice and board
        //
        // Parlour
    ]
});

/// Every game of the library.
pub fn games() -> &'static [&'static dyn Rules] {
    static GAMES: LazyLock<Vec<&dyn Rules>> = LazyLock::new(|| REGISTRY.iter().map(|game| game as _).collect());
    &GAMES
}

/// The game with this id, such as `thousand`.
pub fn game(id: &str) -> Option<&'static dyn Rules> {
    games().iter().copied().find(|game| game.id() == id)
}
