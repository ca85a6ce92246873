//! A whole game at home, from its guests to its end, written down without a signal and sent as one batch.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::batch::{send, statuses};
use crate::support::{Api, Server, thousand};

/// A member with two guests who do not exist yet.
struct Evening {
    phone: Api,
    id: Uuid,
    players: Value,
}

impl Evening {
    fn new(admin: &Api) -> Evening {
        let host = admin.players(1).remove(0);
        Evening {
            phone: admin.as_player(&host),
            id: Uuid::now_v7(),
            players: json!([host, Uuid::now_v7(), Uuid::now_v7()]),
        }
    }

    fn path(&self) -> String {
        format!("/v1/matches/{}", self.id)
    }

    fn item(&self, mut fields: Value) -> Value {
        fields["id"] = json!(Uuid::now_v7());
        fields["match_id"] = json!(self.id);
        fields["players"] = self.players.clone();
        fields
    }

    fn opening(&self) -> Vec<Value> {
        let guest = |seat: usize, name| json!({"id": self.players[seat], "guest": {"name": name}});
        vec![
            guest(1, "Olga"),
            guest(2, "Piotr"),
            self.item(json!({"match": {"game": "thousand", "external_id": "e1"}})),
        ]
    }

    fn hand(&self, number: usize, contract: u32) -> Value {
        self.item(json!({"number": number, "hand": thousand(0, contract, [110, 6, 4], &[])}))
    }

    fn strike(&self, of: &Value) -> Value {
        self.item(json!({"number": of["number"], "strike": true, "replaces_item": of["id"]}))
    }
}

#[test]
fn it_arrives_once_wherever_the_connection_breaks() {
    let server = Server::start();
    let admin = server.admin();
    for cut in 1..=9 {
        let evening = Evening::new(&admin);
        let [first, second, third] = [1, 2, 3].map(|number| evening.hand(number, 100));
        let mut correction = evening.hand(2, 110);
        correction["replaces_item"] = second["id"].clone();
        let ending = [correction.clone(), evening.strike(&correction), evening.item(json!({"finish": true}))];
        let queue = [evening.opening(), vec![first, second, third], ending.to_vec()].concat();
        send(&evening.phone, &queue[..cut]);
        let expected = [vec!["repeated"; cut], vec!["applied"; queue.len() - cut]].concat();
        assert_eq!(statuses(&send(&evening.phone, &queue)), expected.join(" "));
        let table = evening.phone.get(&evening.path());
        assert_eq!(
            json!([table["status"], table["sheet"]["totals"], table["external_id"]]),
            json!(["finished", [200, 12, 8], "e1"])
        );
    }
    assert_eq!(admin.items("/v1/players?q=Olga").len(), 9);
}

#[test]
fn a_repeat_undoes_nothing_that_the_organiser_has_done() {
    let server = Server::start();
    let admin = server.admin();
    let evening = Evening::new(&admin);
    let hand = evening.hand(1, 100);
    let queue =
        [evening.opening(), vec![hand.clone(), evening.strike(&hand), evening.item(json!({"finish": true}))]].concat();
    send(&evening.phone, &queue);
    let first = format!("{}/hands/1", evening.path());
    admin.send("POST", &format!("{}/reopen", evening.path()), json!({})).expect(200);
    admin.matching(&first).send("PUT", &first, thousand(0, 105, [110, 6, 4], &[])).expect(200);
    let before = admin.get(&evening.path());
    assert_eq!(statuses(&send(&evening.phone, &queue)), ["repeated"; 6].join(" "));
    assert_eq!(admin.get(&evening.path()), before);

    let new_phone = admin.as_player(evening.players[0].as_str().unwrap());
    assert_eq!(statuses(&send(&new_phone, &queue)), ["repeated"; 6].join(" "));
    assert_eq!(admin.get(&evening.path()), before);

    // After a week the records are gone, and the guests and the match are known by their ids.
    server.database.connect().run("DELETE FROM first_answers");
    let answers = send(&new_phone, &queue);
    assert_eq!(statuses(&answers), "repeated repeated repeated repeated conflict blocked");
    assert_eq!(answers[4]["problem"]["stored"]["summary"]["contract"], 105);
}

