//! Splits text into rows and cells.
//!
//! The `csv` crate's reader does not count empty lines as rows, misses a quote that follows a space, and lets a quote
//! that is never closed swallow the rest of the file.

use std::borrow::Cow;

use crate::files::formula_guard::{is_formula_error, unguard};
use crate::files::grid::Grid;
use crate::files::value::Kind;
use crate::files::{Cause, FileError};

/// The separators that are tried. Commas come last, because a file of one column leaves them unquoted in a name.
pub const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

/// Adds the text's rows to the grid, until that has `depth` of them.
pub fn fill(grid: &mut Grid, text: &str, separator: char, depth: usize) -> Result<(), FileError> {
    let mut reader = Delimited { rest: declared_separator(text).map_or(text, |(_, rest)| rest), separator, row: 0 };
    while !reader.rest.is_empty() && grid.height() < depth {
        reader.line(grid)?;
    }
    Ok(())
}

struct Delimited<'a> {
    rest: &'a str,
    separator: char,
    row: u32,
}

impl<'a> Delimited<'a> {
    fn line(&mut self, grid: &mut Grid) -> Result<(), FileError> {
        self.row += 1;
        for column in 0.. {
            match &*self.field()? {
                "" => {}
                field if is_formula_error(field) => grid.push(self.row, column, Kind::Error, field)?,
                field if field.contains('\'') => grid.push(self.row, column, Kind::Text, &unguard(field))?,
                field => grid.push(self.row, column, Kind::Text, field)?,
            }
            let Some(rest) = self.rest.strip_prefix(self.separator) else {
                grid.end_row(self.row, column + 1);
                break;
            };
            self.rest = rest;
        }
        self.rest = self.rest.strip_prefix('\r').unwrap_or(self.rest);
        self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        Ok(())
    }

    fn field(&mut self) -> Result<Cow<'a, str>, FileError> {
        let ends = [self.separator, '\r', '\n'];
        if let Some(quoted) = self.rest.trim_start_matches(' ').strip_prefix('"') {
            let end = closing_quote(quoted).ok_or(Cause::UnclosedQuote.at(self.row))?;
            let after = quoted[end + 1..].trim_start_matches(' ');
            if after.is_empty() || after.starts_with(ends) {
                self.rest = after;
                return Ok(Cow::Owned(quoted[..end].replace("\"\"", "\"")));
            }
            // Quotes around a part of one cell are text, as in `"Lucky" Luke`.
            if quoted[..end].contains(['\r', '\n']) {
                return Err(Cause::UnclosedQuote.at(self.row));
            }
        }
        let (field, rest) = self.rest.split_at(self.rest.find(ends).unwrap_or(self.rest.len()));
        self.rest = rest;
        Ok(Cow::Borrowed(field))
    }
}

/// Returns the separator that a first line such as `sep=;` names, and the text from that line's end.
pub fn declared_separator(text: &str) -> Option<(char, &str)> {
    let (first, rest) = text.split_at(text.find(['\r', '\n'])?);
    let (start, named) = first.trim_matches('"').split_at_checked(4)?;
    let separator = named.chars().next().filter(|_| start.eq_ignore_ascii_case("sep="))?;
    Some((separator, rest))
}

fn closing_quote(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let at = from + text[from..].find('"')?;
        if !text[at + 1..].starts_with('"') {
            return Some(at);
        }
        from = at + 2;
    }
}
