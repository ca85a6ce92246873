//! The house rules, and what they make of each card.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::Finish;
use crate::rules::Points;
use crate::rules::parts::{Card, CardSet, Rank, Suit};

/// The rules of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// A seat whose total passes this number is bust.
    #[schema(minimum = 2, maximum = 1000000000)]
    pub target: u32,
    /// What becomes of a total of exactly the target: it falls to zero, is halved and rounded down, or is bust.
    pub exact: Exact,
    /// Whether the match ends when someone is bust, or the others play on until one is left.
    pub ending: Ending,
    /// The match ends after this many hands at the latest.
    #[schema(minimum = 1, maximum = 1000)]
    pub max_hands: u16,
    /// Whether the deal moves left, or goes to the winner of the hand.
    pub next_dealer: NextDealer,
    /// Allows five or six players.
    pub large_table: bool,
    /// Whether the dealer's fifth card is turned up to begin the pile, or the dealer chooses one of five.
    pub opening: Opening,
    /// How many cards a six makes the next seat take.
    #[schema(maximum = 5)]
    pub six_draw: u8,
    /// How many cards a seven makes the next seat take.
    #[schema(maximum = 5)]
    pub seven_draw: u8,
    /// How many cards the king of spades makes the next seat take.
    #[schema(maximum = 5)]
    pub king_draw: u8,
    /// The rank that has to be covered by whoever plays it.
    #[serde(deserialize_with = "word_or_number")]
    pub cover_rank: CoverRank,
    /// A six may be answered with a six and a seven with a seven, which passes the sum of the penalties on.
    pub stacking: bool,
    /// A seat may draw although it could play, and need not play afterwards unless it owes a cover.
    pub free_draw: bool,
    /// In a hand of queens alone, each counts 20 and the queen of spades 40.
    pub lone_queens: bool,
    /// A hand that is still going after this many moves is counted as it stands.
    #[schema(minimum = 1, maximum = 20000)]
    pub move_limit: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Exact {
    Zero,
    Half,
    Bust,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    FirstBust,
    Elimination,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum NextDealer {
    Rotate,
    Winner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    Turned,
    Chosen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub enum CoverRank {
    #[serde(rename = "9")]
    Nine,
    #[serde(rename = "8")]
    Eight,
    #[serde(rename = "none")]
    None,
}

/// Reads a cover rank, and accepts a number such as `9` for the word `"9"`.
fn word_or_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<CoverRank, D::Error> {
    let word = match Value::deserialize(deserializer)? {
        Value::Number(number) => number.to_string().into(),
        other => other,
    };
    CoverRank::deserialize(word).map_err(D::Error::custom)
}

impl Default for Options {
    fn default() -> Options {
        Options {
            target: 101,
            exact: Exact::Zero,
            ending: Ending::FirstBust,
            max_hands: 200,
            next_dealer: NextDealer::Rotate,
            large_table: false,
            opening: Opening::Turned,
            six_draw: 1,
            seven_draw: 2,
            king_draw: 4,
            cover_rank: CoverRank::Nine,
            stacking: false,
            free_draw: false,
            lone_queens: false,
            move_limit: 2000,
        }
    }
}

impl Options {
    pub(super) fn penalty(&self, card: Card) -> usize {
        usize::from(match (card.rank(), card.suit()) {
            (Rank::Six, _) => self.six_draw,
            (Rank::Seven, _) => self.seven_draw,
            (Rank::King, Suit::Spades) => self.king_draw,
            _ => 0,
        })
    }

    pub(super) fn needs_cover(&self, card: Card) -> bool {
        matches!((self.cover_rank, card.rank()), (CoverRank::Nine, Rank::Nine) | (CoverRank::Eight, Rank::Eight))
    }

    pub(super) fn points(&self, hand: CardSet) -> Points {
        let lone_queens = self.lone_queens && hand.in_rank(Rank::Queen) == hand;
        let value = |card: Card| match card.rank() {
            Rank::Queen if lone_queens => Finish::with(card).bonus(),
            Rank::Ace => 11,
            Rank::King => 4,
            Rank::Queen => 3,
            Rank::Jack => 2,
            Rank::Nine => 0,
            rank => rank.number().into(),
        };
        hand.iter().map(value).sum()
    }

    pub(super) fn is_bust(&self, total: Points) -> bool {
        total > Points::from(self.target) || (total == Points::from(self.target) && self.exact == Exact::Bust)
    }
}
