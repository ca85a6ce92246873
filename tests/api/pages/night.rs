//! A tournament run from the pages, with what goes wrong on the night.

use serde_json::{Value, json};

use super::browser::{Browser, desk, matches_of};
use crate::support::{Api, Server, id, thousand};

struct Night {
    api: Api,
    browser: Browser,
    /// In the API.
    path: String,
    server: Server,
}

impl Night {
    fn of(players: usize, settings: Value) -> Night {
        let server = Server::start();
        let (api, browser) = (server.admin(), Browser::organiser(&server));
        Night { path: api.tournament(&api.players(players), settings), api, browser, server }
    }

    fn seated(players: usize, settings: Value) -> (Night, Vec<String>) {
        let night = Night::of(players, settings);
        night.open("").form("seat").send();
        let tables = matches_of(&night.api, &night.path, 1);
        (night, tables)
    }

    fn open(&self, tail: &str) -> super::browser::Page {
        self.browser.open(&(desk(&self.path) + tail))
    }

    fn players_at(&self, table: &str) -> Vec<String> {
        serde_json::from_value(self.api.get(table)["players"].clone()).unwrap()
    }

    fn totals(&self, table: &str) -> Value {
        self.api.get(table)["sheet"]["totals"].clone()
    }
}

#[test]
fn an_evening_from_a_pasted_list_to_the_final_standings() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let known = id(&api.create("/v1/players", json!({"name": "Пётр Ильин"})));
    let new = browser.open("/organiser/new?game=thousand&preset=russian").form("create").set("name", "Friday");
    let refused = new.set("rounds", "1").set("options/barrel_tries", "many").expect(422);
    assert_eq!(refused.refused_field().as_deref(), Some("options/barrel_tries"));
    let entries = refused.form("create").set("options/barrel_tries", 2).send();
    let tournament = api.items("/v1/tournaments").remove(0);
    assert_eq!([&tournament["name"], &tournament["options"]["barrel_tries"]], [&json!("Friday"), &json!(2)]);

    let names = "ПЁТР  ильин\r\nAnna Lee\r\n\r\nBoris\r\nClara\r\nDan\r\nEve";
    let entries = entries.form("paste").set("names", names).untick("here").send().agree().says("0 of 6 here");
    let entries = entries.form("status").send().says("1 of 6 here");
    entries.form("all-here").send().says("6 of 6 here");
    let path = format!("/v1/tournaments/{}", id(&tournament));
    assert_eq!(api.items(&format!("{path}/entries"))[0]["players"], json!([known]));

    let seat = browser.open(&desk(&path)).form("seat");
    let tables = seat.send().says("Waiting for tables 1, 2.");
    seat.send().says("This was done already").says("Waiting for tables 1, 2.");
    tables.form("finish").expect(409);
    let refused = tables.form("totals").set_each("totals", &["1 005", "x", "−40"]).expect(422);
    assert_eq!(refused.refused_field().as_deref(), Some("totals/1"));
    let tables = refused.form("totals").set("totals/1", 300).send().says("Waiting for table 2.");
    assert_eq!(api.get(&matches_of(&api, &path, 1)[0])["sheet"]["totals"], json!([1005, 300, -40]));
    tables.form("totals").set_each("totals", &[1, 2, 3]).send().form("finish").send().says("1005");
    browser.open(&(desk(&path) + "/print/standings")).says("Final standings");
}

#[test]
fn a_list_with_pairs() {
    let night = Night::of(0, json!({"game": "two-hundred"}));
    night.open("/entries").form("paste").set("names", "Anna & Boris\nClara + Dan").send().agree().says("Clara & Dan");
    let shown = night.open("/entries").form("paste").set("names", "Fay & Gus\nHal & anna").send();
    let refused = shown.form("paste").agreed().expect(409).says("Anna: Line 2");
    assert_eq!(refused.form("paste").value("names"), Some("Fay & Gus\nHal & anna"));
    assert_eq!(night.api.items("/v1/players").len(), 4);

    let entries = night.api.items(&format!("{}/entries", night.path));
    let players = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(pair, nth)| entries[pair]["players"][nth].as_str().unwrap());
    players.iter().fold(night.open("/seating").form("by-hand"), |form, id| form.set(&format!("table/{id}"), 1)).send();
    assert_eq!(night.players_at(&matches_of(&night.api, &night.path, 1)[0]), players);
}

