//! Which seat an actor may act for, and whose cards it may see.

use crate::model::Membership;
use crate::rules::{Seat, Viewer};
use crate::service::actor::Scope;
use crate::service::{Actor, Code, Cx, Result};
use crate::store::matches::MatchRow;
use crate::store::plays::PlayRow;

/// Returns the actor's seat, if it is a seat's token of this match or the personal link of one of its players.
pub fn seat_at(cx: &Cx, row: &MatchRow) -> Option<Seat> {
    match cx.actor.as_ref()?.scope {
        Scope::Seat(own, seat) => (own == row.id).then_some(seat),
        Scope::Player(own, _) => row.lineup.seat_of(own),
        _ => None,
    }
}

/// Returns whether the actor can vouch for a result that is to be rated: a member, with their own link.
pub fn is_witness(cx: &Cx) -> bool {
    cx.actor.as_ref().is_some_and(|actor| matches!(actor.scope, Scope::Player(_, Membership::Member)))
}

/// Returns the actor's seat, if it has one, and refuses it a request that `names_another`.
pub fn own_seat(cx: &Cx, row: &MatchRow, names_another: impl FnOnce(Seat) -> bool) -> Result<Option<Seat>> {
    match seat_at(cx, row) {
        Some(own) if names_another(own) => {
            Err(Code::Forbidden.because(say!("seat-token-own-seat", seat = own)).at("/seat"))
        }
        own => Ok(own),
    }
}

/// Returns the actor's view of a hand in play. Players may hold a club's keys, so a role alone shows no cards.
pub fn viewer(cx: &Cx, row: &MatchRow, play: &PlayRow) -> Viewer {
    let referee = play.opening.referee.as_ref().and_then(|referee| referee.key_id);
    if referee.is_some() && referee == cx.actor.as_ref().and_then(Actor::key) {
        Viewer::Referee
    } else {
        onlooker(cx, row, play)
    }
}

/// Returns the view that [`viewer`] does, but never the referee's, for what is passed on to others as events are.
///
/// The seats of a hand whose deal is unseen hold real cards, and only watch.
pub fn onlooker(cx: &Cx, row: &MatchRow, play: &PlayRow) -> Viewer {
    seat_at(cx, row).filter(|_| !play.opening.unseen).map_or(Viewer::Spectator, Viewer::Seat)
}
