//! Clubs.

use diesel::prelude::*;

use super::schema::clubs;
use super::{Db, Lock, Result};
use crate::model::{ClubId, Time};

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = clubs)]
pub struct ClubRow {
    pub id: ClubId,
    pub name: String,
    pub public_ratings: bool,
    pub created_at: Time,
    pub public_site: bool,
}

/// Inserts the row, and returns false if its id is taken.
pub fn insert(db: &mut Db, club: &ClubRow) -> Result<bool> {
    Ok(execute!(db, |c| diesel::insert_into(clubs::table).values(club).on_conflict_do_nothing().execute(c))? == 1)
}

pub fn find(db: &mut Db, id: ClubId, lock: Lock) -> Result<Option<ClubRow>> {
    Ok(load_locked!(db, lock, clubs::table.find(id))?.pop())
}

pub fn list(db: &mut Db, from: ClubId, limit: i64) -> Result<Vec<ClubRow>> {
    query!(db, |c| clubs::table.filter(clubs::id.ge(from)).order(clubs::id).limit(limit).load(c))
}

/// Returns the clubs that have a public site, oldest first.
pub fn with_sites(db: &mut Db) -> Result<Vec<ClubRow>> {
    query!(db, |c| clubs::table.filter(clubs::public_site).order((clubs::created_at, clubs::id)).load(c))
}

pub fn update(db: &mut Db, club: &ClubRow) -> Result<()> {
    let values = (
        clubs::name.eq(&club.name),
        clubs::public_ratings.eq(club.public_ratings),
        clubs::public_site.eq(club.public_site),
    );
    execute!(db, |c| diesel::update(clubs::table.find(club.id)).set(values).execute(c)).map(drop)
}
