//! The change log: a reference to everything that was written, in the order of commits.

use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::prelude::*;
use diesel::sql_types::Text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::schema::changes;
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

pub fn append(db: &mut Db, change: Change) -> Result<()> {
    db.logged_change = true;
    query!(db, |c| diesel::insert_into(changes::table).values(&change).execute(c)).map(drop)
}

/// Numbers the rows that have committed since the last call, and answers how many there were.
///
/// A number given at insertion would let a reader pass a row whose transaction is still open, and never see it.
pub fn number(db: &mut Db) -> Result<usize> {
    if db.is_sqlite() {
        return Ok(0);
    }
    db.lock_globally(GlobalLock::Numbering)?;
    let sql = "WITH fresh AS (SELECT arrival, nextval('change_numbers') AS seq
                              FROM (SELECT arrival FROM changes WHERE seq IS NULL ORDER BY arrival) AS waiting)
               UPDATE changes SET seq = fresh.seq FROM fresh
               WHERE changes.arrival = fresh.arrival AND changes.seq IS NULL";
    query!(db, |c| diesel::sql_query(sql).execute(c))
}
