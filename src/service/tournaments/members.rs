//! Who an entry's own players were in each round, which decides who earns its league points.

use std::collections::HashSet;

use crate::model::{ChangeKind, EntryId, MatchStatus, Member, PlayerId};
use crate::service::change_log::{announce, change_in};
use crate::service::{Cx, Result};
use crate::store::entries::{self, EntryRow};
use crate::store::matches::{self, TableRow};
use crate::store::rounds;
use crate::store::tournaments::TournamentRow;

/// Gives the entry other players from its next match on, and remembers those whom they replace.
pub(super) fn replace(
    cx: &mut Cx,
    tournament: &TournamentRow,
    entry: &mut EntryRow,
    players: Vec<PlayerId>,
) -> Result<()> {
    let mut tables = matches::tables(cx.db, tournament.id, 1..=tournament.rounds_seated)?;
    tables.retain(|table| table.lineup.entries.contains(&entry.id));
    let mut scored = rounds::range(cx.db, tournament.id, 1..=tournament.rounds_seated)?;
    scored.retain(|round| round.scores.iter().any(|score| score.entry_id == entry.id));
    if !(tables.is_empty() && scored.is_empty() && entry.members.is_empty()) {
        let is_played = |table: &&TableRow| table.has_begun() || table.status == MatchStatus::Finished;
        let at_table = tables.iter().rfind(is_played).and_then(|table| table.round);
        let next_round = at_table.max(scored.last().map(|round| round.number)).unwrap_or(0) + 1;
        remember_present(entry);
        for &player_id in &players {
            admit(entry, Member { player_id, from_round: next_round });
        }
    }
    *entry.players = players;
    Ok(())
}

/// Starts the list of members, which until the first change is just the entry's players.
pub fn remember_present(entry: &mut EntryRow) {
    if entry.members.is_empty() {
        *entry.members = entry.players.iter().map(|&player_id| Member { player_id, from_round: 1 }).collect();
    }
}

/// Adds a member to the entry. Someone who comes back has been a member since they first were.
pub fn admit(entry: &mut EntryRow, member: Member) {
    match entry.members.iter_mut().find(|known| known.player_id == member.player_id) {
        Some(known) => known.from_round = known.from_round.min(member.from_round),
        None => entry.members.push(member),
    }
}

/// Notes that these players have just been given seats of these entries in a round.
///
/// An entry's own player sits as a member, even in a round from before they joined that is being seated again.
pub(super) fn note_seats(
    cx: &mut Cx,
    tournament: &TournamentRow,
    round: i32,
    seats: impl IntoIterator<Item = (PlayerId, EntryId)>,
) -> Result<()> {
    let seats = HashSet::<_>::from_iter(seats);
    for mut entry in entries::with_members(cx.db, tournament.id)? {
        let before = entry.members.clone();
        for player_id in entry.players.0.clone() {
            if seats.contains(&(player_id, entry.id)) {
                admit(&mut entry, Member { player_id, from_round: round });
            }
        }
        if entry.members != before {
            entries::update(cx.db, &entry)?;
            announce(cx, change_in(tournament, ChangeKind::Entry, entry.id.0))?;
        }
    }
    Ok(())
}
