//! Personal links on the pages: handing them out, opening them, and signing up.

use serde_json::{Value, json};

use super::browser::{Browser, Page, desk};
use crate::support::{Server, id};

/// The links on a page of cards, each as the API would answer with it.
fn cards(page: &Page) -> Vec<Value> {
    page.links().filter_map(|link| Some(json!({"key": link.split_once("/me#")?.1}))).collect()
}

#[test]
fn cards_are_printed_once_and_a_lost_one_is_replaced_in_one_step() {
    let server = Server::start();
    let api = server.admin();
    let players = api.players(3);
    api.player(json!({"name": "Guest", "guest": true}));
    api.link_of(&players[2]);
    let desk = Browser::organiser(&server);
    let print = || desk.open("/organiser/players/cards").form("cards");
    let printed = cards(&print().send());
    assert_eq!(printed.len(), 2);
    print().expect(422).says("Every member has a link already");
    assert_eq!(cards(&print().set("again", "on").send()).len(), 3);

    let opening = Browser::new(&server).open("/me").form("open");
    assert_eq!(
        opening.clone().set("link", crate::support::ADMIN_KEY).expect(422).refused_field().as_deref(),
        Some("link")
    );
    let reply = opening.set("link", format!("{}/me#{}", server.origin, printed[0]["key"].as_str().unwrap())).post();
    assert!(reply.header("Set-Cookie").ends_with("HttpOnly; SameSite=Lax"));
    let phone = Browser::new(&server).keeping(&reply);
    phone.open("/me").says("P0");
    assert_eq!(phone.0.send("GET", "/v1/me", Value::Null).status, 401);
    assert!(phone.open("/organiser").address.starts_with("/sign-in"));
    assert_eq!(phone.0.send("GET", "/me/export", Value::Null).expect(200)["player"]["id"], players[0]);
    assert!(phone.open("/me/privacy").form("sign-out").post().header("Set-Cookie").starts_with("cardroom_player=;"));

    let player = || desk.open(&format!("/organiser/players/{}", players[0]));
    let new = cards(&player().form("link").send()).remove(0);
    phone.open("/me/record").says("no longer works");
    let phone = phone.as_player(&new);
    phone.open("/me").says("P0");
    player().form("unlink").send();
    phone.open("/me").says("no longer works");
}

#[test]
fn a_double_tap_signs_up_one_person_and_either_answer_lets_them_in() {
    let server = Server::start();
    let api = server.admin();
    let tournament = api.tournament(&[], json!({"public": true, "signup": {"capacity": 1}}));
    let address = tournament.replace("/v1", "") + "/sign-up";
    let stranger = Browser::new(&server);
    assert_eq!(
        stranger.open(&address).form("stranger").set("name", " ").expect(422).refused_field().as_deref(),
        Some("name")
    );
    let form = stranger.open(&address).form("stranger").set("name", "Ada");
    for reply in [form.post(), form.post()] {
        assert_eq!(reply.header("Cache-Control"), "no-store");
        stranger.keeping(&reply).open("/me").says("Ada").says("You have a place");
    }
    assert_eq!(api.items("/v1/players").len(), 1);

    let member = stranger.as_player(&api.link_of(&api.player(json!({"name": "Boris"}))));
    member
        .open(&address)
        .says("You are signing up as Boris")
        .form("member")
        .send()
        .says("number 1 on the waiting list");
    member.open("/me").form("status").send().says("You have withdrawn").form("sign-up").send().says("number 1");
}

#[test]
fn the_desk_accepts_merges_and_removes_sign_ups() {
    let server = Server::start();
    let api = server.admin();
    let member = api.player(json!({"name": "Anna Lis"}));
    let tournament = api.tournament(&[], json!({"public": true, "signup": {"capacity": 2}}));
    let [spam, anna, boris] = ["Spam", "lis anna", "Boris"].map(|name| server.anonymous().sign_up(&tournament, name));
    let browser = Browser::organiser(&server);
    let entries = || browser.open(&(desk(&tournament) + "/entries"));
    let ticked = |signup: &Value| {
        entries().form("applicants").set(&format!("players/{}", signup["player_id"].as_str().unwrap()), "on")
    };
    entries().says("May be the member Anna Lis").says("Waiting list");
    let asked = ticked(&spam).set("decision", "remove").send();
    assert_eq!(api.items("/v1/players").len(), 4);
    asked.all_forms().find(|form| form.is_asking()).unwrap().untick("decision").agreed().send();
    ticked(&boris).send();
    let link = entries().links().find(|link| link.contains("?from=")).unwrap();
    let done = browser.open(link.trim_end_matches("#merge")).form("merge").set("keep_links", "on").send().agree();
    assert!(done.address.contains("/entries") && done.forms("applicants").is_empty());
    assert_eq!(api.with_key_of(&anna).get("/v1/me")["player_id"], member);
    assert_eq!(api.each(&format!("{tournament}/entries"), "names"), json!([["Anna Lis"], ["Boris"]]));
    assert_eq!(api.each(&format!("{tournament}/entries"), "status"), json!(["away", "away"]));
}

#[test]
fn the_admin_makes_clubs_and_a_federation_its_branches_keys() {
    let server = Server::start();
    let browser = Browser::organiser(&server);
    let key_on =
        |page: Page| page.html.split("class=\"secret\">").nth(1).unwrap().split('<').next().unwrap().to_owned();
    let key = key_on(browser.open("/organiser/clubs").form("create").set("name", "Harbour").send());
    let harbour = Browser::new(&server).signed_in(&key);
    assert_eq!(harbour.open("/organiser/clubs").says("Harbour").status, 403);
    let branches = harbour.open("/organiser/branches").form("add").set("name", "North").send();
    branches.form("add").set("name", "north").expect(422);
    let key = key_on(branches.form("key").send());
    assert!(server.anonymous().with_key(&key).get("/v1/me")["branch_id"].is_string());
    branches.form("delete").expect(409).says("still has players, keys");
}

