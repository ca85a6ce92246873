//! Deleting a player: their results stay, and their name goes from everything that the service wrote it into.

mod history;
mod person;
mod stored_responses;

use self::person::Person;
use super::etag::Precondition;
use super::involvement::Involvement;
use super::matches::{Edit, saving};
use super::players::{self, Player};
use super::tournaments::{adjustments, entries as entry_service, waiting_list};
use super::{Cx, Result, clubs};
use crate::model::{EntryStatus, PlayerId};
use crate::store::tournaments::TournamentRow;

use crate::store::{self, Lock};

pub fn delete(cx: &mut Cx, id: PlayerId, if_match: &Precondition) -> Result<()> {
    clubs::lock(cx)?;
    let Involvement { player, tournaments, matches } = Involvement::lock(cx, id)?;
    if_match.check_view(&Player::new(cx, player.clone()))?;
    let mut entries = Vec::new();
    for tournament in &tournaments {
        let all = store::entries::all(cx.db, tournament.id)?;
        entries.extend(all.iter().filter(|entry| entry.everyone().any(|it| it == id)).map(|entry| entry.id));
        // A seating that has been worked out but not yet stored must not give them a place.
        cx.invalidate_tournament(tournament.id);
    }
    let person = Person::new(&player, entries);
    tournaments.iter().try_for_each(|tournament| blank_entry_names(cx, tournament, &person))?;
    tournaments.iter().try_for_each(|tournament| free_place(cx, tournament, id))?;
    for row in matches.into_iter().filter(|row| row.name.as_ref().is_some_and(|name| person.is_named_in(name))) {
        let mut edit = Edit::of(row, None)?;
        edit.row.name = None;
        saving::save_without_advancement(cx, edit)?;
    }
    blank_adjustments(cx, &person)?;
    history::redact(cx, &person)?;
    stored_responses::redact(cx, &person)?;
    players::rows::remove(cx, &player)?;
    Ok(cx.db.note_erasure()?)
}

/// Withdraws the player from a tournament that they have only signed up for, so that their place is passed on.
fn free_place(cx: &mut Cx, tournament: &TournamentRow, player: PlayerId) -> Result<()> {
    let is_ahead = tournament.settings.signup.is_some() && tournament.rounds_seated == 0 && !tournament.finished;
    let Some(mut entry) = store::entries::holding(cx.db, tournament.id, player)?.filter(|_| is_ahead) else {
        return Ok(());
    };
    waiting_list::set_status(cx, &mut entry, EntryStatus::Withdrawn);
    entry_service::save(cx, tournament, &entry)?;
    waiting_list::move_up(cx, tournament)
}

/// Takes away the own name of an entry that is named after the person, or that is theirs alone.
fn blank_entry_names(cx: &mut Cx, tournament: &TournamentRow, person: &Person) -> Result<()> {
    for mut entry in store::entries::with_names(cx.db, tournament.id)? {
        if entry.profile.name.take_if(|name| person.is_called(&entry.players, name)).is_some() {
            entry_service::save(cx, tournament, &entry)?;
        }
    }
    Ok(())
}

/// Blanks the reasons of the adjustments that are the person's own or that name them.
///
/// Reasons are public, and those of the person's own penalties may tell who they were without the name.
fn blank_adjustments(cx: &mut Cx, person: &Person) -> Result<()> {
    let mut concerning = store::adjustments::of_club(cx.db, person.club)?;
    concerning.retain(|row| !row.reason.is_empty() && person.is_concerned_by(row.entry_id, &row.reason));
    for found in concerning {
        let Some(tournament) = store::tournaments::find(cx.db, found.tournament_id, Lock::Exclusive)? else { continue };
        // It may have changed before its tournament was locked.
        if let Some(mut row) = store::adjustments::find(cx.db, tournament.id, found.id)? {
            row.reason.clear();
            adjustments::save(cx, &tournament, &row)?;
        }
    }
    Ok(())
}
