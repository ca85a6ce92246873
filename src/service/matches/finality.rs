//! When a result is final for its table, and when a changed one needs confirming.

use super::Edit;
use crate::model::{ConfirmationStatus, MatchStatus};
use crate::service::{Action, Code, Cx, Result, access};
use crate::store::matches::MatchRow;
use crate::store::{Lock, tournaments};

/// Refuses a token's change to a result that is final, and sets the confirmation that a changed result has.
///
/// A repeat changes nothing, so it is not refused, however late it comes.
pub(super) fn settle(cx: &mut Cx, edit: &mut Edit, hand: Option<i32>) -> Result<()> {
    let Edit { row, before, .. } = &*edit;
    let was_finished = before.status == MatchStatus::Finished;
    let is_finished = row.status == MatchStatus::Finished;
    let is_posted = row.decisions.result != before.decisions.result;
    let is_rescored = is_posted || (hand.is_some() && row.version != before.version);
    if !(was_finished || is_finished) || (was_finished == is_finished && !is_rescored) {
        return Ok(());
    }
    let was_final = was_finished && (before.decisions.confirmation == ConfirmationStatus::Confirmed || edit.is_past());
    if was_final && !access::allows(cx, Action::Correct) {
        return Err(Code::ResultFinal.error());
    }
    let is_required = match row.tournament_id.filter(|_| is_finished) {
        Some(id) => tournaments::find(cx.db, id, Lock::None)?.is_some_and(|it| it.settings.confirm_results),
        None => needs_witness(row),
    };
    let confirmation = match access::allows(cx, Action::Organise) {
        _ if !is_finished => ConfirmationStatus::NotNeeded,
        // Putting one hand right does not vouch for the others.
        true if was_finished && !is_posted => return Ok(()),
        true if is_required || row.decisions.result.is_some() => ConfirmationStatus::Confirmed,
        false if is_required => ConfirmationStatus::Pending,
        _ => ConfirmationStatus::NotNeeded,
    };
    edit.row.decisions.confirmation = confirmation;
    edit.row.decisions.handed_in_by = access::seat_at(cx, &edit.row);
    Ok(())
}

/// Returns whether a result counts only once a member of another side has confirmed it with their own link.
pub(super) fn needs_witness(row: &MatchRow) -> bool {
    row.started_by.is_some() && !row.decisions.unrated
}
