//! The change log as its readers see it: each change with the present state of what it concerns.

use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;

use super::branches::{self, Branch};
use super::clubs::{self, Club};
use super::keys::{self, Key};
use super::leagues::{self, League};
use super::links::{self, PersonalLink};
use super::matches::Match;
use super::matches::hands::{self, StoredHand};
use super::matches::play::{self, Play};
use super::paging::Paging;
use super::players::{self, Player};
use super::tokens::{self, Token};
use super::tournaments::adjustments::{self, Adjustment};
use super::tournaments::entries::{self, Entry};
use super::tournaments::rounds::{self, Round};
use super::tournaments::{self, Tournament};
use super::{Action, Caller, Code, Cx, Error, Result, Service, access};
use crate::model::{
    AdjustmentId, BranchId, ChangeKind, ClubId, EntryId, KeyId, LeagueId, MatchId, PlayerId, ResourceId, Seq, Time,
    TournamentId,
};
use crate::store::changed::{self, Changed};
use crate::store::changes::{self, Logged, Numbered};
use crate::store::{Location, Lock};

pub const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// Something that changed. Unless it is deleted, the field that `kind` names holds it as it is now.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Change {
    /// The cursor from which to read the changes after this one. It is also the `id` of the event.
    #[schema(value_type = String, example = "1042")]
    pub cursor: Seq,
    pub kind: ChangeKind,
    /// The id of what changed. For a hand, also one in play, it is the match's id, and for a round the tournament's.
    pub id: ResourceId,
    /// The number of the hand or the round, if that is what changed.
    pub number: Option<i32>,
    /// The tournament that the thing is, or belongs to.
    pub tournament_id: Option<TournamentId>,
    /// Whether this change or a later one deleted it.
    pub deleted: bool,
    pub changed_at: Time,
    #[serde(flatten)]
    #[schema(inline)]
    pub now: Present,
}

#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct Present {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub adjustment: Option<Adjustment>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub branch: Option<Branch>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub club: Option<Club>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entry: Option<Entry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<StoredHand>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<Key>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub league: Option<League>,
    /// The personal link, which comes in place of `token` if the token is a player's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<PersonalLink>,
    /// The match, without its hands. It also comes with a change to a hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#match: Option<Match>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub play: Option<Play>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<Player>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<Round>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<Token>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Tournament>,
}

impl Change {
    /// Returns a change that only names what it is to.
    pub(super) fn bare(logged: &Logged) -> Change {
        let changes::Change { kind, resource_id, number, tournament_id, deleted, changed_at, .. } = logged.change;
        let now = Present::default();
        Change { cursor: logged.seq, kind, id: resource_id, number, tournament_id, deleted, changed_at, now }
    }
}

/// Returns a change as the actor may see it, or `None` if the actor may not.
///
/// What is deleted can no longer say whose it was, so the caller passes only changes from within the actor's sight.
/// The rows in `loaded` are not checked again either.
pub fn render(cx: &mut Cx, logged: &Logged, loaded: &Changed) -> Result<Option<Change>> {
    let changes::Change { kind, deleted, .. } = logged.change;
    if matches!(kind, ChangeKind::Key | ChangeKind::Token) && !access::allows(cx, Action::Organise) {
        return Ok(None);
    }
    let (deleted, now) = match (!deleted).then(|| present(cx, &logged.change, loaded)) {
        None => (true, Present::default()),
        Some(Ok(now)) => (false, now),
        Some(Err(error)) => match (error.code(), kind) {
            (Some(Code::NotFound), _) => (true, Present::default()),
            // These move public standings, though only the club reads them in full.
            (Some(Code::Unauthorized), ChangeKind::Entry | ChangeKind::Adjustment) => (false, Present::default()),
            (Some(Code::Unauthorized | Code::Forbidden), _) => return Ok(None),
            // One thing that cannot be shown must not stop the log for good.
            (Some(Code::Internal), _) => {
                tracing::error!(%error, "could not show a change");
                (false, Present::default())
            }
            _ => return Err(error),
        },
    };
    Ok(Some(Change { deleted, now, ..Change::bare(logged) }))
}

