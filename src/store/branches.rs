//! A federation's branches.

use diesel::dsl::exists;
use diesel::prelude::*;

use super::schema::{branches, keys, leagues, matches, players, tournaments};
use super::{Db, Lock, Result};
use crate::model::{BranchId, ClubId, Time};

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = branches)]
pub struct BranchRow {
    pub id: BranchId,
    pub club_id: ClubId,
    pub name: String,
    pub created_at: Time,
}

/// Inserts the row, and returns false if its id is taken.
pub fn insert(db: &mut Db, row: &BranchRow) -> Result<bool> {
    Ok(execute!(db, |c| diesel::insert_into(branches::table).values(row).on_conflict_do_nothing().execute(c))? == 1)
}

pub fn find(db: &mut Db, club: ClubId, id: BranchId, lock: Lock) -> Result<Option<BranchRow>> {
    Ok(load_locked!(db, lock, branches::table.find(id).filter(branches::club_id.eq(club)))?.pop())
}

pub fn list(db: &mut Db, club: ClubId, from: BranchId, limit: i64) -> Result<Vec<BranchRow>> {
    let wanted = branches::club_id.eq(club).and(branches::id.ge(from));
    query!(db, |c| branches::table.filter(wanted).order(branches::id).limit(limit).load(c))
}

pub fn update(db: &mut Db, row: &BranchRow) -> Result<()> {
    execute!(db, |c| diesel::update(branches::table.find(row.id)).set(branches::name.eq(&row.name)).execute(c))
        .map(drop)
}

/// Returns whether any player, key, tournament or league belongs to the branch.
pub fn is_in_use(db: &mut Db, id: BranchId) -> Result<bool> {
    let any = exists(players::table.filter(players::branch_id.eq(id)))
        .or(exists(keys::table.filter(keys::branch_id.eq(id))))
        .or(exists(tournaments::table.filter(tournaments::branch_id.eq(id))))
        .or(exists(leagues::table.filter(leagues::branch_id.eq(id))));
    query!(db, |c| diesel::select(any).get_result(c))
}

/// Deletes a branch that is not in use. Its casual matches pass to the federation.
pub fn delete(db: &mut Db, row: &BranchRow) -> Result<()> {
    let passed_on = (matches::branch_id.eq(None::<BranchId>), matches::version.eq(matches::version + 1));
    execute!(db, |c| diesel::update(matches::table.filter(matches::branch_id.eq(row.id))).set(passed_on).execute(c))?;
    execute!(db, |c| diesel::delete(branches::table.find(row.id)).execute(c)).map(drop)
}
