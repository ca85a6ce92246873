//! All Fours (Seven Up, Old Sledge), in which two play for High, Low, Jack and Game.

mod hand;
mod options;
mod piles;
mod sheet;
#[cfg(test)]
mod tests;

pub use hand::Hand;
pub use options::{Follow, GameTie, Options, Refusing, TurnedJack};
pub use sheet::{AllFours, Summary};

use crate::rules::parts::{CardSet, Rank};

const SEATS: u8 = 2;
const PACK: CardSet = CardSet::pack(52);
const HAND_SIZE: usize = 6;

/// The ranks that count towards Game and their values, the most valuable first.
const VALUES: [(Rank, u8); 5] = [(Rank::Ten, 10), (Rank::Ace, 4), (Rank::King, 3), (Rank::Queen, 2), (Rank::Jack, 1)];

fn points(cards: CardSet) -> u8 {
    VALUES.iter().map(|&(rank, value)| value * cards.in_rank(rank).len() as u8).sum::<u8>()
}

/// Returns the most that this many cards can be worth.
fn most_points(cards: usize) -> u8 {
    VALUES.iter().flat_map(|&(_, value)| [value; 4]).take(cards).sum::<u8>()
}
