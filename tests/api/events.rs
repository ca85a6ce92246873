//! Server-sent events.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::support::{Api, Database, Server, id};
use crate::tokens::{first_round, hand};

fn endless_match(admin: &Api) -> String {
    admin.new_match(4, json!({"game": "two-hundred"}))
}

/// A hand that ends no match.
fn pass(api: &Api, table: &str) {
    api.create(&format!("{table}/hands"), json!({"summary": {"passed": true}}));
}

#[test]
fn a_stream_carries_its_own_subject_and_resumes_where_it_broke() {
    let server = Server::start();
    let admin = server.admin();
    let (table, other) = (endless_match(&admin), endless_match(&admin));
    let path = format!("{table}/events");
    let mut events = admin.follow(&path);
    pass(&admin, &other);
    admin.send("PUT", &format!("{table}/hands/2"), hand(60)).refused(409, "hand_gap");
    admin.create(&format!("{table}/hands"), hand(60));
    let event = events.next_of("hand");
    assert_eq!((&event["hand"]["number"], &event["match"]["sheet"]["totals"]), (&json!(1), &json!([60, 40])));
    assert!(table.ends_with(event["id"].as_str().unwrap()));

    for _ in 0..40 {
        pass(&admin, &table);
    }
    let resumed = admin.with("Last-Event-ID", &events.last_id).follow(&format!("{path}?cursor=0"));
    pass(&admin, &table);
    admin.send("POST", &format!("{table}/finish"), Value::Null).expect(200);
    let numbers = resumed.take_while(|event| event["kind"] == "hand").map(|event| event["number"].as_u64().unwrap());
    assert_eq!(Vec::from_iter(numbers), Vec::from_iter(2..=42));

    admin.send("DELETE", &table, Value::Null).expect(204);
    assert_eq!(events.last().unwrap()["deleted"], true);
}

#[test]
fn a_stream_is_refused_like_a_read() {
    let server = Server::start();
    let admin = server.admin();
    let path = format!("{}/events", endless_match(&admin));
    server.anonymous().send("GET", &path, Value::Null).refused(401, "unauthorized");
    server.anonymous().send("GET", &format!("{path}?access_token=guess"), Value::Null).refused(401, "unauthorized");
    server.new_club().send("GET", &path, Value::Null).refused(404, "not_found");
    admin.with("Last-Event-ID", "soon").send("GET", &path, Value::Null).refused(422, "invalid_request");
    admin.with("Last-Event-ID", "99999").send("GET", &path, Value::Null).refused(410, "cursor_expired");
    admin.send("HEAD", &path, Value::Null).expect(200);
    admin.get("/v1/players");
}

#[test]
fn a_stream_ends_with_the_right_to_it() {
    let server = Server::start();
    let admin = server.admin();
    let (tournament, tables) = first_round(&admin, 1, json!({"public": true}));
    let token = admin.create(&format!("{}/tokens", tables[0]), json!({}));
    let key = admin.create("/v1/keys", json!({"role": "viewer", "name": "Screen"}));
    let mut phone =
        server.anonymous().follow(&format!("{}/events?access_token={}", tables[0], token["key"].as_str().unwrap()));
    let [mut public, mut screen] =
        [server.anonymous(), admin.with_key_of(&key)].map(|api| api.follow(&format!("{tournament}/events")));

    admin.create(&format!("{tournament}/entries"), json!({"players": admin.players(1)}));
    assert_eq!(public.next_of("entry").get("entry"), None);
    assert_eq!(screen.next_of("entry")["entry"]["number"], 5);
    admin.send("PATCH", &tournament, json!({"public": false})).expect(200);
    pass(&admin, &tables[0]);
    assert_eq!(public.next(), None);
    assert_eq!(screen.next_of("hand"), phone.next_of("hand"));

    admin.send("DELETE", &format!("/v1/keys/{}", id(&key)), Value::Null).expect(204);
    admin.send("DELETE", &format!("{}/tokens", tables[0]), Value::Null).expect(204);
    admin.create(&format!("{}/hands", tables[0]), hand(60));
    assert_eq!((screen.next(), phone.next()), (None, None));
    assert!(!server.log().contains("crk_"));
}

#[test]
fn a_quiet_stream_has_heartbeats_that_move_its_cursor() {
    let server = Server::start();
    let admin = server.admin();
    let mut events = admin.follow(&format!("{}/events", endless_match(&admin)));
    admin.players(1);
    let head = admin.get("/v1/changes?cursor=now")["next_cursor"].clone();
    assert!(
        std::iter::from_fn(|| events.block().map(|data| (data, json!(events.last_id))))
            .any(|it| it == (None, head.clone()))
    );
}

#[cfg(unix)]
#[test]
fn a_graceful_stop_ends_streams_cleanly() {
    let mut server = Server::start();
    let admin = server.admin();
    let events = admin.follow(&format!("{}/events", endless_match(&admin)));
    drop(admin);
    server.signal(rustix::process::Signal::TERM);
    assert!(events.into_iter().all(|event| event["kind"] == "match"));
    assert!(server.process.wait().unwrap().success());
}

#[test]
fn events_cross_instances_also_after_connections_are_cut() {
    let Some(database) = Database::postgres().map(Arc::new) else { return };
    let [writer, reader] = [(); 2].map(|()| Server::on(database.clone(), |_| {}));
    let table = endless_match(&writer.admin());
    let key = writer.admin().create("/v1/keys", json!({"role": "viewer", "name": "Screen"}));
    let mut events = reader.anonymous().with_key_of(&key).follow(&format!("{table}/events"));
    pass(&writer.admin(), &table);
    assert_eq!(events.next_of("hand")["number"], 1);

    database.connect().run(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
         WHERE datname = current_database() AND pid <> pg_backend_pid()",
    );
    for number in 2..=3 {
        pass(&writer.admin(), &table);
        assert_eq!(events.next_of("hand")["number"], number);
    }
    writer.admin().send("DELETE", &format!("/v1/keys/{}", id(&key)), Value::Null).expect(204);
    assert_eq!(events.next(), None);
}

#[test]
fn a_public_league_hears_of_results_but_nothing_of_its_private_tournaments() {
    let server = Server::start();
    let admin = server.admin();
    let (tournament, tables) = first_round(&admin, 1, json!({}));
    let league = format!("/v1/leagues/{}", id(&admin.create("/v1/leagues", json!({"name": "Winter", "public": true}))));
    admin.send("PUT", &format!("{league}{}", &tournament[3..]), Value::Null).expect(204);
    let (path, start) = (format!("{league}/events"), crate::changes::now(&admin));
    let mut events = server.anonymous().follow(&path);
    admin.send("PUT", &format!("{}/result", tables[0]), json!({"totals": [200, 10]})).expect(200);
    let event = events.next().unwrap();
    assert_eq!(
        (&event["league"]["name"], &event["tournament_id"], event.get("match")),
        (&json!("Winter"), &Value::Null, None)
    );
    assert_eq!(server.anonymous().follow(&format!("{path}?cursor={start}")).next(), Some(event));
    admin.send("PATCH", &league, json!({"public": false})).expect(200);
    assert_eq!(events.next(), None);
}
