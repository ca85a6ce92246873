//! Tournaments: settings, seating and standings.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Server, id, match_at, texts, thousand};

#[test]
fn settings_have_their_defaults_and_wrong_ones_are_located() {
    let server = Server::start();
    let api = server.admin();
    let sizes = |fields| api.get(&api.tournament(&[], fields))["table_sizes"].take();
    assert_eq!((sizes(json!({})), sizes(json!({"game": "two-hundred"}))), (json!([3, 4]), json!([4])));
    assert_eq!(sizes(json!({"pairing": "round_robin"})), json!([2]));
    let path = api.tournament(&[], json!({}));
    for (change, pointer) in [
        (json!({"table_sizes": [3, 7]}), "/table_sizes/1"),
        (json!({"table_sizes": []}), "/table_sizes"),
        (json!({"rounds": 201}), "/rounds"),
        (json!({"pairing": "mixer"}), "/pairing"),
        (json!({"tiebreaks": ["wins", "wins"]}), "/tiebreaks/1"),
        (json!({"advance": 3}), "/advance"),
    ] {
        assert_eq!(api.send("PATCH", &path, change).refused(422, "invalid_request")["pointer"], pointer);
    }
}

#[test]
fn hands_and_corrections_reach_the_standings_at_once() {
    let server = Server::start();
    let api = server.admin();
    let players = api.players(3);
    let path = api.tournament(&players, json!({"hand_limit": 2}));
    let (table, standings) = (match_at(&api.seat(&path, &[&players]), 0), format!("{path}/standings"));
    api.create(&format!("{table}/hands"), thousand(1, 170, [23, 80, 17], &["H", "S"]));
    assert_eq!(api.ranking(&standings), "1 P0 0, 1 P1 0, 1 P2 0");
    assert_eq!(api.ranking(&format!("{standings}?live=true")), "1 P1 170, 2 P0 23, 3 P2 17");
    api.create(&format!("{table}/hands"), thousand(0, 100, [100, 10, 10], &[]));
    assert_eq!(api.ranking(&standings), "1 P1 180, 2 P0 123, 3 P2 27");
    let first = format!("{table}/hands/1");
    api.matching(&first).send("PUT", &first, thousand(1, 170, [23, 80, 17], &[])).expect(200);
    api.send("PATCH", &format!("/v1/players/{}", players[0]), json!({"name": "Renamed"})).expect(200);
    assert_eq!(api.ranking(&format!("{standings}?limit=2")), "1 Renamed 123, 2 P2 27, 3 P1 -160");

    api.send("PATCH", &path, json!({"options": {"rounding": "five"}})).expect(200);
    api.send("DELETE", &format!("/v1/players/{}", players[0]), Value::Null).expect(204);
    assert_eq!(api.ranking(&standings), "1 Deleted player 125, 2 P2 25, 3 P1 -160");
}

#[test]
fn a_pair_sits_as_partners() {
    let server = Server::start();
    let api = server.admin();
    let (p, path) = (api.players(4), api.tournament(&[], json!({"game": "two-hundred"})));
    let (entries, rounds) = (format!("{path}/entries"), format!("{path}/rounds"));
    p.chunks(2).for_each(|pair| drop(api.create(&entries, json!({"players": pair}))));
    api.send("POST", &entries, json!({"players": [p[1]]})).refused(409, "already_entered");
    let problem = api.send("POST", &rounds, json!({"tables": [{"players": p}]})).refused(422, "invalid_request");
    assert_eq!(problem["pointer"], "/tables/0/players/1");
    let table = api.create(&rounds, json!({}))["tables"][0].take();
    assert_eq!((&table["entries"][0], &table["entries"][1]), (&table["entries"][2], &table["entries"][3]));
}

#[test]
fn a_rotation_has_no_repeats_and_no_round_past_the_last() {
    let server = Server::start();
    let api = server.admin();
    let path = api.tournament(&api.players(9), json!({"rounds": 4}));
    let (rounds, mut met) = (format!("{path}/rounds"), BTreeSet::new());
    (0..4).for_each(|_| drop(api.create(&rounds, json!({}))));
    for round in api.items(&format!("{rounds}?limit=3")) {
        for players in round["tables"].as_array().unwrap().iter().map(|table| texts(&table["players"])) {
            met.extend((0..3).map(|seat| BTreeSet::from([players[seat].clone(), players[(seat + 1) % 3].clone()])));
        }
    }
    assert_eq!(met.len(), 36);
    api.send("POST", &rounds, json!({})).refused(409, "no_more_rounds");
}

