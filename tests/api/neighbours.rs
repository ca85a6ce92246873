//! One club's heavy work beside another's. How long the other waits is measured in `benches`; here it must get through
//! while the heavy work is known to be unfinished.

use std::fs::File;
use std::net::TcpListener;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::backup::{backup, unpack};
use crate::support::{Api, Database, Server, eventually, id, match_at, thousand};

const PLAYERS: usize = 300;
const ROUNDS: usize = 4;

fn results() -> Vec<u8> {
    let row = |round, player| format!("{round},{},Player {player},{player}\n", (player + round) % PLAYERS / 3 + 1);
    let rows = (1..=ROUNDS).flat_map(|round| (0..PLAYERS).map(move |player| row(round, player)));
    format!("round,table,player,score\n{}", String::from_iter(rows)).into_bytes()
}

/// A server on SQLite with a busy club and a quiet one, so that long writes are sliced.
struct Clubs {
    server: Server,
    busy: Api,
    quiet: Api,
    /// The busy club's public tournament.
    night: String,
}

impl Clubs {
    fn new() -> Clubs {
        let server = Server::on(Arc::new(Database::sqlite()), |_| {});
        let busy = server.admin();
        let night = busy.tournament(&[], json!({"game": "custom", "public": true}));
        Clubs { quiet: server.new_club(), server, busy, night }
    }

    fn import(&self, query: &str) -> crate::support::Reply {
        self.busy.bytes("POST", &format!("{}/import{query}", self.night), &results())
    }

    fn is_unsettled(&self) -> bool {
        !self.server.database.connect().texts("SELECT 'one' FROM undo_writes").is_empty()
    }

    /// Waits until a long write has committed a slice with a statement like this to undo it.
    fn await_slice(&self, undoing: &str) {
        let query = format!("SELECT 'one' FROM undo_steps WHERE statement LIKE '{undoing}%' LIMIT 1");
        eventually("a slice", || !self.server.database.connect().texts(&query).is_empty());
    }

    /// Pads the write-ahead log. SQLite ignores the zeros after its last frame, and most file systems do not store them.
    fn grow_log(&self, mebibytes: u64) -> File {
        let log = File::options().write(true).open(format!("{}-wal", self.server.database.url)).unwrap();
        log.set_len(mebibytes << 20).unwrap();
        log
    }

    fn rows(&self) -> Vec<String> {
        let mut rows = Vec::from_iter(unpack(&backup(&self.server.database)).lines().skip(1).map(str::to_owned));
        rows.sort();
        rows
    }
}

#[test]
fn a_large_import_lets_another_club_write_and_appears_at_once() {
    let clubs = Clubs::new();
    let table = clubs.quiet.new_match(3, json!({}));
    let mut events = clubs.quiet.follow(&format!("{table}/events"));
    let mut own_events = clubs.busy.follow(&format!("{}/events", clubs.night));
    let cursor = clubs.busy.get("/v1/changes?cursor=now")["next_cursor"].as_str().unwrap().to_owned();
    let standings = format!("{}/standings?limit=1000", clubs.night);
    std::thread::scope(|scope| {
        let importing = scope.spawn(|| clubs.import("").expect(200));
        clubs.await_slice("DELETE FROM entries");
        clubs.quiet.create(&format!("{table}/hands"), thousand(0, 100, [60, 40, 20], &["H"]));
        assert_eq!(events.next_of("hand")["number"], 1);
        for reader in [&clubs.busy, &clubs.quiet.without_key()] {
            assert_eq!(reader.get(&standings)["items"], json!([]));
        }
        assert_eq!(clubs.busy.items("/v1/players").len(), 0);
        assert_eq!(clubs.busy.get(&format!("/v1/changes?cursor={cursor}"))["items"], json!([]));
        assert!(clubs.is_unsettled(), "all that was answered during the import");

        let by_another_key = scope.spawn(|| clubs.quiet.get(&standings)["items"].take());

        let late = clubs.busy.players(1);
        let entry = clubs.busy.create(&format!("{}/entries", clubs.night), json!({"players": late}));
        assert_eq!(entry["number"], PLAYERS + 1, "the club's own write comes after the import");
        assert_eq!(importing.join().unwrap()["results_added"], ROUNDS * PLAYERS / 3);
        assert_eq!(by_another_key.join().unwrap()[0]["played"], ROUNDS);
    });
    assert_eq!(own_events.next_of("entry")["entry"]["number"], 1);
    assert_eq!(clubs.server.database.connect().texts("SELECT statement FROM undo_steps"), [""; 0]);
}

#[test]
fn once_the_log_is_too_large_the_club_s_reads_wait_for_its_sliced_write() {
    let clubs = Clubs::new();
    let standings = format!("{}/standings?limit=1000", clubs.night);
    std::thread::scope(|scope| {
        scope.spawn(|| clubs.import("").expect(200));
        clubs.await_slice("DELETE FROM players");
        assert_eq!(clubs.busy.get(&standings)["items"], json!([]));
        clubs.grow_log(600);
        clubs.await_slice("DELETE FROM matches");
        assert_eq!(clubs.busy.get(&standings)["items"][0]["played"], ROUNDS);
    });
}

