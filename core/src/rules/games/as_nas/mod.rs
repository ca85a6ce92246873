//! Âs Nas, a Persian vying game with five suits of five cards.

mod cards;
mod hand;
mod matched;
mod sheet;
#[cfg(test)]
mod tests;

pub use cards::{NasCard, Pack, Strength};
pub use hand::Hand;
pub use sheet::{AsNas, Options, Summary};

const HAND_SIZE: usize = 5;
