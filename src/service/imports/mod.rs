//! Players and results from spreadsheets: all or nothing, and the same file twice adds nothing.
//!
//! A file is parsed outside the write, so that parsing holds up no other write, and is then stored in one write.

mod adjustments;
mod entries;
mod file_round;
mod people;
mod refusals;
mod report;
mod results;
mod rounds;
mod scores;
mod stages;
mod state;
mod table;

use self::people::People;
pub use self::report::{ImportMode, ImportReport};
use super::{Action, Cx, Result, access, clubs};
use crate::files::{self, Contents, ListedPlayer, ReadOptions, ResultRecord};
use crate::model::TournamentId;

pub fn read_players(cx: &mut Cx, file: &[u8], options: &ReadOptions) -> Result<Contents<ListedPlayer>> {
    access::admit(cx, Action::Organise)?;
    cx.assert_off_quick_lane();
    Ok(files::read_players(file, options)?)
}

pub fn read_results(cx: &mut Cx, file: &[u8], options: &ReadOptions) -> Result<Contents<ResultRecord>> {
    access::admit(cx, Action::Organise)?;
    cx.assert_off_quick_lane();
    Ok(files::read_results(file, options)?)
}

/// Creates the file's players whom the club does not have yet, and gives the others the details that they lack.
pub fn players(cx: &mut Cx, file: &Contents<ListedPlayer>, mode: ImportMode) -> Result<ImportReport> {
    store(cx, file, mode, |cx, report| People::create_missing(cx, &file.rows, report))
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
    // Names are not unique, so only this lock keeps two imports at once from each creating the same person.
    // It also keeps the players who are found from being merged or deleted.
    clubs::lock(cx)?;
    let mut report = ImportReport::new(file, mode);
    cx.attempt(!mode.dry_run, |cx| work(cx, &mut report))?.map(|()| report)
}
