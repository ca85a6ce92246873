//! Lets pages of other origins call the API. Keys travel in a header, so credentials are never allowed.

use std::str::FromStr;

use actix_web::http::header::{self, HeaderMap, HeaderValue};
use actix_web::http::{Method, Uri};

use super::Reply;

const EXPOSED: &str =
    "ETag, Location, Retry-After, Allow, Content-Disposition, Idempotent-Replayed, WWW-Authenticate, X-Request-Id";

/// The origins whose pages may read the API's answers.
#[derive(Clone, Debug)]
pub enum Origins {
    Any,
    Only(Vec<String>),
}

impl FromStr for Origins {
    type Err = String;

    fn from_str(text: &str) -> Result<Origins, String> {
        let origin = |text: &str| {
            let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
            let is_origin = text.parse::<Uri>().is_ok_and(|uri| uri.scheme().is_some() && uri.path() == "/");
            if is_origin { Ok(text) } else { Err(format!("{text:?} is not an origin such as https://app.example")) }
        };
        match text.trim() {
            "*" => Ok(Origins::Any),
            "off" => Ok(Origins::Only(Vec::new())),
            list => list.split(',').map(origin).collect::<Result<_, _>>().map(Origins::Only),
        }
    }
}

impl Origins {
    pub(super) fn permit(&self, origin: &HeaderValue, answer: &mut HeaderMap) {
        let allowed = match self {
            Origins::Any => HeaderValue::from_static("*"),
            Origins::Only(origins) if origins.iter().any(|allowed| origin == allowed) => origin.clone(),
            Origins::Only(_) => return,
        };
        answer.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, allowed);
        answer.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, HeaderValue::from_static(EXPOSED));
    }
}

/// Returns whether other origins may call this path. The pages are left out, since they are for their own origin only.
pub(super) fn covers(path: &str) -> bool {
    path.starts_with("/v1/")
        || path.starts_with("/problems/")
        || ["/openapi.json", "/openapi-portable.json", "/healthz", "/readyz"].contains(&path)
}

/// Returns the reply to a preflight, or `None` for any other request. The reply is the same for an unknown route, whose
/// 404 the page can then read.
pub(super) fn preflight(method: &Method, request: &HeaderMap) -> Option<Reply> {
    if method != Method::OPTIONS || !request.contains_key(header::ACCESS_CONTROL_REQUEST_METHOD) {
        return None;
    }
    // `*` stands for every header but Authorization.
    let reply =
        Reply::empty(204).header(header::ACCESS_CONTROL_ALLOW_METHODS, "GET, HEAD, POST, PUT, PATCH, DELETE").header(
            header::ACCESS_CONTROL_ALLOW_HEADERS,
            "Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match, Last-Event-ID, *",
        );
    Some(reply.header(header::ACCESS_CONTROL_MAX_AGE, "86400"))
}
