//! Queues sent by phones that were away.

use cardroom::rules::Rng;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::changes::{changes, now};
use crate::support::{Api, Server};
use crate::tokens::{hand, token};

struct Table {
    path: String,
    view: Value,
}

impl Table {
    fn new(admin: &Api) -> Table {
        let path = admin
            .new_match(4, json!({"game": "two-hundred", "options": {"target": 10000, "defenders_must_bid": false}}));
        Table { view: admin.get(&path), path }
    }

    fn item(&self, mut fields: Value) -> Value {
        (fields["id"], fields["match_id"]) = (json!(Uuid::now_v7()), self.view["id"].clone());
        fields["players"] = self.view["players"].clone();
        fields
    }

    fn hand(&self, number: usize, points: u32) -> Value {
        self.item(json!({"number": number, "hand": hand(points)}))
    }
}

pub fn send(api: &Api, items: &[Value]) -> Vec<Value> {
    api.send("POST", "/v1/batch", json!({"items": items})).expect(200)["items"].as_array().unwrap().clone()
}

pub fn statuses(answers: &[Value]) -> String {
    Vec::from_iter(answers.iter().map(|answer| answer["status"].as_str().unwrap())).join(" ")
}

#[test]
fn a_conflict_shows_both_versions_and_blocks_its_own_match_only() {
    let server = Server::start();
    let admin = server.admin();
    let (first, second) = (Table::new(&admin), Table::new(&admin));
    admin.create(&format!("{}/hands", first.path), hand(70));
    let result = second.item(json!({"result": {"totals": [200, 10]}}));
    let items = [first.hand(1, 60), second.hand(1, 60), first.hand(2, 60), result];
    let answers = send(&admin, &items);
    assert_eq!(statuses(&answers), "conflict applied blocked applied");
    let problem = &answers[0]["problem"];
    assert_eq!(problem["stored"]["summary"]["points"], json!([70, 30]));
    assert_eq!((&problem["submitted"], &answers[2]["blocked_by"]), (&hand(60), &items[0]["id"]));
    assert_eq!(statuses(&send(&admin, &items)), "conflict repeated blocked repeated");

    let mut moved = items[1].clone();
    moved["number"] = json!(2);
    assert_eq!(statuses(&send(&admin, &[moved])), "conflict");

    let mut overruling = first.hand(1, 60);
    overruling["replaces"] = problem["stored"]["version"].clone();
    let items = [overruling, items[2].clone()];
    assert_eq!(statuses(&send(&admin, &items)), "applied applied");
    assert_eq!(statuses(&send(&admin, &items)), "repeated repeated");
    let mut stale = first.hand(1, 80);
    stale["replaces"] = problem["stored"]["version"].clone();
    assert_eq!(statuses(&send(&admin, &[stale])), "conflict");
    assert_eq!(admin.get(&first.path)["sheet"]["totals"], json!([120, 80]));
}

#[test]
fn sending_again_undoes_nothing_that_the_organiser_did_since() {
    let server = Server::start();
    let admin = server.admin();
    let table = Table::new(&admin);
    let phone = token(&admin, &table.path, json!({}));
    let items = [table.hand(1, 60), table.hand(2, 60), table.item(json!({"result": {"totals": [200, 10]}}))];
    assert_eq!(statuses(&send(&phone, &items)), "applied applied applied");

    let (first, mut players) = (format!("{}/hands/1", table.path), table.view["players"].clone());
    players.as_array_mut().unwrap().swap(0, 1);
    admin.send("DELETE", &format!("{}/result", table.path), Value::Null).expect(200);
    admin.matching(&first).send("PUT", &first, hand(80)).expect(200);
    let before = admin.send("PATCH", &table.path, json!({"players": players})).expect(200);
    assert_eq!(statuses(&send(&phone, &items)), "repeated repeated repeated");
    assert_eq!(admin.get(&table.path), before);

    let problem = send(&phone, &[table.hand(3, 60)])[0]["problem"].clone();
    assert_eq!((&problem["code"], &problem["pointer"]), (&json!("seating_changed"), &json!("/items/0/players")));
}

#[test]
fn each_item_is_checked_like_a_request_of_its_own() {
    let server = Server::start();
    let admin = server.admin();
    let (own, other) = (Table::new(&admin), Table::new(&admin));
    let impossible =
        own.item(json!({"number": 1, "hand": {"summary": {"declarer": 0, "contract": 50, "points": [5, 5]}}}));
    let code = |api: &Api, item: Value| {
        let answer = api.send("POST", "/v1/batch", json!({"items": [item]})).expect(200);
        (
            answer["items"][0]["problem"]["code"].as_str().unwrap().to_owned(),
            answer["matches"].as_array().unwrap().len(),
        )
    };
    assert_eq!(code(&token(&admin, &own.path, json!({})), other.hand(1, 60)), ("forbidden".into(), 0));
    assert_eq!(code(&token(&admin, &own.path, json!({"seat": 0})), own.hand(1, 60)), ("forbidden".into(), 1));
    assert_eq!(code(&server.new_club(), own.hand(1, 60)), ("not_found".into(), 0));
    assert_eq!(code(&admin, own.hand(0, 60)), ("invalid_request".into(), 1));
    assert_eq!(send(&admin, &[impossible])[0]["problem"]["pointer"], "/items/0/hand/summary/points");

    let passed = |number| own.item(json!({"number": number, "hand": {"summary": {"passed": true}}}));
    let items = Vec::from_iter((1..=1001).map(passed));
    admin.send("POST", "/v1/batch", json!({"items": items})).refused(413, "too_large");
    assert!(send(&admin, &items[..1000]).iter().all(|answer| answer["status"] == "applied"));
}

