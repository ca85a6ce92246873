//! A header with the rows under it, and how a sheet is cut into those.

use std::ops::Range;

use super::header::Header;
use crate::files::grid::RawRow;
use crate::files::{Cause, CellRange, FileError, Target};
use crate::model::MAX_COLUMNS;

pub const MAX_TABLES: usize = 100;
/// How many rows above a header may say something about its table.
const CAPTIONS: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Table<'a> {
    pub captions: Vec<RawRow<'a>>,
    pub header: Option<Header<'a>>,
    pub body: Vec<RawRow<'a>>,
}

impl<'a> Table<'a> {
    pub fn without_header(rows: &[RawRow<'a>]) -> Table<'a> {
        Table { body: rows.to_vec(), ..Table::default() }
    }

    /// Cuts rows into the tables that stand one under another. A header that is only repeated begins none.
    pub fn stacked(
        rows: &[RawRow<'a>],
        first: (usize, Header<'a>),
        target: &Target,
    ) -> Result<Vec<Table<'a>>, FileError> {
        let mut tables = Vec::new();
        let mut next = Some(first);
        let mut top = 0;
        while let Some((at, header)) = next {
            let is_set_off = |index: usize| {
                let is_after_title = rows[index - 1].count() == 1 && header.row.count() > 1;
                rows[index].number > rows[index - 1].number + 1 || is_after_title
            };
            let ends = |&index: &usize| header.is_ended_by(rows[index], &rows[index + 1..], is_set_off(index), target);
            let end = (at + 1..rows.len()).find(ends);
            let is_title = |&index: &usize| index > at + 1 && rows[index].count() == 1 && is_set_off(index);
            let last = end.map_or(rows.len(), |end| (at + 1..end).rev().take_while(is_title).last().unwrap_or(end));
            let above = &rows[top..top.max(at - usize::from(header.upper.is_some()))];
            let captions = above[above.len().saturating_sub(CAPTIONS)..].to_vec();
            tables.push(Table { captions, header: Some(header), body: rows[at + 1..last].to_vec() });
            if tables.len() > MAX_TABLES {
                return Err(Cause::TooManyTables.into());
            }
            top = last;
            next = end.map(|end| Header::at(rows, end, target));
        }
        Ok(tables)
    }

    /// Returns the runs of columns that empty ones set apart. A lone cell, such as a title, joins none.
    pub fn bands(rows: &[RawRow]) -> Vec<Range<usize>> {
        let mut is_used = [false; MAX_COLUMNS];
        rows.iter().filter(|row| row.count() > 1).flat_map(|row| row.cells()).for_each(|(at, _)| is_used[at] = true);
        let used = Vec::from_iter((0..MAX_COLUMNS).filter(|&at| is_used[at]));
        used.chunk_by(|left, right| left + 1 == *right).map(|run| run[0]..run[run.len() - 1] + 1).collect()
    }

    /// Returns the number of the header's row, or 0 if there is none.
    pub fn header_row(&self) -> u32 {
        self.header.map_or(0, |header| header.row.number)
    }

    /// Returns the header and the rows under it.
    pub fn rows(&self) -> impl Iterator<Item = RawRow<'a>> + Clone {
        let header = self.header.iter().flat_map(|header| header.upper.into_iter().chain([header.row]));
        header.chain(self.body.iter().copied())
    }

    /// Returns whether a row only frames the data, as a repeated header does.
    pub fn is_frame(&self, row: RawRow) -> bool {
        row.is_fence() || self.header.is_some_and(|header| header.is_repeated_in(row))
    }

    /// Returns the parts that the header's repeats cut the table into.
    pub fn parts(&self) -> Vec<Table<'a>> {
        let part = |rows: &[RawRow<'a>]| match rows.split_first().filter(|(first, _)| self.is_frame(**first)) {
            Some((&row, body)) => Table { header: Some(Header { row, upper: None }), ..Table::without_header(body) },
            None => Table { captions: self.captions.clone(), header: self.header, body: rows.to_vec() },
        };
        self.body.chunk_by(|_, next| !self.is_frame(*next)).take(MAX_TABLES).map(part).collect()
    }

    /// Returns the cells of the table, with the title that stands right above it.
    pub fn range(&self) -> CellRange {
        let caption = self.captions.last().filter(|row| row.count() == 1 && row.number + 1 == self.header_row());
        let top = caption.copied().or(self.rows().next()).map_or(1, |row| row.number);
        let left = self.rows().filter_map(|row| row.cells().next()).map(|(at, _)| at).min().unwrap_or(0);
        let right = self.rows().map(RawRow::width).max().unwrap_or(1);
        CellRange { rows: top..=self.rows().last().map_or(top, |row| row.number), columns: left..right }
    }
}
