//! Entity tags, and the conditions that requests put on them.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::{Code, Result};

/// What ends the ETag of a compressed answer, whose bytes are not those of the plain one.
pub const GZIP_SUFFIX: &str = ".gzip";

/// A view as JSON, with its ETag.
#[derive(Clone, Debug)]
pub struct Rendered {
    pub body: Arc<[u8]>,
    pub tag: String,
}

impl Rendered {
    pub fn of(view: &impl Serialize) -> Rendered {
        let body = to_json(view);
        Rendered { tag: etag_of(&body), body: body.into() }
    }
}

pub fn to_json(view: &impl Serialize) -> Vec<u8> {
    let mut body = Vec::with_capacity(1024);
    serde_json::to_writer(&mut body, view).expect("views have string keys only");
    body
}

/// Returns an ETag that changes whenever the bytes do.
pub fn etag_of(body: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(&Sha256::digest(body)[..12])
}

/// The tags of an `If-Match` or `If-None-Match` header, if there was one.
#[derive(Clone, Debug, Default)]
pub struct Precondition(Option<String>);

impl Precondition {
    pub const NONE: Precondition = Precondition(None);

    pub fn from_header(header: Option<&str>) -> Precondition {
        Precondition(header.map(str::to_owned))
    }

    /// Returns the condition that a resource still has this version.
    pub fn version(version: i32) -> Precondition {
        Precondition(Some(version.to_string()))
    }

    pub fn is_given(&self) -> bool {
        self.0.is_some()
    }

    pub fn contains(&self, tag: &str) -> bool {
        self.each().any(|given| given == "*" || given == tag)
    }

    /// Refuses a write that was made for another version. What follows a dot in a tag is not part of the version.
    pub fn check(&self, version: &str) -> Result<()> {
        let fits = |given: &str| given == "*" || given.split('.').next() == Some(version);
        if !self.is_given() || self.each().any(fits) { Ok(()) } else { Err(Code::StaleTag.error()) }
    }

    /// Applies [`Precondition::check`] to a resource that is tagged by its body.
    pub fn check_view(&self, view: &impl Serialize) -> Result<()> {
        if self.is_given() { self.check(&etag_of(&to_json(view))) } else { Ok(()) }
    }

    /// Returns each tag that was given, as the plain body has it. A proxy that compresses a response weakens its tag,
    /// so `W/` is ignored.
    fn each(&self) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .flat_map(|header| header.split(','))
            .map(|tag| tag.trim().trim_start_matches("W/").trim_matches('"'))
            .map(|tag| tag.strip_suffix(GZIP_SUFFIX).unwrap_or(tag))
    }
}
