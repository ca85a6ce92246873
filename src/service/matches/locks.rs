//! The locks that each kind of change to a match takes.
//!
//! A tournament comes before its match in the [order of locks](Lock), so the match is read once to learn which it is.

use super::Edit;
use crate::model::MatchId;
use crate::service::{Action, Cx, Result, access};
use crate::store::{Lock, tournaments};

/// Locks the match alone, so that a round's tables do not wait for each other. That is enough to add to an open match.
pub fn for_append(cx: &mut Cx, id: MatchId, action: Action) -> Result<Edit> {
    Edit::of(access::match_row(cx, id, action, Lock::Exclusive)?, None)
}

/// Locks the match and keeps its tournament from changing, since what a change to the past does depends on the rounds
/// seated since.
pub fn for_amendment(cx: &mut Cx, id: MatchId, action: Action) -> Result<Edit> {
    with_tournament(cx, id, action, Lock::Shared)
}

/// Locks the match and its tournament exclusively, since reopening gives people places that no other table may give
/// them meanwhile.
pub fn for_reopening(cx: &mut Cx, id: MatchId) -> Result<Edit> {
    with_tournament(cx, id, Action::Organise, Lock::Exclusive)
}

fn with_tournament(cx: &mut Cx, id: MatchId, action: Action, lock: Lock) -> Result<Edit> {
    let tournament = match access::match_label(cx, id, action)?.tournament_id {
        Some(tournament) => tournaments::find(cx.db, tournament, lock)?,
        None => None,
    };
    Edit::of(access::match_row(cx, id, action, Lock::Exclusive)?, tournament)
}
