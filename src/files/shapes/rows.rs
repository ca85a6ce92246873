//! Picks a table's rows of data from the sums, headings and notes among and under them.

use super::row_look::{Above, Look};
use crate::files::grid::RawRow;
use crate::files::layout::Survey;
use crate::files::{Cause, Choice, FileError, Parameter, RowUse};
use crate::text::Message;

/// Returns the rows that are not of a repeated header, or only of a note beside the table.
pub fn own<'a>(survey: &Survey<'a>) -> impl Iterator<Item = RawRow<'a>> {
    let end = survey.profiles.iter().filter(|it| !it.is_beside || it.meaning.is_some()).map(|it| it.at + 1).max();
    survey.table.body.iter().copied().filter(move |row| row.within(&(0..end.unwrap_or(0))).is_some() && !row.is_fence())
}

/// Returns the rows of data of a table that has a name in each. A row that `is_sure` is one whatever it looks like.
pub fn data<'a>(survey: &'a Survey<'a>, is_sure: impl Fn(RawRow) -> bool) -> Result<Vec<RawRow<'a>>, FileError> {
    let rows = Vec::from_iter(own(survey));
    let mut above = Above::new(survey);
    let mut looks = Vec::with_capacity(rows.len());
    for (index, &row) in rows.iter().enumerate() {
        if index > 0 && survey.options.rows.has_gap(rows[index - 1].number, row.number) {
            above.note_break();
        }
        let is_title = row.count() == 1
            && above.is_after_break
            && rows.get(index + 1).is_some_and(|&next| survey.table.is_frame(next));
        let look = match row {
            _ if is_stated(survey, row) => Look::Plain,
            _ if is_title || survey.table.is_frame(row) => Look::Note,
            _ if is_sure(row) => Look::Plain,
            _ => above.look(row),
        };
        above.add(row, look);
        above.is_after_break &= !survey.table.is_frame(row);
        looks.push(look);
    }
    let end = looks.iter().rposition(|&look| look == Look::Plain).map_or(0, |last| last + 1);
    let mut kept = Vec::new();
    for (index, (&row, look)) in rows.iter().zip(looks).enumerate() {
        match (look, index >= end) {
            (Look::Note | Look::Sum, _) | (Look::Footer | Look::Remark, true) => continue,
            (Look::Suspect, _) | (Look::Remark, false) | (Look::Doubtful, true) => return Err(ask_about(survey, row)),
            _ => check_width(survey, row)?,
        }
        kept.push(row);
    }
    Ok(kept)
}

/// Returns whether the caller has said that a row is one of data.
pub fn is_stated(survey: &Survey, row: RawRow) -> bool {
    survey.options.rows.get(row.number) == Some(RowUse::Read)
}

/// Asks whether a row is one of data.
pub fn ask_about(survey: &Survey, row: RawRow) -> FileError {
    let choice = |stated: RowUse| {
        let mut rows = survey.options.rows.clone();
        rows.0.insert(row.number, stated);
        let label = Message::new(format!("choice-row-{}", stated.as_ref())).with("row", row.number);
        Choice::of(Parameter::Rows, rows.to_string()).labelled(label)
    };
    let label = Vec::from_iter(row.values().take(4).map(|value| value.text)).join(", ");
    Cause::UnclearRow { label }.at(row.number).asking(Parameter::Rows, [RowUse::Ignore, RowUse::Read].map(choice))
}

/// Refuses a row that a separator in a cell has made longer. An unquoted `1,200` would otherwise be read as 1.
pub fn check_width(survey: &Survey, row: RawRow) -> Result<(), FileError> {
    let Some(header) = survey.table.header.map(|it| it.row).filter(|it| row.fields > it.fields) else { return Ok(()) };
    let Some((at, extra)) = row.cells().find(|&(at, _)| at >= header.width()) else { return Ok(()) };
    let is_note = at > header.fields
        || (extra.is_words() && row.get(at - 1).is_none_or(|last| last.figure().is_some() || last.is_missed()));
    if is_note { Ok(()) } else { Err(Cause::ExtraCells.at(row.number)) }
}
