//! Tournaments and their settings.

use diesel::prelude::*;

use super::schema::tournaments;
use super::{Db, Lock, Result, Stored};
use crate::model::{ClubId, Time, TournamentFilter, TournamentId, TournamentSettings};

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = tournaments)]
pub struct TournamentRow {
    pub id: TournamentId,
    pub club_id: ClubId,
    pub name: String,
    pub game: String,
    pub public: bool,
    pub finished: bool,
    pub rounds_seated: i32,
    pub played_at: Time,
    pub created_at: Time,
    pub settings: Stored<TournamentSettings>,
    /// Whether `played_at` was given. If not, seating the first round sets it.
    pub dated: bool,
}

/// Inserts the row, and returns false if its id is taken.
pub fn insert(db: &mut Db, row: &TournamentRow) -> Result<bool> {
    Ok(query!(db, |c| diesel::insert_into(tournaments::table).values(row).on_conflict_do_nothing().execute(c))? == 1)
}

/// Finds a tournament of any club, since a public tournament is read without one. The caller checks `club_id`.
pub fn find(db: &mut Db, id: TournamentId, lock: Lock) -> Result<Option<TournamentRow>> {
    Ok(load_locked!(db, lock, tournaments::table.find(id))?.pop())
}

/// Returns a tournament's club, and whether the tournament is public.
pub fn ownership(db: &mut Db, id: TournamentId) -> Result<Option<(ClubId, bool)>> {
    let columns = (tournaments::club_id, tournaments::public);
    query!(db, |c| tournaments::table.find(id).select(columns).get_result(c).optional())
}

pub fn list(
    db: &mut Db,
    club: ClubId,
    filter: &TournamentFilter,
    from: TournamentId,
    limit: i64,
) -> Result<Vec<TournamentRow>> {
    query!(db, |c| {
        let wanted = tournaments::club_id.eq(club).and(tournaments::id.ge(from));
        let mut select = tournaments::table.filter(wanted).into_boxed();
        if let Some(game) = &filter.game {
            select = select.filter(tournaments::game.eq(game));
        }
        if let Some(finished) = filter.finished {
            select = select.filter(tournaments::finished.eq(finished));
        }
        select.order(tournaments::id).limit(limit).load(c)
    })
}

/// Returns the ids of all clubs' tournaments, in order, each with its club.
pub fn all_ids(db: &mut Db) -> Result<Vec<(TournamentId, ClubId)>> {
    query!(db, |c| tournaments::table.select((tournaments::id, tournaments::club_id)).order(tournaments::id).load(c))
}

pub fn update(db: &mut Db, row: &TournamentRow) -> Result<()> {
    let values = (
        tournaments::name.eq(&row.name),
        tournaments::public.eq(row.public),
        tournaments::finished.eq(row.finished),
        tournaments::rounds_seated.eq(row.rounds_seated),
        tournaments::played_at.eq(row.played_at),
        tournaments::settings.eq(&row.settings),
        tournaments::dated.eq(row.dated),
    );
    query!(db, |c| diesel::update(tournaments::table.find(row.id)).set(values).execute(c)).map(drop)
}

/// Deletes the tournament with its entries, rounds and matches.
pub fn delete(db: &mut Db, row: &TournamentRow) -> Result<()> {
    query!(db, |c| diesel::delete(tournaments::table.find(row.id)).execute(c)).map(drop)
}
