//! Results that once came out wrong, each with its right value. The kit in `nights` tries their kinds together.

mod absence;
mod deletion;
mod knockouts;
mod places;
mod replacing;
mod round_trips;

use serde_json::{Value, json};

use crate::support::{Api, Reply, Server, id, match_at};

/// A club of twelve with one tournament. Players are told by their numbers, as in their names `P0` to `P11`.
struct Club {
    server: Server,
    api: Api,
    players: Vec<String>,
    path: String,
    settings: Value,
}

impl Club {
    /// The first `entered` players are entered alone.
    fn new(entered: usize, settings: Value) -> Club {
        let server = Server::start();
        let api = server.admin();
        let players = api.players(12);
        Club { path: api.tournament(&players[..entered], settings.clone()), server, api, players, settings }
    }

    fn ids(&self, numbers: &[usize]) -> Vec<String> {
        numbers.iter().map(|&number| self.players[number].clone()).collect()
    }

    fn send(&self, method: &str, tail: &str, body: Value) -> Reply {
        self.api.send(method, &format!("{}/{tail}", self.path), body)
    }

    #[track_caller]
    fn next_round(&self, body: Value) -> Value {
        self.send("POST", "rounds", body).expect(201)
    }

    #[track_caller]
    fn seat(&self, tables: &[&[usize]]) -> Value {
        let tables = Vec::from_iter(tables.iter().map(|numbers| json!({"players": self.ids(numbers)})));
        self.next_round(json!({"tables": tables}))
    }

    fn put_table(&self, round: u32, table: u32, numbers: &[usize]) -> Reply {
        self.send("PUT", &format!("rounds/{round}/tables/{table}"), json!({"players": self.ids(numbers)}))
    }

    /// Hands in or corrects the result of a table, which is counted from 0.
    #[track_caller]
    fn post(&self, round: &Value, table: usize, result: Value) -> Value {
        let path = match_at(round, table);
        self.api.matching(&path).send("PUT", &format!("{path}/result"), result).expect(200)
    }

    /// Seats a round by hand, and hands in each table's totals.
    #[track_caller]
    fn play(&self, tables: &[(&[usize], &[i64])]) -> Value {
        let round = self.seat(&Vec::from_iter(tables.iter().map(|table| table.0)));
        for (table, (_, totals)) in tables.iter().enumerate() {
            self.post(&round, table, json!({"totals": totals}));
        }
        round
    }

    fn decide(&self, round: &Value, table: usize, decision: &str) -> Reply {
        self.api.send("POST", &format!("{}/{decision}", match_at(round, table)), Value::Null)
    }

    fn entry(&self, number: usize) -> String {
        id(&self.api.get(&self.api.entry_of(&self.path, &self.players[number])))
    }

    #[track_caller]
    fn penalise(&self, number: usize, points: i64, reason: &str) -> Reply {
        let body = json!({"entry_id": self.entry(number), "points": points, "reason": reason});
        let given = self.send("POST", "adjustments", body);
        given.expect(201);
        given
    }

    fn standings(&self) -> String {
        self.api.ranking(&format!("{}/standings", self.path))
    }

    /// The table of a new league that holds only this tournament.
    fn league(&self) -> String {
        let league = format!("/v1/leagues/{}", id(&self.api.create("/v1/leagues", json!({"name": "Season"}))));
        self.api.send("PUT", &format!("{league}{}", &self.path["/v1".len()..]), Value::Null).expect(204);
        self.api.ranking(&format!("{league}/standings?live=true"))
    }

    fn export(&self) -> String {
        self.send("GET", "export", Value::Null).text()
    }

    fn import(&self, query: &str, file: &str) -> Reply {
        self.api.bytes("POST", &format!("{}/import{query}", self.path), file.as_bytes())
    }
}

/// Each table's names, such as `P0 P3, P1 P2`.
fn tables(round: &Value) -> String {
    let names = |table: &Value| crate::support::texts(&table["names"]).join(" ");
    Vec::from_iter(round["tables"].as_array().unwrap().iter().map(names)).join(", ")
}

fn warnings(report: &Value) -> Vec<(u64, &str)> {
    let each = report["warnings"].as_array().unwrap().iter();
    each.map(|it| {
        assert!(it["detail"].as_str().unwrap().ends_with('.'), "a key in place of words: {it}");
        (it["row"].as_u64().unwrap(), it["code"].as_str().unwrap())
    })
    .collect()
}

fn duels(more: Value) -> Value {
    let mut settings = json!({"game": "custom", "table_sizes": [2], "tiebreaks": []});
    settings.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    settings
}
