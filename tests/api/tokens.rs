//! Table and seat tokens, and confirming results.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::support::{Api, Database, Server, id};

/// A hand of 200 that seat 0 makes.
pub fn hand(points: u32) -> Value {
    json!({"summary": {"declarer": 0, "contract": 50, "points": [points, 100 - points]}})
}

pub fn token(admin: &Api, table: &str, fields: Value) -> Api {
    admin.with_key_of(&admin.create(&format!("{table}/tokens"), fields))
}

/// The paths of a tournament of 200 and of the tables of its first round, which end after two hands.
pub fn first_round(admin: &Api, tables: usize, mut fields: Value) -> (String, Vec<String>) {
    (fields["game"], fields["hand_limit"]) = (json!("two-hundred"), json!(2));
    let tournament = admin.tournament(&admin.players(4 * tables), fields);
    let round = admin.create(&format!("{tournament}/rounds"), json!({}));
    let path = |table: &Value| format!("/v1/matches/{}", table["match_id"].as_str().unwrap());
    (tournament, round["tables"].as_array().unwrap().iter().map(path).collect())
}

fn play_out(api: &Api, table: &str) {
    for number in [1, 2] {
        api.send("PUT", &format!("{table}/hands/{number}"), hand(60)).expect(201);
    }
}

fn correct(api: &Api, table: &str, points: u32) -> crate::support::Reply {
    let path = format!("{table}/hands/2");
    api.matching(&path).send("PUT", &path, hand(points))
}

fn played(admin: &Api, tournament: &str) -> u64 {
    admin.items(&format!("{tournament}/standings")).iter().map(|row| row["played"].as_u64().unwrap()).sum()
}

#[test]
fn a_token_reaches_its_own_match_until_it_is_revoked() {
    let server = Server::start();
    let admin = server.admin();
    let (tournament, tables) = first_round(&admin, 2, json!({}));
    let tokens = format!("{}/tokens", tables[0]);
    let (first, second) = (admin.create(&tokens, json!({})), admin.create(&tokens, json!({})));
    let page =
        format!("{}/table/{}#{}", server.origin, first["match_id"].as_str().unwrap(), first["key"].as_str().unwrap());
    assert_eq!((first["url"].as_str().unwrap(), &first["name"]), (page.as_str(), &json!("Table 1")));
    assert!(first["qr_svg"].as_str().unwrap().starts_with("<svg"));
    assert!(admin.items(&tokens).iter().all(|token| token.get("key").is_none() && token.get("url").is_none()));

    let phone = admin.with_key_of(&first);
    assert_eq!(phone.get("/v1/me")["match_id"], first["match_id"]);
    phone.send("PUT", &format!("{}/hands/1", tables[0]), hand(60)).expect(201);
    for path in [tables[1].as_str(), &tournament, &tokens, "/v1/players"] {
        phone.send("GET", path, Value::Null).refused(403, "forbidden");
    }
    phone.send("PUT", &format!("{}/hands/1", tables[1]), hand(60)).refused(403, "forbidden");
    server.new_club().send("GET", &tokens, Value::Null).refused(404, "not_found");

    admin.send("DELETE", &format!("{tokens}/{}", id(&first)), Value::Null).expect(204);
    phone.send("GET", &tables[0], Value::Null).refused(401, "unauthorized");
    admin.with_key_of(&second).get(&tables[0]);
    admin.send("DELETE", &tokens, Value::Null).expect(204);
    admin.with_key_of(&second).send("GET", &tables[0], Value::Null).refused(401, "unauthorized");
}

#[test]
fn the_public_address_goes_into_the_code_and_a_repeat_has_no_secret() {
    let server = Server::on(Arc::new(Database::new()), |command| {
        command.env("CARDROOM_PUBLIC_URL", "https://club.example/");
    });
    let admin = server.admin().with("Idempotency-Key", "card");
    let tokens = format!("{}/tokens", server.admin().new_match(4, json!({"game": "two-hundred"})));
    assert!(admin.create(&tokens, json!({}))["url"].as_str().unwrap().starts_with("https://club.example/table/"));
    assert!(!admin.create(&tokens, json!({})).to_string().contains("crk_"));
    server.admin().send("POST", &tokens, json!({"seat": 4})).refused(422, "invalid_request");
}

