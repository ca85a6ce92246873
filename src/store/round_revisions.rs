//! Every version of the scores of a round without tables.

use diesel::prelude::*;

use super::schema::{round_revisions as revisions, tournaments};
use super::{Db, Result, Stored};
use crate::model::{ClubId, ScoresEvent, TournamentId};

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = revisions)]
pub struct RevisionRow {
    pub tournament_id: TournamentId,
    pub round: i32,
    pub revision: i32,
    pub event: Stored<ScoresEvent>,
}

/// Adds an event to a round's history. The caller has locked the tournament.
pub fn append(db: &mut Db, tournament_id: TournamentId, round: i32, event: ScoresEvent) -> Result<()> {
    let own = revisions::table.filter(revisions::tournament_id.eq(tournament_id).and(revisions::round.eq(round)));
    let count: i64 = query!(db, |c| own.count().get_result(c))?;
    let row = RevisionRow { tournament_id, round, revision: count as i32 + 1, event: Stored(event) };
    execute!(db, |c| diesel::insert_into(revisions::table).values(&row).execute(c)).map(drop)
}

/// Returns a round's revisions in order, starting at `from`.
pub fn list(db: &mut Db, tournament: TournamentId, round: i32, from: i32, limit: i64) -> Result<Vec<RevisionRow>> {
    let wanted =
        revisions::tournament_id.eq(tournament).and(revisions::round.eq(round)).and(revisions::revision.ge(from));
    query!(db, |c| revisions::table.filter(wanted).order(revisions::revision).limit(limit).load(c))
}

/// Returns those of the club's revisions that give a reason.
pub fn with_reasons(db: &mut Db, club: ClubId) -> Result<Vec<RevisionRow>> {
    let own = tournaments::table.filter(tournaments::club_id.eq(club)).select(tournaments::id);
    let wanted = revisions::tournament_id.eq_any(own).and(revisions::event.not_like(r#"%"reason":null%"#));
    query!(db, |c| revisions::table.filter(wanted).load(c))
}

pub fn update(db: &mut Db, row: &RevisionRow) -> Result<()> {
    let stored = revisions::table.find((row.tournament_id, row.round, row.revision));
    execute!(db, |c| diesel::update(stored).set(revisions::event.eq(&row.event)).execute(c)).map(drop)
}
