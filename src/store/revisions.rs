//! A match's history, apart from the current version of each hand, which is kept with the hand.

use std::ops::RangeInclusive;

use diesel::prelude::*;

use super::schema::{match_players, matches, revisions};
use super::{Db, Result, Stored};
use crate::model::{ClubId, HistoryEvent, MatchId, PlayerId};

/// Adds an event to a match's history. `revision` is the match's version when the event happened.
pub fn insert(db: &mut Db, match_id: MatchId, revision: i32, size: i32, event: HistoryEvent) -> Result<()> {
    let event = Stored(event);
    let values = (
        revisions::match_id.eq(match_id),
        revisions::revision.eq(revision),
        revisions::size.eq(size),
        revisions::event.eq(&event),
    );
    execute!(db, |c| diesel::insert_into(revisions::table).values(values).execute(c)).map(drop)
}

/// Returns the numbers of a match's revisions from `from` on, in order, with their sizes.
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

/// Returns the steps of history that may speak of a player: all in their matches, and those with a reason in the rest
/// of the club's.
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
    execute!(db, |c| diesel::update(row).set(revisions::event.eq(event)).execute(c)).map(drop)
}
