//! The pack with its fifth suit, and the ranking of hands.

use std::cmp::Reverse;
use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::openapi::RefOr;
use utoipa::openapi::schema::{Object, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use super::{HAND_SIZE, Options};
use crate::rules::parts::{Card, Rank, Suit};
use crate::rules::tableau::Face;

/// The letters of the suits, from the highest: Âs, king, queen, soldier, dancer.
const SUITS: [&str; 5] = ["S", "H", "D", "C", "X"];
const DANCER: u8 = 4;

/// A card, as a rank and an index into the five suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct NasCard(Rank, u8);

impl PartialSchema for NasCard {
    fn schema() -> RefOr<Schema> {
        let description = Some("A rank, then one of the suits `S H D C X`.");
        Object::builder().schema_type(Type::String).description(description).examples(["5X"]).into()
    }
}

impl ToSchema for NasCard {}

impl fmt::Display for NasCard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.0, SUITS[usize::from(self.1)])
    }
}

impl From<NasCard> for Face {
    fn from(NasCard(rank, suit): NasCard) -> Face {
        Face { rank, suit: Suit::ALL.get(usize::from(suit)).copied() }
    }
}

impl From<NasCard> for String {
    fn from(card: NasCard) -> String {
        card.to_string()
    }
}

impl TryFrom<String> for NasCard {
    type Error = &'static str;

    fn try_from(text: String) -> Result<NasCard, Self::Error> {
        let card = match text.strip_suffix(['X', 'x']) {
            Some(rank) => Rank::parse(rank).map(|rank| NasCard(rank, DANCER)),
            None => Card::parse(&text).map(|card| NasCard(card.rank(), card.suit() as u8)),
        };
        card.ok_or("expected a card such as 5S or AX")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pack {
    Suited,
    Subjects,
}

impl Pack {
    /// Returns the five ranks of the pack, from the lowest.
    const fn values(self) -> [Rank; 5] {
        use Rank::*;
        match self {
            Pack::Suited => [Ace, Two, Three, Four, Five],
            Pack::Subjects => [Ten, Jack, Queen, King, Ace],
        }
    }

    /// Returns the cards of the pack, which has a suit for each player.
    pub fn cards(self, seats: u8) -> Vec<NasCard> {
        (0..seats.min(DANCER + 1)).flat_map(|suit| self.values().map(|rank| NasCard(rank, suit))).collect()
    }
}

/// The kinds of hand, from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    Nothing,
    Pair,
    TwoPairs,
    Three,
    FullHouse,
    Four,
    Five,
    OneSuit,
}

/// The strength of five cards. The better hand compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength {
    pub class: Class,
    /// The values of the combination, then those of the other cards from the highest down.
    values: [u8; HAND_SIZE],
}

impl Strength {
    /// Returns the strength of five different cards from the options' pack.
    pub fn of(hand: &[NasCard; HAND_SIZE], options: &Options) -> Strength {
        let suit = hand[0].1;
        if options.pack == Pack::Suited && hand.iter().all(|card| card.1 == suit) {
            return Strength { class: Class::OneSuit, values: [DANCER - suit; HAND_SIZE] };
        }
        let order = options.pack.values();
        let mut values = hand.map(|card| order.iter().take_while(|&&rank| rank != card.0).count() as u8);
        let mut copies = [0; 6];
        values.iter().for_each(|&value| copies[usize::from(value)] += 1);
        values.sort_unstable_by_key(|&value| Reverse((copies[usize::from(value)], value)));
        let class = match (copies[usize::from(values[0])], copies[usize::from(values[3])]) {
            (5, _) => Class::Five,
            (4, _) => Class::Four,
            (3, 2) => Class::FullHouse,
            (3, _) => Class::Three,
            (2, 2) if options.two_pair => Class::TwoPairs,
            (2, _) => Class::Pair,
            _ => Class::Nothing,
        };
        if class == Class::Pair {
            values[2..].sort_unstable_by_key(|&value| Reverse(value));
        }
        Strength { class, values }
    }
}
