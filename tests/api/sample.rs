//! A small club with a little of everything, made through the API, and the answers that it must go on giving.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::support::{Api, Server, cardroom, id, match_at, output, thousand};

#[derive(Serialize, Deserialize)]
pub struct Sample {
    /// By path.
    answers: BTreeMap<String, Value>,
    /// A match of Thousand that takes more hands.
    open_match: String,
}

pub fn fill(api: &Api) -> Sample {
    let mut paths = Vec::from(["/v1/players", "/v1/tournaments", "/v1/keys"].map(str::to_owned));
    let zoe = id(&api.create("/v1/players", json!({"name": "Zoë \"Ж\" O'Neil \\ 🂡"})));
    api.send("PATCH", &format!("/v1/players/{zoe}"), json!({"aliases": ["Zoe"]})).expect(200);
    api.with("Idempotency-Key", "first").create("/v1/players", json!({"name": "Repeatable"}));

    let open_match = api.new_match(3, Value::Null);
    let scorer = api.as_role("scorer");
    for declarer in 0..3 {
        scorer.create(&format!("{open_match}/hands"), thousand(declarer, 100, [40, 40, 40], &[]));
    }
    let (first, second) = (format!("{open_match}/hands/1"), format!("{open_match}/hands/2"));
    api.matching(&first).send("PUT", &first, thousand(0, 140, [80, 20, 20], &["H"])).expect(200);
    assert!(api.matching(&second).send("DELETE", &second, Value::Null).status < 300);
    paths.extend(["", "/hands", "/history"].map(|part| format!("{open_match}{part}")));

    let tournament = api.tournament(&api.players(6), json!({"name": "Spring cup", "public": true}));
    for table in api.create(&format!("{tournament}/rounds"), json!({}))["tables"].as_array().unwrap() {
        let result = format!("/v1/matches/{}/result", table["match_id"].as_str().unwrap());
        assert!(api.send("PUT", &result, json!({"totals": [1000, 450, -120]})).status < 300);
    }
    let entry = id(&api.items(&format!("{tournament}/entries"))[0]);
    api.create(&format!("{tournament}/adjustments"), json!({"entry_id": entry, "points": -1, "reason": "Late"}));
    api.send("PATCH", &format!("{tournament}/entries/{entry}"), json!({"players": [zoe]})).expect(200);
    paths.extend(["", "/entries", "/rounds", "/adjustments", "/standings"].map(|part| format!("{tournament}{part}")));
    api.send("POST", &format!("{tournament}/finish"), Value::Null).expect(200);

    let league =
        format!("/v1/leagues/{}", id(&api.create("/v1/leagues", json!({"name": "Season", "points": [10, 7, 5]}))));
    assert!(api.send("PUT", &format!("{league}{}", tournament.trim_start_matches("/v1")), Value::Null).status < 300);
    paths.extend([format!("{league}/standings"), league]);

    Sample { answers: paths.into_iter().map(|path| (path.clone(), api.get(&path))).collect(), open_match }
}

impl Sample {
    /// Adds a match with a random hand of every refereed game, since each game stores a state of its own.
    pub fn with_every_game(mut self, api: &Api) -> Sample {
        for game in api.items("/v1/games").iter().map(id) {
            let body = cardroom().args(["simulate", &game, "--seed", "1", "--hands", "1"]).output().unwrap().stdout;
            // A game that is scored from summaries only cannot be simulated.
            let Ok(body) = serde_json::from_slice::<Value>(&body) else { continue };
            let path = api.new_match(body["seats"].as_u64().unwrap() as usize, json!({"game": game}));
            for hand in body["hands"].as_array().unwrap() {
                api.create(&format!("{path}/hands"), hand.clone());
            }
            self.answers.insert(path.clone(), api.get(&path));
        }
        self.answers.insert("/v1/players".to_owned(), api.get("/v1/players"));
        self
    }

