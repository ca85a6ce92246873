//! Two Hundred (Deux Cents), a partnership game of bids and tricks from New Brunswick.

mod hand;
mod options;
mod sheet;
#[cfg(test)]
mod tests;
mod unseen;

pub use hand::{Action, Hand};
pub use options::{Form, KittyPoints, Options, TwoPlayerStock};
pub use sheet::{Summary, TwoHundred};

use crate::rules::parts::{CardSet, Rank};

/// The points in the pack, and so the highest bid.
const ALL_POINTS: u16 = 100;
const BID_STEP: u16 = 5;
const KITTY_SIZE: usize = 4;

fn points(cards: CardSet) -> u16 {
    let count = |rank| cards.in_rank(rank).len() as u16;
    10 * (count(Rank::Ace) + count(Rank::Ten)) + 5 * count(Rank::Five)
}
