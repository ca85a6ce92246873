//! Âs Nas, a Persian vying game with five suits of five cards.

mod cards;
mod hand;
mod sheet;
#[cfg(test)]
mod tests;

pub use cards::{Class, NasCard, Pack, Strength};
pub use hand::{Action, Deal, Hand, View};
pub use sheet::{AsNas, Betting, Options, Summary};

const HAND_SIZE: usize = 5;
