//! Reads a file of results into its records.

use std::collections::HashMap;

use super::{ADJUSTMENT, BYE, ENTRY, Entered, MEMBER, NO_TABLE, Played, REQUIRED, ResultRecord, ResultStatus, STAGE};
use crate::files::columns::{Layout, word};
use crate::files::fields::{Fields, MAX_NAME_CHARS};
use crate::files::{Cause, CellFault, Column, Contents, FileError, Person, ReadOptions, Row, source};
use crate::model::{MAX_GROUPS, MAX_STAGES};
use crate::rules::{MAX_SEATS, MAX_TOTAL};
use crate::tournament::seating::{MAX_ENTRIES, MAX_ROUNDS};

const MAX_ROUND: u32 = MAX_ROUNDS as u32;
const MAX_TABLE: u32 = MAX_ENTRIES as u32;
/// The highest lot number. An entry's number is never used again, so it can pass the limit on entries.
const MAX_LOT_NUMBER: u32 = 1_000_000;
/// The highest number of a stage: the first, those that follow it, and a knockout after them.
const MAX_STAGE: u32 = MAX_STAGES as u32 + 2;
const MAX_REASON_CHARS: usize = 1_000;

const LAYOUT: Layout = Layout {
    required: REQUIRED,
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
        Column::TableStatus,
        Column::Consolation,
        Column::EntryStatus,
        Column::LotNumber,
        Column::LotSeed,
        Column::Stage,
        Column::Group,
        Column::EntryName,
        Column::EntryTeam,
        Column::EntryRanked,
        Column::AnySum,
    ],
    may_be_bare: false,
};

const SUM: &[&str] = &["total", "итого", "totals", "grandtotal", "sum", "итог", "всего", "сумма"];

/// Reads results from a CSV or a workbook.
/// It refuses a file in which anybody is in a round twice, or a seat is taken twice.
pub fn read_results(body: &[u8], options: &ReadOptions) -> Result<Contents<ResultRecord>, FileError> {
    let contents = source::read(body, options, &LAYOUT, record)?;
    check_repeats(&contents.rows)?;
    Ok(contents)
}

fn record(fields: &Fields) -> Result<Option<ResultRecord>, FileError> {
    if is_remark(fields) {
        return Ok(None);
    }
    let round = fields.whole(Column::Round, 1..=MAX_ROUND)?;
    let player = fields.player()?;
    let kind = fields.word(Column::Table);
    let record = if BYE.contains(&kind.as_str()) {
        ResultRecord::Bye { round: fields.need(Column::Round, round)?, player }
    } else if ADJUSTMENT.contains(&kind.as_str()) {
        let points = fields.need(Column::Score, fields.points(Column::Score)?)?;
        let stage = fields.whole(Column::Stage, 1..=MAX_STAGE)?;
        ResultRecord::Adjustment {
            round,
            player,
            points,
            reason: fields.text(Column::Reason, MAX_REASON_CHARS)?,
            stage,
        }
    } else if NO_TABLE.iter().any(|it| word(it) == kind) {
        let total = fields.need(Column::Score, fields.points(Column::Score)?)?;
        ResultRecord::Score { round: fields.need(Column::Round, round)?, player, total }
    } else if STAGE.contains(&kind.as_str()) {
        let stage = fields.need(Column::Stage, fields.whole(Column::Stage, 1..=MAX_STAGE)?)?;
        let group = fields.whole(Column::Group, 1..=MAX_GROUPS)?;
        ResultRecord::InStage { round: fields.need(Column::Round, round)?, player, stage, group }
    } else if ENTRY.contains(&kind.as_str()) {
        ResultRecord::Entry(Entered {
            player,
            partner: fields.entry()?,
            attendance: fields.keyword(Column::EntryStatus)?,
            lot_number: fields.whole(Column::LotNumber, 1..=MAX_LOT_NUMBER)?,
            lot_seed: fields.digits(Column::LotSeed)?,
            name: fields.text(Column::EntryName, MAX_NAME_CHARS)?,
            team: fields.text(Column::EntryTeam, MAX_NAME_CHARS)?,
            ranked: fields.mark(Column::EntryRanked)?,
        })
    } else if MEMBER.contains(&kind.as_str()) {
        let from_round = fields.need(Column::Round, round)?;
        ResultRecord::Member { from_round, player, entry: fields.need(Column::Entry, fields.entry()?)? }
    } else {
        ResultRecord::Played(played(fields, round, player)?)
    };
    Ok(Some(record))
}

