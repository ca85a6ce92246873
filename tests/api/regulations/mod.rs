//! A club's own regulations: counts, stages, teams, seasons and rounds without tables.

pub mod jass_cup;
mod recipes;
mod scores;
mod settings;
mod stages;

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Api, Server, id, match_at, texts};

/// A club whose players `P0`, `P1` and so on are known by their numbers.
struct Club {
    api: Api,
    players: Vec<String>,
    server: Server,
}

/// A tournament of a club.
struct Night<'a> {
    club: &'a Club,
    path: String,
}

impl Club {
    fn of(players: usize) -> Club {
        let server = Server::start();
        Club { players: server.admin().players(players), api: server.admin(), server }
    }

    /// Makes a tournament, and enters the first so many players.
    fn night(&self, entries: usize, settings: &Value) -> Night<'_> {
        Night { club: self, path: self.api.tournament(&self.players[..entries], settings.clone()) }
    }

    /// Makes a tournament of pairs, in which player `n` has the partner `n + half`, where `half` is half of the club.
    fn night_of_pairs(&self, pairs: impl IntoIterator<Item = usize>, settings: &Value) -> Night<'_> {
        let night = self.night(0, settings);
        for pair in pairs {
            let players = [pair, pair + self.players.len() / 2].map(|number| &self.players[number]);
            self.api.create(&night.at("entries"), json!({"players": players}));
        }
        night
    }

    fn league(&self, settings: &Value) -> String {
        let mut settings = settings.clone();
        settings["name"] = json!("Season");
        format!("/v1/leagues/{}", id(&self.api.create("/v1/leagues", settings)))
    }

    /// The numbers of the players at each table, by seat.
    fn seats(&self, round: &Value) -> Vec<Vec<usize>> {
        let number = |player: String| self.players.iter().position(|it| *it == player).unwrap();
        let table = |table: &Value| texts(&table["players"]).into_iter().map(number).collect();
        round["tables"].as_array().unwrap().iter().map(table).collect()
    }

    fn tables(&self, round: &Value) -> Vec<BTreeSet<usize>> {
        self.seats(round).into_iter().map(BTreeSet::from_iter).collect()
    }

    /// Standings of teams as `1 North 300, 2 South 100`.
    fn teams(&self, path: &str) -> String {
        let row = |row: &Value| format!("{} {} {}", row["rank"], row["team"].as_str().unwrap(), row["score"]);
        Vec::from_iter(self.api.items(&format!("{path}/team-standings")).iter().map(row)).join(", ")
    }
}

impl<'a> Night<'a> {
    fn at(&self, tail: &str) -> String {
        format!("{}/{tail}", self.path)
    }

    fn entry(&self, player: usize) -> String {
        self.club.api.entry_of(&self.path, &self.club.players[player])
    }

    fn entry_id(&self, player: usize) -> String {
        self.entry(player).rsplit('/').next().unwrap().to_owned()
    }

    fn change(&self, player: usize, change: Value) {
        self.club.api.send("PATCH", &self.entry(player), change).expect(200);
    }

    /// Seats the next round, and hands in each table's totals, which follow from its players by seat.
    #[track_caller]
    fn play_tables(&self, totals: impl Fn(&[usize]) -> Vec<i64>) -> Value {
        let round = self.club.api.create(&self.at("rounds"), json!({}));
        for (table, seats) in self.club.seats(&round).iter().enumerate() {
            self.club.api.post_totals(&match_at(&round, table), &totals(seats));
        }
        round
    }

    /// Plays a round in which each player's total is their own, wherever they sit.
    #[track_caller]
    fn play(&self, total: impl Fn(usize) -> i64) -> Value {
        self.play_tables(|seats| seats.iter().map(|&player| total(player)).collect())
    }

    /// The body of a round without tables, with the totals of the first so many players.
    fn scores(&self, totals: &[f64]) -> Value {
        let score = |(player, total)| json!({"entry_id": self.entry_id(player), "total": total});
        json!({"scores": Vec::from_iter(totals.iter().enumerate().map(score))})
    }

    fn ranking(&self, query: &str) -> String {
        self.club.api.ranking(&self.at(&format!("standings{query}")))
    }

    fn join(&self, league: &str, terms: Value) {
        self.club.api.send("PUT", &format!("{league}{}", &self.path["/v1".len()..]), terms).expect(204);
    }

    fn finish(&self) {
        self.club.api.send("POST", &self.at("finish"), Value::Null).expect(200);
    }

    /// Makes the next night, and checks in these players.
    fn next_week(&self, here: impl IntoIterator<Item = usize>) -> Night<'a> {
        let copy = self.club.api.create(&self.at("copy"), json!({"name": "Next", "entries": true}));
        let night = Night { club: self.club, path: format!("/v1/tournaments/{}", id(&copy)) };
        here.into_iter().for_each(|player| night.change(player, json!({"status": "active"})));
        night
    }
}
