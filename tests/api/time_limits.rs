//! Nobody can hold a table hostage: forced moves, resigning, and the way back to paper.

use std::time::Duration;

use cardroom::rules::Rng;
use chrono::DateTime;
use serde_json::{Value, json};

use crate::play::{any_move, seat_tokens};
use crate::support::{Api, Reply, Server, match_at, thousand};
use crate::tokens::token;

fn force(api: &Api, table: &str, number: u64) -> Reply {
    api.send("PUT", &format!("{table}/hands/1/moves/{number}/forced"), Value::Null)
}

fn deal(api: &Api, table: &str) -> Reply {
    api.send("PUT", &format!("{table}/hands/1/play"), json!({}))
}

fn wait_out_a_second() {
    std::thread::sleep(Duration::from_millis(1050));
}

#[test]
fn a_late_seat_passes_and_the_record_says_so() {
    let server = Server::start();
    let admin = server.admin();
    let table = admin.new_match(3, json!({}));
    let seats = seat_tokens(&admin, &table);
    let play = deal(&seats[0], &table).expect(201)["play"].clone();
    let late = play["to_move"][0].as_u64().unwrap() as usize;
    let other = &seats[(late + 1) % 3];
    assert_eq!(play["deadline"], Value::Null);
    force(other, &table, 1).refused(409, "not_late");

    admin.patch(&table, json!({"move_seconds": 3600}));
    let deadline = other.get(&format!("{table}/hands/1/play"))["deadline"].clone();
    assert_eq!(force(other, &table, 1).refused(409, "not_late")["deadline"], deadline);
    admin.patch(&table, json!({"move_seconds": 1}));
    wait_out_a_second();
    force(&seats[late], &table, 1).refused(409, "not_late");
    force(&token(&admin, &table, json!({})), &table, 1).refused(403, "forbidden");
    force(other, &table, 2).refused(409, "move_gap");
    let turn = force(other, &table, 1).expect(201);
    let made = &turn["made"];
    assert_eq!((&made["move"], &made["forced"]), (&json!({"seat": late, "action": "pass"}), &json!(true)));
    let time = |text: &Value| DateTime::parse_from_rfc3339(text.as_str().unwrap()).unwrap();
    assert_eq!((time(&turn["play"]["deadline"]) - time(&made["at"])).num_milliseconds(), 1000);
    assert_eq!(force(&seats[(late + 2) % 3], &table, 1).expect(200)["made"], *made);
    let undoing = seats[late].matching(&format!("{table}/hands/1/play"));
    undoing.send("DELETE", &format!("{table}/hands/1/moves/1"), Value::Null).refused(409, "cannot_undo");

    let mut rng = Rng::seeded(4);
    while admin.get(&table)["hand_count"] == 0 {
        let mover = admin.get(&format!("{table}/hands/1/play"))["to_move"][0].as_u64().unwrap() as usize;
        let play = seats[mover].get(&format!("{table}/hands/1/play"));
        let path = format!("{table}/hands/1/moves/{}", play["next_move"]);
        seats[mover].send("PUT", &path, any_move(&play, &mut rng).unwrap()).expect(201);
    }
    let record = admin.get(&format!("{table}/hands/1"))["record"].clone();
    assert_eq!(record["forced"], json!([1]));
    let moves = admin.items(&format!("{table}/hands/1/moves"));
    assert_eq!(moves[0], *made);
    assert!(moves[1..].iter().all(|it| it["forced"] == false && time(&it["at"]) > time(&made["at"])));
    force(other, &table, 1).expect(200);
    force(other, &table, 2).refused(409, "move_conflict");
    // The record can be taken to another match as it is.
    admin.create(&format!("{}/hands", admin.new_match(3, json!({}))), json!({"record": record}));
}

#[test]
fn a_tournaments_limit_reaches_its_tables_unless_one_has_its_own() {
    let server = Server::start();
    let admin = server.admin();
    let players = admin.players(6);
    let night = admin.tournament(&players, json!({"move_seconds": 30}));
    let round = admin.seat(&night, &[&players[..3], &players[3..]]);
    let tables = [0, 1].map(|table| match_at(&round, table));
    let limits = || tables.each_ref().map(|table| admin.get(table)["move_seconds"].clone());
    assert_eq!(limits(), [json!(30), json!(30)]);
    admin.patch(&tables[1], json!({"move_seconds": 90}));
    admin.patch(&night, json!({"move_seconds": null}));
    assert_eq!(limits(), [Value::Null, json!(90)]);
    for (path, seconds) in [(&night, 0), (&tables[0], 604_801)] {
        let refusal = admin.send("PATCH", path, json!({"move_seconds": seconds})).refused(422, "invalid_request");
        assert_eq!(refusal["pointer"], "/move_seconds");
    }
}

