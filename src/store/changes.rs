//! The change log: a reference to everything that was written, in the order of commits.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::prelude::*;
use diesel::sql_types::Text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::listener::CHANNEL;
use super::schema::{change_horizon, changes};
use super::{ClubId, Db, GlobalLock, ResourceId, Result, Time, TournamentId};

/// The kind of thing that changed.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    ToSchema,
    strum::AsRefStr,
    strum::EnumString,
    AsExpression,
    FromSqlRow,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[diesel(sql_type = Text)]
pub enum ChangeKind {
    Adjustment,
    Club,
    Entry,
    /// Referred to by its match's id and its number. Its match's sheet changed with it.
    Hand,
    Key,
    /// Its settings, or which tournaments it holds.
    League,
    Match,
    /// A hand in play, referred to like a hand. It is deleted when the hand is scored or thrown away.
    Play,
    Player,
    /// Referred to by its tournament's id and its number.
    Round,
    Token,
    Tournament,
}
text_column!(ChangeKind);

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = changes, treat_none_as_default_value = false)]
pub struct Change {
    pub club_id: ClubId,
    pub kind: ChangeKind,
    pub resource_id: ResourceId,
    pub number: Option<i32>,
    /// The tournament that the thing is, or belongs to.
    pub tournament_id: Option<TournamentId>,
    pub deleted: bool,
    pub changed_at: Time,
}

impl Change {
    pub fn new(club_id: ClubId, kind: ChangeKind, id: uuid::Uuid) -> Change {
        let (resource_id, changed_at) = (ResourceId(id), Time::now());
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

/// A place in the log. On the wire it is text, so that clients do not count with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seq(pub i64);

impl Seq {
    /// The place from which reading on gives this one first.
    pub fn before(self) -> Seq {
        Seq(self.0 - 1)
    }
}

impl fmt::Display for Seq {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seq {
    type Err = ParseIntError;

    fn from_str(text: &str) -> std::result::Result<Seq, ParseIntError> {
        text.parse().map(Seq)
    }
}

impl Serialize for Seq {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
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

/// Of every club, in order.
pub fn after(db: &mut Db, seq: Seq, limit: i64) -> Result<Vec<Logged>> {
    let rows = changes::table.filter(changes::seq.gt(seq.0)).order(changes::seq).limit(limit);
    query!(db, |c| rows.select((changes::seq, Change::as_select())).load(c)).map(logged)
}

pub fn of_club(db: &mut Db, club: ClubId, after: Seq, limit: i64) -> Result<Vec<Logged>> {
    let wanted = changes::club_id.eq(club).and(changes::seq.gt(after.0));
    let rows = changes::table.filter(wanted).order(changes::seq).limit(limit);
    query!(db, |c| rows.select((changes::seq, Change::as_select())).load(c)).map(logged)
}

/// The last change that has expired, and the last of all.
pub fn bounds(db: &mut Db) -> Result<(Seq, Seq)> {
    let horizon: i64 = query!(db, |c| change_horizon::table.select(change_horizon::seq).first(c))?;
    let newest = changes::table.filter(changes::seq.gt(horizon)).select(changes::seq).order(changes::seq.desc());
    Ok((Seq(horizon), Seq(query!(db, |c| newest.first(c).optional())?.unwrap_or(horizon))))
}

/// Removes some of the oldest changes, if they were made before `time`. Answers whether there were any.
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

/// Numbers the rows that have committed since the last call, and answers how many there were.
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
