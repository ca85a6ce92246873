//! Players and results from spreadsheets: all or nothing, and the same file twice adds nothing.
//!
//! A file is read in a read, so that parsing it holds up no write, and then stored in one write.

mod adjustments;
mod entries;
mod people;
mod report;
mod results;
mod rounds;
mod table;

use self::people::People;
pub use self::report::ImportReport;
use super::{Code, Cx, Error, Result, clubs};
use crate::files::{self, Contents, FileError, Person, ReadOptions, ResultRecord};
use crate::model::{Role, TournamentId};
use crate::store::Lane;
use crate::text::{Language, Message};

#[derive(Clone, Copy, Debug, Default)]
pub struct ImportMode {
    /// Checks and reports, and keeps nothing.
    pub dry_run: bool,
    /// Lets the file override results, seating and adjustments that differ from it.
    pub replace: bool,
    /// The language of the report's warnings.
    pub language: Language,
}

pub fn read_players(cx: &mut Cx, file: &[u8], options: &ReadOptions) -> Result<Contents<Person>> {
    before_reading(cx).and_then(|()| Ok(files::read_players(file, options)?))
}

pub fn read_results(cx: &mut Cx, file: &[u8], options: &ReadOptions) -> Result<Contents<ResultRecord>> {
    before_reading(cx).and_then(|()| Ok(files::read_results(file, options)?))
}

fn before_reading(cx: &mut Cx) -> Result<()> {
    cx.club_as(Role::Organiser).and_then(|_| cx.move_to(Lane::Long))
}

/// Creates those whom the club does not have yet.
pub fn players(cx: &mut Cx, file: &Contents<Person>, mode: ImportMode) -> Result<ImportReport> {
    store(cx, file, mode, |cx, report| {
        let named: Vec<_> = file.rows.iter().map(|row| (row.number, &row.value)).collect();
        People::create_missing(cx, &named, report)
    })
}

/// Creates the players, entries, rounds and tables that are missing, and posts each table's result.
pub fn results(cx: &mut Cx, id: TournamentId, file: &Contents<ResultRecord>, mode: ImportMode) -> Result<ImportReport> {
    store(cx, file, mode, |cx, report| results::import(cx, id, &file.rows, mode.replace, report))
}

fn store<T>(
    cx: &mut Cx,
    file: &Contents<T>,
    mode: ImportMode,
    work: impl FnOnce(&mut Cx, &mut ImportReport) -> Result<()>,
) -> Result<ImportReport> {
    // Names are not unique, so only this keeps two imports at once from each creating the same person.
    // It also keeps the players who are found from being merged or deleted.
    clubs::lock(cx)?;
    let mut report = ImportReport::new(file, mode);
    cx.attempt(!mode.dry_run, |cx| work(cx, &mut report))?.map(|()| report)
}

impl From<FileError> for Error {
    fn from(error: FileError) -> Error {
        let code = if error.is_past_limit() { Code::TOO_LARGE } else { Code::BadFile };
        code.because(error.message()).showing("row", &error.row).showing("cause", &error.cause.code())
    }
}

fn refuse_row(code: Code, row: u32, cause: Message) -> Error {
    code.because(say!("file-at-row", row = row, cause = cause)).showing("row", &row)
}

/// Tells a refusal by the row that led to it, in place of a pointer into a body that is not JSON.
fn at_row(row: u32) -> impl Fn(Error) -> Error {
    move |error| match error {
        Error::Refused(problem) if problem.status < 500 => {
            let code = if problem.status == 422 { Code::BadFile } else { problem.code };
            refuse_row(code, row, problem.message).with_status(problem.status)
        }
        other => other,
    }
}
