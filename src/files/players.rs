//! Lists of players.

use std::collections::HashMap;

use super::columns::Layout;
use super::fields::Fields;
use super::{Cause, Column, Contents, FileError, Person, ReadOptions, source};
use crate::model::{BIRTH_YEARS, MAX_TAG_CHARS, MAX_TAGS, PlayerProfile};

const LAYOUT: Layout = Layout {
    required: &[Column::Player],
    optional: &[Column::Name, Column::Surname, Column::PlayerId, Column::BirthYear, Column::Tags],
    may_be_bare: true,
};

/// One line of a list of players.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedPlayer {
    pub person: Person,
    pub profile: PlayerProfile,
    /// Whether a year or the tags could not be read. A list is about its names, so that does not refuse it.
    pub has_unread: bool,
}

fn listed(fields: &Fields) -> Result<Option<ListedPlayer>, FileError> {
    let born = fields.whole(Column::BirthYear, BIRTH_YEARS).ok();
    let split = |text: String| {
        Vec::from_iter(text.split([',', ';']).map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned))
    };
    let tags = fields.text(Column::Tags, MAX_TAGS * MAX_TAG_CHARS).ok().map(|text| split(text.unwrap_or_default()));
    let tags =
        tags.filter(|tags| tags.len() <= MAX_TAGS && tags.iter().all(|tag| tag.chars().count() <= MAX_TAG_CHARS));
    let has_unread = born.is_none() || tags.is_none();
    let profile = PlayerProfile { born: born.flatten(), tags: tags.unwrap_or_default() };
    Ok(Some(ListedPlayer { person: fields.player()?, profile, has_unread }))
}

/// Reads a list of players from a CSV, a workbook or pasted lines. It refuses a list that has anybody twice.
pub fn read_players(body: &[u8], options: &ReadOptions) -> Result<Contents<ListedPlayer>, FileError> {
    let contents = source::read(body, options, &LAYOUT, listed)?;
    let mut seen = HashMap::new();
    for row in &contents.rows {
        if let Some(first_row) = seen.insert(row.value.person.key(), row.number) {
            return Err(Cause::RepeatedName { name: row.value.person.name.clone(), first_row }.at(row.number));
        }
    }
    Ok(contents)
}
