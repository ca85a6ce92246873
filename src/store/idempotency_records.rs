//! The stored response to each request that carried an `Idempotency-Key`.

use diesel::prelude::*;

use super::schema::{first_answers as answers, keys};
use super::{Db, Result, Stored};
use crate::model::{ClubId, KeyId, StoredResponse, Time};

/// Takes the key for this request, and returns false if it was used since `oldest`. Waits for another request that
/// holds it.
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

/// Returns the fingerprint of the request that used the key, and its stored response unless that was erased.
pub fn find(db: &mut Db, caller: KeyId, key: &str) -> Result<(Vec<u8>, Option<Stored<StoredResponse>>)> {
    query!(db, |c| answers::table.find((caller, key)).select((answers::fingerprint, answers::answer)).get_result(c))
}

pub fn keep(db: &mut Db, caller: KeyId, key: &str, answer: StoredResponse) -> Result<()> {
    let answer = Stored(answer);
    let values = (answers::location.eq(&answer.location), answers::answer.eq(&answer));
    query!(db, |c| diesel::update(answers::table.find((caller, key))).set(values).execute(c)).map(drop)
}

/// Erases the stored responses that show a resource. Their keys stay used, so that a repeat still creates nothing.
pub fn erase(db: &mut Db, location: &str) -> Result<()> {
    let showing = answers::table.filter(answers::location.eq(location));
    query!(db, |c| diesel::update(showing).set(answers::answer.eq(None::<String>)).execute(c)).map(drop)
}

/// What [`redact`] does to one stored response.
pub enum Redaction {
    Replace(StoredResponse),
    Erase,
}

/// Passes `change` each stored response that has one of these words in it, and may have gone to the club.
///
/// A response to a revoked key no longer says whose it was, and since nobody can ask for it, it is passed too.
pub fn redact(
    db: &mut Db,
    club: ClubId,
    words: [&str; 3],
    change: impl Fn(StoredResponse) -> Option<Redaction>,
) -> Result<()> {
    let [first, second, third] = words.map(|word| answers::answer.like(format!("%{word}%")));
    let of_others = keys::table.filter(keys::club_id.ne(club)).select(keys::id);
    let wanted = answers::table.filter(first.or(second).or(third)).filter(answers::key_id.ne_all(of_others));
    let columns = (answers::key_id, answers::idempotency_key, answers::answer.assume_not_null());
    let mut changed = Vec::new();
    for_each_row!(db, wanted.select(columns), |(caller, key, answer): (KeyId, String, Stored<StoredResponse>)| {
        changed.extend(change(answer.0).map(|redaction| (caller, key, redaction)));
        Result::Ok(())
    })?;
    for (caller, key, redaction) in changed {
        let answer = match redaction {
            Redaction::Replace(answer) => Some(Stored(answer)),
            Redaction::Erase => None,
        };
        let row = answers::table.find((caller, &key));
        query!(db, |c| diesel::update(row).set(answers::answer.eq(&answer)).execute(c))?;
    }
    Ok(())
}

pub fn delete_before(db: &mut Db, oldest: Time) -> Result<()> {
    query!(db, |c| diesel::delete(answers::table.filter(answers::created_at.lt(oldest))).execute(c)).map(drop)
}
