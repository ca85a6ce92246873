//! The forms that are drawn from schemas give back what they were drawn from, in every game.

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
