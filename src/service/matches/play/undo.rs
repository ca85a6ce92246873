//! Taking back the last move of a hand in play.

use super::Turn;
use super::moves::{load_for_mover, scored_already};
use super::progress::save_progress;
use super::view::seat_of;
use crate::model::{MatchId, StoredMove};
use crate::rules::{LiveHand, Seat, Viewer};
use crate::service::etag::Precondition;
use crate::service::matches::locks;
use crate::service::matches::position::HandInPlay;
use crate::service::{Action, Code, Cx, Result};
use crate::store::matches::MatchRow;
use crate::store::plays::{self, PlayRow};

/// Takes back the last move. It needs the hand's `ETag`, so that a repeat cannot take back a move that was made since.
pub fn undo(cx: &mut Cx, id: MatchId, hand: i32, number: i32, if_match: &Precondition) -> Result<Turn> {
    let edit = locks::for_append(cx, id, Action::Play)?;
    if hand <= edit.row.hand_count {
        return Err(scored_already(hand));
    }
    let (after, viewer) = load_for_mover(cx, &edit, hand)?;
    if !if_match.is_given() {
        return Err(Code::TagRequired.error());
    }
    let Some(last) = after.last.as_ref().filter(|_| number <= after.play.move_count) else {
        return Ok(after.turn(cx, viewer, None, false));
    };
    if_match.check(&after.play.stamp.to_string())?;
    if number < after.play.move_count {
        return Err(Code::CannotUndo.because(say!("undo-not-last")));
    }
    let before = rewound(cx, &edit.row, &after, last, viewer)?;
    plays::delete_move(cx.db, id, number)?;
    save_progress(cx, edit, before, None)
}

/// Returns the hand as it was before its last move, if the viewer may take that back. It stores nothing.
pub(super) fn rewound(
    cx: &mut Cx,
    row: &MatchRow,
    after: &HandInPlay,
    last: &StoredMove,
    viewer: Viewer,
) -> Result<HandInPlay> {
    let refuse = |key| Err(Code::CannotUndo.because(say!(key)));
    let mover = seat_of(&last.applied.public);
    if last.by_chance {
        return refuse("undo-chance");
    } else if last.forced && after.decides_chance_for(viewer) {
        // At a real table, the referee knows better what was played.
        return refuse("undo-forced");
    } else if viewer != Viewer::Referee && mover.map(Viewer::Seat) != Some(viewer) {
        return refuse("undo-not-own");
    }
    let before = HandInPlay::load(cx, row, PlayRow { move_count: after.play.move_count - 1, ..after.play.clone() })?;
    let before = before.keeping_seen(cx, row, &*after.hand)?;
    if viewer != Viewer::Referee && uncovers(&*before.hand, &*after.hand, viewer, row.lineup.players.len()) {
        return refuse("undo-uncovered");
    }
    Ok(before)
}

/// Returns whether a move showed some seat a card that the mover could not see either.
///
/// To show one's own cards is one's own loss, so that does not count.
fn uncovers(before: &dyn LiveHand, after: &dyn LiveHand, mover: Viewer, seats: usize) -> bool {
    let copies = |cards: &[String], card: &String| cards.iter().filter(|&other| other == card).count();
    let own = before.cards_seen(mover);
    (0..seats as u8).map(|seat| Viewer::Seat(Seat(seat))).any(|seat| {
        let (earlier, now) = (before.cards_seen(seat), after.cards_seen(seat));
        now.iter().any(|card| copies(&now, card) > copies(&earlier, card).max(copies(&own, card)))
    })
}
