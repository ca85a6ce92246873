//! Turns a file of any format into the cells of the sheet that is to be read.

mod biff;
mod code_page;
mod delimited;
mod encoding;
mod ods;
mod package;
#[cfg(any(test, fuzzing))]
pub mod samples;
mod spelling;
mod workbook;
mod xls;
mod xlsx;

use self::delimited::{SEPARATORS, declared_separator};
pub use self::encoding::offered as encodings;
pub use self::ods::MEDIA_TYPE as ODS;
pub use self::package::MAX_UNPACKED;
use self::workbook::Workbook;
use super::grid::{Grid, HEADER_DEPTH, MAX_CELLS, RawRow};
use super::layout::{self, Merit};
use super::{Cause, Choice, FileError, MAX_BYTES, Parameter, ReadOptions, Target};
use crate::model::Encoding;
use crate::model::names::name_key;

/// How many rows of a sheet show whether it has a table.
const HEAD: usize = 2 * HEADER_DEPTH;

pub struct Sheet {
    pub grid: Grid,
    /// The sheet's name, in a workbook.
    pub name: Option<String>,
    /// The encoding of a text file.
    pub encoding: Option<Encoding>,
}

pub fn open(body: &[u8], options: &ReadOptions, target: &Target) -> Result<Sheet, FileError> {
    const FOREIGN: [&[u8]; 3] = [b"%PDF-", b"{\\rtf", b"<?xml"];
    if body.len() > MAX_BYTES {
        Err(Cause::TooLarge.into())
    } else if FOREIGN.iter().any(|start| body.starts_with(start)) {
        Err(Cause::UnsupportedFormat.into())
    } else if body.starts_with(b"\xd0\xcf\x11\xe0") {
        from_workbook(&mut xls::Xls::open(body)?, options, target)
    } else if body.starts_with(b"PK\x03\x04") {
        match ods::Ods::open(body)? {
            Some(mut workbook) => from_workbook(&mut workbook, options, target),
            None => from_workbook(&mut xlsx::Xlsx::open(body)?, options, target),
        }
    } else {
        let (text, encoding) = encoding::decode(body, options.answers.encoding)?;
        let mut grid = Grid::default();
        delimited::fill(&mut grid, &text, choose_separator(&text, target), usize::MAX)?;
        Ok(Sheet { grid, name: None, encoding: Some(encoding) })
    }
}

/// Returns the separator under which a whole header appears, or else the one that splits the most rows.
fn choose_separator(text: &str, target: &Target) -> char {
    let merit = |&separator: &char| {
        let mut head = Grid::default();
        // The rows before a fault still count, and the fault is met again if this separator is chosen.
        let _ = delimited::fill(&mut head, text, separator, HEAD);
        let is_header = |row: &RawRow| layout::is_complete(*row, target);
        // A lone "Players" may be a title with the real header under it.
        let headers = head.rows().take(HEADER_DEPTH).skip_while(|row| !is_header(row)).take(2).filter(is_header);
        let header = headers.max_by_key(|row| row.fields);
        let split = head.rows().filter(|row| row.fields > 1).count();
        // Commas are also in decimals, titles and names.
        let weight = if separator == ',' { 2 } else { 3 };
        let titles = head.rows().filter(|row| row.fields > 1).map(layout::known_titles).max().unwrap_or(0);
        header.map_or((0, titles > 1, weight * split), |header| (header.fields, false, 0))
    };
    let best = || SEPARATORS.into_iter().rev().max_by_key(merit).unwrap_or(',');
    declared_separator(text).map_or_else(best, |(separator, _)| separator)
}

fn from_workbook(workbook: &mut dyn Workbook, options: &ReadOptions, target: &Target) -> Result<Sheet, FileError> {
    let name = choose_sheet(workbook, options, target)?;
    let mut found = None;
    workbook.each(&|sheet| sheet == name, usize::MAX, &mut |_, grid| match found.replace(grid?) {
        Some(_) => Err(Cause::DamagedWorkbook.into()),
        None => Ok(()),
    })?;
    Ok(Sheet { grid: found.ok_or(Cause::NoRows)?, name: Some(name), encoding: None })
}

/// Returns the name of the one sheet that has the best table.
fn choose_sheet(workbook: &mut dyn Workbook, options: &ReadOptions, target: &Target) -> Result<String, FileError> {
    let asked = options.sheet.as_deref().map(name_key);
    let mut sheets = Vec::new();
    let mut failure = None;
    let mut is_found = false;
    let (mut cells, mut text_bytes) = (0, 0);
    workbook.each(&|sheet| asked.as_ref().is_none_or(|it| *it == name_key(sheet)), HEAD, &mut |name, head| {
        is_found = true;
        match head {
            Ok(head) if head.height() == 0 => {}
            Ok(head) => {
                cells += head.cell_count();
                text_bytes += head.text_bytes();
                // Every head is surveyed, and a small workbook can repeat a text through all of them.
                if cells > MAX_CELLS / 4 || text_bytes > MAX_BYTES {
                    return Err(Cause::UnpacksTooLarge.into());
                }
                let choice = Choice::of(Parameter::Sheet, name.to_owned()).showing(layout::first_cells(head.rows()));
                sheets.push((layout::merit(&head, options, target), choice));
            }
            Err(error) if error.cause == Cause::UnpacksTooLarge => return Err(error),
            Err(error) => failure = Some(error),
        }
        Ok(())
    })?;
    let best = sheets.iter().map(|it| it.0).max().unwrap_or(Merit::None);
    if let Some(name) = options.sheet.clone().filter(|_| !is_found) {
        return Err(Cause::NoSuchSheet { name }.into());
    } else if let Some(error) = failure.filter(|_| best < Merit::Complete) {
        return Err(error);
    }
    // Only a whole header is reason enough to pass over another sheet of results unasked.
    let least = if best == Merit::Strong { Merit::Weak } else { best };
    let choices = Vec::from_iter(sheets.into_iter().filter(|it| it.0 >= least).map(|it| it.1));
    match &choices[..] {
        [] => Err(Cause::NoRows.into()),
        [only] => Ok(only.value.clone()),
        [first, second, ..] => {
            let cause = Cause::SeveralSheets { first: first.value.clone(), second: second.value.clone() };
            Err(FileError::from(cause).asking(Parameter::Sheet, choices))
        }
    }
}
