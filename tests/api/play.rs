//! Hands entered one move at a time.

use std::sync::Arc;

use cardroom::rules::{self, Rng, Setup};
use serde_json::{Value, json};

use crate::support::{Api, Database, Reply, Server, thousand};
use crate::tokens::token;

pub fn seat_tokens(admin: &Api, table: &str) -> Vec<Api> {
    let seats = admin.get(table)["players"].as_array().unwrap().len();
    (0..seats).map(|seat| token(admin, table, json!({"seat": seat}))).collect()
}

/// One of the legal moves, filled in as an app would without knowing the game.
pub fn any_move(play: &Value, rng: &mut Rng) -> Option<Value> {
    let mut chosen = rng.pick(play["legal"].as_array().unwrap())?.clone();
    if let Some(choose) = chosen.as_object_mut().unwrap().remove("choose") {
        let field = choose["field"].as_str().unwrap();
        match choose["kind"].as_str().unwrap() {
            "amount" => chosen[field] = choose["min"].clone(),
            "cards" | "numbers" => {
                let (mut from, [min, max]) =
                    (choose["from"].clone(), ["min", "max"].map(|it| choose[it].as_u64().unwrap() as usize));
                rng.shuffle(from.as_array_mut().unwrap());
                from.as_array_mut().unwrap().truncate(min + rng.below(max - min + 1));
                chosen[field] = from;
            }
            _ => {}
        }
    }
    Some(chosen)
}

/// Seat 0 speaks first.
fn deal() -> Value {
    json!({"dealer": 1, "deal": {"talon": ["QC", "JC", "9C"], "hands": [
        ["AS", "TS", "KS", "QS", "JS", "9S", "AH"],
        ["TH", "KH", "QH", "JH", "9H", "AD", "TD"],
        ["KD", "QD", "JD", "9D", "AC", "TC", "KC"]]}})
}

fn bid(seat: u8, amount: u32) -> Value {
    json!({"seat": seat, "action": "bid", "amount": amount})
}

fn pass(seat: u8) -> Value {
    json!({"seat": seat, "action": "pass"})
}

/// The path of a hand.
struct Hand(String);

impl Hand {
    fn play(&self) -> String {
        format!("{}/play", self.0)
    }

    fn make(&self, api: &Api, number: u64, made: Value) -> Reply {
        api.send("PUT", &format!("{}/moves/{number}", self.0), made)
    }

    fn undo(&self, api: &Api, number: u64) -> Reply {
        api.send("DELETE", &format!("{}/moves/{number}", self.0), Value::Null)
    }

    /// The referees take turns. Answers the last move's answer.
    fn play_out(&self, referees: &[Api]) -> Value {
        let (mut turn, mut rng) = (json!({"play": referees[0].get(&self.play())}), Rng::seeded(1));
        while let Some(next) = turn["play"]["next_move"].as_u64() {
            let referee = &referees[next as usize % referees.len()];
            turn = self.make(referee, next, any_move(&turn["play"], &mut rng).unwrap()).expect(201);
        }
        turn
    }
}

#[test]
fn a_referee_enters_a_hand_that_is_scored_like_its_record() {
    let server = Server::start();
    let admin = server.admin();
    let table = admin.new_match(3, json!({}));
    let (hand, phone) = (Hand(format!("{table}/hands/1")), token(&admin, &table, json!({})));
    phone.send("PUT", &format!("{table}/hands/2/play"), deal()).refused(409, "hand_gap");
    let bad = phone.send("PUT", &hand.play(), json!({"deal": {"hands": [[], [], []], "talon": []}}));
    assert!(bad.refused(422, "bad_deal")["pointer"].as_str().unwrap().starts_with("/deal"));
    let dealt = phone.send("PUT", &hand.play(), deal()).expect(201);
    assert_eq!(phone.send("PUT", &hand.play(), deal()).expect(200), dealt);
    assert_eq!(admin.get(&table)["hand_in_play"], 1);

    admin.send("PUT", &hand.play(), deal()).refused(409, "hand_in_play");
    admin.send("PUT", &hand.0, thousand(0, 100, [100, 20, 0], &[])).refused(409, "hand_in_play");
    hand.make(&admin, 1, bid(0, 110)).refused(403, "forbidden");
    assert!(
        phone.get(&hand.play()).to_string().contains("\"AS\"")
            && !admin.get(&hand.play()).to_string().contains("\"AS\"")
    );

    hand.make(&phone, 2, bid(0, 110)).refused(409, "move_gap");
    assert!(hand.make(&phone, 1, bid(1, 110)).refused(422, "out_of_turn")["legal"].is_array());
    hand.make(&phone, 1, bid(0, 110)).expect(201);
    hand.make(&phone, 1, bid(0, 110)).expect(200);
    assert_eq!(hand.make(&phone, 1, bid(0, 115)).refused(409, "move_conflict")["stored"]["move"], bid(0, 110));

    let last = hand.play_out(std::slice::from_ref(&phone));
    let (record, number) = (&last["scored"]["hand"]["record"], last["made"]["number"].as_u64().unwrap());
    let sheet =
        admin.send("POST", "/v1/games/thousand/score", json!({"seats": 3, "hands": [{"dealer": 1, "record": record}]}));
    assert_eq!(admin.get(&table)["sheet"], sheet.expect(200));
    assert_eq!(admin.items(&format!("{}/moves?limit=5", hand.0)).len() as u64, number);
    admin.send("GET", &hand.play(), Value::Null).refused(404, "not_found");

    phone.send("PUT", &format!("{table}/hands/2/play"), json!({"referee": true})).expect(201);
    assert_eq!(hand.make(&phone, number, last["made"]["move"].clone()).expect(200), last);
    hand.undo(&phone.with("If-Match", "*"), number).refused(409, "hand_conflict");
}

