//! Signing in, roles, other sites, hostile names and languages.

use std::sync::Arc;

use serde_json::{Value, json};

use super::browser::{Browser, desk, matches_of};
use super::furnished::Furnished;
use crate::support::{ADMIN_KEY, Database, Server, id, thousand};

#[test]
fn names_are_text_on_every_page() {
    let (server, name) = (Server::start(), "\"><script>alert(1)</script>&");
    let club = Furnished::new(&server, name);
    for (browser, _, address) in club.visits() {
        let page = browser.open(&address).says(name);
        assert_eq!(page.status, 200, "{address}");
        for banned in ["<script>", "<style", " style=", " onclick="] {
            assert!(!page.html.contains(banned), "{address} has {banned}");
        }
    }
}

#[test]
fn every_key_in_the_source_has_words() {
    fn text_under(path: &std::path::Path) -> String {
        let entries = || std::fs::read_dir(path).unwrap().map(|it| text_under(&it.unwrap().path())).collect();
        if path.is_dir() { entries() } else { std::fs::read_to_string(path).unwrap() }
    }
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/pages");
    let sources = ["organiser", "me", "public", "common"].map(|name| text_under(&folder.join(name))).concat();
    let is_key = |text: &&str| {
        ["desk-", "page-", "me-", "site-", "public-"].iter().any(|it| text.starts_with(it)) && !text.contains('{')
    };
    let keys = Vec::from_iter(sources.split('"').filter(is_key));
    assert!(keys.contains(&"desk-merge-ask"));
    assert_eq!(Vec::from_iter(keys.into_iter().filter(|key| !cardroom::text::Language::English.knows(key))), [""; 0]);
}

#[test]
fn strangers_and_other_clubs_see_none_of_it() {
    let server = Server::start();
    let other = server.admin().create("/v1/clubs", json!({"name": "Another"}));
    let neighbour = Browser::new(&server).signed_in(other["key"].as_str().unwrap());
    for address in
        Furnished::new(&server, "Secret name").pages().into_values().filter(|it| it.starts_with("/organiser"))
    {
        assert!(Browser::new(&server).open(&address).address.starts_with("/sign-in?next=%2Forganiser"), "{address}");
        assert!(!neighbour.open(&address).html.contains("Secret name"), "{address}");
    }
}

#[test]
fn signing_in_sets_a_cookie_that_only_pages_accept() {
    let server = Server::start();
    let form = || Browser::new(&server).open("/organiser/players").form("sign-in");
    let refused = form().set("key", "wrong-key").expect(422);
    assert_eq!(refused.refused_field().as_deref(), Some("key"));
    assert!(!refused.html.contains("wrong-key"));

    let reply = form().set("key", ADMIN_KEY).post();
    assert_eq!(reply.header("Location"), "/organiser/players");
    assert!(reply.header("Set-Cookie").ends_with("HttpOnly; SameSite=Lax"));
    let browser = Browser::organiser(&server);
    assert_eq!(browser.0.send("GET", "/v1/players", Value::Null).status, 401);
    let policy = browser.0.send("GET", "/organiser", Value::Null).header("Content-Security-Policy").to_owned();
    assert!(policy.starts_with("default-src 'self'") && policy.ends_with("frame-ancestors 'none'"), "{policy}");
    assert!(browser.open("/organiser").form("sign-out").post().header("Set-Cookie").contains("=; Path=/; Max-Age=0;"));

    for next in ["//elsewhere.example", "/%5Celsewhere.example", "/%09/elsewhere.example", "https://elsewhere.example"]
    {
        let form = Browser::new(&server).open(&format!("/sign-in?next={next}")).form("sign-in");
        assert_eq!(form.set("key", ADMIN_KEY).post().header("Location"), "/organiser");
    }
}

#[test]
fn a_form_from_another_site_changes_nothing() {
    let server = Server::start();
    let browser = Browser::organiser(&server);
    let form = browser.open("/organiser/players").form("add").set("name", "Anna");
    for (name, value) in [
        ("Origin", "http://elsewhere.example"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "null"),
        ("Origin", ""),
        ("Sec-Fetch-Site", "cross-site"),
        ("Sec-Fetch-Site", "same-site"),
    ] {
        assert_eq!(form.post_from(&browser.0.with(name, value)).status, 403, "{name}: {value}");
    }
    assert!(server.admin().items("/v1/players").is_empty());
    form.send().says("Anna");
}

#[test]
fn a_role_does_only_what_it_may_and_a_revoked_key_nothing() {
    let (server, name) = (Server::start(), "Friday");
    let api = server.admin();
    let tournament = api.tournament(&api.players(3), json!({"name": name, "game": "thousand"}));
    let [viewer, scorer] = ["viewer", "scorer"].map(|role| api.create("/v1/keys", json!({"name": role, "role": role})));
    let [as_viewer, as_scorer] =
        [&viewer, &scorer].map(|key| Browser::new(&server).signed_in(key["key"].as_str().unwrap()));
    let seat = Browser::organiser(&server).open(&desk(&tournament)).form("seat");
    assert_eq!(seat.post_from(&as_scorer.0).status, 403);
    seat.send();
    let table = matches_of(&api, &tournament, 1).remove(0);
    api.create(&format!("{table}/hands"), thousand(0, 100, [100, 10, 10], &[]));

    assert!(as_viewer.open(&desk(&tournament)).says(name).forms("totals").is_empty());
    let totals = as_scorer.open(&desk(&tournament)).form("totals").set_each("totals", &[3, 2, 1]);
    assert_eq!(totals.post_from(&as_viewer.0).status, 403);
    totals.send();
    assert_eq!(as_scorer.open("/organiser/club").status, 403);

    let token = api.create(&format!("{table}/tokens"), json!({}));
    Browser::new(&server).open("/sign-in").form("sign-in").set("key", token["key"].as_str().unwrap()).expect(422);
    api.send("DELETE", &format!("/v1/keys/{}", id(&scorer)), Value::Null).expect(204);
    assert!(as_scorer.open("/organiser").address.starts_with("/sign-in"));
    assert_eq!(as_scorer.open("/").status, 200);
}

#[test]
fn a_chosen_language_is_remembered_and_a_lost_browser_gets_a_page() {
    let server = Server::start();
    let reply = server.anonymous().send("GET", "/?lang=ru", Value::Null);
    let client = server.anonymous().with("Cookie", reply.header("Set-Cookie").split(';').next().unwrap());
    let browser = Browser(client.with("Accept-Language", "en").with("Accept", "text/html"));
    assert_eq!(browser.open("/nowhere").says("По этому адресу страницы нет").status, 404);
    browser.0.send("GET", "/v1/nowhere", Value::Null).refused(404, "not_found");
}

#[test]
fn the_demo_fills_an_empty_database_once() {
    let database = Arc::new(Database::new());
    for _ in 0..2 {
        let server = Server::on(database.clone(), |command| {
            command.arg("--demo");
        });
        let api = server.admin();
        assert_eq!((api.items("/v1/players").len(), api.items("/v1/tournaments").len()), (18, 6));
        let tonight = id(&api.items("/v1/tournaments?status=open")[0]);
        Browser::organiser(&server)
            .open(&format!("/organiser/tournaments/{tonight}"))
            .says("Waiting for tables 1, 3, 4.");
    }
}
