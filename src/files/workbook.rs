//! Reads a workbook cell by cell, so that the range that a sheet claims costs nothing.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::package::{self, MAX_UNPACKED};
use super::raw_row::{RawRow, RawRows, Value};
use super::{Cause, FileError};

const MAX_SHEETS: u64 = 256;

pub(super) struct Workbook<'a> {
    xlsx: Xlsx<Cursor<&'a [u8]>>,
    largest_part: u64,
}

impl<'a> Workbook<'a> {
    pub fn open(body: &'a [u8]) -> Result<Workbook<'a>, FileError> {
        let largest_part = package::weigh(body)?;
        Ok(Workbook { xlsx: Xlsx::new(Cursor::new(body)).map_err(|_| Cause::DamagedWorkbook)?, largest_part })
    }

    pub fn visible_sheets(&self) -> Result<Vec<String>, FileError> {
        let sheets = self.xlsx.sheets_metadata().iter();
        let visible =
            sheets.filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
        let names: Vec<_> = visible.map(|sheet| sheet.name.clone()).collect();
        // Every sheet may point at the same large part.
        let count = names.len() as u64;
        if count > MAX_SHEETS || count * self.largest_part > 4 * MAX_UNPACKED {
            return Err(Cause::UnpacksTooLarge.into());
        }
        Ok(names)
    }

    pub fn lines<'s>(&'s mut self, sheet: &str) -> Result<Box<dyn RawRows + 's>, FileError> {
        let mut cells = self.xlsx.worksheet_cells_reader(sheet).map_err(|_| Cause::DamagedWorkbook)?;
        let mut line = RawRow::default();
        let mut ended = false;
        let mut next_line = move || {
            while !ended && let Some(cell) = cells.next_cell().map_err(|_| Cause::DamagedWorkbook)? {
                let Some(value) = value(cell.get_value()) else { continue };
                let (row, column) = cell.get_position();
                let number = row.saturating_add(1);
                if number < line.number {
                    return Err(Cause::DamagedWorkbook.at(number));
                }
                let done = (number > line.number)
                    .then(|| std::mem::replace(&mut line, RawRow { number, ..RawRow::default() }));
                line.push(column as usize, value)?;
                if let Some(done) = done.filter(|done| !done.cells.is_empty()) {
                    return Ok(Some(done));
                }
            }
            ended = true;
            Ok(Some(std::mem::take(&mut line)).filter(|last| !last.cells.is_empty()))
        };
        Ok(Box::new(std::iter::from_fn(move || next_line().transpose())))
    }
}

/// Returns a cell's value, if it has one. A formula gives the value that was saved with it.
fn value(data: &DataRef) -> Option<Value> {
    match data {
        DataRef::Empty => None,
        DataRef::String(text) => Value::from_text(text),
        DataRef::SharedString(text) => Value::from_text(text),
        DataRef::Int(number) => Some(Value::Number(*number as f64)),
        DataRef::Float(number) => Some(Value::Number(*number)),
        DataRef::Bool(flag) => Some(Value::Text(flag.to_string())),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => Some(Value::Date),
        DataRef::Error(error) => Some(Value::Error(error.to_string())),
    }
}
