//! The table that a play and a position describe, a hand without its deal, and what the card table's page sends.

use serde_json::{Value, json};

use crate::play::seat_tokens;
use crate::support::{Api, Reply, Server};
use crate::tokens::token;

/// Seat 1 attacks seat 2, and spades are trumps.
pub fn durak_deal() -> Value {
    let stock = "9S TS JS QS KS 9H TH JH QH KH 9D TD JD QD KD JC QC".split(' ');
    json!({"dealer": 0, "deal": {"trump_card": "AS", "stock": Vec::from_iter(stock), "hands": [
        ["6H", "7D", "8C", "AH", "AD", "AC"],
        ["6S", "6D", "6C", "8S", "9C", "TC"],
        ["7S", "7H", "7C", "8H", "8D", "KC"]]}})
}

fn zone<'a>(table: &'a Value, id: &str, seat: Value) -> &'a Value {
    table["zones"].as_array().unwrap().iter().find(|zone| zone["id"] == id && zone["seat"] == seat).unwrap()
}

#[test]
fn a_play_its_events_and_a_position_have_the_table_in_the_readers_language() {
    let server = Server::start();
    let admin = server.admin();
    let table = admin.new_match(3, json!({"game": "durak"}));
    let seat = seat_tokens(&admin, &table).remove(1).with("accept-language", "pl");
    let (mut own, mut clubs) = (seat.follow(&format!("{table}/events")), admin.follow(&format!("{table}/events")));
    admin.send("PUT", &format!("{table}/hands/1/play"), durak_deal()).expect(201);

    let seen = seat.get(&format!("{table}/hands/1/play"))["table"].clone();
    assert_eq!(own.next_of("play")["play"]["table"], seen);
    assert_eq!(seen["trump"], "S");
    assert_eq!(zone(&seen, "hand", json!(1))["cards"], json!(["8S", "6S", "TC", "9C", "6C", "6D"]));
    let (other, stock) = (zone(&seen, "hand", json!(2)), zone(&seen, "stock", Value::Null));
    assert_eq!(json!([other["count"], other["cards"], stock["count"], stock["cards"]]), json!([6, [], 18, ["AS"]]));
    let watched = clubs.next_of("play")["play"]["table"].clone();
    assert_eq!(watched["asks"], json!([{"seat": 1, "id": "attack", "label": "attack"}]));
    assert_ne!(seen["asks"][0]["label"], "attack");
    assert_eq!(zone(&watched, "hand", json!(1))["cards"], json!([]));

    let request = json!({"seats": 3, "hands": [{"dealer": 0, "record": {"deal": durak_deal()["deal"], "moves": []}}]});
    let position = admin.send("POST", "/v1/games/durak/position", request).expect(200);
    assert_eq!(position["table"], admin.get(&format!("{table}/hands/1/play"))["table"]);
}

#[test]
fn a_hand_without_its_deal_names_a_revoke_and_shows_the_seats_nothing() {
    let server = Server::start();
    let admin = server.admin();
    let table = admin.new_match(3, json!({}));
    let (seats, scorer) = (seat_tokens(&admin, &table), token(&admin, &table, json!({})));
    let (play, unseen) = (format!("{table}/hands/1/play"), json!({"unseen": true, "dealer": 2}));
    seats[0].send("PUT", &play, json!({"unseen": true})).refused(403, "forbidden");
    let dealt = scorer.send("PUT", &play, unseen.clone()).expect(201);
    assert_eq!(scorer.send("PUT", &play, unseen.clone()).expect(200), dealt);
    scorer.send("PUT", &play, json!({"referee": true})).refused(409, "hand_in_play");

    let card = |seat, card| json!({"seat": seat, "action": "play", "card": card});
    let moves = [
        json!({"seat": 1, "action": "pass"}),
        json!({"seat": 2, "action": "pass"}),
        json!({"seat": 0, "action": "give", "card": "9C", "to": 1}),
        json!({"seat": 0, "action": "give", "card": "9D", "to": 2}),
        card(0, "AS"),
        card(1, "9H"),
        card(2, "9S"),
        card(0, "TS"),
    ];
    for (number, made) in (1..).zip(moves) {
        scorer.send("PUT", &format!("{table}/hands/1/moves/{number}"), made).expect(201);
    }
    let next = format!("{table}/hands/1/moves/9");
    let refusal = scorer.send("PUT", &next, card(1, "JS")).refused(422, "must_follow_suit");
    assert!(refusal["detail"].as_str().unwrap().contains("revoke in trick 1"), "{refusal}");
    assert_eq!(seats[1].get(&play), admin.get(&play));
    seats[1].send("PUT", &next, card(1, "JH")).refused(403, "forbidden");

    let durak = admin.new_match(3, json!({"game": "durak"}));
    admin.send("PUT", &format!("{durak}/hands/1/play"), unseen).refused(422, "missing_detail");
}

