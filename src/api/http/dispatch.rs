//! Takes every request to its route, and every answer or refusal back.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use actix_web::http::Method;
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::web::{Data, Payload};
use actix_web::{HttpRequest, HttpResponse};
use uuid::Uuid;

use super::request::{self, text};
use super::{Access, ProblemDetails, Reply, Request, Route, body};
use crate::service::tags::Tags;
use crate::service::{Caller, Code, Result, Service, input, say};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// What all requests share.
pub struct App {
    pub service: Service,
    public_url: Option<Arc<str>>,
    router: matchit::Router<Vec<Route>>,
}

impl App {
    pub fn new(service: Service, routes: Vec<Route>) -> App {
        let mut by_path = BTreeMap::<_, Vec<_>>::new();
        routes.into_iter().for_each(|route| by_path.entry(route.path).or_default().push(route));
        let mut router = matchit::Router::new();
        for (path, routes) in by_path {
            router.insert(path, routes).expect("no two routes clash");
        }
        App { service, public_url: None, router }
    }

    pub fn reached_at(self, public_url: Option<String>) -> App {
        App { public_url: public_url.map(Arc::from), ..self }
    }
}

pub async fn dispatch(app: Data<App>, http: HttpRequest, mut payload: Payload) -> HttpResponse {
    let (app, started) = (app.into_inner(), Instant::now());
    let found = app.router.at(http.path()).ok();
    let routes = found.as_ref().map_or(&[][..], |found| found.value);
    let method = if http.method() == Method::HEAD { &Method::GET } else { http.method() };
    let outcome = match found.as_ref().zip(routes.iter().find(|route| route.method == method)) {
        Some((found, route)) => match read(&app, route, &found.params, &http, &mut payload).await {
            Ok(request) => (route.handler)(app.clone(), request).await,
            Err(error) => Err(error),
        },
        None if routes.is_empty() => Err(Code::NotFound.because(say!("no-such-route"))),
        None => Err(Code::MethodNotAllowed.error()),
    };

    // The route's template is logged, never the address, which may hold a token.
    let (id, route) = (Uuid::now_v7(), routes.first().map_or("", |route| route.path));
    let reply = match outcome.map_err(|error| error.into_problem()) {
        Ok(reply) if method == Method::GET => {
            reply.unless_known(&Tags::from_header(text(http.headers(), header::IF_NONE_MATCH)))
        }
        Ok(reply) => reply,
        Err(problem) => {
            if let Some(cause) = &problem.cause {
                tracing::error!(request_id = %id, %method, route, cause, "request failed");
            }
            body::discard(&http, &mut payload).await;
            let wrong_method = problem.code == Code::MethodNotAllowed;
            let reply = ProblemDetails::new(problem, request::language(http.headers())).reply();
            if wrong_method { allowing(reply, routes) } else { reply }
        }
    };
    let mut response = reply.into_response();
    let (status, microseconds) = (response.status().as_u16(), started.elapsed().as_micros() as u64);
    tracing::debug!(request_id = %id, %method, route, status, microseconds, "request");
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    if !headers.contains_key(header::CACHE_CONTROL) {
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    }
    if let Ok(id) = HeaderValue::from_str(id.simple().encode_lower(&mut Uuid::encode_buffer())) {
        headers.insert(REQUEST_ID, id);
    }
    response
}

fn allowing(reply: Reply, routes: &[Route]) -> Reply {
    reply.header(header::ALLOW, input::listed(&Vec::from_iter(routes.iter().map(|route| &route.method))))
}

async fn read(
    app: &App,
    route: &Route,
    params: &matchit::Params<'_, '_>,
    http: &HttpRequest,
    payload: &mut Payload,
) -> Result<Request> {
    let caller = if route.access == Access::Anyone { Caller::Anonymous } else { request::caller(http.headers()) };
    if matches!((route.access, caller), (Access::Key(_), Caller::Anonymous)) {
        return Err(Code::Unauthorized.because(say!("key-missing")));
    }
    let names = route.path.split('{').skip(1).filter_map(|part| Some(part.split_once('}')?.0.trim_start_matches('*')));
    Ok(Request {
        address: http.uri().path_and_query().map(ToString::to_string).unwrap_or_default(),
        params: names.filter_map(|name| Some((name, params.get(name)?.to_owned()))).collect(),
        query: query(route, http.query_string())?,
        body: body::read(http, payload, route.body_limit).await?,
        headers: http.headers().clone(),
        caller,
        public_url: app.public_url.clone(),
        language: request::language(http.headers()),
    })
}

/// A misspelt filter must not be ignored any more than a misspelt option.
fn query(route: &Route, text: &str) -> Result<Vec<(String, String)>> {
    let pairs: Vec<(String, String)> = serde_urlencoded::from_str(text).unwrap_or_default();
    let repeated = input::first_repeat(pairs.iter().map(|(name, _)| name));
    for (index, (name, value)) in pairs.iter().enumerate() {
        let shown = || name.chars().take(input::MAX_NAME).collect::<String>();
        if !route.doc.id.is_empty() && route.doc.query.iter().all(|known| known.name != name) {
            let known = input::listed(&Vec::from_iter(route.doc.query.iter().map(|known| known.name)));
            let message = say!("query-unknown", name = shown(), known = known, count = route.doc.query.len());
            return Err(Code::INVALID.because(message));
        } else if repeated == Some(index) || value.contains('\0') {
            return Err(Code::INVALID.because(say!("query-value", name = shown())));
        }
    }
    Ok(pairs)
}
