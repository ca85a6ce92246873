//! Splits text into rows and cells.
//!
//! The `csv` crate's reader does not count empty lines as rows, misses a quote that follows a space, and lets a quote
//! that is never closed swallow the rest of the file.

use std::borrow::Cow;

use super::formula_guard::{is_formula_error, unguard};
use super::raw_row::{RawRow, Value};
use super::{Cause, FileError};

/// The separators that are tried. Commas come last, because a file of one column leaves them unquoted in a name.
pub(super) const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

pub(super) struct Delimited<'a> {
    rest: &'a str,
    separator: char,
    row: u32,
}

impl<'a> Delimited<'a> {
    pub fn new(text: &'a str, separator: char) -> Delimited<'a> {
        Delimited { rest: declared_separator(text).map_or(text, |(_, rest)| rest), separator, row: 0 }
    }

    fn line(&mut self) -> Result<RawRow, FileError> {
        self.row += 1;
        let mut line = RawRow { number: self.row, ..RawRow::default() };
        loop {
            let field = self.field()?;
            if let Some(value) = value(&field) {
                line.push(line.fields, value)?;
            }
            line.fields += 1;
            match self.rest.strip_prefix(self.separator) {
                Some(rest) => self.rest = rest,
                None => break,
            }
        }
        self.rest = self.rest.strip_prefix('\r').unwrap_or(self.rest);
        self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        Ok(line)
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

impl Iterator for Delimited<'_> {
    type Item = Result<RawRow, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            match self.line() {
                Ok(line) if line.cells.is_empty() => {}
                Ok(line) => return Some(Ok(line)),
                Err(error) => {
                    self.rest = "";
                    return Some(Err(error));
                }
            }
        }
        None
    }
}

fn value(field: &str) -> Option<Value> {
    if is_formula_error(field) {
        Some(Value::Error(field.trim().to_owned()))
    } else if field.contains('\'') {
        Value::from_text(&unguard(field))
    } else {
        Value::from_text(field)
    }
}

/// Returns the separator that a first line such as `sep=;` names, and the text from that line's end.
pub(super) fn declared_separator(text: &str) -> Option<(char, &str)> {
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
