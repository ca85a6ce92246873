//! The pieces that every exported table is made of.

use crate::files::{Cell, Spreadsheet};
use crate::text::{Language, Message};

pub const PARTNERS: &str = " & ";

pub fn table(name: &'static str, header: Vec<Message>, rows: Vec<Vec<Cell>>, language: Language) -> Spreadsheet {
    Spreadsheet {
        name: say!(name).words(language),
        header: header.iter().map(|title| title.words(language)).collect(),
        rows,
    }
}

pub fn titles(keys: &[&'static str]) -> Vec<Message> {
    keys.iter().map(|&key| say!(key)).collect()
}

pub fn whole(number: u32) -> Cell {
    Cell::Integer(number.into())
}

/// Adds a column after the others, if any row has something for it.
pub fn add_column<T>(sheet: &mut Spreadsheet, title: String, rows: &[T], cell: impl Fn(&T) -> Option<Cell>) {
    let cells = Vec::from_iter(rows.iter().map(cell));
    if cells.iter().any(Option::is_some) {
        sheet.header.push(title);
        sheet.rows.iter_mut().zip(cells).for_each(|(row, cell)| row.push(cell.unwrap_or(Cell::Empty)));
    }
}

/// Returns the texts as one cell, or `None` if there are none.
pub fn listed(texts: impl Iterator<Item = String>) -> Option<Cell> {
    Some(Vec::from_iter(texts).join(", ")).filter(|text| !text.is_empty()).map(Cell::Text)
}
