//! The table of who may take each action, and the checks that read it.

use crate::model::{ClubId, Membership, Role};
use crate::service::actor::Scope;
use crate::service::{Actor, Code, Cx, Result};

/// Something that a caller may be allowed to do. Each has one row in [`Action::rule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Read a tournament, a league or the ratings, which the club can make public.
    ReadPublic,
    /// Read a player's statistics, which are public if the club's ratings are.
    ReadStatistics,
    /// Read a match and its hands, which are public if it or its tournament is.
    ReadMatch,
    /// Read a match's history, which is never public because it names keys.
    ReadHistory,
    /// Read what the club keeps to itself, such as its list of matches.
    ReadClub,
    /// Find players by name, and read one.
    ReadPlayers,
    /// Read a player's personal details, and all else that the club holds on them.
    ReadDetails,
    ReadEntry,
    /// Read what is one's own as a player, such as where one sits.
    ReadOwn,
    /// Learn what one's own key or token is.
    Identify,
    /// Have the service deal, move, or confirm a result.
    Play,
    /// Choose the cards or the dealer of a hand, see all its cards, or throw it away.
    Referee,
    /// Record and correct a match's hands and result, until the result is final.
    Score,
    /// Score any of the club's matches, even one whose result is final.
    Correct,
    /// Enter a tournament that is open for sign-up.
    SignUp,
    /// Check an entry in, or withdraw it.
    Attend,
    /// Hide a player's name, or show it.
    Hide,
    /// Add a guest and start a casual match, and name it, invite others to it and finish it.
    Host,
    /// Change anything else that can belong to a branch, and see its keys and tokens.
    Organise,
    /// Change the club itself and its branches, and manage its webhooks.
    Govern,
    /// Create and reach every club, and read the metrics.
    Administer,
}

/// Who may take an action.
pub struct Rule {
    pub keys: Keys,
    pub branches: Branches,
    pub tokens: Tokens,
    pub links: Links,
    /// Whether anyone at all may take the action, once the club has made the thing public.
    pub public: bool,
}

/// Which of a club's keys may take an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    None,
    AtLeast(Role),
    Admin,
}

/// Where a key that has a branch may take an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branches {
    None,
    Own,
    All,
}

/// Which tokens may take an action, in their own match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tokens {
    None,
    Table,
    TableOrSeat,
}

/// Which personal links may take an action, on what is their player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Links {
    None,
    /// All but those of players who signed up without a key and are not yet accepted.
    Accepted,
    All,
}

impl Action {
    #[rustfmt::skip]
    pub fn rule(self) -> Rule {
        const VIEWER: Keys = Keys::AtLeast(Role::Viewer);
        const SCORER: Keys = Keys::AtLeast(Role::Scorer);
        const ORGANISER: Keys = Keys::AtLeast(Role::Organiser);

        let private = |keys, branches, tokens, links| Rule { keys, branches, tokens, links, public: false };
        let public = |keys, branches, tokens, links| Rule { keys, branches, tokens, links, public: true };
        match self {
            Action::ReadPublic =>     public(VIEWER,       Branches::All,  Tokens::None,        Links::None),
            Action::ReadStatistics => public(VIEWER,       Branches::All,  Tokens::None,        Links::Accepted),
            Action::ReadMatch =>      public(VIEWER,       Branches::All,  Tokens::TableOrSeat, Links::All),
            Action::ReadHistory =>    private(VIEWER,      Branches::All,  Tokens::TableOrSeat, Links::All),
            Action::ReadClub =>       private(VIEWER,      Branches::All,  Tokens::None,        Links::None),
            Action::ReadPlayers =>    private(VIEWER,      Branches::All,  Tokens::None,        Links::Accepted),
            Action::ReadDetails =>    private(ORGANISER,   Branches::Own,  Tokens::None,        Links::Accepted),
            Action::ReadEntry =>      private(VIEWER,      Branches::All,  Tokens::None,        Links::All),
            Action::ReadOwn =>        private(Keys::None,  Branches::None, Tokens::None,        Links::All),
            Action::Identify =>       private(VIEWER,      Branches::All,  Tokens::TableOrSeat, Links::All),
            Action::Play =>           private(SCORER,      Branches::Own,  Tokens::TableOrSeat, Links::All),
            Action::Referee =>        private(SCORER,      Branches::Own,  Tokens::Table,       Links::None),
            Action::Score =>          private(SCORER,      Branches::Own,  Tokens::Table,       Links::All),
            Action::Correct =>        private(SCORER,      Branches::Own,  Tokens::None,        Links::None),
            Action::SignUp =>         public(ORGANISER,    Branches::Own,  Tokens::None,        Links::All),
            Action::Attend =>         private(ORGANISER,   Branches::Own,  Tokens::None,        Links::All),
            Action::Hide =>           private(ORGANISER,   Branches::Own,  Tokens::None,        Links::Accepted),
            Action::Host =>           private(ORGANISER,   Branches::Own,  Tokens::None,        Links::Accepted),
            Action::Organise =>       private(ORGANISER,   Branches::Own,  Tokens::None,        Links::None),
            Action::Govern =>         private(ORGANISER,   Branches::None, Tokens::None,        Links::None),
            Action::Administer =>     private(Keys::Admin, Branches::None, Tokens::None,        Links::None),
        }
    }
}

impl Actor {
    /// Returns whether the actor's kind of key or token may take the action on what it reaches.
    pub fn may(&self, action: Action) -> bool {
        self.check(action).is_ok()
    }

    pub(super) fn check(&self, action: Action) -> Result<()> {
        let rule = action.rule();
        let why = match (self.scope, rule.keys) {
            (Scope::Player(_, membership), _) => match rule.links {
                Links::None => say!("link-out-of-scope"),
                Links::Accepted if membership == Membership::Applicant => say!("link-not-accepted"),
                _ => return Ok(()),
            },
            (_, Keys::None) => say!("link-only"),
            (_, Keys::Admin) if !self.admin => say!("admin-only"),
            (_, Keys::AtLeast(role)) if self.role < role => say!("role-too-low", role = role.as_ref().to_owned()),
            (Scope::Branch(_), _) if rule.branches == Branches::None => say!("federation-only"),
            (Scope::Table(_) | Scope::Seat(..), _) if rule.tokens == Tokens::None => say!("token-out-of-scope"),
            (Scope::Seat(..), _) if rule.tokens == Tokens::Table => say!("seat-token-moves-only"),
            _ => return Ok(()),
        };
        Err(Code::Forbidden.because(why))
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