#[test]
fn batches_that_name_matches_in_opposite_orders_both_succeed() {
    let server = Server::start();
    let admin = server.admin();
    let tables = Vec::from_iter((0..8).map(|_| Table::new(&admin)));
    for number in 1..=5 {
        let forwards = Vec::from_iter(tables.iter().map(|table| table.hand(number, 60)));
        let backwards = Vec::from_iter(forwards.iter().rev().cloned());
        let answers = std::thread::scope(|scope| {
            [&forwards, &backwards].map(|items| scope.spawn(|| send(&admin, items))).map(|it| it.join().unwrap())
        });
        assert_eq!(statuses(&answers.concat()).matches("applied").count(), tables.len(), "{answers:?}");
    }
}

/// An app as the guide describes it. Its sheet is built from the change feed alone.
struct Phone {
    api: Api,
    queue: Vec<Value>,
    cursor: String,
    /// By match and number.
    sheets: std::collections::BTreeMap<(String, u64), Value>,
}

impl Phone {
    /// In a conflict its owner accepts the stored hand.
    fn hear(&mut self, answers: &[Value]) {
        let settled = |answer: &&Value| answer["status"] != "blocked" && answer["problem"]["code"] != "hand_gap";
        self.queue.retain(|item| !answers.iter().filter(settled).any(|answer| answer["id"] == item["id"]));
    }

    fn catch_up(&mut self) {
        for change in changes(&self.api, &mut self.cursor).into_iter().filter(|change| change["kind"] == "hand") {
            self.sheets
                .insert((crate::support::id(&change), change["number"].as_u64().unwrap()), change["hand"].clone());
        }
    }
}

#[test]
fn phones_agree_despite_lost_answers_repeats_and_reordering() {
    const HANDS: usize = 15;
    let server = Server::start();
    let admin = server.admin();
    let mut heard = Vec::new();
    for seed in 0..3 {
        let (mut rng, tables) = (Rng::seeded(seed), [(); 2].map(|()| Table::new(&admin)));
        let phone = |()| Phone {
            api: admin.as_role("scorer"),
            queue: Vec::new(),
            cursor: now(&admin),
            sheets: Default::default(),
        };
        let (mut phones, mut in_flight, mut written) = ([(); 4].map(phone), Vec::new(), Vec::new());
        for step in 0.. {
            // Each hand is written on one phone or two, and the second sometimes gets it wrong.
            if step < 2 * HANDS {
                let points = 50 + 5 * rng.below(10) as u32;
                for copy in 0..1 + rng.below(2) {
                    written.push(tables[step % 2].hand(1 + step / 2, points + 5 * (copy * rng.below(2)) as u32));
                    phones[rng.below(4)].queue.extend(written.last().cloned());
                }
            } else if in_flight.is_empty() && phones.iter().all(|phone| phone.queue.is_empty()) {
                break;
            }
            assert!(step < 2000, "the queues never empty");
            let sender = rng.below(4);
            if !phones[sender].queue.is_empty() {
                in_flight.extend(vec![(sender, phones[sender].queue.clone()); 1 + rng.below(2)]);
            }
            rng.shuffle(&mut in_flight);
            for (sender, items) in in_flight.split_off(rng.below(in_flight.len())) {
                let answers = send(&phones[sender].api, &items);
                if rng.below(3) > 0 {
                    phones[sender].hear(&answers);
                    phones[sender].catch_up();
                }
                heard.extend(answers);
            }
        }
        phones.iter_mut().for_each(Phone::catch_up);
        for table in &tables {
            let hands = admin.items(&format!("{}/hands", table.path));
            assert_eq!(hands.len(), HANDS);
            for stored in &hands {
                let item = written.iter().find(|item| item["id"] == stored["id"]).unwrap();
                assert_eq!(
                    (&item["number"], &item["hand"]["summary"]["points"]),
                    (&stored["number"], &stored["summary"]["points"])
                );
                assert_eq!(heard.iter().filter(|it| it["id"] == stored["id"] && it["status"] == "applied").count(), 1);
                let key = (crate::support::id(&table.view), stored["number"].as_u64().unwrap());
                assert!(phones.iter().all(|phone| phone.sheets[&key] == *stored));
            }
        }
    }
    for status in ["repeated", "conflict", "refused", "blocked"] {
        assert!(statuses(&heard).contains(status), "no item was {status}");
    }
}
