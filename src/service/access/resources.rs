//! Loads each kind of row by its id, for an actor who may take an action on it.
//!
//! A row that is missing and one that is another club's are refused alike.

use super::owner::{Owner, is_member, unseen};
use super::people::own_player;
use super::rules::{Action, actor, admit, allows, club};
use crate::model::{BranchId, ClubId, EntryId, KeyId, LeagueId, PlayerId, TournamentId, WebhookId};
use crate::service::{Cx, Error, Result};
use crate::store::Lock;
use crate::store::branches::{self, BranchRow};
use crate::store::clubs::{self, ClubRow};
use crate::store::entries::{self, EntryRow};
use crate::store::keys::{self, KeyRow};
use crate::store::leagues::{self, LeagueRow};
use crate::store::players::{self, PlayerRow};
use crate::store::tournaments::{self, TournamentRow};
use crate::store::webhooks::{self, WebhookRow};

fn publishable(club: ClubId, branch: Option<BranchId>, is_public: bool) -> Owner {
    Owner { is_public, ..Owner::private(club, branch) }
}

/// Loads a club. The admin key reaches every club's own row, though nothing in another club.
pub fn club_row(cx: &mut Cx, id: ClubId, action: Action, lock: Lock) -> Result<ClubRow> {
    let is_reached = club(cx, action)? == id || allows(cx, Action::Administer);
    let row = if is_reached { cx.enter(id).and_then(|()| Ok(clubs::find(cx.db, id, lock)?))? } else { None };
    row.ok_or_else(|| unseen(cx, "club"))
}

/// Loads a club whose site the actor may see: one that is public, or that of its own key.
pub fn site_row(cx: &mut Cx, id: ClubId) -> Result<ClubRow> {
    cx.enter(id)?;
    let row = clubs::find(cx.db, id, Lock::None)?;
    row.filter(|row| row.public_site || is_member(cx, id)).ok_or_else(|| unseen(cx, "club"))
}

/// Returns the club whose tournaments or leagues a list has, and whether the list has only the public ones.
pub fn listed_club(cx: &mut Cx, named: Option<ClubId>) -> Result<(ClubId, bool)> {
    match named {
        Some(id) if !is_member(cx, id) => Ok((site_row(cx, id)?.id, true)),
        _ => Ok((club(cx, Action::ReadClub)?, false)),
    }
}

pub fn branch_row(cx: &mut Cx, id: BranchId, action: Action, lock: Lock) -> Result<BranchRow> {
    let club = club(cx, action)?;
    branches::find(cx.db, club, id, lock)?.ok_or_else(|| unseen(cx, "branch"))
}

pub fn player_row(cx: &mut Cx, id: PlayerId, action: Action, lock: Lock) -> Result<PlayerRow> {
    let club = club(cx, action)?;
    let row = players::find_all(cx.db, club, &[id], lock)?.pop();
    let row = row.filter(|row| !row.deleted).ok_or_else(|| unseen(cx, "player"))?;
    Owner { player: Some(id), ..Owner::private(club, row.branch_id) }.check(cx, action, "player").map(|()| row)
}

/// Loads a player whose statistics the actor may read, and returns whether it may by its own right.
/// Anyone may if the club's ratings are public.
pub fn visible_player(cx: &mut Cx, id: PlayerId) -> Result<(PlayerRow, bool)> {
    let row = players::find(cx.db, id)?.filter(|row| !row.deleted).ok_or_else(|| unseen(cx, "player"))?;
    cx.enter(row.club_id)?;
    let owner = Owner { player: Some(id), ..Owner::private(row.club_id, row.branch_id) };
    let by_right = owner.allows_by_right(cx, Action::ReadStatistics);
    if by_right || shows_ratings(cx, row.club_id)? { Ok((row, by_right)) } else { Err(unseen(cx, "player")) }
}

pub fn shows_ratings(cx: &mut Cx, club: ClubId) -> Result<bool> {
    cx.enter(club)?;
    Ok(is_member(cx, club) || clubs::find(cx.db, club, Lock::None)?.is_some_and(|row| row.public_ratings))
}

/// Returns the club that is named, or else the actor's own, if the actor may read its ratings.
pub fn ratings_club(cx: &mut Cx, named: Option<ClubId>) -> Result<ClubId> {
    let id = named.map_or_else(|| club(cx, Action::ReadStatistics), Ok)?;
    if shows_ratings(cx, id)? { Ok(id) } else { Err(unseen(cx, "club")) }
}

