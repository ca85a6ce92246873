//! A route: where it is, who may call it, and its handler.

use std::sync::Arc;

use actix_web::http::Method;
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;

use super::{App, Reply, Request};
use crate::rules::routes::MAX_BODY;
use crate::service::{Action, Result, access};

pub type Handler = Box<dyn Fn(Arc<App>, Request) -> LocalBoxFuture<'static, Result<Reply>> + Send + Sync>;

pub struct Route {
    pub method: Method,
    pub path: &'static str,
    /// What the bearer of the `Authorization` header must be allowed to do. With `None`, that header is not read.
    pub action: Option<Action>,
    pub body_limit: usize,
    /// The only query parameters that the route takes, or `None` if it takes any.
    pub known_query: Option<Vec<&'static str>>,
    pub handler: Handler,
}

impl Route {
    /// Makes a route that needs no key. `address` is a method and a path, such as `GET /docs/{file}`.
    pub fn open<F>(address: &'static str, work: impl Fn(Arc<App>, Request) -> F + Send + Sync + 'static) -> Route
    where
        F: Future<Output = Result<Reply>> + 'static,
    {
        Route::new(address, None, Box::new(move |app, request| work(app, request).boxed_local()))
    }

    /// Makes a route whose handler checks the action in its own transaction.
    pub fn new(address: &'static str, action: Option<Action>, handler: Handler) -> Route {
        let (method, path) = address.split_once(' ').expect("a method and a path");
        let method = method.parse().expect("a method");
        Route { method, path, action, body_limit: MAX_BODY, known_query: None, handler }
    }

    /// Returns whether a shared cache may hold a stranger's answer. A match moves too fast for that.
    pub fn is_shareable(&self) -> bool {
        self.method == Method::GET && matches!(self.action, Some(Action::ReadPublic | Action::ReadStatistics))
    }

    /// Lets in only a caller who may take the action. That costs a read, so it is for a handler with no transaction.
    pub fn guarded(self, action: Action) -> Route {
        if action.rule().public {
            return Route { action: Some(action), ..self };
        }
        let inner = Arc::new(self.handler);
        let handler: Handler = Box::new(move |app, request| {
            let inner = inner.clone();
            Box::pin(async move {
                app.service.read(request.caller, move |cx| access::admit(cx, action)).await?;
                inner(app, request).await
            })
        });
        Route { action: Some(action), handler, ..self }
    }
}
