//! A club that follows a plan, and what must hold of it after each step.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use cardroom::rules::Rng;
use serde_json::{Value, json};

use super::facts::{Id, Night};
use super::plan::{Plan, Step};
use super::stages::{self, Tables};
use super::steps::{ACTIONS, Turn};
use super::teams::{self, Players};
use super::{files, leagues, next_round, ratings, seating};
use crate::support::{Api, Server, id};

const PLAYERS: usize = 20;
/// Names that a spreadsheet or a reader of one could take for something else, and a pair of namesakes.
const AWKWARD_NAMES: [&str; 8] = ["#N/A", "=1+1", "Total", "Ann", "ann", "Пётр; \"П\", мл.", "007", "Zo\u{fffd}"];

/// The names of someone who has signed up and of someone who hides.
pub const UNSEEN_NAMES: [&str; 2] = ["Perfect Stranger", "Shy Violet"];

/// The last two are one team.
pub const TEAMS: [Option<&str>; 5] = [Some("=North"), Some("Юг"), None, Some("East"), Some("EAST")];

/// What the log has once a night has got past its first stage.
pub const LATER_STAGE: &str = "a later stage";

pub struct Club {
    pub plan: Plan,
    key: String,
    scorer_key: String,
    pub league: String,
    nights: Vec<String>,
    pub log: Mutex<Log>,
}

/// What the steps have done so far.
#[derive(Default)]
pub struct Log {
    /// Every request of a step with its status, for the report of a failure.
    pub requests: Vec<String>,
    /// The actions and regulations that the service has taken at least once.
    pub taken: BTreeSet<&'static str>,
    pub merged_away: BTreeSet<Id>,
    /// Each night's exports so far, by its path.
    pub exports: BTreeMap<String, Vec<Vec<u8>>>,
}

/// Puts the league's id in a change of settings that seeds by it.
pub fn with_league(mut change: Value, league: &str) -> Value {
    if change["seeding"] == "league" {
        change["seeding_league_id"] = json!(league.rsplit('/').next());
    }
    change
}

impl Club {
    pub fn found(server: &Server, plan: &Plan) -> Club {
        let key = server.admin().create("/v1/clubs", json!({"name": "Club"}))["key"].as_str().unwrap().to_owned();
        let api = server.anonymous().with_key(&key);
        let names = AWKWARD_NAMES.map(str::to_owned).into_iter().chain((0..).map(|number| format!("P{number}")));
        let create = |(index, name): (usize, String)| {
            let born = [Some(2006), Some(1990), None, Some(2010), Some(2005)][index / 2 % 5];
            id(&api.create("/v1/players", json!({"name": name, "born": born, "tags": &["women"][..index % 3 % 2]})))
        };
        let mut players = Vec::from_iter(names.take(PLAYERS).enumerate().map(create));
        let (mut league, mut terms) = plan.league.clone();
        league["name"] = json!("Season");
        let league = format!("/v1/leagues/{}", id(&api.create("/v1/leagues", league)));
        let mut nights = Vec::new();
        let mut log = Log::default();
        for format in &plan.nights {
            let path = api.tournament(&[], format.settings.clone());
            for (name, change) in &format.regulations {
                let reply = api.send("PATCH", &path, with_league(change.clone(), &league));
                assert!([200, 422].contains(&reply.status), "{}", reply.text());
                log.requests.push(format!("PATCH {path} {change}: {}", reply.status));
                log.taken.extend((reply.status == 200).then_some(name));
            }
            let teams = TEAMS.iter().cycle().map(|team| team.filter(|_| !format.regulations.is_empty()));
            for (entry, team) in players.chunks(format.players_an_entry).take(format.entries).zip(teams) {
                api.create(&format!("{path}/entries"), json!({"players": entry, "team": team}));
            }
            if format.players_an_entry == 1 && !format.regulations.is_empty() {
                api.patch(&path, json!({"signup": {"capacity": format.entries}}));
                server.anonymous().sign_up(&path, UNSEEN_NAMES[0]);
            }
            // A league that adds up scores refuses a night whose scores run the other way.
            let reply = api.send("PUT", &format!("{league}{}", &path["/v1".len()..]), std::mem::take(&mut terms));
            assert!(reply.status == 204 || reply.text().contains("cannot add them up"));
            players.rotate_left(3);
            nights.push(path);
        }
        let scorer = api.create("/v1/keys", json!({"role": "scorer", "name": "Scorer"}));
        let scorer_key = scorer["key"].as_str().unwrap().to_owned();
        Club { plan: plan.clone(), key, scorer_key, league, nights, log: log.into() }
    }

