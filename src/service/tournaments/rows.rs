//! Locks and saves a tournament's own row, for the modules that change what it holds.

use crate::model::{ChangeKind, TournamentId};
use crate::service::change_log::{announce, change_in};
use crate::service::{Action, Code, Cx, Result, access, input};
use crate::store::Lock;
use crate::store::tournaments::{self, TournamentRow};

/// Locks and returns the tournament for an action, and refuses one that is finished.
pub fn lock_unfinished(cx: &mut Cx, id: TournamentId, action: Action) -> Result<TournamentRow> {
    let row = access::tournament_row(cx, id, action, Lock::Exclusive)?;
    if row.finished { Err(Code::TournamentFinished.error()) } else { Ok(row) }
}

pub fn insert(cx: &mut Cx, row: &TournamentRow) -> Result<()> {
    input::id_is_free(tournaments::insert(cx.db, row)?)?;
    announce(cx, change_in(row, ChangeKind::Tournament, row.id.0))
}

pub fn save(cx: &mut Cx, row: TournamentRow) -> Result<TournamentRow> {
    tournaments::update(cx.db, &row)?;
    announce(cx, change_in(&row, ChangeKind::Tournament, row.id.0)).map(|()| row)
}
