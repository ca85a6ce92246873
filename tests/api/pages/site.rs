//! A club's front page and its calendar.

use serde_json::{Value, json};

use super::browser::{Browser, desk};
use crate::support::{Server, id};

#[test]
fn the_front_page_is_the_one_public_site_and_a_club_without_one_lists_nothing() {
    let server = Server::start();
    let api = server.admin();
    let club = id(&api.items("/v1/clubs")[0]);
    let stranger = Browser::new(&server);
    let tonight = api.tournament(&api.players(3), json!({"name": "Friday", "public": true}));
    api.create(&format!("{tonight}/rounds"), json!({}));
    api.tournament(
        &[],
        json!({"name": "Open", "public": true, "played_at": "2099-01-09T19:00:00Z", "signup": {"capacity": 8}}),
    );
    api.tournament(&[], json!({"name": "Closed doors"}));
    api.create("/v1/leagues", json!({"name": "Closed league"}));
    let text = stranger.open("/").text();
    let places =
        ["On now", "Friday", "Coming up", "Open", "Places taken: 0 of 8"].map(|words| text.find(words).unwrap());
    assert!(places.is_sorted() && !text.contains("Closed"), "{text}");
    let [tournaments, leagues] = ["tournaments", "leagues"].map(|list| format!("/v1/{list}?club_id={club}"));
    let neighbour = server.new_club();
    for caller in [&server.anonymous(), &neighbour] {
        assert_eq!(
            [caller.each(&tournaments, "name"), caller.each(&leagues, "name")],
            [json!(["Friday", "Open"]), json!([])]
        );
    }
    assert!(!stranger.open("/").says("Another club").says("Card club").text().contains("Friday"));

    api.patch(&format!("/v1/clubs/{club}"), json!({"public_site": false}));
    assert!(!stranger.open("/").says("Another club").text().contains("Card club"));
    server.anonymous().send("GET", &tournaments, Value::Null).refused(401, "unauthorized");
    neighbour.send("GET", &leagues, Value::Null).refused(404, "not_found");
    assert!(stranger.open(&format!("/clubs/{club}")).address.starts_with("/sign-in"));
    assert_eq!(stranger.open(&format!("/clubs/{club}/calendar.ics")).status, 404);
    assert!(!stranger.open(&tonight.replace("/v1", "")).says("Friday").html.contains(&club));
}

#[test]
fn every_past_tournament_is_reached_however_many_there_are() {
    let server = Server::start();
    let api = server.admin();
    for day in 1..=31 {
        api.tournament(&[], json!({"name": format!("Night {day}."), "public": true, "played_at": format!("2020-01-{day:02}T19:00:00Z")}));
    }
    let front = Browser::new(&server).open("/").says("Night 31.").says("Night 2.");
    assert!(!front.text().contains("Night 1."));
    Browser::new(&server).open(&front.links().find(|link| link.contains("past=2")).unwrap()).says("Night 1.");
}

#[test]
fn the_calendar_keeps_the_language_of_the_page_that_linked_to_it() {
    let server = Server::start();
    server.admin().tournament(&[], json!({"public": true, "played_at": "2099-02-01T12:00:00Z"}));
    let link = Browser::new(&server).open("/?lang=pl").links().find(|link| link.contains("calendar.ics")).unwrap();
    let feed = String::from_utf8(server.anonymous().send("GET", &link, Value::Null).body).unwrap();
    assert!(feed.contains("DESCRIPTION:Tysiąc"), "{feed}");
}

