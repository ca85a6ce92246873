//! A refusal as a code with parameters, which the edge puts into words.

use serde::Serialize;

use super::Code;
use crate::rules::{Json, Refusal};
use crate::store::{self, Lane};
use crate::text::Message;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug)]
pub enum Error {
    Refused(Box<Problem>),
    /// Not a failure: this read is slow, and starts again on the given lane.
    MoveTo(Lane),
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub code: Code,
    pub status: u16,
    pub message: Message,
    /// A JSON pointer into the request.
    pub pointer: Option<String>,
    /// More fields for the answer, such as the `legal` moves or the `stored` hand.
    pub extras: Vec<(&'static str, Json)>,
    /// For the operator's log; never shown to a client.
    pub cause: Option<String>,
}

impl Code {
    pub fn because(self, message: Message) -> Error {
        let (status, extras) = (self.status(), Vec::new());
        Error::Refused(Box::new(Problem { code: self, status, message, pointer: None, extras, cause: None }))
    }

    /// For a code whose own explanation says all that there is to say.
    pub fn error(self) -> Error {
        self.because(self.about())
    }
}

impl Error {
    pub fn invalid(pointer: impl Into<String>, message: Message) -> Error {
        Code::INVALID.because(message).at(pointer)
    }

    /// `kind` selects the words in the catalogues' `no-such`.
    pub fn no_such(kind: &'static str) -> Error {
        Code::NotFound.because(say!("no-such", kind = kind))
    }

    /// A fault in this program.
    pub fn internal(cause: impl ToString) -> Error {
        Code::Internal.error().change(|problem| problem.cause = Some(cause.to_string()))
    }

    pub fn at(self, pointer: impl Into<String>) -> Error {
        self.change(|problem| problem.pointer = Some(pointer.into()))
    }

    /// Moves the pointer into a part of a larger request.
    pub fn under(self, prefix: &str) -> Error {
        self.change(|problem| problem.pointer = Some(format!("{prefix}{}", problem.pointer.as_deref().unwrap_or(""))))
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
            Error::MoveTo(_) => None,
        }
    }

    pub fn into_problem(self) -> Problem {
        match self {
            Error::Refused(problem) => *problem,
            Error::MoveTo(lane) => Error::internal(format!("a read did not move to {lane:?}")).into_problem(),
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
        let code = match &error {
            store::Error::Overloaded => return Code::Overloaded.error(),
            store::Error::Unavailable(_) | store::Error::FromNewerRelease(_) => Code::Unavailable,
            store::Error::Internal(_) => Code::Internal,
        };
        code.error().change(|problem| problem.cause = Some(error.to_string()))
    }
}

/// In English, for the command line.
impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let problem = self.clone().into_problem();
        f.write_str(&problem.cause.unwrap_or_else(|| problem.message.words(Default::default())))
    }
}

impl std::error::Error for Error {}
