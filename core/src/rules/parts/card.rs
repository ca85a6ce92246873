//! Playing cards, and how they are spelt.

use std::fmt;

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::openapi::RefOr;
use utoipa::openapi::schema::{Object, Schema, SchemaFormat, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::rules::Detail;
use crate::text::{Message, Param};

/// One of the four suits, in the order that cards sort by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

/// A card's rank. Ranks compare in natural order, the ace highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    Two = 2,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
}

/// A card of the 52-card pack. Cards sort by suit, then from the ace down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

    pub const fn sign(self) -> &'static str {
        ["♠", "♥", "♦", "♣"][self as usize]
    }

    pub const fn letter(self) -> &'static str {
        ["S", "H", "D", "C"][self as usize]
    }

    /// Returns the suit's name, such as "hearts".
    pub fn name(self) -> Message {
        Message::new("suit-name").with("suit", self.letter())
    }

    /// Reads a letter in either case, or a suit sign.
    pub fn parse(text: &str) -> Option<Suit> {
        // Phones follow a sign with a selector for its emoji or text form.
        match text.strip_suffix(['\u{fe0f}', '\u{fe0e}']).unwrap_or(text) {
            "S" | "s" | "♠" | "♤" => Some(Suit::Spades),
            "H" | "h" | "♥" | "♡" => Some(Suit::Hearts),
            "D" | "d" | "♦" | "♢" => Some(Suit::Diamonds),
            "C" | "c" | "♣" | "♧" => Some(Suit::Clubs),
            _ => None,
        }
    }
}

impl Rank {
    /// Every rank, from the ace down.
    pub const ALL: [Rank; 13] = {
        use Rank::*;
        [Ace, King, Queen, Jack, Ten, Nine, Eight, Seven, Six, Five, Four, Three, Two]
    };

    /// Returns 2 to 10, then 11 for the jack up to 14 for the ace.
    pub const fn number(self) -> u8 {
        self as u8
    }

    pub const fn letter(self) -> &'static str {
        ["A", "K", "Q", "J", "T", "9", "8", "7", "6", "5", "4", "3", "2"][self.below_ace() as usize]
    }

    /// Reads a letter in either case, a digit or `10`.
    pub fn parse(text: &str) -> Option<Rank> {
        match *text.as_bytes() {
            [b'1', b'0'] => Some(Rank::Ten),
            [letter] => {
                b"AKQJT98765432".iter().position(|it| *it == letter.to_ascii_uppercase()).map(|at| Rank::ALL[at])
            }
            _ => None,
        }
    }

    pub(super) const fn below_ace(self) -> u8 {
        Rank::Ace as u8 - self as u8
    }
}

impl Card {
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card(suit as u8 * 16 + rank.below_ace())
    }

    pub const fn rank(self) -> Rank {
        Rank::ALL[(self.0 % 16) as usize]
    }

    pub const fn suit(self) -> Suit {
        Suit::ALL[(self.0 / 16 % 4) as usize]
    }

    /// Reads a rank and then a suit: `TH`, `10h`, `10♥`.
    pub fn parse(text: &str) -> Option<Card> {
        let (rank, suit) = text.split_at_checked(if text.starts_with("10") { 2 } else { 1 })?;
        Some(Card::new(Rank::parse(rank)?, Suit::parse(suit)?))
    }

    /// Returns the card as a player writes it in any language.
    pub fn name(self) -> Message {
        Message::new("card-name").with("rank", self.rank()).with("sign", self.suit().sign())
    }

    /// Returns the card's place in a [`CardSet`](super::CardSet).
    pub(super) const fn bit(self) -> u8 {
        self.0
    }

    pub(super) const fn from_bit(bit: u8) -> Card {
        Card(bit)
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.letter())
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.letter())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.rank().letter())?;
        f.write_str(self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Words a suit by its name, such as "hearts".
impl From<Suit> for Param {
    fn from(suit: Suit) -> Param {
        suit.name().into()
    }
}

impl From<Rank> for Param {
    fn from(rank: Rank) -> Param {
        if rank == Rank::Ten { "10" } else { rank.letter() }.into()
    }
}

/// Words a card as a player writes it, such as "10♥".
impl From<Card> for Param {
    fn from(card: Card) -> Param {
        card.name().into()
    }
}

/// A serde visitor that reads a string with its `parse` function.
struct ParsingVisitor<T> {
    parse: fn(&str) -> Option<T>,
    expected: &'static str,
}

impl<T> Visitor<'_> for ParsingVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        (self.parse)(text).ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }
}

/// Makes a type a string in JSON, in schemas and in the details of entries, through its `Display` and `parse`.
macro_rules! impl_json_string {
    ($name:ident, $expected:literal, $schema:expr) => {
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$name, D::Error> {
                deserializer.deserialize_str(ParsingVisitor { parse: $name::parse, expected: $expected })
            }
        }

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                $schema.schema_type(Type::String).into()
            }
        }

        impl ToSchema for $name {}

        impl From<$name> for Detail {
            fn from(value: $name) -> Detail {
                Detail::Text(value.to_string())
            }
        }
    };
}

impl_json_string!(
    Suit,
    "a suit: S, H, D or C",
    Object::builder().description(Some("A suit.")).enum_values(Some(Suit::ALL.map(Suit::letter)))
);
impl_json_string!(
    Rank,
    "a rank: A, K, Q, J, T or 9 to 2",
    Object::builder().description(Some("A rank.")).enum_values(Some(Rank::ALL.map(Rank::letter)))
);
impl_json_string!(
    Card,
    "a card such as TH, 10h or 10♥",
    Object::builder()
        .description(Some("A rank, then a suit: `TH`. Input also takes `10H`, `10♥` and lower case."))
        .format(Some(SchemaFormat::Custom("card".into())))
        .pattern(Some("^(10|[2-9TJQKAtjqka])[SHDCshdc♠♥♦♣♤♡♢♧][\u{fe0e}\u{fe0f}]?$"))
        .examples(["TH"])
);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::parts::CardSet;

    #[test]
    fn a_card_has_several_spellings_and_is_written_in_one() {
        for text in ["TH", "th", "10H", "10h", "10♥", "T♡", "10♥\u{fe0f}"] {
            assert_eq!(Card::parse(text).map(|card| card.to_string()).as_deref(), Some("TH"), "{text}");
        }
        for text in ["", "T", "10", "1H", "HT", "THH", "♥", "♥T", "11H", " TH"] {
            assert_eq!(Card::parse(text), None, "{text}");
        }
        assert!(CardSet::pack(52).iter().all(|card| Card::parse(&card.to_string()) == Some(card)));
    }
}
