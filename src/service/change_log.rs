//! Tells the change log and the caches what a write has changed. [`changes`](super::changes) reads the log.

use super::{Cx, Result};
use crate::model::{ChangeKind, ClubId, LeagueId};
use crate::store::changes::{self, Change};
use crate::store::matches::MatchRow;
use crate::store::tournaments::TournamentRow;
use crate::store::versions::Topic;

pub(super) fn change_to(row: &MatchRow, kind: ChangeKind) -> Change {
    Change::new(row.club_id, kind, row.id.0).within(row.tournament_id)
}

pub(super) fn change_in(tournament: &TournamentRow, kind: ChangeKind, id: uuid::Uuid) -> Change {
    Change::new(tournament.club_id, kind, id).within(tournament.id)
}

/// Logs a change to a tournament or a part of it, and invalidates what is computed from it.
pub(super) fn announce(cx: &mut Cx, change: Change) -> Result<()> {
    if let Some(tournament) = change.tournament_id {
        cx.invalidate_tournament(tournament);
    }
    cx.log(change)
}

pub(super) fn announce_league(cx: &mut Cx, club: ClubId, id: LeagueId) -> Result<()> {
    cx.invalidate(Topic::League(id));
    cx.log(Change::new(club, ChangeKind::League, id.0))
}

/// Logs that the lines of these hands have changed, in place of any earlier word of that. The numbers are in order.
///
/// Otherwise each correction early in a long match would add all its later hands to the log again.
pub(super) fn announce_rescored(cx: &mut Cx, row: &MatchRow, numbers: &[i32]) -> Result<()> {
    let change = Change { rescored: true, ..change_to(row, ChangeKind::Hand) };
    for run in numbers.chunk_by(|number, next| number + 1 == *next) {
        changes::forget_rescored(cx.db, change.resource_id, run[0]..=run[run.len() - 1])?;
    }
    numbers.iter().try_for_each(|&number| cx.log(change.clone().numbered(number)))
}