    pub fn organiser(&self, server: &Server) -> Api {
        server.anonymous().with_key(&self.key)
    }

    pub fn read(&self, api: &Api) -> Vec<Night> {
        self.nights.iter().map(|path| Night::read(api, path)).collect()
    }

    /// Answers whether the service took any of the step's requests. `night` may be out of date, as a desk's page is.
    pub fn take(&self, api: &Api, night: &Night, step: Step) -> bool {
        let action = ACTIONS.iter().find(|action| action.name == step.action).unwrap();
        let mut turn = Turn {
            club: self,
            api: api.clone(),
            scorer: api.with_key(&self.scorer_key),
            night,
            players_an_entry: self.plan.nights[step.night].players_an_entry,
            rng: Rng::seeded(step.dice),
            was_taken: false,
        };
        (action.run)(&mut turn);
        if turn.was_taken {
            self.log.lock().unwrap().taken.insert(action.name);
        }
        turn.was_taken
    }

    /// Takes the steps one at a time, and checks everything after each.
    pub fn follow_plan(&self, server: &Server) {
        let api = self.organiser(server);
        for &step in &self.plan.steps {
            let before = self.read(&api);
            let keeps_results = ["rename", "delete_player"].contains(&step.action);
            let earlier_export = keeps_results.then(|| files::export(&api, &before[step.night], step.dice));
            if !self.take(&api, &before[step.night], step) {
                assert_eq!(self.read(&api), before, "a refused request changes nothing");
                continue;
            }
            let nights = self.read(&api);
            // A deletion frees a place, and the file still has the first in line as waiting.
            if let Some(export) = earlier_export.filter(|_| nights[step.night].waiting == before[step.night].waiting) {
                files::check_changes_nothing(&api, &nights[step.night], &export);
            }
            let is_touched = |index: usize| index == step.night || keeps_results || nights[index] != before[index];
            self.check(server, &api, &nights, is_touched, step.dice);
            if step.dice.is_multiple_of(3) {
                files::check_standings_come_back(server, &api, &nights[step.night]);
            }
        }
    }

    /// All that must hold. Only the nights that were touched are looked at one by one.
    pub fn check(&self, server: &Server, api: &Api, nights: &[Night], is_touched: impl Fn(usize) -> bool, dice: u64) {
        let players = Players::from_iter(api.items("/v1/players").into_iter().map(|it| (id(&it), it)));
        let merged_away = self.log.lock().unwrap().merged_away.clone();
        let both = [false, true].map(|live| Vec::from_iter(nights.iter().map(|it| Tables::new(api, it, live))));
        ratings::check(api, nights);
        for (index, night) in nights.iter().enumerate().filter(|&(index, _)| is_touched(index)) {
            let settings = &self.plan.nights[index].settings;
            let is_in_later_stage = night.latest_stage().min(night.planned_stages()) > 1;
            self.log.lock().unwrap().taken.extend(is_in_later_stage.then_some(LATER_STAGE));
            seating::check_places(night, &merged_away);
            seating::check_date(night, settings);
            for (live, tables) in [false, true].into_iter().zip(&both) {
                stages::check(api, night, &tables[index], live);
                teams::check_teams(api, night, &tables[index], live);
            }
            for category in &night.tournament.regulations.categories {
                teams::check_category(api, &format!("{}/standings?live=true", night.path), category, &players);
            }
            files::check_public(&server.anonymous(), night, &players);
            let export = files::export(api, night, dice);
            files::check_round_trip(server, api, night, settings, &export, dice);
            self.log.lock().unwrap().exports.entry(night.path.clone()).or_default().push(export);
        }
        for (live, tables) in [false, true].into_iter().zip(&both) {
            leagues::check(api, &self.league, &Vec::from_iter(nights.iter().zip(tables)), &players, live);
        }
        for (index, night) in nights.iter().enumerate().filter(|&(index, _)| is_touched(index)) {
            next_round::check(api, night, &both[0][index], &players);
        }
    }
}
