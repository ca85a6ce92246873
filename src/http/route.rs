//! A route: where it is, who may call it, what it takes and gives, and its handler.

use std::sync::Arc;

use actix_web::http::{Method, header};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::{Answer, App, Reply, Request};
use crate::model::Role;
use crate::service::{Cx, Error, Result, idempotency};

pub const MAX_BODY: usize = 2 << 20;

/// Who may call a route. The use case checks again, and also which club or match the caller reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Keys are not looked at.
    Anyone,
    /// Anyone, if the club has made the thing public, and otherwise a viewer.
    Public,
    Key(Role),
}

impl Access {
    pub const VIEWER: Access = Access::Key(Role::Viewer);
    pub const SCORER: Access = Access::Key(Role::Scorer);
    pub const ORGANISER: Access = Access::Key(Role::Organiser);

    /// Comes before all else, so that a caller without the right learns nothing from how a request is refused.
    fn check(self, cx: &Cx) -> Result<()> {
        if let Access::Key(role) = self { cx.actor_as(role).map(drop) } else { Ok(()) }
    }
}

type Handler = Box<dyn Fn(Arc<App>, Request) -> LocalBoxFuture<'static, Result<Reply>> + Send + Sync>;

pub struct Route {
    pub method: Method,
    pub path: &'static str,
    pub access: Access,
    pub doc: Doc,
    pub(super) body_limit: usize,
    pub(super) handler: Handler,
}

/// What the OpenAPI document says of a route.
#[derive(Default)]
pub struct Doc {
    /// Empty for a route that is not part of the API, such as a page.
    pub id: &'static str,
    pub summary: &'static str,
    pub description: &'static str,
    pub tag: &'static str,
    /// An API route refuses any query parameter that is not here.
    pub query: Vec<Parameter>,
    pub body: Vec<Content>,
    /// In place of the one that is made from the body's schema.
    pub example: Option<&'static str>,
    pub outcomes: Vec<Outcome>,
    pub takes_if_match: bool,
    pub takes_idempotency_key: bool,
    /// Whether a table's token may call it.
    pub for_tokens: bool,
    /// Whether it takes a place in the change log, which can expire.
    pub resumable: bool,
}

pub struct Parameter {
    pub name: &'static str,
    pub description: &'static str,
    pub required: bool,
    pub schema: fn() -> RefOr<Schema>,
}

pub struct Outcome {
    pub status: u16,
    pub content: Vec<Content>,
}

pub enum Content {
    Json(SchemaOf),
    Page(SchemaOf),
    /// Of this media type.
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

/// A route that has no handler yet.
pub struct Draft {
    method: Method,
    path: &'static str,
    access: Access,
    doc: Doc,
    body_limit: usize,
    secrets: &'static [&'static str],
}

impl Route {
    /// `address` is a method and a path: `GET /v1/players/{id}`.
    pub fn at(address: &'static str, access: Access) -> Draft {
        let (method, path) = address.split_once(' ').expect("a method and a path");
        let method = method.parse().expect("a method");
        Draft { method, path, access, doc: Doc::default(), body_limit: MAX_BODY, secrets: &[] }
    }
}

impl Draft {
    /// Makes it an operation of the API.
    pub fn named(mut self, id: &'static str, summary: &'static str) -> Draft {
        (self.doc.id, self.doc.summary) = (id, summary);
        self
    }

    pub fn described(mut self, description: &'static str) -> Draft {
        self.doc.description = description;
        self
    }

    pub fn example(mut self, body: &'static str) -> Draft {
        self.doc.example = Some(body);
        self
    }

    pub fn query<T: PartialSchema>(mut self, name: &'static str, description: &'static str) -> Draft {
        self.doc.add_query::<T>(name, description);
        self
    }

    pub fn required_query<T: PartialSchema>(mut self, name: &'static str, description: &'static str) -> Draft {
        self.doc.query.push(Parameter { name, description, required: true, schema: T::schema });
        self
    }

    /// Its handler heeds `If-Match`.
    pub fn conditional(mut self) -> Draft {
        self.doc.takes_if_match = true;
        self
    }

    pub fn resumable(mut self) -> Draft {
        self.doc.resumable = true;
        self
    }

    pub fn for_tokens(mut self) -> Draft {
        self.doc.for_tokens = true;
        self
    }

