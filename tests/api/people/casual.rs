//! Matches that players start, and when they are rated.

use serde_json::{Value, json};

use crate::support::{Api, Server, id};

/// A game of 200 between the first and third, and the second and fourth, who is a guest.
struct Home {
    api: Api,
    players: Vec<String>,
    links: Vec<Api>,
}

impl Home {
    fn new(server: &Server) -> Home {
        let api = server.admin();
        let mut players = api.players(3);
        let guest = api.as_player(&players[0]).player(json!({"name": "Guest", "guest": true}));
        players.push(guest);
        Home { links: players.iter().map(|player| api.as_player(player)).collect(), api, players }
    }

    fn start(&self, rated: bool) -> String {
        self.links[0].new_match(0, json!({"game": "two-hundred", "players": self.players, "rated": rated}))
    }

    fn rated_matches(&self) -> u64 {
        self.api.items("/v1/ratings?game=two-hundred").first().map_or(0, |row| row["played"].as_u64().unwrap())
    }
}

#[test]
fn a_result_is_rated_only_once_a_member_of_another_side_confirms_it() {
    let server = Server::start();
    let home = Home::new(&server);
    let [starter, opponent, partner, guest] = &home.links[..] else { unreachable!() };
    let unasked = home.start(false);
    starter.post_totals(&unasked, &[200, 50]);
    opponent.send("POST", &format!("{unasked}/confirm"), json!({})).expect(200);

    let table = home.start(true);
    let confirm = |caller: &Api, body| caller.send("POST", &format!("{table}/confirm"), body);
    let token = starter.with_key_of(&starter.create(&format!("{table}/tokens"), json!({})));
    assert_eq!(token.post_totals(&table, &[200, 50])["awaits_confirmation"], true);
    for caller in [starter, partner, guest] {
        confirm(caller, json!({})).refused(409, "cannot_confirm");
    }
    confirm(&token, json!({"seat": 1})).refused(409, "cannot_confirm");
    assert_eq!(home.rated_matches(), 0);
    confirm(opponent, json!({})).expect(200);
    assert_eq!(home.rated_matches(), 1);

    // Whoever lost can no longer get out of it.
    starter.send("POST", &format!("{table}/tokens"), json!({"seat": 3})).refused(409, "result_final");
    starter.send("PATCH", &table, json!({"rated": false})).refused(403, "forbidden");
    starter.send("DELETE", &format!("{table}/result"), Value::Null).refused(409, "result_final");
    assert_eq!(home.rated_matches(), 1);
}

#[test]
fn a_player_can_see_no_cards_but_a_guests_and_that_ends_the_rating() {
    let server = Server::start();
    let home = Home::new(&server);
    let starter = &home.links[0];
    let table = home.start(true);
    let tokens = format!("{table}/tokens");
    starter.send("POST", &tokens, json!({"seat": 1})).refused(403, "forbidden");
    home.links[1].send("POST", &tokens, json!({})).refused(403, "forbidden");
    let token = starter.with_key_of(&starter.create(&tokens, json!({})));
    token.send("PUT", &format!("{table}/hands/1/play"), json!({"referee": true})).refused(403, "forbidden");
    assert_eq!(starter.get(&table)["rated"], true);

    starter.create(&tokens, json!({"seat": 3}));
    assert_eq!(starter.get(&table)["rated"], false);
    starter.post_totals(&table, &[200, 50]);
    home.links[1].send("POST", &format!("{table}/confirm"), json!({})).expect(200);
    home.api.send("PATCH", &table, json!({"rated": true})).refused(422, "invalid_request");
    assert_eq!(home.rated_matches(), 0);
}

#[test]
fn a_player_starts_only_private_matches_that_they_sit_in() {
    let server = Server::start();
    let home = Home::new(&server);
    let link = &home.links[0];
    for body in [
        json!({"game": "durak", "players": home.players[1..]}),
        json!({"game": "durak", "players": home.players, "public": true}),
    ] {
        link.send("POST", "/v1/matches", body).refused(403, "forbidden");
    }
    for body in [json!({"name": "A"}), json!({"name": "A", "guest": true, "number": 7})] {
        link.send("POST", "/v1/players", body).refused(403, "forbidden");
    }
    let table = home.start(false);
    assert_eq!(link.patch(&table, json!({"name": "Sunday"}))["name"], "Sunday");
    link.send("PATCH", &table, json!({"public": true})).refused(403, "forbidden");
    assert_eq!(link.send("POST", &format!("{table}/finish"), json!({})).expect(200)["status"], "finished");
    assert_eq!(link.get(&format!("/v1/players/{}/statistics", home.players[0]))["games"], json!([]));
    server.anonymous().send("GET", &table, Value::Null).refused(401, "unauthorized");
    home.api.patch(&table, json!({"public": true}));
    assert_eq!(id(&server.anonymous().get(&table)), id(&link.get(&table)));
    assert_eq!(link.each("/v1/players", "name"), json!(["Guest", "P0", "P1", "P2"]));
    assert_eq!(home.links[1].each("/v1/players", "name"), json!(["P0", "P1", "P2"]));
}

#[test]
fn a_player_adds_only_so_many_guests_and_matches_in_a_day() {
    let server = Server::start();
    let home = Home::new(&server);
    let link = &home.links[1];
    let new_match = json!({"game": "durak", "players": home.players});
    for (path, body, most) in
        [("/v1/players", json!({"name": "A", "guest": true}), 30), ("/v1/matches", new_match, 100)]
    {
        (0..most).for_each(|_| drop(link.create(path, body.clone())));
        link.send("POST", path, body.clone()).refused(429, "limit_reached");
        home.links[2].create(path, body);
    }
}

#[test]
fn whoever_handed_in_a_result_cannot_confirm_it_from_another_seat() {
    let server = Server::start();
    let home = Home::new(&server);
    let table = home.start(true);
    home.links[0].post_totals(&table, &[50, 200]);
    let swapped = [1, 0, 3, 2].map(|seat| &home.players[seat]);
    home.api.patch(&table, json!({"players": swapped}));
    let confirm = |player: usize| home.links[player].send("POST", &format!("{table}/confirm"), json!({}));
    confirm(0).refused(409, "cannot_confirm");
    confirm(1).expect(200);
}

#[test]
fn a_player_cannot_choose_a_matchs_place_in_the_ratings() {
    let server = Server::start();
    let home = Home::new(&server);
    for played_at in ["2001-01-01T12:00:00Z", "2191-01-01T12:00:00Z"] {
        let new = json!({"game": "two-hundred", "players": home.players, "played_at": played_at});
        assert!(home.links[0].send("POST", "/v1/matches", new).expect(422).to_string().contains("/played_at"));
    }
}

#[test]
fn a_history_shows_a_name_as_its_reader_may_see_it_now() {
    let server = Server::start();
    let Home { api, players, links } = &Home::new(&server);
    let table = links[0].new_match(0, json!({"game": "two-hundred", "players": players}));
    links[1].post_totals(&table, &[50, 200]);
    let author = |reader: &Api| reader.items(&format!("{table}/history"))[0]["by"]["name"].clone();
    api.patch(&format!("/v1/players/{}", players[1]), json!({"name": "Zelda Quixote", "hidden": true}));
    assert_eq!([api, &links[1], &links[0]].map(author), ["Zelda Quixote", "Zelda Quixote", "Z. Q."]);

    api.patch(&table, json!({"players": [&players[0], &api.players(1)[0], &players[2], &players[3]]}));
    api.send("DELETE", &format!("/v1/players/{}", players[1]), Value::Null).expect(204);
    assert_eq!(author(api), "Personal link");
}
