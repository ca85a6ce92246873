//! 101 (Sto odno, Czech Fool): match the suit or the rank, and count what is left in hand.

mod hand;
mod options;
mod sheet;
#[cfg(test)]
mod tests;

pub use hand::Hand;
pub use options::{Ending, Exact, NextDealer, Opening, Options};
pub use sheet::{Finish, OneOOne, Summary};

use crate::rules::parts::CardSet;

const PACK: CardSet = CardSet::pack(36);
