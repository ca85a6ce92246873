//! Players.

use diesel::prelude::*;

use super::schema::players;
use super::{Db, Lock, Result, Stored};
use crate::model::names::search_key;
use crate::model::{BranchId, ClubId, Membership, OtherNames, PlayerFilter, PlayerId, PlayerProfile, Time};

/// How many ids one query names, well under either database's limit on parameters.
const IDS_PER_QUERY: usize = 5000;

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = players, treat_none_as_default_value = false)]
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
    pub branch_id: Option<BranchId>,
    /// The key of the profile's member number, which is unique in the club.
    pub number_key: Option<String>,
    pub membership: Membership,
    /// Whether the player signed up without a key, so that nobody has vouched for who holds their link.
    pub self_made: bool,
    pub hidden: bool,
    /// The player who added this one as a guest.
    pub added_by: Option<PlayerId>,
    /// The profile's `external_id`, for its index.
    pub external_id: Option<String>,
}

impl PlayerRow {
    /// Returns the player's name, aliases and former names.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        [&self.name].into_iter().chain(&self.other_names.aliases).chain(&self.other_names.former)
    }
}

/// Inserts the row, and returns false if its id is taken.
pub fn insert(db: &mut Db, player: &PlayerRow) -> Result<bool> {
    Ok(execute!(db, |c| diesel::insert_into(players::table).values(player).on_conflict_do_nothing().execute(c))? == 1)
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

/// Returns the players that a filter leaves, in order of search key and id, starting at `from`.
///
/// A list `for_player` has only that player, their own guests, and the members who are not hidden.
pub fn list(
    db: &mut Db,
    club: ClubId,
    filter: &PlayerFilter,
    for_player: Option<PlayerId>,
    (key, id): (&str, PlayerId),
    limit: i64,
) -> Result<Vec<PlayerRow>> {
    let needle = search_key(&filter.search);
    let pattern = format!("%{}%", needle.replace('\\', r"\\").replace('%', r"\%").replace('_', r"\_"));
    query!(db, |c| {
        let mut select = players::table
            .filter(players::club_id.eq(club).and(players::deleted.eq(false)))
            .filter(players::search_key.ge(key).and(players::search_key.gt(key).or(players::id.ge(id))))
            .filter(players::search_key.like(&pattern).escape('\\'))
            .into_boxed();
        if let Some(branch) = filter.branch {
            select = select.filter(players::branch_id.eq(branch));
        }
        if let Some(accepted) = filter.accepted {
            select = select.filter(players::membership.ne(Membership::Applicant).eq(accepted));
        }
        if let Some(id) = &filter.external_id {
            select = select.filter(players::external_id.eq(id));
        }
        if let Some(own) = for_player {
            let is_known = players::membership.eq(Membership::Member).or(players::added_by.eq(own));
            select = select.filter(players::id.eq(own).or(players::hidden.eq(false).and(is_known)));
        }
        select.order((players::search_key, players::id)).limit(limit).load(c)
    })
}

/// Returns the club's players who have one of these keys of member numbers.
pub fn with_numbers(db: &mut Db, club: ClubId, keys: &[String]) -> Result<Vec<PlayerRow>> {
    let mut found: Vec<PlayerRow> = Vec::new();
    for keys in keys.chunks(IDS_PER_QUERY) {
        let wanted =
            players::club_id.eq(club).and(players::number_key.is_not_null()).and(players::number_key.eq_any(keys));
        found.extend(query!(db, |c| players::table.filter(wanted.clone()).load(c))?);
    }
    Ok(found)
}

/// Returns whether any of the club's players has a member number.
pub fn has_numbers(db: &mut Db, club: ClubId) -> Result<bool> {
    let numbered = players::table.filter(players::club_id.eq(club).and(players::number_key.is_not_null()));
    query!(db, |c| diesel::select(diesel::dsl::exists(numbered)).get_result(c))
}

/// Returns how many guests a player has added since a time.
pub fn count_added_by(db: &mut Db, player: PlayerId, since: Time) -> Result<i64> {
    let wanted = players::added_by.eq(player).and(players::created_at.ge(since));
    query!(db, |c| players::table.filter(wanted).count().get_result(c))
}

/// Makes one player's guests another's, or nobody's.
pub fn pass_on_guests(db: &mut Db, from: PlayerId, to: Option<PlayerId>) -> Result<()> {
    let theirs = players::table.filter(players::added_by.eq(from));
    execute!(db, |c| diesel::update(theirs).set(players::added_by.eq(to)).execute(c)).map(drop)
}

/// Returns the club's players who have one of these search keys.
pub fn with_keys(db: &mut Db, club: ClubId, keys: &[String]) -> Result<Vec<PlayerRow>> {
    let mut found: Vec<PlayerRow> = Vec::new();
    for keys in keys.chunks(IDS_PER_QUERY) {
        let wanted = players::club_id.eq(club).and(players::deleted.eq(false)).and(players::search_key.eq_any(keys));
        found.extend(query!(db, |c| players::table.filter(wanted.clone()).load(c))?);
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
        players::branch_id.eq(player.branch_id),
        players::number_key.eq(&player.number_key),
        players::membership.eq(player.membership),
        players::self_made.eq(player.self_made),
        players::hidden.eq(player.hidden),
        players::added_by.eq(player.added_by),
        players::external_id.eq(&player.external_id),
    );
    execute!(db, |c| diesel::update(players::table.find(player.id)).set(values).execute(c)).map(drop)
}

pub fn delete(db: &mut Db, player: &PlayerRow) -> Result<()> {
    execute!(db, |c| diesel::delete(players::table.find(player.id)).execute(c)).map(drop)
}
