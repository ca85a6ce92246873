//! The streams of leagues and players carry nothing of tournaments, which may be private. A change in one comes as an
//! echo: a change to the league or the player, which tells its readers to fetch their page again.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use super::Subject;
use crate::model::{ChangeKind, EntryId, MatchId, MatchStatus, PlayerId, TournamentId};
use crate::service::{Cx, Result};
use crate::store::changes::{Change, Logged};
use crate::store::{Lock, entries, leagues, matches};

/// Which kinds of echo someone is listening for.
#[derive(Clone, Copy, Default)]
pub(super) struct Listeners {
    leagues: bool,
    players: bool,
}

impl Listeners {
    pub fn of<'a>(subjects: impl IntoIterator<Item = &'a Subject>) -> Listeners {
        let mut listeners = Listeners::default();
        for subject in subjects {
            listeners.leagues |= matches!(subject, Subject::League(_));
            listeners.players |= matches!(subject, Subject::Player(_));
        }
        listeners
    }
}

/// Returns the rows, with one echo for each league or player after the last row that bears on it.
pub(super) fn with_echoes(cx: &mut Cx, mut rows: Vec<Logged>, listeners: Listeners) -> Result<Vec<Logged>> {
    let mut echoes = Vec::new();
    if listeners.leagues {
        echoes.extend(of_leagues(cx, &rows)?);
    }
    if listeners.players {
        echoes.extend(of_players(cx, &rows)?);
    }
    rows.extend(echoes);
    rows.sort_by_key(|row| row.seq);
    Ok(rows)
}

fn echo(Logged { seq, change }: &Logged, kind: ChangeKind, id: uuid::Uuid) -> Logged {
    Logged { seq: *seq, change: Change { changed_at: change.changed_at, ..Change::new(change.club_id, kind, id) } }
}

fn of_leagues(cx: &mut Cx, rows: &[Logged]) -> Result<Vec<Logged>> {
    let mut holders = HashMap::new();
    let mut echoes = HashMap::new();
    for row in rows {
        let Some(tournament) = row.change.tournament_id else { continue };
        let holding = match holders.entry(tournament) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(leagues::holding(cx.db, tournament)?),
        };
        if !holding.is_empty() && may_count(cx, &row.change)? {
            echoes.extend(holding.iter().map(|&league| (league, echo(row, ChangeKind::League, league.0))));
        }
    }
    Ok(echoes.into_values().collect())
}

fn may_count(cx: &mut Cx, change: &Change) -> Result<bool> {
    Ok(match change.kind {
        ChangeKind::Hand => matches::find(cx.db, MatchId(change.resource_id.0), Lock::None)?
            .is_some_and(|row| row.status == MatchStatus::Finished),
        ChangeKind::Play => false,
        _ => true,
    })
}

/// Tells a match's players of the match, an entry's of the entry, and all who are entered of a tournament or a round.
fn of_players(cx: &mut Cx, rows: &[Logged]) -> Result<Vec<Logged>> {
    let tables = rows.iter().filter(|row| row.change.kind == ChangeKind::Match);
    let tables = Vec::from_iter(tables.map(|row| MatchId(row.change.resource_id.0)));
    let mut seated = HashMap::<_, Vec<_>>::new();
    if !tables.is_empty() {
        matches::players_of(cx.db, &tables)?
            .into_iter()
            .for_each(|(id, player)| seated.entry(id).or_default().push(player));
    }
    let mut echoes = HashMap::new();
    let mut told = HashSet::<TournamentId>::new();
    for row in rows.iter().rev() {
        let id = row.change.resource_id.0;
        let players: Vec<PlayerId> = match (row.change.kind, row.change.tournament_id) {
            (ChangeKind::Match, _) => seated.remove(&MatchId(id)).unwrap_or_default(),
            (ChangeKind::Entry, Some(tournament)) if !told.contains(&tournament) => {
                entries::find(cx.db, tournament, EntryId(id))?.map(|entry| entry.players.0).unwrap_or_default()
            }
            (ChangeKind::Round | ChangeKind::Tournament, Some(tournament)) if told.insert(tournament) => {
                entries::all(cx.db, tournament)?.into_iter().flat_map(|entry| entry.players.0).collect()
            }
            _ => Vec::new(),
        };
        for player in players {
            echoes.entry(player).or_insert_with(|| echo(row, ChangeKind::Player, player.0));
        }
    }
    Ok(echoes.into_values().collect())
}
