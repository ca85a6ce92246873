//! Deleting a player: their results stay, and their name goes from everything that the service wrote it into.

mod history;
mod person;
mod stored_responses;

use self::person::Person;
use super::etag::Precondition;
use super::involvement::Involvement;
use super::players::{self, Player};
use super::tournaments::{adjustments, entries as entry_service};
use super::{Cx, Result, clubs};
use crate::model::PlayerId;
use crate::store::tournaments::TournamentRow;
use crate::store::versions::Topic;
use crate::store::{self, Lock};

pub fn delete(cx: &mut Cx, id: PlayerId, if_match: &Precondition) -> Result<()> {
    clubs::lock(cx)?;
    let Involvement { player, tournaments, .. } = Involvement::lock(cx, id)?;
    if_match.check_view(&Player::from(player.clone()))?;
    let mut entries = Vec::new();
    for tournament in &tournaments {
        let all = store::entries::all(cx.db, tournament.id)?;
        entries.extend(all.iter().filter(|entry| entry.everyone().any(|it| it == id)).map(|entry| entry.id));
        // A seating that has been worked out but not yet stored must not give them a place.
        cx.invalidate(Topic::Results(tournament.id));
    }
    let person = Person::new(&player, entries);
    tournaments.iter().try_for_each(|tournament| blank_entry_names(cx, tournament, &person))?;
    blank_adjustments(cx, &person)?;
    history::redact(cx, &person)?;
    stored_responses::redact(cx, &person)?;
    players::remove(cx, &player)?;
    Ok(cx.db.note_erasure()?)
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
