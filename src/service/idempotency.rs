//! Gives a repeated request the response that was stored the first time.

use std::time::Duration;

use sha2::{Digest, Sha256};

use super::{Action, Code, Cx, Result, access};
use crate::model::StoredResponse;
use crate::store::idempotency_records;

pub const KEPT_FOR: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const MAX_KEY: usize = 255;

/// Takes the key for this request, or returns its stored response if it is a repeat. `address` is its path and query.
pub fn claim(cx: &mut Cx, key: &str, address: &str, body: &[u8]) -> Result<Option<StoredResponse>> {
    if key.is_empty() || key.len() > MAX_KEY || !key.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return Err(Code::INVALID.because(say!("idempotency-key-form", most = MAX_KEY)));
    }
    let caller = access::actor(cx, Action::Identify)?.key().unwrap_or_default();
    let fingerprint = fingerprint(address, body);
    if idempotency_records::claim(cx.db, caller, key, &fingerprint, cx.now, cx.now.minus(KEPT_FOR))? {
        return Ok(None);
    }
    match idempotency_records::find(cx.db, caller, key)? {
        Some((first, _)) if first != fingerprint => Err(Code::IdempotencyMismatch.error()),
        Some((_, Some(response))) => Ok(Some(response.0)),
        _ => Err(Code::NotFound.because(say!("first-answer-erased"))),
    }
}

/// Returns the response that is stored under a key, without taking the key.
pub fn stored(cx: &mut Cx, key: &str) -> Result<Option<StoredResponse>> {
    let caller = access::actor(cx, Action::Identify)?.key().unwrap_or_default();
    Ok(idempotency_records::find(cx.db, caller, key)?.and_then(|(_, response)| response).map(|response| response.0))
}

pub fn keep(cx: &mut Cx, key: &str, response: StoredResponse) -> Result<()> {
    let caller = access::actor(cx, Action::Identify)?.key().unwrap_or_default();
    Ok(idempotency_records::keep(cx.db, caller, key, response)?)
}

pub fn forget_expired(cx: &mut Cx) -> Result<()> {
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
