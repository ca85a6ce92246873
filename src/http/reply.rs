//! An answer that can be made on any thread, and is turned into a response on the worker's.

use std::borrow::Cow;
use std::convert::Infallible;

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::web::Bytes;
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use serde::Serialize;

use crate::model::StoredResponse;
use crate::rules::Json;
use crate::service::etag::{Precondition, Rendered, to_json};

pub const JSON: &str = "application/json";

pub struct Reply {
    status: u16,
    location: Option<String>,
    tag: Option<String>,
    headers: Vec<(HeaderName, Cow<'static, str>)>,
    body: Body,
}

enum Body {
    Empty,
    Whole(Bytes),
    Stream(BoxStream<'static, Bytes>),
}

impl Reply {
    pub fn empty(status: u16) -> Reply {
        Reply { status, location: None, tag: None, headers: Vec::new(), body: Body::Empty }
    }

    /// Sends a browser on to another page.
    pub fn see_other(address: impl Into<String>) -> Reply {
        Reply::empty(303).location(address.into())
    }

    pub fn bytes(content_type: impl Into<Cow<'static, str>>, body: impl Into<Bytes>) -> Reply {
        Reply { body: Body::Whole(body.into()), ..Reply::empty(200) }.header(header::CONTENT_TYPE, content_type)
    }

    pub fn stream(content_type: &'static str, body: BoxStream<'static, Bytes>) -> Reply {
        Reply { body: Body::Stream(body), ..Reply::empty(200) }.header(header::CONTENT_TYPE, content_type)
    }

    /// Drops a streamed body. A `HEAD` request would otherwise wait for the end of a stream that it does not send.
    pub(super) fn without_stream(self) -> Reply {
        if let Body::Stream(_) = self.body { Reply { body: Body::Empty, ..self } } else { self }
    }

    pub fn status(self, status: u16) -> Reply {
        Reply { status, ..self }
    }

    pub fn location(self, location: String) -> Reply {
        Reply { location: Some(location), ..self }
    }

    pub fn tagged(self, tag: String) -> Reply {
        Reply { tag: Some(tag), ..self }
    }

    pub fn header(mut self, name: HeaderName, value: impl Into<Cow<'static, str>>) -> Reply {
        self.headers.push((name, value.into()));
        self
    }

    /// Adds a field to a body that is a JSON object with other fields.
    pub fn with_field(self, name: &str, value: &impl Serialize) -> Reply {
        let Body::Whole(bytes) = &self.body else { return self };
        let Some(fields) = bytes.strip_suffix(b"}") else { return self };
        let body = Body::Whole([fields, b",", &to_json(&name), b":", &to_json(value), b"}"].concat().into());
        Reply { body, ..self }
    }

    pub(super) fn has_header(&self, name: &HeaderName) -> bool {
        self.headers.iter().any(|(own, _)| own == name)
    }

    /// Returns the response to store for a repeat of the request: this reply, less the `secrets` among its fields.
    pub fn to_stored_response(&self, secrets: &[&str]) -> StoredResponse {
        let body = match &self.body {
            Body::Whole(bytes) if secrets.is_empty() => Json::from_text(String::from_utf8_lossy(bytes)).ok(),
            Body::Whole(bytes) => serde_json::from_slice(bytes).ok().map(|mut fields: serde_json::Map<_, _>| {
                fields.retain(|name, _| !secrets.contains(&name.as_str()));
                Json::of(&fields)
            }),
            _ => None,
        };
        StoredResponse { status: self.status, location: self.location.clone(), tag: self.tag.clone(), body }
    }

    /// Returns whether the client has this reply's ETag already.
    pub(super) fn is_known(&self, known: &Precondition) -> bool {
        self.status == 200 && self.tag.as_ref().is_some_and(|tag| known.contains(tag))
    }

    pub(super) fn into_response(self) -> HttpResponse {
        let mut response = HttpResponse::build(StatusCode::from_u16(self.status).unwrap_or(StatusCode::OK));
        for (name, value) in self.headers {
            match value {
                Cow::Borrowed(value) => response.append_header((name, HeaderValue::from_static(value))),
                Cow::Owned(value) => response.append_header((name, value)),
            };
        }
        if let Some(location) = self.location {
            response.insert_header((header::LOCATION, location));
        }
        if let Some(tag) = self.tag {
            response.insert_header((header::ETAG, format!("\"{tag}\"")));
        }
        match self.body {
            Body::Empty => response.finish(),
            Body::Whole(bytes) => response.body(bytes),
            Body::Stream(chunks) => response.streaming(chunks.map(Ok::<_, Infallible>)),
        }
    }
}

impl From<Rendered> for Reply {
    fn from(rendered: Rendered) -> Reply {
        Reply::bytes(JSON, Bytes::from_owner(rendered.body)).tagged(rendered.tag)
    }
}

impl From<StoredResponse> for Reply {
    fn from(StoredResponse { status, location, tag, body }: StoredResponse) -> Reply {
        let reply = body.map_or(Reply::empty(status), |body| Reply::bytes(JSON, body.as_str().to_owned()));
        Reply { status, location, tag, ..reply }.header(HeaderName::from_static("idempotent-replayed"), "true")
    }
}
