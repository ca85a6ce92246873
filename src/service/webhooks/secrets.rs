//! A webhook's secrets, and the signatures that they make.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use serde::Deserialize;
use sha2::Sha256;
use utoipa::ToSchema;

use crate::model::{OldSecret, Time};
use crate::service::{Error, Result, input};
use crate::store::webhooks::WebhookRow;

const MAX_OVERLAP_SECONDS: u32 = 30 * 24 * 60 * 60;
const MAX_OLD_SECRETS: usize = 10;

/// A change of a webhook's secret.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SecretChange {
    /// How long the earlier secrets go on signing beside the new one, by default a day. With 0 they stop at once.
    #[schema(example = 86400, maximum = 2592000)]
    pub overlap_seconds: Option<u32>,
}

/// Makes a secret, and returns it as it is stored and as it is shown.
pub(super) fn fresh() -> Result<(Vec<u8>, String)> {
    let mut secret = vec![0; 32];
    getrandom::fill(&mut secret).map_err(Error::internal)?;
    let shown = format!("whsec_{}", STANDARD.encode(&secret));
    Ok((secret, shown))
}

/// Gives the row a new secret, and returns that as it is shown.
///
/// Every earlier secret keeps its overlap, since a caller who lost an answer and asks again still has only the first.
pub(super) fn replace(row: &mut WebhookRow, change: SecretChange, now: Time) -> Result<String> {
    input::within(change.overlap_seconds, "/overlap_seconds", 0..=MAX_OVERLAP_SECONDS)?;
    let until = now.plus(change.overlap_seconds.map_or(Time::DAY, |seconds| Duration::from_secs(seconds.into())));
    let (secret, shown) = fresh()?;
    let old = &mut *row.old_secrets;
    old.push(OldSecret { secret: std::mem::replace(&mut row.secret, secret), until });
    old.iter_mut().for_each(|it| it.until = it.until.min(until));
    old.retain(|it| it.until > now);
    if old.len() > MAX_OLD_SECRETS {
        return Err(Error::invalid("/overlap_seconds", say!("too-many-secrets", most = MAX_OLD_SECRETS)));
    }
    Ok(shown)
}

/// Returns the `webhook-signature` of a message: one signature for each secret that holds at this time, the newest
/// first.
pub(super) fn signatures(row: &WebhookRow, id: &str, at: Time, body: &[u8]) -> String {
    let old = row.old_secrets.iter().rev().filter(|it| it.until > at).map(|it| &it.secret);
    let sign = |secret: &Vec<u8>| {
        let mac = Hmac::<Sha256>::new_from_slice(secret).expect("HMAC takes a key of any length");
        let mac = mac.chain_update(format!("{id}.{}.", at.utc().timestamp())).chain_update(body);
        format!("v1,{}", STANDARD.encode(mac.finalize().into_bytes()))
    };
    Vec::from_iter([&row.secret].into_iter().chain(old).map(sign)).join(" ")
}
