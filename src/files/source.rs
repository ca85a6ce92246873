//! Finds the table in a file of either kind, and walks its rows.

use super::columns::{Header, Layout};
use super::delimited::{Delimited, SEPARATORS, declared_separator};
use super::fields::Fields;
use super::raw_row::RawRows;
use super::workbook::Workbook;
use super::{Cause, Contents, FileError, MAX_BYTES, MAX_ROWS, ReadOptions, Row, encoding};
use crate::model::names::name_key;

/// A function that reads one row, or returns `None` to pass over it.
pub(super) type Parse<T> = fn(&Fields) -> Result<Option<T>, FileError>;

pub(super) fn read<T>(
    body: &[u8],
    options: &ReadOptions,
    layout: &Layout,
    parse: Parse<T>,
) -> Result<Contents<T>, FileError> {
    // The first is an old or an encrypted workbook.
    const FOREIGN: [&[u8]; 4] = [b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"<?xml"];
    if body.len() > MAX_BYTES {
        Err(Cause::TooLarge.into())
    } else if FOREIGN.iter().any(|start| body.starts_with(start)) {
        Err(Cause::UnsupportedFormat.into())
    } else if body.starts_with(b"PK\x03\x04") {
        let mut workbook = Workbook::open(body)?;
        let (sheet, header) = choose_sheet(&mut workbook, options.sheet.as_deref(), layout)?;
        rows(workbook.lines(&sheet)?, &header, options, layout, parse)
    } else {
        let text = encoding::decode(body, options.encoding)?;
        let (separator, header) = choose_separator(&text, layout)?;
        rows(Delimited::new(&text, separator), &header, options, layout, parse)
    }
}

/// Returns the separator under which the best header appears, and that header.
fn choose_separator(text: &str, layout: &Layout) -> Result<(char, Header), FileError> {
    let candidates = declared_separator(text).map_or(SEPARATORS.to_vec(), |(separator, _)| vec![separator]);
    let merit = |header: &Header| (layout.required.len() - header.missing(layout).len(), header.line.fields);
    let mut chosen = candidates[0];
    let mut best = Header::default();
    let mut failure = None;
    for &separator in &candidates {
        match Header::find(Delimited::new(text, separator), layout) {
            Ok(header) if merit(&header) > merit(&best) => (chosen, best) = (separator, header),
            Ok(_) => {}
            Err(error) => failure = Some(error),
        }
    }
    if best.is_complete(layout) {
        return Ok((chosen, best));
    }
    if let Some(error) = failure {
        return Err(error);
    }
    if Delimited::new(text, chosen).next().is_none() {
        return Err(Cause::NoRows.into());
    }
    if layout.may_be_bare {
        let splits = |&separator: &char| Delimited::new(text, separator).take(MAX_ROWS).flatten().any(|l| l.fields > 1);
        chosen = candidates.into_iter().find(splits).unwrap_or(chosen);
        best = bare_header(Delimited::new(text, chosen))?.unwrap_or(best);
    }
    Ok((chosen, best))
}

/// Returns the one sheet that has the header, or else the sheet that comes nearest, with its header.
fn choose_sheet(workbook: &mut Workbook, asked: Option<&str>, layout: &Layout) -> Result<(String, Header), FileError> {
    let mut sheets = workbook.visible_sheets()?;
    if let Some(asked) = asked {
        let key = name_key(asked);
        sheets.retain(|sheet| name_key(sheet) == key);
        if sheets.is_empty() {
            return Err(Cause::NoSuchSheet { name: asked.to_owned() }.into());
        }
    }
    let mut found = Vec::new();
    let mut failure = None;
    for sheet in sheets {
        let mut lines = workbook.lines(&sheet)?.peekable();
        if lines.peek().is_some() {
            match Header::find(lines, layout) {
                Ok(header) => found.push((sheet, header)),
                Err(error) => failure = Some(error),
            }
        }
    }
    found.sort_by_key(|(_, header)| header.missing(layout).len());
    if let Some(error) = failure
        && !found.first().is_some_and(|(_, header)| header.is_complete(layout))
    {
        return Err(error);
    }
    let mut found = found.into_iter();
    let (sheet, header) = found.next().ok_or(Cause::NoRows)?;
    match found.next() {
        Some((second, other)) if other.is_complete(layout) => Err(Cause::SeveralSheets { first: sheet, second }.into()),
        None if layout.may_be_bare && !header.is_complete(layout) => {
            let bare = bare_header(workbook.lines(&sheet)?)?;
            Ok((sheet, bare.unwrap_or(header)))
        }
        _ => Ok((sheet, header)),
    }
}

/// Returns a stand-in for the header, if all cells are in one column.
fn bare_header(lines: impl RawRows) -> Result<Option<Header>, FileError> {
    let mut only = None;
    for line in lines.take(MAX_ROWS) {
        for (position, _) in line?.cells {
            let first = *only.get_or_insert(position);
            if position != first {
                return Ok(None);
            }
        }
    }
    Ok(only.map(Header::bare))
}

fn rows<T>(
    lines: impl RawRows,
    header: &Header,
    options: &ReadOptions,
    layout: &Layout,
    parse: Parse<T>,
) -> Result<Contents<T>, FileError> {
    header.check(layout)?;
    let mut contents = Contents { rows: Vec::new(), skipped: Vec::new() };
    // A bad row's error is held back to the end, so that a file past the limit is refused for that whatever else is
    // wrong with it.
    let mut failure = None;
    let below_header = lines.filter(|line| !line.as_ref().is_ok_and(|line| line.number <= header.line.number));
    for (count, line) in below_header.enumerate() {
        if count == MAX_ROWS {
            return Err(Cause::TooManyRows.into());
        }
        let line = match line {
            Ok(line) if failure.is_none() => line,
            Ok(_) => continue,
            Err(error) => return Err(failure.unwrap_or(error)),
        };
        let parsed = if line.cells == header.line.cells || line.is_fence() {
            Ok(None)
        } else if line.fields > header.line.fields && line.width() > header.line.width() {
            // An unquoted `1,200` would otherwise be read as 1.
            Err(Cause::ExtraCells.at(line.number))
        } else {
            parse(&Fields { header, line: &line, decimal_mark: options.decimal_mark })
        };
        match parsed {
            Ok(Some(value)) => contents.rows.push(Row { number: line.number, value }),
            Ok(None) => contents.skipped.push(line.number),
            Err(error) => failure = Some(error),
        }
    }
    match failure {
        Some(error) => Err(error),
        None if contents.rows.is_empty() => Err(Cause::NoRows.into()),
        None => Ok(contents),
    }
}
