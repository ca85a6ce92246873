//! Webhooks, sent to a receiver of the test's own. A stock library verifies their signatures in `examples/typescript`.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::Arc;
use std::time::{Duration, Instant};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};
use sha2::Sha256;

use crate::support::{Api, Database, Server, id};

struct Receiver(TcpListener);

struct Received {
    id: String,
    timestamp: String,
    signatures: String,
    body: Vec<u8>,
}

impl Received {
    fn message(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    fn changes(&self) -> Vec<Value> {
        self.message()["data"]["changes"].as_array().unwrap().clone()
    }

    fn is_signed_by(&self, secret: &Value) -> bool {
        let key = STANDARD.decode(&secret.as_str().unwrap()["whsec_".len()..]).unwrap();
        let signed = [format!("{}.{}.", self.id, self.timestamp).as_bytes(), &self.body].concat();
        let signature = Hmac::<Sha256>::new_from_slice(&key).unwrap().chain_update(signed).finalize().into_bytes();
        self.signatures.split(' ').any(|it| it == format!("v1,{}", STANDARD.encode(signature)))
    }
}

fn eventually<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(90);
    loop {
        match found() {
            Some(it) => return it,
            None => assert!(Instant::now() < deadline, "it never happened"),
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

impl Receiver {
    fn new() -> Receiver {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        Receiver(listener)
    }

    fn url(&self) -> String {
        format!("http://{}/in", self.0.local_addr().unwrap())
    }

    /// Answers the next delivery with this status and any headers, and gives its id and its changes.
    fn answer(&self, head: &str) -> (String, Vec<Value>) {
        let received = self.receive(head);
        (received.id.clone(), received.changes())
    }

    fn receive(&self, head: &str) -> Received {
        let (stream, _) = eventually(|| self.0.accept().ok());
        stream.set_nonblocking(false).unwrap();
        let mut reader = BufReader::new(&stream);
        let lines: Vec<_> = reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        let header =
            |name: &str| lines.iter().find_map(|line| line.strip_prefix(&format!("{name}: "))).unwrap().to_owned();
        let mut body = vec![0; header("content-length").parse().unwrap()];
        reader.read_exact(&mut body).unwrap();
        write!(&stream, "HTTP/1.1 {head}\r\nContent-Length: 0\r\n\r\n").unwrap();
        let [id, timestamp, signatures] = ["webhook-id", "webhook-timestamp", "webhook-signature"].map(header);
        Received { id, timestamp, signatures, body }
    }

    fn is_idle(&self) -> bool {
        self.0.accept().is_err()
    }
}

fn allowing_loopback(database: &Arc<Database>) -> Server {
    Server::on(database.clone(), |command| {
        command.args(["--webhook-networks", "127.0.0.1"]);
    })
}

fn subscribe(api: &Api, body: Value) -> String {
    format!("/v1/webhooks/{}", id(&api.create("/v1/webhooks", body)))
}

/// The newest delivery, once it has had this many tries.
fn after_tries(api: &Api, webhook: &str, tries: usize) -> Value {
    eventually(|| {
        api.items(&format!("{webhook}/deliveries"))
            .into_iter()
            .next()
            .filter(|it| it["attempts"].get(tries - 1).is_some())
    })
}

#[test]
fn a_delivery_survives_a_restart_and_can_be_sent_again() {
    let (database, receiver, elsewhere) = (Arc::new(Database::new()), Receiver::new(), Receiver::new());
    let server = allowing_loopback(&database);
    let webhook = subscribe(&server.admin(), json!({"url": receiver.url()}));
    server.admin().as_role("viewer");
    server.admin().players(1);
    let first = receiver.answer(&format!("307 Moved\r\nLocation: {}", elsewhere.url()));
    assert_eq!((first.1.len(), &first.1[0]["player"]["name"]), (1, &json!("P0")));
    assert_eq!(after_tries(&server.admin(), &webhook, 1)["status"], "pending");
    drop(server);

    let server = allowing_loopback(&database);
    assert_eq!(receiver.answer("204 No Content"), first);
    assert_eq!(after_tries(&server.admin(), &webhook, 2)["status"], "delivered");
    server.admin().send("POST", &format!("{webhook}/deliveries/{}/resend", first.0), Value::Null).expect(200);
    assert_eq!(receiver.answer("410 Gone"), first);
    after_tries(&server.admin(), &webhook, 3);
    assert!(server.admin().get(&webhook)["active"] == false && elsewhere.is_idle());
}

#[test]
fn a_leagues_webhook_hears_of_its_own_tournaments_only() {
    let (server, receiver) = (allowing_loopback(&Arc::new(Database::new())), Receiver::new());
    let api = server.admin();
    let (players, league) = (api.players(3), id(&api.create("/v1/leagues", json!({"name": "Season"}))));
    let (outside, inside) = (api.tournament(&players, json!({})), api.tournament(&players, json!({})));
    api.send("PUT", &format!("/v1/leagues/{league}{}", &inside["/v1".len()..]), Value::Null).expect(204);
    subscribe(&api, json!({"url": receiver.url(), "league_id": league, "kinds": ["match"]}));
    api.play(&outside, &players, &[1, 2, 3]);
    let table = api.get(&api.play(&inside, &players, &[4, 5, 6]));
    eventually(|| {
        let changes = receiver.answer("200 OK").1;
        assert!(changes.iter().all(|change| change["id"] == table["id"]), "{changes:?}");
        (changes[0]["match"]["sheet"]["totals"] == json!([4, 5, 6])).then_some(())
    });
}

#[test]
fn two_instances_send_each_change_once_and_in_order() {
    let (database, receiver) = (Arc::new(Database::new()), Receiver::new());
    let servers = [allowing_loopback(&database), allowing_loopback(&database)];
    subscribe(&servers[0].admin(), json!({"url": receiver.url()}));
    let (mut made, mut heard) = (Vec::new(), Vec::new());
    for server in servers.iter().cycle().take(4) {
        made.extend(server.admin().players(40));
        while heard.len() < made.len() {
            heard.extend(receiver.answer("200 OK").1.iter().map(id));
        }
    }
    assert_eq!(heard, made);
}

#[test]
fn an_address_that_is_not_public_is_refused_when_given_and_when_connected_to() {
    let (database, receiver) = (Arc::new(Database::new()), Receiver::new());
    let by_name = receiver.url().replace("127.0.0.1", "localhost");
    let webhook = subscribe(&allowing_loopback(&database).admin(), json!({"url": by_name}));
    let server = Server::on(database, |_| {});
    let api = server.admin();
    for url in [receiver.url(), by_name] {
        assert_eq!(
            api.send("POST", "/v1/webhooks", json!({"url": url})).refused(422, "invalid_request")["pointer"],
            "/url"
        );
    }
    api.players(1);
    let attempt = after_tries(&api, &webhook, 1)["attempts"][0].take();
    assert!(attempt["error"].as_str().unwrap().contains("not public") && receiver.is_idle(), "{attempt}");
}

#[test]
fn a_receiver_gets_no_personal_details() {
    let server = allowing_loopback(&Arc::new(Database::new()));
    let api = server.admin();
    let receiver = Receiver::new();
    api.create("/v1/webhooks", json!({"url": receiver.url()}));
    api.player(json!({"name": "Anna", "born": 1990, "number": 7, "hidden": true}));
    let player = receiver.answer("204 No Content").1.remove(0)["player"].take();
    assert_eq!(json!([player["name"], player["hidden"]]), json!(["Anna", true]));
    assert!(player.get("born").is_none() && player.get("number").is_none(), "{player}");
}

#[test]
fn a_large_round_comes_in_small_deliveries_and_a_large_change_alone() {
    let server = allowing_loopback(&Arc::new(Database::new()));
    let api = server.admin();
    let receiver = Receiver::new();
    let tournament = api.tournament(&[], json!({}));
    let rows = String::from_iter((0..240).map(|row| format!("1,{},Player number {row},{row}\n", 1 + row / 3)));
    subscribe(&api, json!({"url": receiver.url(), "kinds": ["match", "round", "league"]}));
    api.bytes("POST", &format!("{tournament}/import"), format!("round,table,player,score\n{rows}").as_bytes())
        .expect(200);
    api.create("/v1/leagues", json!({"name": "The last change"}));

    let refused = receiver.answer("503 Busy");
    let mut heard = Vec::<Value>::new();
    let mut ids = HashSet::new();
    let mut largest = 0;
    while heard.last().is_none_or(|change| change["kind"] != "league") {
        let received = receiver.receive("204 No Content");
        assert!(received.body.len() <= 20_000 || received.changes().len() == 1, "{} bytes", received.body.len());
        assert!(!heard.is_empty() || received.id == refused.0, "the refused delivery keeps its id and its place");
        assert!(ids.insert(received.id.clone()));
        largest = largest.max(received.body.len());
        heard.extend(received.changes());
    }
    assert!(largest > 20_000, "the round was to be larger than one body");
    assert!(
        heard
            .iter()
            .map(|change| change["cursor"].as_str().unwrap().parse::<u64>().unwrap())
            .is_sorted_by(|a, b| a < b)
    );
    assert_eq!(HashSet::<String>::from_iter(heard.iter().filter(|change| change["kind"] == "match").map(id)).len(), 80);
}

#[test]
fn a_receiver_may_ask_for_a_longer_wait() {
    let server = allowing_loopback(&Arc::new(Database::new()));
    let api = server.admin();
    let receiver = Receiver::new();
    let webhook = subscribe(&api, json!({"url": receiver.url()}));
    api.players(1);
    receiver.answer("429 Too Many Requests\r\nRetry-After: 3600");
    assert_eq!(after_tries(&api, &webhook, 1)["attempts"][0]["retry_after"], 3600);
    let waits =
        server.database.connect().texts("SELECT CAST((retry_at - claimed_until) / 1000000 AS TEXT) FROM webhooks");
    assert_eq!(waits, ["3600"]);
}

#[test]
fn a_test_goes_at_once_and_is_signed_by_each_secret_that_still_holds() {
    let server = allowing_loopback(&Arc::new(Database::new()));
    let api = server.admin();
    let receiver = Receiver::new();
    let created = api.create("/v1/webhooks", json!({"url": receiver.url()}));
    let webhook = format!("/v1/webhooks/{}", id(&created));
    let test = |head: &str| {
        std::thread::scope(|scope| {
            let outcome = scope.spawn(|| api.send("POST", &format!("{webhook}/test"), Value::Null).expect(200));
            (receiver.receive(head), outcome.join().unwrap())
        })
    };
    let (received, outcome) = test("500 Oops");
    assert_eq!(json!([received.message()["type"], received.changes()]), json!(["test", []]));
    assert_eq!(
        json!([outcome["id"], outcome["accepted"], outcome["attempt"]["status"]]),
        json!([received.id, false, 500])
    );

    let change = |body: Value| api.send("POST", &format!("{webhook}/secret"), body).expect(200)["secret"].take();
    let mut secrets = vec![created["secret"].clone(), change(Value::Null), change(json!({"overlap_seconds": 600}))];
    let signers = |secrets: &[Value]| {
        let (received, _) = test("204 No Content");
        Vec::from_iter(secrets.iter().map(|secret| received.is_signed_by(secret)))
    };
    assert_eq!(signers(&secrets), [true, true, true]);
    secrets.push(change(json!({"overlap_seconds": 0})));
    assert_eq!(signers(&secrets), [false, false, false, true]);
    assert!(api.get(&webhook)["secret"].is_null() && api.items(&format!("{webhook}/deliveries")).is_empty());
}
