//! Spreadsheets in and out: as people keep and save them, and as their programs open them.
//!
//! A file goes through `formats`, which gives its cells; `layout`, which finds its tables and what their columns mean;
//! and `shapes`, which turns the rows into records. Each may stop with a [`Question`].

mod dates;
mod error;
mod formats;
mod formula_guard;
mod grid;
mod holding;
mod layout;
mod name_list;
mod number;
mod options;
mod person;
mod question;
mod read;
mod reading;
mod results;
mod shapes;
mod target;
#[cfg(test)]
mod tests;
mod value;
mod words;
mod write;

pub use error::{Cause, CellFault, FileError, meaning_words};
#[cfg(any(test, fuzzing))]
pub use formats::samples;
pub use formats::{ODS, encodings};
pub use holding::Players;
pub use name_list::{Listed, NameList};
pub use options::{CellRange, Copies, NameMatching, Parameter, ReadOptions, RowUse, Trust};
pub use person::Person;
pub use question::{Choice, Question};
pub use reading::Reading;
pub use results::{Attendance, Entered, Night, Played, ResultRecord, ResultStatus, Results, results_table};
pub use shapes::list::ListedPlayer;
pub use shapes::meanings;
pub use target::{Purpose, Target};
pub use write::{Cell, Format, Spreadsheet};

use crate::model::WarningCode;
use crate::text::Message;

pub const MAX_BYTES: usize = 10 << 20;
/// The most rows that a file may have under its header, not counting empty ones.
pub const MAX_ROWS: usize = 50_000;
/// The most results that a file may hold, since one row can have many.
pub const MAX_RESULTS: usize = 4 * MAX_ROWS;

/// Reads a list of players. It refuses one that has anybody twice.
pub fn read_players(body: &[u8], options: &ReadOptions, target: &Target) -> Attempt<Players> {
    read::read(body, options, target)
}

/// Reads results in any shape. It refuses a file in which anybody is in a round twice, or a seat is taken twice.
pub fn read_results(body: &[u8], options: &ReadOptions, target: &Target) -> Attempt<Results> {
    read::read(body, options, target)
}

#[derive(Clone, Debug)]
pub struct Attempt<T> {
    /// How the file was understood, as far as it was.
    pub reading: Option<Reading>,
    pub outcome: Result<Contents<T>, FileError>,
}

impl<T> Attempt<T> {
    /// Returns the reading, and the outcome with its contents made into something else.
    pub fn map<U>(self, make: impl FnOnce(Contents<T>) -> U) -> (Option<Reading>, Result<U, FileError>) {
        (self.reading, self.outcome.map(make))
    }
}

/// What a file holds, which is never nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Contents<T> {
    pub value: T,
    /// The number of rows of data.
    pub rows: usize,
    /// The numbers of rows under the header that were passed over: sums, notes and repeated headers.
    pub skipped: Vec<u32>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row<T> {
    /// The row's number from the top of the file, starting at 1 and counting empty rows.
    pub number: u32,
    pub value: T,
}

/// Something about a row that deserves a look.
#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub row: u32,
    pub code: WarningCode,
    pub message: Message,
}

impl Warning {
    /// `details` gives the code's message, `import-warning-<code>`, its parameters.
    pub fn new(row: u32, code: WarningCode, details: impl FnOnce(Message) -> Message) -> Warning {
        Warning { row, code, message: details(Message::new(format!("import-warning-{}", code.as_ref()))) }
    }
}
