//! Counting cards towards 31.

use super::{CardSet, Rank};

/// Adds up cards: an ace counts 11, a court card 10 and any other its number.
pub fn pips(cards: impl Into<CardSet>) -> u8 {
    let value = |rank: Rank| if rank == Rank::Ace { 11 } else { rank.number().min(10) };
    cards.into().iter().map(|card| value(card.rank())).fold(0, u8::saturating_add)
}
