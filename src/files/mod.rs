//! Spreadsheets in and out: CSV and XLSX as people save them, and as their programs open them.

mod columns;
mod delimited;
mod encoding;
mod error;
mod fields;
mod formula_guard;
mod name_list;
mod number;
mod package;
mod players;
mod raw_row;
mod results;
mod source;
#[cfg(test)]
mod tests;
mod workbook;
mod write;

pub use columns::Column;
pub use encoding::Encoding;
pub use error::{Cause, CellFault, FileError};
pub use fields::Person;
pub use name_list::{Listed, NameList};
pub use number::DecimalMark;
pub use players::{ListedPlayer, read_players};
pub use results::{Attendance, Entered, Played, ResultRecord, ResultStatus, read_results, results_table};
pub use write::{Cell, Format, Spreadsheet};

pub const MAX_BYTES: usize = 10 << 20;
/// The most rows that a file may have under its header, not counting empty ones.
pub const MAX_ROWS: usize = 50_000;

/// Answers for what a file may leave unclear.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The encoding of a text file without a byte order mark.
    pub encoding: Option<Encoding>,
    /// The decimal mark, for unclear numbers such as `1,250`.
    pub decimal_mark: Option<DecimalMark>,
    /// The name of the workbook's sheet to read.
    pub sheet: Option<String>,
}

/// What a file holds. There is at least one row.
#[derive(Clone, Debug, PartialEq)]
pub struct Contents<T> {
    pub rows: Vec<Row<T>>,
    /// The numbers of rows under the header that were passed over: sums, notes and repeated headers.
    pub skipped: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row<T> {
    /// The row's number from the top of the file, starting at 1 and counting empty rows.
    pub number: u32,
    pub value: T,
}
