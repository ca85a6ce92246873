//! Averages, best results, and the record against others.

use serde_json::{Value, json};

use crate::support::{Server, id};

fn meetings(list: &Value) -> Vec<String> {
    let row = |it: &Value| {
        format!("{} {}-{}-{}", it["player"]["name"].as_str().unwrap(), it["wins"], it["draws"], it["losses"])
    };
    list.as_array().unwrap().iter().map(row).collect()
}

#[test]
fn statistics_tell_opponents_from_partners_and_keep_home_games_from_the_public() {
    let server = Server::start();
    let api = server.admin();
    api.patch(&format!("/v1/clubs/{}", id(&api.items("/v1/clubs")[0])), json!({"public_ratings": true}));
    let players = api.players(4);
    let link = api.as_player(&players[0]);
    for (starter, seats, totals) in
        [(&api, [0, 1, 2, 3], [210, 90]), (&api, [1, 0, 3, 2], [100, 100]), (&link, [0, 2, 1, 3], [20, 200])]
    {
        let table = starter.new_match(0, json!({"game": "two-hundred", "players": seats.map(|seat| &players[seat])}));
        starter.post_totals(&table, &totals);
    }
    let path = format!("/v1/players/{}/statistics", players[0]);
    let own = link.get(&path)["games"][0].take();
    assert_eq!(json!([own["matches"], own["average_total"], own["average_place"]]), json!([3, 110.0, 4.0 / 3.0]));
    assert_eq!(
        Value::from_iter(own["best_results"].as_array().unwrap().iter().map(|it| it["total"].clone())),
        json!([210, 100, 20])
    );
    assert_eq!(meetings(&own["opponents"]), ["P3 1-1-1", "P1 1-1-0", "P2 0-0-1"]);
    assert_eq!(meetings(&own["partners"]), ["P2 2-0-0", "P1 0-0-1"]);
    assert_eq!(own["rating"]["played"], 2);
    let public = server.anonymous().get(&path)["games"][0].take();
    assert_eq!(json!([public["matches"], public["best_results"][0]["match_id"]]), json!([2, null]));
}

#[test]
fn the_best_result_is_the_lowest_where_that_wins_and_places_alone_have_no_total() {
    let server = Server::start();
    let api = server.admin();
    let players = api.players(2);
    let new = || api.new_match(0, json!({"game": "custom", "options": {"best": "lowest"}, "players": players}));
    api.post_totals(&new(), &[40, 10]);
    api.post_totals(&new(), &[20, 30]);
    api.send("PUT", &format!("{}/result", new()), json!({"places": [1, 2]})).expect(200);
    let game = api.get(&format!("/v1/players/{}/statistics", players[0]))["games"][0].take();
    assert_eq!(json!([game["matches"], game["average_total"], game["best_results"][0]["total"]]), json!([3, 30.0, 20]));
}