#[test]
fn a_hand_is_recorded_corrected_struck_out_and_brought_back() {
    let (night, tables) = Night::seated(3, json!({"game": "thousand"}));
    let (table, page) = (&tables[0], desk(&tables[0]));
    let hand = night.browser.open(&page).form("hand").set("summary/declarer", 0).set("summary/contract", 140);
    let refused =
        hand.set_each("summary/points", &[90, 20, 20]).set("summary/marriages/0", "H").expect(422).says("130");
    let hand = refused.form("hand").set("summary/points/2", 10);
    hand.send();
    hand.send();
    assert_eq!((night.totals(table), &night.api.get(table)["hand_count"]), (json!([140, 20, 10]), &json!(1)));

    let first = || night.browser.open(&format!("{page}/hands/1"));
    let stale = first().form("correct").set("summary/contract", 150);
    first().form("correct").set("summary/contract", 160).set("reason", "Misheard").send().says("Misheard");
    stale.expect(412);
    first().form("strike").send().says("Struck out");
    assert_eq!(night.totals(table), json!([0, 0, 0]));
    first().form("restore").send();
    assert_eq!(night.totals(table), json!([160, 20, 10]));
}

#[test]
fn wrong_seats_a_result_at_the_wrong_table_and_a_cancelled_match() {
    let (night, tables) = Night::seated(3, json!({"game": "thousand"}));
    let (table, page) = (&tables[0], || night.browser.open(&desk(&tables[0])));
    night.api.create(&format!("{table}/hands"), thousand(0, 100, [100, 10, 10], &[]));
    let (mut players, typed_before) =
        (night.players_at(table), night.open("").form("totals").set_each("totals", &[1, 2, 3]));
    players.swap(0, 2);
    page().form("seats").set_each("players", &players).send();
    assert_eq!(night.players_at(table), players);
    typed_before.expect(409);

    page().form("result").set_each("totals", &[5, 6, 7]).set("forfeit/2", "on").send().says("differs from the hands");
    assert_eq!(night.api.get(table)["sheet"]["places"], json!([2, 1, 3]));
    for (action, status) in [("clear", "open"), ("finish", "finished"), ("reopen", "open"), ("cancel", "cancelled")] {
        page().form(action).send();
        assert_eq!(night.api.get(table)["status"], status, "after {action}");
    }
}

#[test]
fn a_swap_a_substitute_a_late_table_and_a_round_seated_by_hand() {
    let (night, tables) = Night::seated(6, json!({"game": "thousand"}));
    let (first, second) = (night.players_at(&tables[0]), night.players_at(&tables[1]));
    night.open("/rounds/1").form("swap").set_each("players", &[&first[0], &second[0]]).send();
    let late = night.api.players(4);
    night.open("/rounds/1").form("substitute").set("player", &first[1]).set("substitute", &late[3]).send();
    assert_eq!(night.players_at(&tables[0]), [second[0].as_str(), &late[3], &first[2]]);
    for player in &late[..3] {
        night.open("/entries").form("pick").set("players", player).send();
    }
    night.open("/rounds/1").form("table").set_each("players", &late[..3]).send().says("Waiting for tables 1, 2, 3.");

    night.open("/rounds/1").form("remove").send().says("No round is seated");
    let at = |form: super::browser::Form, player: &String| form.set(&format!("table/{player}"), 1);
    at(night.open("/seating").form("by-hand"), &first[0]).expect(422).says("Table 1: ");
    first
        .iter()
        .fold(night.open("/seating").form("by-hand"), at)
        .set(&format!("seat/{}", first[2]), 1)
        .send()
        .says("Byes");
    assert_eq!(night.players_at(&matches_of(&night.api, &night.path, 1)[0])[0], first[2]);
    night.open("/seating?round=1").form("seat").send().says("Waiting for tables 1, 2, 3.");
}

#[test]
fn wishes_and_a_penalty_that_is_taken_back() {
    let night = Night::of(4, json!({"game": "thousand"}));
    let entries = Vec::from_iter(night.api.items(&format!("{}/entries", night.path)).iter().map(id));
    let own = format!("/entries/{}", entries[0]);
    night.open(&own).form("save").set("sits_out", "2, 3").set("table", 1).set("apart_from/0", &entries[1]).send();
    let entry = night.api.get(&(night.path.clone() + &own));
    assert_eq!(
        [&entry["sits_out"], &entry["table"], &entry["apart_from"]],
        [&json!([2, 3]), &json!(1), &json!([entries[1]])]
    );

    let penalty = night.open("/standings").form("adjust").set("entry_id", &entries[0]).set("points", "-2.5");
    penalty.set("reason", "Came in late").send().says("Came in late").says("−2.5").form("withdraw").send();
    assert!(night.api.items(&format!("{}/adjustments", night.path)).is_empty());
    night.open(&own).form("remove").send().says("3 of 3 here");
}

#[test]
fn a_correction_in_a_knockout_says_who_should_have_gone_on() {
    let (night, tables) = Night::seated(4, json!({"game": "thousand", "pairing": "knockout", "table_sizes": [2]}));
    for _ in &tables {
        night.open("").form("totals").set_each("totals", &[100, 0]).send();
    }
    night.open("").form("seat").send();
    let told = night.browser.open(&desk(&tables[0])).form("result").set_each("totals", &[0, 100]).send();
    told.says("alters who belongs in round 2").form("seat").send();
    let in_final = night.players_at(&matches_of(&night.api, &night.path, 2)[0]);
    assert!(in_final.contains(&night.players_at(&tables[0])[1]));
}

