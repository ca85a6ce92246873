//! Walks every operation of the document with each kind of caller, so that a new route cannot go unguarded.
//!
//! Who may do what is stated here, and not read from the document, which would only repeat a route's own mistake.

use serde_json::{Value, json};

use crate::contract::{document, operations};
use crate::support::{Api, Server, id, match_at, thousand};

/// Operations that need no key at all.
pub fn is_open(path: &str) -> bool {
    ["/v1/games", "/healthz", "/readyz", "/problems/"].iter().any(|start| path.starts_with(start))
}

/// What is under a match, or None for anything else.
pub fn under_match(path: &str) -> Option<&str> {
    path.strip_prefix("/v1/matches/{id}").map(|rest| rest.split('/').nth(1).unwrap_or(""))
}

pub fn viewer_may(method: &str, path: &str) -> bool {
    let is_secret =
        ["/v1/keys", "/v1/webhooks", "/v1/me/", "/v1/players/{id}/export"].iter().any(|it| path.starts_with(it))
            || path.contains("/tokens");
    (method == "GET" && !is_secret) || path == "/v1/seating"
}

fn scorer_may(method: &str, path: &str) -> bool {
    viewer_may(method, path)
        || path == "/v1/batch"
        || matches!(under_match(path), Some("hands" | "result" | "confirm" | "resign"))
}

/// These name no resource in the path, and keep to the caller's own table.
fn any_token_may(path: &str) -> bool {
    ["/v1/me", "/v1/batch"].contains(&path)
}

/// One of everything, all private. All that can be is of the key's own branch, if it has one.
pub struct Club {
    pub tournament: String,
    pub table: String,
    pub player: String,
    pub ids: Value,
}

impl Club {
    fn new(api: &Api) -> Club {
        Club::within(api, api)
    }

    /// `federation` makes what a branch's key cannot.
    pub fn within(federation: &Api, api: &Api) -> Club {
        let players = api.players(3);
        let tournament = api.tournament(&players, json!({}));
        let table = match_at(&api.seat(&tournament, &[&players]), 0);
        api.create(&format!("{table}/hands"), thousand(0, 100, [100, 10, 10], &[]));
        let (last, new) =
            (|path: &str| path.rsplit('/').next().map(str::to_owned), |path: &str, body| id(&api.create(path, body)));
        let entry = last(&api.entry_of(&tournament, &players[0]));
        // It hears of nothing, since the club itself is never changed.
        let webhook =
            id(&federation.create("/v1/webhooks", json!({"url": "https://receiver.invalid", "kinds": ["club"]})));
        let ids = json!({
            "players": players[0],
            "matches": last(&table),
            "tournaments": last(&tournament),
            "entries": entry,
            "adjustments": new(&format!("{tournament}/adjustments"), json!({"entry_id": entry, "points": 1, "reason": "A"})),
            "tokens": new(&format!("{table}/tokens"), json!({})),
            "links": id(&api.link_of(&players[0])),
            "branches": id(&federation.create("/v1/branches", json!({"name": "A"}))),
            "leagues": new("/v1/leagues", json!({"name": "A"})),
            "keys": new("/v1/keys", json!({"name": "A", "role": "viewer"})),
            "webhooks": webhook,
            "deliveries": webhook,
            "clubs": id(&api.items("/v1/clubs")[0]),
        });
        Club { tournament, table, player: players[0].clone(), ids }
    }

    /// The path with this club's resources in it.
    pub fn fill(&self, path: &str) -> String {
        let parts: Vec<_> = path.split('/').collect();
        let filled = parts.iter().enumerate().map(|(index, &part)| match part {
            "{token_id}" if path.starts_with("/v1/players") => self.ids["links"].as_str().unwrap(),
            _ if part.ends_with("id}") => {
                self.ids[parts[index - 1]].as_str().unwrap_or_else(|| panic!("no example for {path}"))
            }
            _ if part.starts_with('{') => "1",
            _ => part,
        });
        let query = if path == "/v1/ratings" { "?game=thousand" } else { "" };
        filled.collect::<Vec<_>>().join("/") + query
    }

    pub fn snapshot(&self, api: &Api) -> Value {
        json!([api.get(&self.tournament), api.get(&self.table), api.get(&format!("/v1/players/{}", self.player))])
    }
}

