//! What an actor sees of people, and the narrower rights of personal links and of branches' keys.

use super::owner::is_member;
use super::rules::{Action, actor, allows};
use crate::model::{BranchId, ClubId, PlayerId};
use crate::service::actor::Scope;
use crate::service::{Actor, Code, Cx, Result};
use crate::store::matches::MatchRow;

/// Whose names a reader sees in full, of those who are hidden or not yet accepted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sight {
    Everyone,
    Only(Vec<PlayerId>),
}

impl Sight {
    pub fn shows(&self, id: PlayerId) -> bool {
        match self {
            Sight::Everyone => true,
            Sight::Only(players) => players.contains(&id),
        }
    }
}

/// Returns the actor's sight away from any table. It is one of two, so it can be part of a cache's key.
pub fn sight(cx: &Cx, club: ClubId) -> Sight {
    if is_member(cx, club) { Sight::Everyone } else { Sight::Only(Vec::new()) }
}

/// Returns the actor's sight at a match: those at a table see each other's names.
///
/// A player may seat anyone in a match that they start, so there that would uncover any name.
pub fn sight_at_table(cx: &Cx, row: &MatchRow) -> Sight {
    let own = own_player(cx).filter(|own| row.lineup.players.contains(own));
    let is_there = own.is_some() || cx.actor.as_ref().and_then(Actor::match_id) == Some(row.id);
    match row.started_by {
        _ if !is_there => sight(cx, row.club_id),
        Some(starter) => Sight::Only(own.into_iter().chain([starter]).collect()),
        None => Sight::Everyone,
    }
}

/// Returns the actor's player, if the actor is a personal link.
pub fn own_player(cx: &Cx) -> Option<PlayerId> {
    cx.actor.as_ref().and_then(Actor::player)
}

/// Returns the actor's branch, if the actor is a key that has one.
pub fn own_branch(cx: &Cx) -> Option<BranchId> {
    cx.actor.as_ref().and_then(Actor::branch)
}

/// Refuses a personal link a request that sets a field which only an organiser may set.
///
/// Each field is given by its name, and whether the request sets it.
pub fn check_only(cx: &Cx, fields: &[(&'static str, bool)]) -> Result<()> {
    match fields.iter().find(|(_, is_set)| *is_set).filter(|_| !allows(cx, Action::Organise)) {
        Some(&(name, _)) => Err(Code::Forbidden.because(say!("link-field", name = name)).at(format!("/{name}"))),
        None => Ok(()),
    }
}

/// Reads as a viewer of the actor's club would, if the actor may take the action.
///
/// That gives a player their own row of a table that they may not read whole, so `work` must return no more.
pub fn as_club<T>(cx: &mut Cx, action: Action, work: impl FnOnce(&mut Cx) -> Result<T>) -> Result<T> {
    let club = actor(cx, action)?.club;
    let own = cx.actor.replace(Actor::onlooker(club, Scope::Club));
    let outcome = work(cx);
    cx.actor = own;
    outcome
}