#[test]
fn two_players_of_two_hundred_cannot_play_a_card_twice_without_the_deal() {
    let server = Server::start();
    let admin = server.admin();
    let table = admin.new_match(2, json!({"game": "two-hundred"}));
    admin.send("PUT", &format!("{table}/hands/1/play"), json!({"unseen": true, "dealer": 1})).expect(201);
    let card = |seat, card| json!({"seat": seat, "action": "play", "card": card});
    let bids = [json!({"seat": 0, "action": "bid", "amount": 50}), json!({"seat": 1, "action": "pass"})];
    let moves = [&bids[..], &[card(0, "AD"), card(1, "8S"), card(0, "KD"), card(1, "8S")]].concat();
    let make = |number: usize| admin.send("PUT", &format!("{table}/hands/1/moves/{number}"), moves[number - 1].clone());
    (1..=5).for_each(|number| drop(make(number).expect(201)));
    make(6).refused(422, "card_not_held");
    let request = json!({"seats": 2, "hands": [{"dealer": 1, "record": {"moves": moves}}]});
    let refusal = admin.send("POST", "/v1/games/two-hundred/score", request).refused(422, "card_not_held");
    assert_eq!(refusal["pointer"], "/hands/0/record/moves/5");
}

/// A seat's page, with what it showed when it was drawn.
struct Window {
    api: Api,
    path: String,
    fields: Vec<(&'static str, String)>,
}

impl Window {
    fn open(api: &Api, table: &str) -> Window {
        let path = table.replace("/v1/matches", "/play");
        let html = api.send("GET", &format!("{path}/table"), Value::Null).text();
        let occasion = html.split_once("id=\"occasion\"").unwrap().1;
        let value =
            |name| occasion.split_once(&format!("data-{name}=\"")).unwrap().1.split('"').next().unwrap().to_owned();
        let fields = ["hand", "dealt", "number", "version", "tricks"].map(|name| (name, value(name)));
        let api = api.with("content-type", "application/x-www-form-urlencoded").with("sec-fetch-site", "same-origin");
        Window { api, path, fields: fields.into() }
    }

    fn make(&self, made: Value) -> Reply {
        let fields = [&self.fields[..], &[("move", made.to_string())]].concat();
        self.api.bytes("POST", &format!("{}/move", self.path), serde_urlencoded::to_string(fields).unwrap().as_bytes())
    }
}

#[test]
fn the_page_makes_a_move_after_anothers_but_only_once_and_only_in_its_deal() {
    let server = Server::start();
    let admin = server.admin();
    let table = admin.new_match(3, json!({"game": "durak"}));
    let seats = seat_tokens(&admin, &table);
    let make = |seat: usize, number, made| seats[seat].send("PUT", &format!("{table}/hands/1/moves/{number}"), made);
    let attack = |card| json!({"action": "attack", "card": card});
    let beat = |card, on| json!({"action": "beat", "card": card, "on": on});
    let count = || admin.items(&format!("{table}/hands/1/moves")).len();
    admin.send("PUT", &format!("{table}/hands/1/play"), durak_deal()).expect(201);
    make(1, 1, attack("6D")).expect(201);

    let [first, attacker] = [0, 1].map(|seat| Window::open(&seats[seat], &table));
    make(2, 2, beat("8D", "6D")).expect(201);
    make(1, 2, attack("6C")).refused(409, "move_conflict");
    for _ in 0..2 {
        assert_eq!((attacker.make(attack("6C")).status, count()), (204, 3));
    }
    // The same window cannot have chosen two moves.
    attacker.make(attack("6S")).refused(409, "move_conflict");
    assert_eq!(first.make(attack("AH")).status, 422);

    let stale = Window::open(&seats[0], &table);
    admin.send("DELETE", &format!("{table}/hands/1/play"), Value::Null).expect(204);
    admin.send("PUT", &format!("{table}/hands/1/play"), durak_deal()).expect(201);
    make(1, 1, attack("6D")).expect(201);
    stale.make(attack("6H")).refused(412, "stale_tag");
    assert_eq!(count(), 1);
}
