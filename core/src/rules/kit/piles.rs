//! Cards as a rulebook writes them, for a test that builds a position.

use crate::rules::parts::{Card, Shedding};

#[track_caller]
pub(in crate::rules) fn card(text: &str) -> Card {
    Card::parse(text).expect("not a card")
}

/// Builds a position from hands between slashes, and a stock from the top. Seats without cards are out.
pub(in crate::rules) fn shedding(hands: &str, stock: &str) -> Shedding {
    let hands = hands.split('/').map(|hand| hand.split_whitespace().map(card).collect()).collect();
    let mut cards = Shedding::new(hands, &stock.split_whitespace().map(card).collect::<Vec<_>>(), 2000);
    cards.drop_empty();
    cards
}
