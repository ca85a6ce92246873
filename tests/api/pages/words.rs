//! No page shows an identifier, a seat's index or another language.

use cardroom::rules::{self, Setup};
use serde_json::{Value, json};

use super::browser::{Browser, Page, desk};
use super::furnished::Furnished;
use crate::support::{Server, id};

/// What is written alike in every language, and the names of the languages.
const EVERYWHERE: &str =
    "English Русский Français Polski cardroom API CSV XLSX XLS ODS Excel QR UTC Wi-Fi JavaScript QR-код QR-кодом";
/// The names of encodings, protocols and flags.
const TECHNICAL: &str = "utf-8 utf-16 http --backup-folder backup-folder";

/// Opens a page in each language, in a club whose names are digits alone, and returns the words that do not belong.
fn strays(browser: &Browser, open: impl Fn(&Browser) -> Page) -> Vec<String> {
    let mut found = Vec::new();
    for (language, is_foreign) in
        [("en", (|c| ('а'..='я').contains(&c)) as fn(char) -> bool), ("ru", |c| c.is_ascii_lowercase())]
    {
        let page = open(&Browser(browser.0.with("Accept-Language", language)));
        assert!(page.status < 500, "{}", page.address);
        let is_known = |word: &String| {
            EVERYWHERE.split(' ').chain(TECHNICAL.split(' ')).any(|it| it == word) || word.starts_with("windows-")
        };
        let is_key = |word: &String| {
            ["desk-", "page-", "me-", "site-", "form-", "field-", "value-", "replay-"]
                .iter()
                .any(|it| word.starts_with(it))
                || (word.starts_with("play-") && word != "play-off")
        };
        let is_stray =
            |word: &String| word.contains(is_foreign) || word.contains(['_', '{']) || word == "null" || is_key(word);
        let stray = page.words().into_iter().filter(|word| is_stray(word) && !is_known(word));
        found.extend(stray.map(|word| format!("{word} at {} in {language}", page.address)));
        if language == "ru" {
            let faces = "AKQJ".chars().flat_map(|rank| "♠♥♦♣".chars().map(move |suit| format!("{rank}{suit}")));
            let text = page.text();
            found.extend(faces.filter(|face| text.contains(face)).map(|face| format!("{face} at {}", page.address)));
        }
        found.extend(["Seat 0", "Место 0"].into_iter().filter(|it| page.text().contains(it)).map(str::to_owned));
    }
    found
}

#[test]
fn every_page_and_every_refusal_is_in_its_readers_words() {
    let server = Server::start();
    let club = Furnished::new(&server, "77");
    let seated = club.api.get(&club.tables[1])["players"].take();
    let first = seated.as_array().unwrap().iter().find(|it| **it != club.players[0]).unwrap();
    club.api.send("DELETE", &format!("/v1/players/{}", first.as_str().unwrap()), Value::Null).expect(204);
    let mut found = Vec::new();
    for (browser, _, address) in &club.visits() {
        found.extend(strays(browser, |browser| browser.open(address)));
        for (index, form) in browser.open(address).all_forms().enumerate() {
            let (names, is_posted) = (form.typed_fields(), form.value("_once").is_some());
            // Only a form with a number in it is sure to refuse these.
            let numbers = names.iter().filter(|name| {
                is_posted
                    && !["name", "reason", "names", "aliases/0", "number", "external_id", "venue", "description"]
                        .contains(&name.as_str())
            });
            for (name, value) in numbers.zip(["99999999999", "1 2 - 3"].into_iter().cycle()).take(12) {
                let send =
                    |browser: &Browser| browser.open(address).all_forms().nth(index).unwrap().set(name, value).answer();
                found.extend(strays(browser, send));
            }
        }
    }
    found.extend(strays(&Browser::organiser(&server), |browser| browser.open("/organiser/clubs")));
    found.extend(strays(&Browser::organiser(&server), |browser| browser.open("/organiser/club")));
    assert_eq!(found, [""; 0]);
}

#[test]
fn every_game_is_in_its_readers_words() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let players = Vec::from_iter((1..=5).map(|name| id(&api.create("/v1/players", json!({"name": name.to_string()})))));
    let mut found = Vec::new();
    for game in rules::games() {
        let seats = game.usual_seats(&game.options(None, None).unwrap()).unwrap();
        let table = id(&api.create("/v1/matches", json!({"game": game.id(), "players": players[..seats.into()]})));
        let mut addresses = vec![format!("/organiser/new?game={}", game.id()), format!("/table/{table}/sheet")];
        if let Ok(played) = game.simulate(&Setup { seats, ..Setup::default() }, 1, Some(1)) {
            api.create(&format!("/v1/matches/{table}/hands"), json!(played.hands[0]));
            addresses.push(format!("/table/{table}/hands/1"));
            addresses.extend([0, 1, 2, 5, 9999].map(|step| format!("/matches/{table}/hands/1?step={step}")));
        }
        found.extend(addresses.iter().flat_map(|address| strays(&browser, |browser| browser.open(address))));
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn a_refusal_names_the_player_and_the_field() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let players = ["Anna", "Boris", "Clara"].map(|name| id(&api.create("/v1/players", json!({"name": name}))));
    let table = api.create("/v1/matches", json!({"game": "thousand", "players": players}));
    let form = || browser.open(&desk(&format!("/v1/matches/{}", id(&table)))).form("hand").set("summary/declarer", 0);
    let paper = || form().set("kind", "paper").set("summary/made", true);
    paper().set("summary/taken/1", 10).expect(422).says("Clara: Say what Clara took");
    paper()
        .set_each("summary/taken", &[100, 10, 10])
        .expect(422)
        .says("Anna: The declarer scores the contract, so leave");
    paper().set("summary/points/1", 10).expect(422).says("Boris: This does not go with “On paper”");
    let settings = browser.open("/organiser/new?game=thousand").form("create").set("name", "Cup");
    let refused = settings.set("options/target", 500).expect(422);
    assert_eq!(refused.refused_field().as_deref(), Some("options/barrel_at"));
    assert!(!refused.text().contains("barrel_at"));
}

#[test]
fn a_link_to_something_private_says_so() {
    let server = Server::start();
    let tournament = server.admin().tournament(&[], json!({}));
    Browser::new(&server).open(&tournament.replace("/v1", "")).says("is private").says("ask the organiser");
}
