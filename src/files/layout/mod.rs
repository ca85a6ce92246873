//! Finds the tables of a sheet, and works out the shape of each and the meaning of its columns.

mod guess;
mod header;
mod label;
mod profile;
mod survey;
mod table;
mod title;

use std::collections::HashSet;
use std::ops::Range;

use self::header::{Header, NAME_WORDS};
pub use self::header::{is_complete, known_titles};
pub use self::label::{Form, Label};
pub use self::profile::{Content, Profile, after_number};
pub use self::survey::Survey;
pub use self::table::{MAX_TABLES, Table};
pub use self::title::{Hint, Title, letter, night_key};
use super::grid::{Grid, HEADER_DEPTH, RawRow};
use super::{Cause, FileError, Purpose, ReadOptions, RowUse, Target};
use crate::model::{Column, MAX_COLUMNS};

/// How surely a table is one to import.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Merit {
    None,
    /// It could be read, but no title says so.
    Weak,
    Strong,
    /// Its header is that of cardroom's own shape.
    Complete,
}

/// A table, and whether its columns could all be understood.
pub struct Found<'a> {
    pub survey: Survey<'a>,
    pub outcome: Result<(), FileError>,
    pub merit: Merit,
}

impl<'a> Found<'a> {
    fn new(table: Table<'a>, options: &'a ReadOptions, target: &'a Target) -> Found<'a> {
        let mut survey = Survey::new(table, options, target);
        let outcome = guess::settle(&mut survey);
        let is_telling = |it: &Profile| {
            it.title.whole.has_any(&NAME_WORDS)
                || it.title.is(Column::Round)
                || it.title.names_a_round()
                || it.title.names_a_side()
        };
        let merit = match survey.table.header {
            Some(header) if is_complete(header.row, target) && !survey.table.body.is_empty() => Merit::Complete,
            _ if outcome.as_ref().is_err_and(|it| {
                matches!(it.cause, Cause::NoHeader { .. } | Cause::NoRows) && it.question.is_none()
            }) =>
            {
                Merit::None
            }
            _ if survey.profiles.iter().any(is_telling) => Merit::Strong,
            _ => Merit::Weak,
        };
        Found { survey, outcome, merit }
    }
}

/// Returns the rows of the sheet, less those that the caller has left out.
pub fn rows<'a>(grid: &'a Grid, options: &ReadOptions) -> Vec<RawRow<'a>> {
    let rows = grid.rows().filter(|row| options.rows.get(row.number) != Some(RowUse::Ignore));
    match &options.range {
        Some(range) => within(rows.filter(|row| range.rows.contains(&row.number)), &range.columns),
        None => rows.collect(),
    }
}

fn within<'a>(rows: impl Iterator<Item = RawRow<'a>>, columns: &Range<usize>) -> Vec<RawRow<'a>> {
    rows.filter_map(|row| row.within(columns)).collect()
}

