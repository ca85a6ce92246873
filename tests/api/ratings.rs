//! Ratings: their order of play, their checkpoints and large tables.

use cardroom::rules::Rng;
use cardroom::tournament::ratings::{Ratings, Team};
use serde_json::{Value, json};

use crate::support::{Api, Server, id, texts};

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[track_caller]
fn assert_ratings_are_fresh(api: &Api) {
    let mut matches = api.items("/v1/matches?status=finished&limit=1000");
    matches.sort_by_key(|it| (it["played_at"].to_string(), it["round"].as_u64(), it["table"].as_u64()));
    let mut fresh = Ratings::default();
    for table in matches {
        let places = list(&table["sheet"]["places"]).iter().map(|place| place.as_u64().unwrap() as u32);
        let teams =
            texts(&table["players"]).into_iter().zip(places).map(|(it, place)| Team { players: vec![it], place });
        fresh.apply(&Vec::from_iter(teams));
    }
    let fresh = fresh.ranked().into_iter().map(|(rank, player, it)| json!([rank, player, it.mu, it.sigma, it.played]));
    let kept = api.items("/v1/ratings?game=thousand");
    let kept = kept.iter().map(|it| json!([it["rank"], it["player"]["id"], it["mu"], it["sigma"], it["played"]]));
    assert_eq!(Vec::from_iter(kept), Vec::from_iter(fresh));
}

#[test]
fn ratings_resume_truly_from_their_checkpoints() {
    let server = Server::start();
    let (api, mut rng) = (server.admin(), Rng::seeded(1));
    let mut file = "round,table,player,score\n".to_owned();
    for (round, player) in (1..=30).flat_map(|round| (0..30).map(move |player| (round, player))) {
        file += &format!("{round},{},N{player},{}\n", (player + round) % 30 / 3 + 1, rng.below(500));
    }
    let night = api.tournament(&[], json!({}));
    api.bytes("POST", &format!("{night}/import"), file.as_bytes()).expect(200);
    let matches = api.items("/v1/matches?limit=1000");
    for index in [299, 256, 255, 0, 200, 128, 290] {
        assert_ratings_are_fresh(&api);
        let path = format!("/v1/matches/{}", id(&matches[index]));
        match index % 3 {
            0 => drop(api.send("POST", &format!("{path}/cancel"), json!({})).expect(200)),
            1 => drop(api.send("PATCH", &path, json!({"played_at": "2020-01-01T00:00:00Z"})).expect(200)),
            _ => drop(api.post_totals(&path, &[0, 0, 900])),
        }
    }
    assert_ratings_are_fresh(&api);
}

#[test]
fn a_tournament_without_a_date_counts_from_its_first_round() {
    let server = Server::start();
    let api = server.admin();
    let players = api.players(3);
    let [last, heat] = [(); 2].map(|()| api.tournament(&players, json!({})));
    let dated = api.tournament(&players, json!({"played_at": "2020-01-01T19:00:00Z"}));
    let [second, third, first] = [&heat, &last, &dated].map(|night| api.play(night, &players, &[3, 2, 1]));
    let history = api.get(&format!("/v1/players/{}/statistics", players[0]))["games"][0]["rating_history"].take();
    let order = list(&history).iter().map(|point| format!("/v1/matches/{}", point["match_id"].as_str().unwrap()));
    assert_eq!(Vec::from_iter(order), [first, second, third]);
    assert_eq!([&api.get(&last)["dated"], &api.get(&dated)["dated"]], [false, true]);
}

#[test]
fn the_winner_of_one_large_table_does_not_stay_first() {
    let server = Server::start();
    let api = server.admin();
    let players = api.players(17);
    for night in 0..5 {
        let table = id(&api.create("/v1/matches", json!({"game": "custom", "players": players})));
        let totals = Vec::from_iter((0..17).map(|seat| if night == 0 { -seat } else { seat }));
        api.post_totals(&format!("/v1/matches/{table}"), &totals);
    }
    let ranked = api.items("/v1/ratings?game=custom");
    assert_eq!([&ranked[0]["player"]["name"], &ranked[16]["player"]["name"]], ["P16", "P0"]);
}
