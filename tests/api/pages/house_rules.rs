//! The sheet of house rules, and options as they are changed.

use cardroom::rules::{Setup, game};
use serde_json::{Value, json};

use super::browser::{Browser, desk, matches_of};
use crate::support::Server;

fn page_of(resource: &Value, kind: &str) -> String {
    format!("/{kind}/{}", resource["id"].as_str().unwrap())
}

#[test]
fn a_public_tournament_links_to_the_rules_that_have_an_effect() {
    let server = Server::start();
    let (api, stranger) = (server.admin(), Browser::new(&server));
    let settings = json!({
        "name": "Friday", "game": "thousand", "preset": "rospis", "options": {"barrel": "none", "sits_out": "right"},
        "table_sizes": [3], "hand_limit": 9, "round_minutes": 45,
    });
    let page = page_of(&api.create("/v1/tournaments", settings), "tournaments");
    let rules = format!("{page}/rules");
    assert_eq!(stranger.0.send("GET", &rules, Value::Null).status, stranger.0.send("GET", &page, Value::Null).status);
    api.patch(&format!("/v1{page}"), json!({"public": true}));
    assert!(stranger.open(&page).links().any(|link| link == rules));
    let sheet = stranger.open(&rules).says("third, sixth and so on cost 120").says("There is no barrel");
    let text = sheet.says("a match stops after 9 hands").says("A round lasts 45 minutes").text();
    assert!(!text.contains("knock") && !text.contains("sits out"), "{text}");

    let by_size = json!({"table_sizes": [3, 4], "hand_limits": {"4": 12}, "options": {"barrel": "barrel"}});
    api.patch(&format!("/v1{page}"), by_size);
    stranger
        .open(&rules)
        .says("knocks off")
        .says("right sits out")
        .says("At a table of 4: In any case, a match stops after 12 hands");
}

#[test]
fn a_sentence_says_no_more_than_the_other_rules_allow() {
    let server = Server::start();
    let api = server.admin();
    let table =
        api.create("/v1/matches", json!({"game": "thousand", "preset": "polish_one_bomb", "players": api.players(3)}));
    let sheet = Browser::organiser(&server).open(&format!("{}/rules", page_of(&table, "matches")));
    let text = sheet.says("only once in a match").says("From a total of 800").text();
    assert!(!text.contains("each later one") && !text.contains("was not blind"), "{text}");
}

#[test]
fn a_table_with_rules_of_its_own_says_so() {
    let server = Server::start();
    let (api, organiser) = (server.admin(), Browser::organiser(&server));
    let night = format!(
        "/v1{}",
        page_of(&api.create("/v1/tournaments", json!({"name": "Friday", "game": "kozel"})), "tournaments")
    );
    for player in api.players(4) {
        api.create(&format!("{night}/entries"), json!({"players": [player]}));
    }
    api.create(&format!("{night}/rounds"), json!({}));
    let table = matches_of(&api, &night, 1).remove(0);
    let rules = format!("{}/rules", table.trim_start_matches("/v1"));
    assert!(!organiser.open(&rules).says("reaches 12 loses").text().contains("rules of its own"));
    api.patch(&table, json!({"options": {"target": 24}}));
    organiser.open(&rules).says("reaches 24 loses").says("rules of its own");
}

#[test]
fn a_change_to_one_rank_keeps_the_values_of_the_others() {
    let server = Server::start();
    let api = server.admin();
    let table =
        api.create("/v1/matches", json!({"game": "one-o-one", "preset": "pentagon", "players": api.players(2)}));
    let page = page_of(&table, "matches");
    api.patch(&format!("/v1{page}"), json!({"options": {"values": {"10": 5}}}));
    let rules = Browser::organiser(&server).open(&format!("{page}/rules"));
    rules.says("count: Ace 11, King 4, Queen 20, Jack 2, Ten 5, Nine 0, Eight 0, Seven 0, Six 0.");
}

#[test]
fn a_record_without_done_is_replayed_to_its_end() {
    let server = Server::start();
    let (api, organiser) = (server.admin(), Browser::organiser(&server));
    let played = game("durak").unwrap().simulate(&Setup { seats: 3, ..Setup::default() }, 1, Some(1)).unwrap();
    let whole = json!(played.hands[0]);
    let mut watched = whole.clone();
    watched["record"]["moves"].as_array_mut().unwrap().retain(|made| made["action"] != "done");
    let players = api.players(3);
    let [whole, watched] = [whole, watched].map(|hand| {
        let page = page_of(&api.create("/v1/matches", json!({"game": "durak", "players": players})), "matches");
        let line = api.create(&format!("/v1{page}/hands"), hand);
        let replay = organiser.open(&format!("{page}/hands/1?step=9999")).html;
        (line["summary"].clone(), replay.split_once("class=\"felt").unwrap().1.split("<ol").next().unwrap().to_owned())
    });
    assert_eq!(watched, whole);
}

#[test]
fn the_desk_says_which_line_was_a_redeal() {
    let server = Server::start();
    let api = server.admin();
    let table = api.create("/v1/matches", json!({"game": "durak", "preset": "proezdnoy", "players": api.players(2)}));
    let path = format!("/v1{}", page_of(&table, "matches"));
    api.create(&format!("{path}/hands"), json!({"summary": {"redeal": true}}));
    assert!(Browser::organiser(&server).open(&desk(&path)).html.contains("<small>Redeal</small>"));
}

#[test]
fn an_app_is_told_the_headings_the_conditions_and_the_sentences() {
    let server = Server::start();
    let described = server.anonymous().get("/v1/games/thousand/form?seats=4&options=%7B%22sits_out%22:%22right%22%7D");
    let named =
        |list: &Value, name: &str| list.as_array().unwrap().iter().find(|it| it["name"] == name).unwrap().clone();
    let cost = named(&described["options"], "concession_cost");
    assert_eq!(cost["topic"], "Conceding");
    assert_eq!(cost["only_if"], json!([{"option": "concession", "values": ["pay"]}]));
    assert_eq!(named(&described["forms"][0]["fields"], "points")["except_offset"], 3);
    assert_eq!(
        described["house_rules"][1]["sentences"][1],
        "With four players, the one on the dealer's right sits out."
    );
}
