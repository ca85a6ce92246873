//! Signing up, the waiting list, and the limits on strangers.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::support::{Api, Database, Reply, Server, id};

fn open(api: &Api, signup: Value) -> String {
    api.tournament(&[], json!({"public": true, "signup": signup}))
}

fn entry_path(tournament: &str, signup: &Value) -> String {
    format!("{tournament}/entries/{}", id(&signup["entry"]))
}

fn set_own(api: &Api, tournament: &str, signup: &Value, status: &str) -> Reply {
    api.with_key_of(signup).send("PATCH", &entry_path(tournament, signup), json!({"status": status}))
}

/// The first letters of the entries' statuses, where `o` is withdrawn and `+` has checked in.
fn statuses(api: &Api, tournament: &str) -> String {
    let letter = |entry: &Value| match entry["status"].as_str().unwrap() {
        "active" => '+',
        "withdrawn" => 'o',
        other => other.chars().next().unwrap(),
    };
    api.items(&format!("{tournament}/entries")).iter().map(letter).collect()
}

#[test]
fn every_freed_place_goes_to_the_first_in_line() {
    let server = Server::start();
    let api = server.admin();
    let tournament = open(&api, json!({"capacity": 2}));
    let all = ["A", "B", "C", "D", "E", "F", "G"].map(|name| server.anonymous().sign_up(&tournament, name));
    assert_eq!(statuses(&api, &tournament), "aawwwww");
    let places = server.anonymous().get(&format!("{tournament}/places"));
    assert_eq!(places, json!({"open": true, "capacity": 2, "taken": 2, "waiting": 5}));
    assert_eq!(api.items(&format!("{tournament}/standings")).len(), 2);
    for status in ["away", "active"] {
        set_own(&api, &tournament, &all[3], status).refused(409, "tournament_full");
    }
    set_own(&api, &tournament, &all[0], "withdrawn").expect(200);
    set_own(&api, &tournament, &all[0], "away").refused(409, "tournament_full");
    // Whoever comes back goes to the end of the line.
    api.with_key_of(&all[0]).create(&format!("{tournament}/signups"), json!({}));
    assert_eq!(api.with_key_of(&all[0]).each("/v1/me/entries", "place_in_line"), json!([5]));
    assert_eq!(statuses(&api, &tournament), "waawwww");

    api.send("DELETE", &entry_path(&tournament, &all[1]), Value::Null).expect(204);
    assert_eq!(statuses(&api, &tournament), "waawww");
    api.send("DELETE", &format!("/v1/players/{}", all[2]["player_id"].as_str().unwrap()), Value::Null).expect(204);
    assert_eq!(statuses(&api, &tournament), "woaaww");
    api.patch(&entry_path(&tournament, &all[3]), json!({"status": "waiting"}));
    assert_eq!(statuses(&api, &tournament), "wowaaw");
    api.patch(&tournament, json!({"signup": {"capacity": 4}}));
    assert_eq!(statuses(&api, &tournament), "aowaaa");
    let merge = format!("/v1/players/{}/merge", all[3]["player_id"].as_str().unwrap());
    api.send("POST", &merge, json!({"duplicate": all[4]["player_id"]})).expect(200);
    assert_eq!(statuses(&api, &tournament), "aoaaa");
}

