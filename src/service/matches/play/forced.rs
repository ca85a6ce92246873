//! A move that the service makes for a seat that is out of time.

use super::moves::{conflict, repeat_after_the_end};
use super::progress::{Cause, chance, in_play, not_in_play, save_progress};
use super::{PlayedMove, Turn};
use crate::model::MatchId;
use crate::rules::{Seat, Viewer};
use crate::service::etag::Precondition;
use crate::service::matches::locks;
use crate::service::matches::position::HandInPlay;
use crate::service::{Action, Code, Cx, Result, access};
use crate::store::plays;

/// Makes move `number` for a late seat other than the caller's. Asking again, or with another seat, changes nothing.
pub fn make(cx: &mut Cx, id: MatchId, hand: i32, number: i32, if_match: &Precondition) -> Result<Turn> {
    let edit = locks::for_append(cx, id, Action::Play)?;
    if hand <= edit.row.hand_count {
        return repeat_after_the_end(cx, edit, hand, number, |stored| stored.forced);
    }
    edit.check_takes_hands()?;
    let play = in_play(cx, &edit.row, hand)?.ok_or_else(not_in_play)?;
    let viewer = access::viewer(cx, &edit.row, &play);
    if !may_force(cx, viewer) {
        return Err(Code::Forbidden.because(say!("force-needs-seat")));
    }
    let mut table = HandInPlay::load(cx, &edit.row, play)?;
    let next = table.play.move_count + 1;
    if let Some(made) = plays::moves(cx.db, id, number, number)?.pop() {
        let stored = PlayedMove::new(number, &made, viewer);
        return match made.forced {
            true => Ok(table.turn(cx, viewer, Some(stored), false)),
            false => Err(conflict(&stored).showing("next", &next)),
        };
    }
    if_match.check(&table.play.stamp.to_string())?;
    if number != next {
        return Err(Code::MoveGap.because(say!("move-gap", next = next)).showing("next", &next));
    }
    let deadline = table.deadline().ok_or_else(|| Code::NotLate.because(say!("force-no-limit")))?;
    if cx.now < deadline {
        return Err(Code::NotLate.because(say!("force-too-soon")).showing("deadline", &deadline));
    }
    let mut rng = chance()?;
    let late = others_awaited(&table, viewer);
    let made = table.add(cx, viewer, |hand| {
        Ok(late.into_iter().find_map(|seat| hand.move_for(seat, &mut rng)).map(|made| (made, Cause::Lateness)))
    })?;
    let made = made.ok_or_else(|| Code::NotLate.because(say!("force-own-turn")))?;
    // The referee of a real table says what chance does next.
    if table.play.opening.shuffled || viewer != Viewer::Referee {
        table.let_chance_move(cx, &mut rng)?;
    }
    save_progress(cx, edit, table, Some(made))
}

/// Returns whether the actor, who may play at the table, has a say in this hand.
pub(super) fn may_force(cx: &Cx, viewer: Viewer) -> bool {
    viewer != Viewer::Spectator || access::allows(cx, Action::Organise)
}

pub(super) fn others_awaited(table: &HandInPlay, viewer: Viewer) -> Vec<Seat> {
    let mut awaited = table.hand.position(Viewer::Spectator).to_move;
    awaited.retain(|&seat| viewer != Viewer::Seat(seat));
    awaited
}
