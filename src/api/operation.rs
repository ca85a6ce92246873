//! An operation of the API: a route with its description.
//!
//! What an operation declares is what is enforced. Its [`Action`] is checked before its handler runs, and only a
//! [conditional](Draft::conditional) one is given the `If-Match`.

use std::sync::Arc;

use actix_web::http::header;
use futures_util::FutureExt;
use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use utoipa::{PartialSchema, ToSchema};

use super::answer::Answer;
use super::doc::{Content, Doc, Parameter, ResponseDoc, SchemaOf};
use super::write::{Write, WritePolicy};
use crate::http::{App, Handler, Reply, Request, Route, caching};
use crate::rules::routes::MAX_BODY;
use crate::service::etag::Precondition;
use crate::service::{Action, Cx, Error, Lane, Result};

pub struct Operation {
    pub route: Route,
    pub doc: Doc,
}

impl Operation {
    /// Begins an operation for those who may take the action. `address` is a method and a path: `GET /v1/players/{id}`.
    pub fn at(address: &'static str, action: Action) -> Draft {
        Draft { action: Some(action), ..Operation::open(address) }
    }

    /// Begins an operation that needs no key.
    pub fn open(address: &'static str) -> Draft {
        Draft {
            address,
            action: None,
            doc: Doc::default(),
            body_limit: MAX_BODY,
            secrets: &[],
            corrects: false,
            lane: |_| Lane::Quick,
        }
    }
}

/// An operation that has no handler yet.
pub struct Draft {
    address: &'static str,
    action: Option<Action>,
    doc: Doc,
    body_limit: usize,
    secrets: &'static [&'static str],
    corrects: bool,
    lane: fn(&Request) -> Lane,
}

impl Draft {
    /// Gives the operation its `operationId` and its summary.
    pub fn named(mut self, id: &'static str, summary: &'static str) -> Draft {
        self.doc.id = id;
        self.doc.summary = summary;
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

    /// Makes the operation a write that heeds `If-Match`. This comes last before the handler.
    pub fn conditional(mut self) -> Conditional {
        self.doc.takes_if_match = true;
        Conditional(self)
    }

    pub fn resumable(mut self) -> Draft {
        self.doc.resumable = true;
        self
    }

    /// Marks fields of the answer as shown only once: neither a cache nor the stored response has them.
    pub fn secret(self, secrets: &'static [&'static str]) -> Draft {
        Draft { secrets, ..self }
    }

    /// Marks a write that may correct a result, and whose answer has an `advancement`. That takes a ranking, so it is
    /// left until after the commit, where corrections share one.
    pub fn correcting(self) -> Draft {
        Draft { corrects: true, ..self }
    }

    /// Documents a JSON body that the handler reads itself.
    pub fn takes<B: ToSchema>(mut self) -> Draft {
        self.doc.body.push(Content::Json(SchemaOf::new::<B>()));
        self
    }

    pub fn optional_body(mut self) -> Draft {
        self.doc.is_body_optional = true;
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
        self.doc
            .responses
            .push(ResponseDoc { status, content: media_types.iter().map(|&it| Content::Other(it)).collect() });
        self
    }

    /// Chooses the lane of a [read](Draft::read) that is slow even when the caches are current.
    pub fn lane(self, lane: fn(&Request) -> Lane) -> Draft {
        Draft { lane, ..self }
    }

