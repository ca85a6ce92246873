//! Lists of players.

use std::collections::HashMap;

use super::columns::Layout;
use super::{Cause, Column, Contents, FileError, Person, ReadOptions, source};

const LAYOUT: Layout = Layout {
    required: &[Column::Player],
    optional: &[Column::Name, Column::Surname, Column::PlayerId],
    may_be_bare: true,
};

/// Reads a list of players from a CSV, a workbook or pasted lines. It refuses a list that has anybody twice.
pub fn read_players(body: &[u8], options: &ReadOptions) -> Result<Contents<Person>, FileError> {
    let contents = source::read(body, options, &LAYOUT, |fields| fields.player().map(Some))?;
    let mut seen = HashMap::new();
    for row in &contents.rows {
        if let Some(first_row) = seen.insert(row.value.key(), row.number) {
            return Err(Cause::RepeatedName { name: row.value.name.clone(), first_row }.at(row.number));
        }
    }
    Ok(contents)
}
