//! Hands and results: retries, races, corrections, and the sheet that they leave.

use cardroom::rules::Rng;
use serde_json::{Value, json};

use crate::support::{Api, Server, thousand};

fn made() -> Value {
    thousand(1, 170, [23, 80, 17], &["H", "S"])
}

fn failed() -> Value {
    thousand(1, 170, [23, 80, 17], &[])
}

fn winning() -> Value {
    thousand(0, 125, [85, 20, 15], &["S"])
}

fn totals(api: &Api, path: &str) -> Value {
    api.get(path)["sheet"]["totals"].take()
}

fn put(api: &Api, path: &str, number: usize, hand: Value) -> crate::support::Reply {
    api.send("PUT", &format!("{path}/hands/{number}"), hand)
}

fn correct(api: &Api, path: &str, number: usize, hand: Value) -> crate::support::Reply {
    put(&api.matching(&format!("{path}/hands/{number}")), path, number, hand)
}

fn strike(api: &Api, path: &str, number: usize) -> crate::support::Reply {
    let hand = format!("{path}/hands/{number}");
    api.matching(&hand).send("DELETE", &hand, Value::Null)
}

#[test]
fn a_retry_counts_once_and_a_conflict_shows_both_hands() {
    let server = Server::start();
    let api = server.admin();
    let path = api.new_match(3, json!({}));
    assert_eq!(put(&api, &path, 1, made()).expect(201)["sheet"]["totals"], json!([23, 170, 17]));
    put(&api, &path, 1, thousand(1, 170, [23, 80, 17], &["h", "♠"])).expect(200);
    let conflict = put(&api, &path, 1, failed()).refused(409, "hand_conflict");
    assert_eq!(conflict["stored"]["summary"]["marriages"][1], json!(["H", "S"]));
    assert_eq!(conflict["submitted"], failed());
    assert_eq!(put(&api, &path, 3, made()).refused(409, "hand_gap")["next"], 2);
    put(&api, &path, 2, thousand(1, 100, [1, 2, 3], &[])).refused(422, "impossible_summary");
    put(&api, &path, 0, made()).refused(404, "not_found");
    assert_eq!(totals(&api, &path), json!([23, 170, 17]));
}

#[test]
fn an_appended_hand_with_an_id_is_stored_once() {
    let server = Server::start();
    let api = server.admin();
    let (path, mut hand) = (api.new_match(3, json!({})), made());
    hand["id"] = json!("00000000-0000-4000-8000-000000000001");
    api.create(&format!("{path}/hands"), hand.clone());
    api.send("POST", &format!("{path}/hands"), hand.clone()).expect(200);
    put(&api, &path, 2, hand).refused(409, "hand_conflict");
    assert_eq!(api.get(&path)["hand_count"], 1);
}

