//! Who gets a hidden name and personal details, and what a stranger reaches from the front page.

use std::collections::BTreeSet;
use std::io::Read;

use cardroom::rules::Setup;
use serde_json::{Value, json};

use crate::access::Club;
use crate::contract::{document, operations};
use crate::pages::browser::{Browser, kind_of};
use crate::support::{Api, Server, id, match_at, thousand};

/// Parts of the hidden name, of the name that is not yet accepted, and of each personal detail.
const NAMES: [&str; 3] = ["Quirina", "Vexley", "Unvetted"];
const DETAILS: [&str; 5] = ["1871", "M-4471", "lefthanded", "Zorblat", "crm-secret"];

fn with_details(name: &str) -> Value {
    json!({"name": name, "born": 1871, "number": "M-4471", "tags": ["lefthanded"], "aliases": ["Zorblat"], "external_id": "crm-secret"})
}

/// Ids and times are left out, since their digits may spell a year.
fn secrets_in(text: &str, secrets: &[&'static str]) -> Vec<&'static str> {
    let words = BTreeSet::from_iter(text.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '.'));
    let is_there = |secret: &&str| if *secret == "1871" { words.contains(secret) } else { text.contains(secret) };
    secrets.iter().copied().filter(is_there).collect()
}

/// A public club whose hidden player and newcomer have done everything.
struct Town {
    api: Api,
    club: Club,
    players: Vec<String>,
    /// The addresses of pages that must be reached, and of one that must not.
    public: Vec<String>,
    private: String,
}

impl Town {
    fn new(server: &Server) -> Town {
        let api = server.admin();
        let club_id = id(&api.items("/v1/clubs")[0]);
        api.patch(&format!("/v1/clubs/{club_id}"), json!({"public_ratings": true}));
        let hidden = api.player(with_details("Quirina Vexley"));
        let categories = json!([{"name": "Veterans", "born_to": 1950}]);
        let settings = json!({"public": true, "signup": {}, "teams": {}, "categories": categories, "venue": "Mill"});
        let tournament = api.tournament(&api.players(5), settings);
        let entry = json!({"players": [hidden], "name": "Team Vexley", "team": "Mill"});
        let entry = id(&api.create(&format!("{tournament}/entries"), entry));
        let newcomer = server.anonymous().sign_up(&tournament, "Unvetted")["player_id"].as_str().unwrap().to_owned();
        let others = api.items(&format!("{tournament}/entries")).into_iter().take(5);
        let mut players = vec![hidden.clone(), newcomer];
        players.extend(others.map(|it| it["players"][0].as_str().unwrap().to_owned()));
        let round = api.seat(&tournament, &[&players[..3], &players[3..6]]);
        let table = match_at(&round, 0);
        let record =
            cardroom::rules::game("thousand").unwrap().simulate(&Setup { seats: 3, ..Setup::default() }, 1, Some(1));
        api.as_player(&hidden).create(&format!("{table}/hands"), json!(record.unwrap().hands[0]));
        (0..2).for_each(|index| drop(api.post_totals(&match_at(&round, index), &[300, 200, 100])));
        api.create(
            &format!("{tournament}/adjustments"),
            json!({"entry_id": entry, "points": -5, "reason": "Quirina was late"}),
        );
        api.create(&format!("{tournament}/rounds"), json!({"scores": [{"entry_id": entry, "total": 5}]}));
        api.send("POST", &format!("{tournament}/finish"), json!({})).expect(200);
        let league = id(&api.create("/v1/leagues", json!({"name": "Winter", "public": true})));
        let private = api.tournament(&players[..3], json!({"name": "Behind doors"}));
        for held in [&tournament, &private] {
            api.send("PUT", &format!("/v1/leagues/{league}{}", &held["/v1".len()..]), Value::Null).expect(204);
        }
        let coming = json!({"public": true, "signup": {"capacity": 1}, "played_at": "2099-01-09T19:00:00Z"});
        let coming = api.tournament(&players[..1], coming);
        let unfinished = api.tournament(&[], json!({"public": true, "played_at": "2020-01-09T19:00:00Z"}));
        let casual = api.new_match(0, json!({"players": players[..3], "public": true}));
        api.create(&format!("{casual}/hands"), thousand(0, 100, [100, 10, 10], &[]));
        // The name is hidden last, so every cache has had the chance to hold it.
        let standings = format!("{tournament}/standings");
        assert!(server.anonymous().ranking(&standings).contains("Quirina"));
        api.as_player(&hidden).patch(&format!("/v1/players/{hidden}"), json!({"hidden": true}));

        let last = |path: &str| path.rsplit('/').next().unwrap().to_owned();
        let mut ids = Club::within(&api, &api).ids;
        for (list, own) in [
            ("players", &hidden),
            ("tournaments", &last(&tournament)),
            ("matches", &last(&table)),
            ("entries", &entry),
            ("leagues", &league),
        ] {
            ids[list] = json!(own);
        }
        let pages = [&tournament, &coming, &unfinished, &table, &casual].map(|path| path["/v1".len()..].to_owned());
        let more = [
            format!("/leagues/{league}"),
            format!("/players/{hidden}"),
            format!("/ratings?club={club_id}"),
            format!("/clubs/{club_id}/calendar.ics?lang=en"),
            format!("{}/sign-up", pages[1]),
            format!("{}/hands/1", pages[3]),
            format!("{}/rounds/2", pages[0]),
            format!("/hall/{}", last(&tournament)),
        ];
        let club = Club { tournament, table, player: hidden, ids };
        Town { api, club, players, public: pages.into_iter().chain(more).collect(), private: last(&private) }
    }

    /// Everything that this caller can read from the API, as text: each answer, each file and each stream's past.
    fn everything(&self, caller: &Api) -> String {
        let document = document();
        let mut all = String::new();
        for (_, path, operation) in
            operations(&document).into_iter().filter(|(method, path, _)| method == "GET" && !path.contains("games"))
        {
            let address = self.club.fill(path);
            let has = |name: &str| operation["parameters"].as_array().unwrap().iter().any(|it| it["name"] == name);
            let with = |query: &str| format!("{address}{}{query}", if address.contains('?') { '&' } else { '?' });
            let of_club = format!("club_id={}", self.club.ids["clubs"].as_str().unwrap());
            let mut queries = vec![if has("club_id") { of_club } else { String::new() }];
            queries.extend(
                [("live", "live=true"), ("category", "category=Veterans"), ("q", "q=ex")]
                    .iter()
                    .filter(|it| has(it.0))
                    .map(|it| it.1.to_owned()),
            );
            queries.extend(
                ["csv", "xlsx"]
                    .iter()
                    .filter(|_| has("format"))
                    .map(|it| format!("{}&format={it}", queries[0]))
                    .collect::<Vec<_>>(),
            );
            if path.ends_with("/events") {
                all.extend(self.past_events(caller, &address));
                continue;
            }
            for reply in queries.iter().map(|query| caller.send("GET", &with(query), Value::Null)) {
                assert!(reply.status < 500);
                all += &if reply.body.starts_with(b"PK") { unzipped(&reply.body) } else { reply.text() };
            }
        }
        all
    }

    /// A stream from its start, up to a change that is made to end it.
    fn past_events(&self, caller: &Api, address: &str) -> Vec<String> {
        let subject = address.trim_end_matches("/events");
        if subject == "/v1/me" || caller.send("HEAD", address, Value::Null).status != 200 {
            return Vec::new();
        }
        let end = uuid::Uuid::now_v7().to_string();
        self.api.patch(subject, json!({"name": end}));
        let last: u64 = self.api.get("/v1/changes?cursor=now")["next_cursor"].as_str().unwrap().parse().unwrap();
        let is_past = |event: &Value| event["cursor"].as_str().unwrap().parse::<u64>().unwrap() < last;
        let events =
            Vec::from_iter(caller.follow(&format!("{address}?cursor=0")).take_while(is_past).map(|it| it.to_string()));
        assert!(!events.is_empty(), "{address}");
        events
    }
}

fn unzipped(file: &[u8]) -> String {
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(file)).unwrap();
    let mut text = String::new();
    (0..archive.len()).for_each(|index| _ = archive.by_index(index).unwrap().read_to_string(&mut text).unwrap());
    text
}

