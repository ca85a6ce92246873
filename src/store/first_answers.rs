//! The first answer to each request that carried an `Idempotency-Key`.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::schema::first_answers as answers;
use super::{Db, KeyId, Result, Stored, Time};
use crate::rules::Json;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FirstAnswer {
    pub status: u16,
    pub location: Option<String>,
    pub tag: Option<String>,
    pub body: Option<Json>,
}

/// Takes the key for this request, unless it was used since `oldest`. Waits for another request that holds it.
pub fn claim(db: &mut Db, caller: KeyId, key: &str, fingerprint: &[u8], now: Time, oldest: Time) -> Result<bool> {
    let expired = answers::table.find((caller, key)).filter(answers::created_at.lt(oldest));
    query!(db, |c| diesel::delete(expired).execute(c))?;
    let values = (
        answers::key_id.eq(caller),
        answers::idempotency_key.eq(key),
        answers::fingerprint.eq(fingerprint),
        answers::created_at.eq(now),
    );
    Ok(query!(db, |c| diesel::insert_into(answers::table).values(values).on_conflict_do_nothing().execute(c))? == 1)
}

/// The fingerprint of the request that used the key, and its answer.
pub fn find(db: &mut Db, caller: KeyId, key: &str) -> Result<(Vec<u8>, Option<Stored<FirstAnswer>>)> {
    query!(db, |c| answers::table.find((caller, key)).select((answers::fingerprint, answers::answer)).get_result(c))
}

pub fn keep(db: &mut Db, caller: KeyId, key: &str, answer: FirstAnswer) -> Result<()> {
    let answer = Stored(answer);
    let values = (answers::location.eq(&answer.location), answers::answer.eq(&answer));
    query!(db, |c| diesel::update(answers::table.find((caller, key))).set(values).execute(c)).map(drop)
}

/// Drops the answers that show a resource. Their keys stay used, so that a repeat still creates nothing.
pub fn erase(db: &mut Db, location: &str) -> Result<()> {
    let showing = answers::table.filter(answers::location.eq(location));
    query!(db, |c| diesel::update(showing).set(answers::answer.eq(None::<String>)).execute(c)).map(drop)
}

pub fn delete_before(db: &mut Db, oldest: Time) -> Result<()> {
    query!(db, |c| diesel::delete(answers::table.filter(answers::created_at.lt(oldest))).execute(c)).map(drop)
}
