//! Reads a request's body within limits of size and time.

use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::http::header;
use actix_web::web::{Bytes, BytesMut, Payload};
use futures_util::StreamExt;
use tokio::time::timeout;

use super::request::text;
use crate::service::{Code, Result, say};

const LONGEST_SILENCE: Duration = Duration::from_secs(10);
const LONGEST_UPLOAD: Duration = Duration::from_secs(120);
const LONGEST_DISCARD: Duration = Duration::from_secs(1);

pub(super) async fn read(request: &HttpRequest, payload: &mut Payload, limit: usize) -> Result<Bytes> {
    let too_large = || Code::TOO_LARGE.because(say!("body-too-large", mebibytes = limit >> 20));
    match declared_length(request) {
        Some(0) => return Ok(Bytes::new()),
        Some(length) if length > limit as u64 => return Err(too_large()),
        _ => {}
    }
    let gather = async {
        let mut body = BytesMut::new();
        while let Some(chunk) =
            timeout(LONGEST_SILENCE, payload.next()).await.map_err(|_| Code::RequestTimeout.error())?
        {
            let chunk = chunk.map_err(|_| Code::MALFORMED.because(say!("body-broken")))?;
            if body.len() + chunk.len() > limit {
                return Err(too_large());
            }
            body.extend_from_slice(&chunk);
        }
        Ok(body.freeze())
    };
    timeout(LONGEST_UPLOAD, gather).await.map_err(|_| Code::RequestTimeout.error())?
}

/// Reads and drops the rest of a refused request's body, for a short time. Many clients send the whole body before they
/// read, and would see a broken pipe in place of the refusal.
pub(super) async fn discard(request: &HttpRequest, payload: &mut Payload) {
    if declared_length(request) != Some(0) {
        let _ = timeout(LONGEST_DISCARD, async { while let Some(Ok(_)) = payload.next().await {} }).await;
    }
}

/// Returns the length that the request declares for its body, or `None` if the body comes in chunks.
fn declared_length(request: &HttpRequest) -> Option<u64> {
    match text(request.headers(), header::CONTENT_LENGTH) {
        Some(length) => length.parse().ok(),
        None => (!request.headers().contains_key(header::TRANSFER_ENCODING)).then_some(0),
    }
}