#[test]
fn a_seat_takes_back_only_its_own_last_move_and_none_that_uncovered_a_card() {
    let server = Server::start();
    let admin = server.admin();
    let table = admin.new_match(3, json!({}));
    let (hand, seats) = (Hand(format!("{table}/hands/1")), seat_tokens(&admin, &table));
    let seeing = |api: &Api| api.matching(&hand.play());
    seats[0].send("PUT", &hand.play(), deal()).refused(403, "forbidden");
    admin.send("PUT", &hand.play(), deal()).expect(201);
    hand.make(&seats[1], 1, bid(0, 110)).refused(403, "forbidden");
    hand.make(&seats[0], 1, json!({"action": "bid", "amount": 110})).expect(201);
    let earlier = seeing(&seats[1]);
    hand.make(&seats[1], 2, bid(1, 115)).expect(201);

    hand.undo(&seats[1], 2).refused(428, "tag_required");
    hand.undo(&seeing(&seats[0]), 2).refused(409, "cannot_undo");
    hand.undo(&seeing(&seats[0]), 1).refused(409, "cannot_undo");
    let undoing = seeing(&seats[1]);
    for _ in 0..2 {
        assert_eq!(hand.undo(&undoing, 2).expect(200)["play"]["next_move"], 2);
    }
    hand.make(&earlier, 2, bid(1, 115)).refused(412, "stale_tag");
    hand.make(&seats[1], 2, pass(1)).expect(201);
    hand.undo(&undoing, 2).refused(412, "stale_tag");

    assert!(hand.make(&seats[2], 3, pass(2)).expect(201).to_string().contains("\"QC\""));
    hand.undo(&seeing(&seats[2]), 3).refused(409, "cannot_undo");
    assert_eq!(hand.undo(&seeing(&admin), 3).expect(200)["play"]["to_move"], json!([2]));
}

#[test]
fn a_hand_in_play_has_begun_its_table_until_it_is_thrown_away() {
    let server = Server::start();
    let admin = server.admin();
    let tournament = admin.tournament(&admin.players(3), json!({}));
    let round = admin.create(&format!("{tournament}/rounds"), json!({}));
    let table = format!("/v1/matches/{}", round["tables"][0]["match_id"].as_str().unwrap());
    let (hand, seats) = (Hand(format!("{table}/hands/1")), seat_tokens(&admin, &table));
    let first = seats[0].send("PUT", &hand.play(), json!({})).expect(201);
    admin.send("DELETE", &format!("{tournament}/rounds/1"), Value::Null).refused(409, "already_begun");

    admin.send("POST", &format!("{table}/finish"), Value::Null).expect(200);
    hand.make(&seats[0], 1, bid(0, 110)).refused(409, "match_finished");
    admin.send("POST", &format!("{table}/reopen"), Value::Null).expect(200);
    assert_eq!(seats[0].get(&hand.play()), first["play"]);

    for api in [seats[0].clone(), token(&admin, &table, json!({}))] {
        api.send("DELETE", &hand.play(), Value::Null).refused(403, "forbidden");
    }
    admin.send("DELETE", &hand.play(), Value::Null).expect(204);
    assert_eq!(admin.items(&format!("{table}/history")).last().unwrap()["action"], "hand_abandoned");
    assert_ne!(seats[0].send("PUT", &hand.play(), json!({})).expect(201)["play"]["view"], first["play"]["view"]);
    admin.send("DELETE", &hand.play(), Value::Null).expect(204);
    admin.send("DELETE", &format!("{tournament}/rounds/1"), Value::Null).expect(204);
}

