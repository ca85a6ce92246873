//! The HTTP API: a table of routes, from which both the router and the OpenAPI document are made.

pub mod openapi;
mod routes;

pub use routes::{File, routes};
