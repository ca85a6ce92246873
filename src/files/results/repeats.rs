//! Refuses results that have anybody twice in a round.

use std::collections::HashMap;

use super::{Played, ResultRecord, ResultStatus};
use crate::files::{Cause, FileError, Person, Row};

/// Checks that a player has one seat in a round, and an entry one seat or a bye.
/// So a player with a bye may stand in for another.
pub fn check(rows: &[Row<ResultRecord>]) -> Result<(), FileError> {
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