#[test]
fn a_table_card_hands_in_a_result_that_the_organiser_confirms() {
    let (night, tables) = Night::seated(3, json!({"game": "thousand", "confirm_results": true}));
    let cards = night.open("/print").form("cards").send().says("--listen 0.0.0.0:");
    let token = cards.html.split_once(&(tables[0].replace("/v1/matches", "/table") + "#")).unwrap().1;
    let phone = night.api.with_key(token.split('"').next().unwrap());
    phone.send("PUT", &format!("{}/result", tables[0]), json!({"totals": [3, 2, 1]})).expect(200);
    night.open("").says("To confirm").form("confirm").send().says("Every table has finished.");

    let on_the_network = Browser(night.browser.0.with("Host", "192.168.1.20:8080"));
    assert!(!on_the_network.open(&(desk(&night.path) + "/print")).says("Table cards").text().contains("--listen"));
    night.browser.open(&desk(&tables[0])).form("revoke").send();
    assert_eq!(phone.send("GET", &tables[0], Value::Null).status, 401);
}

#[test]
fn a_penalty_that_changes_who_advances_leads_to_seating_the_round_again() {
    let (night, tables) = Night::seated(4, json!({"table_sizes": [2], "rounds": 1}));
    let winner = night.players_at(&tables[0]).remove(0);
    night.api.post_totals(&tables[0], &[40, 20]);
    night.api.post_totals(&tables[1], &[30, 10]);
    night.api.create(&format!("{}/rounds", night.path), json!({"top": 2}));
    let entry = id(&night.api.get(&night.api.entry_of(&night.path, &winner)));
    let penalty = night.open("/standings").form("adjust").set("entry_id", &entry).set("points", "-35");
    penalty.set("reason", "Late").send().says("alters who belongs in round 2").form("seat").send();
    let finals = matches_of(&night.api, &night.path, 2);
    assert!(finals.len() == 1 && !night.players_at(&finals[0]).contains(&winner));
    night.open("/standings").form("withdraw").send().says("alters who belongs in round 2");
    night.open("").says("The results do not give those who are in round 2");
}

#[test]
fn a_forfeit_needs_no_total_and_places_that_go_against_the_totals_are_pointed_out() {
    let (night, tables) = Night::seated(3, json!({}));
    let form = || night.browser.open(&tables[0].replace("/v1", "/organiser")).form("result");
    let saved = form().set_each("totals", &[500, 500]).set_each("places", &[1, 2]).set("forfeit/2", "on").send();
    assert!(!saved.text().contains("go against"));
    night.open("").says("forfeit");
    form().set("totals/1", 600).send().says("The places go against the totals");
}

#[test]
fn saving_the_settings_neither_gives_a_date_nor_loses_one() {
    let night = Night::of(3, json!({}));
    let date = || json!(["played_at", "dated"].map(|field| night.api.get(&night.path)[field].clone()));
    night.open("/settings").form("save").send();
    assert_eq!(date()[1], false);
    night.open("/settings").form("save").set("played_at", "2026-01-09").send();
    let cleared = night.open("/settings").form("save").set("played_at", "").expect(422);
    assert_eq!(
        (cleared.refused_field().unwrap(), date()),
        ("played_at".to_owned(), json!(["2026-01-09T12:00:00Z", true]))
    );
}

#[test]
fn the_public_pages_name_who_has_a_bye() {
    let (night, _) = Night::seated(5, json!({"public": true}));
    let round = night.api.get(&format!("{}/rounds/1", night.path));
    let resting = night.api.get(&format!("{}/entries/{}", night.path, round["byes"][0].as_str().unwrap()));
    let id = night.path.rsplit('/').next().unwrap();
    for address in [format!("/hall/{id}"), format!("/tournaments/{id}/rounds/1")] {
        let page = Browser::new(&night.server).open(&address).says(resting["names"][0].as_str().unwrap());
        assert_eq!(page.address, address);
    }
}

#[test]
fn the_desk_answers_the_refresh_that_follows_an_event() {
    let (night, _) = Night::seated(6, json!({}));
    night.open("?after=k3x9").says("Table 2");
}

#[test]
fn someone_who_has_withdrawn_is_not_counted_as_still_to_come() {
    let night = Night::of(4, json!({}));
    let entries = format!("{}/entries", night.path);
    night.api.patch(&format!("{entries}/{}", id(&night.api.items(&entries)[0])), json!({"status": "withdrawn"}));
    night.open("/entries").says("3 of 3 here");
}
