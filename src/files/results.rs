//! A tournament's results, one row for each player in each round, read and written in the same columns.

use std::collections::HashMap;

use super::columns::{Layout, word};
use super::fields::Fields;
use super::{Cause, Cell, Column, Contents, FileError, Person, ReadOptions, Row, Table, source};
use crate::rules::{MAX_SEATS, MAX_TOTAL};
use crate::text::{Language, Message};
use crate::tournament::Score;
use crate::tournament::seating::{MAX_ENTRIES, MAX_ROUNDS};

const MAX_ROUND: u32 = MAX_ROUNDS as u32;
const MAX_TABLE: u32 = MAX_ENTRIES as u32;
const MAX_REASON_CHARS: usize = 1_000;

const LAYOUT: Layout = Layout {
    required: &[Column::Round, Column::Table, Column::Player, Column::Score],
    optional: &[
        Column::Seat,
        Column::Name,
        Column::Surname,
        Column::Place,
        Column::Forfeit,
        Column::Knockout,
        Column::Reason,
        Column::Entry,
        Column::PlayerId,
        Column::EntryPlayerId,
    ],
    may_be_bare: false,
};

/// Words that stand in place of a table's number: the English one, the Russian one, and others.
const BYE: &[&str] = &["bye", "пропуск", "бай"];
const ADJUSTMENT: &[&str] = &["adjustment", "поправка"];
const ENTRY: &[&str] = &["entry", "заявка"];
const SUM: &[&str] = &["total", "итого", "totals", "grandtotal", "sum", "итог", "всего", "сумма"];

/// One row of results. A fixed pair is named by either of its players.
#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    Played(Played),
    Bye {
        round: u32,
        player: Person,
    },
    Adjustment {
        round: Option<u32>,
        player: Person,
        points: Score,
        reason: Option<String>,
    },
    /// Enters a player who may have no result, or two as a fixed pair.
    Entry {
        player: Person,
        partner: Option<Person>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub round: u32,
    pub table: u32,
    /// As written. Files count from 0 or from 1, so only the order means anything.
    pub seat: Option<u32>,
    pub player: Person,
    /// The player whom a substitute stood in for.
    pub entry: Option<Person>,
    /// 0 for a forfeit without a score.
    pub total: i64,
    pub place: Option<u32>,
    pub forfeit: bool,
    /// Whether the round is one of a knockout.
    pub knockout: bool,
}

/// Reads a CSV or a workbook. Nobody is in a round twice, and no seat is taken twice.
pub fn read_results(body: &[u8], options: &ReadOptions) -> Result<Contents<Record>, FileError> {
    let contents = source::read(body, options, &LAYOUT, record)?;
    check_repeats(&contents.rows)?;
    Ok(contents)
}

fn record(fields: &Fields) -> Result<Option<Record>, FileError> {
    if is_remark(fields) {
        return Ok(None);
    }
    let round = fields.whole(Column::Round, 1..=MAX_ROUND)?;
    let player = fields.player()?;
    let kind = fields.word(Column::Table);
    let record = if BYE.contains(&kind.as_str()) {
        Record::Bye { round: fields.need(Column::Round, round)?, player }
    } else if ADJUSTMENT.contains(&kind.as_str()) {
        let points = fields.need(Column::Score, fields.points(Column::Score)?)?;
        Record::Adjustment { round, player, points, reason: fields.text(Column::Reason, MAX_REASON_CHARS)? }
    } else if ENTRY.contains(&kind.as_str()) {
        Record::Entry { player, partner: fields.entry()? }
    } else {
        let forfeit = fields.mark(Column::Forfeit)?;
        let total = fields.whole(Column::Score, -MAX_TOTAL..=MAX_TOTAL)?;
        Record::Played(Played {
            round: fields.need(Column::Round, round)?,
            table: fields.need(Column::Table, fields.whole(Column::Table, 1..=MAX_TABLE)?)?,
            seat: fields.whole(Column::Seat, 0..=u32::from(MAX_SEATS))?,
            player,
            entry: fields.entry()?,
            total: fields.need(Column::Score, total.or(forfeit.then_some(0)))?,
            place: fields.whole(Column::Place, 1..=u32::from(MAX_SEATS))?,
            forfeit,
            knockout: fields.mark(Column::Knockout)?,
        })
    };
    Ok(Some(record))
}

