//! What holds for a match that a player starts, which no organiser watches over.

use super::rows::check_seat;
use super::{Edit, saving};
use crate::model::{MatchStatus, Membership, Time};
use crate::rules::Seat;
use crate::service::{Action, Code, Cx, Error, Result, access, allowances};
use crate::store::matches::MatchRow;
use crate::store::players::{self, PlayerRow};

/// How long after playing it a player may enter a match.
const DAYS_BACK: u32 = 30;

/// Marks a new match as started by the actor's player, if the actor is a personal link. `seated` are its players.
pub(super) fn start(cx: &mut Cx, row: &mut MatchRow, seated: &[PlayerRow]) -> Result<()> {
    let Some(own) = access::own_player(cx) else { return Ok(()) };
    if row.lineup.seat_of(own).is_none() {
        return Err(Code::Forbidden.because(say!("casual-own-seat")).at("/players"));
    }
    let applicant = seated.iter().find(|player| player.membership == Membership::Applicant);
    if let Some(seat) = applicant.and_then(|player| row.lineup.seat_of(player.id)) {
        return Err(Error::no_such("player").at(format!("/players/{}", seat.0)));
    }
    // Ratings go by date, so a date of one's own choosing would move other players' ratings.
    if !(cx.now.minus(Time::DAY * DAYS_BACK)..=cx.now.plus(Time::DAY)).contains(&row.played_at) {
        return Err(Error::invalid("/played_at", say!("casual-date", days = DAYS_BACK)));
    }
    row.started_by = Some(own);
    allowances::check_match(cx, own)
}

/// Checks that the actor may make a token for the table or for this seat, and returns the match.
///
/// A player could keep a seat's token and see that seat's cards, so it is only for a guest, and ends any rating.
pub(in crate::service) fn invite(cx: &mut Cx, mut edit: Edit, seat: Option<Seat>) -> Result<MatchRow> {
    let Some(seat) = seat.filter(|_| !access::allows(cx, Action::Organise)) else { return Ok(edit.row) };
    check_seat(&edit.row, Some(seat), "/seat")?;
    let player = players::find(cx.db, edit.row.lineup.players[seat.index()])?;
    if player.is_none_or(|player| player.membership != Membership::Guest) {
        return Err(Code::Forbidden.because(say!("casual-guests-only")).at("/seat"));
    } else if edit.row.status != MatchStatus::Open {
        // Whoever has lost must not take the match out of the ratings this way.
        return Err(Code::ResultFinal.because(say!("casual-over")));
    }
    edit.row.decisions.unrated = true;
    edit.row.decisions.lent_seat = true;
    saving::save_without_advancement(cx, edit)
}
