//! What an import tells of its work.

use serde::Serialize;
use utoipa::ToSchema;

use crate::files::{Contents, NameMatching, Reading, Warning};
use crate::model::WarningCode;
use crate::service::competition::advancement::Advancement;
use crate::text::{Language, Message};
use crate::tournament::Score;

/// What an import did or, in a dry run, would do.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct ImportReport {
    pub dry_run: bool,
    /// The number of rows of data in the file.
    pub rows: usize,
    /// The numbers of the rows that were passed over: sums, notes and repeated headers.
    pub skipped_rows: Vec<u32>,
    /// The names that were new to the club.
    pub players_created: Vec<String>,
    /// The number of players who got a year of birth or tags.
    pub players_changed: u32,
    /// The number of nights that became tournaments of a league.
    pub tournaments_created: u32,
    pub entries_created: u32,
    /// The number of entries whose players, status, name or team the file changed.
    pub entries_changed: u32,
    /// The number of entries that lost their every place to another, as when a name is corrected.
    pub entries_removed: u32,
    pub rounds_created: u32,
    /// The number of rounds that became part of a knockout, or whose consolation tables or groups changed.
    pub rounds_changed: u32,
    /// The number of tables that were seated or cancelled, and have no result in the file.
    pub tables_without_result: u32,
    /// The number of results given to tables, or to entries in a round without tables, that had none.
    pub results_added: u32,
    pub results_replaced: u32,
    pub results_unchanged: u32,
    pub byes_added: u32,
    pub adjustments_added: u32,
    pub adjustments_replaced: u32,
    /// Whether the tournament took the file's `lot_seed` as its `seed`.
    pub seed_changed: bool,
    /// What was taken in a way that deserves a look, or was left as it is stored.
    pub warnings: Vec<ImportWarning>,
    /// The effect on a later stage or a knockout.
    /// It is present if the import alters who should be in a round that was seated before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advancement: Option<Advancement>,
    pub reading: Reading,
    /// The standings that the import leads to, as each row's rank, name and score, if the mode asks for them.
    #[serde(skip)]
    pub standings: Vec<(u32, String, Score)>,
    /// The sheet's titles of the nights that became tournaments.
    #[serde(skip)]
    pub nights_created: Vec<String>,
    #[serde(skip)]
    pub(super) names: NameMatching,
    #[serde(skip)]
    pub(super) mode: ImportMode,
}

/// Something about a file that did not stop its import.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ImportWarning {
    /// The first row that the warning concerns, from 1.
    #[schema(example = 2)]
    pub row: u32,
    pub code: WarningCode,
    /// An explanation for the organiser, in the language of `Accept-Language`.
    pub detail: String,
}

impl ImportReport {
    pub(super) fn new(reading: Reading, names: NameMatching, mode: ImportMode) -> ImportReport {
        ImportReport { dry_run: mode.dry_run, reading, names, mode, ..ImportReport::default() }
    }

    /// Notes what came of reading a file, and returns what it holds.
    pub(super) fn take<'c, T>(&mut self, contents: &'c Contents<T>) -> &'c T {
        self.rows = contents.rows;
        self.skipped_rows.clone_from(&contents.skipped);
        contents.warnings.iter().for_each(|warning| self.add(warning.clone()));
        &contents.value
    }

    /// Adds a warning about a row. `details` gives the code's message its parameters.
    pub(super) fn warn(&mut self, row: u32, code: WarningCode, details: impl FnOnce(Message) -> Message) {
        self.add(Warning::new(row, code, details));
    }

    fn add(&mut self, Warning { row, code, message }: Warning) {
        let detail = say!("file-at-row", row = row, cause = message).words(self.mode.language);
        self.warnings.push(ImportWarning { row, code, detail });
    }

    /// Returns whether the import added what a finished tournament no longer takes.
    pub(super) fn adds_to_play(&self) -> bool {
        self.entries_created + self.results_added + self.tables_without_result + self.byes_added > 0
    }

    pub fn changes_nothing(&self) -> bool {
        let corrections =
            self.entries_changed + self.entries_removed + self.results_replaced + self.adjustments_replaced;
        let additions = self.tournaments_created
            + self.rounds_created
            + self.rounds_changed
            + self.adjustments_added
            + self.players_changed;
        !self.adds_to_play() && corrections + additions == 0 && self.players_created.is_empty() && !self.seed_changed
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ImportMode {
    /// Whether the import only checks and reports, and keeps nothing.
    pub dry_run: bool,
    /// Whether the file may override results, seating and adjustments that differ from it.
    pub replace: bool,
    /// The language of the report's warnings.
    pub language: Language,
    /// Whether the report has the standings that result, for a preview.
    pub with_standings: bool,
}
