//! Styles, scripts and icons, embedded from `src/pages/assets`.

use std::collections::HashMap;
use std::sync::LazyLock;

use actix_web::http::header;
use include_dir::{Dir, include_dir};

use crate::http::{Reply, Route};
use crate::service::etag::etag_of;
use crate::service::{Code, say};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/pages/assets");

struct Asset {
    bytes: &'static [u8],
    tag: String,
}

static ASSETS: LazyLock<HashMap<&str, Asset>> = LazyLock::new(|| {
    let named = FOLDER.files().filter_map(|file| Some((file.path().to_str()?, file.contents())));
    named.map(|(name, bytes)| (name, Asset { bytes, tag: etag_of(bytes) })).collect()
});

/// The version in the assets' addresses.
/// There is one for all files, so that it holds for those that a script imports by a relative address too.
static VERSION: LazyLock<String> =
    LazyLock::new(|| etag_of(&Vec::from_iter(FOLDER.files().flat_map(|file| file.contents().iter().copied()))));

/// Returns the address of an asset. The address changes with its content, so browsers may keep it for good.
pub fn address(name: &str) -> String {
    format!("/assets/{}/{name}", *VERSION)
}

pub fn route() -> Route {
    Route::open("GET /assets/{version}/{name}", async |_, request| {
        let name: String = request.param("name")?;
        let asset = ASSETS.get(name.as_str()).ok_or_else(|| Code::NotFound.because(say!("no-such-route")))?;
        let media_type = match name.rsplit('.').next() {
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "application/octet-stream",
        };
        let is_current = request.param::<String>("version")? == *VERSION;
        let caching = if is_current { "public, max-age=31536000, immutable" } else { "no-cache" };
        Ok(Reply::bytes(media_type, asset.bytes).tagged(asset.tag.clone()).header(header::CACHE_CONTROL, caching))
    })
}
