//! Leagues, ratings and statistics.

use serde_json::{Value, json};

use crate::support::{Api, Server, id, thousand};

fn add(api: &Api, league: &str, tournament: &str) {
    api.send("PUT", &format!("{league}{}", &tournament["/v1".len()..]), Value::Null).expect(204);
}

#[test]
fn a_league_counts_the_best_of_the_finished_tournaments_and_follows_corrections() {
    let server = Server::start();
    let api = server.admin();
    let league = format!(
        "/v1/leagues/{}",
        id(&api.create("/v1/leagues", json!({"name": "W", "points": [10, 6, 3], "best": 2})))
    );
    let (players, standings) = (api.players(3), format!("{league}/standings"));
    let evenings = [[3, 2, 1], [1, 3, 2], [3, 1, 2]].map(|totals| {
        let tournament = api.tournament(&players, json!({}));
        add(&api, &league, &tournament);
        (api.play(&tournament, &players, &totals), tournament)
    });
    assert_eq!(api.ranking(&standings), "");
    assert_eq!(api.ranking(&format!("{standings}?live=true")), "1 P0 20, 2 P1 16, 3 P2 12");
    evenings.iter().for_each(|(_, it)| drop(api.send("POST", &format!("{it}/finish"), json!({})).expect(200)));
    assert_eq!(api.items(&standings)[0]["results"][1]["dropped"], true);
    api.post_totals(&evenings[0].0, &[1, 3, 3]);
    assert_eq!(api.ranking(&standings), "1 P1 18, 2 P2 14, 3 P0 13");
    api.send("DELETE", &evenings[0].1, Value::Null).expect(204);
    assert_eq!(api.ranking(&standings), "1 P0 13, 1 P1 13, 3 P2 12");
}

#[test]
fn a_public_league_shows_nothing_else_of_its_private_tournaments() {
    let server = Server::start();
    let api = server.admin();
    let league = format!("/v1/leagues/{}", id(&api.create("/v1/leagues", json!({"name": "W", "public": true}))));
    let (players, standings) = (api.players(3), format!("{league}/standings?live=true"));
    let tournament = api.tournament(&players, json!({}));
    api.play(&tournament, &players, &[3, 2, 1]);
    add(&api, &league, &tournament);
    assert_eq!(api.items(&standings)[0]["results"][0]["tournament_id"], api.get(&tournament)["id"]);
    assert_eq!(server.anonymous().ranking(&standings), "1 P0 3, 2 P1 2, 3 P2 1");
    assert_eq!(server.anonymous().items(&standings)[0]["results"][0]["tournament_id"], Value::Null);
    let listed = || server.anonymous().items(&format!("{league}/tournaments"));
    assert!(listed().is_empty());

    api.send("PATCH", &league, json!({"name_tournaments": true})).expect(200);
    let played_at = api.get(&tournament)["played_at"].take();
    assert_eq!(listed(), [json!({"name": "Cup", "played_at": played_at})]);
    let result = server.anonymous().items(&standings)[0]["results"][0].take();
    assert_eq!(json!([result["tournament_id"], result["tournament_name"]]), json!([null, "Cup"]));
    api.send("PATCH", &tournament, json!({"public": true})).expect(200);
    assert_eq!(listed()[0]["id"], api.get(&tournament)["id"]);
}

#[test]
fn ratings_and_statistics_are_public_only_if_the_club_says_so() {
    let server = Server::start();
    let (api, anyone) = (server.admin(), server.anonymous());
    let table = api.new_match(3, json!({"hand_limit": 3}));
    for points in [[100, 10, 10], [110, 5, 5], [60, 30, 30]] {
        api.create(&format!("{table}/hands"), thousand(0, 100, points, &[]));
    }
    let club = id(&api.items("/v1/clubs")[0]);
    let ratings = format!("/v1/ratings?game=thousand&club_id={club}");
    let statistics = format!("/v1/players/{}/statistics", api.get(&table)["players"][0].as_str().unwrap());
    anyone.send("GET", &ratings, Value::Null).refused(401, "unauthorized");
    server.new_club().send("GET", &statistics, Value::Null).refused(404, "not_found");

    api.send("PATCH", &format!("/v1/clubs/{club}"), json!({"public_ratings": true})).expect(200);
    let game = anyone.get(&statistics)["games"][0].take();
    let counts = ["matches", "wins", "places", "contracts_made", "contracts_failed"].map(|name| game[name].clone());
    assert_eq!(json!(counts), json!([1, 1, [1, 0, 0], 2, 1]));
    assert_eq!(game["rating"], anyone.items(&ratings)[0]);
    assert_eq!(game["rating_history"][0]["rating"], game["rating"]["rating"]);
}
