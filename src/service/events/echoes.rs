//! A league's stream carries nothing of its tournaments, which may be private. A change in one comes as an echo: a
//! change to the league, which tells its readers to fetch the standings again.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::model::{ChangeKind, MatchId, MatchStatus};
use crate::service::{Cx, Result};
use crate::store::changes::{Change, Logged};
use crate::store::{Lock, leagues, matches};

/// Returns the rows, with one echo for each league after the last row that may move its standings.
pub(super) fn with_echoes(cx: &mut Cx, mut rows: Vec<Logged>) -> Result<Vec<Logged>> {
    let mut holders = HashMap::new();
    let mut echoes = HashMap::new();
    for Logged { seq, change } in &rows {
        let Some(tournament) = change.tournament_id else { continue };
        let holding = match holders.entry(tournament) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(leagues::holding(cx.db, tournament)?),
        };
        if holding.is_empty() || !may_count(cx, change)? {
            continue;
        }
        for &league in &*holding {
            let echo =
                Change { changed_at: change.changed_at, ..Change::new(change.club_id, ChangeKind::League, league.0) };
            echoes.insert(league, Logged { seq: *seq, change: echo });
        }
    }
    rows.extend(echoes.into_values());
    rows.sort_by_key(|row| row.seq);
    Ok(rows)
}

fn may_count(cx: &mut Cx, change: &Change) -> Result<bool> {
    Ok(match change.kind {
        ChangeKind::Hand => matches::find(cx.db, MatchId(change.resource_id.0), Lock::None)?
            .is_some_and(|row| row.status == MatchStatus::Finished),
        ChangeKind::Play => false,
        _ => true,
    })
}