#[test]
fn a_table_corrects_until_the_next_round_and_reads_until_the_end() {
    let server = Server::start();
    let admin = server.admin();
    let (tournament, tables) = first_round(&admin, 1, json!({}));
    let (table, phone) = (&tables[0], token(&admin, &tables[0], json!({})));
    play_out(&phone, table);
    assert_eq!(played(&admin, &tournament), 4);
    correct(&phone, table, 70).expect(200);

    let next = admin.create(&format!("{tournament}/rounds"), json!({}));
    correct(&phone, table, 80).refused(409, "result_final");
    phone.send("PUT", &format!("{table}/result"), json!({"totals": [1, 2]})).refused(409, "result_final");
    phone.send("PUT", &format!("{table}/hands/2"), hand(70)).expect(200);
    phone.send("POST", &format!("{table}/confirm"), json!({"seat": 1})).expect(200);
    correct(&admin, table, 80).expect(200);

    play_out(&admin, &format!("/v1/matches/{}", next["tables"][0]["match_id"].as_str().unwrap()));
    admin.send("POST", &format!("{tournament}/finish"), Value::Null).expect(200);
    phone.send("GET", table, Value::Null).refused(401, "unauthorized");
    admin.send("POST", &format!("{table}/tokens"), json!({})).refused(409, "tournament_finished");
}

#[test]
fn a_result_counts_once_it_is_confirmed() {
    let server = Server::start();
    let admin = server.admin();
    let (tournament, tables) = first_round(&admin, 3, json!({"confirm_results": true}));
    let (table, confirm) = (&tables[0], format!("{}/confirm", tables[0]));
    let (phone, seat) = (token(&admin, table, json!({})), token(&admin, table, json!({"seat": 1})));
    seat.send("POST", &confirm, json!({})).refused(409, "cannot_confirm");
    seat.send("PUT", &format!("{table}/hands/1"), hand(60)).refused(403, "forbidden");
    seat.send("PUT", &format!("{table}/result"), json!({"totals": [1, 2]})).refused(403, "forbidden");
    play_out(&phone, table);
    assert_eq!((&phone.get(table)["awaits_confirmation"], played(&admin, &tournament)), (&json!(true), 0));

    let shown = seat.matching(table);
    correct(&phone, table, 70).expect(200);
    shown.send("POST", &confirm, json!({})).refused(412, "stale_tag");
    phone.send("POST", &confirm, json!({})).refused(422, "invalid_request");
    assert_eq!(seat.matching(table).send("POST", &confirm, json!({})).expect(200)["confirmed"], true);
    assert_eq!(played(&admin, &tournament), 4);
    assert_eq!(admin.items(&format!("{table}/history")).last().unwrap()["seat"], 1);
    correct(&phone, table, 80).refused(409, "result_final");

    correct(&admin.as_role("scorer"), table, 80).expect(200);
    assert_eq!(played(&admin, &tournament), 0);
    admin.send("POST", &confirm, json!({})).expect(200);
    play_out(&admin, &tables[1]);
    play_out(&token(&admin, &tables[2], json!({})), &tables[2]);
    assert_eq!(played(&admin, &tournament), 8);
    admin.send("PATCH", &tournament, json!({"confirm_results": false})).expect(200);
    assert_eq!(played(&admin, &tournament), 12);
}

#[test]
fn a_seats_token_goes_when_its_player_does() {
    let server = Server::start();
    let admin = server.admin();
    let table = admin.new_match(4, json!({"game": "two-hundred"}));
    let [moved, stayed, whole] =
        [json!({"seat": 0}), json!({"seat": 2}), json!({})].map(|it| token(&admin, &table, it));
    let mut players = admin.get(&table)["players"].clone();
    players.as_array_mut().unwrap().swap(0, 1);
    admin.send("PATCH", &table, json!({"players": players})).expect(200);
    moved.send("GET", &table, Value::Null).refused(401, "unauthorized");
    stayed.get(&table);
    whole.get(&table);
}
