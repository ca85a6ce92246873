//! In live Thousand, a seat that has been shown its cards cannot bid blind.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::play::seat_tokens;
use crate::support::{Api, Database, Reply, Server};

/// The first hand of a match with blind bids. Seat 0 has the forced bid, and seat 1 speaks first.
struct Table {
    admin: Api,
    path: String,
}

impl Table {
    fn new(server: &Server) -> Table {
        let admin = server.admin();
        Table { path: admin.new_match(3, json!({"options": {"blind_bids": true}})), admin }
    }

    fn deal(&self, body: Value) {
        self.admin.send("PUT", &format!("{}/hands/1/play", self.path), body).expect(201);
    }

    fn play(&self, api: &Api) -> Value {
        api.get(&format!("{}/hands/1/play", self.path))
    }

    fn make(&self, api: &Api, made: Value) -> Reply {
        api.send("PUT", &format!("{}/hands/1/moves/{}", self.path, self.play(api)["next_move"]), made)
    }

    fn undo(&self, api: &Api) {
        let play = self.play(api);
        let last = format!("{}/hands/1/moves/{}", self.path, play["last_move"]["number"]);
        api.with("If-Match", &play["version"].to_string()).send("DELETE", &last, Value::Null).expect(200);
    }

    fn set_blind_bids(&self, on: bool) {
        let change = json!({"options": {"blind_bids": on}});
        self.admin.matching(&self.path).send("PATCH", &self.path, change).expect(200);
    }

    fn shows_cards(&self, seats: &[Api], seat: usize) -> bool {
        self.play(&seats[seat])["view"]["hands"][seat]["cards"].is_array()
    }

    #[track_caller]
    fn assert_cannot_bid_blind(&self, seats: &[Api], seat: usize) {
        assert!(self.shows_cards(seats, seat));
        assert!(!self.play(&seats[seat])["legal"].to_string().contains("blind"));
        self.make(&seats[seat], bid(seat, 120, true)).refused(422, "illegal_bid");
    }
}

fn bid(seat: usize, amount: u32, blind: bool) -> Value {
    json!({"seat": seat, "action": "bid", "amount": amount, "blind": blind})
}

fn says(seat: usize, action: &str) -> Value {
    json!({"seat": seat, "action": action})
}

/// Seat 1 holds hearts.
fn real_table() -> Value {
    json!({"deal": {"talon": ["QC", "JC", "9C"], "hands": [
        ["AS", "TS", "KS", "QS", "JS", "9S", "AH"],
        ["TH", "KH", "QH", "JH", "9H", "AD", "TD"],
        ["KD", "QD", "JD", "9D", "AC", "TC", "KC"]]}})
}

#[test]
fn a_seat_bids_blind_until_it_looks() {
    let server = Server::start();
    let table = Table::new(&server);
    let seats = seat_tokens(&table.admin, &table.path);
    let mut events = seats[1].follow(&format!("{}/events", table.path));
    table.deal(real_table());
    let dealt = events.find(|event| event["play"].is_object()).unwrap();
    let too_high = table.make(&seats[1], bid(1, 125, false)).refused(422, "illegal_bid");
    let blind = table.make(&seats[1], bid(1, 110, true)).expect(201);
    for told in [dealt, too_high, blind].map(|told| told.to_string()) {
        assert!(!told.contains("\"KH\"") && !told.contains("\"amount\":125"), "{told}");
    }

    table.make(&seats[2], says(2, "look")).expect(201);
    table.assert_cannot_bid_blind(&seats, 2);
    table.make(&seats[2], says(2, "pass")).expect(201);
    assert!(!table.shows_cards(&seats, 0) && !table.shows_cards(&seats, 1));
    table.make(&seats[0], says(0, "pass")).expect(201);
    assert!(table.shows_cards(&seats, 0) && table.shows_cards(&seats, 1));
    let scored = table.make(&seats[1], says(1, "concede")).expect(201);
    assert_eq!(scored["scored"]["sheet"]["totals"], json!([120, -220, 120]));
}

#[test]
fn taking_a_move_back_does_not_hide_the_cards_again() {
    let database = Arc::new(Database::new());
    // The second server has cached nothing.
    let [server, other] = [(); 2].map(|()| Server::on(database.clone(), |_| {}));
    for shows in [says(1, "look"), says(1, "pass"), bid(1, 105, false)] {
        for by_referee in [false, true] {
            let table = Table::new(&server);
            let seats = seat_tokens(&table.admin, &table.path);
            table.deal(json!({"referee": true}));
            table.make(&seats[1], shows.clone()).expect(201);
            table.undo(if by_referee { &table.admin } else { &seats[1] });
            table.assert_cannot_bid_blind(&seats, 1);
            table.make(&other.admin(), bid(1, 110, true)).refused(422, "illegal_bid");
            assert!(!table.shows_cards(&seats, 2));
        }
    }
}

#[test]
fn changing_the_option_does_not_hide_the_cards_again() {
    let server = Server::start();
    for dealt_face_down in [false, true] {
        let table = Table::new(&server);
        let seats = seat_tokens(&table.admin, &table.path);
        table.set_blind_bids(dealt_face_down);
        table.deal(json!({}));
        table.set_blind_bids(false);
        assert!(table.shows_cards(&seats, 1));
        table.set_blind_bids(true);
        table.assert_cannot_bid_blind(&seats, 1);
    }
}

#[test]
fn a_referee_needs_no_look() {
    let server = Server::start();
    let table = Table::new(&server);
    table.deal(real_table());
    table.make(&table.admin, bid(1, 220, false)).expect(201);
    table.undo(&table.admin);
    table.make(&table.admin, bid(1, 110, true)).expect(201);

    // Whether the shuffle allows this bid or not, the referee is told by the cards.
    let table = Table::new(&server);
    table.deal(json!({"referee": true}));
    let is_listed = table.play(&table.admin)["legal"].to_string().contains("\"amount\":125");
    let answer = table.make(&table.admin, bid(1, 125, false));
    assert!(if is_listed { answer.status == 201 } else { answer.text().contains("at most 120") }, "{}", answer.text());
}

#[test]
fn a_hand_that_a_release_dealt_face_up_goes_on() {
    let server = Server::start();
    let table = Table::new(&server);
    let seats = seat_tokens(&table.admin, &table.path);
    table.deal(json!({}));
    table.make(&seats[1], bid(1, 105, true)).expect(201);
    server.database.connect().run(r#"UPDATE plays SET opening = replace(opening, ',"face_down":[0,1,2]', '')"#);

    table.assert_cannot_bid_blind(&seats, 2);
    table.make(&seats[2], says(2, "pass")).expect(201);
    table.make(&seats[0], says(0, "pass")).expect(201);
    let scored = table.make(&seats[1], says(1, "concede")).expect(201);
    assert_eq!(scored["scored"]["sheet"]["totals"], json!([120, -210, 120]));
}
