//! Keys and tokens. Only a hash of each secret is kept.

use diesel::prelude::*;
use diesel::sql_types::BigInt;

use super::schema::{keys, match_players, players};
use super::{Db, Lock, Result};
use crate::model::{BranchId, ClubId, KeyId, MatchId, Membership, PlayerId, Role, Time};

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
    /// The only branch in which a key changes anything.
    pub branch_id: Option<BranchId>,
    /// The player whose personal link this is.
    pub player_id: Option<PlayerId>,
}

/// Inserts the row, and returns false if its id is taken.
pub fn insert(db: &mut Db, key: &KeyRow) -> Result<bool> {
    Ok(execute!(db, |c| diesel::insert_into(keys::table).values(key).on_conflict_do_nothing().execute(c))? == 1)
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

/// Returns the keys of the club or of one of its branches, without tokens and personal links.
pub fn list(db: &mut Db, club: ClubId, branch: Option<BranchId>, from: KeyId, limit: i64) -> Result<Vec<KeyRow>> {
    let is_key = keys::match_id.is_null().and(keys::player_id.is_null());
    query!(db, |c| {
        let mut select = keys::table.filter(keys::club_id.eq(club).and(is_key).and(keys::id.ge(from))).into_boxed();
        if let Some(branch) = branch {
            select = select.filter(keys::branch_id.eq(branch));
        }
        select.order(keys::id).limit(limit).load(c)
    })
}

/// Returns the personal links of a few players, oldest first.
pub fn links(db: &mut Db, players: &[PlayerId]) -> Result<Vec<KeyRow>> {
    let wanted = keys::player_id.is_not_null().and(keys::player_id.eq_any(players));
    query!(db, |c| keys::table.filter(wanted.clone()).order((keys::created_at, keys::id)).load(c))
}

/// Returns the members of a club or a branch who have at most so many links, from those with the fewest.
pub fn members_by_links(
    db: &mut Db,
    club: ClubId,
    branch: Option<BranchId>,
    most_links: i64,
    limit: i64,
) -> Result<Vec<PlayerId>> {
    let count = || diesel::dsl::sql::<BigInt>("(SELECT count(*) FROM keys WHERE keys.player_id = players.id)");
    let is_member = players::deleted.eq(false).and(players::membership.eq(Membership::Member));
    query!(db, |c| {
        let mut select = players::table.filter(players::club_id.eq(club).and(is_member)).into_boxed();
        if let Some(branch) = branch {
            select = select.filter(players::branch_id.eq(branch));
        }
        let wanted = select.filter(count().le(most_links)).order((count(), players::search_key, players::id));
        wanted.select(players::id).limit(limit).load(c)
    })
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
    let values = (
        keys::name.eq(&key.name),
        keys::role.eq(key.role),
        keys::hash.eq(&key.hash),
        keys::branch_id.eq(key.branch_id),
        keys::player_id.eq(key.player_id),
    );
    execute!(db, |c| diesel::update(keys::table.find(key.id)).set(values).execute(c)).map(drop)
}

pub fn delete(db: &mut Db, key: &KeyRow) -> Result<()> {
    execute!(db, |c| diesel::delete(keys::table.find(key.id)).execute(c)).map(drop)
}