pub fn body(operation: &Value) -> Vec<u8> {
    match &operation["requestBody"]["content"] {
        Value::Null => Vec::new(),
        content if content["text/csv"].is_object() => b"round,table,player,score\n1,1,A,1\n1,1,B,2\n1,1,C,3\n".to_vec(),
        content => content["application/json"]["example"].to_string().into_bytes(),
    }
}

#[test]
fn every_operation_refuses_those_who_may_not_call_it() {
    let server = Server::start();
    let (api, document) = (server.new_club(), document());
    let club = Club::new(&api);
    let token = |table: &str| api.with_key_of(&api.create(&format!("{table}/tokens"), json!({})));
    let (own_table, other_table) = (token(&club.table), token(&api.new_match(3, json!({}))));
    let (viewer, scorer, stranger) = (api.as_role("viewer"), api.as_role("scorer"), server.new_club());
    let (before, mut refusals) = (club.snapshot(&api), 0);
    for (method, path, operation) in operations(&document).into_iter().filter(|(_, path, _)| !is_open(path)) {
        let own_table_may = any_token_may(path) || (under_match(path).is_some() && scorer_may(&method, path));
        for (who, caller, is_refused, status) in [
            ("no key", &server.anonymous(), true, 401),
            ("a wrong key", &api.with_key("crk_wrong"), true, 401),
            ("a viewer", &viewer, !viewer_may(&method, path), 403),
            ("a scorer", &scorer, !scorer_may(&method, path), 403),
            ("the table's token", &own_table, !own_table_may, 403),
            ("another table's token", &other_table, !any_token_may(path), 403),
            ("another club", &stranger, path.contains("{id}"), 404),
            (
                "an organiser",
                &api,
                (method.as_str(), path) == ("POST", "/v1/clubs") || path.starts_with("/v1/me/"),
                403,
            ),
        ] {
            if is_refused {
                let reply = caller.bytes(&method, &club.fill(path), &body(operation));
                assert_eq!(reply.status, status, "{method} {path} with {who}: {}", reply.text());
                assert!(
                    operation["responses"].get(status.to_string()).is_some(),
                    "{method} {path} does not list {status}"
                );
                refusals += 1;
            }
        }
    }
    assert!(refusals > 400, "{refusals}");
    assert_eq!(club.snapshot(&api), before);
}

#[test]
fn another_clubs_resources_are_not_found_in_bodies_or_lists() {
    let server = Server::start();
    let (api, stranger) = (server.new_club(), server.new_club());
    let (club, own) = (Club::new(&api), Club::new(&stranger));
    let players = api.get(&club.table)["players"].take();
    for (method, path, body) in [
        ("POST", "/v1/matches".to_owned(), json!({"game": "thousand", "players": players})),
        ("POST", format!("{}/entries", own.tournament), json!({"players": [club.player]})),
        ("POST", format!("{}/rounds", own.tournament), json!({"tables": [{"players": players}]})),
        ("POST", format!("{}/rounds/1/swap", own.tournament), json!({"players": [club.player, own.player]})),
        (
            "POST",
            format!("{}/rounds/1/substitute", own.tournament),
            json!({"player": own.player, "substitute": club.player}),
        ),
        (
            "POST",
            format!("{}/adjustments", own.tournament),
            json!({"entry_id": club.ids["entries"], "points": 1, "reason": "A"}),
        ),
        ("POST", format!("/v1/players/{}/merge", own.player), json!({"duplicate": club.player})),
        ("POST", "/v1/players".to_owned(), json!({"name": "A", "branch_id": club.ids["branches"]})),
        ("GET", format!("/v1/players?branch_id={}", club.ids["branches"].as_str().unwrap()), Value::Null),
        ("PUT", own.fill("/v1/leagues/{id}") + &club.tournament["/v1".len()..], Value::Null),
        ("GET", format!("/v1/ratings?game=thousand&club_id={}", club.ids["clubs"].as_str().unwrap()), Value::Null),
    ] {
        assert_eq!(stranger.send(method, &path, body).status, 404, "{method} {path}");
    }
    assert!(stranger.items(&format!("/v1/matches?player_id={}", club.player)).is_empty());
    for list in ["players", "matches", "tournaments", "leagues", "keys", "clubs", "branches"] {
        assert!(stranger.items(&format!("/v1/{list}")).iter().all(|item| item["id"] != club.ids[list]), "{list}");
    }
}
