//! What each club has said about its spreadsheets.

use diesel::prelude::*;

use super::schema::import_answers as answers;
use super::{Db, Result, Stored};
use crate::model::{Answers, ClubId, Time};

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = answers)]
pub struct AnswersRow {
    pub club_id: ClubId,
    pub fingerprint: Vec<u8>,
    pub answers: Stored<Answers>,
    pub given_at: Time,
}

/// Returns a club's rows, the latest first.
pub fn all(db: &mut Db, club: ClubId) -> Result<Vec<AnswersRow>> {
    query!(db, |c| answers::table.filter(answers::club_id.eq(club)).order(answers::given_at.desc()).load(c))
}

/// Stores the row in place of any for the same headers. The caller has locked the club.
pub fn put(db: &mut Db, row: &AnswersRow) -> Result<()> {
    delete(db, row)?;
    execute!(db, |c| diesel::insert_into(answers::table).values(row).execute(c)).map(drop)
}

pub fn delete(db: &mut Db, row: &AnswersRow) -> Result<()> {
    execute!(db, |c| diesel::delete(answers::table.find((row.club_id, &row.fingerprint))).execute(c)).map(drop)
}
