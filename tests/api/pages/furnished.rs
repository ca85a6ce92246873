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
        Furnished { api, browser, players, tournament, tables, league }
    }

    /// The address of one page of each kind, by its kind. A new page is among them as soon as a link leads to it.
    pub fn pages(&self) -> BTreeMap<String, String> {
        let starts = [desk(&self.tournament), desk(&self.tables[0]), "/organiser/new?game=thousand".to_owned()];
        let mut pages = BTreeMap::from_iter(starts.iter().map(|address| (kind_of(address), address.clone())));
        let mut queue = starts.to_vec();
        while let Some(address) = queue.pop() {
            let is_page =
                |link: &String| link.starts_with('/') && !["/export", "/docs"].iter().any(|it| link.contains(it));
            for link in self.browser.open(&address).links().filter(is_page) {
                pages.entry(kind_of(&link)).or_insert_with(|| {
                    queue.push(link.clone());
                    link
                });
            }
        }
        assert!(pages.contains_key("/organiser/matches/*/hands/*") && pages.contains_key("/hall/*"), "{pages:#?}");
        pages
    }

    /// All that the pages can change, as the API tells it.
    pub fn state(&self) -> Vec<Value> {
        let mut all =
            Vec::from_iter(["players", "keys", "matches"].map(|list| json!(self.api.items(&format!("/v1/{list}")))));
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
