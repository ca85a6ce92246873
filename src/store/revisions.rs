//! A match's history, apart from the current version of each hand, which is kept with the hand.

use std::ops::RangeInclusive;

use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::matches::PostedResult;
use super::schema::{match_players, matches, revisions};
use super::{ClubId, Db, KeyId, MatchId, PlayerId, Result, Stored, Time};
use crate::rules::{Hand, Json, Seat};

/// What was done to a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::AsRefStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum HistoryAction {
    HandRecorded,
    HandCorrected,
    HandStruck,
    HandAbandoned,
    ResultPosted,
    ResultCleared,
    Confirmed,
    Finished,
    Reopened,
    Cancelled,
    PlayersChanged,
    RulesChanged,
    /// Scored again by the operator, after a release mended a rule.
    Rescored,
}

/// The key or token that did something, under the name that it had then.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Author {
    /// Null for the operator at the command line.
    pub key_id: Option<KeyId>,
    #[schema(example = "Scorer's phone")]
    pub name: String,
}

/// Who did what, when and why.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Authorship {
    pub action: HistoryAction,
    pub by: Author,
    pub at: Time,
    pub reason: Option<String>,
}

/// One step in a match's history, with what it wrote.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct HistoryEvent {
    pub action: HistoryAction,
    pub by: Author,
    pub at: Time,
    pub reason: Option<String>,
    /// The number of the hand concerned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<Hand>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<PostedResult>,
    /// The seat that confirmed the result.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// The players by seat before the change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous_players: Option<Vec<PlayerId>>,
    /// The options before the change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous_options: Option<Json>,
}

impl From<Authorship> for HistoryEvent {
    fn from(Authorship { action, by, at, reason }: Authorship) -> HistoryEvent {
        HistoryEvent {
            action,
            by,
            at,
            reason,
            number: None,
            hand: None,
            result: None,
            seat: None,
            previous_players: None,
            previous_options: None,
        }
    }
}

/// `revision` is the match's version when the event happened.
pub fn insert(db: &mut Db, match_id: MatchId, revision: i32, size: i32, event: HistoryEvent) -> Result<()> {
    let event = Stored(event);
    let values = (
        revisions::match_id.eq(match_id),
        revisions::revision.eq(revision),
        revisions::size.eq(size),
        revisions::event.eq(&event),
    );
    query!(db, |c| diesel::insert_into(revisions::table).values(values).execute(c)).map(drop)
}

/// Revisions from `from` on, with their sizes.
pub fn sizes(db: &mut Db, match_id: MatchId, from: i32, limit: i64) -> Result<Vec<(i32, i32)>> {
    query!(db, |c| revisions::table
        .filter(revisions::match_id.eq(match_id).and(revisions::revision.ge(from)))
        .order(revisions::revision)
        .select((revisions::revision, revisions::size))
        .limit(limit)
        .load(c))
}

pub fn range(db: &mut Db, match_id: MatchId, range: RangeInclusive<i32>) -> Result<Vec<(i32, Stored<HistoryEvent>)>> {
    query!(db, |c| revisions::table
        .filter(revisions::match_id.eq(match_id).and(revisions::revision.between(range.start(), range.end())))
        .select((revisions::revision, revisions::event))
        .load(c))
}

/// The steps that may speak of a player: all in their matches, and those with a reason in the rest of the club's.
pub fn near_player(db: &mut Db, club: ClubId, player: PlayerId) -> Result<Vec<(MatchId, i32, Stored<HistoryEvent>)>> {
    let of_club = matches::table.filter(matches::club_id.eq(club)).select(matches::id);
    let theirs = match_players::table.filter(match_players::player_id.eq(player)).select(match_players::match_id);
    let has_reason = revisions::event.not_like(r#"%"reason":null%"#);
    query!(db, |c| revisions::table
        .filter(revisions::match_id.eq_any(of_club).and(has_reason.or(revisions::match_id.eq_any(theirs))))
        .select((revisions::match_id, revisions::revision, revisions::event))
        .load(c))
}

pub fn update(db: &mut Db, match_id: MatchId, revision: i32, event: &Stored<HistoryEvent>) -> Result<()> {
    let row = revisions::table.find((match_id, revision));
    query!(db, |c| diesel::update(row).set(revisions::event.eq(event)).execute(c)).map(drop)
}