#[test]
fn a_crawl_from_the_front_page_reaches_everything_public_and_nothing_personal() {
    let server = Server::start();
    let town = Town::new(&server);
    let secrets = [&NAMES[..], &DETAILS, &["Behind doors"]].concat();
    let browser = Browser::new(&server);
    let front = format!("/clubs/{}", town.club.ids["clubs"].as_str().unwrap());
    let mut seen = BTreeSet::from(["/".to_owned()]);
    let embedded = [&town.public[0], &town.public[5]].map(|page| format!("{page}/embed"));
    let mut queue = [&["/".to_owned()], &embedded[..]].concat();
    while let Some(address) = queue.pop() {
        let page = browser.open(&address);
        assert_eq!(page.status, 200, "{address}");
        assert_eq!(secrets_in(&page.html, &secrets), [""; 0], "{address}");
        assert!(!page.html.contains(&town.private), "{address}");
        if !["/*/embed", "/hall/*", "/watch/*", "/me", ".ics"].iter().any(|it| kind_of(&address).ends_with(it)) {
            assert!(page.links().any(|link| link == front), "{address} does not link back");
            assert!(page.html.contains("property=\"og:description\""), "{address}");
        }
        let is_public = |link: &String| {
            let is_translation = link.contains("lang=") && !link.contains(".ics");
            let is_left_out = ["step=", "/docs", "/organiser", "/sign-in"].iter().any(|it| link.contains(it));
            link.starts_with('/') && !is_translation && !is_left_out
        };
        queue.extend(page.links().filter(is_public).filter(|link| seen.insert(link.clone())));
    }
    assert_eq!(Vec::from_iter(town.public.iter().filter(|it| !seen.contains(*it))), [""; 0]);
    browser.open(&town.public[0]).says("Q. V.").says("New player");

    let answers = town.everything(&server.anonymous());
    assert_eq!(secrets_in(&answers, &secrets), [""; 0]);
    assert!(answers.contains("Q. V.") && answers.contains("New player"));
}