/// Finds a key, a token or a personal link of the actor's club. The caller checks whose it is.
pub fn find_key(cx: &mut Cx, id: KeyId, action: Action, lock: Lock) -> Result<Option<KeyRow>> {
    let club = club(cx, action)?;
    Ok(keys::find(cx.db, club, id, lock)?)
}

pub fn webhook_row(cx: &mut Cx, id: WebhookId, lock: Lock) -> Result<WebhookRow> {
    let club = club(cx, Action::Govern)?;
    webhooks::find(cx.db, id, lock)?.filter(|row| row.club_id == club).ok_or_else(|| unseen(cx, "webhook"))
}

pub fn league_row(cx: &mut Cx, id: LeagueId, action: Action, lock: Lock) -> Result<LeagueRow> {
    admit(cx, action)?;
    let row = leagues::find(cx.db, id, lock)?.ok_or_else(|| unseen(cx, "league"))?;
    publishable(row.club_id, row.branch_id, row.public).check(cx, action, "league").map(|()| row)
}

pub fn visible_league(cx: &mut Cx, id: LeagueId) -> Result<LeagueRow> {
    league_row(cx, id, Action::ReadPublic, Lock::None)
}

/// Loads a tournament, or returns `None` for one that is missing or out of reach.
pub fn find_tournament(cx: &mut Cx, id: TournamentId, action: Action, lock: Lock) -> Result<Option<TournamentRow>> {
    admit(cx, action)?;
    let row = tournaments::find(cx.db, id, lock)?;
    row.iter().try_for_each(|row| cx.enter(row.club_id))?;
    Ok(row.filter(|row| publishable(row.club_id, row.branch_id, row.public).allows(cx, action)))
}

pub fn tournament_row(cx: &mut Cx, id: TournamentId, action: Action, lock: Lock) -> Result<TournamentRow> {
    admit(cx, action)?;
    let row = tournaments::find(cx.db, id, lock)?.ok_or_else(|| unseen(cx, "tournament"))?;
    publishable(row.club_id, row.branch_id, row.public).check(cx, action, "tournament").map(|()| row)
}

pub fn visible_tournament(cx: &mut Cx, id: TournamentId) -> Result<TournamentRow> {
    tournament_row(cx, id, Action::ReadPublic, Lock::None)
}

/// Returns the club of a visible tournament, without the cost of parsing its settings.
pub fn tournament_club(cx: &mut Cx, id: TournamentId) -> Result<ClubId> {
    let (club, is_public) = tournaments::ownership(cx.db, id)?.ok_or_else(|| unseen(cx, "tournament"))?;
    cx.enter(club)?;
    if publishable(club, None, is_public).allows(cx, Action::ReadPublic) {
        Ok(club)
    } else {
        Err(unseen(cx, "tournament"))
    }
}

/// Locks a tournament for a sign-up. Whoever shows a key acts by that key's rights, and not as a stranger.
pub fn signup_tournament(cx: &mut Cx, id: TournamentId) -> Result<TournamentRow> {
    let club = cx.actor.is_some().then(|| club(cx, Action::SignUp)).transpose()?;
    let row = tournament_row(cx, id, Action::SignUp, Lock::Exclusive)?;
    match own_player(cx) {
        _ if club.is_none() => {}
        _ if club != Some(row.club_id) => return Err(Error::no_such("tournament")),
        // Someone who is not yet accepted reaches only the entry that they have.
        Some(own) if entries::holding(cx.db, id, own)?.is_none() => _ = actor(cx, Action::Host)?,
        Some(_) => {}
        None => Owner::private(row.club_id, row.branch_id).check(cx, Action::SignUp, "tournament")?,
    }
    Ok(row)
}

/// Loads an entry with its tournament, which gets the lock.
pub fn entry_row(
    cx: &mut Cx,
    tournament: TournamentId,
    id: EntryId,
    action: Action,
    lock: Lock,
) -> Result<(TournamentRow, EntryRow)> {
    admit(cx, action)?;
    let tournament = tournaments::find(cx.db, tournament, lock)?.ok_or_else(|| unseen(cx, "tournament"))?;
    let entry = entries::find(cx.db, tournament.id, id)?;
    let player = own_player(cx).filter(|own| entry.as_ref().is_some_and(|entry| entry.players.contains(own)));
    Owner { player, ..Owner::private(tournament.club_id, tournament.branch_id) }.check(cx, action, "tournament")?;
    Ok((tournament, entry.ok_or_else(|| Error::no_such("entry"))?))
}