fn present(cx: &mut Cx, change: &changes::Change, loaded: &Changed) -> Result<Present> {
    let id = change.resource_id.0;
    let number = change.number.unwrap_or_default();
    let tournament = change.tournament_id.unwrap_or_default();
    let mut now = Present::default();
    let table = |cx: &mut Cx| {
        let row = loaded.matches.get(&MatchId(id)).cloned().map_or_else(|| access::visible_match(cx, MatchId(id)), Ok);
        row.map(|row| Some(Match::new(cx, row, None)))
    };
    match change.kind {
        ChangeKind::Adjustment => now.adjustment = Some(adjustments::get(cx, tournament, AdjustmentId(id))?),
        ChangeKind::Branch => now.branch = Some(branches::get(cx, BranchId(id))?),
        ChangeKind::Club => now.club = Some(clubs::get(cx, ClubId(id))?),
        ChangeKind::Entry => now.entry = Some(entries::get(cx, tournament, EntryId(id))?),
        ChangeKind::Hand => {
            now.r#match = table(cx)?;
            let row = loaded.hands.get(&(MatchId(id), number)).cloned();
            now.hand = Some(StoredHand::new(row.map_or_else(|| hands::find(cx, MatchId(id), number), Ok)?)?);
        }
        ChangeKind::Key => now.key = Some(keys::get(cx, KeyId(id))?),
        ChangeKind::League => now.league = Some(leagues::get(cx, LeagueId(id))?),
        ChangeKind::Match => now.r#match = table(cx)?,
        ChangeKind::Play => now.play = Some(play::get_to_pass_on(cx, MatchId(id), number)?),
        ChangeKind::Player => {
            let player = loaded.players.get(&PlayerId(id)).cloned().map(|row| Player::new(cx, row));
            now.player = Some(player.map_or_else(|| players::get(cx, PlayerId(id)), Ok)?);
        }
        ChangeKind::Round => now.round = Some(rounds::get(cx, tournament, number)?),
        ChangeKind::Token => {
            let row = access::find_key(cx, KeyId(id), Action::Organise, Lock::None)?
                .ok_or_else(|| Error::no_such("token"))?;
            now.token = row.match_id.map(|table| tokens::get(cx, table, row.id)).transpose()?;
            now.link = row.player_id.map(|player| links::get(cx, player, row.id)).transpose()?;
        }
        ChangeKind::Tournament => now.tournament = Some(tournaments::get(cx, tournament)?),
    }
    Ok(now)
}

/// A stretch of a club's changes, in the order in which they were committed.
#[derive(Debug, Serialize, ToSchema)]
pub struct Changes {
    pub items: Vec<Change>,
    /// The cursor to send next time. It is never null.
    #[schema(value_type = String, example = "1042")]
    pub next_cursor: Seq,
    /// Whether more changes are waiting already.
    pub more: bool,
    /// Whether nothing was missed. It is false if there was no cursor and older changes have expired, so the club's
    /// lists must be read too.
    pub complete: bool,
}

/// The cursor that skips all that has happened.
const NOW: &str = "now";

/// Lists the club's changes. Call [`number_all`] first, so that the list shows every write that has been answered.
pub fn list(cx: &mut Cx, paging: &Paging) -> Result<Changes> {
    let club = access::club(cx, Action::ReadClub)?;
    let (horizon, head) = changes::bounds(cx.db)?;
    let after = match paging.cursor.as_deref() {
        None => horizon,
        Some(NOW) => head,
        Some(_) => check_kept(paging.from()?, (horizon, head))?,
    };
    let mut rows = changes::of_club(cx.db, club, after, paging.rows())?;
    let mut next = if rows.len() > paging.limit { rows.pop().map(|row| row.seq) } else { None };
    let loaded = changed::load(cx.db, &rows)?;
    let mut failure = Ok(());
    let rendered = rows.iter().map_while(|row| render(cx, row, &loaded).map_err(|error| failure = Err(error)).ok());
    let page = paging.fill(rendered.flatten().map(|change| (change.cursor, change)));
    failure?;
    next = page.next_cursor.and_then(|cursor| cursor.parse().ok()).or(next);
    Ok(Changes {
        items: page.items,
        next_cursor: next.map_or(head, Seq::before),
        more: next.is_some(),
        complete: paging.cursor.is_some() || horizon == Seq::default(),
    })
}

/// Refuses a cursor that has expired or is past the head of the log.
///
/// One past the head is from another database, or from before this one was restored.
pub(super) fn check_kept(cursor: Seq, (horizon, head): (Seq, Seq)) -> Result<Seq> {
    if (horizon..=head).contains(&cursor) { Ok(cursor) } else { Err(Code::CursorExpired.error()) }
}

/// Gives the first few committed changes of each club their places in the log. On SQLite they have them already.
pub(super) async fn number_some(service: &Service) -> Result<Numbered> {
    match service.store.location() {
        Location::Postgres(_) => service.write(Caller::Anonymous, |cx| Ok(changes::number(cx.db)?)).await,
        Location::Sqlite(_) => Ok(Numbered::default()),
    }
}

/// Gives every committed change of the caller's club its place in the log.
pub async fn number_all(service: &Service, caller: Caller) -> Result<()> {
    if let Location::Postgres(_) = service.store.location() {
        let club = service.read(caller, |cx| access::club(cx, Action::ReadClub)).await?;
        while number_some(service).await?.unfinished.contains(&club) {}
    }
    Ok(())
}

/// Deletes some of the expired changes. Returns whether there were any.
pub fn forget_expired(cx: &mut Cx) -> Result<bool> {
    Ok(changes::expire(cx.db, cx.now.minus(KEPT_FOR))?)
}
