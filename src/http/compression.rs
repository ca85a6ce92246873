//! Compresses large answers for clients that ask for it.

use std::io::Write;

use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::http::header::{self, HeaderValue};
use actix_web::web::{self, Bytes};
use actix_web::{HttpRequest, HttpResponse};
use flate2::Compression;
use flate2::write::GzEncoder;
use quick_cache::Weighter;
use quick_cache::sync::Cache;

use super::request::text;
use super::{accept, vary};
use crate::service::etag::GZIP_SUFFIX;

/// The size in bytes of the smallest body that is compressed. A smaller one takes a packet or two either way.
const SMALLEST: u64 = 2048;
/// The size in bytes of the largest body that the worker compresses itself. A larger one would hold up its other
/// connections.
const LARGEST_IN_PLACE: usize = 64 << 10;
const REMEMBERED_BYTES: u64 = 8 << 20;

/// A compressor that remembers recent answers by ETag and length, since a whole hall reads the same standings.
pub(super) struct Compressor(Cache<(HeaderValue, usize), Packed, ByBytes>);

#[derive(Clone)]
struct Packed {
    plain: Bytes,
    gzip: Bytes,
}

#[derive(Clone)]
struct ByBytes;

impl<K> Weighter<K, Packed> for ByBytes {
    fn weight(&self, _: &K, packed: &Packed) -> u64 {
        (packed.plain.len() + packed.gzip.len()) as u64
    }
}

impl Compressor {
    pub fn new() -> Compressor {
        Compressor(Cache::with_weighter(64, REMEMBERED_BYTES, ByBytes))
    }

    /// Compresses a response for which [`negotiate`] has chosen gzip.
    pub async fn apply(&self, response: HttpResponse) -> HttpResponse {
        // What browsers keep for good is made once and fetched by a whole hall, so it is worth more effort.
        let is_lasting = text(response.headers(), header::CACHE_CONTROL).is_some_and(|it| it.contains("immutable"));
        let level = if is_lasting { Compression::best() } else { Compression::fast() };
        let (mut head, body) = response.into_parts();
        let plain = match body.try_into_bytes() {
            Ok(plain) => plain,
            Err(body) => return head.set_body(body),
        };
        let gzip = self.gzip(head.headers().get(header::ETAG).cloned(), plain.clone(), level).await;
        if gzip.is_some() {
            head.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        }
        head.set_body(BoxBody::new(gzip.unwrap_or(plain)))
    }

    async fn gzip(&self, tag: Option<HeaderValue>, plain: Bytes, level: Compression) -> Option<Bytes> {
        let key = tag.map(|tag| (tag, plain.len()));
        // Different resources can have the same tag, so only the bytes decide.
        if let Some(known) = key.as_ref().and_then(|key| self.0.get(key)).filter(|known| known.plain == plain) {
            return Some(known.gzip);
        }
        let input = plain.clone();
        let work = move || {
            let mut encoder = GzEncoder::new(Vec::new(), level);
            encoder.write_all(&input).and_then(|()| encoder.finish()).map(Bytes::from).ok()
        };
        let gzip = if plain.len() <= LARGEST_IN_PLACE { work() } else { web::block(work).await.ok()? }?;
        if let Some(key) = key {
            self.0.insert(key, Packed { plain, gzip: gzip.clone() });
        }
        Some(gzip)
    }
}

/// Returns whether a response is to be compressed, and gives it the `Vary` and the `ETag` that it then has. A 304 needs
/// both too.
pub(super) fn negotiate(request: &HttpRequest, response: &mut HttpResponse) -> bool {
    if !is_worthwhile(response) {
        return false;
    }
    let headers = response.headers_mut();
    vary::add(headers, "Accept-Encoding");
    if !accept::takes_gzip(request) {
        return false;
    }
    let tag = text(headers, header::ETAG).map(|tag| format!("\"{}{GZIP_SUFFIX}\"", tag.trim_matches('"')));
    if let Some(tag) = tag.and_then(|tag| HeaderValue::try_from(tag).ok()) {
        headers.insert(header::ETAG, tag);
    }
    true
}

/// Returns whether to compress a response. One that must not be stored holds a secret, which its compressed length
/// could give away.
fn is_worthwhile(response: &HttpResponse) -> bool {
    let header = |name| text(response.headers(), name).unwrap_or_default();
    matches!(response.body().size(), BodySize::Sized(SMALLEST..))
        && ["json", "text/", "javascript", "svg", "wasm"].iter().any(|kind| header(header::CONTENT_TYPE).contains(kind))
        && header(header::CONTENT_ENCODING).is_empty()
        && !header(header::CACHE_CONTROL).contains("no-store")
}
