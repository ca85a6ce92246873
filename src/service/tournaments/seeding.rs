//! The order of the entries before there are standings.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::model::{PlayerId, Seeding, TournamentSettings};
use crate::service::competition::snapshot::Snapshot;
use crate::service::games::NamedGame;
use crate::service::{Action, Code, Cx, Result, access, ratings, seasons};
use crate::store::Lock;
use crate::tournament::standings::lot;

/// Refuses a league for the seeding that is not the club's.
pub(super) fn check_league(cx: &mut Cx, settings: &TournamentSettings) -> Result<()> {
    let Some(id) = settings.seeding_league_id else { return Ok(()) };
    access::league_row(cx, id, Action::ReadClub, Lock::None).map(drop).map_err(|error| error.at("/seeding_league_id"))
}

/// Returns all entries, best seed first. Those that are level stay in the order of entering.
pub(super) fn order(cx: &mut Cx, snapshot: &Snapshot, seed: Option<u64>) -> Result<Vec<usize>> {
    let tournament = &snapshot.tournament;
    let settings = &tournament.settings;
    let mut order = Vec::from_iter(0..snapshot.entries.len());
    match (settings.seeding, settings.seeding_league_id) {
        (Seeding::Lot, _) => {
            // The draw differs from that of the tie-break, or the first seed would also win every tie.
            let seed = !seed.unwrap_or(settings.seed);
            order.sort_by_cached_key(|&entry| Reverse(lot(seed, snapshot.entries[entry].number as u64)));
        }
        (Seeding::Rating, _) => {
            let board = ratings::get(cx, tournament.club_id, &NamedGame::of(&tournament.game, &settings.options)?)?;
            sort_by_strength(&mut order, snapshot, board.ratings.rows.iter().map(|it| (it.player.id, it.rating)), 0.0);
        }
        (Seeding::League, Some(league)) => {
            check_league(cx, settings).map_err(|error| match error.code() {
                Some(Code::NotFound) => Code::CannotSeat.because(say!("seeding-league-gone")),
                _ => error,
            })?;
            let table = seasons::table::get(cx, league, false)?;
            let rows = &table.standings.rows;
            let strengths = rows.iter().map(|it| (it.player.id, -f64::from(it.line.rank)));
            sort_by_strength(&mut order, snapshot, strengths, -1.0 - rows.len() as f64);
        }
        _ => {}
    }
    Ok(order)
}

/// Sorts entries by the mean strength of their players. An entry of which nothing is known comes last.
fn sort_by_strength(
    order: &mut [usize],
    snapshot: &Snapshot,
    known: impl Iterator<Item = (PlayerId, f64)>,
    of_newcomer: f64,
) {
    let known = HashMap::<_, _>::from_iter(known);
    let strength = |players: &[PlayerId]| match players.iter().any(|player| known.contains_key(player)) {
        true => players.iter().map(|it| known.get(it).unwrap_or(&of_newcomer)).sum::<f64>() / players.len() as f64,
        false => f64::NEG_INFINITY,
    };
    let strengths = Vec::from_iter(snapshot.entries.iter().map(|entry| strength(&entry.players)));
    order.sort_by(|&a, &b| strengths[b].total_cmp(&strengths[a]));
}
