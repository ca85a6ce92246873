//! What the kinds of workbook have in common.

use calamine::{DataRef, Sheet, SheetType, SheetVisible};

use crate::files::grid::Grid;
use crate::files::value::Kind;
use crate::files::{Cause, FileError};

pub const MAX_SHEETS: usize = 256;

/// What is done with each sheet, or with the reason why it cannot be read.
pub type Take<'a> = &'a mut dyn FnMut(&str, Result<Grid, FileError>) -> Result<(), FileError>;

pub trait Workbook {
    /// Hands `take` the first `depth` rows of each visible sheet that is `wanted`.
    fn each(&mut self, wanted: &dyn Fn(&str) -> bool, depth: usize, take: Take) -> Result<(), FileError>;
}

pub fn visible(sheets: &[Sheet]) -> Result<Vec<String>, FileError> {
    let visible = sheets.iter().filter(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
    let names = Vec::from_iter(visible.map(|sheet| sheet.name.clone()));
    if names.len() > MAX_SHEETS { Err(Cause::UnpacksTooLarge.into()) } else { Ok(names) }
}

/// Adds a cell, whose position counts from 0. A formula gives the value that was saved with it.
pub fn push(grid: &mut Grid, (row, column): (u32, u32), data: &DataRef) -> Result<(), FileError> {
    let mut push = |kind, text: &str| grid.push(row.saturating_add(1), column as usize, kind, text);
    match data {
        DataRef::Empty => Ok(()),
        DataRef::String(text) => push(Kind::Text, text),
        DataRef::SharedString(text) => push(Kind::Text, text),
        DataRef::Int(number) => push(Kind::Number, &number.to_string()),
        DataRef::Float(number) => push(Kind::Number, &written(*number)),
        DataRef::Bool(flag) => push(Kind::Text, &flag.to_string()),
        DataRef::DateTime(time) if time.is_datetime() && (1.0..1e6).contains(&time.as_f64()) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            push(Kind::Date, &format!("{year:04}-{month:02}-{day:02}"))
        }
        DataRef::DateTimeIso(time) => push(Kind::Date, time.get(..10).unwrap_or_default()),
        DataRef::DateTime(_) | DataRef::DurationIso(_) => push(Kind::Date, ""),
        DataRef::Error(error) => push(Kind::Error, &error.to_string()),
    }
}

/// Returns a number as text. One that would take hundreds of digits gets an exponent.
pub fn written(number: f64) -> String {
    if number == 0.0 || (1e-9..1e20).contains(&number.abs()) { number.to_string() } else { format!("{number:e}") }
}
