//! The change feed.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Api, Database, Server, eventually, output};
use crate::tokens::hand;

/// Every change after the cursor, which is moved on.
pub fn changes(api: &Api, cursor: &mut String) -> Vec<Value> {
    let mut items = Vec::new();
    loop {
        let mut page = api.get(&format!("/v1/changes?limit=7&cursor={cursor}"));
        items.append(page["items"].as_array_mut().unwrap());
        *cursor = page["next_cursor"].as_str().unwrap().to_owned();
        if page["more"] == false {
            return items;
        }
    }
}

pub fn now(api: &Api) -> String {
    api.get("/v1/changes?cursor=now")["next_cursor"].as_str().unwrap().to_owned()
}

#[test]
fn the_feed_has_the_clubs_changes_in_order_with_deletions() {
    let server = Server::start();
    let (admin, mut cursor) = (server.admin(), now(&server.admin()));
    let (viewer, other) = (admin.as_role("viewer"), server.new_club());
    other.players(2);
    let table = admin.new_match(4, json!({"game": "two-hundred"}));
    for _ in 0..3 {
        admin.create(&format!("{table}/hands"), hand(60));
    }
    let kinds = |items: &[Value]| Vec::from_iter(items.iter().map(|it| it["kind"].as_str().unwrap())).join(" ");
    assert!(kinds(&changes(&admin, &mut cursor.clone())).starts_with("key player"));
    assert_eq!(kinds(&changes(&viewer, &mut cursor)), "player player player player match hand hand hand");
    assert!(changes(&viewer, &mut cursor).is_empty());

    let second = format!("{table}/hands/2");
    admin.matching(&second).send("PUT", &second, hand(55)).expect(200);
    let totals = changes(&viewer, &mut cursor).into_iter().map(|it| it["hand"]["totals"].to_string());
    assert_eq!(BTreeSet::from_iter(totals), BTreeSet::from(["[115,85]", "[175,125]"].map(String::from)));

    admin.send("DELETE", &table, Value::Null).expect(204);
    let last = changes(&viewer, &mut cursor);
    assert_eq!((kinds(&last).as_str(), &last[0]["deleted"], last[0].get("match")), ("match", &json!(true), None));
    admin.send("GET", "/v1/changes?cursor=soon", Value::Null).refused(422, "invalid_request");
}

#[test]
fn a_reader_misses_nothing_among_concurrent_writers() {
    let server = Server::start();
    let (admin, mut cursor, mut seen) = (server.admin(), now(&server.admin()), Vec::new());
    let mut written: Vec<String> = std::thread::scope(|scope| {
        let writers = Vec::from_iter((0..6).map(|_| scope.spawn(|| admin.players(25))));
        while !writers.iter().all(|writer| writer.is_finished()) {
            seen.extend(changes(&admin, &mut cursor));
        }
        writers.into_iter().flat_map(|writer| writer.join().unwrap()).collect()
    });
    seen.extend(changes(&admin, &mut cursor));
    let mut seen = Vec::from_iter(seen.iter().map(crate::support::id));
    seen.sort();
    written.sort();
    assert_eq!(seen, written);
}

#[test]
fn a_change_that_commits_late_is_not_passed_over() {
    let Some(database) = Database::postgres() else { return };
    let server = Server::on(database.into(), |_| {});
    let (admin, mut cursor) = (server.admin(), now(&server.admin()));
    let mut slow = server.database.connect();
    slow.run(
        "BEGIN; INSERT INTO changes (club_id, kind, resource_id, deleted, changed_at)
                SELECT id, 'club', id, false, created_at FROM clubs",
    );
    admin.players(1);
    assert_eq!(changes(&admin, &mut cursor)[0]["kind"], "player");
    slow.run("COMMIT");
    assert_eq!(changes(&admin, &mut cursor)[0]["kind"], "club");
}

#[test]
fn an_expired_cursor_is_gone_and_a_client_starts_afresh() {
    let first = Server::start();
    let old = now(&first.admin());
    first.admin().players(2);
    let mut kept = now(&first.admin());
    assert_eq!(first.admin().get("/v1/changes")["complete"], true);
    first.database.connect().run("UPDATE changes SET changed_at = 0");

    let server = Server::on(first.database.clone(), |_| {});
    let admin = server.admin();
    eventually("old changes to expire", || admin.get("/v1/changes")["complete"] == false);
    admin.send("GET", &format!("/v1/changes?cursor={old}"), Value::Null).refused(410, "cursor_expired");
    admin.players(1);
    assert_eq!((changes(&admin, &mut kept).len(), changes(&admin, &mut String::new()).len()), (1, 1));
}

#[test]
fn a_restore_expires_every_cursor() {
    let first = Server::start();
    first.admin().players(2);
    let (before, archive) = (now(&first.admin()), first.database.folder.path().join("club.backup"));
    output(&mut first.database.command(&["backup", archive.to_str().unwrap()]));
    let database = Database::new();
    output(&mut database.command(&["restore", archive.to_str().unwrap()]));

    let server = Server::on(database.into(), |_| {});
    let (admin, mut cursor) = (server.admin(), now(&server.admin()));
    admin.send("GET", &format!("/v1/changes?cursor={before}"), Value::Null).refused(410, "cursor_expired");
    admin.players(1);
    assert_eq!(changes(&admin, &mut cursor).len(), 1);
}
