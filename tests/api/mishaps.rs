//! What goes wrong on the night, each put right in one request.

use serde_json::{Value, json};

use crate::support::{Api, Server, id, match_at, texts, thousand};

struct Night {
    _server: Server,
    api: Api,
    players: Vec<String>,
    path: String,
}

impl Night {
    /// The first `entered` of eight players are entered.
    fn new(entered: usize, settings: Value) -> Night {
        let server = Server::start();
        let (api, players) = (server.admin(), server.admin().players(8));
        Night { path: api.tournament(&players[..entered], settings), api, players, _server: server }
    }

    fn send(&self, method: &str, under: &str, body: Value) -> crate::support::Reply {
        self.api.send(method, &format!("{}/{under}", self.path), body)
    }

    fn two_tables(&self) -> Value {
        self.api.seat(&self.path, &[&self.players[..3], &self.players[3..6]])
    }

    fn standings(&self) -> String {
        self.api.ranking(&format!("{}/standings", self.path))
    }

    /// Each table's players as their numbers.
    fn seating(&self, round: &Value) -> Vec<Vec<usize>> {
        let number = |player: &String| self.players.iter().position(|it| it == player).unwrap();
        round["tables"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| texts(&it["players"]).iter().map(number).collect())
            .collect()
    }

    fn seated(&self, round: &Value) -> Vec<usize> {
        let mut all = self.seating(round).concat();
        all.sort_unstable();
        all
    }

    fn change_entry(&self, player: usize, change: Value) {
        self.api.send("PATCH", &self.api.entry_of(&self.path, &self.players[player]), change).expect(200);
    }
}

#[test]
fn people_come_and_go_and_being_away_earns_no_bye() {
    let night = Night::new(4, json!({}));
    let next = || {
        let round = night.send("POST", "rounds", json!({})).expect(201);
        assert_eq!(round["byes"], json!([]));
        night.seated(&round)
    };
    night.change_entry(0, json!({"sits_out": [1]}));
    assert_eq!(next(), [1, 2, 3]);
    night.send("POST", "entries", json!({"players": [night.players[4]]})).expect(201);
    night.change_entry(1, json!({"status": "withdrawn"}));
    assert_eq!(next(), [0, 2, 3, 4]);
    night.change_entry(1, json!({"status": "active"}));
    night.change_entry(2, json!({"status": "away"}));
    assert_eq!(next(), [0, 1, 3, 4]);
    night.api.send("DELETE", &night.api.entry_of(&night.path, &night.players[2]), Value::Null).refused(409, "in_use");
}

#[test]
fn a_latecomer_joins_a_table_that_has_not_begun() {
    let night = Night::new(6, json!({}));
    let (round, p) = (night.two_tables(), &night.players);
    night.api.create(&format!("{}/hands", match_at(&round, 0)), thousand(0, 100, [100, 10, 10], &[]));
    night.send("POST", "entries", json!({"players": [p[6]]})).expect(201);
    night.send("PUT", "rounds/1/tables/1", json!({"players": [p[0], p[1], p[2], p[6]]})).refused(409, "already_begun");
    night.send("PUT", "rounds/1/tables/2", json!({"players": p[2..6]})).refused(409, "round_conflict");
    let changed = night.send("PUT", "rounds/1/tables/2", json!({"players": p[3..7]})).expect(200);
    assert_eq!(
        (night.seating(&changed), match_at(&changed, 1)),
        (vec![vec![0, 1, 2], vec![3, 4, 5, 6]], match_at(&round, 1))
    );
    night.api.post_totals(&match_at(&round, 1), &[1, 2, 3, 4]);
}

#[test]
fn a_substitutes_score_goes_to_the_entry_and_the_rating_to_them() {
    let night = Night::new(3, json!({}));
    let p = &night.players;
    let table = match_at(&night.api.seat(&night.path, &[&p[..3]]), 0);
    night
        .send("POST", "rounds/1/substitute", json!({"player": p[0], "substitute": p[1]}))
        .refused(409, "round_conflict");
    night.send("POST", "rounds/1/substitute", json!({"player": p[0], "substitute": p[7]})).expect(200);
    night.api.post_totals(&table, &[300, 200, 100]);
    assert_eq!(night.standings(), "1 P0 300, 2 P1 200, 3 P2 100");
    let rated: Vec<_> = night.api.items("/v1/ratings?game=thousand").iter().map(|row| id(&row["player"])).collect();
    assert_eq!(rated, [7, 1, 2].map(|index| p[index].clone()));
}

