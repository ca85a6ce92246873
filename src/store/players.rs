//! Players.

use diesel::prelude::*;

use super::schema::players;
use super::{Db, Lock, Result, Stored};
use crate::model::{ClubId, OtherNames, PlayerId, PlayerProfile, Time};

/// How many ids one query names, well under either database's limit on parameters.
const IDS_PER_QUERY: usize = 5000;

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = players)]
pub struct PlayerRow {
    pub id: PlayerId,
    pub club_id: ClubId,
    /// The player's name, which is empty once the player is deleted.
    pub name: String,
    /// The name without case or accents.
    pub search_key: String,
    /// Whether the player is deleted. A deleted player's row stays while results refer to it.
    pub deleted: bool,
    pub created_at: Time,
    pub other_names: Stored<OtherNames>,
    pub profile: Stored<PlayerProfile>,
}

impl PlayerRow {
    /// Returns the player's name, aliases and former names.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        [&self.name].into_iter().chain(&self.other_names.aliases).chain(&self.other_names.former)
    }
}

/// Inserts the row, and returns false if its id is taken.
pub fn insert(db: &mut Db, player: &PlayerRow) -> Result<bool> {
    Ok(query!(db, |c| diesel::insert_into(players::table).values(player).on_conflict_do_nothing().execute(c))? == 1)
}

/// Returns those of the players in `ids` that are the club's, deleted or not, in order of id.
pub fn find_all(db: &mut Db, club: ClubId, ids: &[PlayerId], lock: Lock) -> Result<Vec<PlayerRow>> {
    let mut ids = ids.to_vec();
    ids.sort_unstable();
    ids.dedup();
    let mut found: Vec<PlayerRow> = Vec::with_capacity(ids.len());
    for ids in ids.chunks(IDS_PER_QUERY) {
        let wanted = players::club_id.eq(club).and(players::id.eq_any(ids));
        found.extend(load_locked!(db, lock, players::table.filter(wanted.clone()).order(players::id))?);
    }
    Ok(found)
}

/// Returns the players whose search key contains `needle`, in order of search key and id, starting at `from`.
pub fn list(db: &mut Db, club: ClubId, needle: &str, from: (&str, PlayerId), limit: i64) -> Result<Vec<PlayerRow>> {
    let pattern = format!("%{}%", needle.replace('\\', r"\\").replace('%', r"\%").replace('_', r"\_"));
    let (key, id) = from;
    query!(db, |c| players::table
        .filter(players::club_id.eq(club).and(players::deleted.eq(false)))
        .filter(players::search_key.ge(key).and(players::search_key.gt(key).or(players::id.ge(id))))
        .filter(players::search_key.like(&pattern).escape('\\'))
        .order((players::search_key, players::id))
        .limit(limit)
        .load(c))
}

/// Returns the club's players who have one of these search keys.
pub fn with_keys(db: &mut Db, club: ClubId, keys: &[String]) -> Result<Vec<PlayerRow>> {
    let mut found: Vec<PlayerRow> = Vec::new();
    for keys in keys.chunks(IDS_PER_QUERY) {
        let wanted = players::club_id.eq(club).and(players::deleted.eq(false)).and(players::search_key.eq_any(keys));
        found.extend(query!(db, |c| players::table.filter(wanted).load(c))?);
    }
    Ok(found)
}

/// Returns the search keys of all the club's players.
pub fn search_keys(db: &mut Db, club: ClubId) -> Result<Vec<String>> {
    let present = players::club_id.eq(club).and(players::deleted.eq(false));
    query!(db, |c| players::table.filter(present).select(players::search_key).load(c))
}

/// Returns the club's players who have any [`OtherNames`].
pub fn with_other_names(db: &mut Db, club: ClubId) -> Result<Vec<PlayerRow>> {
    query!(db, |c| players::table.filter(players::club_id.eq(club).and(players::other_names.ne("{}"))).load(c))
}

/// Finds a player of any club, since a club may make its players' statistics public. The caller checks `club_id`.
pub fn find(db: &mut Db, id: PlayerId) -> Result<Option<PlayerRow>> {
    query!(db, |c| players::table.find(id).get_result(c).optional())
}

pub fn update(db: &mut Db, player: &PlayerRow) -> Result<()> {
    let values = (
        players::name.eq(&player.name),
        players::search_key.eq(&player.search_key),
        players::deleted.eq(player.deleted),
        players::other_names.eq(&player.other_names),
        players::profile.eq(&player.profile),
    );
    query!(db, |c| diesel::update(players::table.find(player.id)).set(values).execute(c)).map(drop)
}

pub fn delete(db: &mut Db, player: &PlayerRow) -> Result<()> {
    query!(db, |c| diesel::delete(players::table.find(player.id)).execute(c)).map(drop)
}
