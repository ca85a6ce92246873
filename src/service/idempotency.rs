//! Gives a repeated request the response that was stored the first time.

use std::time::Duration;

use sha2::{Digest, Sha256};

use super::context::Deferral;
use super::etag::etag_of;
use super::{Actor, Code, Cx, Result};
use crate::model::{ClubId, KeyId, StoredResponse};
use crate::store::idempotency_records;

pub const KEPT_FOR: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const MAX_KEY: usize = 255;

/// The key that owns a set of records. One holder's keys never meet another's.
#[derive(Clone, Copy)]
pub struct Holder(KeyId);

impl Holder {
    /// Returns the caller's own key. Those without one share a holder.
    pub fn caller(cx: &Cx) -> Holder {
        Holder(cx.actor.as_ref().and_then(Actor::key).unwrap_or_default())
    }

    /// Returns the holder of records that all of a club's keys share. No key has a club's id.
    pub fn club(id: ClubId) -> Holder {
        Holder(KeyId(id.0))
    }

    /// Takes the key for this request, or returns its stored response if it is a repeat. `address` is its path and
    /// query.
    pub fn claim(self, cx: &mut Cx, key: &str, address: &str, body: &[u8]) -> Result<Option<StoredResponse>> {
        let fingerprint = fingerprint(address, body);
        if idempotency_records::claim(cx.db, self.0, key, &fingerprint, cx.now, cx.now.minus(KEPT_FOR))? {
            return Ok(None);
        }
        // Strangers share their records, so this may be that of a first try which is still being written in slices.
        if let Some(club) = cx.db.any_unsettled_club().filter(|_| cx.club.is_none()) {
            return Err(cx.defer(Deferral::Unsettled(club)));
        }
        match idempotency_records::find(cx.db, self.0, key)? {
            Some((first, _)) if first != fingerprint => Err(Code::IdempotencyMismatch.error()),
            Some((_, Some(response))) => Ok(Some(response.0)),
            _ => Err(Code::NotFound.because(say!("first-answer-erased"))),
        }
    }

    /// Returns the response that is stored under a key, without taking the key.
    pub fn stored(self, cx: &mut Cx, key: &str) -> Result<Option<StoredResponse>> {
        Ok(idempotency_records::find(cx.db, self.0, key)?.and_then(|(_, response)| response).map(|response| response.0))
    }

    pub fn keep(self, cx: &mut Cx, key: &str, response: StoredResponse) -> Result<()> {
        Ok(idempotency_records::keep(cx.db, self.0, key, response)?)
    }
}

/// Returns the key under which a request is recorded. Those without a key of their own share one set of records, so
/// there it has the request in it, and one stranger's choice of key cannot get in another's way.
pub fn scoped(cx: &Cx, key: &str, address: &str, body: &[u8]) -> Result<String> {
    check_form(key)?;
    Ok(match cx.actor {
        Some(_) => key.to_owned(),
        None => etag_of(&[key.as_bytes(), &fingerprint(address, body)].concat()),
    })
}

fn check_form(key: &str) -> Result<()> {
    if key.is_empty() || key.len() > MAX_KEY || !key.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return Err(Code::INVALID.because(say!("idempotency-key-form", most = MAX_KEY)));
    }
    Ok(())
}

/// Deletes some of the expired records. Returns whether there were any.
pub fn forget_expired(cx: &mut Cx) -> Result<bool> {
    Ok(idempotency_records::delete_before(cx.db, cx.now.minus(KEPT_FOR))?)
}

/// Hashes a request, ignoring JSON's spacing and order of fields, which a client may not keep between tries.
fn fingerprint(address: &str, body: &[u8]) -> [u8; 32] {
    let hasher = Sha256::new().chain_update(address).chain_update([0]);
    match serde_json::from_slice::<serde_json::Value>(body) {
        Ok(mut value) => {
            value.sort_all_objects();
            hasher.chain_update(value.to_string())
        }
        Err(_) => hasher.chain_update(body),
    }
    .finalize()
    .into()
}