#[test]
fn a_side_that_resigns_is_last_with_the_totals_as_they_stand_and_is_rated() {
    let server = Server::start();
    let admin = server.admin();
    let table = admin.new_match(3, json!({}));
    let (seats, resign) = (seat_tokens(&admin, &table), format!("{table}/resign"));
    admin.create(&format!("{table}/hands"), thousand(1, 100, [15, 100, 5], &[]));
    seats[0].send("PUT", &format!("{table}/hands/2/play"), json!({})).expect(201);
    seats[0].send("POST", &resign, json!({"seat": 1})).refused(403, "forbidden");
    assert_eq!(admin.send("POST", &resign, json!({})).refused(422, "invalid_request")["pointer"], "/seat");

    let ended = seats[1].send("POST", &resign, json!({})).expect(200);
    let sheet = &ended["sheet"];
    assert_eq!(json!([ended["status"], ended["resigned"], ended["disagreement"]]), json!(["finished", 1, null]));
    assert_eq!(json!([sheet["totals"], sheet["places"], sheet["winners"]]), json!([[15, 100, 5], [1, 3, 2], [0]]));
    assert_eq!(seats[1].send("POST", &resign, json!({})).expect(200)["version"], ended["version"]);
    seats[2].send("POST", &resign, json!({})).refused(409, "match_finished");
    let rated = admin.items("/v1/ratings?game=thousand");
    assert_eq!(rated.last().unwrap()["player"]["id"], ended["players"][1]);
    let last_step = admin.items(&format!("{table}/history")).pop().unwrap();
    assert_eq!(json!([last_step["action"], last_step["seat"]]), json!(["resigned", 1]));

    let reopened = admin.send("POST", &format!("{table}/reopen"), json!({})).expect(200);
    assert_eq!(json!([reopened["status"], reopened["resigned"], reopened["hand_in_play"]]), json!(["open", null, 2]));
}

#[test]
fn totals_from_paper_leave_a_resigned_pair_last_and_places_overrule_it() {
    let server = Server::start();
    let admin = server.admin();
    let table = admin.new_match(4, json!({"game": "two-hundred"}));
    let places = |answer: Value| answer["sheet"]["places"].clone();
    assert_eq!(places(admin.send("POST", &format!("{table}/resign"), json!({"seat": 2})).expect(200)), json!([2, 1]));
    let post = |result| places(admin.matching(&table).send("PUT", &format!("{table}/result"), result).expect(200));
    assert_eq!(post(json!({"totals": [150, 50]})), json!([2, 1]));
    assert_eq!(post(json!({"totals": [150, 50], "places": [1, 2]})), json!([1, 2]));
}

#[test]
fn a_hand_that_is_put_back_to_paper_cannot_be_dealt_again_by_its_table() {
    let server = Server::start();
    let admin = server.admin();
    let table = admin.new_match(3, json!({}));
    let (seats, phone) = (seat_tokens(&admin, &table), token(&admin, &table, json!({})));
    let to_paper = format!("{table}/hands/1/play?paper=true");
    deal(&seats[0], &table).expect(201);
    phone.send("DELETE", &to_paper, Value::Null).refused(403, "forbidden");
    admin.send("DELETE", &to_paper, Value::Null).expect(204);
    assert_eq!(admin.get(&table)["hand_on_paper"], 1);
    for api in [&seats[0], &phone] {
        deal(api, &table).refused(409, "hand_on_paper");
    }
    // The organiser can think again.
    deal(&admin, &table).expect(201);
    assert_eq!(admin.get(&table)["hand_on_paper"], Value::Null);
    admin.send("DELETE", &to_paper, Value::Null).expect(204);

    phone.create(&format!("{table}/hands"), thousand(1, 100, [15, 100, 5], &[]));
    assert_eq!(admin.get(&table)["hand_on_paper"], Value::Null);
    seats[0].send("PUT", &format!("{table}/hands/2/play"), json!({})).expect(201);
}

#[test]
fn several_late_seats_cost_one_time_limit_and_a_real_tables_referee_can_undo() {
    let server = Server::start();
    let admin = server.admin();
    let table = admin.new_match(3, json!({"game": "durak", "move_seconds": 1}));
    let defender = seat_tokens(&admin, &table).remove(2);
    let play = format!("{table}/hands/1/play");
    admin.send("PUT", &play, crate::card_table::durak_deal()).expect(201);
    admin
        .send("PUT", &format!("{table}/hands/1/moves/1"), json!({"seat": 1, "action": "attack", "card": "6D"}))
        .expect(201);
    let taken = defender.send("PUT", &format!("{table}/hands/1/moves/2"), json!({"action": "take"})).expect(201);
    assert_eq!(taken["play"]["to_move"], json!([0, 1]));
    wait_out_a_second();
    assert_eq!(force(&defender, &table, 3).expect(201)["play"]["deadline"], taken["play"]["deadline"]);
    assert_ne!(force(&defender, &table, 4).expect(201)["play"]["deadline"], taken["play"]["deadline"]);
    admin.matching(&play).send("DELETE", &format!("{table}/hands/1/moves/4"), Value::Null).expect(200);
}