/// Returns the tables in the rows, side by side or one under another. There is at least one, of any merit.
pub fn tables<'a>(
    rows: &[RawRow<'a>],
    options: &'a ReadOptions,
    target: &'a Target,
) -> Result<Vec<Found<'a>>, FileError> {
    let whole = stacked(rows, options, target)?;
    let has_sides = |found: &Found| found.survey.profiles.iter().filter(|it| it.title.names_a_side()).count() > 1;
    let bands = folds(&whole).unwrap_or_else(|| Table::bands(rows));
    if bands.len() < 2 || options.header.is_some() || whole.iter().any(has_sides) {
        return Ok(whole);
    }
    let head = &rows[..rows.len().min(2 * HEADER_DEPTH)];
    let mut starts = Vec::new();
    let mut first_titles = None;
    let mut first_scores = None;
    for band in &bands {
        let found = stacked(&within(head.iter().copied(), band), options, target)?;
        let Some(found) = found.iter().rev().max_by_key(|it| it.merit.min(Merit::Strong)) else { continue };
        // Under titles such as "Ladies" and "Gents", the same columns of scores show a table of the same kind.
        let scores =
            found.survey.profiles.iter().filter(|it| matches!(it.meaning, Some(Column::Score | Column::RoundScore)));
        let scores = Vec::from_iter(scores.map(|it| it.title.text.clone()).filter(|title| !title.is_empty()));
        let is_twin = found.outcome.is_ok()
            && !scores.is_empty()
            && *first_scores.get_or_insert_with(|| scores.clone()) == scores;
        if found.merit < Merit::Strong && !is_twin {
            continue;
        }
        // "Surname" and "First name" may have an empty column between them.
        let names = found.survey.profiles.iter().filter(|it| it.title.whole.has_any(&NAME_WORDS));
        let titles = Vec::from_iter(names.map(|it| it.title.stem.clone()));
        let is_alike = *first_titles.get_or_insert_with(|| titles.clone()) == titles;
        let stands_alone =
            found.survey.profiles.iter().any(|it| it.title.whole.has_any(&NAME_WORDS) || it.title.is(Column::Round));
        if (stands_alone || is_twin) && (is_alike || target.purpose != Purpose::Players) {
            starts.push(if starts.is_empty() { 0 } else { band.start });
        }
    }
    if starts.len() < 2 {
        return Ok(whole);
    }
    starts.push(MAX_COLUMNS);
    let mut all = Vec::new();
    for edges in starts.windows(2) {
        all.extend(stacked(&within(rows.iter().copied(), &(edges[0]..edges[1])), options, target)?);
        if all.len() > MAX_TABLES {
            return Err(Cause::TooManyTables.into());
        }
    }
    Ok(all)
}

/// Returns the halves of a list that goes on beside itself, as `Name, Points, Name, Points` with nobody twice does.
fn folds(whole: &[Found]) -> Option<Vec<Range<usize>>> {
    let [Found { survey, .. }] = whole else { return None };
    let first = survey.profiles.first().filter(|_| survey.answers.shape.is_none())?;
    let period = 1 + survey.profiles[1..].iter().position(|it| it.title.text == first.title.text)?;
    let parts = Vec::from_iter(survey.profiles.chunks(period));
    let titles = |part: &[Profile]| Vec::from_iter(part.iter().map(|it| it.title.text.clone()));
    let names = survey.profiles.iter().filter(|it| it.title.whole.has_any(&NAME_WORDS)).flat_map(Profile::values);
    let are_different = HashSet::<_>::from_iter(names.clone().map(|name| name.text)).len() == names.count();
    let is_folded = are_different && parts.iter().all(|part| titles(part) == titles(parts[0]));
    is_folded.then(|| parts.iter().map(|part| part[0].at..part[part.len() - 1].at + 1).collect())
}

fn stacked<'a>(rows: &[RawRow<'a>], options: &'a ReadOptions, target: &'a Target) -> Result<Vec<Found<'a>>, FileError> {
    let found = |table| Found::new(table, options, target);
    let first = match options.header {
        Some(true) => rows
            .iter()
            .position(|row| row.count() > 1)
            .or(rows.first().map(|_| 0))
            .map(|at| (at, Header { row: rows[at], upper: None })),
        Some(false) => None,
        None => Header::first(rows, target),
    };
    let Some(first) = first else { return Ok(vec![found(Table::without_header(rows))]) };
    let mut tables = Vec::from_iter(Table::stacked(rows, first, target)?.into_iter().map(found));
    // What was taken for the first header may be a footer, under rows that have none.
    let above = &rows[..first.0];
    if above.iter().filter(|row| row.count() > 1).count() > 2 && target.purpose != Purpose::Players {
        tables.insert(0, found(Table::without_header(above)));
    }
    Ok(tables)
}

/// Returns the merit of the best table in the first rows of a sheet.
pub fn merit(head: &Grid, options: &ReadOptions, target: &Target) -> Merit {
    let found = tables(&rows(head, options), options, target).unwrap_or_default();
    found.iter().map(|it| it.merit).max().unwrap_or(Merit::None)
}

/// Returns the first cells of the first rows, by which a person knows a table.
pub fn first_cells<'a>(rows: impl Iterator<Item = RawRow<'a>>) -> String {
    let line = |row: RawRow| Vec::from_iter(row.values().take(5).map(|value| value.text)).join(", ");
    Vec::from_iter(rows.take(3).map(line)).join(" / ")
}
