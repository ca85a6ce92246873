//! The OpenAPI document.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Server, cardroom};

pub fn document() -> Value {
    serde_json::from_slice(&cardroom().arg("openapi").output().unwrap().stdout).unwrap()
}

/// Each operation with its method and path.
pub fn operations(document: &Value) -> Vec<(String, &str, &Value)> {
    let paths = document["paths"].as_object().unwrap().iter();
    let methods = paths.flat_map(|(path, item)| item.as_object().unwrap().iter().map(move |method| (path, method)));
    methods.map(|(path, (method, operation))| (method.to_uppercase(), path.as_str(), operation)).collect()
}

#[test]
fn every_operation_has_an_id_a_summary_errors_and_an_example() {
    let (document, mut ids) = (document(), BTreeSet::new());
    for (method, path, operation) in operations(&document) {
        assert!(ids.insert(operation["operationId"].as_str().unwrap()), "{method} {path} shares its id");
        assert!(!operation["summary"].as_str().unwrap().is_empty(), "{method} {path}");
        let responses = operation["responses"].as_object().unwrap();
        assert!(responses.keys().any(|status| status.starts_with('2')), "{method} {path} cannot succeed");
        assert!(responses.keys().any(|status| status.starts_with('4')), "{method} {path} cannot fail");
        for body in responses.values().chain(operation.get("requestBody")) {
            let json = body["content"].get("application/json");
            assert!(json.is_none_or(|json| json["example"].is_object()), "{method} {path} lacks an example");
        }
    }
}

#[test]
fn every_reference_resolves() {
    fn check(value: &Value, document: &Value) {
        if let Some(target) = value["$ref"].as_str() {
            assert!(document.pointer(&target[1..]).is_some(), "{target}");
        }
        let children =
            value.as_array().into_iter().flatten().chain(value.as_object().into_iter().flat_map(|it| it.values()));
        children.for_each(|child| check(child, document));
    }
    let document = document();
    check(&document, &document);
}

#[test]
fn the_document_and_its_viewer_are_served_from_the_program() {
    let server = Server::start();
    let api = server.anonymous();
    assert_eq!(api.get("/openapi.json"), document());
    let page = api.send("GET", "/docs", Value::Null).text();
    let files: Vec<_> = page.split('"').filter(|part| part.starts_with("/docs/")).collect();
    assert!(files.len() >= 3 && !page.contains("//"), "{page}");
    for file in files {
        assert_eq!(api.send("GET", file, Value::Null).status, 200, "{file}");
    }
}