    /// These fields of its answer are shown once: neither a cache nor a repeat has them.
    pub fn secret(self, secrets: &'static [&'static str]) -> Draft {
        Draft { secrets, ..self }
    }

    /// Documents a JSON body that the handler reads itself.
    pub fn takes<B: ToSchema>(mut self) -> Draft {
        self.doc.body.push(Content::Json(SchemaOf::new::<B>()));
        self
    }

    /// Takes a file of one of these media types, of at most `limit` bytes.
    pub fn takes_file(mut self, media_types: &[&'static str], limit: usize) -> Draft {
        self.doc.body.extend(media_types.iter().map(|&it| Content::Other(it)));
        Draft { body_limit: limit, ..self }
    }

    /// Documents a plain [`Reply`] that is made from this kind of answer.
    pub fn answers<A: Answer>(mut self) -> Draft {
        A::document(&mut self.doc);
        self
    }

    /// Documents the media types of a plain [`Reply`].
    pub fn gives(mut self, status: u16, media_types: &[&'static str]) -> Draft {
        self.doc.outcomes.push(Outcome { status, content: media_types.iter().map(|&it| Content::Other(it)).collect() });
        self
    }

    /// Handles it in one read of the database.
    pub fn read<A: Answer + 'static>(self, work: fn(&mut Cx, &Request) -> Result<A>) -> Route {
        let access = self.access;
        let work: Reading =
            Arc::new(move |cx, request| access.check(cx).and_then(|()| work(cx, request)).map(A::reply));
        self.handled(A::document, Box::new(move |app, request| run_read(app, request, work.clone()).boxed_local()))
    }

    /// Handles it in one write, without a body.
    pub fn write<A: Answer + 'static>(self, work: fn(&mut Cx, &Request) -> Result<A>) -> Route {
        self.writing(A::document, move |_| Box::new(move |cx, request| work(cx, request).map(A::reply)))
    }

    /// Handles it in one write. The body is parsed before the write begins.
    pub fn write_json<B, A>(self, work: fn(&mut Cx, &Request, B) -> Result<A>) -> Route
    where
        B: DeserializeOwned + ToSchema + Send + 'static,
        A: Answer + 'static,
    {
        self.takes::<B>().writing(A::document, move |request| {
            // Only a write that runs again has to parse the body itself.
            let parsed = Mutex::new(Some(request.json()));
            Box::new(move |cx, request| {
                let body = parsed.lock().take().unwrap_or_else(|| request.json());
                work(cx, request, body?).map(A::reply)
            })
        })
    }

    /// Handles it in one write, after slow work in a read. The write must check that what was read still holds.
    pub fn prepare_and_write<P: Send + Sync + 'static, A: Answer + 'static>(
        mut self,
        prepare: fn(&mut Cx, &Request) -> Result<P>,
        work: fn(&mut Cx, &Request, &P) -> Result<A>,
    ) -> Route {
        let guard = self.guard();
        let handler = move |app: Arc<App>, request: Request| async move {
            let request = Arc::new(request);
            let shared = request.clone();
            let prepare = move |cx: &mut Cx| guard.access.check(cx).and_then(|()| prepare(cx, &shared));
            // A refusal still goes to the write, where a repeated request finds its first answer.
            let prepared = app.service.read(request.caller, prepare).await;
            let write: Writing =
                Box::new(move |cx, request| work(cx, request, prepared.as_ref().map_err(Error::clone)?).map(A::reply));
            run_write(app, request, guard, write).await
        };
        self.handled(A::document, Box::new(move |app, request| handler(app, request).boxed_local()))
    }

    /// Handles it in any other way. The handler answers for [`Access`].
    pub fn handle<A, F>(self, work: impl Fn(Arc<App>, Request) -> F + Send + Sync + 'static) -> Route
    where
        A: Answer + 'static,
        F: Future<Output = Result<A>> + 'static,
    {
        self.handled(
            A::document,
            Box::new(move |app, request| work(app, request).map(|it| it.map(A::reply)).boxed_local()),
        )
    }

    fn writing(mut self, document: fn(&mut Doc), start: impl Fn(&Request) -> Writing + Send + Sync + 'static) -> Route {
        let guard = self.guard();
        self.handled(
            document,
            Box::new(move |app, request| {
                let work = start(&request);
                run_write(app, Arc::new(request), guard, work).boxed_local()
            }),
        )
    }

    fn guard(&mut self) -> Guard {
        self.doc.takes_idempotency_key = self.method == Method::POST;
        Guard { access: self.access, repeatable: self.doc.takes_idempotency_key, secrets: self.secrets }
    }

    fn handled(self, document: fn(&mut Doc), handler: Handler) -> Route {
        let Draft { method, path, access, mut doc, body_limit, .. } = self;
        document(&mut doc);
        Route { method, path, access, doc, body_limit, handler }
    }
}

type Reading = Arc<dyn Fn(&mut Cx, &Request) -> Result<Reply> + Send + Sync>;
type Writing = Box<dyn Fn(&mut Cx, &Request) -> Result<Reply> + Send + Sync>;

#[derive(Clone, Copy)]
struct Guard {
    access: Access,
    repeatable: bool,
    secrets: &'static [&'static str],
}

async fn run_read(app: Arc<App>, request: Request, work: Reading) -> Result<Reply> {
    app.service.read(request.caller, move |cx| work(cx, &request)).await
}

async fn run_write(app: Arc<App>, request: Arc<Request>, guard: Guard, work: Writing) -> Result<Reply> {
    let write = app.service.write(request.caller, move |cx| {
        guard.access.check(cx)?;
        let Some(key) = request.header("idempotency-key").filter(|_| guard.repeatable) else {
            return work(cx, &request);
        };
        if let Some(first) = idempotency::claim(cx, key, &request.address, &request.body)? {
            return Ok(first.into());
        }
        let reply = work(cx, &request)?;
        idempotency::keep(cx, key, reply.to_keep(guard.secrets)).map(|()| reply)
    });
    let reply = write.await?;
    Ok(if guard.secrets.is_empty() { reply } else { reply.header(header::CACHE_CONTROL, "no-store") })
}
