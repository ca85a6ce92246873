//! Which seat an actor may act for, and whose cards it may see.

use crate::model::MatchId;
use crate::rules::{Seat, Viewer};
use crate::service::{Actor, Code, Cx, Result};
use crate::store::plays::PlayRow;

/// Returns the actor's seat, if it is a seat's token of this match.
pub fn seat_at(cx: &Cx, id: MatchId) -> Option<Seat> {
    cx.actor.as_ref().filter(|actor| actor.match_id() == Some(id)).and_then(Actor::seat)
}

/// Returns the actor's seat, if it has one, and refuses it a request that `names_another`.
pub fn own_seat(cx: &Cx, id: MatchId, names_another: impl FnOnce(Seat) -> bool) -> Result<Option<Seat>> {
    match seat_at(cx, id) {
        Some(own) if names_another(own) => {
            Err(Code::Forbidden.because(say!("seat-token-own-seat", seat = own)).at("/seat"))
        }
        own => Ok(own),
    }
}

/// Returns the actor's view of a hand in play. Players may hold a club's keys, so a role alone shows no cards.
pub fn viewer(cx: &Cx, play: &PlayRow) -> Viewer {
    let referee = play.opening.referee.as_ref().and_then(|referee| referee.key_id);
    if referee.is_some() && referee == cx.actor.as_ref().and_then(Actor::key) {
        Viewer::Referee
    } else {
        onlooker(cx, play)
    }
}

/// Returns the view that [`viewer`] does, but never the referee's, for what is passed on to others as events are.
pub fn onlooker(cx: &Cx, play: &PlayRow) -> Viewer {
    seat_at(cx, play.match_id).map_or(Viewer::Spectator, Viewer::Seat)
}
