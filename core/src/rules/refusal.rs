//! Why the rules refuse something.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::Json;
use crate::text::{Language, Message, Param};

/// The stable problem codes that all games share. The message of a [`Refusal`] tells the exact rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Code {
    /// The text is not JSON at all.
    MalformedJson,
    InvalidRequest,
    InvalidOptions,
    WrongSeatCount,
    /// Past one of the limits on hands, moves or totals.
    TooLarge,
    OutOfTurn,
    WrongPhase,
    CardNotHeld,
    MustFollowSuit,
    MustTrump,
    MustOvertake,
    IllegalBid,
    IllegalMarriage,
    IllegalCard,
    IllegalMove,
    BadDeal,
    IncompleteHand,
    ImpossibleSummary,
    MissingDetail,
    MatchFinished,
}

impl Code {
    pub fn as_str(self) -> &'static str {
        self.into()
    }

    /// A few words that name the kind of problem.
    pub fn title(self) -> Message {
        Message::new(format!("problem-{}-title", self.as_str()))
    }

    /// A short explanation of the kind of problem.
    pub fn about(self) -> Message {
        Message::new(format!("problem-{}-about", self.as_str()))
    }

    /// A refusal with this code, worded by the catalogue's `key`.
    #[cold]
    pub fn because(self, key: &'static str) -> Refusal {
        Refusal::new(self, Message::new(key))
    }
}

/// What was refused, why and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub code: Code,
    pub message: Message,
    /// A JSON pointer into whatever was handed in; empty for the whole of it.
    pub pointer: String,
    /// For an illegal move, the moves that were legal instead.
    pub legal: Option<Vec<Json>>,
}

impl Refusal {
    pub fn new(code: Code, message: Message) -> Refusal {
        Refusal { code, message, pointer: String::new(), legal: None }
    }

    /// Adds a parameter to the message.
    pub fn with(mut self, name: &'static str, value: impl Into<Param>) -> Refusal {
        self.message = self.message.with(name, value);
        self
    }

    /// Puts `prefix`, such as `/hands/0`, before the pointer.
    pub fn under(mut self, prefix: impl AsRef<str>) -> Refusal {
        self.pointer.insert_str(0, prefix.as_ref());
        self
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message.words(Language::English))?;
        if self.pointer.is_empty() { Ok(()) } else { write!(f, " (at {})", self.pointer) }
    }
}

impl std::error::Error for Refusal {}
