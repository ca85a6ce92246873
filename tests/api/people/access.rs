//! Walks every operation as a personal link, a self-made player and a branch's key, on what is theirs and what is not.

use serde_json::{Value, json};

use crate::access::{Club, body, is_open, under_match, viewer_may};
use crate::contract::{document, operations};
use crate::support::{Api, Server, id, match_at};

/// What any link may do, wherever the path names only its own things.
fn any_link_may(method: &str, path: &str) -> bool {
    let is_throwing_away = method == "DELETE" && path.ends_with("/play");
    let at_table = match under_match(path) {
        Some("hands" | "result" | "confirm" | "resign") => !is_throwing_away,
        Some("tokens") | None => false,
        Some(_) => method == "GET",
    };
    let is_own_entry = path.ends_with("/entries/{entry_id}") && method != "DELETE";
    at_table || is_own_entry || path.starts_with("/v1/me") || path == "/v1/batch"
}

fn member_may(method: &str, path: &str) -> bool {
    any_link_may(method, path)
        || matches!(
            (method, path),
            ("GET" | "POST", "/v1/players")
                | ("GET" | "PATCH", "/v1/players/{id}")
                | ("GET", "/v1/players/{id}/export" | "/v1/players/{id}/statistics")
                | ("POST", "/v1/matches")
        )
}

/// The operations that change nothing come first, so that what the others remove is not missed.
fn walk(mut visit: impl FnMut(&str, &str, Vec<u8>)) {
    let document = document();
    let mut all = operations(&document);
    all.retain(|(_, path, _)| !is_open(path));
    all.sort_by_key(|(method, ..)| (method != "GET", method == "DELETE"));
    all.into_iter().for_each(|(method, path, operation)| visit(&method, path, body(operation)));
}

/// Returns the status of a request. A stream is only opened.
fn status(caller: &Api, method: &str, path: &str, body: &[u8]) -> u16 {
    caller.bytes(if path.ends_with("/events") { "HEAD" } else { method }, path, body).status
}

#[test]
fn a_personal_link_reaches_only_what_is_its_own() {
    let server = Server::start();
    let api = server.new_club();
    let others = Club::within(&api, &api);
    let own = Club::within(&api, &api);
    let member = api.as_player(&own.player);

    let tournament = api.tournament(&[], json!({"public": true, "signup": {}}));
    let signup = server.anonymous().sign_up(&tournament, "Ada");
    let player = signup["player_id"].as_str().unwrap().to_owned();
    let seated = [vec![player.clone()], api.players(2)].concat();
    seated[1..].iter().for_each(|it| drop(api.create(&format!("{tournament}/entries"), json!({"players": [it]}))));
    let table = match_at(&api.seat(&tournament, &[&seated]), 0);
    api.patch(&tournament, json!({"public": false}));
    let mut ids = own.ids.clone();
    ids["players"] = json!(player);
    ids["entries"] = json!(id(&signup["entry"]));
    ids["tournaments"] = api.get(&tournament)["id"].take();
    ids["matches"] = api.get(&table)["id"].take();
    let newcomers = Club { tournament, table, player, ids };
    let newcomer = api.with_key_of(&signup);

    let before = others.snapshot(&api);
    let mut allowed = 0;
    walk(|method, path, body| {
        // The example would set a field that is the organiser's.
        let body = match (method, path) {
            ("PATCH", "/v1/players/{id}") => br#"{"hidden": true}"#.to_vec(),
            ("POST", "/v1/players") => br#"{"name": "A", "guest": true}"#.to_vec(),
            ("POST", "/v1/matches") => {
                json!({"game": "durak", "players": [own.player, others.player]}).to_string().into()
            }
            ("POST", "/v1/matches/{id}/confirm" | "/v1/matches/{id}/resign") => b"{}".to_vec(),
            _ if path.ends_with("/play") || path.contains("/moves/") => b"{}".to_vec(),
            _ => body,
        };
        for (who, link, club, may) in [
            ("a member", &member, &own, member_may(method, path)),
            ("a self-made player", &newcomer, &newcomers, any_link_may(method, path)),
        ] {
            let found = status(link, method, &club.fill(path), &body);
            assert!(
                if may { ![401, 403].contains(&found) && found < 500 } else { found == 403 },
                "{method} {path} as {who}: {found}"
            );
            allowed += usize::from(may);
            if path.contains("{id}") {
                assert_eq!(
                    status(link, method, &others.fill(path), &body),
                    403,
                    "{method} {path} as {who}, on another's"
                );
            }
        }
    });
    assert!(allowed > 50, "{allowed}");
    assert_eq!(others.snapshot(&api), before);
}

#[test]
fn a_branchs_key_reads_the_federation_and_changes_only_its_own() {
    let server = Server::start();
    let api = server.new_club();
    let [north, south] = ["North", "South"].map(|name| api.with_key_of(&api.branch(name).1));
    let own = Club::within(&api, &north);
    let others = [Club::within(&api, &south), Club::within(&api, &api)];
    let state = || Value::from_iter(others.iter().map(|club| club.snapshot(&api)));
    let before = state();
    walk(|method, path, body| {
        let is_federations = path.starts_with("/v1/webhooks")
            || path.starts_with("/v1/me/")
            || path == "/v1/backups"
            || (method != "GET" && ["/v1/clubs", "/v1/branches"].iter().any(|it| path.starts_with(it)));
        for club in others.iter().filter(|_| path.contains("{id}")) {
            let found = status(&north, method, &club.fill(path), &body);
            let may = viewer_may(method, path);
            assert!(
                if may { [200, 404].contains(&found) } else { found == 403 },
                "{method} {path} on another's: {found}"
            );
        }
        let found = status(&north, method, &own.fill(path), &body);
        assert!((found == 403) == is_federations && found < 500, "{method} {path} on its own: {found}");
    });
    assert_eq!(state(), before);
}
