//! A deleted player's name is left nowhere.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{Club, duels};
use crate::backup::{backup, unpack};
use crate::support::{Database, Server, eventually, id, match_at};

/// Whether the text is anywhere in the database's file or its log, in any case.
fn is_on_disk(database: &Database, text: &str) -> bool {
    let files = ["", "-wal"].map(|ending| std::fs::read(format!("{}{ending}", database.url)).unwrap_or_default());
    files.iter().any(|bytes| bytes.windows(text.len()).any(|window| window.eq_ignore_ascii_case(text.as_bytes())))
}

#[test]
fn a_deletion_takes_the_name_out_of_everything_that_had_it() {
    let club = Club::new(1, duels(json!({"public": true})));
    let api = &club.api;
    let once = |key: &str, path: &str, body: Value| api.with("Idempotency-Key", key).send("POST", path, body);
    let under = |tail: &str| format!("{}/{tail}", club.path);
    api.with("Idempotency-Key", "list").bytes("POST", "/v1/players/import", b"Zedekiah Quill\nZedekia\n").expect(200);
    let [duplicate, player] = [0, 1].map(|index| id(&api.items("/v1/players?q=zedek")[index]));
    let path = format!("/v1/players/{player}");
    once("merge", &format!("{path}/merge"), json!({"duplicate": duplicate})).expect(200);
    let entry = once("entry", &under("entries"), json!({"players": [player]})).expect(201);
    api.send("PATCH", &path, json!({"name": "Zedekiah Q."})).expect(200);
    let round = once("round", &under("rounds"), json!({})).expect(201);
    let table = match_at(&round, 0);
    let phone =
        api.with_key_of(&once("token", &format!("{table}/tokens"), json!({"name": "Zedekiah Q.'s phone"})).expect(201));
    phone.create(&format!("{table}/hands"), json!({"summary": {"points": [1, 2]}, "reason": "Told by ZEDEKIAH QUILL"}));
    club.post(&round, 0, json!({"totals": [1, 2], "reason": "Zedekia left"}));
    let own = json!({"entry_id": entry["id"], "points": -5, "reason": "The tall one was late"});
    once("penalty", &under("adjustments"), own.clone()).expect(201);
    club.penalise(0, -1, "Argued with Zedekiah Quill");
    club.penalise(0, -2, "Revoked");
    assert!(!club.server.database.is_sqlite() || is_on_disk(&club.server.database, "zedek"));

    api.send("DELETE", &path, Value::Null).expect(204);
    let archive = unpack(&backup(&club.server.database)).to_lowercase();
    assert!(!archive.contains("zedek") && !archive.contains("tall one"), "{archive}");
    assert!(!is_on_disk(&club.server.database, "zedek"));
    let reasons = Vec::from_iter(api.items(&under("adjustments")).into_iter().map(|it| it["reason"].clone()));
    assert_eq!(reasons, ["", "", "Revoked"]);
    assert_eq!(once("penalty", &under("adjustments"), own).expect(201)["reason"], "");
    let repeated = once("round", &under("rounds"), json!({})).expect(201);
    assert_eq!(match_at(&repeated, 0), table);
    assert!(["P0 Deleted player", "Deleted player P0"].contains(&&*super::tables(&repeated)), "{repeated}");
    assert_eq!(api.items(&format!("{table}/history")).len(), 2);
}

#[test]
fn a_namesake_in_this_club_or_another_keeps_their_name() {
    let club = Club::new(0, duels(json!({})));
    let other = club.server.new_club().with("Idempotency-Key", "list");
    let list = || other.bytes("POST", "/v1/players/import", b"P0\n").expect(200);
    let namesake = id(&club.api.create("/v1/players", json!({"name": "P0"})));
    let enter = || {
        club.api
            .with("Idempotency-Key", "entry")
            .create(&format!("{}/entries", club.path), json!({"players": [namesake]}))
    };
    let before = (list(), enter());
    club.api.send("DELETE", &format!("/v1/players/{}", club.players[0]), Value::Null).expect(204);
    assert_eq!((list(), enter()), before);
}

#[test]
fn a_log_that_a_long_read_still_uses_is_emptied_when_it_ends() {
    let server = Server::on(Arc::new(Database::sqlite()), |_| {});
    let player = server.admin().send("POST", "/v1/players", json!({"name": "Zedekiah"}));
    let mut reader = server.database.connect();
    reader.run("BEGIN; SELECT count(*) FROM players");
    server.admin().send("DELETE", player.header("Location"), Value::Null).expect(204);
    assert!(is_on_disk(&server.database, "zedek"));
    reader.run("COMMIT");
    eventually("the name to go", || !is_on_disk(&server.database, "zedek"));
}

#[test]
fn a_start_clears_what_a_deletion_left_behind() {
    let database = Arc::new(Database::sqlite());
    drop(Server::on(database.clone(), |_| {}));
    database.connect().run(
        "PRAGMA secure_delete = OFF; CREATE TABLE scraps AS SELECT 'Zedekiah'; DROP TABLE scraps; PRAGMA user_version = 1",
    );
    assert!(is_on_disk(&database, "zedek"));
    let _server = Server::on(database.clone(), |_| {});
    assert!(!is_on_disk(&database, "zedek"));
}
