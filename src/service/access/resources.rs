//! Loads each kind of row by its id, for an actor who may take an action on it.
//!
//! A `find_` function returns `None` for a row that is missing or out of reach. The others refuse both alike.

use super::rules::{Action, Owner, admit, allows, allows_on_match, club, is_member, unseen};
use crate::model::{ClubId, KeyId, LeagueId, MatchId, PlayerId, TournamentId, WebhookId};
use crate::service::{Cx, Result};
use crate::store::Lock;
use crate::store::clubs::{self, ClubRow};
use crate::store::keys::{self, KeyRow};
use crate::store::leagues::{self, LeagueRow};
use crate::store::matches::{self, MatchLabel, MatchRow};
use crate::store::players::{self, PlayerRow};
use crate::store::tournaments::{self, TournamentRow};
use crate::store::webhooks::{self, WebhookRow};

fn publishable(club: ClubId, is_public: bool) -> Owner {
    Owner { is_public, ..Owner::private(club) }
}

/// Loads a club. The admin key reaches every club's own row, though nothing in another club.
pub fn club_row(cx: &mut Cx, id: ClubId, action: Action, lock: Lock) -> Result<ClubRow> {
    let is_reached = club(cx, action)? == id || allows(cx, Action::Administer);
    let row = if is_reached { clubs::find(cx.db, id, lock)? } else { None };
    row.ok_or_else(|| unseen(cx, "club"))
}

pub fn player_row(cx: &mut Cx, id: PlayerId, action: Action, lock: Lock) -> Result<PlayerRow> {
    let club = club(cx, action)?;
    let row = players::find_all(cx.db, club, &[id], lock)?.pop();
    row.filter(|row| !row.deleted).ok_or_else(|| unseen(cx, "player"))
}

/// Loads a player whose statistics the actor may read. They are public if the club's ratings are.
pub fn visible_player(cx: &mut Cx, id: PlayerId) -> Result<PlayerRow> {
    match players::find(cx.db, id)? {
        Some(row) if !row.deleted && shows_ratings(cx, row.club_id)? => Ok(row),
        _ => Err(unseen(cx, "player")),
    }
}

pub fn shows_ratings(cx: &mut Cx, club: ClubId) -> Result<bool> {
    Ok(is_member(cx, club) || clubs::find(cx.db, club, Lock::None)?.is_some_and(|row| row.public_ratings))
}

/// Returns the club that is named, or else the actor's own, if the actor may read its ratings.
pub fn ratings_club(cx: &mut Cx, named: Option<ClubId>) -> Result<ClubId> {
    let id = named.map_or_else(|| club(cx, Action::ReadPublic), Ok)?;
    if shows_ratings(cx, id)? { Ok(id) } else { Err(unseen(cx, "club")) }
}

/// Finds a key or a token, for an organiser.
pub fn find_key(cx: &mut Cx, id: KeyId, lock: Lock) -> Result<Option<KeyRow>> {
    let club = club(cx, Action::Organise)?;
    Ok(keys::find(cx.db, club, id, lock)?)
}

/// Loads a webhook, for an organiser.
pub fn webhook_row(cx: &mut Cx, id: WebhookId, lock: Lock) -> Result<WebhookRow> {
    admit(cx, Action::Organise)?;
    let row = webhooks::find(cx.db, id, lock)?;
    row.filter(|row| Owner::private(row.club_id).allows(cx, Action::Organise)).ok_or_else(|| unseen(cx, "webhook"))
}

pub fn league_row(cx: &mut Cx, id: LeagueId, action: Action, lock: Lock) -> Result<LeagueRow> {
    admit(cx, action)?;
    let row = leagues::find(cx.db, id, lock)?;
    row.filter(|row| publishable(row.club_id, row.public).allows(cx, action)).ok_or_else(|| unseen(cx, "league"))
}

pub fn visible_league(cx: &mut Cx, id: LeagueId) -> Result<LeagueRow> {
    league_row(cx, id, Action::ReadPublic, Lock::None)
}

pub fn find_tournament(cx: &mut Cx, id: TournamentId, action: Action, lock: Lock) -> Result<Option<TournamentRow>> {
    admit(cx, action)?;
    Ok(tournaments::find(cx.db, id, lock)?.filter(|row| publishable(row.club_id, row.public).allows(cx, action)))
}

pub fn tournament_row(cx: &mut Cx, id: TournamentId, action: Action, lock: Lock) -> Result<TournamentRow> {
    find_tournament(cx, id, action, lock)?.ok_or_else(|| unseen(cx, "tournament"))
}

pub fn visible_tournament(cx: &mut Cx, id: TournamentId) -> Result<TournamentRow> {
    tournament_row(cx, id, Action::ReadPublic, Lock::None)
}

/// Returns the club of a visible tournament, without the cost of parsing its settings.
pub fn tournament_club(cx: &mut Cx, id: TournamentId) -> Result<ClubId> {
    match tournaments::ownership(cx.db, id)? {
        Some((club, is_public)) if publishable(club, is_public).allows(cx, Action::ReadPublic) => Ok(club),
        _ => Err(unseen(cx, "tournament")),
    }
}

pub fn find_match(cx: &mut Cx, id: MatchId, action: Action, lock: Lock) -> Result<Option<MatchRow>> {
    admit(cx, action)?;
    let Some(row) = matches::find(cx.db, id, lock)? else { return Ok(None) };
    Ok(match_allows(cx, action, id, row.club_id, row.tournament_id)?.then_some(row))
}

pub fn match_row(cx: &mut Cx, id: MatchId, action: Action, lock: Lock) -> Result<MatchRow> {
    find_match(cx, id, action, lock)?.ok_or_else(|| unseen(cx, "match"))
}

pub fn visible_match(cx: &mut Cx, id: MatchId) -> Result<MatchRow> {
    match_row(cx, id, Action::ReadMatch, Lock::None)
}

/// Checks a match as [`match_row`] does, without the cost of parsing its sheet.
pub fn match_label(cx: &mut Cx, id: MatchId, action: Action) -> Result<MatchLabel> {
    admit(cx, action)?;
    match matches::label(cx.db, id)? {
        Some(label) if match_allows(cx, action, id, label.club_id, label.tournament_id)? => Ok(label),
        _ => Err(unseen(cx, "match")),
    }
}

/// Returns whether the actor may take the action on a match, by its own right or because the tournament is public.
///
/// The tournament is looked up last, since most requests come with a key that makes it needless.
fn match_allows(cx: &mut Cx, action: Action, id: MatchId, club: ClubId, within: Option<TournamentId>) -> Result<bool> {
    if allows_on_match(cx, action, club, id) {
        return Ok(true);
    }
    let Some(tournament) = within.filter(|_| action.rule().public) else { return Ok(false) };
    Ok(tournaments::ownership(cx.db, tournament)?.is_some_and(|(_, is_public)| is_public))
}
