//! Pasted lists, namesakes, and clubs too large to list.

use serde_json::{Value, json};

use super::browser::{Browser, Page, desk};
use crate::support::{Api, Server, id};

fn entered(api: &Api, tournament: &str) -> Vec<String> {
    let entries = api.items(&format!("{tournament}/entries"));
    let words = |it: &Value| format!("{} {}", it["names"][0].as_str().unwrap(), it["status"].as_str().unwrap());
    entries.iter().map(words).collect()
}

#[test]
fn a_list_is_shown_before_it_is_entered_and_checks_in_those_who_are_expected() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let tournament = api.tournament(&[], json!({"game": "thousand"}));
    let paste = |names: &str| browser.open(&(desk(&tournament) + "/entries")).form("paste").set("names", names);
    let shown =
        paste("1. Anna\r\nName\r\n2. Ivanov, Ivan\r\n3. anna").untick("here").send().says("Passed over in line 2");
    assert!(api.items("/v1/players").is_empty());
    // The yes was to another list, so the changed one is shown first.
    shown.form("paste").agreed().set("names", "Boris").send().says("This is what will be entered");
    shown.agree().says("Entered");
    assert_eq!(entered(&api, &tournament), ["Anna away", "Ivanov, Ivan away"]);

    let ivan = format!("{tournament}/entries/{}", id(&api.items(&format!("{tournament}/entries"))[1]));
    api.send("PATCH", &ivan, json!({"status": "withdrawn"})).expect(200);
    paste("Anna\nIvanov, Ivan").send().says("Will be checked in").agree();
    assert_eq!(entered(&api, &tournament), ["Anna active", "Ivanov, Ivan active"]);
    paste("Anna").send().says("Entered already").agree().says("There was nothing to change");
    paste("---").expect(422).says("No name was found");
    paste(&"Anna\n".repeat(2001)).expect(422).says("at most 2000");
}

#[test]
fn a_name_that_may_be_someone_elses_is_never_guessed() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let known = ["Eve", "Eve", "Пётр Ильин"].map(|name| id(&api.create("/v1/players", json!({"name": name}))));
    let tournament = api.tournament(&[], json!({"game": "thousand"}));
    let form = browser.open(&(desk(&tournament) + "/entries")).form("paste");
    let shown = form.set("names", "eve\nИльин, Петр").send().says("Eve (no. 2 of this name").says("nearly this name");
    let refused = shown.form("paste").agreed().set("who/1/eve", &known[1]).expect(422);
    assert_eq!(refused.refused_field().as_deref(), Some("who/1/ильин, петр"));
    refused.form("paste").agreed().set("who/1/ильин, петр", &known[2]).send();
    let entries = api.items(&format!("{tournament}/entries"));
    assert_eq!(Vec::from_iter(entries.iter().map(|it| it["players"][0].as_str().unwrap())), known[1..]);

    let asked =
        browser.open("/organiser/players").form("add").set("name", "EVE").send().says("Is this another person?");
    assert_eq!(api.items("/v1/players").len(), 3);
    asked.agree();
    let merging = browser.open(&format!("/organiser/players/{}", known[0])).form("merge").set("duplicate", &known[1]);
    let asked = merging.send().says("Eve (no. 2 of this name").says("will be merged into Eve (no. 1 of this name");
    assert_eq!(api.items("/v1/players").len(), 4);
    asked.agree().says("The two are now one player");
}

#[test]
fn a_large_club_is_searched_and_ticks_outlast_a_search() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let file: String = (0..1000).map(|number| format!("Member {number:04}\n")).collect();
    api.with("Content-Type", "text/csv").bytes("POST", "/v1/players/import", file.as_bytes()).expect(200);
    let tournament = api.tournament(&[], json!({"game": "thousand"}));
    let listed = |page: &Page| page.html.matches("name=\"players\"").count();
    let page = browser.open(&(desk(&tournament) + "/entries")).says("Only the first 200");
    assert_eq!(listed(&page), 200);
    let first = id(&api.items("/v1/players?q=0000")[0]);
    let found =
        page.form("pick").set("players", &first).set("search", "ber 099").press("Find").send().says("Member 0999");
    assert_eq!((listed(&found), entered(&api, &tournament).len()), (11, 0));
    found.form("pick").send();
    assert_eq!(entered(&api, &tournament), ["Member 0000 active"]);
    assert!(browser.open(&format!("/organiser/players/{first}")).html.len() < 40_000);
}

#[test]
fn namesakes_who_play_together_are_numbered_on_the_pages_alone() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let players = ["Sasha", "Sasha", "Anna"].map(|name| id(&api.create("/v1/players", json!({"name": name}))));
    let tournament = api.tournament(&players, json!({}));
    let round = api.seat(&tournament, &[&players]);
    assert_eq!(round["tables"][0]["names"], json!(["Sasha", "Sasha", "Anna"]));
    let sheet = format!("/table/{}/sheet", round["tables"][0]["match_id"].as_str().unwrap());
    for address in ["", "/standings", "/rounds/1", "/print/seating"]
        .map(|tail| desk(&tournament) + tail)
        .into_iter()
        .chain([sheet])
    {
        assert!(!browser.open(&address).says("Sasha (1)").says("Sasha (2)").text().contains("Anna ("));
    }
    assert!(!api.get(&format!("{tournament}/standings")).to_string().contains("Sasha ("));

    let form = browser.open(&(desk(&tournament) + "/entries")).form("paste").set("names", "Пётр и Петр");
    let refused = form.send().says("This name is in the list twice").form("paste").agreed().expect(422);
    assert_eq!(refused.refused_field().as_deref(), Some("who/2/петр"));
}