#[test]
fn the_calendar_has_what_is_coming_and_its_text_stays_text() {
    let server = Server::start();
    let api = server.admin();
    let club = id(&api.items("/v1/clubs")[0]);
    api.patch(&format!("/v1/clubs/{club}"), json!({"name": "Aces; Kings"}));
    let description = format!("Doors at 7\r\nEND:VEVENT\rBEGIN:VEVENT\n{}", "Пётр 😀 ".repeat(30));
    let evening = json!({"name": "A, B; C\\n", "public": true, "played_at": "2099-01-09T19:00:00Z", "venue": "Mill, upstairs", "description": description});
    api.tournament(&[], evening);
    api.tournament(&[], json!({"name": "Day", "public": true, "played_at": "2099-02-01T12:00:00Z"}));
    api.tournament(&[], json!({"name": "Private", "played_at": "2099-03-01T12:00:00Z"}));
    api.tournament(&[], json!({"name": "Undated", "public": true}));
    let reply = server.anonymous().send("GET", &format!("/clubs/{club}/calendar.ics"), Value::Null);
    assert_eq!(reply.header("Content-Type"), "text/calendar; charset=utf-8");
    let text = String::from_utf8(reply.body).unwrap();
    assert!(text.split("\r\n").all(|line| line.len() <= 75 && !line.contains(['\r', '\n'])), "{text}");
    let unfolded = text.replace("\r\n ", "");
    let lines = Vec::from_iter(unfolded.lines());
    assert_eq!(lines.iter().filter(|&&line| line == "BEGIN:VEVENT").count(), 2);
    for expected in [
        r"X-WR-CALNAME:Aces\; Kings",
        r"SUMMARY:A\, B\; C\\n",
        r"LOCATION:Mill\, upstairs",
        "DTSTART:20990109T190000Z",
        "DTSTART;VALUE=DATE:20990201",
        "DTEND;VALUE=DATE:20990202",
    ] {
        assert!(lines.contains(&expected), "{expected} is not in {unfolded}");
    }
    assert!(unfolded.contains(&format!(r"Doors at 7\nEND:VEVENT\nBEGIN:VEVENT\n{}", "Пётр 😀 ".repeat(29))));
}

#[test]
fn the_desk_announces_a_tournament_and_only_its_embedded_page_can_be_framed() {
    let server = Server::start();
    let api = server.admin();
    let tournament = api.tournament(&[], json!({}));
    let page = tournament.replace("/v1", "");
    let browser = Browser::organiser(&server);
    assert_eq!(browser.open(&format!("{page}/embed")).status, 404);
    let form = browser.open(&(desk(&tournament) + "/settings")).form("save");
    let form = form
        .set("signup/capacity", 12)
        .set("signup/closes_at", "2099-01-08T17:00:00Z")
        .set("description", "Bring\r\ncards");
    assert_eq!(form.expect(422).refused_field().as_deref(), Some("public"));
    form.set("public", "on").send().form("save").set("venue", "Mill").send();
    let stored = api.get(&tournament);
    let signup = json!({"capacity": 12, "closes_at": "2099-01-08T17:00:00Z"});
    assert_eq!(
        json!([stored["signup"], stored["description"], stored["venue"]]),
        json!([signup, "Bring\ncards", "Mill"])
    );
    assert!(browser.open(&page).html.contains(r#"property="og:description" content="Thousand · Mill · Bring cards""#));
    for (tail, framers) in [("", "'none'"), ("/embed", "*")] {
        let reply = server.anonymous().send("GET", &format!("{page}{tail}"), Value::Null);
        assert!(reply.header("Content-Security-Policy").ends_with(&format!("frame-ancestors {framers}")));
    }
}

#[test]
fn a_start_takes_the_place_of_the_date() {
    let server = Server::start();
    let api = server.admin();
    let tournament = api.tournament(&[], json!({}));
    let browser = Browser::organiser(&server);
    let settings = |form| browser.open(&(desk(&tournament) + "/settings")).form(form);
    settings("save").set("played_at", "2099-01-01").set("starts_at", "2099-01-09T03:00:00Z").expect(422);
    // It is the evening of the 8th in America.
    settings("save").set("played_at", "2099-01-08").set("starts_at", "2099-01-09T03:00:00Z").send();
    assert!(["save", "copy"].iter().all(|form| settings(form).value("played_at").is_none()));
    settings("save").set("starts_at", "").expect(422);
    settings("save").set("name", "Cup").send();
    settings("copy").set("starts_at", "2099-01-16T03:00:00Z").send();
    assert_eq!(api.each("/v1/tournaments", "played_at"), json!(["2099-01-09T03:00:00Z", "2099-01-16T03:00:00Z"]));
}
