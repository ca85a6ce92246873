//! Writes records as the table that [`read_results`](crate::files::read_results) reads back.

use std::cell::RefCell;

use super::{Keyword, Played, ResultRecord, ResultStatus};
use crate::files::words::Term;
use crate::files::{Cell, Spreadsheet};
use crate::model::Column;
use crate::text::{Language, Message};

const REQUIRED: [Column; 4] = [Column::Round, Column::Table, Column::Player, Column::Score];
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
    Column::StageNumber,
    Column::GroupNumber,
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
    let words = Words(language, RefCell::default());
    let is_used = |column| records.iter().any(|record| cell(record, column, &words).is_some());
    let columns: Vec<_> = COLUMNS.into_iter().filter(|&it| REQUIRED.contains(&it) || is_used(it)).collect();
    let row = |record| columns.iter().map(|&column| cell(record, column, &words).unwrap_or(Cell::Empty)).collect();
    Spreadsheet {
        name: Message::new("file-results-sheet").words(language),
        header: columns.iter().map(|&column| Term::Title(column).word(language)).collect(),
        rows: records.iter().map(row).collect(),
    }
}

fn integer(number: u32) -> Cell {
    Cell::Integer(number.into())
}

/// The words of one language, each looked up once for all rows.
struct Words(Language, RefCell<Vec<(Term, String)>>);

impl Words {
    fn cell(&self, term: Term) -> Cell {
        let mut known = self.1.borrow_mut();
        let index = known.iter().position(|it| it.0 == term).unwrap_or_else(|| {
            known.push((term, term.word(self.0)));
            known.len() - 1
        });
        known[index].1.as_str().into()
    }

    fn mark(&self, is_so: bool) -> Cell {
        self.cell(if is_so { Term::Yes } else { Term::No })
    }
}

fn cell(record: &ResultRecord, column: Column, words: &Words) -> Option<Cell> {
    let (player, other) = record.player_and_other();
    match (column, record) {
        (Column::Player, _) => Some(player.name.as_str().into()),
        (Column::PlayerId, _) => player.id.as_deref().map(Cell::from),
        (Column::Entry, _) => Some(other?.name.as_str().into()),
        (Column::EntryPlayerId, _) => other?.id.as_deref().map(Cell::from),
        (_, ResultRecord::Played(played)) => played_cell(played, column, words),
        (Column::Round, ResultRecord::Bye { round, .. } | ResultRecord::Member { from_round: round, .. }) => {
            Some(integer(*round))
        }
        (Column::Round, ResultRecord::Score { round, .. } | ResultRecord::InStage { round, .. }) => {
            Some(integer(*round))
        }
        (Column::Table, ResultRecord::Score { .. }) => Some(words.cell(Term::NoTableRow)),
        (Column::Table, ResultRecord::InStage { .. }) => Some(words.cell(Term::StageRow)),
        (Column::Score, ResultRecord::Score { total, .. }) => Some(total.into()),
        (Column::StageNumber, ResultRecord::InStage { stage, .. }) => Some(integer(*stage)),
        (Column::GroupNumber, ResultRecord::InStage { group, .. }) => group.map(integer),
        (Column::StageNumber, ResultRecord::Adjustment { stage, .. }) => stage.map(integer),
        (Column::EntryName, ResultRecord::Entry(entered)) => entered.name.as_deref().map(Cell::from),
        (Column::EntryTeam, ResultRecord::Entry(entered)) => entered.team.as_deref().map(Cell::from),
        (Column::EntryRanked, ResultRecord::Entry(entered)) => entered.ranked.map(|is_so| words.mark(is_so)),
        (Column::Round, ResultRecord::Adjustment { round, .. }) => round.map(integer),
        (Column::Table, ResultRecord::Bye { .. }) => Some(words.cell(Term::ByeRow)),
        (Column::Table, ResultRecord::Adjustment { .. }) => Some(words.cell(Term::AdjustmentRow)),
        (Column::Table, ResultRecord::Entry(_)) => Some(words.cell(Term::EntryRow)),
        (Column::Table, ResultRecord::Member { .. }) => Some(words.cell(Term::MemberRow)),
        (Column::Score, ResultRecord::Adjustment { points, .. }) => Some(points.into()),
        (Column::Reason, ResultRecord::Adjustment { reason, .. }) => reason.as_deref().map(Cell::from),
        (Column::EntryStatus, ResultRecord::Entry(entered)) => Some(words.cell(entered.attendance?.term())),
        (Column::LotNumber, ResultRecord::Entry(entered)) => entered.lot_number.map(integer),
        (Column::LotSeed, ResultRecord::Entry(entered)) => Some(Cell::Text(entered.lot_seed?.to_string())),
        _ => None,
    }
}

fn played_cell(played: &Played, column: Column, words: &Words) -> Option<Cell> {
    let mark = |is_so| words.mark(is_so);
    match column {
        Column::Round => Some(integer(played.round)),
        Column::Table => Some(integer(played.table)),
        Column::Seat => played.seat.map(integer),
        Column::Score => played.total.map(Cell::Integer),
        Column::Place => played.place.map(integer),
        Column::Forfeit => played.forfeit.then(|| mark(true)),
        Column::TableStatus => (played.progress != ResultStatus::Finished).then(|| words.cell(played.progress.term())),
        Column::Knockout => played.knockout.then(|| mark(true)),
        Column::Consolation => played.consolation.map(mark),
        Column::AnySum => played.any_sum.then(|| mark(true)),
        _ => None,
    }
}