#[test]
fn players_are_swapped_until_a_table_begins() {
    let night = Night::new(7, json!({}));
    let (round, p) = (night.two_tables(), &night.players);
    let swap = |a: usize, b: usize| night.send("POST", "rounds/1/swap", json!({"players": [p[a], p[b]]}));
    assert_eq!(night.seating(&swap(0, 4).expect(200)), [[4, 1, 2], [3, 0, 5]]);
    let with_bye = swap(6, 1).expect(200);
    assert_eq!(night.seating(&with_bye), [[4, 6, 2], [3, 0, 5]]);
    assert_eq!(with_bye["byes"][0], night.api.get(&night.api.entry_of(&night.path, &p[1]))["id"]);
    night.api.post_totals(&match_at(&round, 0), &[3, 2, 1]);
    swap(3, 2).refused(409, "already_begun");
}

#[test]
fn a_round_is_seated_again_or_removed_until_something_is_recorded() {
    let night = Night::new(6, json!({}));
    night.two_tables();
    night.two_tables();
    night.send("DELETE", "rounds/1", Value::Null).refused(409, "round_conflict");
    night.send("DELETE", "rounds/2", Value::Null).expect(204);
    night.change_entry(5, json!({"status": "withdrawn"}));
    let again = night.send("PUT", "rounds/1", json!({})).expect(200);
    assert_eq!((night.seated(&again).len(), again["byes"].as_array().unwrap().len()), (4, 1));
    night.api.post_totals(&match_at(&again, 0), &[4, 3, 2, 1]);
    night.send("PUT", "rounds/1", json!({})).refused(409, "already_begun");
    night.send("DELETE", "rounds/1", Value::Null).refused(409, "already_begun");
    assert_eq!(night.api.items("/v1/matches").len(), 1);
}

#[test]
fn players_written_down_in_the_wrong_seats_are_put_right() {
    let night = Night::new(3, json!({"hand_limit": 1}));
    let p = &night.players;
    let table = match_at(&night.api.seat(&night.path, &[&p[..3]]), 0);
    night.api.create(&format!("{table}/hands"), thousand(0, 100, [100, 15, 5], &[]));
    night.api.send("PATCH", &table, json!({"players": [p[2], p[0], p[7]]})).refused(422, "invalid_request");
    night.api.send("PATCH", &table, json!({"players": [p[2], p[0], p[1]]})).expect(200);
    assert_eq!(night.standings(), "1 P2 100, 2 P0 15, 3 P1 5");
}

#[test]
fn a_result_at_the_wrong_table_is_cleared_and_a_match_is_cancelled() {
    let night = Night::new(6, json!({"tiebreaks": []}));
    let round = night.two_tables();
    let (first, second) = (match_at(&round, 0), match_at(&round, 1));
    night.api.post_totals(&first, &[30, 20, 10]);
    night.api.send("DELETE", &format!("{first}/result"), Value::Null).expect(200);
    night.api.post_totals(&second, &[30, 20, 10]);
    night.api.send("POST", &format!("{first}/cancel"), json!({})).expect(200);
    night.api.send("PUT", &format!("{first}/result"), json!({"totals": [1, 2, 3]})).refused(409, "match_cancelled");
    assert_eq!(night.standings(), "1 P3 30, 2 P4 20, 3 P5 10, 4 P0 0, 4 P1 0, 4 P2 0");
    assert_eq!(night.send("POST", "finish", json!({})).expect(200)["status"], "finished");
    night.send("POST", "rounds", json!({})).refused(409, "tournament_finished");
}

