//! Matches that are taken up from a paper sheet.

use serde_json::{Value, json};

use crate::support::{Server, output, thousand};

fn on_paper() -> Value {
    json!({"totals": [880, 450, 300], "state": {"seats": [{"barrel_tries_used": 2}, {}, {"bolts": 2}]}, "next_dealer": 0})
}

#[test]
fn a_paper_sheet_goes_on_with_its_bolts_and_tries() {
    let server = Server::start();
    let api = server.admin();
    let table = api.new_match(3, json!({"start": on_paper()}));
    assert_eq!(api.get(&table)["start"], on_paper());
    let hand = thousand(1, 100, [20, 100, 0], &[]);
    let scored = api.create(&format!("{table}/hands"), hand.clone());
    // The third try falls from the barrel, and the third bolt is fined: 120 each.
    assert_eq!(json!([scored["sheet"]["totals"], scored["hand"]["dealer"]]), json!([[760, 550, 180], 0]));
    let body = json!({"seats": 3, "start": on_paper(), "hands": [hand]});
    assert_eq!(api.send("POST", "/v1/games/thousand/score", body).expect(200)["state"], scored["sheet"]["state"]);

    let first = format!("{table}/hands/1");
    let corrected = api.matching(&first).send("PUT", &first, thousand(1, 100, [10, 100, 10], &[])).expect(200);
    assert_eq!(corrected["sheet"]["totals"], json!([760, 550, 310]));
    let shorter = api.send("PATCH", &table, json!({"options": {"barrel_tries": 2}})).refused(422, "invalid_request");
    assert_eq!(shorter["pointer"], "/start/state/seats/0/barrel_tries_used");
    output(&mut server.database.command(&["check"]));
}

#[test]
fn hands_played_on_paper_count_towards_golden_hands_and_the_limit() {
    let server = Server::start();
    let api = server.admin();
    let start = json!({"totals": [0, 0, 0], "hands_played": 3});
    let table = api.new_match(3, json!({"options": {"golden_hands": true}, "start": start, "hand_limit": 4}));
    let scored = api.create(&format!("{table}/hands"), thousand(1, 100, [10, 100, 10], &[]));
    assert_eq!(json!([scored["sheet"]["totals"], scored["status"]]), json!([[10, 100, 10], "finished"]));
    let spent = json!({"game": "thousand", "players": api.players(3), "start": start, "hand_limit": 3});
    assert_eq!(api.send("POST", "/v1/matches", spent).refused(422, "invalid_request")["pointer"], "/hand_limit");
}

#[test]
fn a_state_that_cannot_be_is_refused_where_it_is_wrong() {
    let server = Server::start();
    let of_seat_one = |fields: Value| json!({"seats": [{}, fields, {}]});
    for (state, pointer) in [
        (of_seat_one(json!({"bolts": 3})), "/seats/1/bolts"),
        (of_seat_one(json!({"blots": 1})), "/seats/1/blots"),
        (of_seat_one(json!({"bolts": "one"})), "/seats/1/bolts"),
        (of_seat_one(json!({"on_barrel": true})), "/seats/1/on_barrel"),
        (of_seat_one(json!({"barrel_tries_used": 1})), "/seats/1/barrel_tries_used"),
        (of_seat_one(json!({"bombed": true})), "/seats/1/bombed"),
        (json!({"seats": [{}, {}]}), "/seats"),
        (json!([]), ""),
    ] {
        let body = json!({"seats": 3, "start": {"totals": [880, 450, 300], "state": state}, "hands": []});
        let problem = server.anonymous().send("POST", "/v1/games/thousand/score", body).refused(422, "invalid_request");
        assert_eq!(problem["pointer"], format!("/start/state{pointer}"));
    }
}
