//! Steps of a tournament that many tests take.

use serde_json::{Value, json};

use super::Api;

pub fn texts(list: &Value) -> Vec<String> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap().to_owned()).collect()
}

/// The path of the match at a table of a round, both counted from 0.
pub fn match_at(round: &Value, table: usize) -> String {
    format!("/v1/matches/{}", round["tables"][table]["match_id"].as_str().unwrap())
}

impl Api {
    /// Seats the next round by hand.
    #[track_caller]
    pub fn seat(&self, tournament: &str, tables: &[&[String]]) -> Value {
        let tables: Vec<_> = tables.iter().map(|players| json!({"players": players})).collect();
        self.create(&format!("{tournament}/rounds"), json!({"tables": tables}))
    }

    /// Hands in a match's totals, or corrects them.
    #[track_caller]
    pub fn post_totals(&self, path: &str, totals: &[i64]) -> Value {
        self.matching(path).send("PUT", &format!("{path}/result"), json!({"totals": totals})).expect(200)
    }

    /// Seats a round of one table, and hands in its totals. Gives the match's path.
    #[track_caller]
    pub fn play(&self, tournament: &str, players: &[String], totals: &[i64]) -> String {
        let path = match_at(&self.seat(tournament, &[players]), 0);
        self.post_totals(&path, totals);
        path
    }

    /// Standings of a tournament or a league as `1 P2 300, 2 P0 100`.
    #[track_caller]
    pub fn ranking(&self, path: &str) -> String {
        let row = |row: &Value| {
            let name = row.get("player").unwrap_or(&row["players"][0])["name"].as_str().unwrap();
            format!("{} {name} {}", row["rank"], row["score"])
        };
        self.items(path).iter().map(row).collect::<Vec<_>>().join(", ")
    }

    /// The path of a player's entry.
    #[track_caller]
    pub fn entry_of(&self, tournament: &str, player: &str) -> String {
        let entries = self.items(&format!("{tournament}/entries"));
        let entry = entries.iter().find(|entry| entry["players"][0] == player).unwrap();
        format!("{tournament}/entries/{}", super::id(entry))
    }
}
