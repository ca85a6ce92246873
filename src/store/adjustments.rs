//! Penalties and bonuses that the organiser gives an entry.

use diesel::prelude::*;

use super::schema::{adjustments, tournaments};
use super::{Db, Result, Stored};
use crate::model::{AdjustmentId, ClubId, EntryId, Time, TournamentId};
use crate::tournament::Score;

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = adjustments)]
pub struct AdjustmentRow {
    pub id: AdjustmentId,
    pub tournament_id: TournamentId,
    pub entry_id: EntryId,
    pub points: Stored<Score>,
    pub reason: String,
    pub created_at: Time,
    /// The number of the stage in which the points count, from 1.
    pub stage: i32,
}

/// Inserts the row, and returns false if its id is taken.
pub fn insert(db: &mut Db, row: &AdjustmentRow) -> Result<bool> {
    Ok(execute!(db, |c| diesel::insert_into(adjustments::table).values(row).on_conflict_do_nothing().execute(c))? == 1)
}

pub fn find(db: &mut Db, tournament: TournamentId, id: AdjustmentId) -> Result<Option<AdjustmentRow>> {
    let wanted = adjustments::tournament_id.eq(tournament);
    query!(db, |c| adjustments::table.find(id).filter(wanted).get_result(c).optional())
}

pub fn list(db: &mut Db, tournament: TournamentId, from: AdjustmentId, limit: i64) -> Result<Vec<AdjustmentRow>> {
    let wanted = adjustments::tournament_id.eq(tournament).and(adjustments::id.ge(from));
    query!(db, |c| adjustments::table.filter(wanted).order(adjustments::id).limit(limit).load(c))
}

pub fn all(db: &mut Db, tournament: TournamentId) -> Result<Vec<AdjustmentRow>> {
    list(db, tournament, AdjustmentId::default(), i64::MAX)
}

pub fn of_entry(db: &mut Db, entry: EntryId) -> Result<Vec<AdjustmentRow>> {
    query!(db, |c| adjustments::table.filter(adjustments::entry_id.eq(entry)).load(c))
}

/// Returns the adjustments of all the club's tournaments, in order of tournament.
pub fn of_club(db: &mut Db, club: ClubId) -> Result<Vec<AdjustmentRow>> {
    let own = tournaments::table.filter(tournaments::club_id.eq(club)).select(tournaments::id);
    let wanted = adjustments::table.filter(adjustments::tournament_id.eq_any(own));
    query!(db, |c| wanted.order(adjustments::tournament_id).load(c))
}

pub fn update(db: &mut Db, row: &AdjustmentRow) -> Result<()> {
    let values = (
        adjustments::entry_id.eq(row.entry_id),
        adjustments::points.eq(&row.points),
        adjustments::reason.eq(&row.reason),
        adjustments::stage.eq(row.stage),
    );
    execute!(db, |c| diesel::update(adjustments::table.find(row.id)).set(values).execute(c)).map(drop)
}

pub fn delete(db: &mut Db, row: &AdjustmentRow) -> Result<()> {
    execute!(db, |c| diesel::delete(adjustments::table.find(row.id)).execute(c)).map(drop)
}
