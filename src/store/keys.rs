//! Keys and tokens. Only a hash of each secret is kept.

use diesel::prelude::*;

use super::schema::{keys, match_players};
use super::{Db, Lock, Result};
use crate::model::{ClubId, KeyId, MatchId, PlayerId, Role, Time};

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = keys, treat_none_as_default_value = false)]
pub struct KeyRow {
    pub id: KeyId,
    pub club_id: ClubId,
    pub hash: Vec<u8>,
    pub name: String,
    pub role: Role,
    pub admin: bool,
    /// The only match that a token reaches, or `None` for a key.
    pub match_id: Option<MatchId>,
    pub seat: Option<i32>,
    pub created_at: Time,
}

/// Inserts the row, and returns false if its id is taken.
pub fn insert(db: &mut Db, key: &KeyRow) -> Result<bool> {
    Ok(query!(db, |c| diesel::insert_into(keys::table).values(key).on_conflict_do_nothing().execute(c))? == 1)
}

pub fn by_hash(db: &mut Db, hash: &[u8]) -> Result<Option<KeyRow>> {
    query!(db, |c| keys::table.filter(keys::hash.eq(hash)).get_result(c).optional())
}

pub fn admin(db: &mut Db) -> Result<Option<KeyRow>> {
    query!(db, |c| keys::table.filter(keys::match_id.is_null()).filter(keys::admin).first(c).optional())
}

pub fn find(db: &mut Db, club: ClubId, id: KeyId, lock: Lock) -> Result<Option<KeyRow>> {
    Ok(load_locked!(db, lock, keys::table.find(id).filter(keys::club_id.eq(club)))?.pop())
}

/// Returns the club's keys, without its tokens.
pub fn list(db: &mut Db, club: ClubId, from: KeyId, limit: i64) -> Result<Vec<KeyRow>> {
    let wanted = keys::club_id.eq(club).and(keys::match_id.is_null()).and(keys::id.ge(from));
    query!(db, |c| keys::table.filter(wanted).order(keys::id).limit(limit).load(c))
}

pub fn tokens(db: &mut Db, match_id: MatchId, from: KeyId, limit: i64) -> Result<Vec<KeyRow>> {
    let wanted = keys::match_id.eq(match_id).and(keys::id.ge(from));
    query!(db, |c| keys::table.filter(wanted).order(keys::id).limit(limit).load(c))
}

/// Returns the tokens of a player's matches.
pub fn tokens_in_matches_of(db: &mut Db, player: PlayerId) -> Result<Vec<KeyRow>> {
    let theirs = match_players::table.filter(match_players::player_id.eq(player)).select(match_players::match_id);
    query!(db, |c| keys::table.filter(keys::match_id.eq_any(theirs.nullable())).load(c))
}

pub fn count_tokens(db: &mut Db, match_id: MatchId) -> Result<i64> {
    query!(db, |c| keys::table.filter(keys::match_id.eq(match_id)).count().get_result(c))
}

pub fn update(db: &mut Db, key: &KeyRow) -> Result<()> {
    let values = (keys::name.eq(&key.name), keys::role.eq(key.role), keys::hash.eq(&key.hash));
    query!(db, |c| diesel::update(keys::table.find(key.id)).set(values).execute(c)).map(drop)
}

pub fn delete(db: &mut Db, key: &KeyRow) -> Result<()> {
    query!(db, |c| diesel::delete(keys::table.find(key.id)).execute(c)).map(drop)
}
