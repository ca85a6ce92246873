//! Matches: who plays, under which rules, what the organiser decided, and the sheet so far.

use diesel::prelude::*;

use super::prepared::Bind;
use super::schema::{match_players, matches, tournaments};
use super::{Db, Error, Lock, Result, Stored};
use crate::model::{
    BranchId, ClubId, ConfirmationStatus, Decisions, Lineup, MatchId, MatchSetup, MatchStatus, MatchTally, Metadata,
    PlayerId, Time, TournamentId,
};
use crate::rules::Json;

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = matches, treat_none_as_default_value = false)]
pub struct MatchRow {
    pub id: MatchId,
    pub club_id: ClubId,
    pub game: String,
    pub tournament_id: Option<TournamentId>,
    pub round: Option<i32>,
    pub table_number: Option<i32>,
    pub status: MatchStatus,
    pub played_at: Time,
    pub created_at: Time,
    /// A counter that rises with every change. It is the match's ETag, and numbers its history.
    pub version: i32,
    /// The version of the club's ratings in this game at which the match last affected them.
    pub rated_version: i64,
    /// The highest hand number, counted or not.
    pub hand_count: i32,
    pub lineup: Stored<Lineup>,
    pub decisions: Stored<Decisions>,
    pub tally: Stored<MatchTally>,
    pub setup: Stored<MatchSetup>,
    /// The game's own part of the sheet.
    pub state: Stored<Json>,
    /// The scorer after the last counted hand, so that appending replays nothing.
    pub saved: Stored<Json>,
    /// The branch of the match's tournament, or of whoever created it.
    pub branch_id: Option<BranchId>,
    pub name: Option<String>,
    /// Whether anyone may read the match, even if it is in no public tournament.
    pub public: bool,
    /// The player who started the match with their personal link.
    pub started_by: Option<PlayerId>,
    pub external_id: Option<String>,
    pub metadata: Option<Stored<Metadata>>,
}

/// Whose a match is, and which version of it is stored.
#[derive(Clone, Copy, Debug, Queryable, Selectable)]
#[diesel(table_name = matches)]
pub struct MatchLabel {
    pub club_id: ClubId,
    pub tournament_id: Option<TournamentId>,
    /// When the match was created, which tells it from a deleted match that had the same id.
    pub created_at: Time,
    pub version: i32,
    pub branch_id: Option<BranchId>,
    pub public: bool,
    pub started_by: Option<PlayerId>,
}

/// The part of a match that rounds, standings and ratings need.
#[derive(Clone, Debug, Queryable, Selectable)]
#[diesel(table_name = matches)]
pub struct TableRow {
    pub id: MatchId,
    pub round: Option<i32>,
    pub table_number: Option<i32>,
    pub status: MatchStatus,
    pub hand_count: i32,
    pub lineup: Stored<Lineup>,
    pub decisions: Stored<Decisions>,
    pub tally: Stored<MatchTally>,
}

impl TableRow {
    /// Returns the table's number in its round, or 0 outside a tournament.
    pub fn number(&self) -> i32 {
        self.table_number.unwrap_or(0)
    }

    /// Returns whether the match goes into final standings and ratings.
    pub fn counts(&self) -> bool {
        self.status == MatchStatus::Finished && self.decisions.confirmation != ConfirmationStatus::Pending
    }

    /// Returns whether anything has been recorded at the table.
    pub fn has_begun(&self) -> bool {
        self.hand_count > 0 || self.decisions.sets_places() || self.decisions.in_play
    }
}

impl MatchRow {
    pub fn label(&self) -> MatchLabel {
        let &MatchRow { club_id, tournament_id, created_at, version, branch_id, public, started_by, .. } = self;
        MatchLabel { club_id, tournament_id, created_at, version, branch_id, public, started_by }
    }

    pub fn table_row(&self) -> TableRow {
        let &MatchRow { id, round, table_number, status, hand_count, .. } = self;
        let lineup = self.lineup.clone();
        let decisions = self.decisions.clone();
        let tally = self.tally.clone();
        TableRow { id, round, table_number, status, hand_count, lineup, decisions, tally }
    }
}

/// Inserts the row and indexes it by its players. Returns false if its id is taken.
pub fn insert(db: &mut Db, row: &MatchRow) -> Result<bool> {
    if execute!(db, |c| diesel::insert_into(matches::table).values(row).on_conflict_do_nothing().execute(c))? == 0 {
        return Ok(false);
    }
    index_players(db, row).map(|()| true)
}

fn index_players(db: &mut Db, row: &MatchRow) -> Result<()> {
    for player in &row.lineup.players {
        let values = (match_players::player_id.eq(player), match_players::match_id.eq(row.id));
        execute!(db, |c| diesel::insert_into(match_players::table).values(values).execute(c))?;
    }
    Ok(())
}

/// Finds a match of any club, since a public tournament's matches are read without one. The caller checks `club_id`.
pub fn find(db: &mut Db, id: MatchId, lock: Lock) -> Result<Option<MatchRow>> {
    Ok(load_locked!(db, lock, matches::table.find(id))?.pop())
}

/// Finds the label of a match of any club. As with [`find`], the caller checks `club_id`.
pub fn label(db: &mut Db, id: MatchId) -> Result<Option<MatchLabel>> {
    query!(db, |c| matches::table.find(id).select(MatchLabel::as_select()).get_result(c).optional())
}