#[test]
fn a_wrong_winning_hand_reopens_the_match_only_while_its_round_is_the_latest() {
    let night = Night::new(6, json!({"hand_limit": 1}));
    let round = night.two_tables();
    let strike = |table| {
        let hand = format!("{}/hands/1", match_at(&round, table));
        night.api.matching(&hand).send("DELETE", &hand, Value::Null).expect(200)["status"].take()
    };
    for table in 0..2 {
        night.api.create(&format!("{}/hands", match_at(&round, table)), thousand(0, 100, [100, 10, 10], &[]));
    }
    assert_eq!(strike(0), "open");
    night.two_tables();
    assert_eq!(strike(1), "finished");
    assert_eq!(
        night.api.send("POST", &format!("{}/reopen", match_at(&round, 1)), json!({})).expect(200)["status"],
        "open"
    );
}

#[test]
fn a_penalty_counts_for_swiss_seating_until_it_is_withdrawn() {
    let night = Night::new(4, json!({"pairing": "swiss", "table_sizes": [3], "bye_score": 500}));
    night.api.play(&night.path, &night.players[..3], &[300, 200, 100]);
    let entry = id(&night.api.get(&night.api.entry_of(&night.path, &night.players[0])));
    let penalty = night.send("POST", "adjustments", json!({"entry_id": entry, "points": -250.5, "reason": "Late"}));
    assert_eq!(night.standings(), "1 P3 500, 2 P1 200, 3 P2 100, 4 P0 49.5");
    assert_eq!(night.send("POST", "rounds", json!({})).expect(201)["byes"], json!([entry]));
    night.api.send("DELETE", penalty.header("Location"), Value::Null).expect(204);
    assert_eq!(night.seated(&night.send("PUT", "rounds/2", json!({})).expect(200)), [0, 1, 3]);
}

#[test]
fn a_correction_that_changes_who_advances_says_so() {
    let night = Night::new(8, json!({"table_sizes": [2], "rounds": 1}));
    let p = &night.players;
    let opening = night.api.seat(&night.path, &Vec::from_iter(p.chunks(2)));
    (0..4).for_each(|table| drop(night.api.post_totals(&match_at(&opening, table), &[100 - table as i64, 0])));
    let semifinals = night.send("POST", "rounds", json!({"pairing": "knockout", "top": 4})).expect(201);
    assert_eq!(night.seating(&semifinals), [[0, 6], [2, 4]]);
    let entry = |player: usize| json!([id(&night.api.get(&night.api.entry_of(&night.path, &p[player])))]);
    assert_eq!(night.api.post_totals(&match_at(&opening, 3), &[0, 97])["advancement"]["should_advance"], entry(7));
    assert_eq!(night.api.post_totals(&match_at(&opening, 3), &[97, 0]).get("advancement"), None);

    (0..2).for_each(|table| drop(night.api.post_totals(&match_at(&semifinals, table), &[9, 1])));
    assert_eq!(night.seated(&night.send("POST", "rounds", json!({})).expect(201)), [0, 2]);
    let expected = json!({"round": 3, "should_advance": entry(6), "should_not_advance": entry(0), "can_reseat": true});
    assert_eq!(night.api.post_totals(&match_at(&semifinals, 0), &[1, 9])["advancement"], expected);
    let last = night.send("PUT", "rounds/3", json!({})).expect(200);
    assert_eq!(night.seating(&last), [[2, 6]]);
    night.api.post_totals(&match_at(&last, 0), &[0, 1]);
    night.send("POST", "rounds", json!({})).refused(409, "no_more_rounds");
    assert!(night.standings().starts_with("1 P6 107, 2 P2 108, 3 P0 101, 4 P4 99"), "{}", night.standings());
}

#[test]
fn someone_entered_twice_is_merged() {
    let night = Night::new(4, json!({}));
    let p = &night.players;
    night.api.play(&night.path, &p[..3], &[300, 20, 10]);
    night.api.play(&night.path, &p[1..4], &[20, 10, 400]);
    let merge =
        |duplicate| night.api.send("POST", &format!("/v1/players/{}/merge", p[0]), json!({"duplicate": duplicate}));
    merge(&p[1]).refused(409, "merge_conflict");
    merge(&p[3]).expect(200);
    assert_eq!(night.standings(), "1 P0 700, 2 P1 40, 3 P2 20");
    assert_eq!(night.api.items("/v1/ratings?game=thousand")[0]["played"], 2);
    night.api.send("GET", &format!("/v1/players/{}", p[3]), Value::Null).refused(404, "not_found");
}
