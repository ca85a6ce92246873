//! Leagues, and which tournaments they hold.

use diesel::prelude::*;

use super::schema::{entry_players, league_tournaments as held, leagues, tournaments};
use super::tournaments::TournamentRow;
use super::{Db, Lock, Result, Stored};
use crate::model::{BranchId, ClubId, LeagueId, LeagueSettings, PlayerId, Terms, Time, TournamentId};

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = leagues, treat_none_as_default_value = false)]
pub struct LeagueRow {
    pub id: LeagueId,
    pub club_id: ClubId,
    pub name: String,
    pub public: bool,
    pub created_at: Time,
    pub settings: Stored<LeagueSettings>,
    pub branch_id: Option<BranchId>,
}

/// Inserts the row, and returns false if its id is taken.
pub fn insert(db: &mut Db, row: &LeagueRow) -> Result<bool> {
    Ok(execute!(db, |c| diesel::insert_into(leagues::table).values(row).on_conflict_do_nothing().execute(c))? == 1)
}

/// Finds a league of any club, since a public league is read without one. The caller checks `club_id`.
pub fn find(db: &mut Db, id: LeagueId, lock: Lock) -> Result<Option<LeagueRow>> {
    Ok(load_locked!(db, lock, leagues::table.find(id))?.pop())
}

pub fn list(
    db: &mut Db,
    club: ClubId,
    branch: Option<BranchId>,
    public_only: bool,
    from: LeagueId,
    limit: i64,
) -> Result<Vec<LeagueRow>> {
    query!(db, |c| {
        let mut select = leagues::table.filter(leagues::club_id.eq(club).and(leagues::id.ge(from))).into_boxed();
        if let Some(branch) = branch {
            select = select.filter(leagues::branch_id.eq(branch));
        }
        if public_only {
            select = select.filter(leagues::public);
        }
        select.order(leagues::id).limit(limit).load(c)
    })
}

/// Returns the ids of the leagues that hold a tournament in which the player has an entry, newest first.
pub fn of_player(db: &mut Db, player: PlayerId) -> Result<Vec<LeagueId>> {
    let theirs = entry_players::table.filter(entry_players::player_id.eq(player)).select(entry_players::tournament_id);
    let holding = held::table.filter(held::tournament_id.eq_any(theirs));
    query!(db, |c| holding.select(held::league_id).distinct().order(held::league_id.desc()).load(c))
}

pub fn update(db: &mut Db, row: &LeagueRow) -> Result<()> {
    let values = (
        leagues::name.eq(&row.name),
        leagues::public.eq(row.public),
        leagues::settings.eq(&row.settings),
        leagues::branch_id.eq(row.branch_id),
    );
    execute!(db, |c| diesel::update(leagues::table.find(row.id)).set(values).execute(c)).map(drop)
}

pub fn delete(db: &mut Db, row: &LeagueRow) -> Result<()> {
    execute!(db, |c| diesel::delete(leagues::table.find(row.id)).execute(c)).map(drop)
}

/// Returns the terms on which a league holds a tournament, if it does.
pub fn terms(db: &mut Db, league: LeagueId, tournament: TournamentId) -> Result<Option<Terms>> {
    let found = held::table.find((league, tournament)).select(held::terms);
    Ok(query!(db, |c| found.get_result::<Stored<Terms>>(c).optional())?.map(|terms| terms.0))
}

/// Adds a tournament to a league, or changes its terms there.
pub fn hold(db: &mut Db, league: LeagueId, tournament: TournamentId, terms: Terms) -> Result<()> {
    remove_tournament(db, league, tournament)?;
    let terms = Stored(terms);
    let values = (held::league_id.eq(league), held::tournament_id.eq(tournament), held::terms.eq(&terms));
    execute!(db, |c| diesel::insert_into(held::table).values(values).execute(c)).map(drop)
}

/// Takes a tournament out of a league, and returns false if the league did not hold it.
pub fn remove_tournament(db: &mut Db, league: LeagueId, tournament: TournamentId) -> Result<bool> {
    Ok(execute!(db, |c| diesel::delete(held::table.find((league, tournament))).execute(c))? == 1)
}

/// Returns a league's tournaments in the order of play, each with its terms.
pub fn tournaments(db: &mut Db, league: LeagueId) -> Result<Vec<(TournamentRow, Stored<Terms>)>> {
    query!(db, |c| held::table
        .inner_join(tournaments::table.on(tournaments::id.eq(held::tournament_id)))
        .filter(held::league_id.eq(league))
        .order((tournaments::played_at, tournaments::id))
        .select((tournaments::all_columns, held::terms))
        .load(c))
}

/// Returns the ids of the leagues that hold a tournament.
pub fn holding(db: &mut Db, tournament: TournamentId) -> Result<Vec<LeagueId>> {
    query!(db, |c| held::table
        .filter(held::tournament_id.eq(tournament))
        .select(held::league_id)
        .order(held::league_id)
        .load(c))
}