pub fn is_in_finished_tournament(db: &mut Db, id: MatchId) -> Result<bool> {
    let joined =
        matches::table.inner_join(tournaments::table.on(matches::tournament_id.eq(tournaments::id.nullable())));
    let finished = joined.filter(matches::id.eq(id)).select(tournaments::finished);
    Ok(query!(db, |c| finished.get_result(c).optional())?.unwrap_or(false))
}

pub fn is_seated(db: &mut Db, id: MatchId, player: PlayerId) -> Result<bool> {
    query!(db, |c| diesel::select(diesel::dsl::exists(match_players::table.find((player, id)))).get_result(c))
}

/// Returns the players of these matches.
pub fn players_of(db: &mut Db, ids: &[MatchId]) -> Result<Vec<(MatchId, PlayerId)>> {
    let seats = match_players::table.filter(match_players::match_id.eq_any(ids));
    query!(db, |c| seats.clone().select((match_players::match_id, match_players::player_id)).load(c))
}

/// Returns how many matches a player has started since a time.
pub fn count_started_by(db: &mut Db, player: PlayerId, since: Time) -> Result<i64> {
    let wanted = matches::started_by.eq(player).and(matches::created_at.ge(since));
    query!(db, |c| matches::table.filter(wanted).count().get_result(c))
}

/// Returns the ids of all clubs' matches after `after`, in order, each with its club.
pub fn ids_after(db: &mut Db, after: Option<MatchId>, limit: i64) -> Result<Vec<(MatchId, ClubId)>> {
    query!(db, |c| {
        let select = matches::table.select((matches::id, matches::club_id)).order(matches::id).limit(limit);
        match after {
            Some(after) => select.filter(matches::id.gt(after)).load(c),
            None => select.load(c),
        }
    })
}

/// Returns the ids of a player's matches, with their tournaments.
pub fn of_player(db: &mut Db, player: PlayerId) -> Result<Vec<(MatchId, Option<TournamentId>)>> {
    query!(db, |c| match_players::table
        .inner_join(matches::table.on(matches::id.eq(match_players::match_id)))
        .filter(match_players::player_id.eq(player))
        .select((matches::id, matches::tournament_id))
        .order(match_players::match_id)
        .load(c))
}

/// Returns a tournament's tables in these rounds, in order of round and table.
pub fn tables(db: &mut Db, tournament: TournamentId, rounds: std::ops::RangeInclusive<i32>) -> Result<Vec<TableRow>> {
    query!(db, |c| matches::table
        .filter(matches::tournament_id.eq(tournament).and(matches::round.between(rounds.start(), rounds.end())))
        .order((matches::round, matches::table_number))
        .select(TableRow::as_select())
        .load(c))
}

/// Returns a round's matches in full, in order of table.
pub fn of_round(db: &mut Db, tournament: TournamentId, round: i32, lock: Lock) -> Result<Vec<MatchRow>> {
    let wanted = matches::tournament_id.eq(tournament).and(matches::round.eq(round));
    load_locked!(db, lock, matches::table.filter(wanted).order(matches::table_number))
}

/// Writes only what a hand changes while the match stays open, which touches no index.
pub fn update_sheet(db: &mut Db, row: &MatchRow) -> Result<()> {
    db.execute_prepared(
        "UPDATE matches SET version = ?, hand_count = ?, tally = ?, state = ?, saved = ? WHERE id = ?",
        &[
            Bind::Integer(row.version),
            Bind::Integer(row.hand_count),
            Bind::Text(&serde_json::to_string(&*row.tally).map_err(|error| Error::Internal(error.to_string()))?),
            Bind::Text(row.state.as_str()),
            Bind::Text(row.saved.as_str()),
            Bind::Bytes(row.id.0.as_bytes()),
        ],
    )
}

/// Writes all that can change in a match and that [`update_sheet`] leaves out.
pub fn update_details(db: &mut Db, row: &MatchRow, players_changed: bool) -> Result<()> {
    let values = (
        matches::status.eq(row.status),
        matches::played_at.eq(row.played_at),
        matches::lineup.eq(&row.lineup),
        matches::decisions.eq(&row.decisions),
        matches::setup.eq(&row.setup),
        matches::branch_id.eq(row.branch_id),
        matches::name.eq(&row.name),
        matches::public.eq(row.public),
        matches::started_by.eq(row.started_by),
        matches::external_id.eq(&row.external_id),
        matches::metadata.eq(&row.metadata),
    );
    execute!(db, |c| diesel::update(matches::table.find(row.id)).set(values).execute(c))?;
    if players_changed {
        execute!(db, |c| diesel::delete(match_players::table.filter(match_players::match_id.eq(row.id))).execute(c))?;
        index_players(db, row)?;
    }
    Ok(())
}

pub fn set_rated_version(db: &mut Db, id: MatchId, version: i64) -> Result<()> {
    execute!(db, |c| diesel::update(matches::table.find(id)).set(matches::rated_version.eq(version)).execute(c))
        .map(drop)
}

/// Deletes the match with its hands, history and tokens.
pub fn delete(db: &mut Db, row: &MatchRow) -> Result<()> {
    execute!(db, |c| diesel::delete(matches::table.find(row.id)).execute(c)).map(drop)
}
