//! Who an entry's own players were in each round, which decides who earns its league points.

use crate::model::{MatchStatus, Member, PlayerId};
use crate::service::{Cx, Result};
use crate::store::entries::EntryRow;
use crate::store::matches::{self, TableRow};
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
    if !tables.is_empty() || !entry.members.is_empty() {
        let is_played = |table: &&TableRow| table.has_begun() || table.status == MatchStatus::Finished;
        let next_round = tables.iter().rfind(is_played).and_then(|table| table.round).unwrap_or(0) + 1;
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

/// Returns the members who played for the entry at these tables, or for whom a substitute did.
/// If there are none, it returns the entry's players.
pub fn earners<'a>(entry: &EntryRow, played: impl Iterator<Item = &'a TableRow>) -> Vec<PlayerId> {
    if entry.members.is_empty() {
        return entry.players.to_vec();
    }
    let mut earners = Vec::new();
    for table in played {
        let is_member = |player: &PlayerId| {
            entry.members.iter().any(|it| it.player_id == *player && Some(it.from_round) <= table.round)
        };
        let seats = table.lineup.seats().filter(|&(_, of)| of == entry.id);
        for (player, _) in seats {
            match is_member(&player) {
                true => earners.push(player),
                false => earners.extend(entry.players.iter().copied().filter(is_member)),
            }
        }
    }
    earners.sort_unstable();
    earners.dedup();
    if earners.is_empty() { entry.players.to_vec() } else { earners }
}
