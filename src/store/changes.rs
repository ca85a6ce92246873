//! The change log: a reference to everything that was written, in the order of commits.

use std::ops::RangeInclusive;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Binary};

use super::listener::CHANNEL;
use super::news::Clubs;
use super::schema::{change_horizon, changes, sqlite_sequence};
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
    /// Whether it only says that a correction has changed this later hand's line.
    pub rescored: bool,
}

impl Change {
    pub fn new(club_id: ClubId, kind: ChangeKind, id: uuid::Uuid) -> Change {
        let resource_id = ResourceId(id);
        let changed_at = Time::now();
        Change {
            club_id,
            kind,
            resource_id,
            number: None,
            tournament_id: None,
            deleted: false,
            changed_at,
            rescored: false,
        }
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

pub fn of_club(db: &mut Db, club: ClubId, after: Seq, limit: i64) -> Result<Vec<Logged>> {
    let wanted = changes::club_id.eq(club).and(changes::seq.gt(after.0));
    let rows = changes::table.filter(wanted).order(changes::seq).limit(limit);
    query!(db, |c| rows.select((changes::seq, Change::as_select())).load(c)).map(logged)
}

/// Returns the places of the last change that has expired, and of the last change of all.
pub fn bounds(db: &mut Db) -> Result<(Seq, Seq)> {
    let horizon: i64 = query!(db, |c| change_horizon::table.select(change_horizon::seq).first(c))?;
    let head: Option<i64> = if db.is_sqlite() {
        // The last rows may be those of a long write, which can yet be undone. A cursor must stay good all the same.
        query!(db, |c| sqlite_sequence::table.find("changes").select(sqlite_sequence::seq).first(c).optional())?
    } else {
        let newest = changes::table.filter(changes::seq.gt(horizon)).select(changes::seq).order(changes::seq.desc());
        query!(db, |c| newest.first(c).optional())?
    };
    Ok((Seq(horizon), Seq(head.unwrap_or(horizon).max(horizon))))
}

/// Removes some of the oldest changes, if they were made before `time`. Returns whether there were any.
pub fn expire(db: &mut Db, time: Time) -> Result<bool> {
    let oldest = changes::table.filter(changes::seq.gt(0)).order(changes::seq).limit(super::EXPIRED_AT_ONCE);
    let oldest: Vec<(i64, Time)> = query!(db, |c| oldest.select((changes::seq, changes::changed_at)).load(c))?;
    let Some(&(last, _)) = oldest.iter().take_while(|(_, at)| *at < time).last() else { return Ok(false) };
    let behind = change_horizon::table.filter(change_horizon::seq.lt(last));
    execute!(db, |c| diesel::update(behind).set(change_horizon::seq.eq(last)).execute(c))?;
    execute!(db, |c| diesel::delete(changes::table.filter(changes::seq.le(last))).execute(c)).map(|_| true)
}

pub fn append(db: &mut Db, change: Change) -> Result<()> {
    db.logged.insert(change.club_id);
    execute!(db, |c| diesel::insert_into(changes::table).values(&change).execute(c)).map(drop)
}

/// Removes the rows that say that these hands of a match were rescored.
pub fn forget_rescored(db: &mut Db, id: ResourceId, numbers: RangeInclusive<i32>) -> Result<()> {
    let hands = changes::resource_id.eq(id).and(changes::number.between(numbers.start(), numbers.end()));
    execute!(db, |c| diesel::delete(changes::table.filter(changes::rescored).filter(hands)).execute(c)).map(drop)
}

/// What one call of [`number`] has done.
#[derive(Default)]
pub struct Numbered {
    pub clubs: Clubs,
    /// The clubs that may have more rows waiting.
    pub unfinished: Clubs,
}

/// Numbers the rows that have committed on PostgreSQL since the last call: the first few of each club.
///
/// A number given at insertion would let a reader pass a row whose transaction is still open, and never see it.
pub fn number(db: &mut Db) -> Result<Numbered> {
    const OF_EACH_CLUB: i64 = 250;
    // The lock's statement comes first, so that the next one sees what the lock's last holder has numbered.
    db.lock_globally(GlobalLock::Numbering)?;
    // The clubs are found by skipping through the index. A row that is locked is being replaced.
    let sql = format!(
        "WITH RECURSIVE waiting (club) AS (
             (SELECT club_id FROM changes WHERE seq IS NULL ORDER BY club_id LIMIT 1)
             UNION ALL
             SELECT (SELECT club_id FROM changes WHERE seq IS NULL AND club_id > club ORDER BY club_id LIMIT 1)
             FROM waiting WHERE club IS NOT NULL
         ), fresh AS (
             SELECT place, nextval('change_numbers') AS seq FROM (
                 SELECT place FROM waiting, LATERAL (
                     SELECT ctid AS place, arrival FROM changes WHERE seq IS NULL AND club_id = club
                     ORDER BY arrival LIMIT {OF_EACH_CLUB} FOR UPDATE SKIP LOCKED
                 ) AS own ORDER BY arrival
             ) AS in_order
         ), numbered AS (
             UPDATE changes SET seq = fresh.seq FROM fresh WHERE ctid = place RETURNING club_id
         )
         SELECT club_id, count(*) FROM numbered, LATERAL pg_notify('{CHANNEL}', encode(club_id, 'hex')) GROUP BY club_id"
    );
    let counts: Vec<(ClubId, i64)> = execute!(db, |c| diesel::dsl::sql::<(Binary, BigInt)>(&sql).load(c))?;
    let unfinished = counts.iter().filter(|it| it.1 == OF_EACH_CLUB).map(|it| it.0).collect();
    Ok(Numbered { clubs: counts.into_iter().map(|it| it.0).collect(), unfinished })
}
