//! Seats a round again so that it comes out differently.

use std::collections::BTreeSet;

use super::rounds;
use super::seating::{NewRound, Proposal, propose};
use crate::model::{Lineup, MatchStatus, TournamentId};
use crate::service::{Code, Cx, Result};
use crate::store::matches;

/// How many other seeds are tried for a seating that differs.
const OTHER_DRAWS: u64 = 5;

/// Works out another seating for a round, for an organiser who does not like the one that it has.
pub fn propose_another(cx: &mut Cx, id: TournamentId, number: i32) -> Result<Proposal> {
    let usual = propose(cx, id, Some(number), NewRound::default())?;
    let old = rounds::find(cx, id, number)?;
    let tables = matches::tables(cx.db, id, number..=number)?;
    let standing = Vec::from_iter(tables.iter().filter(|it| it.status != MatchStatus::Cancelled).map(|it| &*it.lineup));
    let company = |lineups: &[&Lineup]| {
        BTreeSet::from_iter(lineups.iter().map(|lineup| BTreeSet::from_iter(lineup.entries.iter().copied())))
    };
    let is_other = |proposal: &Proposal| company(&Vec::from_iter(&proposal.lineups)) != company(&standing);
    let mut drawn = Vec::new();
    // A knockout goes by its seeds. Elsewhere the tournament's own seed would only lead back to the first seating.
    for turn in (0..OTHER_DRAWS).filter(|_| usual.draw.knockout.is_none()) {
        let seed = Some(old.seated_at.microseconds() as u64 + turn);
        let proposal = propose(cx, id, Some(number), NewRound { seed, ..NewRound::default() })?;
        if is_other(&proposal) {
            return Ok(proposal);
        }
        drawn.push(proposal);
    }
    let differs = |proposal: &Proposal| !proposal.lineups.iter().eq(standing.iter().copied());
    let found = [usual].into_iter().chain(drawn).find(|it| differs(it) || it.draw.byes != old.draw.byes);
    found.ok_or_else(|| Code::CannotSeat.because(say!("no-other-seating")))
}