#[test]
fn a_page_that_was_drawn_for_one_link_acts_for_no_other() {
    let server = Server::start();
    let api = server.admin();
    let tournament = api.tournament(&[], json!({"public": true, "signup": {}}));
    let players = api.players(2);
    let [first, second] = [0, 1].map(|at| Browser::new(&server).as_player(&api.link_of(&players[at])));
    for form in [first.open("/me").form("sign-up"), first.open("/me/privacy").form("save").set("hidden", "on")] {
        form.by(&second).send().says("has changed hands");
    }
    assert_eq!(api.each("/v1/players", "hidden"), json!([false, false]));
    assert!(api.items(&format!("{tournament}/entries")).is_empty());

    let form = first.open("/me").form("sign-up");
    api.send("DELETE", &format!("/v1/players/{}/tokens", players[0]), Value::Null).expect(204);
    form.send().says("no longer works");
}

#[test]
fn the_sign_up_page_knows_who_is_in_and_the_desk_who_is_not_accepted() {
    let server = Server::start();
    let api = server.admin();
    let [own, other] = [(); 2].map(|()| api.tournament(&[], json!({"public": true, "signup": {"capacity": 1}})));
    let phone = Browser::new(&server).as_player(&server.anonymous().sign_up(&own, "Sam"));
    for (tournament, words) in [(&own, "You are signed up"), (&other, "has yet to accept you")] {
        assert!(phone.open(&(tournament.replace("/v1", "") + "/sign-up")).says(words).forms("member").is_empty());
    }
    let organiser = Browser::organiser(&server);
    organiser.open(&(desk(&own) + "/standings")).says("whose names the public does not see: 1");
    organiser.open(&(desk(&own) + "/entries")).says("Places taken: 1 of 1");
}

#[test]
fn those_who_signed_up_alone_are_paired_at_the_desk_and_keep_their_links() {
    let server = Server::start();
    let api = server.admin();
    let tournament = api.tournament(&[], json!({"game": "two-hundred", "public": true, "signup": {}}));
    let all = ["Ada", "Ben", "Cy", "Di"].map(|name| server.anonymous().sign_up(&tournament, name));
    let organiser = Browser::organiser(&server);
    let entries = || organiser.open(&(desk(&tournament) + "/entries"));
    let entry = organiser.open(&format!("{}/entries/{}", desk(&tournament), id(&all[0]["entry"])));
    entry.form("save").set("players/1", all[1]["player_id"].as_str().unwrap()).send();
    entries().form("paste").set("names", "Cy & Di").send().form("paste").agreed().send();
    assert_eq!(api.each(&format!("{tournament}/entries"), "names"), json!([["Ada", "Ben"], ["Cy", "Di"]]));
    assert_eq!(api.with_key_of(&all[3]).items("/v1/me/entries")[0]["entry"]["id"], all[2]["entry"]["id"]);

    let ben = entries().form("applicants").set(&format!("players/{}", all[1]["player_id"].as_str().unwrap()), "on");
    ben.clone().set("decision", "remove").expect(422).says("has a partner now");
    ben.set("decision", "accept").send();
    assert_eq!(api.each("/v1/players", "accepted"), json!([false, true, false, false]));
    Browser::new(&server).as_player(&all[1]).open("/me").says("Ada & Ben");

    let page = |entry: &Value| organiser.open(&format!("{}/entries/{}", desk(&tournament), id(entry))).form("save");
    page(&all[0]["entry"]).set("players/1", "").send();
    assert_eq!(api.each(&format!("{tournament}/entries"), "names"), json!([["Ada"], ["Cy", "Di"], ["Ben"]]));

    // Whoever is in line joins their partner's place, and not the other way.
    api.patch(&tournament, json!({"signup": {"capacity": 3}}));
    let [_, last] = ["Eve", "Flo"].map(|name| server.anonymous().sign_up(&tournament, name));
    page(&last["entry"]).set("players/1", all[0]["player_id"].as_str().unwrap()).send();
    let all = api.items(&format!("{tournament}/entries"));
    assert_eq!(
        json!([all[0]["names"], all[0]["status"], all[3]["status"]]),
        json!([["Flo", "Ada"], "away", "waiting"])
    );
}

#[test]
fn a_result_is_offered_to_those_who_can_confirm_it() {
    let server = Server::start();
    let api = server.admin();
    let players = api.players(3);
    let links = Vec::from_iter(players.iter().map(|player| api.link_of(player)));
    let phone = |at: usize| Browser::new(&server).as_player(&links[at]);
    let alone = phone(0).open("/me/game?game=thousand").form("start").set("guests/1", "Al").set("guests/2", "Bo");
    alone.set("rated", "on").expect(422).says("nobody could confirm");

    let starter = api.with_key_of(&links[0]);
    let table = starter.new_match(0, json!({"players": players, "rated": true}));
    starter.post_totals(&table, &[3, 2, 1]);
    let awaited = [0, 1].map(|at| api.with_key_of(&links[at]).each("/v1/me/matches", "awaits_you"));
    assert_eq!(awaited, [json!([false]), json!([true])]);
    phone(1).open("/me").says("Check and confirm");
    let sheet = |at| phone(at).0.send("GET", &(table.replace("/v1/matches", "/table") + "/sheet"), Value::Null).text();
    assert_eq!([0, 1].map(|at| sheet(at).contains("Confirm the result")), [false, true]);
}