#[test]
fn names_go_to_the_table_and_the_club_and_details_to_the_player_and_their_organisers() {
    let server = Server::start();
    let town = Town::new(&server);
    let api = &town.api;
    let all = [&NAMES[..], &DETAILS].concat();
    let of_branch = api.with_key_of(&api.branch("North").1);
    for (who, caller, expected) in [
        ("another table", api.as_player(&town.players[3]), &[][..]),
        ("the same table", api.as_player(&town.players[2]), &NAMES),
        ("a scorer", api.as_role("scorer"), &NAMES),
        ("another branch", of_branch, &NAMES),
        ("the player", api.as_player(&town.players[0]), &all),
        ("an organiser", api.clone(), &all),
    ] {
        assert_eq!(secrets_in(&town.everything(&caller), &all), expected, "{who}");
    }

    // Seating someone in one's own match is no way to learn their name.
    let prying = api.as_player(&town.players[3]);
    let table = prying.new_match(0, json!({"game": "durak", "players": [town.players[3], town.players[0]]}));
    let token = prying.with_key_of(&prying.create(&format!("{table}/tokens"), json!({})));
    for caller in [&prying, &token] {
        assert_eq!(caller.each(&format!("{table}/players"), "name"), json!(["P1", "Q. V."]));
    }

    let exported = api.get(&format!("/v1/players/{}/export", town.players[0]));
    assert_eq!(exported["matches"].as_array().unwrap().len(), 3);
    let entry = exported["entries"].as_array().unwrap().iter().find(|it| it["team"] == "Mill").unwrap();
    assert_eq!(json!([entry["adjustments"][0]["points"], entry["scores"]]), json!([-5, [{"round": 2, "total": 5}]]));
    assert_eq!(exported["leagues"][0]["rank"], 1);

    // The club can import a stranger's copy of its own file.
    let file = server.anonymous().send("GET", &format!("{}/export", town.club.tournament), Value::Null).body;
    let copy = api.tournament(&[], json!({}));
    assert_eq!(api.bytes("POST", &format!("{copy}/import"), &file).expect(200)["players_created"], json!([]));
}

#[test]
fn only_a_strangers_unhurried_read_may_be_held_by_a_shared_cache() {
    let server = Server::start();
    let api = server.admin();
    let tournament = api.tournament(&[], json!({"public": true, "signup": {}}));
    let page = &tournament["/v1".len()..];
    let is_shared = |caller: &Api, path: &str| {
        let reply = caller.send("GET", path, Value::Null);
        let varies = Vec::from_iter(reply.headers.get_all("Vary").iter().map(|it| it.to_str().unwrap())).join(",");
        match reply.header("Cache-Control") {
            "public, max-age=0, s-maxage=3" => {
                varies.contains(if path.starts_with("/v1") { "Authorization" } else { "Cookie" })
            }
            other => !(other.starts_with("private") || other == "no-store"),
        }
    };
    let stranger = server.anonymous();
    for path in [&format!("{tournament}/standings"), page] {
        assert!(is_shared(&stranger, path));
        assert!(
            !is_shared(&stranger, &format!("{path}?after=7")) && !is_shared(&stranger, &format!("{path}?live=true"))
        );
        assert!(!is_shared(&stranger.with("Cache-Control", "no-cache"), path));
    }
    assert!(!is_shared(&api, page));
    assert!(!is_shared(&api, &tournament) && !is_shared(&Browser::organiser(&server).0, page));
    for path in [&format!("{page}/sign-up"), &format!("{page}?lang=ru"), "/me", "/v1/tournaments"] {
        assert!(!is_shared(&stranger, path), "{path}");
    }
}
