//! The desk's main button, the names of rounds, and what the tables and standings say of themselves.

use serde_json::{Value, json};

use super::browser::{Browser, desk, matches_of};
use crate::support::{Api, Server, id};

/// Presses the main button until the tournament is over, with a result at each table, and returns what it said.
fn run(server: &Server, players: usize, settings: Value) -> (String, Vec<String>) {
    let (api, browser) = (server.admin(), Browser::organiser(server));
    let tournament = api.tournament(&api.players(players), settings);
    let mut pressed = Vec::new();
    for round in 1.. {
        let page = browser.open(&desk(&tournament));
        pressed.push(page.main_button());
        if page.main_button().starts_with("Finish") {
            page.form("finish").send();
            break;
        }
        assert!(!page.form("seat").send().html.contains("class=\"primary\""), "a step is due while tables play");
        play(&api, &tournament, round);
    }
    (tournament, pressed)
}

/// The last seat of each table wins by a point, so that the knockout's winner need not have the best score.
fn play(api: &Api, tournament: &str, round: u32) {
    for (table, path) in (0..).zip(matches_of(api, tournament, round)) {
        let sides = api.get(&path)["sheet"]["sides"].as_array().unwrap().len() as i64;
        api.post_totals(&path, &Vec::from_iter((0..sides).map(|side| 100 * table + side)));
    }
}

#[test]
fn the_main_button_leads_through_the_plan_to_its_end() {
    let server = Server::start();
    for (players, settings, expected) in [
        (
            8,
            json!({"pairing": "swiss", "rounds": 2, "top": 4, "table_sizes": [2]}),
            "Seat round 1|Seat round 2|Seat the semi-final: the best 4|Seat the final",
        ),
        (9, json!({"rounds": 1, "top": 3, "table_sizes": [3]}), "Seat round 1|Seat the final: the best 3"),
        (
            9,
            json!({"pairing": "knockout", "table_sizes": [2]}),
            "Seat round 1|Seat the quarter-final|Seat the semi-final|Seat the final",
        ),
        (9, json!({"pairing": "knockout", "table_sizes": [3], "rounds": 5}), "Seat the semi-final|Seat the final"),
        (4, json!({"pairing": "round_robin", "table_sizes": [2]}), "Seat round 1|Seat round 2|Seat round 3"),
        (3, json!({"rounds": 1}), "Seat round 1"),
    ] {
        assert_eq!(run(&server, players, settings).1.join("|"), format!("{expected}|Finish the tournament"));
    }
}

#[test]
fn rounds_have_names_and_the_standings_say_why_a_lower_score_leads() {
    let server = Server::start();
    let settings = json!({"rounds": 1, "top": 4, "table_sizes": [2], "public": true, "tiebreaks": ["lot"]});
    let (tournament, _) = run(&server, 6, settings);
    let rounds = server.admin().items(&format!("{tournament}/rounds"));
    assert_eq!(json!(Vec::from_iter(rounds.iter().map(|round| &round["name"]))), json!([null, "semi_final", "final"]));
    let browser = Browser::organiser(&server);
    for address in [desk(&tournament) + "/standings", tournament.replace("/v1", "")] {
        let page = browser.open(&address).says("Semi-final").says("The knockout decides first");
        let mut lots = Vec::from_iter(page.html.split("num muted\">").skip(1).map(|it| it.split('<').next().unwrap()));
        lots.sort_unstable();
        assert_eq!(lots, ["1", "2", "3", "4", "5", "6"]);
    }
    browser.open(&desk(&matches_of(&server.admin(), &tournament, 3)[0])).says("Final, table 1");
}

#[test]
fn the_match_for_third_place_is_not_called_the_final() {
    let server = Server::start();
    let settings = json!({"pairing": "knockout", "third_place": true, "table_sizes": [2], "public": true});
    let (tournament, _) = run(&server, 4, settings);
    let tables = matches_of(&server.admin(), &tournament, 2);
    let browser = Browser::organiser(&server);
    browser.open(&desk(&tables[0])).says("Final, table 1");
    browser.open(&desk(&tables[1])).says("Match for third place, table 2");
    Browser::new(&server).open(&tables[1].replace("/v1", "")).says("Match for third place · Table 2");
    let by_name = browser.open(&(desk(&tournament) + "/print/seating"));
    let marked = Vec::from_iter(by_name.html.split("<li>").filter(|line| line.contains("Match for third place")));
    assert_eq!(Vec::from_iter(marked.iter().map(|line| line.contains("Table 2"))), [true, true]);
}

