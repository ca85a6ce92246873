//! A personal link's life, and what it does at its own table.

use serde_json::{Value, json};

use crate::support::{Server, id, match_at, thousand};

#[test]
fn a_link_lasts_until_it_is_replaced_or_its_player_goes() {
    let server = Server::start();
    let api = server.admin();
    let player = api.player(json!({"name": "Anna"}));
    let links = format!("/v1/players/{player}/tokens");
    let made = api.send("POST", &links, json!({}));
    assert_eq!(made.header("Cache-Control"), "no-store");
    let first = made.expect(201);
    assert_eq!(first["url"], format!("{}/me#{}", server.origin, first["key"].as_str().unwrap()));
    assert!(first["qr_svg"].as_str().unwrap().starts_with("<svg"));
    let me = api.with_key_of(&first).get("/v1/me");
    assert_eq!(json!([me["player_id"], me["name"], me["match_id"]]), json!([player, "Anna", null]));
    assert_eq!(api.each(&links, "key"), json!([null]));
    assert_eq!(api.items("/v1/keys").len(), 1);
    api.send("PATCH", &format!("/v1/keys/{}", id(&first)), json!({"role": "organiser"})).expect(404);

    let mut stream = api.with_key_of(&first).follow("/v1/me/events");
    let second = api.create(&links, json!({"replace": true}));
    api.with_key_of(&first).send("GET", "/v1/me", Value::Null).refused(401, "unauthorized");
    assert_eq!(stream.next(), None);
    let players = [api.players(2), vec![player.clone()]].concat();
    api.new_match(3, json!({"players": players}));
    api.send("DELETE", &format!("/v1/players/{player}"), Value::Null).expect(204);
    api.with_key_of(&second).send("GET", "/v1/me", Value::Null).refused(401, "unauthorized");
    assert!(!server.log().contains("crk_"));
}

#[test]
fn a_link_follows_a_merge_unless_a_stranger_may_hold_it() {
    let server = Server::start();
    let api = server.admin();
    let tournament = api.tournament(&[], json!({"public": true, "signup": {}}));
    let merge = |kept: &Value, body: Value| {
        api.send("POST", &format!("/v1/players/{}/merge", kept.as_str().unwrap()), body).expect(200)
    };
    let holder = |link: &Value| api.with_key_of(link).send("GET", "/v1/me", Value::Null);
    let [member, twin] = [(); 2].map(|()| json!(api.player(json!({"name": "Anna", "hidden": true}))));
    let twins_link = api.link_of(twin.as_str().unwrap());
    merge(&member, json!({"duplicate": twin}));
    assert_eq!(holder(&twins_link).expect(200)["player_id"], member);

    let [waiting, accepted, vouched, kept] = [(); 4].map(|()| server.anonymous().sign_up(&tournament, "Anna"));
    api.patch(&format!("/v1/players/{}", accepted["player_id"].as_str().unwrap()), json!({"accepted": true}));
    for stranger in [&waiting, &accepted] {
        merge(&member, json!({"duplicate": stranger["player_id"]}));
        assert_eq!(holder(stranger).status, 401);
    }
    merge(&member, json!({"duplicate": vouched["player_id"], "keep_links": true}));
    assert_eq!(holder(&vouched).expect(200)["player_id"], member);

    // The same holds if the member is merged into the stranger's record.
    let merged = merge(&kept["player_id"], json!({"duplicate": member}));
    assert_eq!(json!([merged["accepted"], merged["self_made"], merged["hidden"]]), json!([true, false, true]));
    assert_eq!([&kept, &twins_link, &vouched].map(|link| holder(link).status), [401, 200, 200]);
    assert_eq!(api.each(&format!("{tournament}/entries"), "status"), json!(["away"]));
}

