//! `cardroom key` and `cardroom check`.

use serde_json::{Value, json};

use crate::support::{Database, Server, failure, id, output, thousand};

#[test]
fn a_new_admin_key_replaces_the_old_one_while_the_server_runs() {
    let server = Server::start();
    let scorer = server.admin().as_role("scorer");
    let admin = server.anonymous().with_key(output(&mut server.database.command(&["key"])).trim());
    server.admin().send("GET", "/v1/players", Value::Null).refused(401, "unauthorized");
    scorer.get("/v1/players");

    let club = id(&admin.create("/v1/clubs", json!({"name": "Forgetful"})));
    let organiser = server.anonymous().with_key(output(&mut server.database.command(&["key", "--club", &club])).trim());
    assert_eq!(organiser.create("/v1/keys", json!({"name": "Phone", "role": "scorer"}))["club_id"], club);
    failure(&mut server.database.command(&["key", "--club", &uuid::Uuid::nil().to_string()]));
}

#[test]
fn a_mistyped_path_is_not_taken_for_an_empty_club() {
    let database = Database::sqlite();
    for command in [&["key"][..], &["check"], &["backup", "copy"]] {
        assert!(failure(&mut database.command(command)).contains("no such file"));
    }
    assert_eq!(std::fs::read_dir(database.folder.path()).unwrap().count(), 0);
}

#[test]
fn check_finds_a_wrong_sheet_and_rescore_mends_it_with_the_standings() {
    let server = Server::start();
    let (api, database) = (server.admin(), &server.database);
    let tournament = api.tournament(&api.players(3), json!({"hand_limit": 1}));
    let table = api.create(&format!("{tournament}/rounds"), json!({}))["tables"][0]["match_id"].clone();
    let path = format!("/v1/matches/{}", table.as_str().unwrap());
    api.create(&format!("{path}/hands"), thousand(0, 100, [100, 10, 10], &[]));
    api.new_match(3, Value::Null);
    assert_eq!(output(&mut database.command(&["check"])), "Matches checked: 2, different: 0, not replayable: 0\n");
    let (right, standings) = (api.get(&path)["sheet"].clone(), api.get(&format!("{tournament}/standings")));

    // As if an earlier release had scored it so.
    database.connect().run(
        "UPDATE matches SET tally = replace(tally, '[100,10,10]', '[1,10,10]'), version = version + 1;
         UPDATE versions SET version = version + 1",
    );
    assert_ne!(api.get(&format!("{tournament}/standings")), standings);
    let report = database.command(&["check"]).output().unwrap();
    let text = String::from_utf8(report.stdout).unwrap();
    assert_eq!(report.status.code(), Some(1));
    assert!(
        text.contains(table.as_str().unwrap()) && text.contains("[1, 10, 10] and replays as [100, 10, 10]"),
        "{text}"
    );
    assert_eq!(api.get(&path)["sheet"]["totals"], json!([1, 10, 10]));

    assert!(output(&mut database.command(&["check", "--rescore"])).contains("rescored: 1"));
    assert_eq!((&api.get(&path)["sheet"], api.get(&format!("{tournament}/standings"))), (&right, standings));
    let step = api.items(&format!("{path}/history")).pop().unwrap();
    assert_eq!([&step["action"], &step["by"]["name"]], ["rescored", "operator"]);
    assert!(output(&mut database.command(&["check", "--rescore"])).contains("rescored: 0"));
}

#[test]
fn check_compares_what_is_stored_by_its_meaning() {
    let server = Server::start();
    let path = server.admin().new_match(3, Value::Null);
    server.admin().create(&format!("{path}/hands"), thousand(0, 100, [100, 10, 10], &[]));
    let replace = |table: &str, column: &str, old: &str, new: &str| {
        let sql = format!("UPDATE {table} SET {column} = replace({column}, '{old}', '{new}')");
        server.database.connect().run(&sql);
    };

    // A release with other fields writes the same state in other words.
    for column in ["state", "saved"] {
        replace("matches", column, r#""bolts":0"#, r#""bombed":false,"bolts":0"#);
    }
    replace("hands", "line", r#""declarer":0,"contract":100"#, r#""contract":100,"declarer":0"#);
    server.database.connect().run("UPDATE matches SET version = version + 1");
    let sheet = server.admin().get(&path)["sheet"].to_string();
    assert!(sheet.contains(r#""bombed":false"#) && sheet.contains(r#""contract":100,"declarer":0"#), "{sheet}");
    output(&mut server.database.command(&["check"]));

    for (table, column, right, wrong) in [
        ("matches", "state", r#""bombed":false"#, r#""bombed":true"#),
        ("matches", "saved", r#""bombed":false"#, r#""bombed":true"#),
        ("hands", "line", r#""declarer":0"#, r#""declarer":1"#),
    ] {
        replace(table, column, right, wrong);
        let report = String::from_utf8(server.database.command(&["check"]).output().unwrap().stdout).unwrap();
        assert!(report.contains("different: 1, not replayable: 0"), "{column}: {report}");
        replace(table, column, wrong, right);
    }
}

#[test]
fn check_names_a_match_that_cannot_be_replayed_and_goes_on() {
    let server = Server::start();
    let path = server.admin().new_match(3, Value::Null);
    server.admin().create(&format!("{path}/hands"), thousand(0, 100, [100, 10, 10], &[]));
    server.admin().new_match(3, Value::Null);
    server.database.connect().run("UPDATE hands SET submitted = replace(submitted, '[100,10,10]', '[100,90,90]')");
    let report = server.database.command(&["check", "--rescore"]).output().unwrap();
    let text = String::from_utf8(report.stdout).unwrap();
    assert!(!report.status.success() && text.contains("checked: 2, rescored: 0, not replayable: 1"), "{text}");
}
