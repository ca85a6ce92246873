//! Lists of matches.

use diesel::prelude::*;

use super::matches::MatchRow;
use super::schema::{match_players, matches};
use super::{Db, Result};
use crate::model::{ClubId, MatchFilter, MatchId, Time};

/// Where a page of matches starts, and so which way it runs.
#[derive(Clone, Copy)]
pub enum Start {
    /// At this id, in order of id.
    Up(MatchId),
    /// At this time of creation and id, newest first. A client may choose any id, so ids alone do not tell age.
    Down(Time, MatchId),
}

/// Returns the club's matches that a filter leaves. Its `opponent` is only looked for at the table, on any side.
pub fn list(db: &mut Db, club: ClubId, filter: &MatchFilter, start: Start, limit: i64) -> Result<Vec<MatchRow>> {
    let seats_of = |player| match_players::table.filter(match_players::player_id.eq(player));
    let mut rows: Vec<MatchRow> = query!(db, |c| {
        let mut select = matches::table.into_boxed();
        select = match (filter.player, start) {
            // With a condition on the club or a bound on the match's own id, SQLite would walk all of the club's.
            (Some(player), _) => {
                let from = if let Start::Up(from) = start { from } else { MatchId::default() };
                let theirs = seats_of(player).filter(match_players::match_id.ge(from));
                select.filter(matches::id.eq_any(theirs.select(match_players::match_id)))
            }
            (None, Start::Up(from)) => select.filter(matches::club_id.eq(club).and(matches::id.ge(from))),
            (None, Start::Down(..)) => select.filter(matches::club_id.eq(club)),
        };
        if let Some(opponent) = filter.opponent {
            select = select.filter(matches::id.eq_any(seats_of(opponent).select(match_players::match_id)));
        }
        if let Some(game) = &filter.game {
            select = select.filter(matches::game.eq(game));
        }
        if let Some(status) = filter.status {
            select = select.filter(matches::status.eq(status));
        }
        if let Some(tournament) = filter.tournament {
            select = select.filter(matches::tournament_id.eq(tournament));
        }
        if let Some(round) = filter.round {
            select = select.filter(matches::round.eq(round));
        }
        if let Some(branch) = filter.branch {
            select = select.filter(matches::branch_id.eq(branch));
        }
        if let Some(since) = filter.since {
            select = select.filter(matches::played_at.ge(since));
        }
        if let Some(id) = &filter.external_id {
            select = select.filter(matches::external_id.eq(id));
        }
        select = match filter.casual {
            Some(true) => select.filter(matches::tournament_id.is_null()),
            Some(false) => select.filter(matches::tournament_id.is_not_null()),
            None => select,
        };
        if filter.public_only {
            select = select.filter(matches::public);
        }
        let ordered = match start {
            Start::Up(_) => select.order(matches::id),
            Start::Down(time, id) => select
                .filter(matches::created_at.le(time).and(matches::created_at.lt(time).or(matches::id.le(id))))
                .order((matches::created_at.desc(), matches::id.desc())),
        };
        ordered.limit(limit).load(c)
    })?;
    // A player's matches are all of one club.
    rows.retain(|row| row.club_id == club);
    Ok(rows)
}