#[test]
fn a_link_scores_and_confirms_as_its_seat_until_the_tournament_ends() {
    let server = Server::start();
    let api = server.admin();
    let players = api.players(3);
    let tournament = api.tournament(&players, json!({"confirm_results": true}));
    let [first, second] = [0, 1].map(|seat| api.as_player(&players[seat]));
    let mut news = second.follow("/v1/me/events");
    let table = match_at(&api.seat(&tournament, &[&players]), 0);
    let event = news.next().unwrap();
    assert_eq!(json!([event["kind"], event["id"], event["tournament_id"]]), json!(["player", players[1], null]));
    let own = second.items("/v1/me/matches?status=open").remove(0);
    let place = json!([own["names"], own["round"], own["table"], own["seat"], own["tournament_name"]]);
    assert_eq!(place, json!([["P0", "P1", "P2"], 1, 1, 1, "Cup"]));

    first.create(&format!("{table}/hands"), thousand(0, 100, [100, 10, 10], &[]));
    assert_eq!(api.items(&format!("{table}/history"))[0]["by"]["name"], "P0");
    assert_eq!(first.post_totals(&table, &[3, 2, 1])["awaits_confirmation"], true);
    let confirm = format!("{table}/confirm");
    first.send("POST", &confirm, json!({})).refused(409, "cannot_confirm");
    first.send("POST", &confirm, json!({"seat": 1})).refused(403, "forbidden");
    assert_eq!(second.send("POST", &confirm, json!({})).expect(200)["confirmed"], true);
    let correction = || first.matching(&table).send("PUT", &format!("{table}/result"), json!({"totals": [9, 2, 1]}));
    correction().refused(409, "result_final");
    api.send("POST", &format!("{tournament}/finish"), json!({})).expect(200);
    correction().refused(403, "forbidden");
    assert_eq!(first.get(&table)["sheet"]["totals"], json!([3, 2, 1]));
}

#[test]
fn a_link_sees_its_own_cards_and_loses_them_with_its_seat() {
    let server = Server::start();
    let api = server.admin();
    let players = api.players(4);
    let table = api.new_match(0, json!({"players": players[..3]}));
    let link = api.as_player(&players[1]);
    let play = format!("{table}/hands/1/play");
    for body in [json!({"referee": true}), json!({"dealer": 1})] {
        link.send("PUT", &play, body).refused(403, "forbidden");
    }
    link.send("PUT", &play, json!({})).expect(201);
    let table_token = api.with_key_of(&api.create(&format!("{table}/tokens"), json!({})));
    for caller in [&link, &table_token] {
        caller.send("DELETE", &play, Value::Null).refused(403, "forbidden");
    }
    let seat_token = api.with_key_of(&api.create(&format!("{table}/tokens"), json!({"seat": 1})));
    assert_eq!(link.get(&play), seat_token.get(&play));
    assert_ne!(link.get(&play), table_token.get(&play));

    let mut stream = link.follow(&format!("{table}/events"));
    api.patch(&table, json!({"players": [players[0], players[3], players[2]]}));
    assert_eq!(stream.next(), None);
    link.send("GET", &play, Value::Null).refused(403, "forbidden");
}

#[test]
fn lists_of_matches_run_from_the_newest_and_know_opponents_from_partners() {
    let server = Server::start();
    let api = server.admin();
    let players = api.players(4);
    // The client's ids fall as time goes on.
    for (name, first, seats) in [("a", 9, [0, 1, 2, 3]), ("b", 5, [0, 2, 1, 3]), ("c", 1, [1, 0, 3, 2])] {
        let played_at = format!("2026-0{first}-01T19:00:00Z");
        let id = format!("{first}0000000-0000-4000-8000-000000000000");
        let seated = seats.map(|seat| &players[seat]);
        api.new_match(
            0,
            json!({"id": id, "name": name, "game": "two-hundred", "players": seated, "played_at": played_at}),
        );
    }
    let link = api.as_player(&players[0]);
    assert_eq!(api.each("/v1/matches?order=desc&limit=1", "name"), json!(["c", "b", "a"]));
    assert_eq!(link.each("/v1/me/matches?limit=2", "name"), json!(["c", "b", "a"]));
    assert_eq!(link.each("/v1/me/matches?since=2026-05-01T19:00:00Z", "name"), json!(["b", "a"]));
    assert_eq!(link.each(&format!("/v1/me/matches?limit=1&opponent_id={}", players[1]), "name"), json!(["c", "a"]));
    let against = format!("/v1/matches?opponent_id={}", players[2]);
    assert_eq!(api.each(&format!("{against}&player_id={}", players[0]), "name"), json!(["b"]));
    api.send("GET", &against, Value::Null).refused(422, "invalid_request");
}
