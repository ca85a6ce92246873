//! Stores a changed match, and tells the change log and the caches.

use super::view::whole;
use super::{Edit, Match, finality, rows};
use crate::model::{ChangeKind, MatchStatus};
use crate::service::change_log::change_to;
use crate::service::competition::advancement::{self, Advancement};
use crate::service::context::AdvancementCheck;
use crate::service::{Cx, Result};
use crate::store::matches::{self, MatchRow};
use crate::store::versions::Topic;
use crate::store::{Lock, tournaments};

/// Saves one of many changes, without asking what it does to a knockout.
pub fn save_without_advancement(cx: &mut Cx, mut edit: Edit) -> Result<MatchRow> {
    write(cx, &mut edit, None).map(|_| edit.row)
}

/// Saves a change to this hand, or else to the match.
/// Returns the row and, if a result was touched, how the next knockout round differs from what the results give.
pub fn save(cx: &mut Cx, mut edit: Edit, hand: Option<i32>) -> Result<(MatchRow, Option<Advancement>)> {
    let changed_result = write(cx, &mut edit, hand)? && touches_result(&edit);
    let Edit { row, tournament, .. } = edit;
    let Some((id, round)) = row.tournament_id.zip(row.round).filter(|_| changed_result) else { return Ok((row, None)) };
    if let AdvancementCheck::Afterwards(changed) = &mut cx.advancement {
        let has_later_round = tournament.is_none_or(|it| round < it.rounds_seated);
        *changed = has_later_round.then_some((id, round));
        return Ok((row, None));
    }
    // The hand that ends a reopened match is an append, which has not loaded the tournament.
    let tournament = if tournament.is_some() { tournament } else { tournaments::find(cx.db, id, Lock::None)? };
    let advancement = tournament.map(|it| advancement::after(cx, &it, round)).transpose()?.flatten();
    Ok((row, advancement))
}

/// Saves a change, and returns the whole match.
pub fn save_and_show(cx: &mut Cx, edit: Edit) -> Result<Match> {
    let (row, advancement) = save(cx, edit, None)?;
    Ok(Match { advancement, ..whole(cx, row)? })
}

/// Writes the row if it has changed, and returns whether it had.
fn write(cx: &mut Cx, edit: &mut Edit, hand: Option<i32>) -> Result<bool> {
    edit.row.status = rows::status(&edit.row);
    finality::settle(cx, edit, hand)?;
    let Edit { row, before, .. } = edit;
    let details_changed = (row.status, row.played_at, &row.lineup, &row.decisions, &row.setup)
        != (before.status, before.played_at, &before.lineup, &before.decisions, &before.setup)
        || (row.branch_id, &row.name, row.public, row.started_by)
            != (before.branch_id, &before.name, before.public, before.started_by)
        || (&row.external_id, &row.metadata) != (&before.external_id, &before.metadata);
    if row.version == before.version && !details_changed {
        return Ok(false);
    }
    row.version = row.version.max(before.version + 1);
    matches::update_sheet(cx.db, row)?;
    if details_changed {
        matches::update_details(cx.db, row, row.lineup.players != before.lineup.players)?;
    }
    if let Some(number) = hand {
        cx.log(change_to(row, ChangeKind::Hand).numbered(number))?;
    }
    if hand.is_none() || details_changed {
        cx.log(change_to(row, ChangeKind::Match))?;
    }
    invalidate_caches(cx, edit, details_changed);
    Ok(true)
}

/// Invalidates the caches that the edit affects.
///
/// A hand of an open match, which most writes are, leaves the final standings and the ratings cached.
fn invalidate_caches(cx: &mut Cx, edit: &Edit, details_changed: bool) {
    let row = &edit.row;
    if touches_result(edit) {
        cx.invalidate_ratings(row);
    }
    match row.tournament_id {
        Some(tournament) if touches_result(edit) => cx.invalidate(Topic::Results(tournament)),
        Some(tournament) if details_changed => cx.invalidate_tournament(tournament),
        Some(tournament) => cx.invalidate(Topic::open_sheet(cx.db, tournament, row.table_number.unwrap_or(0))),
        None => {}
    }
}

fn touches_result(edit: &Edit) -> bool {
    edit.row.status == MatchStatus::Finished || edit.before.status == MatchStatus::Finished
}