#[test]
fn a_player_checks_in_until_the_first_round_and_may_always_withdraw() {
    let server = Server::start();
    let api = server.admin();
    let tournament = open(&api, json!({"capacity": 4}));
    let all = ["A", "B", "C", "D", "E"].map(|name| server.anonymous().sign_up(&tournament, name));
    api.patch(&tournament, json!({"signup": {"capacity": 4, "closes_at": "2020-01-01T00:00:00Z"}}));
    let late = || server.anonymous().send("POST", &format!("{tournament}/signups"), json!({"name": "F"}));
    late().refused(409, "signup_closed");
    all[..3].iter().for_each(|it| drop(set_own(&api, &tournament, it, "active").expect(200)));
    let own = api.with_key_of(&all[0]);
    own.send("PATCH", &entry_path(&tournament, &all[0]), json!({"table": 1})).refused(403, "forbidden");
    set_own(&api, &tournament, &all[0], "waiting").refused(403, "forbidden");

    api.patch(&tournament, json!({"signup": {"capacity": 4}}));
    api.create(&format!("{tournament}/rounds"), json!({}));
    late().refused(409, "signup_closed");
    set_own(&api, &tournament, &all[3], "active").refused(409, "signup_closed");
    set_own(&api, &tournament, &all[0], "withdrawn").expect(200);
    set_own(&api, &tournament, &all[0], "active").refused(409, "signup_closed");
    assert_eq!(statuses(&api, &tournament), "o++aw");

    let copy =
        format!("/v1/tournaments/{}", id(&api.create("/v1/tournaments", json!({"name": "B", "game": "thousand"}))));
    api.bytes("POST", &format!("{copy}/import"), &api.send("GET", &format!("{tournament}/export"), Value::Null).body)
        .expect(200);
    assert_eq!(statuses(&api, &copy).matches('w').count(), 1);
}

#[test]
fn of_those_who_race_for_the_last_place_one_gets_it() {
    let first = Server::start();
    let second = Server::on(first.database.clone(), |_| {});
    let tournament = open(&first.admin(), json!({"capacity": 1}));
    std::thread::scope(|scope| {
        for server in [&first, &second].into_iter().cycle().take(8) {
            scope.spawn(|| server.anonymous().sign_up(&tournament, "Anna"));
        }
    });
    assert_eq!(statuses(&first.admin(), &tournament), "awwwwwww");
}

#[test]
fn a_name_never_claims_a_member_and_a_repeat_makes_nobody() {
    let server = Server::start();
    let api = server.admin();
    let tournament = open(&api, json!({}));
    let signups = format!("{tournament}/signups");
    let member = api.player(json!({"name": "Anna"}));
    let stranger = server.anonymous().with("Idempotency-Key", "1");
    let first = stranger.sign_up(&tournament, "Anna");
    assert_ne!(first["player_id"], member);
    let again = stranger.sign_up(&tournament, "Anna");
    assert_eq!(json!([again["entry"], again["key"]]), json!([first["entry"], null]));
    stranger.sign_up(&tournament, "Boris");
    assert_eq!(api.each("/v1/players?accepted=false", "name"), json!(["Anna", "Boris"]));

    let other = open(&api, json!({}));
    api.bytes("POST", &format!("{other}/import"), b"player,score\nAnna,5\nClara,3\n").expect(200);
    api.entry_of(&other, &member);
    let third = format!("{}/signups", open(&api, json!({})));
    api.with_key_of(&first).send("POST", &third, json!({})).refused(403, "forbidden");

    let link = api.as_player(&member);
    link.send("POST", &signups, json!({"name": "Clara"})).refused(422, "invalid_request");
    server.anonymous().send("POST", &signups, json!({})).refused(422, "invalid_request");
    let entered = link.create(&signups, json!({}));
    assert_eq!(json!([entered["entry"]["players"], entered["key"]]), json!([[member], null]));
    assert_eq!(link.send("POST", &signups, json!({})).expect(200), entered);
    let elsewhere = server.new_club();
    elsewhere.as_player(&elsewhere.players(1)[0]).send("POST", &signups, json!({})).refused(404, "not_found");
}

#[test]
fn strangers_have_a_limit_by_tournament_and_the_unwanted_go_together() {
    let server = Server::start();
    let api = server.admin();
    let tournament = open(&api, json!({"capacity": 1}));
    let spam = Vec::from_iter((0..51).map(|_| server.anonymous().sign_up(&tournament, "Late")));
    let refused = server.anonymous().send("POST", &format!("{tournament}/signups"), json!({"name": "Late"}));
    refused.refused(429, "limit_reached");
    let member = api.as_player(&api.players(1)[0]).create(&format!("{tournament}/signups"), json!({}));
    let entry = id(&member["entry"]);
    api.create(&format!("{tournament}/adjustments"), json!({"entry_id": entry, "points": -1, "reason": "Late"}));

    let mut entries = Vec::from_iter(api.items(&format!("{tournament}/signups")).iter().map(|it| id(&it["entry"])));
    entries.push(entry);
    let remove =
        |entries: &[String]| api.send("POST", &format!("{tournament}/signups/remove"), json!({"entries": entries}));
    assert_eq!(remove(&entries).refused(404, "not_found")["pointer"], "/entries/51");
    remove(&entries[..51]).expect(204);
    assert_eq!(statuses(&api, &tournament), "a");
    assert_eq!(api.each("/v1/players", "name"), json!(["P0"]));
    assert_eq!(api.each(&format!("{tournament}/adjustments"), "reason"), json!(["Late"]));
    assert_eq!(api.with_key_of(&spam[0]).send("GET", "/v1/me", Value::Null).status, 401);
}

