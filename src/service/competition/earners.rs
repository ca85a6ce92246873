//! Who earns an entry's league points, where its players have changed.

use std::cmp::Reverse;

use super::snapshot::Snapshot;
use crate::model::PlayerId;
use crate::store::entries::EntryRow;
use crate::tournament::standings::{CountedRound, RoundKind};

/// Returns the members who played for the entry in these rounds, or for whom a substitute did.
/// If there are none, it returns the entry's players.
pub fn of<'a>(snapshot: &Snapshot, entry: &EntryRow, rounds: impl Iterator<Item = &'a CountedRound>) -> Vec<PlayerId> {
    if entry.members.is_empty() {
        return entry.players.to_vec();
    }
    let mut earners = Vec::new();
    for round in rounds.filter(|round| matches!(round.kind, RoundKind::Match | RoundKind::Walkover)) {
        let mut members = Vec::from_iter(entry.members.iter().filter(|it| it.from_round <= round.round as i32));
        let Some(table) = round.table.and_then(|table| snapshot.table(round.round, table)) else {
            // No seat tells who played, so it is taken to be those who stayed, and then the latest of the others.
            members.sort_by_key(|it| (!entry.players.contains(&it.player_id), Reverse(it.from_round)));
            earners.extend(members.iter().take(entry.players.len()).map(|member| member.player_id));
            continue;
        };
        let is_member = |player: &PlayerId| members.iter().any(|member| member.player_id == *player);
        for (player, _) in table.lineup.seats().filter(|&(_, of)| of == entry.id) {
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
