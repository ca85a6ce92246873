//! Use cases that read what another instance is changing.

use serde_json::{Value, json};

use super::instances::{pair, together, winner};
use super::repeats;
use crate::support::{Api, Database, Reply, Server, eventually, id, match_at, texts};

fn merge(api: &Api, kept: &str, duplicate: &str) -> Reply {
    api.send("POST", &format!("/v1/players/{kept}/merge"), json!({"duplicate": duplicate}))
}

/// The names in all of the club's entries, in order.
fn entered(api: &Api, tournaments: &[String]) -> Vec<String> {
    tournaments.iter().flat_map(|it| api.items(&format!("{it}/entries"))).flat_map(|it| texts(&it["names"])).collect()
}

#[test]
fn a_merge_that_races_an_entry_or_a_match_takes_it_along() {
    let (_servers, apis) = pair();
    for _ in 0..10 * repeats() {
        let players = apis[0].players(3);
        let tournaments = [apis[0].tournament(&players[1..2], json!({})), apis[0].tournament(&[], json!({}))];
        let [merged, entry, table] = together(&[0, 1, 1], |index, &instance| match (index, &apis[instance]) {
            (0, api) => merge(api, &players[0], &players[1]),
            (1, api) => api.send("POST", &format!("{}/entries", tournaments[1]), json!({"players": [players[1]]})),
            (_, api) => api.send("POST", "/v1/matches", json!({"game": "custom", "players": players[1..]})),
        });
        merged.expect(200);
        assert!([entry.status, table.status].iter().all(|status| [201, 404].contains(status)));
        assert_eq!(entered(&apis[0], &tournaments), vec!["P0"; 1 + usize::from(entry.status == 201)]);
        assert!(apis[0].items(&format!("/v1/matches?player_id={}", players[1])).is_empty());
    }
}

#[test]
fn chained_and_opposite_merges_strand_nothing() {
    let (_servers, apis) = pair();
    for turn in 0..10 * repeats() {
        let players = apis[0].players(3);
        let tournaments = Vec::from_iter(players.chunks(1).map(|one| apis[0].tournament(one, json!({}))));
        let merges = if turn % 2 == 0 { [(0, 1), (1, 2)] } else { [(0, 1), (1, 0)] };
        let replies =
            together(&merges, |index, &(kept, duplicate)| merge(&apis[index], &players[kept], &players[duplicate]));
        let expected = match (turn % 2, replies.each_ref().map(|reply| reply.status)) {
            (0, [200, 200]) => ["P0", "P0", "P0"],
            (_, [200, 404]) => ["P0", "P0", "P2"],
            (1, [404, 200]) => ["P1", "P1", "P2"],
            _ => panic!("{:?}", replies.each_ref().map(Reply::text)),
        };
        assert_eq!(entered(&apis[0], &tournaments), expected);
    }
}

#[test]
fn a_merge_that_races_an_import_of_the_duplicates_name_leaves_one_player() {
    let (servers, _) = pair();
    for _ in 0..3 * repeats() {
        let key = servers[0].admin().create("/v1/clubs", json!({"name": "Club"}));
        let apis = servers.each_ref().map(|server| server.anonymous().with_key_of(&key));
        let players = apis[0].players(3);
        let tournament = [apis[0].tournament(&[], json!({"game": "custom"}))];
        let replies = together(&apis, |index, api| match index {
            0 => merge(api, &players[0], &players[1]),
            _ => api.bytes(
                "POST",
                &format!("{}/import", tournament[0]),
                b"round,table,player,score\n1,1,P1,1\n1,1,P2,2\n",
            ),
        });
        assert_eq!(replies.map(|reply| reply.status), [200, 200]);
        assert_eq!(entered(&apis[0], &tournament), ["P0", "P2"]);
    }
}

#[test]
fn of_two_cancelled_tables_of_the_same_players_only_one_is_reopened() {
    let (_servers, apis) = pair();
    for _ in 0..10 * repeats() {
        let players = apis[0].players(3);
        let tournament = apis[0].tournament(&players, json!({}));
        let decide = |api: &Api, table: &str, what| api.send("POST", &format!("{table}/{what}"), Value::Null);
        let first = match_at(&apis[0].seat(&tournament, &[&players]), 0);
        decide(&apis[0], &first, "cancel").expect(200);
        let round = apis[0].send("PUT", &format!("{tournament}/rounds/1/tables/2"), json!({"players": players}));
        let second = match_at(&round.expect(200), 1);
        decide(&apis[0], &second, "cancel").expect(200);
        winner(&together(&[first, second], |index, table| decide(&apis[index], table, "reopen")), 200, 409);
    }
}

/// Two connections steer a merge into a deadlock that it, and not they, will be the one to find.
#[test]
fn a_write_that_is_undone_by_a_deadlock_runs_again() {
    let Some(database) = Database::postgres() else { return };
    let server = Server::on(database.into(), |_| {});
    let api = server.admin();
    let players = api.players(2);
    let tournament = [api.tournament(&players[1..], json!({}))];
    let [mut gate, mut rival, mut observer] = [(); 3].map(|()| server.database.connect());
    let mut await_waiting = |count| {
        // The merge's first try soon gives up on its lock, and only the second waits.
        let waiting =
            "SELECT 'one' FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()
                       AND query_start < now() - interval '300 milliseconds'";
        eventually("the locks to be asked for", || observer.texts(waiting).len() == count);
    };
    gate.run("BEGIN; SELECT 1 FROM tournaments FOR UPDATE");
    rival.run("SET deadlock_timeout = '1h'; BEGIN; SELECT 1 FROM players FOR UPDATE");
    let merged = std::thread::scope(|scope| {
        let merging = scope.spawn(|| merge(&api, &players[0], &players[1]));
        await_waiting(1);
        scope.spawn(move || rival.run("SELECT 1 FROM clubs FOR UPDATE; COMMIT"));
        await_waiting(2);
        gate.run("COMMIT");
        merging.join().unwrap()
    });
    assert_eq!((id(&merged.expect(200)), entered(&api, &tournament)), (players[0].clone(), vec!["P0".to_owned()]));
    assert!(server.log().contains("deadlock"));
}
