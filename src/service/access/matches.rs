//! Loads a match by its id, for an actor who may take an action on it.

use super::owner::{Owner, unseen};
use super::people::own_player;
use super::rules::{Action, admit};
use crate::model::MatchId;
use crate::service::{Code, Cx, Result};
use crate::store::matches::{self, MatchLabel, MatchRow};
use crate::store::{Lock, tournaments};

/// Loads a match, or returns `None` for one that is missing or out of reach.
pub fn find_match(cx: &mut Cx, id: MatchId, action: Action, lock: Lock) -> Result<Option<MatchRow>> {
    admit(cx, action)?;
    match match_row(cx, id, action, lock) {
        Err(error) if error.code().is_some_and(|code| code.status() < 500) => Ok(None),
        outcome => outcome.map(Some),
    }
}

pub fn match_row(cx: &mut Cx, id: MatchId, action: Action, lock: Lock) -> Result<MatchRow> {
    admit(cx, action)?;
    let row = matches::find(cx.db, id, lock)?.ok_or_else(|| unseen(cx, "match"))?;
    check(cx, action, id, row.label()).map(|()| row)
}

pub fn visible_match(cx: &mut Cx, id: MatchId) -> Result<MatchRow> {
    match_row(cx, id, Action::ReadMatch, Lock::None)
}

/// Checks a match as [`match_row`] does, without the cost of parsing its sheet.
pub fn match_label(cx: &mut Cx, id: MatchId, action: Action) -> Result<MatchLabel> {
    admit(cx, action)?;
    let label = matches::label(cx.db, id)?.ok_or_else(|| unseen(cx, "match"))?;
    check(cx, action, id, label).map(|()| label)
}

/// Returns whether the actor's own key or token allows the action on a match, whether or not the match is public.
pub fn allows_on_match(cx: &mut Cx, action: Action, id: MatchId) -> Result<bool> {
    let Some(label) = matches::label(cx.db, id)? else { return Ok(false) };
    Ok(owner(cx, action, id, label)?.allows_by_right(cx, action) && !has_lapsed(cx, action, id)?)
}

/// Returns whether the actor reads a match by its own key or token, and not only as the public does.
pub fn reads_by_right(cx: &mut Cx, id: MatchId, label: MatchLabel) -> Result<bool> {
    Ok(owner(cx, Action::ReadMatch, id, label)?.allows_by_right(cx, Action::ReadMatch))
}

/// Answers as [`reads_by_right`] does, from a row, which needs no query.
pub fn reads_row_by_right(cx: &Cx, row: &MatchRow) -> bool {
    let player = own_player(cx).filter(|own| row.lineup.players.contains(own));
    let owner = Owner { match_id: Some(row.id), player, ..Owner::private(row.club_id, row.branch_id) };
    owner.allows_by_right(cx, Action::ReadMatch)
}

fn owner(cx: &mut Cx, action: Action, id: MatchId, label: MatchLabel) -> Result<Owner> {
    let player = match own_player(cx) {
        Some(own) if action != Action::Host || label.started_by == Some(own) => {
            matches::is_seated(cx.db, id, own)?.then_some(own)
        }
        _ => None,
    };
    // A player can make a table's token for a match that they start, and must not see the others' cards through it.
    let match_id = (action != Action::Referee || label.started_by.is_none()).then_some(id);
    Ok(Owner { club: label.club_id, branch: label.branch_id, match_id, player, is_public: label.public })
}

/// Returns whether a personal link's right to play a match has ended with its tournament, as a token's does.
fn has_lapsed(cx: &mut Cx, action: Action, id: MatchId) -> Result<bool> {
    let is_play = own_player(cx).is_some() && matches!(action, Action::Play | Action::Score);
    Ok(is_play && matches::is_in_finished_tournament(cx.db, id)?)
}

fn check(cx: &mut Cx, action: Action, id: MatchId, label: MatchLabel) -> Result<()> {
    let mut owner = owner(cx, action, id, label)?;
    // The tournament is looked up last, since most requests come with a key that makes it needless.
    if let Some(tournament) = label.tournament_id.filter(|_| action.rule().public && !owner.allows(cx, action)) {
        owner.is_public = tournaments::ownership(cx.db, tournament)?.is_some_and(|(_, is_public)| is_public);
    }
    owner.check(cx, action, "match")?;
    if has_lapsed(cx, action, id)? { Err(Code::Forbidden.because(say!("link-lapsed"))) } else { Ok(()) }
}
