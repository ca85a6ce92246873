//! The HTTP API: a table of operations, from which both the router and the OpenAPI document are made.

mod answer;
mod doc;
pub mod openapi;
mod operation;
mod routes;
mod swagger;
mod write;

use crate::http::Route;
use crate::service::Action;

pub fn routes() -> Vec<Route> {
    let metrics = Route::open("GET /metrics", |app, _| async move { Ok(app.metrics()) }).guarded(Action::Administer);
    routes::operations()
        .into_iter()
        .map(|operation| operation.route)
        .chain(swagger::routes())
        .chain([metrics])
        .collect()
}
