//! The check that keeps the OpenAPI document compatible, tried on changes to the real document.

use std::process::Command;

use serde_json::{Value, json};

use crate::contract::document;

/// What the check reports once each pointer has its value, where null removes.
fn report(changes: &[(&str, Value)]) -> String {
    let (old, folder) = (document(), tempfile::tempdir().unwrap());
    let mut new = old.clone();
    for (pointer, value) in changes {
        let pointer =
            if pointer.starts_with('/') { (*pointer).to_owned() } else { format!("/components/schemas/{pointer}") };
        let (parent, name) = pointer.rsplit_once('/').unwrap();
        let fields = new.pointer_mut(parent).and_then(Value::as_object_mut).unwrap();
        match value {
            Value::Null => drop(fields.remove(name).unwrap()),
            value => drop(fields.insert(name.to_owned(), value.clone())),
        }
    }
    let mut check = Command::new("python3");
    check.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/api_compatibility.py"));
    for (name, document) in [("old", old), ("new", new)] {
        std::fs::write(folder.path().join(name), document.to_string()).unwrap();
        check.arg(folder.path().join(name));
    }
    let outcome = check.output().unwrap();
    assert_eq!(outcome.status.success(), outcome.stderr.is_empty());
    String::from_utf8(outcome.stderr).unwrap()
}

#[test]
fn changes_that_break_a_client_are_named() {
    let report = report(&[
        ("Key/properties/key", Value::Null),
        ("NewMatch/properties/preset", Value::Null),
        ("NewClub/required", json!(["name", "id"])),
        ("Club/required", json!(["id"])),
        ("Player/properties/name/type", json!(["string", "null"])),
        ("NewKey/properties/name/maxLength", json!(5)),
        ("Role/enum", json!(["viewer", "organiser"])),
        ("/paths/~1healthz/get", Value::Null),
        ("/paths/~1v1~1keys/get/parameters", json!([])),
        ("/paths/~1v1~1games/get/security", json!([{"key": []}])),
    ]);
    for expected in [
        "POST /v1/keys: answer 201/key was removed",
        "POST /v1/matches: request/preset was removed",
        "POST /v1/clubs: request/id is now required",
        "GET /v1/clubs/{id}: answer 200/name can now be missing",
        "GET /v1/players: answer 200/items/*/name can now be null",
        "POST /v1/keys: request/name has a tighter maxLength",
        "POST /v1/keys: request/role lost the value 'scorer'",
        "GET /healthz: was removed",
        "GET /v1/keys: parameters/limit was removed",
        "GET /v1/games: needs other credentials",
    ] {
        assert!(report.lines().any(|line| line == expected), "{expected} is not in\n{report}");
    }
}

#[test]
fn additions_and_looser_requests_pass() {
    let report = report(&[
        ("Player/properties/nickname", json!({"type": "string"})),
        ("NewMatch/properties/venue", json!({"type": "string"})),
        ("NewKey/required", json!(["role"])),
        ("NewKey/properties/name/maxLength", json!(500)),
        ("Role/enum", json!(["viewer", "scorer", "organiser", "guest"])),
    ]);
    assert_eq!(report, "");
}