/// A row of sums, or one with nothing in the columns that matter. A player may be called Total.
fn is_remark(fields: &Fields) -> bool {
    let is_empty = |column| fields.value(column).is_none();
    let essential = [Column::Round, Column::Table, Column::Player, Column::Name, Column::Surname, Column::Score];
    let says_sum = fields.line.cells.first().is_some_and(|(_, first)| SUM.contains(&word(&first.shown()).as_str()));
    let sum_for_round = SUM.contains(&fields.word(Column::Round).as_str());
    essential.into_iter().all(is_empty)
        || sum_for_round
        || (says_sum && is_empty(Column::Round) && is_empty(Column::Table))
}

fn check_repeats(rows: &[Row<Record>]) -> Result<(), FileError> {
    let (mut players, mut seats) = (HashMap::new(), HashMap::new());
    for row in rows {
        let (round, player) = match &row.value {
            Record::Played(Played { round, player, .. }) | Record::Bye { round, player } => (round, player),
            Record::Adjustment { .. } | Record::Entry { .. } => continue,
        };
        if let Some(first_row) = players.insert((round, player.key()), row.number) {
            return Err(Cause::TwiceInRound { name: player.name.clone(), first_row }.at(row.number));
        }
        if let Record::Played(Played { table, seat: Some(seat), .. }) = &row.value
            && let Some(first_row) = seats.insert((round, table, seat), row.number)
        {
            return Err(Cause::SeatTaken { first_row }.at(row.number));
        }
    }
    Ok(())
}

/// The table that [`read_results`] reads back as the same records, without the optional columns that no row uses.
pub fn results_table(records: &[Record], language: Language) -> Table {
    let columns = [
        Column::Round,
        Column::Table,
        Column::Seat,
        Column::Player,
        Column::Score,
        Column::Place,
        Column::Forfeit,
        Column::Knockout,
        Column::Reason,
        Column::Entry,
        Column::PlayerId,
        Column::EntryPlayerId,
    ];
    let is_used = |column| records.iter().any(|record| cell(record, column, language).is_some());
    let columns: Vec<_> = columns.into_iter().filter(|&c| LAYOUT.required.contains(&c) || is_used(c)).collect();
    let row = |record| columns.iter().map(|&column| cell(record, column, language).unwrap_or(Cell::Empty)).collect();
    Table {
        name: Message::new("file-results-sheet").words(language),
        header: columns.iter().map(|column| column.title(language).to_owned()).collect(),
        rows: records.iter().map(row).collect(),
    }
}

fn cell(record: &Record, column: Column, language: Language) -> Option<Cell> {
    let keyword = |words: &[&str]| Cell::from(words[usize::from(language == Language::Russian)]);
    let integer = |number: u32| Cell::Integer(number.into());
    let (round, player, entry) = match record {
        Record::Played(played) => (Some(played.round), &played.player, played.entry.as_ref()),
        Record::Bye { round, player } => (Some(*round), player, None),
        Record::Adjustment { round, player, .. } => (*round, player, None),
        Record::Entry { player, partner } => (None, player, partner.as_ref()),
    };
    match (column, record) {
        (Column::Round, _) => round.map(integer),
        (Column::Player, _) => Some(player.name.as_str().into()),
        (Column::PlayerId, _) => player.id.as_deref().map(Cell::from),
        (Column::Entry, _) => Some(entry?.name.as_str().into()),
        (Column::EntryPlayerId, _) => entry?.id.as_deref().map(Cell::from),
        (Column::Table, Record::Played(played)) => Some(integer(played.table)),
        (Column::Table, Record::Bye { .. }) => Some(keyword(BYE)),
        (Column::Table, Record::Adjustment { .. }) => Some(keyword(ADJUSTMENT)),
        (Column::Table, Record::Entry { .. }) => Some(keyword(ENTRY)),
        (Column::Seat, Record::Played(played)) => played.seat.map(integer),
        (Column::Score, Record::Played(played)) => Some(Cell::Integer(played.total)),
        (Column::Score, Record::Adjustment { points, .. }) => Some(points.into()),
        (Column::Place, Record::Played(played)) => played.place.map(integer),
        (Column::Forfeit, Record::Played(played)) => played.forfeit.then(|| keyword(&["yes", "да"])),
        (Column::Knockout, Record::Played(played)) => played.knockout.then(|| keyword(&["yes", "да"])),
        (Column::Reason, Record::Adjustment { reason, .. }) => reason.as_deref().map(Cell::from),
        _ => None,
    }
}