    /// Handles the operation in one read of the database.
    pub fn read<A: Answer + 'static>(self, work: fn(&mut Cx, &Request) -> Result<A>) -> Operation {
        self.reading(A::document, Arc::new(move |cx, request| work(cx, request).map(A::reply)))
    }

    /// Handles the operation in one write, without a body.
    pub fn write<A: Answer + 'static>(self, work: fn(&mut Cx, &Request) -> Result<A>) -> Operation {
        self.writing(A::document, Box::new(move |_| Box::new(move |cx, request| work(cx, request).map(A::reply))))
    }

    /// Handles the operation in one write, with a JSON body.
    pub fn write_json<B: Body, A: Answer + 'static>(self, work: fn(&mut Cx, &Request, B) -> Result<A>) -> Operation {
        self.writing_json(A::document, move |cx, request, body| work(cx, request, body).map(A::reply))
    }

    /// Handles the operation in one write, after slow work in a read, where it holds up no other write. The write must
    /// check that what was read still holds.
    pub fn prepare_and_write<P: Send + Sync + 'static, A: Answer + 'static>(
        self,
        prepare: fn(&mut Cx, &Request) -> Result<P>,
        work: fn(&mut Cx, &Request, &P) -> Result<A>,
    ) -> Operation {
        self.preparing(A::document, prepare, move |cx, request, prepared| work(cx, request, prepared).map(A::reply))
    }

    /// Handles the operation outside any one transaction.
    pub fn handle<A, F>(self, work: impl Fn(Arc<App>, Request) -> F + Send + Sync + 'static) -> Operation
    where
        A: Answer + 'static,
        F: Future<Output = Result<A>> + 'static,
    {
        let Operation { route, doc } = self.handle_unguarded(work);
        let route = match route.action {
            Some(action) => route.guarded(action),
            None => route,
        };
        Operation { route, doc }
    }

    /// Handles the operation as [`Draft::handle`] does, for a handler that finds its caller and checks access itself.
    pub fn handle_unguarded<A, F>(self, work: impl Fn(Arc<App>, Request) -> F + Send + Sync + 'static) -> Operation
    where
        A: Answer + 'static,
        F: Future<Output = Result<A>> + 'static,
    {
        self.finish(
            A::document,
            Box::new(move |app, request| work(app, request).map(|it| it.map(A::reply)).boxed_local()),
        )
    }

    fn reading(mut self, document: fn(&mut Doc), work: Read) -> Operation {
        if self.action.is_some_and(|action| action.rule().public) {
            let about = "The id of the event that this read follows, so that no shared cache answers it.";
            self.doc.add_query::<String>(caching::AFTER, about);
        }
        let Draft { action, lane, .. } = self;
        let handler = move |app: Arc<App>, request: Request| {
            let work = work.clone();
            async move { app.service.read_on(lane(&request), request.caller, action, move |cx| work(cx, &request)).await }
        };
        self.finish(document, Box::new(move |app, request| handler(app, request).boxed_local()))
    }

    /// Finishes the operation as a write. `start` runs before the write is queued, so what it does holds up no other
    /// write.
    fn writing(mut self, document: fn(&mut Doc), start: Box<dyn Fn(&Request) -> Write + Send + Sync>) -> Operation {
        let policy = self.write_policy();
        let handler = move |app, request: Request| {
            let work = start(&request);
            policy.run(app, Arc::new(request), work).boxed_local()
        };
        self.finish(document, Box::new(handler))
    }

    fn writing_json<B: Body>(
        self,
        document: fn(&mut Doc),
        work: impl Fn(&mut Cx, &Request, B) -> Result<Reply> + Copy + Send + Sync + 'static,
    ) -> Operation {
        let start = move |request: &Request| -> Write {
            // Only a write that runs again has to parse the body itself.
            let parsed = Mutex::new(Some(request.json()));
            Box::new(move |cx, request| {
                let body = parsed.lock().take().unwrap_or_else(|| request.json());
                work(cx, request, body?)
            })
        };
        self.takes::<B>().writing(document, Box::new(start))
    }

    fn preparing<P: Send + Sync + 'static>(
        mut self,
        document: fn(&mut Doc),
        prepare: fn(&mut Cx, &Request) -> Result<P>,
        work: impl Fn(&mut Cx, &Request, &P) -> Result<Reply> + Copy + Send + Sync + 'static,
    ) -> Operation {
        let policy = self.write_policy();
        let handler = move |app: Arc<App>, request: Request| async move {
            let request = Arc::new(request);
            let shared = request.clone();
            let prepare = move |cx: &mut Cx| prepare(cx, &shared);
            // A refusal still goes to the write, where a repeated request finds its stored response.
            let prepared = app.service.read_on(Lane::Long, request.caller, policy.action, prepare).await;
            let write: Write = Box::new(move |cx, request| work(cx, request, prepared.as_ref().map_err(Error::clone)?));
            policy.run(app, request, write).await
        };
        self.finish(document, Box::new(move |app, request| handler(app, request).boxed_local()))
    }

    fn write_policy(&mut self) -> WritePolicy {
        self.doc.takes_idempotency_key = self.address.starts_with("POST ");
        WritePolicy {
            action: self.action,
            takes_idempotency_key: self.doc.takes_idempotency_key,
            corrects: self.corrects,
            secrets: self.secrets,
        }
    }

    fn finish(self, document: fn(&mut Doc), handler: Handler) -> Operation {
        let Draft { address, action, mut doc, body_limit, .. } = self;
        document(&mut doc);
        let known_query = Some(doc.query.iter().map(|parameter| parameter.name).collect());
        Operation { route: Route { body_limit, known_query, ..Route::new(address, action, handler) }, doc }
    }
}

type Read = Arc<dyn Fn(&mut Cx, &Request) -> Result<Reply> + Send + Sync>;

/// A type that a request's JSON body is read as.
pub trait Body: DeserializeOwned + ToSchema + Send + 'static {}

impl<B: DeserializeOwned + ToSchema + Send + 'static> Body for B {}

/// A [`Draft`] whose handler also takes the request's `If-Match`. A handler that leaves it unused gets a warning.
pub struct Conditional(Draft);

impl Conditional {
    pub fn write<A: Answer + 'static>(self, work: fn(&mut Cx, &Request, &Precondition) -> Result<A>) -> Operation {
        let write = move |cx: &mut Cx, request: &Request| work(cx, request, &if_match(request)).map(A::reply);
        self.0.writing(A::document, Box::new(move |_| Box::new(write)))
    }

    pub fn write_json<B: Body, A: Answer + 'static>(
        self,
        work: fn(&mut Cx, &Request, B, &Precondition) -> Result<A>,
    ) -> Operation {
        self.0.writing_json(A::document, move |cx, request, body| {
            work(cx, request, body, &if_match(request)).map(A::reply)
        })
    }

    pub fn prepare_and_write<P: Send + Sync + 'static, A: Answer + 'static>(
        self,
        prepare: fn(&mut Cx, &Request) -> Result<P>,
        work: fn(&mut Cx, &Request, &P, &Precondition) -> Result<A>,
    ) -> Operation {
        self.0.preparing(A::document, prepare, move |cx, request, prepared| {
            work(cx, request, prepared, &if_match(request)).map(A::reply)
        })
    }
}

fn if_match(request: &Request) -> Precondition {
    Precondition::from_header(request.header(header::IF_MATCH))
}
