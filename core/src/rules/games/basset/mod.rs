//! Basset (Bassetta): punters stake on their cards, and may let a win ride up a ladder of payouts.

mod deal;
mod hand;
mod sheet;
#[cfg(test)]
mod tests;

pub use deal::Deal;
pub use hand::Hand;
pub use sheet::{Basset, Bet, Layout, Options, Outcome, Summary};
#[cfg(test)]
pub use {hand::Action, sheet::FirstCard};

/// The number of cards in front of each punter.
const HAND_SIZE: usize = 13;
