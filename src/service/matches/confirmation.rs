//! Confirming a result: until then a table may correct it, and a tournament may decline to count it.

use serde::Deserialize;
use utoipa::ToSchema;

use super::rows::check_seat;
use super::{Match, finality, locks, saving};
use crate::model::{ConfirmationStatus, HistoryAction, HistoryEvent, MatchId, MatchStatus};
use crate::rules::Seat;
use crate::service::etag::Precondition;
use crate::service::{Action, Code, Cx, Error, Result, access};
use crate::store::Lock;
use crate::store::matches::MatchRow;

/// Who agrees with the result.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Confirmation {
    /// The seat of the player who confirms. An organiser needs none, and a seat's token has its own.
    pub seat: Option<Seat>,
}

/// Confirms a finished match's result. Confirming again changes nothing.
pub fn confirm(cx: &mut Cx, id: MatchId, confirmation: Confirmation, if_match: &Precondition) -> Result<Match> {
    let mut edit = locks::for_amendment(cx, id, Action::Play)?;
    edit.check(if_match)?;
    edit.check_not_cancelled()?;
    check_seat(&edit.row, confirmation.seat, "/seat")?;
    let stated = confirmation.seat;
    let seat = access::own_seat(cx, &edit.row, |own| stated.is_some_and(|stated| stated != own))?.or(stated);
    let is_organiser = access::allows(cx, Action::Organise);
    if seat.is_none() && !is_organiser {
        return Err(Error::invalid("/seat", say!("confirm-needs-seat")));
    }
    if edit.row.status == MatchStatus::Open {
        return Err(Code::CannotConfirm.because(say!("confirm-open")));
    }
    if edit.row.decisions.confirmation != ConfirmationStatus::Confirmed {
        if let Some(why) = bar(cx, &edit.row, seat).filter(|_| !is_organiser) {
            return Err(Code::CannotConfirm.because(say!(why)));
        }
        edit.row.decisions.confirmation = ConfirmationStatus::Confirmed;
        let event = HistoryEvent { seat, ..cx.authorship(HistoryAction::Confirmed, None)?.into() };
        edit.record(cx, event)?;
    }
    saving::save_and_show(cx, edit)
}

/// Returns the key of the words for why the actor cannot confirm for this seat, if there is a reason.
fn bar(cx: &Cx, row: &MatchRow, seat: Option<Seat>) -> Option<&'static str> {
    if seat.is_some_and(|seat| handed_it_in(row, seat)) {
        return Some("confirm-own-result");
    }
    (finality::needs_witness(row) && !can_witness(cx, row)).then_some("confirm-needs-member")
}

/// Returns whether the actor has a seat of their own, and must leave the confirming to another.
pub(in crate::service) fn is_for_others(cx: &Cx, row: &MatchRow) -> bool {
    access::seat_at(cx, row).is_some_and(|seat| bar(cx, row, Some(seat)).is_some())
}

pub fn is_left_to_others(cx: &mut Cx, id: MatchId) -> Result<bool> {
    access::match_row(cx, id, Action::ReadMatch, Lock::None).map(|row| is_for_others(cx, &row))
}

/// Returns whether this seat, or a partner of it, ended the match.
///
/// Where all are on one side it returns false, since nobody else could confirm.
fn handed_it_in(row: &MatchRow, seat: Seat) -> bool {
    let sides = &row.tally.sides;
    let by = row.decisions.handed_in_by;
    sides.len() > 1 && by.is_some_and(|by| sides.iter().any(|side| side.contains(&by) && side.contains(&seat)))
}

/// Returns whether the actor is a member on another side than the one that the result came from.
///
/// A result that no seat handed in may have come through a token of the player who started the match.
fn can_witness(cx: &Cx, row: &MatchRow) -> bool {
    let source = row.decisions.handed_in_by.or(row.started_by.and_then(|starter| row.lineup.seat_of(starter)));
    let side = |seat: Option<Seat>| row.tally.side_of(seat?);
    access::is_witness(cx) && side(source) != side(access::seat_at(cx, row))
}
