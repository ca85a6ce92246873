//! Whose a thing is, and so which actors reach it.

use super::rules::{Action, Branches, actor, admit};
use crate::model::{BranchId, ClubId, MatchId, PlayerId};
use crate::service::actor::Scope;
use crate::service::{Actor, Code, Cx, Error, Result};

/// The club that owns a thing, and who else can reach it.
#[derive(Clone, Copy)]
pub(super) struct Owner {
    pub club: ClubId,
    pub branch: Option<BranchId>,
    /// The thing's id if it is a match, so that the match's tokens reach it.
    pub match_id: Option<MatchId>,
    /// The player whose personal links reach the thing. Of several, it is the actor's own.
    pub player: Option<PlayerId>,
    pub is_public: bool,
}

impl Owner {
    pub fn private(club: ClubId, branch: Option<BranchId>) -> Owner {
        Owner { club, branch, match_id: None, player: None, is_public: false }
    }

    pub fn allows(self, cx: &Cx, action: Action) -> bool {
        (self.is_public && action.rule().public) || self.allows_by_right(cx, action)
    }

    /// Returns whether the actor's own key or token allows the action, whether or not the thing is public.
    pub fn allows_by_right(self, cx: &Cx, action: Action) -> bool {
        cx.actor.as_ref().is_some_and(|actor| actor.reaches(self, action) && actor.may(action))
    }

    /// Refuses an actor who may not take the action on this thing, which is of this kind.
    pub fn check(self, cx: &mut Cx, action: Action, kind: &'static str) -> Result<()> {
        cx.enter(self.club)?;
        if self.allows(cx, action) {
            Ok(())
        } else if is_member(cx, self.club) {
            actor(cx, action).and(Err(of_another_branch()))
        } else {
            Err(unseen(cx, kind))
        }
    }
}

impl Actor {
    fn reaches(&self, owner: Owner, action: Action) -> bool {
        self.club == owner.club
            && match self.scope {
                Scope::Club => true,
                Scope::Branch(own) => action.rule().branches == Branches::All || owner.branch == Some(own),
                Scope::Table(own) | Scope::Seat(own, _) => owner.match_id == Some(own),
                Scope::Player(own, _) => owner.player == Some(own),
            }
    }

    /// Returns whether the actor may take the action on what belongs to this branch of its club, or to none.
    pub fn may_in_branch(&self, action: Action, branch: Option<BranchId>) -> bool {
        self.reaches(Owner::private(self.club, branch), action) && self.may(action)
    }
}

pub fn allows_in_branch(cx: &Cx, action: Action, branch: Option<BranchId>) -> bool {
    cx.actor.as_ref().is_some_and(|actor| actor.may_in_branch(action, branch))
}

/// Refuses an actor who may not take the action on what belongs to this branch of its club, or to none.
pub fn check_branch(cx: &Cx, action: Action, branch: Option<BranchId>) -> Result<()> {
    if actor(cx, action)?.may_in_branch(action, branch) { Ok(()) } else { Err(of_another_branch()) }
}

/// Returns whether the actor may take the action on a player of its club, who is of this branch.
pub fn allows_on_player(cx: &Cx, action: Action, id: PlayerId, branch: Option<BranchId>) -> bool {
    let owner = |actor: &Actor| Owner { player: Some(id), ..Owner::private(actor.club, branch) };
    cx.actor.as_ref().is_some_and(|actor| owner(actor).allows_by_right(cx, action))
}

fn of_another_branch() -> Error {
    Code::Forbidden.because(say!("other-branch"))
}

/// Returns whether the actor may read all of this club.
pub fn is_member(cx: &Cx, club: ClubId) -> bool {
    Owner::private(club, None).allows(cx, Action::ReadClub)
}

/// Refuses what is out of the actor's reach, in the same way whether or not the thing exists.
pub(super) fn unseen(cx: &Cx, kind: &'static str) -> Error {
    cx.has_missed_a_row.set(true);
    admit(cx, Action::ReadClub).err().unwrap_or_else(|| Error::no_such(kind))
}
