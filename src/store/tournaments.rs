//! Tournaments and their settings.

use diesel::prelude::*;

use super::schema::{entry_players, tournaments};
use super::{Db, Lock, Result, Stored};
use crate::model::{BranchId, ClubId, PlayerId, Time, TournamentFilter, TournamentId, TournamentSettings};

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = tournaments, treat_none_as_default_value = false)]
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
    pub branch_id: Option<BranchId>,
}

/// Inserts the row, and returns false if its id is taken.
pub fn insert(db: &mut Db, row: &TournamentRow) -> Result<bool> {
    Ok(execute!(db, |c| diesel::insert_into(tournaments::table).values(row).on_conflict_do_nothing().execute(c))? == 1)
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

pub fn name(db: &mut Db, id: TournamentId) -> Result<Option<String>> {
    query!(db, |c| tournaments::table.find(id).select(tournaments::name).get_result(c).optional())
}

pub fn list(
    db: &mut Db,
    club: ClubId,
    filter: &TournamentFilter,
    public_only: bool,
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
        if let Some(branch) = filter.branch {
            select = select.filter(tournaments::branch_id.eq(branch));
        }
        if public_only {
            select = select.filter(tournaments::public);
        }
        select.order(tournaments::id).limit(limit).load(c)
    })
}

/// Which public tournaments a site shows together.
#[derive(Clone, Copy)]
pub enum Period {
    /// The unfinished ones that are played after this time, or have no date and have not begun.
    From(Time),
    /// All the others.
    Before(Time),
}

/// Returns a stretch of the public tournaments of a club, from the nearest to the period's time.
/// Those of a branch come with the federation's own.
pub fn in_public(
    db: &mut Db,
    club: ClubId,
    branch: Option<BranchId>,
    period: Period,
    rows: std::ops::Range<i64>,
) -> Result<Vec<TournamentRow>> {
    let (Period::From(time) | Period::Before(time)) = period;
    let is_undated = tournaments::dated.eq(false).and(tournaments::rounds_seated.eq(0));
    let is_ahead = tournaments::finished.eq(false).and(tournaments::played_at.ge(time).or(is_undated));
    query!(db, |c| {
        let mut select =
            tournaments::table.filter(tournaments::club_id.eq(club).and(tournaments::public.eq(true))).into_boxed();
        if let Some(branch) = branch {
            select = select.filter(tournaments::branch_id.eq(branch).or(tournaments::branch_id.is_null()));
        }
        let select = match period {
            Period::From(_) => select.filter(is_ahead).order((tournaments::played_at, tournaments::id)),
            Period::Before(_) => {
                select.filter(diesel::dsl::not(is_ahead)).order((tournaments::played_at.desc(), tournaments::id))
            }
        };
        select.offset(rows.start).limit(rows.end - rows.start).load(c)
    })
}

/// Returns the unfinished tournaments in which a player has an entry, in the order of play.
pub fn open_for(db: &mut Db, player: PlayerId) -> Result<Vec<TournamentRow>> {
    let theirs = entry_players::table.filter(entry_players::player_id.eq(player)).select(entry_players::tournament_id);
    let wanted = tournaments::id.eq_any(theirs).and(tournaments::finished.eq(false));
    query!(db, |c| tournaments::table.filter(wanted).order((tournaments::played_at, tournaments::id)).load(c))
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
        tournaments::branch_id.eq(row.branch_id),
    );
    execute!(db, |c| diesel::update(tournaments::table.find(row.id)).set(values).execute(c)).map(drop)
}

/// Deletes the tournament with its entries, rounds and matches.
pub fn delete(db: &mut Db, row: &TournamentRow) -> Result<()> {
    execute!(db, |c| diesel::delete(tournaments::table.find(row.id)).execute(c)).map(drop)
}
