//! Goat (Kozyol): eight tricks for card points, with the jacks as the highest trumps.

mod hand;
mod sheet;
#[cfg(test)]
mod tests;

pub use hand::{Action, Deal, Hand, View};
pub use sheet::{Ending, Goat, Options, Scale, Summary};
