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
    /// The input has the wrong shape, or asks for something that the game does not have.
    InvalidRequest,
    /// The preset or an option is unknown, or the options cannot be used.
    InvalidOptions,
    /// The options do not allow this number of players.
    WrongSeatCount,
    /// The input goes past a limit on hands, moves or totals.
    TooLarge,
    /// The seat may not move now.
    OutOfTurn,
    /// The move does not belong to this stage of the hand.
    WrongPhase,
    /// The seat does not have the card to play.
    CardNotHeld,
    /// The seat holds the suit led, and has to play it.
    MustFollowSuit,
    /// The seat cannot follow suit, and has to play a trump.
    MustTrump,
    /// The seat can head the trick, and has to.
    MustOvertake,
    /// The rules do not allow this bid or stake.
    IllegalBid,
    /// The seat may not announce this marriage.
    IllegalMarriage,
    /// The card may not be played here, for a reason that has no code of its own.
    IllegalCard,
    /// The move breaks a rule that has no code of its own.
    IllegalMove,
    /// The game could not have dealt these cards.
    BadDeal,
    /// The record stops before the hand is over.
    IncompleteHand,
    /// No hand could end as the summary says.
    ImpossibleSummary,
    /// The hand leaves out something that is needed to check or score it.
    MissingDetail,
    /// The match is over and takes no more hands.
    MatchFinished,
}

impl Code {
    /// Returns the code as JSON spells it, such as `out_of_turn`.
    pub fn as_str(self) -> &'static str {
        self.into()
    }

    /// Returns a few words that name the kind of problem.
    pub fn title(self) -> Message {
        Message::new(format!("problem-{}-title", self.as_str()))
    }

    /// Returns a short explanation of the kind of problem.
    pub fn about(self) -> Message {
        Message::new(format!("problem-{}-about", self.as_str()))
    }

    /// Makes a refusal with this code, worded by the catalogue's `key`.
    #[cold]
    pub fn because(self, key: &'static str) -> Refusal {
        Refusal::new(self, Message::new(key))
    }
}

/// What was refused, why and where.
///
/// # Examples
///
/// ```
/// use cardroom_core::rules::{Code, game, parse};
///
/// let request = parse(r#"{"seats": 9, "hands": []}"#)?;
/// let refusal = game("thousand").unwrap().score(&request).unwrap_err();
/// assert_eq!(refusal.code, Code::WrongSeatCount);
/// assert_eq!(refusal.message.key(), "wrong-seat-count");
/// assert!(refusal.to_string().ends_with("(at /seats)"));
/// # Ok::<(), cardroom_core::rules::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// The kind of problem, for a program to act on.
    pub code: Code,
    /// The exact rule that was broken, to be worded in any language.
    pub message: Message,
    /// A JSON pointer into whatever was handed in; empty for the whole of it.
    pub pointer: String,
    /// The moves that were legal instead, if a move was refused or a record stopped early.
    pub legal: Option<Vec<Json>>,
}

impl Refusal {
    /// Makes a refusal of the whole input, with no legal moves listed.
    pub fn new(code: Code, message: Message) -> Refusal {
        Refusal { code, message, pointer: String::new(), legal: None }
    }

    /// Adds a parameter to the message.
    pub fn with(mut self, name: &'static str, value: impl Into<Param>) -> Refusal {
        self.message = self.message.with(name, value);
        self
    }

    /// Puts `prefix`, such as `/hands/0`, before the pointer.
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::rules::Code;
    ///
    /// let refusal = Code::InvalidRequest.because("no-such-seat").with("seat", 5).under("/dealer").under("/hands/0");
    /// assert_eq!(refusal.pointer, "/hands/0/dealer");
    /// ```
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
