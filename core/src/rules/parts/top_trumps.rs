//! Tricks in which some cards leave their suits to head the trumps, as the jacks do in Goat.

use arrayvec::ArrayVec;

use super::{Card, CardSet, Played, Rank, Ranking, Suit};
use crate::rules::tableau::Tableau;

/// The trumps of a hand. Below the top ones, every suit ranks from the ace and the ten down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopTrumps {
    /// The top trumps, from the highest down.
    order: ArrayVec<Card, 9>,
    tops: CardSet,
    suit: Suit,
}

impl TopTrumps {
    pub fn new(order: impl IntoIterator<Item = Card>, suit: Suit) -> TopTrumps {
        let order = ArrayVec::from_iter(order);
        TopTrumps { tops: order.iter().collect(), order, suit }
    }

    /// Returns the four cards of a rank in the order that they have as top trumps.
    pub fn of_rank(rank: Rank) -> [Card; 4] {
        [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds].map(|suit| Card::new(rank, suit))
    }

    /// Orders every hand of a table by these trumps.
    pub fn arrange(&self, table: Tableau) -> Tableau {
        table.trump(self.suit).tens_high().trumps_first().tops_first(&self.order)
    }

    pub fn all(&self) -> CardSet {
        self.tops | CardSet::suit(self.suit)
    }

    /// Returns the cards that follow suit when this one is led.
    pub fn suit_of(&self, card: Card) -> CardSet {
        if self.all().contains(card) { self.all() } else { CardSet::suit(card.suit()) - self.tops }
    }

    fn beating(&self, card: Card) -> CardSet {
        if self.tops.contains(card) {
            self.order.iter().take_while(|&&top| top != card).collect()
        } else {
            self.tops | Ranking::ACE_TEN.beating(card, Some(self.suit))
        }
    }

    /// Returns the card that wins a trick, which is not empty.
    pub fn winner(&self, trick: &[Played]) -> Played {
        trick.iter().fold(trick[0], |best, &next| if self.beating(best.card).contains(next.card) { next } else { best })
    }
}
