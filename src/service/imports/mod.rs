//! Players and results from spreadsheets: all or nothing, and the same file twice adds nothing.
//!
//! A file is parsed outside the write, so that parsing holds up no other write, and is then stored in one write.

mod adjustments;
mod copies;
mod entries;
mod file_round;
mod known;
mod league;
mod memory;
mod people;
mod refusals;
mod report;
mod results;
mod rounds;
mod scores;
mod stages;
mod state;
mod table;

pub use self::league::NightRules;
use self::people::People;
pub use self::refusals::{ImportQuestion, refusal};
pub use self::report::{ImportMode, ImportReport};
use super::{Action, Cx, Result, access, clubs};
use crate::files::{
    self, Contents, Copies, FileError, NameMatching, Players, Purpose, ReadOptions, Reading, Results, Target,
};
use crate::model::{LeagueId, TournamentId};
use crate::store;

/// What a file is imported into.
#[derive(Clone, Debug)]
pub enum Destination {
    Players,
    Tournament(TournamentId),
    League(LeagueId, NightRules),
}

/// A file that has been read for its destination, with or without success.
pub struct ReadFile {
    /// How the file was understood, as far as it was.
    pub reading: Option<Reading>,
    names: NameMatching,
    parsed: std::result::Result<Parsed, FileError>,
}

enum Parsed {
    Players(Contents<Players>),
    Tournament(TournamentId, Contents<Results>),
    League(LeagueId, NightRules, Option<Copies>, Contents<Results>),
}

impl ReadFile {
    /// Returns the numbers of the rows that were passed over, in order.
    pub fn skipped(&self) -> &[u32] {
        match &self.parsed {
            Ok(Parsed::Players(contents)) => &contents.skipped,
            Ok(Parsed::Tournament(_, contents) | Parsed::League(.., contents)) => &contents.skipped,
            Err(_) => &[],
        }
    }

    pub fn error(&self) -> Option<&FileError> {
        self.parsed.as_ref().err()
    }
}

/// Reads a file. What is wrong with the file itself is refused by [`store`], so that a page can show it meanwhile.
pub fn read(cx: &mut Cx, destination: Destination, file: &[u8], options: &ReadOptions) -> Result<ReadFile> {
    let club = access::club(cx, Action::Organise)?;
    cx.assert_off_quick_lane();
    let target = match &destination {
        Destination::Players => Target { purpose: Purpose::Players, ..Target::default() },
        Destination::Tournament(id) => results::target(cx, *id)?,
        Destination::League(id, rules) => league::target(cx, *id, rules)?,
    };
    let members = store::players::search_keys(cx.db, club)?.into_iter().collect();
    let target = Target {
        members,
        has_numbers: store::players::has_numbers(cx.db, club)?,
        memory: memory::recall(cx, club)?,
        ..target
    };
    let results = || files::read_results(file, options, &target);
    let (reading, parsed) = match destination {
        Destination::Players => files::read_players(file, options, &target).map(Parsed::Players),
        Destination::Tournament(id) => results().map(|contents| Parsed::Tournament(id, contents)),
        Destination::League(id, rules) => results().map(|contents| Parsed::League(id, rules, options.copies, contents)),
    };
    Ok(ReadFile { reading, names: options.names, parsed })
}

/// Creates the players, tournaments, entries, rounds and tables that are missing, and posts each result.
pub fn store(cx: &mut Cx, file: &ReadFile, mode: ImportMode) -> Result<ImportReport> {
    let parsed = file.parsed.as_ref().map_err(|error| refusal(error, mode.language))?;
    // Names are not unique, so only this lock keeps two imports at once from each creating the same person.
    // It also keeps the players who are found from being merged or deleted.
    let club = clubs::lock(cx)?;
    let mut report = ImportReport::new(file.reading.clone().unwrap_or_default(), file.names, mode);
    let work = |cx: &mut Cx| {
        memory::remember(cx, club, &report.reading.to_remember)?;
        match parsed {
            Parsed::Players(contents) => People::create_missing(cx, report.take(contents).as_slice(), &mut report),
            Parsed::Tournament(id, contents) => results::import(cx, *id, report.take(contents), &mut report),
            Parsed::League(id, rules, copies, contents) => {
                league::import(cx, *id, rules, *copies, report.take(contents), &mut report)
            }
        }
    };
    cx.attempt(!mode.dry_run, work)?.map(|()| report)
}
