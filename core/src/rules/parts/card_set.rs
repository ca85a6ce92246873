//! Packs and hands as sets of bits.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::ToSchema;

use super::{Card, Rank, Suit};

/// Different cards, in no order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, ToSchema)]
#[schema(value_type = Vec<Card>)]
pub struct CardSet(u64);

/// The four aces. Each suit has 16 bits with its ace lowest, so a shift gives any other rank.
const ACES: u64 = 0x0001_0001_0001_0001;

impl CardSet {
    pub const EMPTY: CardSet = CardSet(0);

    /// Returns the usual pack of this many cards, from the aces down: 24 ends at the nines and 36 at the sixes.
    pub const fn pack(size: u8) -> CardSet {
        let ranks = if size > 52 { 13 } else { size / 4 };
        CardSet(ACES * ((1 << ranks) - 1))
    }

    pub const fn of(card: Card) -> CardSet {
        CardSet(1 << card.bit())
    }

    /// Returns all four cards of a rank.
    pub const fn rank(rank: Rank) -> CardSet {
        CardSet(ACES << rank.below_ace())
    }

    /// Returns all thirteen cards of a suit.
    pub const fn suit(suit: Suit) -> CardSet {
        CardSet(0x1fff << (suit as u8 * 16))
    }

    /// Returns the cards of this card's suit that are higher in natural order.
    pub const fn above(card: Card) -> CardSet {
        CardSet(CardSet::suit(card.suit()).0 & (CardSet::of(card).0 - 1))
    }

    /// Returns the cards of either set. Unlike `|`, it can be used in a constant.
    pub const fn union(self, other: CardSet) -> CardSet {
        CardSet(self.0 | other.0)
    }

    pub const fn in_suit(self, suit: Suit) -> CardSet {
        CardSet(self.0 & CardSet::suit(suit).0)
    }

    pub const fn in_rank(self, rank: Rank) -> CardSet {
        CardSet(self.0 & CardSet::rank(rank).0)
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, card: Card) -> bool {
        self.0 & CardSet::of(card).0 != 0
    }

    pub const fn contains_all(self, cards: CardSet) -> bool {
        self.0 & cards.0 == cards.0
    }

    /// Adds a card, and tells whether it is new to the set.
    pub const fn insert(&mut self, card: Card) -> bool {
        let new = !self.contains(card);
        self.0 |= CardSet::of(card).0;
        new
    }

    /// Takes a card out, and tells whether it was in the set.
    pub const fn remove(&mut self, card: Card) -> bool {
        let held = self.contains(card);
        self.0 &= !CardSet::of(card).0;
        held
    }

    /// Returns the cards in suit order `S H D C`, each suit from the ace down.
    pub const fn iter(self) -> Cards {
        Cards(self.0)
    }

    pub fn first(self) -> Option<Card> {
        self.iter().next()
    }

    pub fn to_vec(self) -> Vec<Card> {
        self.iter().collect()
    }
}

/// The cards of a [`CardSet`], one by one.
#[derive(Clone, Debug)]
pub struct Cards(u64);

impl Iterator for Cards {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let bit = (self.0 != 0).then(|| self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(Card::from_bit(bit as u8))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.count_ones() as usize, Some(self.0.count_ones() as usize))
    }
}

impl ExactSizeIterator for Cards {}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Cards;

    fn into_iter(self) -> Cards {
        self.iter()
    }
}

impl From<Card> for CardSet {
    fn from(card: Card) -> CardSet {
        CardSet::of(card)
    }
}

impl From<&Card> for CardSet {
    fn from(card: &Card) -> CardSet {
        CardSet::of(*card)
    }
}

/// Collects cards, or sets of them.
impl<T: Into<CardSet>> FromIterator<T> for CardSet {
    fn from_iter<I: IntoIterator<Item = T>>(cards: I) -> CardSet {
        cards.into_iter().fold(CardSet::EMPTY, |set, cards| set | cards)
    }
}

impl<T: Into<CardSet>> BitOr<T> for CardSet {
    type Output = CardSet;

    fn bitor(self, other: T) -> CardSet {
        self.union(other.into())
    }
}

impl<T: Into<CardSet>> Sub<T> for CardSet {
    type Output = CardSet;

    fn sub(self, other: T) -> CardSet {
        CardSet(self.0 & !other.into().0)
    }
}

impl BitAnd for CardSet {
    type Output = CardSet;

    fn bitand(self, other: CardSet) -> CardSet {
        CardSet(self.0 & other.0)
    }
}

impl<T: Into<CardSet>> BitOrAssign<T> for CardSet {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<CardSet>> SubAssign<T> for CardSet {
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(*self).finish()
    }
}

impl Serialize for CardSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for CardSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<CardSet, D::Error> {
        let mut set = CardSet::EMPTY;
        for card in Vec::<Card>::deserialize(deserializer)? {
            if !set.insert(card) {
                return Err(D::Error::custom(format_args!("{card} is listed twice")));
            }
        }
        Ok(set)
    }
}
