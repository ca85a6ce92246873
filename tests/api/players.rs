//! Players, and through them the conventions that every resource shares.

use serde_json::{Value, json};

use crate::support::{Server, id};

#[test]
fn a_player_is_created_changed_found_and_deleted() {
    let server = Server::start();
    let api = server.admin();
    let created = api.send("POST", "/v1/players", json!({"name": " Zoë "}));
    let path = created.header("Location");
    assert_eq!(api.get(path), created.expect(201));
    assert_eq!(api.get(path)["name"], "Zoë");
    assert_eq!(api.items("/v1/players?q=ZOE").len(), 1);

    api.send("PATCH", path, json!({"name": "Пётр"})).expect(200);
    assert_eq!(api.items("/v1/players?q=%D0%BF%D0%B5%D1%82").len(), 1);
    assert!(api.items("/v1/players?q=%25").is_empty());
    api.send("DELETE", path, Value::Null).expect(204);
    api.send("GET", path, Value::Null).refused(404, "not_found");
}

#[test]
fn pages_miss_nobody_even_among_namesakes() {
    let server = Server::start();
    let api = server.admin();
    let mut made: Vec<_> = (0..3).flat_map(|_| api.players(4)).collect();
    let mut listed: Vec<_> = api.items("/v1/players?limit=5").iter().map(id).collect();
    made.sort();
    listed.sort();
    assert_eq!(listed, made);
    for query in ["limit=0", "limit=1001", "limit=many", "cursor=x", "limt=5", "q=a&q=b", "q=%00"] {
        api.send("GET", &format!("/v1/players?{query}"), Value::Null).refused(422, "invalid_request");
    }
}

#[test]
fn tags_save_a_download_and_stop_a_lost_update() {
    let server = Server::start();
    let api = server.admin();
    let path = format!("/v1/players/{}", api.players(1)[0]);
    let tag = api.send("GET", &path, Value::Null).header("ETag").to_owned();
    api.with("If-None-Match", &tag).send("GET", &path, Value::Null).expect(304);
    api.with("If-Match", &tag).send("PATCH", &path, json!({"name": "First"})).expect(200);
    api.with("If-Match", &tag).send("PATCH", &path, json!({"name": "Second"})).refused(412, "stale_tag");
    assert_eq!(api.with("If-None-Match", &tag).get(&path)["name"], "First");
}

#[test]
fn a_repeat_gets_the_first_answer_less_its_secret() {
    let server = Server::start();
    let api = server.admin().with("Idempotency-Key", "once");
    let body = json!({"role": "viewer", "name": "Screen"});
    let first = api.create("/v1/keys", body.clone());
    let second = api.create("/v1/keys", body);
    assert_eq!((&second["id"], first["key"].is_string(), second.get("key")), (&first["id"], true, None));
    api.send("POST", "/v1/keys", json!({"role": "scorer", "name": "Screen"})).refused(422, "idempotency_mismatch");
    assert_eq!(api.items("/v1/keys").len(), 2);
}

#[test]
fn simultaneous_repeats_create_one() {
    let server = Server::start();
    let api = server.admin().with("Idempotency-Key", "once");
    let ids: Vec<_> = std::thread::scope(|scope| {
        let tries = [(); 8].map(|()| scope.spawn(|| id(&api.create("/v1/players", json!({"name": "A"})))));
        tries.map(|thread| thread.join().unwrap()).into()
    });
    assert_eq!(ids, vec![ids[0].clone(); 8]);
    assert_eq!(api.items("/v1/players").len(), 1);
}

#[test]
fn a_client_may_choose_the_id_once() {
    let server = Server::start();
    let body = json!({"id": "00000000-0000-4000-8000-000000000001", "name": "A"});
    assert_eq!(server.admin().create("/v1/players", body.clone())["id"], body["id"]);
    server.admin().send("POST", "/v1/players", body).refused(409, "id_taken");
}

#[test]
fn bad_input_is_refused_where_it_is_wrong() {
    let server = Server::start();
    let api = server.admin();
    for (body, pointer) in [
        (json!({}), "/name"),
        (json!({"name": " "}), "/name"),
        (json!({"name": "я".repeat(201)}), "/name"),
        (json!({"name": "a\0b"}), "/name"),
        (json!({"name": "A", "nmae": "A"}), "/nmae"),
        (json!({"name": "A", "id": "7"}), "/id"),
        (json!([null, "A"]), ""),
    ] {
        assert_eq!(api.send("POST", "/v1/players", body).refused(422, "invalid_request")["pointer"], pointer);
    }
    api.bytes("POST", "/v1/players", br#"{"name": "#).refused(400, "malformed_json");
    api.bytes("POST", "/v1/players", b"{\"name\": \"\xff\"}").refused(400, "malformed_json");
    api.bytes("POST", "/v1/players", &vec![b' '; (2 << 20) + 1]).refused(413, "too_large");
    assert!(api.items("/v1/players").is_empty());
    api.create("/v1/players", json!({"name": "я".repeat(200)}));
}

#[test]
fn a_problem_explains_itself_in_the_language_asked_for() {
    let server = Server::start();
    let api = server.anonymous().with("Accept-Language", "de, ru;q=0.8, en;q=0.5");
    let problem = api.send("GET", "/v1/nothing", Value::Null).refused(404, "not_found");
    assert_eq!(problem["title"], "Не найдено");
    assert_eq!(api.get(problem["type"].as_str().unwrap())["title"], "Не найдено");
    let wrong_method = api.send("DELETE", "/v1/players", Value::Null);
    wrong_method.refused(405, "method_not_allowed");
    assert_eq!(wrong_method.header("Allow"), "POST, GET, HEAD");
}
