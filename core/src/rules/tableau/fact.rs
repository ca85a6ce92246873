//! What the players need to know besides where the cards are.

use serde::Serialize;
use strum::{EnumIter, IntoStaticStr};
use utoipa::ToSchema;

use super::Face;
use crate::rules::parts::Suit;
use crate::rules::{Points, Seat, Side};
use crate::text::Message;

/// Something that holds for a seat, a side or the whole table. It is shown as its label and then whatever else it has.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = TableFact)]
pub struct Fact {
    /// What the fact is about. A later release may add to these.
    #[schema(value_type = String, example = "contract")]
    pub id: About,
    #[schema(example = "Contract")]
    pub label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<i64>, example = 120)]
    pub value: Option<Points>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suit: Option<Suit>,
    /// Cards that have been shown, wherever they are now.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(value_type = Vec<String>, required = false)]
    pub cards: Vec<Face>,
}

/// What a fact can be about. Its words are `fact-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr, Serialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum About {
    Attacks,
    Banker,
    Bet,
    BetLost,
    BetWon,
    Bid,
    Bone,
    CaughtQueen,
    Contract,
    Defends,
    Done,
    Doubled,
    Folded,
    Gift,
    GoneOut,
    King,
    Knocked,
    LastCalled,
    Marriage,
    MostAttacks,
    Named,
    Offers,
    Owes,
    Paid,
    Passed,
    Peasant,
    Penalty,
    PicksUp,
    Plays,
    Points,
    Pot,
    Prince,
    SetAside,
    Shown,
    SitsOut,
    Soldier,
    Square,
    Stake,
    Talon,
    TilesLeft,
    Trapped,
    Tricks,
    Trumps,
    Turned,
    Waits,
    Wins,
}

impl About {
    pub fn message(self) -> Message {
        Message::new(format!("fact-{}", <&str>::from(self)))
    }

    pub(crate) fn table(self) -> Fact {
        Fact { id: self, label: String::new(), seat: None, side: None, value: None, suit: None, cards: Vec::new() }
    }

    pub(crate) fn seat(self, seat: Seat) -> Fact {
        Fact { seat: Some(seat), ..self.table() }
    }

    pub(crate) fn side(self, side: Side) -> Fact {
        Fact { side: Some(side), ..self.table() }
    }

    /// States a number for each seat, from seat 0.
    pub(crate) fn by_seat(self, values: impl IntoIterator<Item: Into<Points>>) -> impl Iterator<Item = Fact> {
        (0..).map(Seat).zip(values).map(move |(seat, value)| self.seat(seat).value(value))
    }

    /// States a number for each side, from side 0.
    pub(crate) fn by_side(self, values: impl IntoIterator<Item: Into<Points>>) -> impl Iterator<Item = Fact> {
        (0..).map(Side).zip(values).map(move |(side, value)| self.side(side).value(value))
    }
}

impl Fact {
    pub(crate) fn value(self, value: impl Into<Points>) -> Fact {
        Fact { value: Some(value.into()), ..self }
    }

    pub(crate) fn suit(self, suit: impl Into<Option<Suit>>) -> Fact {
        Fact { suit: suit.into(), ..self }
    }

    pub(crate) fn cards(self, cards: impl IntoIterator<Item: Into<Face>>) -> Fact {
        Fact { cards: cards.into_iter().map(Into::into).collect(), ..self }
    }

    pub(crate) fn only_if(self, holds: bool) -> Option<Fact> {
        holds.then_some(self)
    }
}
