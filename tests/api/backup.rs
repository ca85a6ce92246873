//! `cardroom backup` and `cardroom restore`.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::sync::Arc;

use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::sample::{self, Sample};
use crate::support::{Api, Database, Server, failure, output, thousand};

pub fn backup(database: &Database) -> Vec<u8> {
    output(&mut database.command(&["backup", "--force", "copy.gz"]));
    std::fs::read(database.folder.path().join("copy.gz")).unwrap()
}

pub fn restore(database: &Database, archive: &[u8], flags: &[&str]) -> std::process::Command {
    std::fs::write(database.folder.path().join("given.gz"), archive).unwrap();
    database.command(&[&["restore", "given.gz"], flags].concat())
}

pub fn unpack(archive: &[u8]) -> String {
    let mut text = String::new();
    GzDecoder::new(archive).read_to_string(&mut text).unwrap();
    text
}

pub fn pack(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

/// Each table's column names and then its rows.
fn tables(archive: &[u8]) -> BTreeMap<String, (Vec<String>, Vec<Value>)> {
    let mut tables = Vec::<(String, (Vec<String>, Vec<Value>))>::new();
    for line in unpack(archive).lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        if let Some(name) = line["table"].as_str() {
            tables.push((name.to_owned(), (serde_json::from_value(line["columns"].clone()).unwrap(), Vec::new())));
        } else if line.is_array() {
            tables.last_mut().unwrap().1.1.push(line);
        }
    }
    tables.into_iter().collect()
}

#[test]
fn the_archive_has_every_table_and_column_of_the_database() {
    let server = Server::start();
    let mut stored = server.database.connect().texts(match server.database.is_sqlite() {
        true => {
            "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'"
        }
        false => {
            "SELECT table_name || '.' || column_name FROM information_schema.columns WHERE table_schema = 'public'"
        }
    });
    // `arrival` only orders the rows that PostgreSQL has yet to number. An archive has no unfinished write to undo.
    stored.retain(|name| !["__diesel", "sqlite_", "changes.arrival", "undo_"].iter().any(|own| name.starts_with(own)));
    let tables = tables(&backup(&server.database));
    let columns = tables.iter().flat_map(|(table, (columns, _))| columns.iter().map(move |it| format!("{table}.{it}")));
    let mut archived = Vec::from_iter(columns);
    stored.sort();
    archived.sort();
    assert_eq!(archived, stored);
}

#[test]
fn a_club_moves_to_the_other_database_and_back_unchanged() {
    let home = Server::on(Arc::new(Database::sqlite()), |_| {});
    let sample = sample::fill(&home.admin());
    let original = backup(&home.database);
    let mut archive = original.clone();
    for database in [Database::new(), Database::sqlite()] {
        output(&mut restore(&database, &archive, &[]));
        archive = backup(&database);
        // A restore moves these counters on, so that nothing cached outlives it.
        let without_counters = |archive: &[u8]| {
            let mut tables = tables(archive);
            tables.retain(|name, _| !["versions", "change_horizon"].contains(&name.as_str()));
            let (columns, rows) = tables.get_mut("matches").unwrap();
            let at = columns.iter().position(|column| column == "version").unwrap();
            rows.iter_mut().for_each(|row| row[at] = Value::Null);
            tables.values_mut().for_each(|(_, rows)| rows.sort_by_key(Value::to_string));
            tables
        };
        for ((table, now), (_, before)) in without_counters(&archive).into_iter().zip(without_counters(&original)) {
            assert_eq!(now, before, "{table}");
        }
        sample.verify(&Server::on(Arc::new(database), |_| {}));
    }
}

#[test]
fn a_backup_among_writers_is_of_one_moment() {
    let server = Server::start();
    let api = server.admin();
    let path = api.new_match(3, json!({"options": {"barrel": "none", "target": 100_000}}));
    let mut archives = Vec::new();
    std::thread::scope(|scope| {
        let copier = scope.spawn(|| archives.extend([(); 3].map(|()| backup(&server.database))));
        for _ in (0..1000).take_while(|_| !copier.is_finished()) {
            api.create(&format!("{path}/hands"), thousand(0, 100, [40, 40, 40], &[]));
        }
    });
    for archive in archives {
        let database = Database::new();
        output(&mut restore(&database, &archive, &[]));
        output(&mut database.command(&["check"]));
    }
}

#[test]
fn nothing_is_overwritten_unless_forced() {
    let server = Server::start();
    let archive = backup(&server.database);
    server.admin().players(1);
    assert!(failure(&mut server.database.command(&["backup", "copy.gz"])).contains("--force"));
    assert!(failure(&mut restore(&server.database, &archive, &[])).contains("--force"));
    if server.database.is_sqlite() {
        failure(&mut server.database.command(&["backup", "--force", &server.database.url]));
    }
    assert_eq!(server.admin().items("/v1/players").len(), 1);
}

