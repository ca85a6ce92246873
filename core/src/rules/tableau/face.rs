//! A card as it is drawn, and the pack that it is from.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use crate::rules::parts::{Card, CardSet, Rank, Suit};
use crate::text::Message;

/// The letter and the sign of the fifth suit, which only As Nas has.
const FIFTH_LETTER: &str = "X";
const FIFTH_SIGN: &str = "✦";

/// A card of any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub rank: Rank,
    /// The suit, or `None` for the fifth.
    pub suit: Option<Suit>,
}

impl Face {
    pub fn parse(text: &str) -> Option<Face> {
        match text.strip_suffix(['X', 'x']) {
            Some(rank) => Some(Face { rank: Rank::parse(rank)?, suit: None }),
            None => Card::parse(text).map(Face::from),
        }
    }

    pub fn suit_letter(self) -> &'static str {
        self.suit.map_or(FIFTH_LETTER, Suit::letter)
    }

    pub fn sign(self) -> &'static str {
        self.suit.map_or(FIFTH_SIGN, Suit::sign)
    }

    /// Returns the rank as the card's corner shows it.
    pub fn index(self) -> Message {
        Message::new("rank-face").with("rank", self.rank)
    }

    /// Returns the card as a player writes it.
    pub fn name(self) -> Message {
        Message::new("card-name").with("rank", self.rank).with("sign", self.sign())
    }

    /// Returns the card as a player says it.
    pub fn spoken(self) -> Message {
        Message::new("card-spoken").with("rank", self.rank.letter()).with("suit", self.suit_letter())
    }

    /// Returns the place of the card's suit in a hand, where black and red take turns.
    pub(super) fn suit_order(self) -> u8 {
        self.suit.map_or(4, |suit| [0, 1, 3, 2][suit as usize])
    }

    /// Sorts cards as a player holds them.
    pub(crate) fn sorted(cards: impl IntoIterator<Item: Into<Face>>) -> Vec<Face> {
        let mut faces: Vec<Face> = cards.into_iter().map(Into::into).collect();
        faces.sort_by_key(|face| (face.suit_order(), std::cmp::Reverse(face.rank)));
        faces
    }
}

impl From<Card> for Face {
    fn from(card: Card) -> Face {
        Face { rank: card.rank(), suit: Some(card.suit()) }
    }
}

impl From<&Card> for Face {
    fn from(card: &Card) -> Face {
        Face::from(*card)
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.rank, self.suit_letter())
    }
}

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// All that a deal, or a move that chance decides, can be made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pack {
    /// Each different card once, suit by suit.
    Cards(Vec<Face>),
    /// The faces of a die, or the numbers in a bag.
    Numbers(RangeInclusive<u8>),
}

impl From<CardSet> for Pack {
    fn from(cards: CardSet) -> Pack {
        Pack::Cards(Face::sorted(cards))
    }
}
