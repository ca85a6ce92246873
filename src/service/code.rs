//! The stable codes of problems.

use strum::IntoEnumIterator;

use crate::rules;
use crate::text::Message;

/// Why a request was refused. Each has `problem-<code>-title` and `problem-<code>-about` in the catalogues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Code {
    #[strum(disabled)]
    Rules(rules::Code),

    Unauthorized,
    Forbidden,
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    RateLimited,
    LimitReached,
    CursorExpired,
    StaleTag,
    TagRequired,
    IdempotencyMismatch,

    IdTaken,
    InUse,
    NumberTaken,

    HandConflict,
    HandGap,
    LaterHandInvalid,
    SeatingChanged,
    ResultConflict,
    MatchCancelled,
    ResultFinal,
    CannotConfirm,
    HandInPlay,
    MoveConflict,
    MoveGap,
    CannotUndo,
    NotLate,
    HandOnPaper,

    AlreadyEntered,
    SignupClosed,
    TournamentFull,
    TournamentFinished,
    RoundConflict,
    NoMoreRounds,
    CannotSeat,
    TieAtCut,
    TablesPlaying,
    AlreadyBegun,
    MergeConflict,
    BadFile,
    ImportConflict,

    Unavailable,
    Overloaded,
    Internal,
}

impl Code {
    pub const INVALID: Code = Code::Rules(rules::Code::InvalidRequest);
    pub const MALFORMED: Code = Code::Rules(rules::Code::MalformedJson);
    pub const TOO_LARGE: Code = Code::Rules(rules::Code::TooLarge);

    pub fn all() -> impl Iterator<Item = Code> {
        rules::Code::iter().map(Code::Rules).chain(Code::iter())
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Code::Rules(code) => code.as_str(),
            code => code.into(),
        }
    }

    /// Returns the HTTP status that the code usually comes with.
    pub fn status(self) -> u16 {
        match self {
            Code::Rules(code) => rules::routes::status(code),
            Code::Unauthorized => 401,
            Code::Forbidden => 403,
            Code::NotFound => 404,
            Code::MethodNotAllowed => 405,
            Code::RequestTimeout => 408,
            Code::CursorExpired => 410,
            Code::StaleTag => 412,
            Code::BadFile | Code::IdempotencyMismatch => 422,
            Code::TagRequired => 428,
            Code::RateLimited | Code::LimitReached => 429,
            Code::Internal => 500,
            Code::Unavailable | Code::Overloaded => 503,
            _ => 409,
        }
    }

    pub fn title(self) -> Message {
        Message::new(format!("problem-{}-title", self.as_str()))
    }

    pub fn about(self) -> Message {
        Message::new(format!("problem-{}-about", self.as_str()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn every_code_is_explained_in_every_language() {
        for (code, language) in Code::all().flat_map(|code| Language::complete().map(move |l| (code, l))) {
            assert!(code.title().try_words(language).is_some(), "{code:?}");
            assert!(code.about().try_words(language).is_some(), "{code:?}");
        }
    }
}