#[test]
fn strangers_have_a_limit_by_address_that_members_do_not_share() {
    let server = Server::on(Arc::new(Database::new()), |command| _ = command.arg("--rate-limit=signups=2"));
    let api = server.admin();
    let [first, second] = [(); 2].map(|()| open(&api, json!({})));
    ["A", "B"].iter().for_each(|name| drop(server.anonymous().sign_up(&first, name)));
    let refused = server.anonymous().send("POST", &format!("{second}/signups"), json!({"name": "C"}));
    refused.refused(429, "rate_limited");
    assert!(refused.header("Retry-After").parse::<u32>().unwrap() > 60);
    api.as_player(&api.players(1)[0]).create(&format!("{second}/signups"), json!({}));
}

#[test]
fn a_copy_closes_as_long_before_its_own_date() {
    let server = Server::start();
    let api = server.admin();
    let signup = json!({"capacity": 1, "closes_at": "2099-01-08T18:00:00Z"});
    let tournament =
        api.tournament(&api.players(1), json!({"public": true, "signup": signup, "played_at": "2099-01-09T19:00:00Z"}));
    server.anonymous().sign_up(&tournament, "A");
    let copy = api.create(&format!("{tournament}/copy"), json!({"played_at": "2099-01-16T19:00:00Z", "entries": true}));
    assert_eq!(copy["signup"], json!({"capacity": 1, "closes_at": "2099-01-15T18:00:00Z"}));
    assert_eq!(statuses(&api, &format!("/v1/tournaments/{}", id(&copy))), "a");
}

#[test]
fn someone_in_line_leaves_no_gap_in_the_ranks() {
    let server = Server::start();
    let api = server.admin();
    let tournament = api.tournament(&api.players(3), json!({"public": true, "signup": {"capacity": 3}}));
    server.anonymous().sign_up(&tournament, "Late");
    let entries = api.each(&format!("{tournament}/entries"), "id");
    api.patch(&format!("{tournament}/entries/{}", entries[0].as_str().unwrap()), json!({"ranked": false}));
    let scores = Vec::from_iter((0..3).map(|at| json!({"entry_id": entries[at], "total": at})));
    api.create(&format!("{tournament}/rounds"), json!({"scores": scores}));
    assert_eq!(api.each(&format!("{tournament}/standings"), "rank"), json!([1, 2, 3]));
}

#[test]
fn neither_a_removed_round_nor_an_older_file_upsets_the_line() {
    let server = Server::start();
    let api = server.admin();
    let tournament = open(&api, json!({"capacity": 3}));
    let all = ["A", "B", "C", "D"].map(|name| server.anonymous().sign_up(&tournament, name));
    let file = api.send("GET", &format!("{tournament}/export"), Value::Null).body;
    all[..3].iter().for_each(|signup| _ = set_own(&api, &tournament, signup, "active").expect(200));
    api.create(&format!("{tournament}/rounds"), json!({}));
    set_own(&api, &tournament, &all[0], "withdrawn").expect(200);
    api.send("DELETE", &format!("{tournament}/rounds/1"), Value::Null).expect(204);
    server.anonymous().sign_up(&tournament, "E");
    assert_eq!(statuses(&api, &tournament), "o++aw");

    let report = api.bytes("POST", &format!("{tournament}/import"), &file).expect(200);
    assert_eq!(report["warnings"][0]["code"], "status_kept");
    assert_eq!(statuses(&api, &tournament), "o++aw");
}
