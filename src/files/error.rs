//! Why a file is refused.

use super::package::MAX_UNPACKED;
use super::raw_row::MAX_COLUMNS;
use super::{Column, MAX_BYTES, MAX_ROWS};
use crate::text::{Language, Message};

/// How much of a cell a message quotes, which is enough to recognise it by.
const EXCERPT_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.message().words(Language::English))]
pub struct FileError {
    pub row: Option<u32>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    TooLarge,
    TooManyRows,
    TooManyColumns,
    UnpacksTooLarge,
    UnsupportedFormat,
    DamagedWorkbook,
    UnclearEncoding { cyrillic: String, western: String },
    WrongEncoding { encoding: &'static str },
    UnclosedQuote,
    NoRows,
    NoHeader { missing: Vec<Column> },
    RepeatedColumn { title: String },
    UnclearColumn { title: String },
    NoSuchSheet { name: String },
    SeveralSheets { first: String, second: String },
    ExtraCells,
    BadCell { column: Column, title: String, value: String, fault: CellFault },
    RepeatedName { name: String, first_row: u32 },
    TwiceInRound { name: String, first_row: u32 },
    SeatTaken { first_row: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CellFault {
    Empty,
    NotANumber,
    NotWhole,
    TooPrecise,
    OutOfRange { min: i64, max: i64 },
    UnclearDecimalMark,
    NotYesOrNo,
    UnknownWord { known: &'static [&'static str] },
    CancelledWithResult,
    TooLong { max: usize },
    BrokenText,
    Date,
    FormulaError,
}

impl FileError {
    /// Returns whether the file is past a size limit, rather than wrong.
    pub fn is_past_limit(&self) -> bool {
        matches!(self.cause, Cause::TooLarge | Cause::TooManyRows | Cause::TooManyColumns | Cause::UnpacksTooLarge)
    }

    pub fn message(&self) -> Message {
        match self.row {
            Some(row) => Message::new("file-at-row").with("row", row).with("cause", self.cause.message()),
            None => Message::new("file-as-a-whole").with("cause", self.cause.message()),
        }
    }
}

impl From<Cause> for FileError {
    fn from(cause: Cause) -> FileError {
        FileError { row: None, cause }
    }
}

impl Cause {
    pub(super) fn at(self, row: u32) -> FileError {
        FileError { row: Some(row), cause: self }
    }

    /// Returns the cause's stable name for programs, such as `unclear_encoding` or `not_a_number`.
    pub fn code(&self) -> &'static str {
        match self {
            Cause::BadCell { fault, .. } => fault.into(),
            other => other.into(),
        }
    }

    fn message(&self) -> Message {
        let message = Message::new(format!("file-{}", self.code().replace('_', "-")));
        match self {
            Cause::TooLarge => message.with("max", MAX_BYTES >> 20),
            Cause::TooManyRows => message.with("max", MAX_ROWS),
            Cause::TooManyColumns => message.with("max", MAX_COLUMNS),
            Cause::UnpacksTooLarge => message.with("max", MAX_UNPACKED >> 20),
            Cause::UnclearEncoding { cyrillic, western } => {
                message.with("cyrillic", excerpt(cyrillic)).with("western", excerpt(western))
            }
            Cause::WrongEncoding { encoding } => message.with("encoding", *encoding),
            Cause::NoHeader { missing } => {
                let titles = |language| missing.iter().map(|c| c.title(language)).collect::<Vec<_>>().join(", ");
                message.with("english", titles(Language::English)).with("russian", titles(Language::Russian))
            }
            Cause::RepeatedColumn { title } | Cause::UnclearColumn { title } => message.with("title", excerpt(title)),
            Cause::NoSuchSheet { name } => message.with("name", excerpt(name)),
            Cause::SeveralSheets { first, second } => {
                message.with("first", excerpt(first)).with("second", excerpt(second))
            }
            Cause::BadCell { title, value, fault, .. } => {
                let message = message.with("title", excerpt(title)).with("value", excerpt(value));
                match *fault {
                    CellFault::OutOfRange { min, max } => message.with("min", min).with("max", max),
                    CellFault::TooLong { max } => message.with("max", max),
                    CellFault::UnknownWord { known } => message.with("known", known.join(", ")),
                    _ => message,
                }
            }
            Cause::RepeatedName { name, first_row } | Cause::TwiceInRound { name, first_row } => {
                message.with("name", excerpt(name)).with("first", *first_row)
            }
            Cause::SeatTaken { first_row } => message.with("first", *first_row),
            Cause::UnsupportedFormat
            | Cause::DamagedWorkbook
            | Cause::UnclosedQuote
            | Cause::NoRows
            | Cause::ExtraCells => message,
        }
    }
}

fn excerpt(text: &str) -> String {
    let mut letters = text.chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
    let mut start: String = letters.by_ref().take(EXCERPT_CHARS).collect();
    start.extend(letters.next().map(|_| '…'));
    start
}
