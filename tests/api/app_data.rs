//! The `external_id` and `metadata` that an app keeps on players and matches.

use serde_json::{Value, json};

use crate::support::{Api, Server, id};

fn own_data(view: &Value) -> Value {
    json!([view["external_id"], view["metadata"]])
}

#[test]
fn they_are_stored_found_changed_and_cleared() {
    let server = Server::start();
    let api = server.admin();
    let fields = json!({"external_id": "app/17", "metadata": {"цвет": ["green", 1.5, null]}});
    api.new_match(3, json!({}));
    for (list, path) in [
        ("/v1/players", format!("/v1/players/{}", api.player(json!({"name": "A"})))),
        ("/v1/matches", api.new_match(3, json!({}))),
    ] {
        let found = |api: &Api| Vec::from_iter(api.items(&format!("{list}?external_id=app/17")).iter().map(id));
        assert_eq!(own_data(&api.patch(&path, fields.clone())), own_data(&fields));
        assert_eq!(own_data(&api.patch(&path, json!({"name": "Renamed"}))), own_data(&fields));
        assert_eq!((found(&api), found(&server.new_club())), (vec![id(&api.get(&path))], vec![]));
        api.patch(&path, json!({"external_id": null, "metadata": null}));
        assert_eq!((own_data(&api.get(&path)), found(&api)), (json!([null, null]), vec![]));
    }
}

#[test]
fn metadata_is_a_small_object_that_comes_back_as_it_was_written() {
    let server = Server::start();
    let send = |metadata: &str| {
        server.admin().bytes("POST", "/v1/players", format!(r#"{{"name": "A", "metadata": {metadata}}}"#).as_bytes())
    };
    assert!(
        send(r#"{"n": 123456789012345678901234567890}"#).text().contains(r#"{"n":123456789012345678901234567890}"#)
    );
    let of_length = |bytes: usize| format!(r#"{{"a": "{}"}}"#, "x".repeat(bytes - r#"{"a":""}"#.len()));
    let of_depth = |levels: usize| format!(r#"{{"a": {}{}}}"#, "[".repeat(levels - 1), "]".repeat(levels - 1));
    for fitting in [of_length(2048), of_depth(8), r#"{"a": "\u0000"}"#.to_owned()] {
        send(&fitting).expect(201);
    }
    for refused in [&of_length(2049), &of_depth(9), "[]", "7", r#"{"a": "\ud800"}"#] {
        assert_eq!(send(refused).refused(422, "invalid_request")["pointer"], "/metadata");
    }
}

#[test]
fn the_public_reads_neither() {
    let server = Server::start();
    let api = server.admin();
    let fields = json!({"external_id": "secret-1", "metadata": {"phone": "secret-2"}, "public": true});
    let table = api.new_match(3, fields.clone());
    let seated = api.as_player(api.get(&table)["players"][0].as_str().unwrap());
    let mut stream = server.anonymous().follow(&format!("{table}/events"));
    for insider in [api.as_role("viewer"), seated.clone()] {
        assert_eq!(own_data(&insider.get(&table)), own_data(&fields));
    }
    for outsider in [server.anonymous(), server.new_club(), api.as_player(&api.players(1)[0])] {
        assert_eq!(own_data(&outsider.get(&table)), json!([null, null]));
    }
    api.patch(&table, json!({"name": "Final"}));
    assert_eq!(own_data(&stream.next_of("match")["match"]), json!([null, null]));

    let player = api.player(json!({"name": "A", "external_id": "secret-3", "metadata": {"phone": "secret-4"}}));
    for outsider in [api.as_role("viewer"), seated] {
        assert!(!outsider.send("GET", &format!("/v1/players/{player}"), Value::Null).text().contains("secret"));
        outsider.send("GET", "/v1/players?external_id=secret-3", Value::Null).refused(403, "forbidden");
    }
}
