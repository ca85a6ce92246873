//! How a file was read, for the report and for a preview.

use serde::Serialize;
use utoipa::ToSchema;

use super::error::excerpt;
use super::formats::Sheet;
use super::grid::RawRow;
use super::layout::{Profile, Survey};
use super::number::score_of;
use super::value::{Kind, Value};
use crate::model::{Answers, Column, Fingerprint, Letters, Shape, Values};

/// How many of a table's first rows and of its last a preview shows.
const FIRST_ROWS: usize = 24;
const LAST_ROWS: usize = 6;

/// How a file was understood. Each field has the name of the query parameter that would state it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema)]
#[schema(as = ImportReading)]
pub struct Reading {
    /// The encoding of a text file.
    pub encoding: Option<String>,
    /// The sheet of a workbook.
    pub sheet: Option<String>,
    /// The cells of the first table that was read.
    #[schema(example = "A3:F20")]
    pub range: String,
    pub shape: Option<Shape>,
    pub values: Values,
    pub columns: Vec<ReadColumn>,
    /// The header and some rows, each after its number, with a cell for each of the `columns`.
    #[serde(skip)]
    pub rows: Vec<(u32, Vec<String>)>,
    /// The indexes of the `rows` before which some are left out.
    #[serde(skip)]
    pub cuts: Vec<usize>,
    /// The number of the header's row, or 0 if there is none.
    #[serde(skip)]
    pub header_row: u32,
    /// What to remember for the next file with the same headers.
    #[serde(skip)]
    pub to_remember: Vec<(Fingerprint, Answers)>,
}

/// A column, and what it was taken for.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct ReadColumn {
    /// The column's letters.
    #[schema(example = "B")]
    pub column: String,
    #[schema(example = "Round 1")]
    pub title: String,
    pub meaning: Column,
}

impl Reading {
    /// Describes the first of these tables, with any that stand beside it. The first `telling` rows are shown too.
    pub(super) fn of(sheet: &Sheet, surveys: &[&Survey], telling: &[u32]) -> Reading {
        let first = surveys[0];
        let mut profiles = Vec::from_iter(surveys.iter().flat_map(|survey| &survey.profiles));
        profiles.sort_by_key(|profile| profile.at);
        profiles.dedup_by_key(|profile| profile.at);
        let range = first.table.range();
        let is_in_view =
            |row: &RawRow| range.rows.contains(&row.number) || first.options.rows.get(row.number).is_some();
        let rows = Vec::from_iter(sheet.grid.rows().filter(is_in_view));
        let is_shown = |&index: &usize| {
            index <= FIRST_ROWS
                || index + LAST_ROWS >= rows.len()
                || telling.iter().take(FIRST_ROWS).any(|&row| row == rows[index].number)
        };
        let shown = Vec::from_iter((0..rows.len()).filter(is_shown));
        // A spreadsheet does not show a mean to its last digit either.
        let text = |value: Value| match value.figure().filter(|_| value.kind == Kind::Number) {
            Some(figure) => score_of(figure).to_string(),
            None => excerpt(value.text),
        };
        let cells = |row: &RawRow| profiles.iter().map(|it| row.get(it.at).map(text).unwrap_or_default()).collect();
        let column = |it: &&Profile| ReadColumn {
            column: Letters(it.at).to_string(),
            title: excerpt(&it.title.text),
            meaning: it.meaning.unwrap_or(Column::Ignore),
        };
        let is_new = |it: &&&Survey| it.options.answers != Answers::default();
        Reading {
            encoding: sheet.encoding.map(String::from),
            sheet: sheet.name.clone(),
            range: range.to_string(),
            shape: first.shape,
            values: first.values,
            columns: profiles.iter().map(column).collect(),
            rows: shown.iter().map(|&index| (rows[index].number, cells(&rows[index]))).collect(),
            cuts: (1..shown.len()).filter(|&at| shown[at] > shown[at - 1] + 1).collect(),
            header_row: first.table.header_row(),
            to_remember: surveys
                .iter()
                .filter(is_new)
                .filter_map(|it| Some((it.fingerprint?, it.answers.clone())))
                .collect(),
        }
    }
}
