//! Shtoss (Faro): punters bet that their rank falls on the left before it falls on the right.

mod hand;
mod sheet;
#[cfg(test)]
mod tests;

pub use hand::Hand;
pub use sheet::{Bet, Options, Outcome, Shtoss, Stakes, Summary};
#[cfg(test)]
pub use {
    hand::{Action, Deal},
    sheet::Split,
};
