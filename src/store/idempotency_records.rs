//! The stored response to each request that carried an `Idempotency-Key`.

use diesel::prelude::*;

use super::schema::{first_answers as records, keys};
use super::{Db, Result, Stored};
use crate::model::{ClubId, KeyId, StoredResponse, Time};

/// Takes the key for this request, and returns false if it was used since `oldest`. Waits for another request that
/// holds it.
pub fn claim(db: &mut Db, caller: KeyId, key: &str, fingerprint: &[u8], now: Time, oldest: Time) -> Result<bool> {
    let expired = records::table.find((caller, key)).filter(records::created_at.lt(oldest));
    execute!(db, |c| diesel::delete(expired).execute(c))?;
    let values = (
        records::key_id.eq(caller),
        records::idempotency_key.eq(key),
        records::fingerprint.eq(fingerprint),
        records::created_at.eq(now),
    );
    Ok(execute!(db, |c| diesel::insert_into(records::table).values(values).on_conflict_do_nothing().execute(c))? == 1)
}

/// The fingerprint of the request that used a key, and its stored response unless that was erased.
pub type Record = (Vec<u8>, Option<Stored<StoredResponse>>);

pub fn find(db: &mut Db, caller: KeyId, key: &str) -> Result<Option<Record>> {
    let columns = (records::fingerprint, records::answer);
    query!(db, |c| records::table.find((caller, key)).select(columns).get_result(c).optional())
}

pub fn keep(db: &mut Db, caller: KeyId, key: &str, response: StoredResponse) -> Result<()> {
    let response = Stored(response);
    let values = (records::location.eq(&response.location), records::answer.eq(&response));
    execute!(db, |c| diesel::update(records::table.find((caller, key))).set(values).execute(c)).map(drop)
}

/// Erases the stored responses that show a resource. Their keys stay used, so that a repeat still creates nothing.
pub fn erase(db: &mut Db, location: &str) -> Result<()> {
    let showing = records::table.filter(records::location.eq(location));
    execute!(db, |c| diesel::update(showing).set(records::answer.eq(None::<String>)).execute(c)).map(drop)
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
    let [first, second, third] = words.map(|word| records::answer.like(format!("%{word}%")));
    let of_others = keys::table.filter(keys::club_id.ne(club)).select(keys::id);
    let wanted = records::table.filter(first.or(second).or(third)).filter(records::key_id.ne_all(of_others));
    let columns = (records::key_id, records::idempotency_key, records::answer.assume_not_null());
    let mut changed = Vec::new();
    for_each_row!(db, wanted.select(columns), |(caller, key, response): (KeyId, String, Stored<StoredResponse>)| {
        changed.extend(change(response.0).map(|redaction| (caller, key, redaction)));
        Result::Ok(())
    })?;
    for (caller, key, redaction) in changed {
        let response = match redaction {
            Redaction::Replace(response) => Some(Stored(response)),
            Redaction::Erase => None,
        };
        let row = records::table.find((caller, &key));
        execute!(db, |c| diesel::update(row).set(records::answer.eq(&response)).execute(c))?;
    }
    Ok(())
}

/// Deletes some of the records from before `oldest`. Returns whether there were any.
pub fn delete_before(db: &mut Db, oldest: Time) -> Result<bool> {
    let expired = records::table.filter(records::created_at.lt(oldest)).select(records::created_at);
    let first: Vec<Time> = query!(db, |c| expired.order(records::created_at).limit(super::EXPIRED_AT_ONCE).load(c))?;
    let Some(last) = first.last() else { return Ok(false) };
    execute!(db, |c| diesel::delete(records::table.filter(records::created_at.le(last))).execute(c)).map(|_| true)
}
