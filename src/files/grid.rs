//! The cells of one sheet, from any kind of file. They are packed, since a file may hold millions.

use std::ops::Range;

use super::value::{Kind, Value};
use super::{Cause, FileError, MAX_BYTES, MAX_ROWS};
use crate::model::MAX_COLUMNS;
use crate::model::names::is_invisible;

/// How many rows that hold something are searched for the header.
pub const HEADER_DEPTH: usize = 100;
/// The most cells that may hold something, which is as many as fit in the largest CSV.
pub const MAX_CELLS: usize = MAX_BYTES / 2;
/// The most text that the cells may hold. A workbook can repeat one long text in any number of them.
const MAX_TEXT_BYTES: usize = 64 << 20;
/// The longest text that is kept whole.
/// It is more than any cell that is read may hold, so that what was cut short is still refused as too long.
pub const KEPT_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug)]
struct Slot {
    start: u32,
    length: u16,
    column: u8,
    kind: Kind,
}

#[derive(Debug)]
struct Line {
    number: u32,
    fields: usize,
    first_slot: usize,
}

#[derive(Debug, Default)]
pub struct Grid {
    text: String,
    slots: Vec<Slot>,
    lines: Vec<Line>,
}

impl Grid {
    /// Adds a cell, unless it is blank. Cells must come row by row, and from the left.
    pub fn push(&mut self, row: u32, column: usize, kind: Kind, text: &str) -> Result<(), FileError> {
        let (kind, text) = match text.len() {
            ..=KEPT_BYTES => (kind, text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c))),
            _ => (Kind::Overlong, &text[..text.floor_char_boundary(100)]),
        };
        if text.is_empty() && kind == Kind::Text {
            return Ok(());
        }
        let column = u8::try_from(column).map_err(|_| Cause::TooManyColumns.at(row))?;
        let last = self.lines.last().zip(self.slots.last()).map(|(line, slot)| (line.number, slot.column));
        if last >= Some((row, column)) {
            return Err(Cause::DamagedWorkbook.at(row));
        } else if self.slots.len() >= MAX_CELLS || self.text.len() >= MAX_TEXT_BYTES {
            return Err(Cause::UnpacksTooLarge.into());
        } else if last.is_none_or(|last| last.0 < row) {
            if self.lines.len() >= MAX_ROWS + HEADER_DEPTH {
                return Err(Cause::TooManyRows.into());
            }
            self.lines.push(Line { number: row, fields: 0, first_slot: self.slots.len() });
        }
        self.slots.push(Slot { start: self.text.len() as u32, length: text.len() as u16, column, kind });
        self.text.push_str(text);
        Ok(())
    }

    /// Notes how many fields a text file spells out in a row, empty ones too.
    pub fn end_row(&mut self, row: u32, fields: usize) {
        if let Some(line) = self.lines.last_mut().filter(|line| line.number == row) {
            line.fields = fields;
        }
    }

    /// Returns the number of rows that hold something.
    pub fn height(&self) -> usize {
        self.lines.len()
    }

    pub fn cell_count(&self) -> usize {
        self.slots.len()
    }

    pub fn text_bytes(&self) -> usize {
        self.text.len()
    }

    /// Returns the rows that hold something, from the top down.
    pub fn rows(&self) -> impl Iterator<Item = RawRow<'_>> {
        self.lines.iter().enumerate().map(|(index, line)| {
            let end = self.lines.get(index + 1).map_or(self.slots.len(), |next| next.first_slot);
            RawRow {
                number: line.number,
                fields: line.fields,
                slots: &self.slots[line.first_slot..end],
                text: &self.text,
            }
        })
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RawRow<'a> {
    pub number: u32,
    /// How many fields a text file spells out. A workbook has none.
    pub fields: usize,
    slots: &'a [Slot],
    text: &'a str,
}

impl<'a> RawRow<'a> {
    /// Returns the cells that hold something, each with its column from 0.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = (usize, Value<'a>)> + Clone {
        self.slots.iter().map(move |slot| (slot.column.into(), self.value(slot)))
    }

    pub fn values(self) -> impl Iterator<Item = Value<'a>> + Clone {
        self.cells().map(|(_, value)| value)
    }

    pub fn get(self, column: usize) -> Option<Value<'a>> {
        let index = self.slots.binary_search_by_key(&column, |slot| slot.column.into()).ok()?;
        Some(self.value(&self.slots[index]))
    }

    /// Returns the number of cells that hold something.
    pub fn count(self) -> usize {
        self.slots.len()
    }

    /// Returns the number of columns up to the last that holds something.
    pub fn width(self) -> usize {
        self.slots.last().map_or(0, |slot| usize::from(slot.column) + 1)
    }

    /// Returns the part of the row that is in these columns, if it holds anything.
    pub fn within(self, columns: &Range<usize>) -> Option<RawRow<'a>> {
        let before = |column: usize| self.slots.partition_point(|slot| usize::from(slot.column) < column);
        let slots = &self.slots[before(columns.start)..before(columns.end.min(MAX_COLUMNS))];
        (!slots.is_empty()).then_some(RawRow { slots, ..self })
    }

    /// Returns whether the row is the backticks that come along with a table pasted from a chat.
    pub fn is_fence(self) -> bool {
        self.count() == 1 && self.values().all(|value| value.text.starts_with("```"))
    }

    fn value(self, slot: &Slot) -> Value<'a> {
        Value { kind: slot.kind, text: &self.text[slot.start as usize..][..slot.length.into()] }
    }
}
