//! The change log: a reference to everything that was written, in the order of commits.

use diesel::prelude::*;

use super::listener::CHANNEL;
use super::schema::{change_horizon, changes};
use super::{Db, GlobalLock, Result};
use crate::model::{ChangeKind, ClubId, ResourceId, Seq, Time, TournamentId};

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = changes, treat_none_as_default_value = false)]
pub struct Change {
    pub club_id: ClubId,
    pub kind: ChangeKind,
    pub resource_id: ResourceId,
    pub number: Option<i32>,
    /// The tournament that the changed resource is, or belongs to.
    pub tournament_id: Option<TournamentId>,
    pub deleted: bool,
    pub changed_at: Time,
}

impl Change {
    pub fn new(club_id: ClubId, kind: ChangeKind, id: uuid::Uuid) -> Change {
        let resource_id = ResourceId(id);
        let changed_at = Time::now();
        Change { club_id, kind, resource_id, number: None, tournament_id: None, deleted: false, changed_at }
    }

    pub fn numbered(self, number: i32) -> Change {
        Change { number: Some(number), ..self }
    }

    pub fn within(self, tournament: impl Into<Option<TournamentId>>) -> Change {
        Change { tournament_id: tournament.into(), ..self }
    }

    pub fn deleted(self) -> Change {
        Change { deleted: true, ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Logged {
    pub seq: Seq,
    pub change: Change,
}

fn logged(rows: Vec<(i64, Change)>) -> Vec<Logged> {
    rows.into_iter().map(|(seq, change)| Logged { seq: Seq(seq), change }).collect()
}

/// Returns the changes of every club after `seq`, in order.
pub fn after(db: &mut Db, seq: Seq, limit: i64) -> Result<Vec<Logged>> {
    let rows = changes::table.filter(changes::seq.gt(seq.0)).order(changes::seq).limit(limit);
    query!(db, |c| rows.select((changes::seq, Change::as_select())).load(c)).map(logged)
}

pub fn of_club(db: &mut Db, club: ClubId, after: Seq, limit: i64) -> Result<Vec<Logged>> {
    let wanted = changes::club_id.eq(club).and(changes::seq.gt(after.0));
    let rows = changes::table.filter(wanted).order(changes::seq).limit(limit);
    query!(db, |c| rows.select((changes::seq, Change::as_select())).load(c)).map(logged)
}

/// Returns the places of the last change that has expired, and of the last change of all.
pub fn bounds(db: &mut Db) -> Result<(Seq, Seq)> {
    let horizon: i64 = query!(db, |c| change_horizon::table.select(change_horizon::seq).first(c))?;
    let newest = changes::table.filter(changes::seq.gt(horizon)).select(changes::seq).order(changes::seq.desc());
    Ok((Seq(horizon), Seq(query!(db, |c| newest.first(c).optional())?.unwrap_or(horizon))))
}

/// Removes some of the oldest changes, if they were made before `time`. Returns whether there were any.
pub fn expire(db: &mut Db, time: Time) -> Result<bool> {
    const AT_ONCE: i64 = 2000;
    let oldest = changes::table.filter(changes::seq.gt(0)).order(changes::seq).limit(AT_ONCE);
    let oldest: Vec<(i64, Time)> = query!(db, |c| oldest.select((changes::seq, changes::changed_at)).load(c))?;
    let Some(&(last, _)) = oldest.iter().take_while(|(_, at)| *at < time).last() else { return Ok(false) };
    let behind = change_horizon::table.filter(change_horizon::seq.lt(last));
    query!(db, |c| diesel::update(behind).set(change_horizon::seq.eq(last)).execute(c))?;
    query!(db, |c| diesel::delete(changes::table.filter(changes::seq.le(last))).execute(c)).map(|_| true)
}

pub fn append(db: &mut Db, change: Change) -> Result<()> {
    db.logged_change = true;
    query!(db, |c| diesel::insert_into(changes::table).values(&change).execute(c)).map(drop)
}

/// Numbers the rows that have committed since the last call, and returns how many there were.
///
/// A number given at insertion would let a reader pass a row whose transaction is still open, and never see it.
pub fn number(db: &mut Db) -> Result<usize> {
    let waiting = diesel::select(diesel::dsl::exists(changes::table.filter(changes::seq.is_null())));
    if db.is_sqlite() || !query!(db, |c| waiting.get_result::<bool>(c))? {
        return Ok(0);
    }
    db.lock_globally(GlobalLock::Numbering)?;
    db.run(&format!("NOTIFY {CHANNEL}"))?;
    let sql = "WITH fresh AS (SELECT arrival, nextval('change_numbers') AS seq
                              FROM (SELECT arrival FROM changes WHERE seq IS NULL ORDER BY arrival) AS waiting)
               UPDATE changes SET seq = fresh.seq FROM fresh
               WHERE changes.arrival = fresh.arrival AND changes.seq IS NULL";
    query!(db, |c| diesel::sql_query(sql).execute(c))
}
