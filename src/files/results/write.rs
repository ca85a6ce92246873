//! Writes records as the table that [`read_results`](super::read_results) reads back.

use super::{ADJUSTMENT, BYE, ENTRY, MEMBER, NO_TABLE, Played, REQUIRED, ResultRecord, ResultStatus, STAGE};
use crate::files::fields::Keyword;
use crate::files::{Cell, Column, Spreadsheet};
use crate::text::{Language, Message};

const COLUMNS: [Column; 23] = [
    Column::Round,
    Column::Table,
    Column::Seat,
    Column::Player,
    Column::Score,
    Column::Place,
    Column::Forfeit,
    Column::TableStatus,
    Column::Knockout,
    Column::Consolation,
    Column::AnySum,
    Column::Stage,
    Column::Group,
    Column::Reason,
    Column::Entry,
    Column::EntryStatus,
    Column::EntryName,
    Column::EntryTeam,
    Column::EntryRanked,
    Column::LotNumber,
    Column::LotSeed,
    Column::PlayerId,
    Column::EntryPlayerId,
];

/// Returns the records as a spreadsheet, without the optional columns that no row uses.
pub fn results_table(records: &[ResultRecord], language: Language) -> Spreadsheet {
    let is_used = |column| records.iter().any(|record| cell(record, column, language).is_some());
    let columns: Vec<_> = COLUMNS.into_iter().filter(|&it| REQUIRED.contains(&it) || is_used(it)).collect();
    let row = |record| columns.iter().map(|&column| cell(record, column, language).unwrap_or(Cell::Empty)).collect();
    Spreadsheet {
        name: Message::new("file-results-sheet").words(language),
        header: columns.iter().map(|column| column.title(language).to_owned()).collect(),
        rows: records.iter().map(row).collect(),
    }
}

fn integer(number: u32) -> Cell {
    Cell::Integer(number.into())
}

/// Returns the word in this language, from `words` that begin with the English and the Russian one.
fn worded(words: &[&str], language: Language) -> Cell {
    words[usize::from(language == Language::Russian)].into()
}

fn mark(is_so: bool, language: Language) -> Cell {
    worded(if is_so { &["yes", "да"] } else { &["no", "нет"] }, language)
}

fn cell(record: &ResultRecord, column: Column, language: Language) -> Option<Cell> {
    let (player, other) = record.player_and_other();
    match (column, record) {
        (Column::Player, _) => Some(player.name.as_str().into()),
        (Column::PlayerId, _) => player.id.as_deref().map(Cell::from),
        (Column::Entry, _) => Some(other?.name.as_str().into()),
        (Column::EntryPlayerId, _) => other?.id.as_deref().map(Cell::from),
        (_, ResultRecord::Played(played)) => played_cell(played, column, language),
        (Column::Round, ResultRecord::Bye { round, .. } | ResultRecord::Member { from_round: round, .. }) => {
            Some(integer(*round))
        }
        (Column::Round, ResultRecord::Score { round, .. } | ResultRecord::InStage { round, .. }) => {
            Some(integer(*round))
        }
        (Column::Table, ResultRecord::Score { .. }) => Some(worded(NO_TABLE, language)),
        (Column::Table, ResultRecord::InStage { .. }) => Some(worded(STAGE, language)),
        (Column::Score, ResultRecord::Score { total, .. }) => Some(total.into()),
        (Column::Stage, ResultRecord::InStage { stage, .. }) => Some(integer(*stage)),
        (Column::Group, ResultRecord::InStage { group, .. }) => group.map(integer),
        (Column::Stage, ResultRecord::Adjustment { stage, .. }) => stage.map(integer),
        (Column::EntryName, ResultRecord::Entry(entered)) => entered.name.as_deref().map(Cell::from),
        (Column::EntryTeam, ResultRecord::Entry(entered)) => entered.team.as_deref().map(Cell::from),
        (Column::EntryRanked, ResultRecord::Entry(entered)) => entered.ranked.map(|is_so| mark(is_so, language)),
        (Column::Round, ResultRecord::Adjustment { round, .. }) => round.map(integer),
        (Column::Table, ResultRecord::Bye { .. }) => Some(worded(BYE, language)),
        (Column::Table, ResultRecord::Adjustment { .. }) => Some(worded(ADJUSTMENT, language)),
        (Column::Table, ResultRecord::Entry(_)) => Some(worded(ENTRY, language)),
        (Column::Table, ResultRecord::Member { .. }) => Some(worded(MEMBER, language)),
        (Column::Score, ResultRecord::Adjustment { points, .. }) => Some(points.into()),
        (Column::Reason, ResultRecord::Adjustment { reason, .. }) => reason.as_deref().map(Cell::from),
        (Column::EntryStatus, ResultRecord::Entry(entered)) => Some(entered.attendance?.word(language).into()),
        (Column::LotNumber, ResultRecord::Entry(entered)) => entered.lot_number.map(integer),
        (Column::LotSeed, ResultRecord::Entry(entered)) => Some(Cell::Text(entered.lot_seed?.to_string())),
        _ => None,
    }
}

fn played_cell(played: &Played, column: Column, language: Language) -> Option<Cell> {
    let mark = |is_so| mark(is_so, language);
    match column {
        Column::Round => Some(integer(played.round)),
        Column::Table => Some(integer(played.table)),
        Column::Seat => played.seat.map(integer),
        Column::Score => played.total.map(Cell::Integer),
        Column::Place => played.place.map(integer),
        Column::Forfeit => played.forfeit.then(|| mark(true)),
        Column::TableStatus => {
            (played.progress != ResultStatus::Finished).then(|| played.progress.word(language).into())
        }
        Column::Knockout => played.knockout.then(|| mark(true)),
        Column::Consolation => played.consolation.map(mark),
        Column::AnySum => played.any_sum.then(|| mark(true)),
        _ => None,
    }
}
