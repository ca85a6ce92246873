//! Lists of players.

use super::cells::Line;
use super::rows;
use crate::files::layout::{Label, Survey, Title};
use crate::files::value::{Kind, Value};
use crate::files::words::Term;
use crate::files::{FileError, Person, Row, dates};
use crate::model::{BIRTH_YEARS, Column, MAX_TAG_CHARS, MAX_TAGS, PlayerProfile};

/// One line of a list of players.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedPlayer {
    pub person: Person,
    pub profile: PlayerProfile,
    /// Whether a year or the tags could not be read. A list is about its names, so that does not refuse it.
    pub has_unread: bool,
}

pub fn read(survey: &Survey) -> Result<Vec<Row<ListedPlayer>>, FileError> {
    let id = survey.first(Column::PlayerId).map(|index| survey.profiles[index].at);
    let mut rows = rows::data(survey, |row| id.is_some_and(|at| row.get(at).is_some()))?;
    // Without a header, only a gap and its wording set a title apart from the names.
    if let (None, [first, second, ..]) = (survey.table.header, &rows[..])
        && second.number > first.number + 1
        && first.values().all(|it| {
            Label::of(it.text) != Label::Name
                || Title::of(it).has_any(&[Term::Name, Column::Player.into(), Column::Night.into()])
        })
        && !first.values().any(|it| survey.target.has_member(it.text))
    {
        rows.remove(0);
    }
    rows.into_iter().map(|row| Ok(Row { number: row.number, value: listed(Line { survey, row })? })).collect()
}

fn listed(line: Line) -> Result<ListedPlayer, FileError> {
    let cell = line.cell(Column::Born);
    let year = cell.value.and_then(|date| dates::year(date.text)).map(|text| Value { kind: Kind::Text, text });
    let born = year.map_or(cell, |year| cell.holding(year)).whole(BIRTH_YEARS).ok();
    let split = |text: String| {
        Vec::from_iter(text.split([',', ';']).map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned))
    };
    let tags = line.cell(Column::Tags).text(MAX_TAGS * MAX_TAG_CHARS).ok().map(|text| split(text.unwrap_or_default()));
    let tags =
        tags.filter(|tags| tags.len() <= MAX_TAGS && tags.iter().all(|tag| tag.chars().count() <= MAX_TAG_CHARS));
    let has_unread = born.is_none() || tags.is_none();
    let profile = PlayerProfile { born: born.flatten(), tags: tags.unwrap_or_default(), ..PlayerProfile::default() };
    Ok(ListedPlayer { person: line.player()?, profile, has_unread })
}