#[test]
fn of_many_phones_at_once_one_stores_the_hand() {
    let server = Server::start();
    let api = &server.admin();
    let path = &api.new_match(3, json!({}));
    let mut statuses = std::thread::scope(|scope| {
        let hands = [made, failed, made, failed, made, failed];
        hands.map(|hand| scope.spawn(move || put(api, path, 1, hand()).status)).map(|phone| phone.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 200, 201, 409, 409, 409]);
}

#[test]
fn a_correction_can_end_the_match_earlier_and_be_taken_back() {
    let server = Server::start();
    let api = server.admin();
    let path = api.new_match(3, json!({"start": {"totals": [880, 0, 0]}}));
    put(&api, &path, 1, made()).expect(201);
    put(&api, &path, 2, made()).expect(201);
    let (stale, mut hand) = (api.matching(&format!("{path}/hands/1")), winning());
    hand["reason"] = json!("Wrong column");
    assert_eq!(correct(&api, &path, 1, hand).expect(200)["status"], "finished");
    assert_eq!(api.get(&format!("{path}/hands/2"))["counted"], false);
    put(&api, &path, 3, made()).refused(409, "match_finished");
    put(&stale, &path, 1, failed()).refused(412, "stale_tag");
    correct(&api, &path, 1, made()).expect(200);
    assert_eq!(totals(&api, &path), json!([880, 340, 34]));

    let history = api.items(&format!("{path}/history?limit=3"));
    let steps: Vec<_> = history.iter().map(|it| json!([it["action"], it["number"], it["reason"]])).collect();
    let (recorded, corrected) = ("hand_recorded", "hand_corrected");
    assert_eq!(
        json!(steps),
        json!([[recorded, 1, null], [recorded, 2, null], [corrected, 1, "Wrong column"], [corrected, 1, null]])
    );
}

#[test]
fn a_struck_hand_keeps_its_number_and_only_a_correction_brings_it_back() {
    let server = Server::start();
    let api = server.admin();
    let path = api.new_match(3, json!({}));
    put(&api, &path, 1, made()).expect(201);
    api.send("DELETE", &format!("{path}/hands/1"), Value::Null).refused(428, "tag_required");
    assert_eq!(strike(&api, &path, 1).expect(200)["sheet"]["totals"], json!([0, 0, 0]));
    put(&api, &path, 1, made()).refused(409, "hand_conflict");
    put(&api, &path, 2, failed()).expect(201);
    correct(&api, &path, 1, made()).expect(200);
    assert_eq!(totals(&api, &path), json!([46, 0, 34]));
}

#[test]
fn a_correction_that_spoils_a_later_hand_changes_nothing() {
    let server = Server::start();
    let api = server.admin();
    let hand = |declarer, points| json!({"summary": {"declarer": declarer, "contract": 50, "points": points}});
    let path = api.new_match(4, json!({"game": "two-hundred"}));
    put(&api, &path, 1, hand(1, [10, 90])).expect(201);
    put(&api, &path, 2, hand(0, [80, 20])).expect(201);
    let before = api.get(&path);
    assert_eq!(correct(&api, &path, 1, hand(1, [0, 100])).refused(409, "later_hand_invalid")["number"], 2);
    assert_eq!(api.get(&path), before);
}

#[test]
fn a_result_overrides_the_hands_until_it_is_cleared() {
    let server = Server::start();
    let api = server.admin();
    let path = api.new_match(3, json!({}));
    let result = format!("{path}/result");
    put(&api, &path, 1, made()).expect(201);
    let posted = api.send("PUT", &result, json!({"totals": [900, 170, 17]})).expect(200);
    assert_eq!((&posted["status"], &posted["sheet"]["winners"]), (&json!("finished"), &json!([0])));
    assert_eq!(posted["disagreement"]["totals"], json!([23, 170, 17]));
    api.send("PUT", &result, json!({"totals": [900, 170, 17]})).expect(200);
    api.send("PUT", &result, json!({"totals": [1, 2, 3]})).refused(409, "result_conflict");
    api.send("PUT", &result, json!({"totals": [1, 2]})).refused(422, "invalid_request");
    api.send("PUT", &result, json!({"totals": [1, 2, 1_000_000_001]})).refused(422, "invalid_request");
    let forfeited = api.matching(&path).send("PUT", &result, json!({"forfeit": [1]})).expect(200);
    assert_eq!(forfeited["sheet"]["places"], json!([1, 3, 2]));
    assert_eq!(api.send("DELETE", &result, Value::Null).expect(200)["status"], "open");
    assert_eq!(totals(&api, &path), json!([23, 170, 17]));
}

#[test]
fn a_hand_written_for_other_seats_is_refused() {
    let server = Server::start();
    let api = server.admin();
    let (path, mut hand) = (api.new_match(3, json!({})), made());
    let old = api.get(&path)["players"].take();
    api.send("PATCH", &path, json!({"players": [old[1], old[0], old[2]]})).expect(200);
    hand["players"] = old;
    put(&api, &path, 1, hand).refused(409, "seating_changed");
}

#[test]
fn a_fine_does_not_count_towards_the_limit_on_hands() {
    let server = Server::start();
    let api = server.admin();
    let path = api.new_match(3, json!({"hand_limit": 1}));
    assert_eq!(put(&api, &path, 1, json!({"fine": {"seat": 0, "reason": "misdeal"}})).expect(201)["status"], "open");
    assert_eq!(put(&api, &path, 2, made()).expect(201)["status"], "finished");
}

fn random_hand(rng: &mut Rng) -> Value {
    let declarer = rng.below(3);
    let mut points = *rng.pick(&[[120, 0, 0], [85, 20, 15], [40, 40, 40], [100, 20, 0]]).unwrap();
    points.rotate_right(declarer);
    let marriages: &[&str] = rng.pick::<&[&str]>(&[&[], &["H"], &["H", "D"]]).unwrap();
    thousand(declarer, 100 + 10 * rng.below(3) as u32, points, marriages)
}

#[track_caller]
fn assert_equals_a_fresh_score(api: &Api, path: &str, start: &Value) {
    let counted = api.items(&format!("{path}/hands")).into_iter().filter(|hand| hand["counted"] == true);
    let hands: Vec<_> = counted.map(|hand| json!({"dealer": hand["dealer"], "summary": hand["summary"]})).collect();
    let body = json!({"seats": 3, "start": start, "hands": hands});
    let mut sheets = [api.get(path)["sheet"].take(), api.send("POST", "/v1/games/thousand/score", body).expect(200)];
    // A stored hand keeps its number when an earlier one is struck out.
    sheets
        .iter_mut()
        .flat_map(|sheet| sheet["hands"].as_array_mut().unwrap())
        .for_each(|hand| hand["number"] = json!(0));
    assert_eq!(sheets[0], sheets[1]);
}

fn change_at_random(api: &Api, path: &str, rng: &mut Rng, may_append: bool) -> u16 {
    let count = api.get(path)["hand_count"].as_u64().unwrap() as usize;
    let reply = match (rng.below(if may_append { 6 } else { 3 }), 1 + rng.below(count)) {
        (0, number) if count > 0 => strike(api, path, number),
        (1 | 2, number) if count > 0 => correct(api, path, number, random_hand(rng)),
        _ => api.send("POST", &format!("{path}/hands"), random_hand(rng)),
    };
    assert!([200, 201, 409, 412].contains(&reply.status), "{}", reply.text());
    reply.status
}

#[test]
fn after_any_changes_the_sheet_equals_a_fresh_score_of_the_hands_that_count() {
    let server = Server::start();
    let (api, start) = (server.admin(), json!({"totals": [600, 300, 0]}));
    let mut accepted = 0;
    for seed in 0..6 {
        let (path, mut rng) = (api.new_match(3, json!({"start": start})), Rng::seeded(seed));
        for _ in 0..30 {
            accepted += u32::from(change_at_random(&api, &path, &mut rng, true) < 300);
            assert_equals_a_fresh_score(&api, &path, &start);
        }
    }
    assert!(accepted > 100, "{accepted}");
}

#[test]
fn corrections_that_race_appends_leave_a_true_sheet() {
    let server = Server::start();
    let (api, start) = (&server.admin(), json!({"totals": [-5000, -5000, -5000]}));
    let path = &api.new_match(3, json!({"start": start}));
    std::thread::scope(|scope| {
        for seed in 0..3 {
            scope.spawn(move || (0..15).for_each(|_| drop(api.create(&format!("{path}/hands"), made()))));
            scope.spawn(move || {
                let mut rng = Rng::seeded(seed);
                for _ in 0..15 {
                    change_at_random(api, path, &mut rng, false);
                }
            });
        }
    });
    assert!(api.get(path)["hand_count"].as_u64().unwrap() >= 45);
    assert_equals_a_fresh_score(api, path, &start);
}

#[test]
fn a_match_made_again_under_its_old_id_is_read_as_the_new_one() {
    let server = Server::start();
    let api = server.admin();
    let path = api.new_match(3, Value::Null);
    let id = api.get(&path)["id"].clone();
    api.send("DELETE", &path, Value::Null).expect(204);
    api.new_match(2, json!({"id": id, "game": "durak"}));
    assert_eq!(api.get(&path)["game"], "durak");
}
