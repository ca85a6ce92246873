//! The table's, the hall's and the public pages over HTTP: who sees what, and that names stay text.

use serde_json::{Value, json};

use crate::support::{ADMIN_KEY, Api, Reply, Server, id, thousand};
use crate::tokens::token;

const HOSTILE: &str = r#"Zed"'><script>x</script>"#;

/// A tournament of one table, in a league. Everything has a hostile name.
struct Evening {
    tournament: String,
    table: String,
    league: String,
    player: String,
    players: String,
}

impl Evening {
    fn open(admin: &Api) -> Evening {
        let players = [0, 1, 2].map(|_| id(&admin.create("/v1/players", json!({"name": HOSTILE}))));
        let path = admin.tournament(&players, json!({"name": HOSTILE}));
        let table = admin.create(&format!("{path}/rounds"), json!({}))["tables"][0].clone();
        let tournament = id(&admin.get(&path));
        let league = id(&admin.create("/v1/leagues", json!({"name": HOSTILE})));
        admin.send("PUT", &format!("/v1/leagues/{league}/tournaments/{tournament}"), Value::Null);
        let seated: Vec<String> = serde_json::from_value(table["players"].clone()).unwrap();
        let table = table["match_id"].as_str().unwrap().to_owned();
        Evening { tournament, table, league, player: players[0].clone(), players: seated.join(",") }
    }

    fn played(admin: &Api) -> Evening {
        let it = Evening::open(admin);
        admin.create(&it.api("/hands"), simulated("thousand", 3).remove(0));
        admin.send("POST", &it.api("/finish"), json!({})).expect(200);
        admin.send("POST", &format!("/v1/tournaments/{}/finish", it.tournament), json!({})).expect(200);
        it
    }

    fn api(&self, tail: &str) -> String {
        format!("/v1/matches/{}{tail}", self.table)
    }

    fn tournament_pages(&self) -> Vec<String> {
        let Evening { tournament, table, .. } = self;
        let mut pages = vec![format!("/hall/{tournament}"), format!("/matches/{table}")];
        pages.extend(["", "/rounds/1"].map(|tail| format!("/tournaments/{tournament}{tail}")));
        pages.extend([0, 1, 2, 99].map(|step| format!("/matches/{table}/hands/1?step={step}")));
        pages
    }

    fn rating_pages(&self) -> Vec<String> {
        vec!["/ratings".to_owned(), format!("/players/{}", self.player)]
    }

    /// As the phone's script sends a hand of 100 by seat 0.
    fn send(&self, phone: &Api, extra: &str) -> Reply {
        let hand = "kind=played&summary/declarer=0&summary/contract=100&summary/points/0=100&summary/points/1=20";
        let body = format!("{extra}&number=1&players={}&{hand}", self.players);
        phone.bytes("POST", &format!("/table/{}/hands", self.table), body.as_bytes())
    }
}

fn simulated(game: &str, seats: u8) -> Vec<Value> {
    let game = cardroom::rules::game(game).unwrap();
    let request = game.simulate(&cardroom::rules::Setup { seats, ..Default::default() }, 1, Some(1)).unwrap();
    request.hands.iter().map(|hand| serde_json::to_value(hand).unwrap()).collect()
}

fn open(api: &Api, address: &str) -> Reply {
    api.send("GET", address, Value::Null)
}

pub fn signed_in(server: &Server, key: &str) -> Api {
    let browser = server.anonymous().with("Origin", &server.origin);
    let reply = browser.bytes("POST", "/sign-in", format!("_do=sign-in&key={key}").as_bytes());
    browser.with("Cookie", reply.header("Set-Cookie").split(';').next().unwrap())
}

#[track_caller]
fn assert_hidden(api: &Api, addresses: &[String], status: u16) {
    for address in addresses {
        let reply = open(api, address);
        assert!(reply.status == status && !reply.text().contains("Zed"), "{address}: {}", reply.status);
    }
}

