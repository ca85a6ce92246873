//! Styles, scripts and icons, embedded from `src/pages/assets`, and the rules as WebAssembly.

use std::collections::HashMap;
use std::sync::LazyLock;

use actix_web::http::header;
use include_dir::{Dir, include_dir};

use crate::http::{Reply, Route};
use crate::service::etag::etag_of;
use crate::service::{Code, Result, say};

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

/// The rules for phones, which `build.rs` leaves empty if the compiler cannot build them.
static MODULE_BYTES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/rules.wasm"));
const MODULE_NAME: &str = "rules.wasm";

/// The module is large, so it has a version of its own, and phones keep it while only the other files change.
static MODULE: LazyLock<Option<Asset>> =
    LazyLock::new(|| has_module().then(|| Asset { bytes: MODULE_BYTES, tag: etag_of(MODULE_BYTES) }));

pub fn has_module() -> bool {
    !MODULE_BYTES.is_empty()
}

pub fn module_address() -> Option<String> {
    MODULE.as_ref().map(|module| format!("/assets/{}/{MODULE_NAME}", module.tag))
}

pub fn routes() -> [Route; 2] {
    [
        Route::open("GET /assets/{version}/{name}", async |_, request| {
            reply(&request.param::<String>("name")?, &request.param::<String>("version")?)
        }),
        // A service worker reaches only what is under its own folder, and must keep its address.
        Route::open("GET /table-worker.js", async |_, _| reply("table-worker.js", "")),
    ]
}

fn reply(name: &str, version: &str) -> Result<Reply> {
    let asset = if name == MODULE_NAME { MODULE.as_ref() } else { ASSETS.get(name) };
    let asset = asset.ok_or_else(|| Code::NotFound.because(say!("no-such-route")))?;
    let media_type = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    };
    let is_current = version == if name == MODULE_NAME { &asset.tag } else { &*VERSION };
    let caching = if is_current { "public, max-age=31536000, immutable" } else { "no-cache" };
    Ok(Reply::bytes(media_type, asset.bytes).tagged(asset.tag.clone()).header(header::CACHE_CONTROL, caching))
}