#[test]
fn a_hand_that_another_phone_sent_first_is_this_ones_too() {
    let server = Server::start();
    let admin = server.admin();
    let evening = Evening::new(&admin);
    send(&evening.phone, &[evening.opening(), vec![evening.hand(1, 100)]].concat());
    let own = evening.hand(1, 100);
    let queue = [own.clone(), evening.strike(&own), evening.hand(2, 100)];
    assert_eq!(statuses(&send(&admin, &queue)), "repeated applied applied");
    assert_eq!(statuses(&send(&admin, &queue)), "repeated repeated repeated");
    let corrections = [(); 2].map(|()| {
        let mut correction = evening.hand(2, 110);
        correction["replaces_item"] = queue[2]["id"].clone();
        correction
    });
    assert_eq!(statuses(&send(&admin, &corrections)), "applied repeated");
    let mut astray = evening.strike(&queue[2]);
    astray["replaces_item"] = own["id"].clone();
    assert_eq!(send(&admin, &[astray])[0]["problem"]["pointer"], "/items/0/replaces_item");
}

#[test]
fn a_queue_follows_a_guest_who_is_merged_into_a_member() {
    let server = Server::start();
    let admin = server.admin();
    let mut evening = Evening::new(&admin);
    let mut queue = [evening.opening(), vec![evening.hand(1, 100)]].concat();
    send(&evening.phone, &queue);
    let member = admin.players(1).remove(0);
    admin.send("POST", &format!("/v1/players/{member}/merge"), json!({"duplicate": evening.players[1]})).expect(200);
    queue.push(evening.hand(2, 100));
    evening.id = Uuid::now_v7();
    queue.extend([evening.item(json!({"match": {"game": "thousand"}})), evening.hand(1, 100)]);
    assert_eq!(statuses(&send(&evening.phone, &queue)), "repeated repeated repeated repeated applied applied applied");
    assert_eq!(admin.get(&evening.path())["players"][1], member);
}

#[test]
fn a_refused_guest_blocks_only_what_needs_them() {
    let server = Server::start();
    let admin = server.admin();
    let evening = Evening::new(&admin);
    let mut queue = [evening.opening(), vec![evening.hand(1, 100)]].concat();
    queue[0]["guest"]["name"] = json!(" ");
    let answers = send(&evening.phone, &queue);
    assert_eq!(statuses(&answers), "refused applied blocked blocked");
    assert_eq!(
        json!([answers[0]["problem"]["pointer"], answers[3]["blocked_by"]]),
        json!(["/items/0/guest/name", queue[0]["id"]])
    );
    queue[0]["guest"]["name"] = json!("Olga");
    assert_eq!(statuses(&send(&evening.phone, &queue)), "applied repeated applied applied");
}

#[test]
fn an_item_needs_the_right_of_its_own_route() {
    let server = Server::start();
    let admin = server.admin();
    let evening = Evening::new(&admin);
    let scorer = admin.as_role("scorer");
    let code = |api: &Api, item: &Value| send(api, std::slice::from_ref(item))[0]["problem"]["code"].clone();
    let opening = evening.opening();
    assert_eq!([code(&scorer, &opening[0]), code(&scorer, &opening[2])], ["forbidden"; 2]);
    let hand = evening.hand(1, 100);
    send(&evening.phone, &[opening.clone(), vec![hand.clone()]].concat());
    let finish = evening.item(json!({"finish": true}));
    let guest = admin.as_player(evening.players[1].as_str().unwrap());
    assert_eq!([code(&scorer, &finish), code(&guest, &finish)], ["forbidden"; 2]);
    let stranger = server.new_club();
    assert_eq!([code(&stranger, &opening[0]), code(&stranger, &evening.strike(&hand))], ["id_taken", "not_found"]);
    assert_eq!(admin.get(&evening.path())["status"], "open");
}

#[test]
fn a_field_that_has_no_part_in_an_item_is_refused() {
    let server = Server::start();
    let evening = Evening::new(&server.admin());
    send(&evening.phone, &[evening.opening(), vec![evening.hand(1, 100)]].concat());
    for (fields, pointer) in [
        (json!({"guest": {"name": "A"}}), "/match_id"),
        (json!({"finish": true, "number": 1}), "/number"),
        (json!({"finish": true, "strike": true}), ""),
        (json!({"finish": false}), ""),
        (json!({"strike": true, "number": 1}), "/replaces"),
        (json!({"strike": true, "replaces": 2}), "/number"),
        (json!({"strike": true, "number": 1, "replaces": 2, "replaces_item": evening.id}), "/replaces_item"),
        (json!({"match": {"game": "durak"}, "reason": "None"}), "/reason"),
    ] {
        let problem = send(&evening.phone, &[evening.item(fields)])[0]["problem"].take();
        assert_eq!(
            json!([problem["code"], problem["pointer"]]),
            json!(["invalid_request", format!("/items/0{pointer}")])
        );
    }
}
