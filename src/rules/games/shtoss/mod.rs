//! Shtoss (Faro): punters bet that their rank falls on the left before it falls on the right.

mod hand;
mod sheet;
#[cfg(test)]
mod tests;

pub use hand::{Action, Deal, Hand, View};
pub use sheet::{Bet, Options, Outcome, Pack, Shtoss, Split, Stakes, Summary};
