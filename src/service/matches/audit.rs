//! Replays stored matches from their hands alone, to find sheets that today's rules would score otherwise.

use super::scoring::{self, Replay};
use super::{Edit, locks, rows, saving};
use crate::model::{HistoryAction, MatchId, TournamentId};
use crate::rules::Points;
use crate::service::{Action, Cx, Error, Result, access};
use crate::store::Lock;

/// How a stored match differs from its replay.
pub struct Difference {
    pub game: String,
    /// The match's tournament, whose standings rest on the stored sheet.
    pub tournament: Option<TournamentId>,
    pub stored_totals: Vec<Points>,
    pub replayed_totals: Vec<Points>,
}

/// Returns how a match differs from its replay, and writes nothing. A match deleted meanwhile does not differ.
pub fn compare(cx: &mut Cx, id: MatchId) -> Result<Option<Difference>> {
    let Some(row) = access::find_match(cx, id, Action::Organise, Lock::None)? else { return Ok(None) };
    replay(cx, &mut Edit::of(row, None)?, Replay::Trial)
}

/// Stores the replay if it differs, with a step in the match's history.
pub fn rescore(cx: &mut Cx, id: MatchId) -> Result<Option<Difference>> {
    let mut edit = locks::for_amendment(cx, id, Action::Organise)?;
    let Some(difference) = replay(cx, &mut edit, Replay::Afresh)? else { return Ok(None) };
    edit.keep_finished_if_past();
    let reason = format!(
        "cardroom {}: {:?} → {:?}",
        env!("CARGO_PKG_VERSION"),
        difference.stored_totals,
        difference.replayed_totals
    );
    let authorship = cx.authorship(HistoryAction::Rescored, Some(reason))?;
    edit.record(cx, authorship.into())?;
    saving::save_without_advancement(cx, edit).map(|_| Some(difference))
}

fn replay(cx: &mut Cx, edit: &mut Edit, mode: Replay) -> Result<Option<Difference>> {
    let stored = edit.row.clone();
    let found = crate::store::hands::sizes(cx.db, stored.id)?.len();
    if found != stored.hand_count as usize {
        return Err(Error::internal(format!("it should have {} hands, but has {found}", stored.hand_count)));
    }
    let lines_differ = scoring::replay(cx, edit, mode)?;
    let row = &edit.row;
    // What the game keeps is compared in its own types, or a new field would make every old match differ.
    let seats = row.lineup.players.len() as u8;
    let sheet_differs = row.tally != stored.tally
        || rows::status(row) != stored.status
        || !edit.game.same_state(seats, &row.setup.options, &row.state, &stored.state)
        || !rows::scorer(&stored).is_ok_and(|resumed| resumed.save() == *row.saved);
    Ok((lines_differ || sheet_differs).then(|| Difference {
        game: stored.game,
        tournament: stored.tournament_id,
        stored_totals: stored.tally.0.totals,
        replayed_totals: row.tally.totals.clone(),
    }))
}
