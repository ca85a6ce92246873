//! What the OpenAPI document says of one operation.

use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

/// The media type of a file of any kind.
pub const ANY_FILE: &str = "application/octet-stream";

/// An operation's description, which its [`Draft`](super::operation::Draft) and its handler's types fill in.
#[derive(Default)]
pub struct Doc {
    /// The `operationId`.
    pub id: &'static str,
    pub summary: &'static str,
    pub description: &'static str,
    pub tag: &'static str,
    /// The query parameters. The operation refuses any that is not here.
    pub query: Vec<Parameter>,
    pub body: Vec<Content>,
    /// An example of the body, in place of the one that is made from the body's schema.
    pub example: Option<&'static str>,
    pub responses: Vec<ResponseDoc>,
    pub is_body_optional: bool,
    pub takes_if_match: bool,
    pub takes_idempotency_key: bool,

    /// Whether the operation takes a place in the change log, which can expire.
    pub resumable: bool,
}

pub struct Parameter {
    pub name: &'static str,
    pub description: &'static str,
    pub required: bool,
    pub schema: fn() -> RefOr<Schema>,
}

pub struct ResponseDoc {
    pub status: u16,
    pub content: Vec<Content>,
}

pub enum Content {
    Json(SchemaOf),
    Page(SchemaOf),
    /// A body of this media type, which has no schema.
    Other(&'static str),
}

type Named = (String, RefOr<Schema>);

/// A type's schema, built only when the document is.
#[derive(Clone, Copy)]
pub struct SchemaOf(pub fn() -> (Named, Vec<Named>));

impl SchemaOf {
    pub fn new<T: ToSchema>() -> SchemaOf {
        SchemaOf(|| {
            let mut used = Vec::new();
            T::schemas(&mut used);
            ((T::name().into_owned(), T::schema()), used)
        })
    }
}

impl Doc {
    pub fn add_query<T: PartialSchema>(&mut self, name: &'static str, description: &'static str) {
        self.query.push(Parameter { name, description, required: false, schema: T::schema });
    }

    pub fn add_paging(&mut self) {
        self.add_query::<u32>(
            "limit",
            "The most items on the page, from 1 to 1,000; by default 100. It also ends at 4 MiB.",
        );
        self.add_query::<String>("cursor", "The `next_cursor` of the page before.");
    }
}
