//! The forms that a game describes give back what they were drawn from, in every game.

use cardroom::rules::{self, Hand, Setup};
use serde_json::{Value, json};

use super::browser::{Browser, desk};
use crate::support::Server;

#[test]
fn a_preset_goes_through_the_form_unchanged() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    for game in rules::games() {
        for preset in [None].into_iter().chain(game.presets().iter().map(|preset| Some(preset.name))) {
            let query = preset.map(|name| format!("&preset={name}")).unwrap_or_default();
            let form = browser.open(&format!("/organiser/new?game={}{query}", game.id())).form("create");
            let address = form.set("name", "Friday").send().address.replace("/entries", "");
            let path = address.replace("/organiser/", "/v1/");
            let before = api.get(&path);
            assert_eq!(
                before["options"],
                game.options(preset, None).unwrap().parse::<Value>().unwrap(),
                "{}{query}",
                game.id()
            );
            if preset.is_none() {
                browser.open(&(address + "/settings")).form("save").send();
                assert_eq!(api.get(&path), before);
            }
        }
    }
}

#[test]
fn a_summary_goes_through_the_form_and_scores_the_same() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let (players, mut faults) = (api.players(16), Vec::new());
    for game in rules::games().iter().filter(|game| game.refereed()) {
        let seats = game.usual_seats(&game.options(None, None).unwrap()).unwrap();
        let played = game.simulate(&Setup { seats, ..Setup::default() }, 1, Some(3)).unwrap();
        let table = api.create("/v1/matches", json!({"game": game.id(), "players": players[..seats.into()]}));
        let path = format!("/v1/matches/{}", table["id"].as_str().unwrap());
        for line in game.score(&played).unwrap().hands {
            let hand = Hand { dealer: Some(line.dealer), summary: line.summary, fine: line.fine, record: None };
            api.create(&format!("{path}/hands"), json!(hand));
            let form = browser.open(&format!("{}/hands/{}", desk(&path), line.number)).form("correct");
            let (status, stored) = (form.post().status, api.get(&format!("{path}/hands/{}", line.number)));
            if status != 303 || stored["entries"] != json!(line.entries) {
                faults.push(format!("{} answers {status} to {:?} for {hand:?}", game.id(), form.fields));
                break;
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn an_app_gets_every_games_forms_in_its_language() {
    let server = Server::start();
    let api = server.anonymous().with("Accept-Language", "ru");
    let is_russian = |words: &Value| words.as_str().unwrap().to_lowercase().contains(|c| ('а'..='я').contains(&c));
    for game in rules::games() {
        let described = api.get(&format!("/v1/games/{}/form", game.id()));
        let forms = described["forms"].as_array().unwrap();
        let fields = forms.iter().flat_map(|form| form["fields"].as_array().unwrap());
        assert!(fields.chain(described["options"].as_array().unwrap()).chain(forms).all(|it| is_russian(&it["label"])));
        let words = described["words"].as_object().unwrap().values().flat_map(|it| it.as_object().unwrap().values());
        assert!(words.into_iter().all(is_russian), "{}", described["words"]);
    }
    let polish = api.get("/v1/games/thousand/form?seats=4&preset=polish&options=%7B%22target%22:1500%7D");
    let field =
        |list: &Value, name: &str| list.as_array().unwrap().iter().find(|it| it["name"] == name).unwrap().clone();
    let played = &polish["forms"][0]["fields"];
    assert_eq!(field(played, "contract")["range"], json!({"min": 100, "max": 300, "step": 10}));
    assert_eq!([&field(played, "talon")["required"], &field(played, "points")["per"]], [&json!(true), &json!("seat")]);
    assert_eq!(field(&polish["options"], "target")["default"], 1500);
    for (query, code) in
        [("seats=9", "wrong_seat_count"), ("preset=martian", "invalid_options"), ("options=%7B", "invalid_request")]
    {
        api.send("GET", &format!("/v1/games/thousand/form?{query}"), Value::Null).refused(422, code);
    }
}