#[test]
fn a_large_log_is_cut_back_in_steps() {
    let clubs = Clubs::new();
    let log = clubs.grow_log(100);
    let mut sizes = vec![100];
    eventually("the usual size", || {
        clubs.server.database.connect().run("PRAGMA wal_checkpoint(PASSIVE)");
        clubs.quiet.create("/v1/players", json!({"name": "Ola"}));
        sizes.push(log.metadata().unwrap().len() >> 20);
        sizes.ends_with(&[64])
    });
    sizes.dedup();
    assert_eq!(sizes, [100, 84, 68, 64]);
}

#[test]
fn a_sliced_write_that_is_refused_or_only_tried_leaves_every_row_as_it_was() {
    let clubs = Clubs::new();
    let known = ["Player 0", "O'Neil"].map(|name| clubs.busy.player(json!({"name": name})));
    for player in &known {
        clubs.busy.create(&format!("{}/entries", clubs.night), json!({"players": [player]}));
    }
    clubs.busy.play(&clubs.night, &known, &[5, 7]);
    clubs.busy.send("POST", &format!("{}/finish", clubs.night), Value::Null).expect(200);
    let before = clubs.rows();
    std::thread::scope(|scope| {
        // That is found only once every row is stored.
        scope.spawn(|| clubs.import("?replace=true").refused(409, "tournament_finished"));
        clubs.await_slice("UPDATE matches");
    });
    assert!(clubs.rows() == before);
    clubs.busy.send("POST", &format!("{}/reopen", clubs.night), Value::Null).expect(200);
    let before = clubs.rows();
    assert_eq!(clubs.import("?replace=true&dry_run=true").expect(200)["results_replaced"], 1);
    assert!(clubs.rows() == before);
}

#[test]
#[cfg(unix)]
fn a_sliced_write_that_is_killed_is_in_no_backup_and_is_undone_at_the_next_start() {
    let mut clubs = Clubs::new();
    clubs.import("").expect(200);
    let table = match_at(&clubs.busy.get(&format!("{}/rounds/1", clubs.night)), 0);
    let players = clubs.quiet.players(2);
    let before = clubs.rows();
    std::thread::scope(|scope| {
        scope.spawn(|| clubs.busy.try_bytes("DELETE", &clubs.night, b"").is_err());
        clubs.await_slice("INSERT OR IGNORE INTO matches");
        let same_id = json!({"id": table.rsplit('/').next(), "game": "custom", "players": players});
        clubs.quiet.send("POST", "/v1/matches", same_id).refused(409, "id_taken");
        assert_eq!(clubs.quiet.without_key().send("GET", "/organiser", Value::Null).status, 303);
        clubs.server.signal(rustix::process::Signal::KILL);
    });
    assert!(clubs.rows() == before && clubs.is_unsettled(), "a backup leaves the write out, and does not wait for it");
    clubs.server = Server::on(clubs.server.database.clone(), |_| {});
    assert!(!clubs.is_unsettled() && clubs.rows() == before);
}

#[test]
#[cfg(target_os = "linux")]
fn a_sliced_write_that_fills_the_disk_leaves_its_club_readable_and_is_undone_once_there_is_room() {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

    let clubs = Clubs::new();
    let limit_files = |current| {
        let limit = Rlimit { current, maximum: getrlimit(Resource::Fsize).maximum };
        prlimit(Some(Pid::from_child(&clubs.server.process)), Resource::Fsize, limit).unwrap();
    };
    std::thread::scope(|scope| {
        scope.spawn(|| clubs.import("").refused(503, "unavailable"));
        clubs.await_slice("DELETE FROM players");
        limit_files(Some(4096));
    });
    assert!(clubs.is_unsettled());
    assert_eq!(clubs.busy.items("/v1/players").len(), 0);
    clubs.busy.send("POST", "/v1/players", json!({"name": "Early"})).refused(503, "unavailable");
    limit_files(None);
    eventually("the undoing", || !clubs.is_unsettled());
    clubs.busy.players(1);
    assert_eq!(clubs.busy.each("/v1/players", "name"), json!(["P0"]));
}

#[test]
fn a_round_is_seated_once_however_often_results_overtake_its_search() {
    let server = Server::start();
    let api = server.admin();
    let night = api.tournament(&[], json!({"game": "custom", "table_sizes": [3]}));
    api.bytes("POST", &format!("{night}/import"), &results()).expect(200);
    let table = match_at(&api.get(&format!("{night}/rounds/1")), 0);
    let seated = std::thread::scope(|scope| {
        let seating = scope.spawn(|| api.create(&format!("{night}/rounds"), json!({"pairing": "swiss"})));
        for total in (0..).take_while(|_| !seating.is_finished()) {
            let totals = json!({"totals": [9000 + total, 8000, 7000]});
            api.matching(&table).send("PUT", &format!("{table}/result"), totals).expect(200);
        }
        seating.join().unwrap()
    });
    assert_eq!(seated["tables"].as_array().unwrap().len(), PLAYERS / 3);
    assert_eq!(api.get(&night)["rounds_seated"], ROUNDS + 1);
}

