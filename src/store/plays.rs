//! A hand that is being played move by move. These rows hold hidden cards, and go when the hand is scored.

use diesel::prelude::*;

use super::schema::{moves, plays};
use super::{Db, Result, Stored};
use crate::model::{MatchId, Opening, Stamp, StoredMove};

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = plays)]
pub struct PlayRow {
    pub match_id: MatchId,
    /// The stamp of the position before the first move.
    pub id: Stamp,
    /// The number of the hand in its match.
    pub number: i32,
    pub move_count: i32,
    /// The stamp of the current position, which is new with every move and undo.
    pub stamp: Stamp,
    pub opening: Stored<Opening>,
}

pub fn insert(db: &mut Db, row: &PlayRow) -> Result<()> {
    execute!(db, |c| diesel::insert_into(plays::table).values(row).execute(c)).map(drop)
}

pub fn find(db: &mut Db, match_id: MatchId) -> Result<Option<PlayRow>> {
    query!(db, |c| plays::table.find(match_id).get_result(c).optional())
}

pub fn update(db: &mut Db, row: &PlayRow) -> Result<()> {
    let values = (plays::move_count.eq(row.move_count), plays::stamp.eq(row.stamp), plays::opening.eq(&row.opening));
    execute!(db, |c| diesel::update(plays::table.find(row.match_id)).set(values).execute(c)).map(drop)
}

/// Deletes the hand in play with its moves.
pub fn delete(db: &mut Db, match_id: MatchId) -> Result<()> {
    execute!(db, |c| diesel::delete(plays::table.find(match_id)).execute(c)).map(drop)
}

pub fn insert_move(db: &mut Db, match_id: MatchId, number: i32, made: &StoredMove) -> Result<()> {
    let made = Stored(made);
    let values = (moves::match_id.eq(match_id), moves::number.eq(number), moves::made.eq(&made));
    execute!(db, |c| diesel::insert_into(moves::table).values(values).execute(c)).map(drop)
}

/// Returns the moves from `first` to `last`, in order. Moves count from 1.
pub fn moves(db: &mut Db, match_id: MatchId, first: i32, last: i32) -> Result<Vec<StoredMove>> {
    let wanted = moves::match_id.eq(match_id).and(moves::number.between(first, last));
    let rows: Vec<Stored<StoredMove>> =
        query!(db, |c| moves::table.filter(wanted).order(moves::number).select(moves::made).load(c))?;
    Ok(rows.into_iter().map(|made| made.0).collect())
}

pub fn delete_move(db: &mut Db, match_id: MatchId, number: i32) -> Result<()> {
    execute!(db, |c| diesel::delete(moves::table.find((match_id, number))).execute(c)).map(drop)
}
