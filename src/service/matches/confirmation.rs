//! Confirming a result: until then a table may correct it, and a tournament may decline to count it.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{Edit, Match, check_seat};
use crate::model::{HistoryAction, HistoryEvent, MatchId, MatchStatus, Role};
use crate::rules::Seat;
use crate::service::etag::Precondition;
use crate::service::{Code, Cx, Error, Result};
use crate::store::matches::MatchRow;

/// Who agrees with the result.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Confirmation {
    /// The seat of the player who confirms. An organiser needs none, and a seat's token has its own.
    pub seat: Option<Seat>,
}

/// Confirming again changes nothing.
pub fn confirm(cx: &mut Cx, id: MatchId, confirmation: Confirmation, if_match: &Precondition) -> Result<Match> {
    let mut edit = Edit::confirm(cx, id)?;
    edit.check(if_match)?;
    edit.check_not_cancelled()?;
    check_seat(&edit.row, confirmation.seat, "/seat")?;
    let actor = cx.actor_as(Role::Scorer)?;
    let seat = match (actor.seat(), confirmation.seat) {
        (Some(own), Some(stated)) if own != stated => {
            return Err(Code::Forbidden.because(say!("seat-token-own-seat", seat = own)).at("/seat"));
        }
        (None, None) if actor.role < Role::Organiser => {
            return Err(Error::invalid("/seat", say!("confirm-needs-seat")));
        }
        (own, stated) => own.or(stated),
    };
    if edit.row.status == MatchStatus::Open {
        return Err(Code::CannotConfirm.because(say!("confirm-open")));
    }
    if !edit.row.decisions.confirmed {
        if actor.role < Role::Organiser && seat.is_some_and(|seat| handed_it_in(&edit.row, seat)) {
            return Err(Code::CannotConfirm.because(say!("confirm-own-result")));
        }
        (edit.row.decisions.confirmed, edit.row.decisions.unconfirmed) = (true, false);
        let event = HistoryEvent { seat, ..cx.authorship(HistoryAction::Confirmed, None)?.into() };
        edit.record(cx, event)?;
    }
    edit.answer(cx)
}

/// Whether this seat, or a partner of it, ended the match. Where all are on one side, nobody else could confirm.
fn handed_it_in(row: &MatchRow, seat: Seat) -> bool {
    let (sides, by) = (&row.tally.sides, row.decisions.handed_in_by);
    sides.len() > 1 && by.is_some_and(|by| sides.iter().any(|side| side.contains(&by) && side.contains(&seat)))
}
