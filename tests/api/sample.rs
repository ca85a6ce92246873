//! A small club with a little of everything, made through the API, and the answers that it must go on giving.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::support::{Api, Server, cardroom, id, output, thousand};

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