#[test]
fn a_change_under_a_hand_in_play_reaches_it_or_is_refused() {
    let server = Server::start();
    let admin = server.admin();
    let table = admin.new_match(3, json!({}));
    let hand = Hand(format!("{table}/hands/1"));
    admin.send("PUT", &hand.play(), deal()).expect(201);
    hand.make(&admin, 1, bid(0, 110)).expect(201);
    let may_bid_115 = || admin.get(&hand.play())["legal"].as_array().unwrap().contains(&bid(1, 115));
    let step = |step: u32| admin.send("PATCH", &table, json!({"options": {"bid_step": step}}));
    step(10).expect(200);
    assert!(!may_bid_115());
    step(5).expect(200);
    hand.make(&admin, 2, bid(1, 115)).expect(201);
    assert_eq!(step(10).refused(409, "later_hand_invalid")["number"], 1);
}

#[test]
fn instances_take_turns_at_one_hand_and_never_trust_an_undone_position() {
    let database = Arc::new(Database::new());
    let servers = [(); 2].map(|()| Server::on(database.clone(), |_| {}));
    let [one, two] = [0, 1].map(|index| servers[index].admin());
    let hand = Hand(format!("{}/hands/1", one.new_match(3, json!({}))));
    one.send("PUT", &hand.play(), deal()).expect(201);
    hand.make(&one, 1, bid(0, 110)).expect(201);
    hand.make(&one, 2, bid(1, 115)).expect(201);
    hand.undo(&two.matching(&hand.play()), 2).expect(200);
    let passed = hand.make(&two, 2, pass(1)).expect(201);
    assert_eq!(one.get(&hand.play()), passed["play"]);
    assert_eq!(hand.play_out(&[one, two])["scored"]["hand"]["counted"], true);
}

#[test]
fn a_hand_of_every_game_is_entered_move_by_move_and_scored_when_it_ends() {
    let server = Server::start();
    let api = server.admin();
    for game in rules::games().iter().filter(|game| game.refereed()) {
        let seats = game.usual_seats(&game.options(None, None).unwrap()).unwrap();
        let simulated = (0..8).map(|seed| game.simulate(&Setup { seats, ..Setup::default() }, seed, Some(1)).unwrap());
        let request = simulated.min_by_key(|it| it.hands[0].record.as_ref().unwrap().as_str().len()).unwrap();
        let record: Value = request.hands[0].record.as_ref().unwrap().parse().unwrap();
        let hand = format!("{}/hands/1", api.new_match(seats.into(), json!({"game": game.id()})));
        let mut turn = api.send("PUT", &format!("{hand}/play"), json!({"deal": record["deal"]})).expect(201);
        for (number, made) in (1..).zip(record["moves"].as_array().unwrap()) {
            turn = api.send("PUT", &format!("{hand}/moves/{number}"), made.clone()).expect(201);
        }
        assert_eq!(turn["scored"]["sheet"]["totals"], json!(game.score(&request).unwrap().totals), "{}", game.id());
    }
}

#[test]
fn of_two_who_throw_in_at_once_the_later_sends_the_card_again_under_the_next_number() {
    let server = Server::start();
    let api = server.admin();
    let table = api.new_match(4, json!({"game": "durak"}));
    let hands = [
        ["6S", "7S", "8S", "9S", "TS", "JS"],
        ["QS", "KS", "AS", "7D", "8D", "9D"],
        ["6D", "7H", "8H", "9H", "TH", "JH"],
        ["6H", "QH", "KH", "AH", "TD", "JD"],
    ];
    let stock = ["QD", "KD", "AD", "6C", "7C", "8C", "9C", "TC", "JC", "QC", "KC"];
    let dealt = api
        .send(
            "PUT",
            &format!("{table}/hands/1/play"),
            json!({"deal": {"hands": hands, "stock": stock, "trump_card": "AC"}}),
        )
        .expect(201);
    let make = |number: u64, made: &Value| api.send("PUT", &format!("{table}/hands/1/moves/{number}"), made.clone());
    let with = |play: &Value, card: &str| {
        let legal = play["legal"].as_array().unwrap();
        legal.iter().find(|it| it["card"] == card).unwrap_or_else(|| panic!("{card} in {play}")).clone()
    };
    let led = make(1, &with(&dealt["play"], "6S")).expect(201);
    let beaten = make(2, &with(&led["play"], "QS")).expect(201);
    let [quick, slow] = ["6D", "6H"].map(|card| with(&beaten["play"], card));
    make(3, &quick).expect(201);
    let conflict = make(3, &slow).refused(409, "move_conflict");
    assert_eq!(json!([conflict["stored"]["move"], conflict["next"]]), json!([quick, 4]));
    make(4, &slow).expect(201);
    make(4, &slow).expect(200);
}
