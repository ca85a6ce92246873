//! Players, keys, leagues and files from the pages.

use serde_json::{Value, json};

use super::browser::{Browser, desk};
use crate::support::{Server, id};

#[test]
fn players_are_renamed_merged_and_deleted() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let players = api.players(2);
    let page = browser.open(&format!("/organiser/players/{}", players[0]));
    let refused = page.form("rename").set("name", "x".repeat(201)).expect(422);
    assert_eq!(refused.refused_field().as_deref(), Some("name"));
    page.form("rename").set("name", "Zoë  Quill").send().form("merge").set("duplicate", &players[1]).send().agree();
    assert_eq!(Vec::from_iter(api.items("/v1/players").iter().map(id)), players[..1]);
    browser.open("/organiser/players?q=zoe").says("Quill");
    page.form("delete").send().says("No players found.");
}

#[test]
fn a_key_is_shown_once_and_revoked() {
    let server = Server::start();
    let browser = Browser::organiser(&server);
    let reply = browser.open("/organiser/club").form("key").set("name", "Front desk").post();
    assert_eq!(reply.header("Cache-Control"), "no-store");
    let key = format!("crk_{}", reply.text().split_once("crk_").unwrap().1.split('<').next().unwrap());
    let client = server.anonymous().with_key(&key);
    client.get("/v1/players");
    let page = browser.open("/organiser/club").says("Front desk");
    assert!(!page.html.contains(&key));
    page.form("revoke").send();
    assert_eq!(client.send("GET", "/v1/players", Value::Null).status, 401);
}

#[test]
fn results_are_previewed_imported_exported_and_counted_in_a_league() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let tournament = api.tournament(&[], json!({"game": "thousand", "name": "Friday cup"}));
    let form = || browser.open(&(desk(&tournament) + "/files")).form("import");
    let file = b"round;table;player;score\r\n1;1;Ren\xe9e;1005\r\n1;1;Boris;-40\r\n1;1;Clara;300\r\n";
    form().upload(b"", 422).says("Choose a file.");
    form().upload(b"round,table,player,score\n1,1,Anna,lots\n", 422).says("lots");
    let preview = form().upload(file, 200).says("Renée");
    assert!(api.items("/v1/players").is_empty());
    preview.form("import").upload(b"", 200).says("Renée").says("1005");
    form().upload(file, 200).says("This file adds nothing.");
    assert!(browser.open(&(desk(&tournament) + "/export/results?format=csv")).html.contains("Renée"));
    assert!(Browser::new(&server).open(&(desk(&tournament) + "/export/standings")).address.starts_with("/sign-in"));

    let settings = browser.open(&(desk(&tournament) + "/settings"));
    settings.form("finish").send();
    let league = browser.open("/organiser/leagues").form("create").set("name", "Winter").set("points", "10, 7").send();
    let export = league.address.replace("?done=saved", "/export");
    let tick = tournament.replace("/v1/", "");
    let league = league.form("save").set(&tick, "on").send();
    assert!(browser.open(&export).html.contains("1,\"Renée\",10"));
    league.form("save").untick(&tick).send();
    assert!(!browser.open(&export).html.contains("Renée"));

    settings.form("delete").set("name", "Another").expect(422);
    settings.form("delete").set("name", "friday cup").send();
    assert!(api.items("/v1/tournaments").is_empty());
}

#[test]
fn players_are_imported_after_a_preview() {
    let server = Server::start();
    let form = Browser::organiser(&server).open("/organiser/players/import").form("import");
    form.upload(b"Name\nAnna\nBoris\n", 200).says("Anna, Boris").form("import").upload(b"", 200).says("Boris");
    assert_eq!(server.admin().items("/v1/players").len(), 2);
}
