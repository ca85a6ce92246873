//! One row of cells, from either kind of file.

use super::{Cause, FileError};
use crate::model::names::is_invisible;

pub(super) const MAX_COLUMNS: usize = 256;
/// The longest text that is kept whole.
/// It is more than any cell that is read may hold, so that what was cut short is still refused as too long.
const KEPT_BYTES: usize = 4096;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Text(String),
    Number(f64),
    Date,
    /// A formula's error, such as `#DIV/0!`.
    Error(String),
    /// The start of a text that no column takes.
    Overlong(String),
}

impl Value {
    /// Returns the value of a cell's text, or `None` if the text is blank.
    pub fn from_text(text: &str) -> Option<Value> {
        if text.len() > KEPT_BYTES {
            return Some(Value::Overlong(text.chars().take(100).collect()));
        }
        let text = text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
        (!text.is_empty()).then(|| Value::Text(text.to_owned()))
    }

    pub fn shown(&self) -> String {
        match self {
            Value::Text(text) | Value::Error(text) | Value::Overlong(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            Value::Date => String::new(),
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct RawRow {
    pub number: u32,
    /// The cells that hold something, each with its column from 0.
    pub cells: Vec<(usize, Value)>,
    /// How many fields a text file spells out, empty ones too. A workbook has none.
    pub fields: usize,
}

impl RawRow {
    pub fn push(&mut self, column: usize, value: Value) -> Result<(), FileError> {
        if column >= MAX_COLUMNS || self.cells.len() >= MAX_COLUMNS {
            return Err(Cause::TooManyColumns.at(self.number));
        }
        self.cells.push((column, value));
        Ok(())
    }

    pub fn get(&self, column: usize) -> Option<&Value> {
        self.cells.iter().find(|(at, _)| *at == column).map(|(_, value)| value)
    }

    /// Returns whether the row is the backticks that come along with a table pasted from a chat.
    pub fn is_fence(&self) -> bool {
        matches!(&self.cells[..], [(_, Value::Text(text))] if text.starts_with("```"))
    }

    /// Returns the number of columns up to the last that holds something.
    pub fn width(&self) -> usize {
        self.cells.last().map_or(0, |(column, _)| column + 1)
    }
}

/// The lines that hold something, from the top down.
pub(super) trait RawRows: Iterator<Item = Result<RawRow, FileError>> {}

impl<I: Iterator<Item = Result<RawRow, FileError>>> RawRows for I {}