#[test]
fn without_a_number_of_rounds_the_knockout_and_the_end_are_offered_beside_the_next() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let tournament = api.tournament(&api.players(6), json!({"top": 2, "table_sizes": [2]}));
    api.create(&format!("{tournament}/rounds"), json!({}));
    play(&api, &tournament, 1);
    let steps = api.get(&format!("{tournament}/next"))["steps"].clone();
    assert_eq!([&steps[0]["pairing"], &steps[1]["name"], &steps[2]["action"]], ["rotation", "final", "finish"]);
    let page = browser.open(&desk(&tournament)).form("knockout").send().says("2 · Final");
    assert!(page.forms("seat").is_empty() && page.forms("finish").len() == 1);
}

#[test]
fn the_tables_show_who_has_left_and_who_waits_and_nobody_leads_before_play() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let players = ["Anna", "Boris", "Clara", "Dan"].map(|name| id(&api.create("/v1/players", json!({"name": name}))));
    let tournament = api.tournament(&players[..3], json!({"hand_limit": 36, "public": true}));
    api.create(&format!("{tournament}/rounds"), json!({}));
    api.create(&format!("{tournament}/entries"), json!({"players": [players[3]]}));
    api.send("PATCH", &api.entry_of(&tournament, &players[1]), json!({"status": "withdrawn"})).expect(200);
    browser.open(&desk(&tournament)).says("Waiting for a seat: Dan").says("Withdrawn: Boris").says("Boris Withdrawn");
    for address in [tournament.replace("/v1/tournaments", "/hall"), tournament.replace("/v1", "")] {
        assert!(!browser.open(&address).says("Clara").html.contains("data-place"), "{address}");
    }
    assert!(browser.open(&(desk(&tournament) + "/print/slips")).html.contains("<th scope=\"row\">36</th>"));
}

#[test]
fn a_league_names_its_public_nights_and_its_download_marks_what_is_dropped() {
    let server = Server::start();
    let api = server.admin();
    let players = api.players(3);
    let league = id(&api.create("/v1/leagues", json!({"name": "Winter", "best": 1, "public": true})));
    for (name, public, totals) in [("Open cup", true, [3, 2, 1]), ("Secret cup", false, [1, 2, 3])] {
        let tournament =
            api.tournament(&players, json!({"name": name, "public": public, "played_at": "2026-01-09T12:00:00Z"}));
        api.play(&tournament, &players, &totals);
        api.send("POST", &format!("{tournament}/finish"), json!({}));
        api.send("PUT", &format!("/v1/leagues/{league}{}", tournament.replace("/v1", "")), Value::Null);
    }
    for tail in ["", "/embed"] {
        let page = Browser::new(&server).open(&format!("/leagues/{league}{tail}"));
        assert!(!page.says("Open cup 2026-01-09").says("Night 2").html.contains("Secret"));
    }
    let file = api.send("GET", &format!("/v1/leagues/{league}/standings?format=csv"), Value::Null).text();
    assert!(
        file.contains("Dropped results")
            && file.contains(",3,3,1,\"Tournament 2\"")
            && file.contains(",3,1,3,\"Tournament 1\""),
        "{file}"
    );
}

#[test]
fn the_tables_tell_of_an_earlier_round_that_is_open_and_of_a_tie_in_a_knockout() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let tournament = api.tournament(&api.players(2), json!({"table_sizes": [2]}));
    for _ in 0..2 {
        api.create(&format!("{tournament}/rounds"), json!({}));
    }
    play(&api, &tournament, 2);
    assert!(!browser.open(&desk(&tournament)).says("Round 1 still has a table").text().contains("Every table"));
    play(&api, &tournament, 1);
    api.create(&format!("{tournament}/rounds"), json!({"top": 2}));
    browser.open(&desk(&tournament)).form("totals").set_each("totals", &[100, 100]).send().says("There is a tie.");
}
