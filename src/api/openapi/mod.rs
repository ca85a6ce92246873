//! The OpenAPI 3.1 document, made from the table of operations and the schemas that utoipa derives.

mod components;
mod examples;
mod games;
mod operation;
mod portable;

use serde_json::{Map, Value, json};

use self::components::Components;
pub use self::portable::portable;
use super::operation::Operation;
use super::routes;

pub fn document() -> Value {
    let mut components = Components::new();
    let mut paths = Map::new();
    let mut tags = Vec::new();
    for Operation { route, doc } in &routes::operations() {
        let path = paths.entry(route.path).or_insert_with(|| json!({}));
        path[route.method.as_str().to_lowercase()] = operation::describe(route, doc, &mut components);
        tags.push(json!({"name": doc.tag}));
    }
    tags.dedup();
    tags.push(json!({"name": operation::RECEIVER_TAG}));
    let mut webhooks = json!({"changes": {"post": operation::delivery(&mut components)}});
    let mut schemas = components.into_schemas();
    games::add(&mut schemas);
    let mut paths = Value::Object(paths);
    examples::add(&mut paths, &schemas);
    examples::add(&mut webhooks, &schemas);
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "cardroom",
            "version": env!("CARGO_PKG_VERSION"),
            "description": include_str!("overview.md"),
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": "/"}],
        "tags": tags,
        "paths": paths,
        "webhooks": webhooks,
        "components": {
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer", "description": "A club's key or a table's token."}},
            "parameters": operation::shared_parameters(),
            "responses": operation::shared_responses(),
            "schemas": schemas,
        },
    })
}
