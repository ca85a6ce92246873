//! A club that has one of everything, and all the pages that links lead to in it.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::browser::{Browser, desk, kind_of, matches_of};
use crate::support::{Api, Server, id, thousand};

pub struct Furnished {
    pub api: Api,
    pub browser: Browser,
    pub players: Vec<String>,
    /// The API's paths of a tournament under way, and of its tables. The first has a hand, the second a result.
    pub tournament: String,
    pub tables: Vec<String>,
    pub league: String,
    /// A tournament that takes sign-ups, with a stranger's and the first player's, and a match that this player started.
    pub coming: String,
    pub casual: String,
    /// The first player's phone.
    pub phone: Browser,
}

impl Furnished {
    /// Makes a new club in which everything has this name. Ten players are entered, and two are not.
    pub fn new(server: &Server, name: &str) -> Furnished {
        let club = server.admin().create("/v1/clubs", json!({"name": name}));
        let api = server.admin().with_key_of(&club);
        let players = Vec::from_iter((0..12).map(|_| id(&api.create("/v1/players", json!({"name": name})))));
        let settings =
            json!({"name": name, "game": "thousand", "public": true, "table_sizes": [3], "tiebreaks": ["lot"]});
        let tournament = api.tournament(&players[..10], settings);
        api.create(&format!("{tournament}/rounds"), json!({}));
        let tables = matches_of(&api, &tournament, 1);
        api.create(&format!("{}/hands", tables[0]), thousand(0, 100, [100, 10, 10], &[]));
        api.post_totals(&tables[1], &[300, 200, 100]);
        let entry = id(&api.items(&format!("{tournament}/entries"))[0]);
        api.create(&format!("{tournament}/adjustments"), json!({"entry_id": entry, "points": -5.5, "reason": name}));
        api.create("/v1/keys", json!({"name": name, "role": "viewer"}));
        let league = format!("/v1/leagues/{}", id(&api.create("/v1/leagues", json!({"name": name}))));
        let browser = Browser::new(server).signed_in(club["key"].as_str().unwrap());
        api.create("/v1/branches", json!({"name": name}));
        let coming =
            json!({"name": name, "public": true, "signup": {"capacity": 1}, "venue": name, "description": name});
        let coming = api.tournament(&[], coming);
        let link = api.link_of(&players[0]);
        api.with_key_of(&link).create(&format!("{coming}/signups"), json!({}));
        server.anonymous().sign_up(&coming, name);
        let casual = api.with_key_of(&link).new_match(0, json!({"players": players[..3], "name": name}));
        let phone = Browser::new(server).as_player(&link);
        Furnished { api, browser, players, tournament, tables, league, coming, casual, phone }
    }

    /// The address of one page of each kind, by its kind. A new page is among them as soon as a link leads to it.
    pub fn pages(&self) -> BTreeMap<String, String> {
        let mut pages = crawl(
            &self.browser,
            &[
                desk(&self.tournament),
                desk(&self.tables[0]),
                "/organiser/new?game=thousand".to_owned(),
                "/organiser/matches/new?game=thousand".to_owned(),
            ],
        );
        assert!(pages.contains_key("/organiser/matches/*/hands/*") && pages.contains_key("/hall/*"), "{pages:#?}");
        pages.extend(
            [
                ("/organiser/coming/*/entries", desk(&self.coming) + "/entries"),
                ("/organiser/casual/*", desk(&self.casual)),
            ]
            .map(|(kind, address)| (kind.to_owned(), address)),
        );
        pages
    }

    /// The same for the player's own pages.
    pub fn own_pages(&self) -> BTreeMap<String, String> {
        let starts = [
            "/me".to_owned(),
            "/me/game?game=thousand".to_owned(),
            self.casual.replace("/v1", "/me"),
            self.coming.replace("/v1", "") + "/sign-up",
        ];
        let mut pages = crawl(&self.phone, &starts);
        pages.retain(|kind, _| kind.starts_with("/me") || kind.ends_with("/sign-up"));
        pages
    }

    /// Every page, with the browser that opens it.
    pub fn visits(&self) -> Vec<(&Browser, String, String)> {
        let with =
            |browser, pages: BTreeMap<_, _>| pages.into_iter().map(move |(kind, address)| (browser, kind, address));
        let mut pages = self.pages();
        pages.retain(|kind, _| !kind.starts_with("/me") && !kind.ends_with("/sign-up"));
        with(&self.browser, pages).chain(with(&self.phone, self.own_pages())).collect()
    }

    /// All that the pages can change, as the API tells it.
    pub fn state(&self) -> Vec<Value> {
        let mut all = Vec::from_iter(
            ["players", "keys", "matches", "branches"].map(|list| json!(self.api.items(&format!("/v1/{list}")))),
        );
        for (list, parts) in [("tournaments", &["entries", "rounds", "adjustments"][..]), ("leagues", &["tournaments"])]
        {
            for item in self.api.items(&format!("/v1/{list}")) {
                all.extend(parts.iter().map(|part| json!(self.api.items(&format!("/v1/{list}/{}/{part}", id(&item))))));
                all.push(item);
            }
        }
        all.push(json!(self.browser.open("/organiser/club").form("save").value("_shown")));
        all
    }
}

fn crawl(browser: &Browser, starts: &[String]) -> BTreeMap<String, String> {
    let mut pages = BTreeMap::from_iter(starts.iter().map(|address| (kind_of(address), address.clone())));
    let mut queue = starts.to_vec();
    while let Some(address) = queue.pop() {
        let is_page =
            |link: &String| link.starts_with('/') && !["/export", "/docs", ".ics"].iter().any(|it| link.contains(it));
        for link in browser.open(&address).links().filter(is_page) {
            pages.entry(kind_of(&link)).or_insert_with(|| {
                queue.push(link.clone());
                link
            });
        }
    }
    pages
}
