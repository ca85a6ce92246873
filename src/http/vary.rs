//! The request's headers that an answer depends on, in one `Vary`, since some clients read only the first.

use actix_web::http::header::{self, HeaderMap, HeaderValue};

pub(super) fn add(headers: &mut HeaderMap, name: &'static str) {
    let value = match headers.get(header::VARY).and_then(|value| value.to_str().ok()) {
        None => HeaderValue::from_static(name),
        Some(known) if known.split(", ").any(|it| it == name) => return,
        Some(known) => HeaderValue::try_from(format!("{known}, {name}")).expect("names of headers are ASCII"),
    };
    headers.insert(header::VARY, value);
}