#[test]
fn writes_that_wait_for_a_lock_leave_the_threads_to_other_clubs() {
    let Some(database) = Database::postgres() else { return };
    let server = Server::on(database.into(), |_| {});
    let busy = [server.admin(), server.new_club()];
    let nights = busy.each_ref().map(|api| api.tournament(&[], json!({})));
    let quiet = server.new_club();
    let [mut gate, mut observer] = [(); 2].map(|()| server.database.connect());
    gate.run("BEGIN; SELECT 1 FROM tournaments FOR UPDATE");
    std::thread::scope(|scope| {
        for (api, night) in busy.iter().zip(&nights).cycle().take(24) {
            scope.spawn(move || api.send("PATCH", night, json!({"name": "Renamed"})).expect(200));
        }
        let queued = "cardroom_queued_jobs{lane=\"long_write\"} 22";
        eventually("the writes to queue", || busy[0].bytes("GET", "/metrics", b"").text().contains(queued));
        let waiting =
            "SELECT 'one' FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()";
        eventually("one of each club to wait", || observer.texts(waiting).len() == 2);
        assert_eq!(quiet.players(1).len(), 1);
        gate.run("COMMIT");
    });
}

#[test]
fn silent_receivers_hold_up_their_own_club_only() {
    let server = Server::on(Arc::new(Database::new()), |command| _ = command.arg("--webhook-networks=127.0.0.1"));
    let busy = [server.admin(), server.new_club()];
    let quiet = server.new_club();
    let [silent, heard] = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    let hook = |api: &Api, to: &TcpListener| {
        id(&api.create("/v1/webhooks", json!({"url": format!("http://{}/", to.local_addr().unwrap())})))
    };
    let hooks = Vec::from_iter(busy.iter().cycle().take(40).map(|api| (api, hook(api, &silent))));
    hook(&quiet, &heard);
    busy.iter().for_each(|api| _ = api.players(1));
    let _held = [(); 16].map(|()| silent.accept().unwrap());
    quiet.players(1);
    heard.accept().unwrap();
    let deliveries = hooks.iter().flat_map(|(api, hook)| api.items(&format!("/v1/webhooks/{hook}/deliveries")));
    assert!(Vec::from_iter(deliveries).iter().all(|it| it["attempts"] == json!([])), "none had timed out");
}

#[test]
fn the_feed_lists_a_hand_that_was_rescored_again_and_again_once() {
    let server = Server::start();
    let api = server.admin();
    let table = api.new_match(2, json!({"game": "custom"}));
    let hand = |points: i64| json!({"summary": {"points": [points, 0]}});
    (0..40).for_each(|_| _ = api.create(&format!("{table}/hands"), hand(1)));
    let cursor = api.get("/v1/changes?cursor=now")["next_cursor"].as_str().unwrap().to_owned();
    for number in [1, 2, 3] {
        let path = format!("{table}/hands/{number}");
        api.matching(&path).send("PUT", &path, hand(10)).expect(200);
    }
    let changes = api.get(&format!("/v1/changes?cursor={cursor}&limit=1000"))["items"].take();
    let later = changes.as_array().unwrap().iter().filter_map(|it| it["number"].as_i64()).filter(|&it| it > 3);
    assert_eq!(Vec::from_iter(later), Vec::from_iter(4..=40));
    let last = changes.as_array().unwrap().iter().find(|it| it["number"] == 40).unwrap();
    assert_eq!(last["hand"]["totals"], json!([67, 0]));
}

#[test]
fn each_of_several_corrections_tells_who_should_now_be_in_the_knockout() {
    let server = Server::start();
    let api = server.admin();
    let players = api.players(4);
    let night = api.tournament(&players, json!({"game": "custom", "table_sizes": [2], "scoring": {"by": "total"}}));
    let round = api.seat(&night, &[&players[..2], &players[2..]]);
    let tables = [0, 1].map(|table| match_at(&round, table));
    api.post_totals(&tables[0], &[40, 10]);
    api.post_totals(&tables[1], &[30, 20]);
    api.create(&format!("{night}/rounds"), json!({"pairing": "knockout", "top": 2}));
    let entries = Vec::from_iter(players.iter().map(|player| api.entry_of(&night, player)));
    let entry = |index: usize| Value::from(entries[index].rsplit('/').next());
    let coming_in = |table: usize, totals: [i64; 2]| {
        let path = &tables[table];
        let answer = api.matching(path).send("PUT", &format!("{path}/result"), json!({"totals": totals})).expect(200);
        answer["advancement"]["should_advance"].clone()
    };
    assert_eq!(coming_in(0, [40, 35]), json!([entry(1)]));
    assert_eq!(coming_in(1, [30, 50]), json!([entry(3)]));
    assert_eq!(coming_in(1, [36, 20]), Value::Null);
    api.create(&format!("{night}/adjustments"), json!({"entry_id": entry(3), "points": 100, "reason": "Bonus"}));
    assert_eq!(coming_in(0, [41, 35]), json!([entry(3)]));
}
