//! A move that the service makes for a seat that is out of time.

use super::moves::{repeat_after_the_end, repeat_or_next};
use super::progress::{Cause, chance, in_play, not_in_play, save_progress};
use super::{PlayedMove, Turn};
use crate::model::MatchId;
use crate::rules::{Seat, Viewer};
use crate::service::etag::Precondition;
use crate::service::matches::locks;
use crate::service::matches::position::HandInPlay;
use crate::service::{Action, Code, Cx, Result, access};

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
    if let Some(turn) = repeat_or_next(cx, &table, viewer, number, if_match, |made, _| made.forced)? {
        return Ok(turn);
    }
    let deadline = table.deadline().ok_or_else(|| Code::NotLate.because(say!("force-no-limit")))?;
    if cx.now < deadline {
        return Err(Code::NotLate.because(say!("force-too-soon")).showing("deadline", &deadline));
    }
    let mut rng = chance()?;
    let clock = table.clock();
    let applied = others_awaited(&table, viewer).into_iter().find_map(|late| table.hand.move_for(late, &mut rng));
    let applied = applied.ok_or_else(|| Code::NotLate.because(say!("force-own-turn")))?;
    let made = PlayedMove::new(number, table.add(cx, applied, Cause::Lateness, clock)?, viewer);
    if table.decides_chance_for(viewer) {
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
