//! Input that the first release took is refused as new, and still scores where it is stored.

use cardroom::rules::{self, Json, Setup};
use serde_json::{Value, json};

use crate::public_pages::signed_in;
use crate::support::{ADMIN_KEY, Server, id, output};

/// A summary that only the release took, and a sound one that holds its place until it is written in.
struct Released {
    game: &'static str,
    seats: u8,
    options: Value,
    summary: Value,
    stand_in: Value,
    code: &'static str,
    pointer: &'static str,
    /// The totals after the summary alone.
    totals: Value,
    /// Options that alter no score.
    change: Value,
}

fn check(released: Released) {
    let Released { game, seats, options, summary, stand_in, code, pointer, totals, change } = released;
    let server = Server::start();
    let api = server.admin();
    let table = api.new_match(seats.into(), json!({"game": game, "options": options}));
    let hand = |number: u32| format!("{table}/hands/{number}");
    let dealt = |summary: &Value| json!({"dealer": seats - 1, "summary": summary});
    let correct = |number, body| api.matching(&hand(number)).send("PUT", &hand(number), body);
    let strike = |number| api.matching(&hand(number)).send("DELETE", &hand(number), Value::Null).expect(200);

    for number in [1, 2] {
        assert_eq!(api.send("PUT", &hand(number), dealt(&summary)).refused(422, code)["pointer"], pointer);
        api.send("PUT", &hand(number), dealt(&stand_in)).expect(201);
    }
    let write = format!("UPDATE hands SET submitted = '{}' WHERE number = 2", dealt(&summary));
    server.database.connect().run(&write);
    strike(1);
    assert_eq!(api.get(&table)["sheet"]["totals"], totals);
    api.send("PUT", &hand(2), dealt(&summary)).expect(200);

    // A later hand is added and corrected, an earlier one is corrected, and the options change.
    let (rules, setup) =
        (rules::game(game).unwrap(), Setup { seats, options: Some(Json::of(&options)), ..Setup::default() });
    let record = json!({"dealer": seats - 1, "record": rules.simulate(&setup, 1, Some(1)).unwrap().hands[0].record});
    api.send("PUT", &hand(3), dealt(&stand_in)).expect(201);
    correct(3, record).expect(200);
    assert_eq!(correct(1, dealt(&summary)).refused(422, code)["pointer"], pointer);
    correct(1, dealt(&stand_in)).expect(200);
    strike(1);
    api.matching(&table).send("PATCH", &table, json!({"options": change})).expect(200);
    assert_eq!(api.get(&hand(2))["totals"], totals);

    let report = output(&mut server.database.command(&["check"]));
    assert_eq!(report, "Matches checked: 1, different: 0, not replayable: 0\n");
    let browser = signed_in(&server, ADMIN_KEY);
    let replay = browser.send("GET", hand(3).trim_start_matches("/v1"), Value::Null);
    assert_eq!(replay.status, 200);
    // The page draws the hands of these games, and only if it could score the hands before.
    if ["thousand", "all-fours"].contains(&game) {
        assert!(replay.text().contains("data-kind=\"hand\""), "{}", replay.text());
    }
}

#[test]
fn a_blind_hundred_in_thousand() {
    let blind = |contract| json!({"declarer": 0, "contract": contract, "points": [110, 5, 5], "blind": true});
    check(Released {
        game: "thousand",
        seats: 3,
        options: json!({"blind_bids": true}),
        summary: blind(100),
        stand_in: blind(110),
        code: "impossible_summary",
        pointer: "/summary/blind",
        totals: json!([200, 10, 10]),
        change: json!({"barrel_tries": 4}),
    });
}

#[test]
fn payments_that_no_betting_gives_in_as_nas() {
    check(Released {
        game: "as-nas",
        seats: 5,
        options: json!({"betting": "matched"}),
        summary: json!({"paid": [3, 2, 1, 0, 0], "winners": [0]}),
        stand_in: json!({"paid": [3, 1, 2, 0, 0], "winners": [0]}),
        code: "impossible_summary",
        pointer: "/summary/paid",
        totals: json!([3, -2, -1, 0, 0]),
        change: json!({"hands": 9}),
    });
}

#[test]
fn points_that_no_cards_give_in_all_fours() {
    check(Released {
        game: "all-fours",
        seats: 2,
        options: json!({}),
        summary: json!({"high": 0, "low": 0, "points": [67, 1]}),
        stand_in: json!({"high": 0, "low": 0, "points": [20, 1]}),
        code: "impossible_summary",
        pointer: "/summary/points",
        totals: json!([3, 0]),
        change: json!({"target": 50}),
    });
}

#[test]
fn a_bet_written_as_a_list_in_shtoss() {
    check(Released {
        game: "shtoss",
        seats: 3,
        options: json!({"hands": 8}),
        summary: json!({"stake": 5, "bets": [[1, null, "lost"]]}),
        stand_in: json!({"stake": 5, "bets": [{"seat": 1, "outcome": "won"}]}),
        code: "invalid_request",
        pointer: "/summary/bets/0",
        totals: json!([0, -5, 5]),
        change: json!({"hands": 9}),
    });
}

#[test]
fn no_request_takes_a_list_for_an_object() {
    let server = Server::start();
    let api = server.admin();
    let players = api.players(3);
    let rounds = format!("{}/rounds", api.tournament(&players, json!({})));
    let table = id(&api.create("/v1/matches", json!({"game": "thousand", "players": players})));
    let item = json!({"id": table, "match_id": table, "players": players, "result": [[1, 2, 3], null, null]});
    for (path, body, pointer) in [
        (rounds.as_str(), json!({"tables": [[players]]}), "/tables/0"),
        ("/v1/matches", json!({"game": "thousand", "players": players, "start": [[0, 0, 0]]}), "/start"),
        ("/v1/tournaments", json!({"name": "Cup", "game": "thousand", "scoring": ["wins", null]}), "/scoring"),
        ("/v1/batch", json!({"items": [item]}), "/items/0/result"),
        ("/v1/games/thousand/score", json!({"seats": 3, "hands": [[null, {}, null, null]]}), "/hands/0"),
        ("/v1/players", json!(["x"]), ""),
    ] {
        let problem = api.send("POST", path, body).refused(422, "invalid_request");
        assert_eq!(problem["pointer"].as_str().unwrap_or_default(), pointer, "{problem}");
        assert!(problem["detail"].as_str().unwrap().contains("JSON object"), "{problem}");
    }
}
