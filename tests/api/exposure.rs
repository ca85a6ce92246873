//! What the service needs on the public internet: CORS, compression, rate limits, logs and metrics.

use std::io::Read;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::support::{ADMIN_KEY, Api, Database, Server};

fn server_with(settings: &[(&str, &str)]) -> Server {
    Server::on(Arc::new(Database::new()), |command| _ = command.envs(settings.iter().copied()))
}

fn status(api: &Api, path: &str) -> u16 {
    api.send("GET", path, Value::Null).status
}

#[test]
fn a_page_of_another_origin_may_call_the_api_and_read_its_refusals() {
    let server = Server::start();
    let page = server.anonymous().with("Origin", "https://app.example");
    let preflight = page.with("Access-Control-Request-Method", "PATCH").send("OPTIONS", "/v1/players", Value::Null);
    assert_eq!((preflight.status, preflight.header("Access-Control-Allow-Origin")), (204, "*"));
    assert!(preflight.header("Access-Control-Allow-Methods").contains("PATCH"));
    assert!(preflight.header("Access-Control-Allow-Headers").contains("Authorization"));

    let refusal = page.send("GET", "/v1/players", Value::Null);
    assert_eq!((refusal.status, refusal.header("Access-Control-Allow-Origin")), (401, "*"));
    assert!(refusal.header("Access-Control-Expose-Headers").contains("ETag"));
    assert!(!refusal.headers.contains_key("Access-Control-Allow-Credentials"));
    assert!(!page.send("GET", "/docs", Value::Null).headers.contains_key("Access-Control-Allow-Origin"));
}

#[test]
fn origins_can_be_listed() {
    let server = server_with(&[("CARDROOM_CORS_ORIGINS", "https://a.example, https://b.example/")]);
    let allowed = |origin| {
        let reply = server.anonymous().with("Origin", origin).send("GET", "/v1/games", Value::Null);
        reply.headers.get("Access-Control-Allow-Origin").cloned()
    };
    assert_eq!(allowed("https://b.example").unwrap(), "https://b.example");
    assert_eq!(allowed("https://b.example.org"), None);
}

#[test]
fn large_answers_are_compressed_only_when_asked() {
    let server = Server::start();
    let api = server.admin();
    api.players(40);
    let plain = api.send("GET", "/v1/players", Value::Null);
    assert!(!plain.headers.contains_key("Content-Encoding"));
    assert_eq!(plain.header("Vary"), "Accept-Encoding, Accept-Language, Origin");

    for offer in ["br, gzip;q=0.5", "*"] {
        let packed = api.with("Accept-Encoding", offer).send("GET", "/v1/players", Value::Null);
        let mut unpacked = Vec::new();
        flate2::read::GzDecoder::new(&packed.body[..]).read_to_end(&mut unpacked).unwrap();
        assert_eq!((packed.header("Content-Encoding"), &unpacked), ("gzip", &plain.body));
        assert!(packed.body.len() < plain.body.len() / 2);
    }
    for (offer, path) in [("gzip;q=0, *", "/v1/players"), ("br", "/v1/players"), ("gzip", "/v1/players?limit=1")] {
        let reply = api.with("Accept-Encoding", offer).send("GET", path, Value::Null);
        assert!(!reply.headers.contains_key("Content-Encoding"), "{offer} {path}");
    }
}

#[test]
fn a_key_past_its_limit_is_told_when_to_return_and_others_go_on() {
    let server = server_with(&[("CARDROOM_RATE_LIMIT", "key=2")]);
    let (busy, other) = (server.admin().as_role("organiser"), server.admin().as_role("viewer"));
    busy.players(2);
    let refusal = busy.send("POST", "/v1/players", json!({"name": "One too many"}));
    refusal.refused(429, "rate_limited");
    assert!((1..=30).contains(&refusal.header("Retry-After").parse().unwrap()));
    assert_eq!(other.items("/v1/players").len(), 2);
}

#[test]
fn neither_made_up_keys_nor_made_up_addresses_dodge_the_limit() {
    let server = server_with(&[("CARDROOM_RATE_LIMIT", "address=2")]);
    let stranger = |n: u8| server.anonymous().with_key(&n.to_string()).with("X-Forwarded-For", &format!("192.0.2.{n}"));
    assert_eq!([1, 2, 3].map(|n| status(&stranger(n), "/v1/players")), [401, 401, 429]);
    assert_eq!(["/nowhere", "/readyz"].map(|path| status(&server.anonymous(), path)), [429, 200]);
}

#[test]
fn behind_a_trusted_proxy_each_client_has_its_own_limit() {
    let server =
        server_with(&[("CARDROOM_RATE_LIMIT", "address=1"), ("CARDROOM_TRUSTED_PROXIES", "127.0.0.1,10.0.0.0/8")]);
    for (hops, expected) in [
        ("192.0.2.1", 200),
        ("192.0.2.2, 10.1.1.1", 200),
        ("192.0.2.99, 192.0.2.1", 429),
        ("192.0.2.2:5000", 429),
        ("2001:db8::1", 200),
        ("2001:db8::2", 429),
    ] {
        assert_eq!(status(&server.anonymous().with("X-Forwarded-For", hops), "/v1/games"), expected, "{hops}");
    }
}

#[test]
fn the_default_limits_let_a_full_hall_through() {
    let server = Server::on(Arc::new(Database::new()), |command| _ = command.env_remove("CARDROOM_RATE_LIMIT"));
    let phone = server.admin();
    assert!((0..200 * 5).all(|_| status(&phone, "/v1/players") == 200));
}

#[test]
fn the_log_is_json_with_request_ids_and_no_secrets() {
    let server = server_with(&[("CARDROOM_LOG", "trace"), ("CARDROOM_LOG_FORMAT", "json")]);
    let reply = server.admin().send("POST", "/v1/keys", json!({"name": "Phone", "role": "scorer"}));
    let secret = reply.expect(201)["key"].as_str().unwrap().to_owned();
    for path in [format!("/v1/players/{secret}?token={secret}"), format!("/{secret}")] {
        status(&server.anonymous().with_key(&secret), &path);
    }
    let log = server.log();
    assert!(!log.contains(&secret) && !log.contains(ADMIN_KEY), "{log}");
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let line = lines.iter().find(|line| line["request_id"] == reply.header("X-Request-Id")).unwrap();
    assert_eq!([&line["method"], &line["route"], &line["status"]], [&json!("POST"), &json!("/v1/keys"), &json!(201)]);
}

#[test]
fn metrics_count_by_route_and_need_the_admin_key_or_their_own_port() {
    let server = server_with(&[("CARDROOM_METRICS_LISTEN", "127.0.0.1:0")]);
    let players = server.admin().players(2);
    for player in &players {
        server.admin().get(&format!("/v1/players/{player}"));
    }
    assert_eq!([server.anonymous(), server.new_club()].map(|api| status(&api, "/metrics")), [401, 403]);
    let log = server.log();
    let private = log.split("metrics_address=").nth(1).unwrap().lines().next().unwrap();
    for api in [server.admin(), Api::new(&format!("http://{private}"))] {
        let metrics = api.send("GET", "/metrics", Value::Null).text();
        let count =
            r#"cardroom_http_request_duration_seconds_count{method="GET",route="/v1/players/{id}",status="200"} 2"#;
        assert!(metrics.lines().any(|line| line == count) && !metrics.contains(&players[0]), "{metrics}");
    }
}
