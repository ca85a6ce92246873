//! A tournament's places, and who is in line for one. Callers hold the tournament's lock, so no place goes twice.

use crate::model::{ChangeKind, EntryStatus, SignupSettings, Time};
use crate::service::change_log::{announce, change_in};
use crate::service::{Code, Cx, Result};
use crate::store::entries::{self, EntryRow};
use crate::store::tournaments::TournamentRow;

/// Returns the terms on which players can sign up now, or says why they cannot.
pub fn open_terms(tournament: &TournamentRow, now: Time) -> Result<SignupSettings> {
    let why = match tournament.settings.signup.filter(|_| tournament.public) {
        None => "signup-none",
        Some(_) if tournament.finished || tournament.rounds_seated > 0 => "signup-begun",
        Some(terms) if terms.closes_at.is_some_and(|time| time <= now) => "signup-over",
        Some(terms) => return Ok(terms),
    };
    Err(Code::SignupClosed.because(say!(why)))
}

pub fn places_taken(cx: &mut Cx, tournament: &TournamentRow) -> Result<usize> {
    Ok(entries::count_with(cx.db, tournament.id, &[EntryStatus::Active, EntryStatus::Away])? as usize)
}

pub fn free_places(cx: &mut Cx, tournament: &TournamentRow) -> Result<usize> {
    match tournament.settings.signup.and_then(|terms| terms.capacity) {
        Some(capacity) => Ok((capacity as usize).saturating_sub(places_taken(cx, tournament)?)),
        None => Ok(usize::MAX),
    }
}

/// Gives an entry a status. One that joins the waiting list goes to its end.
pub fn set_status(cx: &Cx, entry: &mut EntryRow, status: EntryStatus) {
    entry.status = status;
    entry.waiting_since = (status == EntryStatus::Waiting).then(|| entry.waiting_since.unwrap_or(cx.now));
}

/// Gives the free places to the first in line. Once a round is seated, who plays is the organiser's choice.
pub fn move_up(cx: &mut Cx, tournament: &TournamentRow) -> Result<()> {
    if tournament.settings.signup.is_none() || tournament.rounds_seated > 0 || tournament.finished {
        return Ok(());
    }
    let free = free_places(cx, tournament)?;
    for mut entry in entries::waiting(cx.db, tournament.id)?.into_iter().take(free) {
        set_status(cx, &mut entry, EntryStatus::Away);
        entries::update(cx.db, &entry)?;
        announce(cx, change_in(tournament, ChangeKind::Entry, entry.id.0))?;
    }
    Ok(())
}

/// Refuses a change of status that a player may not make by themselves.
pub(super) fn check_own_change(
    cx: &mut Cx,
    tournament: &TournamentRow,
    from: EntryStatus,
    to: EntryStatus,
) -> Result<()> {
    if to == from || to == EntryStatus::Withdrawn {
        return Ok(());
    } else if to == EntryStatus::Waiting {
        return Err(Code::Forbidden.because(say!("signup-not-waiting")).at("/status"));
    } else if tournament.rounds_seated > 0 {
        return Err(Code::SignupClosed.because(say!("signup-begun")));
    } else if from.holds_place() {
        return Ok(());
    }
    open_terms(tournament, cx.now)?;
    if free_places(cx, tournament)? == 0 { Err(Code::TournamentFull.error()) } else { Ok(()) }
}
