//! The types that handlers return. Each both makes its reply and documents it, so the two cannot disagree.

use std::marker::PhantomData;

use serde::Serialize;
use utoipa::ToSchema;

use super::doc::{Content, Doc, ResponseDoc, SchemaOf};
use crate::http::{JSON, Reply};
use crate::service::Result;
use crate::service::etag::{Rendered, etag_of, to_json};
use crate::service::paging::{Page, Paging, Ranked};

pub trait Answer {
    fn reply(self) -> Reply;

    fn document(doc: &mut Doc);
}

/// A 200 answer with a view and its `ETag`.
pub struct Shown<T> {
    view: T,
    tag: Tag,
}

enum Tag {
    OfBody,
    Version(i32),
    Given(String),
    VersionAndBody(String),
    None,
}

pub fn shown<T>(view: T) -> Shown<T> {
    Shown { view, tag: Tag::OfBody }
}

impl<T> Shown<T> {
    /// Uses the version as the ETag, for a view that changes only with this version.
    pub fn versioned(self, version: i32) -> Shown<T> {
        Shown { tag: Tag::Version(version), ..self }
    }

    /// Makes the ETag from the version and the body, for a view that also changes in ways that a write to it need not
    /// mind.
    pub fn loosely_versioned(self, version: impl ToString) -> Shown<T> {
        Shown { tag: Tag::VersionAndBody(version.to_string()), ..self }
    }

    /// Uses the given ETag, for a view with a part that the resource itself does not have.
    pub fn tagged(self, tag: String) -> Shown<T> {
        Shown { tag: Tag::Given(tag), ..self }
    }

    /// Leaves the ETag out, for a computation, which is no resource.
    pub fn untagged(self) -> Shown<T> {
        Shown { tag: Tag::None, ..self }
    }

    pub fn created(self, location: String) -> Created<T> {
        Created(self, location)
    }

    /// Makes the answer a 201 if there is a location, and a 200 otherwise.
    pub fn perhaps_created(self, location: Option<String>) -> CreatedOrShown<T> {
        CreatedOrShown(self, location)
    }
}

impl<T: Serialize + ToSchema> Answer for Shown<T> {
    fn reply(self) -> Reply {
        let body = to_json(&self.view);
        let tag = match self.tag {
            Tag::OfBody => etag_of(&body),
            Tag::Version(version) => version.to_string(),
            Tag::Given(tag) => tag,
            Tag::VersionAndBody(version) => format!("{version}.{}", etag_of(&body)),
            Tag::None => return Reply::bytes(JSON, body),
        };
        Reply::bytes(JSON, body).tagged(tag)
    }

    fn document(doc: &mut Doc) {
        doc.responses.push(ResponseDoc { status: 200, content: vec![Content::Json(SchemaOf::new::<T>())] });
    }
}

/// A 201 answer with the new resource and its `Location`.
pub struct Created<T>(Shown<T>, String);

impl<T: Serialize + ToSchema> Answer for Created<T> {
    fn reply(self) -> Reply {
        self.0.reply().status(201).location(self.1)
    }

    fn document(doc: &mut Doc) {
        doc.responses.push(ResponseDoc { status: 201, content: vec![Content::Json(SchemaOf::new::<T>())] });
    }
}

/// A 201 answer, or a 200 if the resource was there already.
pub struct CreatedOrShown<T>(Shown<T>, Option<String>);

impl<T: Serialize + ToSchema> Answer for CreatedOrShown<T> {
    fn reply(self) -> Reply {
        match self.1 {
            Some(location) => self.0.created(location).reply(),
            None => self.0.reply(),
        }
    }

    fn document(doc: &mut Doc) {
        Shown::<T>::document(doc);
        Created::<T>::document(doc);
    }
}

impl<T: Serialize + ToSchema> Answer for Page<T> {
    fn reply(self) -> Reply {
        Rendered::of(&self).into()
    }

    fn document(doc: &mut Doc) {
        doc.responses.push(ResponseDoc { status: 200, content: vec![Content::Page(SchemaOf::new::<T>())] });
        doc.add_paging();
    }
}

/// A page of a list that is cached whole.
pub struct Cached<T>(Rendered, PhantomData<T>);

impl<T: Serialize> Cached<T> {
    pub fn page(list: &Ranked<T>, paging: &Paging) -> Result<Cached<T>> {
        Ok(Cached(list.page(paging)?, PhantomData))
    }
}

impl<T: Serialize + ToSchema> Answer for Cached<T> {
    fn reply(self) -> Reply {
        self.0.into()
    }

    fn document(doc: &mut Doc) {
        Page::<T>::document(doc);
    }
}

/// A handler that returns nothing gives a 204.
impl Answer for () {
    fn reply(self) -> Reply {
        Reply::empty(204)
    }

    fn document(doc: &mut Doc) {
        doc.responses.push(ResponseDoc { status: 204, content: Vec::new() });
    }
}

/// A plain reply documents nothing itself. Its operation describes it with
/// [`Draft::gives`](super::operation::Draft::gives) or [`Draft::answers`](super::operation::Draft::answers).
impl Answer for Reply {
    fn reply(self) -> Reply {
        self
    }

    fn document(_: &mut Doc) {}
}
