//! A refusal as a code with parameters, which the edge puts into words.

use serde::Serialize;

use super::Code;
use crate::model::{MatchId, PlayerId};
use crate::rules::{Json, Refusal};
use crate::store;
use crate::text::Message;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug)]
pub enum Error {
    Refused(Box<Problem>),

    /// A write that was undone to end a deadlock. It is not a failure yet, since the write starts again.
    Deadlock,
    /// A use case that was cut short, and starts again elsewhere.
    Deferred,
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub code: Code,
    pub status: u16,
    pub message: Message,
    /// A JSON pointer into the request.
    pub pointer: Option<String>,
    /// More fields for the response, such as the `legal` moves or the `stored` hand.
    pub extras: Vec<(&'static str, Json)>,
    /// The underlying fault, for the operator's log. It is never shown to a client.
    pub cause: Option<String>,
    pub concern: Option<Concern>,
}

/// What a refusal is about. A program learns that from the pointer, and a page names it.
#[derive(Clone, Copy, Debug)]
pub enum Concern {
    Player(PlayerId),
    Match(MatchId),
}

impl Code {
    pub fn because(self, message: Message) -> Error {
        let status = self.status();
        let extras = Vec::new();
        let problem = Problem { code: self, status, message, pointer: None, extras, cause: None, concern: None };
        Error::Refused(Box::new(problem))
    }

    /// Makes an error whose message is the code's own explanation, for when there is no more to say.
    pub fn error(self) -> Error {
        self.because(self.about())
    }
}

impl Error {
    pub fn invalid(pointer: impl Into<String>, message: Message) -> Error {
        Code::INVALID.because(message).at(pointer)
    }

    /// Reports that something was not found. `kind` selects the words in the catalogues' `no-such`.
    pub fn no_such(kind: &'static str) -> Error {
        Code::NotFound.because(say!("no-such", kind = kind))
    }

    /// Reports a fault in this program.
    pub fn internal(cause: impl ToString) -> Error {
        Code::Internal.error().caused_by(cause)
    }

    fn caused_by(self, cause: impl ToString) -> Error {
        self.change(|problem| problem.cause = Some(cause.to_string()))
    }

    pub fn at(self, pointer: impl Into<String>) -> Error {
        self.change(|problem| problem.pointer = Some(pointer.into()))
    }

    /// Moves the pointer into a part of a larger request.
    pub fn under(self, prefix: &str) -> Error {
        self.change(|problem| problem.pointer = Some(format!("{prefix}{}", problem.pointer.as_deref().unwrap_or(""))))
    }

    pub fn about_player(self, id: PlayerId) -> Error {
        self.change(|problem| problem.concern = Some(Concern::Player(id)))
    }

    pub fn about_match(self, id: MatchId) -> Error {
        self.change(|problem| problem.concern = Some(Concern::Match(id)))
    }

    pub fn showing(self, name: &'static str, value: &impl Serialize) -> Error {
        self.change(|problem| problem.extras.push((name, Json::of(value))))
    }

    pub fn with_status(self, status: u16) -> Error {
        self.change(|problem| problem.status = status)
    }

    pub fn code(&self) -> Option<Code> {
        match self {
            Error::Refused(problem) => Some(problem.code),
            Error::Deadlock | Error::Deferred => None,
        }
    }

    pub fn into_problem(self) -> Problem {
        match self {
            Error::Refused(problem) => *problem,

            Error::Deadlock => Code::Overloaded.error().caused_by(store::Error::Deadlock).into_problem(),
            Error::Deferred => Code::Overloaded.error().into_problem(),
        }
    }

    fn change(mut self, change: impl FnOnce(&mut Problem)) -> Error {
        if let Error::Refused(problem) = &mut self {
            change(problem);
        }
        self
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        let error = Code::Rules(refusal.code).because(refusal.message).at(refusal.pointer);
        match refusal.legal {
            Some(legal) => error.showing("legal", &legal),
            None => error,
        }
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Error {
        match error {
            store::Error::Overloaded => Code::Overloaded.error(),
            store::Error::Deadlock => Error::Deadlock,
            store::Error::Disk(_) => Code::Unavailable.because(say!("disk-failed")).caused_by(error),
            store::Error::Unavailable(_) | store::Error::FromNewerRelease(_) => {
                Code::Unavailable.error().caused_by(error)
            }
            store::Error::Internal(_) => Error::internal(error),
        }
    }
}

/// Shows the error in English, for the command line.
impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let problem = self.clone().into_problem();
        f.write_str(&problem.cause.unwrap_or_else(|| problem.message.words(Default::default())))
    }
}

impl std::error::Error for Error {}
