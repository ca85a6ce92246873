//! Goat (Kozyol): eight tricks for card points, with the jacks as the highest trumps.

mod hand;
mod sheet;
#[cfg(test)]
mod tests;

pub use hand::Hand;
pub use sheet::{Goat, Options, Summary};