#[test]
fn a_round_that_cannot_be_seated_says_why() {
    let server = Server::start();
    let api = &server.admin();
    let p = api.players(6);
    let small = api.tournament(&p[..2], json!({}));
    api.send("POST", &format!("{small}/rounds"), json!({})).refused(409, "cannot_seat");

    let path = api.tournament(&p, json!({"pairing": "swiss"}));
    let rounds = &format!("{path}/rounds");
    let twice = api.send("POST", rounds, json!({"tables": [{"players": p[..3]}, {"players": p[2..5]}]}));
    assert_eq!(twice.refused(422, "invalid_request")["pointer"], "/tables/1/players/0");
    let mut statuses = std::thread::scope(|scope| {
        [(); 4]
            .map(|()| scope.spawn(|| api.send("POST", rounds, json!({"number": 1})).status))
            .map(|it| it.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [201, 409, 409, 409]);
    api.post_totals(&match_at(&api.get(&format!("{rounds}/1")), 0), &[3, 2, 1]);
    for address in [rounds, &format!("{path}/finish")] {
        assert_eq!(api.send("POST", address, json!({})).refused(409, "tables_playing")["tables"], json!([2]));
    }
}

#[test]
fn wishes_for_the_seating_are_kept() {
    let server = Server::start();
    let api = server.admin();
    let p = api.players(9);
    let path = api.tournament(&p, json!({"rounds": 4}));
    let other = id(&api.get(&api.entry_of(&path, &p[1])));
    api.send("PATCH", &api.entry_of(&path, &p[0]), json!({"apart_from": [other], "table": 2})).expect(200);
    for _ in 0..4 {
        let players = texts(&api.create(&format!("{path}/rounds"), json!({}))["tables"][1]["players"]);
        assert!(players.contains(&p[0]) && !players.contains(&p[1]));
    }
}

#[test]
fn a_plan_needs_a_key_and_stores_nothing() {
    let server = Server::start();
    let body = json!({"players": 13, "table_sizes": [3, 4], "rounds": 3});
    server.anonymous().send("POST", "/v1/seating", body.clone()).refused(401, "unauthorized");
    let plan = server.admin().send("POST", "/v1/seating", body).expect(200);
    assert_eq!((&plan["repeats"], plan["rounds"][2]["tables"].as_array().unwrap().len()), (&json!(0), 4));
    assert!(server.admin().items("/v1/tournaments").is_empty());
}

#[test]
fn only_what_is_public_is_read_without_a_key() {
    let server = Server::start();
    let (api, anyone) = (server.admin(), server.anonymous());
    let players = api.players(3);
    let path = api.tournament(&players, json!({}));
    let table = api.play(&path, &players, &[3, 2, 1]);
    let shown = [format!("{path}/standings"), format!("{path}/rounds/1"), format!("{table}/hands"), table.clone()];
    shown.iter().for_each(|it| drop(anyone.send("GET", it, Value::Null).refused(401, "unauthorized")));
    api.send("PATCH", &path, json!({"public": true})).expect(200);
    shown.iter().for_each(|it| drop(anyone.get(it)));
    for private in [format!("{path}/entries"), format!("{table}/history")] {
        server.new_club().send("GET", &private, Value::Null).refused(404, "not_found");
    }

    api.send("DELETE", &path, Value::Null).expect(204);
    shown.iter().for_each(|it| drop(api.send("GET", it, Value::Null).refused(404, "not_found")));
    assert!(api.items("/v1/ratings?game=thousand").is_empty());
}

#[test]
fn live_standings_follow_each_table_and_whatever_else_changes_between_hands() {
    let server = Server::start();
    let api = server.admin();
    let players = api.players(6);
    let tournament = api.tournament(&players, json!({"tiebreaks": []}));
    let league = format!("/v1/leagues/{}", id(&api.create("/v1/leagues", json!({"name": "L", "points": [5]}))));
    api.send("PUT", &format!("{league}{}", tournament.trim_start_matches("/v1")), Value::Null).expect(204);
    let rounds = [(); 2].map(|()| api.seat(&tournament, &[&players[..3], &players[3..]]));
    let leaders = || {
        [&tournament, &league]
            .map(|path| api.ranking(&format!("{path}/standings?live=true")))
            .map(|ranking| ranking.split(", ").next().unwrap().to_owned())
    };
    let make = |round: usize, table, contract| {
        api.create(&format!("{}/hands", match_at(&rounds[round], table)), thousand(0, contract, [120, 0, 0], &[]));
        leaders()
    };
    assert_eq!(make(1, 0, 100), ["1 P0 100", "1 P0 5"]);
    assert_eq!(make(1, 1, 110), ["1 P3 110", "1 P3 5"]);
    assert_eq!(make(0, 0, 100), ["1 P0 200", "1 P0 5"]);
    api.post_totals(&match_at(&rounds[0], 0), &[50, 0, 0]);
    api.post_totals(&match_at(&rounds[0], 1), &[0, 0, 0]);
    assert_eq!(make(1, 1, 100), ["1 P3 210", "1 P3 5"]);
    api.send("PATCH", &format!("/v1/players/{}", players[0]), json!({"name": "Ada"})).expect(200);
    assert_eq!(make(1, 0, 100), ["1 Ada 250", "1 Ada 5"]);
    assert_eq!(make(1, 1, 100), ["1 P3 310", "1 P3 5"]);
}
