//! What a stream is about, and who may follow it.

use crate::model::{ChangeKind, ClubId, KeyId, LeagueId, MatchId, PlayerId, TournamentId};
use crate::rules::Seat;
use crate::service::actor::Scope;
use crate::service::{Action, Actor, Caller, Cx, Result, access};
use crate::store::Lock;
use crate::store::changes::Change;
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Match(MatchId),
    Tournament(TournamentId),
    League(LeagueId),
    /// Whatever bears on one player's own page.
    Player(PlayerId),
}

impl Subject {
    /// Returns the subjects whose streams carry this change.
    pub(super) fn of(change: &Change) -> impl Iterator<Item = Subject> {
        let table = Subject::Match(MatchId(change.resource_id.0));
        let tournament = change.tournament_id.map(Subject::Tournament);
        let subjects = match change.kind {
            ChangeKind::Match | ChangeKind::Hand => [Some(table), tournament],
            ChangeKind::League => [Some(Subject::League(LeagueId(change.resource_id.0))), None],
            ChangeKind::Player => [Some(Subject::Player(PlayerId(change.resource_id.0))), None],
            ChangeKind::Play => [Some(table), None],
            _ => [None, tournament],
        };
        subjects.into_iter().flatten()
    }

    /// Returns whether the change is to the subject itself rather than to a part of it.
    pub(super) fn is(self, change: &Change) -> bool {
        let itself = match self {
            Subject::Match(id) => (ChangeKind::Match, id.0),
            Subject::Tournament(id) => (ChangeKind::Tournament, id.0),
            Subject::League(id) => (ChangeKind::League, id.0),
            Subject::Player(id) => (ChangeKind::Player, id.0),
        };
        itself == (change.kind, change.resource_id.0)
    }
}

/// A group of readers who are all sent the same bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Audience {
    pub standpoint: Standpoint,
    /// The language of a table's labels.
    pub language: Language,
}

/// What a reader is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Standpoint {
    Public,
    Club(ClubId),
    Seat(ClubId, MatchId, Seat),
    /// A player who is only told that there is news, and fetches what they may see of it.
    Notified,
}

impl Standpoint {
    /// Returns an actor that stands for these readers.
    pub fn actor(self) -> Option<Actor> {
        let (club, scope) = match self {
            Standpoint::Public | Standpoint::Notified => return None,
            Standpoint::Club(club) => (club, Scope::Club),
            Standpoint::Seat(club, table, seat) => (club, Scope::Seat(table, seat)),
        };
        Some(Actor::onlooker(club, scope))
    }
}

/// A caller's right to follow a subject, and what that right rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Subscription {
    pub subject: Subject,
    pub audience: Audience,
    /// The club that owns the subject.
    pub club: ClubId,
    caller: Caller,
    key: Option<KeyId>,
    tournament: Option<TournamentId>,
}

impl Subscription {
    /// Grants a subscription if the actor may follow the subject. `caller` must be the actor's caller.
    pub fn grant(cx: &mut Cx, caller: Caller, subject: Subject, language: Language) -> Result<Subscription> {
        let reader =
            |cx: &Cx, club| if access::is_member(cx, club) { Standpoint::Club(club) } else { Standpoint::Public };
        let (club, standpoint, tournament) = match subject {
            Subject::Match(id) => {
                let row = access::visible_match(cx, id)?;
                let standpoint = match access::seat_at(cx, &row) {
                    Some(seat) => Standpoint::Seat(row.club_id, id, seat),
                    None if access::allows_on_match(cx, Action::ReadMatch, id)? => Standpoint::Club(row.club_id),
                    None => Standpoint::Public,
                };
                (row.club_id, standpoint, row.tournament_id)
            }
            Subject::Tournament(id) => {
                access::tournament_club(cx, id).map(|club| (club, reader(cx, club), Some(id)))?
            }
            Subject::League(id) => {
                access::visible_league(cx, id).map(|row| (row.club_id, reader(cx, row.club_id), None))?
            }
            Subject::Player(id) => {
                (access::player_row(cx, id, Action::ReadOwn, Lock::None)?.club_id, Standpoint::Notified, None)
            }
        };
        // Only a match's stream has labels, so the readers of any other share one rendering.
        let language = if matches!(subject, Subject::Match(_)) { language } else { Language::default() };
        let audience = Audience { standpoint, language };
        Ok(Subscription { subject, audience, club, caller, key: cx.actor.as_ref().and_then(Actor::key), tournament })
    }

    pub fn caller(&self) -> Caller {
        self.caller
    }

    /// Returns whether the change may have taken away the right to follow the subject.
    pub fn needs_recheck_after(&self, change: &Change) -> bool {
        match change.kind {
            ChangeKind::Key | ChangeKind::Token => self.key == Some(KeyId(change.resource_id.0)),
            ChangeKind::Tournament => self.tournament == change.tournament_id,
            _ => Subscription::may_need_recheck_after(change) && self.subject.is(change),
        }
    }

    /// Returns whether the change could put any subscription in doubt.
    ///
    /// It is false for the changes that make up most of the log, so that they cost nothing for each stream.
    pub fn may_need_recheck_after(change: &Change) -> bool {
        change.deleted
            || matches!(change.kind, ChangeKind::Key | ChangeKind::Token | ChangeKind::Tournament | ChangeKind::League)
    }

    pub fn still_holds(&self, cx: &mut Cx) -> Result<bool> {
        let granted = self.caller.identify(cx.db).and_then(|actor| {
            cx.actor = actor;
            Subscription::grant(cx, self.caller, self.subject, self.audience.language)
        });
        match granted {
            Ok(subscription) => Ok(subscription == *self),
            Err(error) if error.code().is_some_and(|code| code.status() < 500) => Ok(false),
            Err(error) => Err(error),
        }
    }
}