    /// Adds a token, a hand in play, and a webhook that is off. The server must allow loopback webhooks.
    pub fn with_an_app(mut self, api: &Api) -> Sample {
        let start = json!({"totals": [1, 0], "state": {"last_fool": 0}});
        let table =
            api.new_match(2, json!({"game": "durak", "start": start, "external_id": "7", "metadata": {"a": 1}}));
        api.create(&format!("{table}/tokens"), json!({"seat": 0}));
        let turn = api.send("PUT", &format!("{table}/hands/1/play"), json!({"referee": true})).expect(201);
        api.send("PUT", &format!("{table}/hands/1/moves/1"), turn["play"]["legal"][0].clone()).expect(201);
        let webhook = id(&api.create("/v1/webhooks", json!({"url": "http://127.0.0.1/never-called"})));
        api.send("PATCH", &format!("/v1/webhooks/{webhook}"), json!({"active": false})).expect(200);
        let paths = ["", "/tokens", "/hands/1/play", "/hands/1/moves"].map(|part| format!("{table}{part}"));
        for path in paths.into_iter().chain(["/v1/webhooks", "/v1/players"].map(str::to_owned)) {
            self.answers.insert(path.clone(), api.get(&path));
        }
        self
    }

    /// Adds a federation's night: a branch, sign-ups, teams, groups, a later stage, and a season from a spreadsheet.
    pub fn with_a_federation(mut self, api: &Api) -> Sample {
        let (branch, _) = api.branch("North");
        let settings = json!({
            "game": "custom", "public": true, "table_sizes": [2], "signup": {"capacity": 4}, "teams": {},
            "groups": 2, "pairing": "round_robin", "stages": [{"per_group": 1, "pairing": "knockout"}],
        });
        let night = api.tournament(&[], settings);
        for (number, team) in ["Żubry", "Żubry", "Rysie", "Rysie"].into_iter().enumerate() {
            let player = api.player(json!({"name": format!("N{number}"), "number": number + 1, "branch_id": branch}));
            api.create(&format!("{night}/entries"), json!({"players": [player], "team": team}));
            api.link_of(&player);
        }
        api.without_key().sign_up(&night, "Latecomer");
        for _ in 0..2 {
            let round = api.create(&format!("{night}/rounds"), json!({}));
            let tables = round["tables"].as_array().unwrap().len();
            (0..tables).for_each(|table| _ = api.post_totals(&match_at(&round, table), &[30, 20 - table as i64]));
        }
        let league = format!("/v1/leagues/{}", id(&api.create("/v1/leagues", json!({"name": "Winter"}))));
        let sheet = "Name,2026-01-09,Paid,2026-01-16\nN0,10,5,7.5\nN1,8,5,9\nN2,3,5,\n";
        api.bytes("POST", &format!("{league}/import?columns=C:ignore"), sheet.as_bytes()).expect(200);
        let paths = ["", "/entries", "/rounds", "/standings", "/team-standings"].map(|part| format!("{night}{part}"));
        let lists = ["/v1/branches", "/v1/players", "/v1/tournaments", "/v1/keys"].map(str::to_owned);
        for path in paths.into_iter().chain(lists).chain([format!("{league}/standings")]) {
            self.answers.insert(path.clone(), api.get(&path));
        }
        self
    }

    /// The server gives the same answers, agrees with a replay, and takes a new hand.
    pub fn verify(&self, server: &Server) {
        for (path, answer) in &self.answers {
            assert_holds(&server.admin().get(path), answer, path);
        }
        output(&mut server.database.command(&["check"]));
        server.admin().create(&format!("{}/hands", self.open_match), thousand(0, 100, [100, 10, 10], &[]));
    }
}

/// A later release may add fields and reword what it says, and a restore moves versions on.
fn assert_holds(now: &Value, before: &Value, place: &str) {
    match (now, before) {
        (Value::Object(_), Value::Object(fields)) => {
            for (name, field) in fields.iter().filter(|(name, _)| !["version", "text"].contains(&name.as_str())) {
                assert_holds(&now[name], field, &format!("{place}/{name}"));
            }
        }
        (Value::Array(items), Value::Array(earlier)) if items.len() == earlier.len() => {
            items.iter().zip(earlier).for_each(|(item, earlier)| assert_holds(item, earlier, place));
        }
        _ => assert_eq!(now, before, "{place}"),
    }
}
