//! Data of other releases: what older ones stored keeps its meaning, and what newer ones stored is left alone.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use crate::backup::{backup, pack, restore, unpack};
use crate::sample::{self, Sample};
use crate::support::{Database, Server, failure, output};

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Each release's unpacked archive, with the answers that it gave. `first-migration` has only that one applied.
fn fixtures() -> Vec<(String, Sample)> {
    let folders = std::fs::read_dir(in_project("tests/fixtures")).unwrap().map(|entry| entry.unwrap().path());
    let fixtures = Vec::from_iter(folders.filter(|folder| folder.join("archive.jsonl").exists()).map(|folder| {
        let read = |name| std::fs::read_to_string(folder.join(name)).unwrap();
        (read("archive.jsonl"), serde_json::from_str(&read("answers.json")).unwrap())
    }));
    assert!(!fixtures.is_empty());
    fixtures
}

#[test]
#[ignore = "run once for each release, and commit what it writes"]
fn write_the_fixture() {
    let server = Server::on(Arc::new(Database::sqlite()), |command| _ = command.arg("--webhook-networks=127.0.0.1"));
    let api = server.admin();
    let sample = sample::fill(&api).with_every_game(&api).with_an_app(&api).with_a_federation(&api);
    let folder = in_project(concat!("tests/fixtures/", env!("CARGO_PKG_VERSION")));
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("archive.jsonl"), unpack(&backup(&server.database))).unwrap();
    std::fs::write(folder.join("answers.json"), serde_json::to_string(&sample).unwrap() + "\n").unwrap();
}

#[test]
fn the_archive_of_every_release_restores() {
    for (archive, sample) in fixtures() {
        let database = Database::new();
        output(&mut restore(&database, &pack(&archive), &[]));
        sample.verify(&Server::on(Arc::new(database), |_| {}));
    }
}

#[test]
fn the_database_of_every_release_is_upgraded_by_a_start() {
    for (archive, sample) in fixtures() {
        let database = as_it_was(&archive);
        let format =
            |archive: &str| serde_json::from_str::<Value>(archive.lines().next().unwrap()).unwrap()["format"].take();
        assert_eq!(format(&unpack(&backup(&database))), format(&archive), "a backup upgrades nothing");
        let server = Server::on(Arc::new(database), |_| {});
        sample.verify(&server);
        // Before there were sites, a club's public things were found only by link.
        assert_eq!(server.admin().items("/v1/clubs")[0]["public_site"], archive.contains("public_site"));
    }
}

#[test]
fn options_that_were_stored_before_others_were_added_are_the_same_options() {
    for (archive, _) in fixtures() {
        let server = Server::on(Arc::new(as_it_was(&archive)), |_| {});
        let api = server.admin();
        let is_thousand = |it: &Value| it["game"] == "thousand" && it["rounds_seated"] != 0;
        let night = api.items("/v1/tournaments").into_iter().find(is_thousand).unwrap();
        let path = format!("/v1/tournaments/{}", night["id"].as_str().unwrap());
        let table =
            format!("/v1/matches/{}", api.get(&format!("{path}/rounds/1"))["tables"][0]["match_id"].as_str().unwrap());
        let before = api.get(&table);
        api.patch(&table, json!({"options": {"max_bid": 300}}));
        api.patch(&path, json!({"options": {"sits_out": "dealer"}}));
        assert_eq!(
            api.items(&format!("{table}/history")).iter().filter(|it| it["action"] == "rules_changed").count(),
            0
        );
        assert_eq!(api.get(&table)["sheet"], before["sheet"]);
        api.patch(&path, json!({"options": {"max_bid": 400}}));
        assert_eq!(api.get(&table)["sheet"]["options"]["max_bid"], 400);
    }
}

/// Builds the database with the migrations that its release had, and without the program.
fn as_it_was(archive: &str) -> Database {
    let database = Database::new();
    let (dialect, bytes, hex) =
        if database.is_sqlite() { ("sqlite", "BLOB", "X'") } else { ("postgres", "BYTEA", "'\\x") };
    let mut lines = archive.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let mut sql = "BEGIN; CREATE TABLE __diesel_schema_migrations
        (version VARCHAR(50) PRIMARY KEY NOT NULL, run_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP);"
        .to_owned();
    for number in lines.next().unwrap()["format"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()) {
        let mut folders = std::fs::read_dir(in_project("migrations").join(dialect)).unwrap().map(Result::unwrap);
        let folder = folders.find(|it| it.file_name().to_string_lossy().starts_with(number)).unwrap();
        sql += &std::fs::read_to_string(folder.path().join("up.sql")).unwrap();
        sql += &format!("\nINSERT INTO __diesel_schema_migrations (version) VALUES ('{number}');");
    }
    let mut connection = database.connect();
    connection.run(&sql);

    let (mut table, mut columns, mut binary) = (String::new(), Vec::<String>::new(), Vec::new());
    for line in lines {
        if let Some(name) = line["table"].as_str() {
            (table, columns) = (name.to_owned(), serde_json::from_value(line["columns"].clone()).unwrap());
            binary = connection.texts(&match database.is_sqlite() {
                true => format!("SELECT name FROM pragma_table_info('{table}') WHERE type = '{bytes}'"),
                false => format!(
                    "SELECT column_name::text FROM information_schema.columns
                     WHERE table_name = '{table}' AND upper(data_type) = '{bytes}'"
                ),
            });
            connection.run(&format!("DELETE FROM {table}"));
        } else if let Some(row) = line.as_array() {
            let literal = |(column, value): (&String, &Value)| match value.as_str() {
                Some(text) if binary.contains(column) => format!("{hex}{text}'"),
                Some(text) => format!("'{}'", text.replace('\'', "''")),
                None => value.to_string(),
            };
            let values = Vec::from_iter(columns.iter().zip(row).map(literal)).join(", ");
            connection.run(&format!("INSERT INTO {table} (\"{}\") VALUES ({values})", columns.join("\", \"")));
        }
    }
    if !database.is_sqlite() {
        connection.run("SELECT setval('change_numbers', max(seq)) FROM changes");
    }
    connection.run("COMMIT");
    database
}

#[test]
fn a_newer_database_or_archive_is_refused_untouched() {
    let database = Arc::new(Database::new());
    Server::on(database.clone(), |_| {}).admin().players(1);
    let archive = unpack(&backup(&database));
    database.connect().run("INSERT INTO __diesel_schema_migrations (version) VALUES ('9999')");
    let file = || database.is_sqlite().then(|| std::fs::read(&database.url).unwrap());
    let before = file();
    let mut serve = database.command(&["serve", "--listen", "127.0.0.1:0"]);
    serve.env("CARDROOM_ADMIN_KEY", "another-admin-key");
    let others = [&["key"][..], &["check", "--rescore"], &["backup", "new.gz"]].map(|it| database.command(it));
    for mut command in others.into_iter().chain([serve, restore(&database, &pack(&archive), &["--force"])]) {
        assert!(failure(&mut command).contains("newer release"));
    }
    assert!(file() == before);

    database.connect().run("DELETE FROM __diesel_schema_migrations WHERE version = '9999'");
    let newer = archive.replacen("\"format\":[", "\"format\":[\"9999\",", 1);
    assert!(failure(&mut restore(&database, &pack(&newer), &["--force"])).contains("newer release"));
    assert!(unpack(&backup(&database)).lines().skip(1).eq(archive.lines().skip(1)));
}
