//! Walks every page and form as a personal link, a self-made player and a branch's key.

use serde_json::{Value, json};

use super::browser::{Browser, desk};
use super::furnished::Furnished;
use crate::support::{Server, id, thousand};

/// The pages that only show what any of the club's keys may read.
const FOR_READERS: [&str; 11] = [
    "/organiser",
    "/organiser/matches",
    "/organiser/matches/*",
    "/organiser/casual/*",
    "/organiser/tournaments/*",
    "/organiser/tournaments/*/standings",
    "/organiser/tournaments/*/files",
    "/organiser/tournaments/*/print",
    "/organiser/tournaments/*/print/seating",
    "/organiser/tournaments/*/print/slips",
    "/organiser/tournaments/*/print/standings",
];

#[test]
fn nobody_opens_a_page_or_sends_a_form_that_is_not_theirs() {
    let server = Server::start();
    let club = Furnished::new(&server, "Same");
    let api = &club.api;
    let key = api.branch("North").1;
    let of_branch = Browser::new(&server).signed_in(key["key"].as_str().unwrap());
    let member = Browser::new(&server).as_player(&api.link_of(&club.players[11]));
    let newcomer = Browser::new(&server).as_player(&server.anonymous().sign_up(&club.coming, "Ada"));
    let before = club.state();
    let mut refused = 0;
    for (browser, kind, address) in club.visits() {
        let is_desk = kind.starts_with("/organiser");
        let is_anothers = kind.contains('*') && (is_desk || kind.starts_with("/me/"));
        let is_barred = (is_anothers && !FOR_READERS.contains(&kind.as_str())) || kind == "/organiser/branches";
        for (who, visitor, may_open, may_send) in [
            ("a member", &member, !is_desk && !is_anothers, !is_desk && !is_anothers),
            ("a newcomer", &newcomer, !is_desk && !kind.starts_with("/me/"), !is_desk && !kind.starts_with("/me/")),
            ("a branch", &of_branch, !is_barred && !kind.starts_with("/me/"), !is_barred && !is_anothers),
        ] {
            let status = visitor.0.send("GET", &address, Value::Null).status;
            // The club's ratings are private.
            let may_open =
                may_open && (who == "a branch" || !["/ratings", "/players/*", "/leagues/*"].contains(&kind.as_str()));
            assert!(if may_open { status == 200 } else { [303, 403].contains(&status) }, "{kind} as {who}: {status}");
            let page = browser.open(&address);
            let forms =
                page.all_forms().filter(|form| form.value("_once").is_some() && form.value("_do") != Some("sign-out"));
            for form in forms.filter(|form| !may_send || (kind == "/me" && form.value("_do") == Some("status"))) {
                let reply = form.post_from(&visitor.0);
                let is_led_away = reply.status == 303
                    && ["/sign-in", "/me"].iter().any(|it| reply.header("Location").starts_with(it));
                assert!(
                    is_led_away || [403, 412, 422].contains(&reply.status),
                    "{:?} of {kind} as {who}: {}",
                    form.value("_do"),
                    reply.status
                );
                refused += 1;
            }
        }
    }
    assert!(refused > 150, "{refused}");
    assert_eq!(club.state(), before);
}

#[test]
fn a_branch_runs_its_own_night_and_a_player_keeps_only_their_own_score() {
    let server = Server::start();
    let api = server.admin();
    let key = api.branch("North").1;
    let north = api.with_key_of(&key);
    let browser = Browser::new(&server).signed_in(key["key"].as_str().unwrap());
    let players = [north.players(5), vec![api.player(json!({"name": "Visitor", "born": 1871}))]].concat();
    let tournament = north.tournament(&players, json!({}));
    browser.open(&desk(&tournament)).form("seat").send();
    browser.open(&(desk(&tournament) + "/settings")).form("save").set("rounds", 3).send();
    assert_eq!(api.get(&tournament)["branch_id"], key["branch_id"]);
    assert!(!browser.open("/organiser/players").text().contains("Visitor"));
    assert!(!browser.open("/organiser/players?branch=all").says("Visitor").text().contains("1871"));
    assert_eq!(browser.open(&format!("/organiser/players/{}/export", players[5])).status, 403);
    assert!(browser.open("/organiser/club").forms("save").is_empty());

    let link = api.link_of(&players[0]);
    let phone = Browser::new(&server).as_player(&link);
    let own = id(&api.with_key_of(&link).items("/v1/me/matches")[0]);
    for table in api.items("/v1/matches").iter().map(id) {
        api.create(&format!("/v1/matches/{table}/hands"), thousand(0, 100, [100, 10, 10], &[]));
        let version = api.get(&format!("/v1/matches/{table}/hands/1"))["version"].take();
        let statuses = [
            phone.0.send("GET", &format!("/table/{table}/sheet"), Value::Null).status,
            phone.0.send("GET", &format!("/table/{table}/hands/1"), Value::Null).status,
            phone.0.send("HEAD", &format!("/matches/{table}/events"), Value::Null).status,
            phone
                .0
                .bytes("POST", &format!("/table/{table}/strike"), format!("number=1&version={version}").as_bytes())
                .status,
        ];
        assert_eq!(statuses, if table == own { [200, 200, 200, 204] } else { [403; 4] });
    }
}