#[test]
fn a_damaged_archive_restores_nothing() {
    let server = Server::start();
    server.admin().players(3);
    let whole = backup(&server.database);
    let (text, end) = (unpack(&whole), whole.len());
    let mut damaged = Vec::from([0, 5, end / 2, end - 9, end - 1].map(|length| whole[..length].to_vec()));
    for at in [end / 3, end / 2, end - 20, end - 6] {
        damaged.push(whole.clone());
        damaged.last_mut().unwrap()[at] ^= 0x10;
    }
    // A flipped bit can point to another copy of the same text, and so damage nothing.
    damaged.retain(|archive| !std::io::read_to_string(GzDecoder::new(&archive[..])).is_ok_and(|read| read == text));
    let without = |sign: &str| String::from_iter(text.split_inclusive('\n').filter(|line| !line.contains(sign)));
    damaged.extend(["\"P1\"", "\"rows\"", "\"table\":\"hands\""].map(|sign| pack(&without(sign))));
    damaged.extend([[&whole[..], &whole].concat(), pack("{}\n"), pack(&text.replace("\"players\"", "\"x; DROP\""))]);
    damaged.push(pack(&text.replacen("\n[0]\n", &format!("\n[{}]\n", i64::MAX), 1)));

    let sample: Sample = sample::fill(&server.admin());
    for archive in damaged {
        assert!(failure(&mut restore(&server.database, &archive, &["--force"])).contains("nothing was restored"));
    }
    sample.verify(&server);
}

#[test]
fn a_restore_under_a_running_server_leaves_no_cache_or_tag_wrong() {
    let server = Server::start();
    let api = server.admin();
    let tournament = api.tournament(&api.players(3), json!({"hand_limit": 1}));
    let round = api.create(&format!("{tournament}/rounds"), json!({}));
    let path = format!("/v1/matches/{}", round["tables"][0]["match_id"].as_str().unwrap());
    let archive = backup(&server.database);
    let winner_when = |declarer: usize| {
        let mut points = [10; 3];
        points[declarer] = 100;
        api.create(&format!("{path}/hands"), thousand(declarer, 100, points, &[]));
        api.get(&format!("{tournament}/standings"))["items"][0]["players"][0]["id"].clone()
    };
    assert_eq!(winner_when(0), round["tables"][0]["players"][0]);
    let paths = [path.clone(), format!("{path}/hands/1")];
    let tags = paths.clone().map(|path| api.send("GET", &path, Value::Null).header("ETag").to_owned());

    output(&mut restore(&server.database, &archive, &["--force"]));
    // The same number of writes as before, so that plain counters would be back where they were.
    assert_eq!(winner_when(1), round["tables"][0]["players"][1]);
    for (path, tag) in paths.iter().zip(tags) {
        assert_eq!(api.with("If-None-Match", &tag).send("GET", path, Value::Null).status, 200, "{path}");
    }
}

#[test]
fn a_restore_gets_its_turn_among_writers_and_is_seen_whole() {
    let server = Server::start();
    let player = format!("/v1/players/{}", server.admin().players(1)[0]);
    let archive = backup(&server.database);
    let restored = std::sync::OnceLock::new();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                let api = server.admin();
                while restored.get().is_none() {
                    api.create("/v1/players", json!({"name": "Busy"}));
                    api.get(&player);
                }
            });
        }
        restored.set(restore(&server.database, &archive, &["--force"]).output().unwrap()).unwrap();
    });
    assert!(restored.get().unwrap().status.success(), "{restored:?}");
}

#[test]
fn after_a_restore_old_cursors_have_expired_and_new_ones_work() {
    let server = Server::start();
    let api = server.admin();
    let events = format!("{}/events", api.new_match(3, Value::Null));
    let archive = backup(&server.database);
    api.players(1);
    let now = |api: &Api| {
        format!("/v1/changes?cursor={}", api.get("/v1/changes?cursor=now")["next_cursor"].as_str().unwrap())
    };
    let (old, mut stream) = (now(&api), api.follow(&events));

    output(&mut restore(&server.database, &archive, &["--force"]));
    assert_eq!(stream.next(), None);
    api.with("Last-Event-ID", &stream.last_id).send("GET", &events, Value::Null).refused(410, "cursor_expired");

    // Also where the database was lost, and nothing tells how far it had got.
    let database = Database::new();
    output(&mut restore(&database, &archive, &[]));
    for server in [server, Server::on(Arc::new(database), |_| {})] {
        let api = server.admin();
        let new = now(&api);
        api.players(3);
        api.send("GET", &old, Value::Null).refused(410, "cursor_expired");
        assert_eq!(api.get(&new)["items"].as_array().unwrap().len(), 3);
    }
}
