//! The OpenAPI document.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Server, cardroom};

pub fn document() -> Value {
    serde_json::from_slice(&cardroom().arg("openapi").output().unwrap().stdout).unwrap()
}

fn portable() -> Value {
    serde_json::from_slice(&cardroom().args(["openapi", "--portable"]).output().unwrap().stdout).unwrap()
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
    for document in [document(), portable()] {
        check(&document, &document);
    }
}

#[test]
fn the_document_and_its_viewer_are_served_from_the_program() {
    let server = Server::start();
    let api = server.anonymous();
    assert_eq!(api.get("/openapi.json"), document());
    assert_eq!(api.get("/openapi-portable.json"), portable());
    let page = api.send("GET", "/docs", Value::Null).text();
    let files: Vec<_> = page.split('"').filter(|part| part.starts_with("/docs/")).collect();
    assert!(files.len() >= 3 && !page.contains("//"), "{page}");
    for file in files {
        assert_eq!(api.send("GET", file, Value::Null).status, 200, "{file}");
    }
}

#[test]
fn the_committed_document_is_current() {
    for (file, document) in [("cardroom.json", document()), ("cardroom-portable.json", portable())] {
        let path = format!("{}/openapi/{file}", env!("CARGO_MANIFEST_DIR"));
        let current = format!("{document:#}\n");
        if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
            std::fs::write(&path, &current).unwrap();
        }
        assert!(std::fs::read_to_string(path).unwrap() == current, "run this test with UPDATE_SNAPSHOTS=1");
    }
}

#[test]
fn the_portable_document_has_the_same_operations_and_only_flat_schemas() {
    fn check(schema: &Value, at: &str) {
        let is_plain_or_null = schema["oneOf"].as_array().is_none_or(|it| it.len() == 2 && it[1]["type"] == "null");
        let has_one_type = schema["type"].as_array().is_none_or(|it| it.len() == 2 && it[1] == "null");
        let is_flat =
            ["anyOf", "title"].iter().all(|keyword| schema.get(keyword).is_none()) && schema["allOf"][1].is_null();
        assert!(is_plain_or_null && has_one_type && is_flat, "{at}: {schema}");
        let fields = schema["properties"].as_object().into_iter().flat_map(|it| it.values());
        fields.chain(schema.get("items")).chain(schema["oneOf"].get(0)).for_each(|inner| check(inner, at));
    }
    let portable = portable();
    let ids = |document: &Value| Vec::from_iter(operations(document).into_iter().map(|it| it.2["operationId"].clone()));
    assert_eq!(ids(&portable), ids(&document()));
    let schemas = portable["components"]["schemas"].as_object().unwrap();
    schemas.iter().for_each(|(name, schema)| check(schema, name));
    assert_eq!(schemas["GameMove"]["properties"]["amount"]["type"], "integer");
    assert_eq!(schemas["Scoring"]["required"], json!(["by"]));
    // Dart's generator breaks on the first, and fills in an empty list for the second if it stands inline.
    assert!(schemas["ImportParameter"]["enum"].is_null());
    assert!(schemas["PlayerChange"]["properties"]["tags"]["oneOf"][0]["$ref"].is_string());
    assert!(!portable["paths"]["/v1/ratings"]["get"]["parameters"].to_string().contains(r#""name":"format""#));
    let receiver = &portable["webhooks"]["changes"]["post"];
    assert_eq!(receiver["security"], json!([]));
    assert!(operations(&portable).iter().all(|(.., operation)| operation["tags"] != receiver["tags"]));
}

#[test]
fn every_game_has_schemas_of_its_own() {
    let document = document();
    let schemas = &document["components"]["schemas"];
    assert_eq!(schemas["GameOptions"]["anyOf"].as_array().unwrap().len(), cardroom::rules::games().len());
    assert!(schemas["ThousandOptions"]["properties"]["barrel"].is_object());
    assert!(schemas["TwoHundredOptions"]["properties"]["barrel"].is_null());
    assert!(schemas["NewHand"]["properties"]["summary"].to_string().contains("GameSummary"));
    for name in ["NewMove", "Position", "Play", "PlayedMove", "Problem"] {
        assert!(schemas[name].to_string().contains("GameOpenMove"), "{name}");
    }
}

#[test]
fn the_examples_of_scoring_are_accepted() {
    let (server, document) = (Server::start(), document());
    for name in ["score", "position"] {
        let body = &document["paths"][format!("/v1/games/{{game}}/{name}")]["post"]["requestBody"]["content"];
        server
            .anonymous()
            .send("POST", &format!("/v1/games/thousand/{name}"), body["application/json"]["example"].clone())
            .expect(200);
    }
}
