//! Thirty-one (Scat): exchange cards towards 31 in one suit, and knock for a showdown.

mod hand;
mod options;
mod sheet;
#[cfg(test)]
mod tests;

pub use hand::Hand;
pub use options::{HandValue, LastTurn, Options, Scoring, TurnOrder};
pub use sheet::{Summary, ThirtyOne};

use crate::rules::parts::{CardSet, Suit, pips};

const HAND_SIZE: usize = 3;

/// What three cards are worth. The better hand compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worth {
    qualifies: bool,
    /// The value of the hand in half points, because three of a rank count 30½.
    pub half_points: u8,
}

impl Worth {
    pub fn of(hand: CardSet, rule: HandValue) -> Worth {
        let one_rank = hand.first().is_some_and(|card| hand.in_rank(card.rank()) == hand);
        let one_suit = hand.first().is_some_and(|card| hand.in_suit(card.suit()) == hand);
        let best_suit = Suit::ALL.into_iter().map(|suit| pips(hand.in_suit(suit))).max().unwrap_or(0);
        Worth {
            qualifies: one_rank || one_suit || rule == HandValue::BestSuit,
            half_points: if one_rank { 61 } else { 2 * best_suit },
        }
    }

    pub fn is_thirty_one(self) -> bool {
        self.half_points == 62
    }
}
