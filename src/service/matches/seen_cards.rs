//! Cards that a seat has seen stay seen, so that it cannot bid blind on them.
//!
//! The moves of a hand tell who has looked. What they do not tell is kept in the opening's `face_down`: that a move was
//! taken back, that the rules have changed, or that an earlier release dealt every hand face up.

use super::position::{self, HandInPlay};
use super::rows::is_played_out;
use crate::rules::{LiveHand, Scorer};
use crate::service::{Code, Cx, Result, keys};
use crate::store::matches::MatchRow;
use crate::store::plays::{self, PlayRow};

impl HandInPlay {
    /// Keeps up the cards that a move had shown, now that it is taken back.
    ///
    /// A seat without a token or a link was shown nothing, so a referee can still mend a bid that was entered as seen.
    pub(super) fn keeping_seen(mut self, cx: &mut Cx, row: &MatchRow, undone: &dyn LiveHand) -> Result<HandInPlay> {
        let still_down = undone.face_down();
        if self.hand.face_down() == still_down {
            return Ok(self);
        }
        let looking = keys::seats_with_tokens(cx, row)?;
        self.play.opening.face_down.retain(|seat| still_down.contains(seat) || !looking.contains(seat));
        Ok(self.with_seen_cards_up())
    }
}

/// Stores which cards a changed sheet turns up, since another change could turn them down again.
fn note_seen(cx: &mut Cx, mut play: PlayRow, hand: &dyn LiveHand) -> Result<()> {
    let still_down = hand.face_down();
    if play.opening.face_down.iter().all(|seat| still_down.contains(seat)) {
        return Ok(());
    }
    play.opening.face_down.retain(|seat| still_down.contains(seat));
    Ok(plays::update(cx.db, &play)?)
}

/// Moves the hand in play onto a new sheet, or refuses one on which it could not have come this far.
pub(super) fn carry_over(cx: &mut Cx, row: &MatchRow, scorer: &dyn Scorer, is_trial: bool) -> Result<()> {
    if !row.decisions.in_play || is_played_out(row) {
        return Ok(());
    }
    let Some(play) = plays::find(cx.db, row.id)? else { return Ok(()) };
    let moves = plays::moves(cx.db, row.id, 1, play.move_count)?;
    if let Some(hand) = position::replayed(scorer, &play, &moves).ok().filter(|hand| !hand.is_over()) {
        return if is_trial { Ok(()) } else { note_seen(cx, play, &*hand) };
    }
    // The rules' own reason could name a hidden card.
    Err(Code::LaterHandInvalid
        .because(say!("play-would-be-invalid", number = play.number))
        .showing("number", &play.number))
}
