//! Every stated limit, at it and just past it, on a server that may not use much memory.

use serde_json::{Value, json};

use crate::support::{Api, Server, eventually, id};

const MEBIBYTE: usize = 1 << 20;

fn capped_server() -> Server {
    let server = Server::start();
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Pid, Resource, Rlimit, prlimit};
        // Each thread's stack counts in full, and there are threads for each core.
        let cap = Some((256 + 8 * std::thread::available_parallelism().unwrap().get() as u64) << 20);
        prlimit(Some(Pid::from_child(&server.process)), Resource::Data, Rlimit { current: cap, maximum: cap }).unwrap();
    }
    server
}

fn padded(text: &str, padding: u8, length: usize) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize(length, padding);
    bytes
}

fn score(api: &Api, game: &str, body: Value) -> crate::support::Reply {
    api.send("POST", &format!("/v1/games/{game}/score"), body)
}

#[test]
fn the_size_of_a_body_and_of_a_file() {
    let server = capped_server();
    let api = server.admin();
    let body = |length| padded(r#"{"name": "A"}"#, b' ', length);
    api.bytes("POST", "/v1/players", &body(2 * MEBIBYTE)).expect(201);
    api.bytes("POST", "/v1/players", &body(2 * MEBIBYTE + 1)).refused(413, "too_large");
    let file = |length| padded("name,note\nB,", b'x', length);
    api.bytes("POST", "/v1/players/import", &file(10 * MEBIBYTE)).expect(200);
    api.bytes("POST", "/v1/players/import", &file(10 * MEBIBYTE + 1)).refused(413, "too_large");
}

#[test]
fn the_rows_of_a_file_and_the_entries_of_a_tournament() {
    let server = capped_server();
    let api = server.admin();
    let path = api.tournament(&[], json!({"game": "custom"}));
    let rows =
        (0..50_000).map(|row| format!("{},{},N{},{row}\n", 1 + row / 10_000, 1 + row % 10_000 / 50, row % 10_000));
    let file = format!("round,table,player,score\n{}", rows.collect::<String>());
    let import = |file: &str| api.bytes("POST", &format!("{path}/import"), file.as_bytes());
    import(&format!("{file}6,1,N0,1\n")).refused(413, "too_large");
    assert_eq!(import(&file).expect(200)["entries_created"], 10_000);
    api.send("POST", &format!("{path}/entries"), json!({"players": api.players(1)})).refused(413, "too_large");
    assert_eq!(api.get(&format!("{path}/standings"))["items"][0]["players"][0]["name"], "N9999");
}

#[test]
fn the_cells_and_results_of_a_wide_sheet() {
    let server = capped_server();
    let api = server.admin();
    let path = api.tournament(&[], json!({"game": "custom"}));
    let sheet = |players: usize, rounds: usize| {
        let titles = String::from_iter((1..=rounds).map(|round| format!(",R{round}")));
        format!(
            "name{titles}\n{}",
            String::from_iter((0..players).map(|row| format!("N{row}{}\n", ",1".repeat(rounds))))
        )
    };
    let import = |file: String| api.bytes("POST", &format!("{path}/import"), file.as_bytes());
    let crowd = String::from_iter((0..=10_000).map(|row| format!("Player {row},{}\n", row % 97)));
    let crowded = import(format!("name,score\n{crowd}")).refused(413, "too_large");
    assert_eq!((&crowded["cause"], &crowded["row"]), (&json!("too_many_entries"), &json!(10_002)));
    assert_eq!(import(sheet(25_000, 200)).refused(413, "too_large")["cause"], "too_many_results");
    assert_eq!(import(sheet(2, 201)).refused(422, "bad_file")["cause"], "too_many_rounds");
    assert_eq!(import(sheet(50, 200)).expect(200)["results_added"], 10_000);
}

#[test]
fn the_rounds_of_a_tournament() {
    let server = capped_server();
    let api = server.admin();
    let path = api.tournament(&api.players(3), json!({}));
    api.bytes("POST", &format!("{path}/import"), b"round,table,player,score\n199,1,P0,1\n199,1,P1,2\n199,1,P2,3")
        .expect(200);
    assert_eq!(api.create(&format!("{path}/rounds"), json!({}))["number"], 200);
    api.send("POST", &format!("{path}/rounds"), json!({})).refused(409, "no_more_rounds");
}

#[test]
fn the_seats_and_hands_of_a_match_and_the_items_of_a_batch() {
    let server = capped_server();
    let api = server.admin();
    let players = api.players(65);
    api.send("POST", "/v1/matches", json!({"game": "custom", "players": players})).refused(422, "wrong_seat_count");
    let players = &players[..64];
    let table = id(&api.create("/v1/matches", json!({"game": "custom", "players": players})));
    let hand = json!({"summary": {"points": vec![1; 64]}});
    let two = id(&api.create("/v1/matches", json!({"game": "custom", "players": players[..2]})));
    let batch = |table: &str, seats: usize, numbers: std::ops::RangeInclusive<usize>| {
        let hand = json!({"summary": {"points": vec![1; seats]}});
        let item = |number| json!({"id": uuid::Uuid::now_v7(), "match_id": table, "players": players[..seats], "number": number, "hand": hand});
        api.send("POST", "/v1/batch", json!({"items": Vec::from_iter(numbers.map(item))}))
    };
    batch(&two, 2, 1..=1001).refused(413, "too_large");
    assert_eq!(batch(&two, 2, 1..=1000).expect(200)["matches"][0]["hand_count"], 1000);
    batch(&table, 64, 1..=500).expect(200);
    batch(&table, 64, 501..=1000).expect(200);
    api.send("POST", &format!("/v1/matches/{table}/hands"), hand.clone()).refused(413, "too_large");
    assert_eq!(api.get(&format!("/v1/matches/{table}"))["sheet"]["totals"][63], 1000);

    score(&api, "custom", json!({"seats": 64, "hands": vec![&hand; 1000]})).expect(200);
    score(&api, "custom", json!({"seats": 64, "hands": vec![&hand; 1001]})).refused(413, "too_large");
}

#[test]
fn totals() {
    let server = capped_server();
    for sign in [1, -1] {
        let after = |points: i64| {
            let hands = [json!({"summary": {"points": [sign * points, 0]}})];
            score(
                &server.admin(),
                "custom",
                json!({"seats": 2, "start": {"totals": [sign * 999_999_999, 0]}, "hands": hands}),
            )
        };
        assert_eq!(after(1).expect(200)["totals"][0], sign * 1_000_000_000);
        assert!([413, 422].contains(&after(2).status) && [413, 422].contains(&after(i64::MAX).status));
    }
}

#[test]
fn an_import_does_not_scan_tables_that_postgresql_last_saw_empty() {
    let server = Server::start();
    if server.database.is_sqlite() {
        return;
    }
    let api = server.admin();
    let path = api.tournament(&[], json!({"game": "custom"}));
    let mut backdoor = server.database.connect();
    backdoor.run("VACUUM ANALYZE");
    let rows = String::from_iter((0..300).map(|row| format!("N{row},{row}\n")));
    api.bytes("POST", &format!("{path}/import"), format!("name,score\n{rows}").as_bytes()).expect(200);
    // A connection reports its counts when it ends.
    let database = server.database.clone();
    drop(server);
    let mut count = |column: &str| {
        let query = format!("SELECT {column}::text FROM pg_stat_user_tables WHERE relname = 'entries'");
        backdoor.texts(&query)[0].parse::<u32>().unwrap()
    };
    eventually("the import is counted", || count("n_tup_ins") >= 300);
    assert!(count("seq_tup_read") < 3000, "each row was read again for every later one");
    drop(database);
}