#[track_caller]
fn assert_shown_as_text(api: &Api, addresses: &[String]) {
    for address in addresses.iter().flat_map(|it| ["en", "ru"].map(|language| (it, language))) {
        let reply = open(&api.with("Accept-Language", address.1), address.0);
        let html = reply.text();
        assert!(reply.status == 200 && html.contains("Zed&quot;'&gt;&lt;script&gt;"), "{address:?}: {html}");
        assert!(!html.contains("<script>x") && !html.contains("Zed\""), "{address:?}: {html}");
        assert!(
            ["public-", "phone-", "hall-", "replay-"].iter().all(|key| !html.contains(&format!(">{key}"))),
            "{html}"
        );
    }
}

#[test]
fn a_stranger_sees_only_what_was_made_public_and_names_stay_text() {
    let server = Server::start();
    let (admin, stranger, member) = (server.admin(), server.anonymous(), signed_in(&server, ADMIN_KEY));
    let evening = Evening::played(&admin);
    let (night, rated) = (evening.tournament_pages(), evening.rating_pages());
    let (league, embedded) = ([format!("/leagues/{}", evening.league)], [format!("/leagues/{}/embed", evening.league)]);
    let streams = [format!("/tournaments/{}/events", evening.tournament), format!("/matches/{}/events", evening.table)];
    let all = [&night[..], &rated, &league].concat();
    let rival = admin.create("/v1/clubs", json!({"name": "Rival"}));

    assert_shown_as_text(&member, &all);
    assert_hidden(&stranger, &all, 303);
    assert_hidden(&stranger, &streams, 401);
    assert_hidden(&member, &embedded, 404);
    let rival = signed_in(&server, rival["key"].as_str().unwrap());
    assert_hidden(&rival, &[&night[..], &rated[1..], &league, &streams].concat(), 404);

    admin.send("PATCH", &format!("/v1/leagues/{}", evening.league), json!({"public": true})).expect(200);
    assert_shown_as_text(&stranger, &[&league[..], &embedded].concat());
    assert!(!open(&stranger, &league[0]).text().contains(&evening.tournament));
    assert_eq!(
        open(&member, &embedded[0]).text().split("<body").nth(1),
        open(&stranger, &embedded[0]).text().split("<body").nth(1)
    );
    assert_hidden(&stranger, &night, 303);

    let club = admin.get("/v1/me")["club_id"].as_str().unwrap().to_owned();
    admin.send("PATCH", &format!("/v1/clubs/{club}"), json!({"public_ratings": true})).expect(200);
    assert_shown_as_text(&stranger, &rated);
    assert!(open(&member, &rated[1]).text().contains(&evening.table));
    assert!(!open(&stranger, &rated[1]).text().contains(&evening.table));

    admin.send("PATCH", &format!("/v1/tournaments/{}", evening.tournament), json!({"public": true})).expect(200);
    assert_shown_as_text(&stranger, &night);
    for address in [&all[..], &embedded, &[format!("/table/{}", evening.table)]].concat() {
        let framers = if address == embedded[0] { "frame-ancestors *" } else { "frame-ancestors 'none'" };
        assert!(open(&stranger, &address).header("Content-Security-Policy").ends_with(framers), "{address}");
    }
}

#[test]
fn a_tables_page_shows_and_takes_nothing_without_its_own_token() {
    let server = Server::start();
    let (admin, stranger) = (server.admin(), server.anonymous().with("Origin", &server.origin));
    let (evening, other) = (Evening::open(&admin), Evening::open(&admin));
    let phone_of = |it: &Evening, fields| token(&admin, &it.api(""), fields).with("Origin", &server.origin);
    let (phone, neighbour) = (phone_of(&evening, json!({})), phone_of(&other, json!({})));
    let sheet = [format!("/table/{}/sheet", evening.table)];

    assert_hidden(&stranger, &[format!("/table/{}", evening.table)], 200);
    assert_hidden(&stranger, &sheet, 401);
    assert_hidden(&neighbour, &sheet, 403);
    assert_shown_as_text(&phone, &sheet);
    let seat = phone_of(&evening, json!({"seat": 0}));
    assert!(!open(&seat, &sheet[0]).text().contains("<form"));

    let member = signed_in(&server, ADMIN_KEY);
    let forged = member.with("Origin", "http://elsewhere.example");
    for (sender, status) in [(&stranger, 401), (&neighbour, 403), (&seat, 403), (&forged, 403)] {
        evening.send(sender, "").expect(status);
    }
    assert_eq!(admin.get(&evening.api(""))["hand_count"], 0);
    evening.send(&member, "").expect(204);
    assert_shown_as_text(&phone, &[format!("/table/{}/hands/1", evening.table)]);
}

