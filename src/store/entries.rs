//! A tournament's entries.

use diesel::prelude::*;

use super::schema::{entries, entry_players, players};
use super::{Db, Result, Stored};
use crate::model::{EntryId, EntryProfile, EntryStatus, Member, Membership, PlayerId, Time, TournamentId, Wishes};

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = entries, treat_none_as_default_value = false)]
pub struct EntryRow {
    pub id: EntryId,
    pub tournament_id: TournamentId,
    /// The entry's number, from 1, in order of entering.
    pub number: i32,
    pub status: EntryStatus,
    pub players: Stored<Vec<PlayerId>>,
    pub wishes: Stored<Wishes>,
    /// The entry's members past and present. It is empty unless the players were changed after the entry was seated.
    pub members: Stored<Vec<Member>>,
    pub profile: Stored<EntryProfile>,
    /// When the entry joined the waiting list, while it is on it.
    pub waiting_since: Option<Time>,
}

impl EntryRow {
    /// Returns the entry's players and those whom they replaced. Some may come twice.
    pub fn everyone(&self) -> impl Iterator<Item = PlayerId> {
        self.players.iter().copied().chain(self.members.iter().map(|member| member.player_id))
    }
}

/// Inserts the row, and returns false if its id is taken. A new entry's players must then be indexed with [`enrol`].
pub fn insert(db: &mut Db, row: &EntryRow) -> Result<bool> {
    Ok(execute!(db, |c| diesel::insert_into(entries::table).values(row).on_conflict_do_nothing().execute(c))? == 1)
}

/// Indexes the entry by its players, and returns the position of one who is in another entry already.
pub fn enrol(db: &mut Db, row: &EntryRow) -> Result<Option<usize>> {
    execute!(db, |c| diesel::delete(entry_players::table.filter(entry_players::entry_id.eq(row.id))).execute(c))?;
    for (position, player) in row.players.iter().enumerate() {
        let values = (
            entry_players::player_id.eq(player),
            entry_players::tournament_id.eq(row.tournament_id),
            entry_players::entry_id.eq(row.id),
        );
        let insert = diesel::insert_into(entry_players::table).values(values).on_conflict_do_nothing();
        if execute!(db, |c| insert.execute(c))? == 0 {
            return Ok(Some(position));
        }
    }
    Ok(None)
}

pub fn find(db: &mut Db, tournament: TournamentId, id: EntryId) -> Result<Option<EntryRow>> {
    query!(db, |c| entries::table.find(id).filter(entries::tournament_id.eq(tournament)).get_result(c).optional())
}

/// Returns a tournament's entries in order of number, starting at `from`.
pub fn list(db: &mut Db, tournament: TournamentId, from: i32, limit: i64) -> Result<Vec<EntryRow>> {
    let wanted = entries::tournament_id.eq(tournament).and(entries::number.ge(from));
    query!(db, |c| entries::table.filter(wanted).order(entries::number).limit(limit).load(c))
}

pub fn all(db: &mut Db, tournament: TournamentId) -> Result<Vec<EntryRow>> {
    list(db, tournament, 0, i64::MAX)
}

/// Returns the tournament's entries whose players have been changed.
pub fn with_members(db: &mut Db, tournament: TournamentId) -> Result<Vec<EntryRow>> {
    query!(db, |c| entries::table.filter(entries::tournament_id.eq(tournament).and(entries::members.ne("[]"))).load(c))
}

/// Returns the tournament's entries that have a name of their own.
pub fn with_names(db: &mut Db, tournament: TournamentId) -> Result<Vec<EntryRow>> {
    let wanted = entries::tournament_id.eq(tournament).and(entries::profile.like(r#"{"name":%"#));
    query!(db, |c| entries::table.filter(wanted).load(c))
}

pub fn last(db: &mut Db, tournament: TournamentId) -> Result<Option<EntryRow>> {
    let wanted = entries::tournament_id.eq(tournament);
    query!(db, |c| entries::table.filter(wanted).order(entries::number.desc()).first(c).optional())
}

pub fn count(db: &mut Db, tournament: TournamentId) -> Result<i64> {
    query!(db, |c| entries::table.filter(entries::tournament_id.eq(tournament)).count().get_result(c))
}

/// Returns how many of a tournament's entries have one of these statuses.
pub fn count_with(db: &mut Db, tournament: TournamentId, statuses: &[EntryStatus]) -> Result<i64> {
    let wanted = entries::tournament_id.eq(tournament).and(entries::status.eq_any(statuses));
    query!(db, |c| entries::table.filter(wanted.clone()).count().get_result(c))
}

/// Returns a tournament's waiting list, from the first in line.
pub fn waiting(db: &mut Db, tournament: TournamentId) -> Result<Vec<EntryRow>> {
    let wanted = entries::tournament_id.eq(tournament).and(entries::status.eq(EntryStatus::Waiting));
    query!(db, |c| entries::table.filter(wanted).order((entries::waiting_since, entries::number)).load(c))
}

/// Returns the tournament's players who signed up without a key and are not yet accepted, each with their entry.
pub fn applicants(db: &mut Db, tournament: TournamentId) -> Result<Vec<(EntryRow, PlayerId)>> {
    query!(db, |c| entries::table
        .inner_join(entry_players::table.on(entry_players::entry_id.eq(entries::id)))
        .inner_join(players::table.on(players::id.eq(entry_players::player_id)))
        .filter(entries::tournament_id.eq(tournament).and(players::membership.eq(Membership::Applicant)))
        .order(entries::number)
        .select((entries::all_columns, players::id))
        .load(c))
}

/// Returns the entry in which a player takes part in a tournament.
pub fn holding(db: &mut Db, tournament: TournamentId, player: PlayerId) -> Result<Option<EntryRow>> {
    let own = entry_players::table.find((player, tournament)).select(entry_players::entry_id);
    query!(db, |c| entries::table.filter(entries::id.eq_any(own)).first(c).optional())
}

/// Returns the ids of a player's entries, each with its tournament, in order of tournament.
pub fn of_player(db: &mut Db, player: PlayerId) -> Result<Vec<(TournamentId, EntryId)>> {
    query!(db, |c| entry_players::table
        .filter(entry_players::player_id.eq(player))
        .select((entry_players::tournament_id, entry_players::entry_id))
        .order(entry_players::tournament_id)
        .load(c))
}

pub fn update(db: &mut Db, row: &EntryRow) -> Result<()> {
    let values = (
        entries::status.eq(row.status),
        entries::players.eq(&row.players),
        entries::wishes.eq(&row.wishes),
        entries::members.eq(&row.members),
        entries::profile.eq(&row.profile),
        entries::waiting_since.eq(row.waiting_since),
    );
    execute!(db, |c| diesel::update(entries::table.find(row.id)).set(values).execute(c)).map(drop)
}

pub fn delete(db: &mut Db, row: &EntryRow) -> Result<()> {
    execute!(db, |c| diesel::delete(entries::table.find(row.id)).execute(c)).map(drop)
}
