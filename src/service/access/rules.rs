//! The table of who may take each action, and the checks that read it.

use crate::model::{ClubId, MatchId, Role};
use crate::service::actor::Scope;
use crate::service::{Actor, Code, Cx, Error, Result};

/// Something that a caller may be allowed to do. Each has one row in [`Action::rule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Read a tournament, a league or the ratings, which the club can make public.
    ReadPublic,
    /// Read a match and its hands, which are public if its tournament is.
    ReadMatch,
    /// Read a match's history, which is never public because it names keys.
    ReadHistory,
    /// Read what the club keeps to itself, such as its list of players.
    ReadClub,
    /// Learn what one's own key or token is.
    Identify,
    /// Deal, move, or confirm a result.
    Play,
    /// Record and correct a match's hands and result, until the result is final.
    Score,
    /// Score any of the club's matches, even one whose result is final.
    Correct,
    /// Change anything else in the club, and see its keys, tokens and webhooks.
    Organise,
    /// Create and reach every club, and read the metrics.
    Administer,
}

/// Who may take an action.
pub struct Rule {
    pub keys: Keys,
    pub tokens: Tokens,
    /// Whether anyone at all may take the action, once the club has made the thing public.
    pub public: bool,
}

/// Which of a club's keys may take an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    AtLeast(Role),
    Admin,
}

/// Which tokens may take an action, in their own match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tokens {
    None,
    Table,
    TableOrSeat,
}

impl Action {
    pub fn rule(self) -> Rule {
        use Keys::{Admin, AtLeast};
        use Role::{Organiser, Scorer, Viewer};

        let private = |keys, tokens| Rule { keys, tokens, public: false };
        let public = |keys, tokens| Rule { keys, tokens, public: true };
        match self {
            Action::ReadPublic => public(AtLeast(Viewer), Tokens::None),
            Action::ReadMatch => public(AtLeast(Viewer), Tokens::TableOrSeat),
            Action::ReadHistory => private(AtLeast(Viewer), Tokens::TableOrSeat),
            Action::ReadClub => private(AtLeast(Viewer), Tokens::None),
            Action::Identify => private(AtLeast(Viewer), Tokens::TableOrSeat),
            Action::Play => private(AtLeast(Scorer), Tokens::TableOrSeat),
            Action::Score => private(AtLeast(Scorer), Tokens::Table),
            Action::Correct => private(AtLeast(Scorer), Tokens::None),
            Action::Organise => private(AtLeast(Organiser), Tokens::None),
            Action::Administer => private(Admin, Tokens::None),
        }
    }
}

impl Actor {
    /// Returns whether the actor's kind of key or token may take the action on what it reaches.
    pub fn may(&self, action: Action) -> bool {
        self.check(action).is_ok()
    }

    fn check(&self, action: Action) -> Result<()> {
        let Rule { keys, tokens, .. } = action.rule();
        let why = match (keys, self.scope, tokens) {
            (Keys::Admin, ..) if !self.admin => say!("admin-only"),
            (Keys::AtLeast(role), ..) if self.role < role => say!("role-too-low", role = role.as_ref().to_owned()),
            (_, Scope::Table(_) | Scope::Seat(..), Tokens::None) => say!("token-out-of-scope"),
            (_, Scope::Seat(..), Tokens::Table) => say!("seat-token-moves-only"),
            _ => return Ok(()),
        };
        Err(Code::Forbidden.because(why))
    }

    fn reaches(&self, owner: Owner) -> bool {
        match self.scope {
            Scope::Club => self.club == owner.club,
            Scope::Table(own) | Scope::Seat(own, _) => owner.match_id == Some(own),
        }
    }
}

/// The club that owns a thing, and who else can reach it.
#[derive(Clone, Copy)]
pub(super) struct Owner {
    pub club: ClubId,
    /// The thing's id if it is a match, so that the match's tokens reach it.
    pub match_id: Option<MatchId>,
    pub is_public: bool,
}

impl Owner {
    pub fn private(club: ClubId) -> Owner {
        Owner { club, match_id: None, is_public: false }
    }

    pub fn allows(self, cx: &Cx, action: Action) -> bool {
        (self.is_public && action.rule().public)
            || cx.actor.as_ref().is_some_and(|actor| actor.reaches(self) && actor.may(action))
    }
}

/// Refuses a caller who may not take this action on anything.
///
/// It comes before all else, so that such a caller learns nothing from how a request is refused.
pub fn admit(cx: &Cx, action: Action) -> Result<()> {
    if action.rule().public { Ok(()) } else { actor(cx, action).map(drop) }
}

/// Returns the actor, if there is one and it may take the action.
pub fn actor<'a>(cx: &'a Cx, action: Action) -> Result<&'a Actor> {
    let actor = cx.actor.as_ref().ok_or_else(|| Code::Unauthorized.because(say!("key-missing")))?;
    actor.check(action).map(|()| actor)
}

/// Returns the club in which the actor may take an action that is not for tokens.
pub fn club(cx: &Cx, action: Action) -> Result<ClubId> {
    debug_assert_eq!(action.rule().tokens, Tokens::None, "a token does not reach all of its club");
    actor(cx, action).map(|actor| actor.club)
}

/// Returns whether there is an actor, and it may take the action on what it reaches.
pub fn allows(cx: &Cx, action: Action) -> bool {
    cx.actor.as_ref().is_some_and(|actor| actor.may(action))
}

/// Returns whether the actor's own key or token allows the action on this match of the club.
pub fn allows_on_match(cx: &Cx, action: Action, club: ClubId, id: MatchId) -> bool {
    Owner { match_id: Some(id), ..Owner::private(club) }.allows(cx, action)
}

/// Returns whether the actor may read all of this club.
pub fn is_member(cx: &Cx, club: ClubId) -> bool {
    Owner::private(club).allows(cx, Action::ReadClub)
}

/// Refuses what is out of the actor's reach, in the same way whether or not the thing exists.
pub(super) fn unseen(cx: &Cx, kind: &'static str) -> Error {
    admit(cx, Action::ReadClub).err().unwrap_or_else(|| Error::no_such(kind))
}