#[test]
fn a_hand_or_a_correction_that_is_sent_again_changes_nothing() {
    let server = Server::start();
    let admin = server.admin();
    let evening = Evening::open(&admin);
    let phone = token(&admin, &evening.api(""), json!({})).with("Origin", &server.origin);
    let (first, own_id) = (evening.api("/hands/1"), format!("id={}", uuid::Uuid::now_v7()));
    evening.send(&phone, &own_id).expect(204);
    let correction = format!("version={}&summary/marriages/0=H", admin.get(&first)["version"]);
    for fields in [&correction, &correction, &own_id] {
        evening.send(&phone, fields).expect(204);
        assert_eq!(admin.get(&first)["summary"]["marriages"], json!([["H"], [], []]));
    }

    admin.matching(&first).send("PUT", &first, thousand(0, 110, [110, 10, 0], &[])).expect(200);
    let conflict = evening.send(&phone, &correction).expect(409);
    assert_eq!((&conflict["stored"][1], &conflict["submitted"][1]), (&json!("Contract: 110"), &json!("Contract: 100")));
    assert_eq!((&admin.get(&first)["summary"]["contract"], &conflict["next"]), (&json!(110), &json!(2)));
    let refusal = evening.send(&phone, "summary/marriages/1=X").expect(422);
    assert_eq!(refusal["pointer"], "/summary/marriages/1");
}

#[test]
fn every_game_has_a_form_a_sheet_and_a_replay() {
    let server = Server::start();
    let (admin, member) = (server.admin(), signed_in(&server, ADMIN_KEY));
    for game in cardroom::rules::games() {
        let seats = game.usual_seats(&game.options(None, None).unwrap()).unwrap();
        let path = admin.new_match(seats.into(), json!({"game": game.id()}));
        let (table, page) = (path.replace("/v1/matches", "/table"), path.replace("/v1", ""));
        let mut expected = vec![(format!("{table}/sheet"), "Save the hand"), (page.clone(), "Score sheet")];
        for hand in if game.refereed() { simulated(game.id(), seats) } else { Vec::new() } {
            admin.create(&format!("{path}/hands"), hand);
            expected.push((format!("{table}/hands/1"), "Save the correction"));
            expected.push((format!("{page}/hands/1?step=99999"), "class=\"sheet\""));
        }
        for (address, words) in expected {
            assert!(open(&member, &address).text().contains(words), "{} at {address}", game.id());
        }
    }
}

#[test]
fn a_hand_recorded_without_its_deal_is_replayed_trick_by_trick() {
    let server = Server::start();
    let (admin, member) = (server.admin(), signed_in(&server, ADMIN_KEY));
    let path = admin.new_match(4, json!({"game": "two-hundred"}));
    let moves = simulated("two-hundred", 4)[0]["record"]["moves"].clone();
    admin.create(&format!("{path}/hands"), json!({"record": {"moves": moves}}));
    let html = open(&member, &format!("{}/hands/1?step=2", path.replace("/v1", ""))).text();
    let trick = html.split("class=\"last-trick\"").nth(1).unwrap().split("Taken by").next().unwrap();
    assert_eq!(trick.matches("class=\"face\"").count(), 4);
    assert!(html.contains("Trick 9<") && !html.contains("Trick 10<"), "{html}");
}