fn played(fields: &Fields, round: Option<u32>, player: Person) -> Result<Played, FileError> {
    let forfeit = fields.mark(Column::Forfeit)? == Some(true);
    let total = fields.whole(Column::Score, -MAX_TOTAL..=MAX_TOTAL)?;
    let place = fields.whole(Column::Place, 1..=u32::from(MAX_SEATS))?;
    let round = fields.need(Column::Round, round)?;
    let table = fields.need(Column::Table, fields.whole(Column::Table, 1..=MAX_TABLE)?)?;
    let progress = match (fields.keyword(Column::TableStatus)?, total.is_some() || place.is_some() || forfeit) {
        (Some(ResultStatus::Cancelled), true) => {
            return Err(fields.refuse(Column::TableStatus, CellFault::CancelledWithResult));
        }
        // Whoever types the scores into an export need not also clear its `open`.
        (_, true) => ResultStatus::Finished,
        (None | Some(ResultStatus::Finished), false) => return Err(fields.refuse(Column::Score, CellFault::Empty)),
        (Some(unfinished), false) => unfinished,
    };
    let knockout = fields.mark(Column::Knockout)? == Some(true);
    Ok(Played {
        round,
        table,
        seat: fields.whole(Column::Seat, 0..=u32::from(MAX_SEATS))?,
        player,
        entry: fields.entry()?,
        total,
        place,
        forfeit,
        progress,
        knockout,
        consolation: if knockout { fields.mark(Column::Consolation)? } else { None },
        any_sum: fields.mark(Column::AnySum)? == Some(true),
    })
}

/// Returns whether the row is one of sums, or has nothing in the columns that matter.
/// A player may be called Total, so that word alone does not make a row of sums.
fn is_remark(fields: &Fields) -> bool {
    let is_empty = |column| fields.value(column).is_none();
    let essential = [Column::Round, Column::Table, Column::Player, Column::Name, Column::Surname, Column::Score];
    let says_sum = fields.line.cells.first().is_some_and(|(_, first)| SUM.contains(&word(&first.shown()).as_str()));
    let sum_for_round = SUM.contains(&fields.word(Column::Round).as_str());
    essential.into_iter().all(is_empty)
        || sum_for_round
        || (says_sum && is_empty(Column::Round) && is_empty(Column::Table))
}

/// Checks that a player has one seat in a round, and an entry one seat or a bye.
/// So a player with a bye may stand in for another.
fn check_repeats(rows: &[Row<ResultRecord>]) -> Result<(), FileError> {
    let mut players = HashMap::new();
    let mut entries = HashMap::new();
    let mut seats = HashMap::new();
    for row in rows {
        let twice =
            |person: &Person, first_row| Cause::TwiceInRound { name: person.name.clone(), first_row }.at(row.number);
        match &row.value {
            ResultRecord::Bye { round, player } | ResultRecord::Score { round, player, .. } => {
                if let Some((first_row, _)) = entries.insert((round, player.key()), (row.number, true)) {
                    return Err(twice(player, first_row));
                }
            }
            ResultRecord::Played(Played { round, table, seat, player, entry, progress, .. }) => {
                if *progress != ResultStatus::Cancelled {
                    if let Some(first_row) = players.insert((round, player.key()), row.number) {
                        return Err(twice(player, first_row));
                    }
                    // Two substitutes in one pair may name the same member.
                    let entry = entry.as_ref().unwrap_or(player);
                    if let Some((bye_row, true)) = entries.insert((round, entry.key()), (row.number, false)) {
                        return Err(twice(entry, bye_row));
                    }
                }
                if let Some(first_row) = seat.and_then(|seat| seats.insert((round, table, seat), row.number)) {
                    return Err(Cause::SeatTaken { first_row }.at(row.number));
                }
            }
            ResultRecord::Adjustment { .. }
            | ResultRecord::Entry(_)
            | ResultRecord::Member { .. }
            | ResultRecord::InStage { .. } => {}
        }
    }
    Ok(())
}
