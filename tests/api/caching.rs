//! What a cache between the service and its clients relies on: `ETag`, `Vary` and 304.

use serde_json::{Value, json};

use crate::access::Club;
use crate::contract::{document, operations};
use crate::support::{Api, Reply, Server};

fn get(api: &Api, path: &str) -> Reply {
    api.send("GET", path, Value::Null)
}

#[test]
fn every_read_that_declares_an_etag_has_one_and_its_304_keeps_the_headers() {
    let server = Server::start();
    let api = server.admin().with("Accept-Encoding", "gzip");
    let club = Club::within(&server.admin(), &server.admin());
    let document = document();
    let mut checked = 0;
    for (_, path, operation) in operations(&document).into_iter().filter(|(method, ..)| method == "GET") {
        let answer = &operation["responses"]["200"];
        if answer["headers"]["ETag"].is_null() {
            continue;
        }
        let mut addresses = vec![club.fill(path)];
        if answer["content"]["text/csv"].is_object() {
            let joint = if addresses[0].contains('?') { '&' } else { '?' };
            addresses.extend(["csv", "xlsx"].map(|format| format!("{}{joint}format={format}", club.fill(path))));
        }
        for address in addresses {
            let whole = get(&api, &address);
            // The club lacks a few things, such as a hand in play and teams.
            if whole.status == 200 {
                let again = get(&api.with("If-None-Match", whole.header("ETag")), &address);
                let headers =
                    |reply: &Reply| ["ETag", "Vary", "Cache-Control"].map(|name| reply.header(name).to_owned());
                assert_eq!((again.status, headers(&again), again.body.len()), (304, headers(&whole), 0), "{address}");
                checked += 1;
            }
        }
    }
    assert!(checked > 50, "only {checked} reads were tried");
}

#[test]
fn a_workbook_has_the_same_etag_a_second_later() {
    let server = Server::start();
    let api = server.admin();
    let path = format!("{}/standings?format=xlsx", api.tournament(&api.players(3), json!({})));
    let first = get(&api, &path);
    std::thread::sleep(std::time::Duration::from_millis(1100));
    assert_eq!(get(&api, &path).header("ETag"), first.header("ETag"));
}

#[test]
fn whatever_is_worded_varies_by_language() {
    let server = Server::start();
    for path in ["/v1/games", "/v1/games/durak/form", "/problems/hand_gap", "/v1/players", "/v1/nothing", "/nothing"] {
        assert!(get(&server.anonymous(), path).header("Vary").contains("Accept-Language"), "{path}");
    }
}

#[test]
fn a_compressed_answer_has_an_etag_of_its_own_that_serves_as_if_match() {
    let server = Server::start();
    let api = server.admin();
    let table = api.new_match(3, json!({"metadata": {"notes": "long ".repeat(300)}}));
    let packed = get(&api.with("Accept-Encoding", "gzip"), &table);
    assert_eq!(packed.header("Content-Encoding"), "gzip");
    assert_eq!([get(&api, &table).header("ETag"), packed.header("ETag")], ["\"1\"", "\"1.gzip\""]);
    let conditional = api.with("If-Match", packed.header("ETag"));
    conditional.send("PATCH", &table, json!({"name": "First"})).expect(200);
    conditional.send("PATCH", &table, json!({"name": "Second"})).refused(412, "stale_tag");
}
