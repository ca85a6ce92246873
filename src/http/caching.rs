//! Which answers a shared cache may hold.

use actix_web::http::header;

use super::Request;

/// The query parameter by which a read says that it follows an event. A cache has never seen that address, whereas it
/// may ignore a request's `Cache-Control`.
pub const AFTER: &str = "after";

/// What a stranger's read may be. A browser asks again each time, so a reload is never stale for its sake.
pub const SHARED: &str = "public, max-age=0, s-maxage=3";
pub const PRIVATE: &str = "private, no-cache";

/// Returns whether a request asks for how things stand at this very moment.
pub fn wants_latest(request: &Request) -> bool {
    let refuses_cache = |value: &str| ["no-cache", "no-store", "max-age=0"].iter().any(|it| value.contains(it));
    request.query.iter().any(|(name, value)| name == AFTER || (name == "live" && value == "true"))
        || request.header(header::CACHE_CONTROL).is_some_and(refuses_cache)
}
