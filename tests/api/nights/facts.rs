//! What was recorded of a night, as the API tells it. Nothing here is derived from other tables.

use std::collections::{BTreeMap, BTreeSet};

use cardroom::rules::{self, Best, Json, Setup};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::support::Api;

pub type Id = String;

#[derive(Clone, Debug, PartialEq)]
pub struct Night {
    pub path: String,
    pub tournament: Tournament,
    pub entries: Vec<Entry>,
    /// The entries that have only a place in line. No table of standings may know of them.
    pub waiting: Vec<Entry>,
    pub rounds: Vec<Round>,
    pub matches: BTreeMap<Id, Match>,
    pub adjustments: Vec<Adjustment>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Tournament {
    pub id: Id,
    pub game: String,
    pub status: String,
    pub played_at: String,
    pub options: Value,
    pub table_sizes: Vec<u8>,
    pub pairing: String,
    pub rounds: Option<usize>,
    pub scoring: Value,
    pub tiebreaks: Vec<String>,
    pub bye_score: Option<f64>,
    pub top: Option<usize>,
    #[serde(flatten)]
    pub regulations: Regulations,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Regulations {
    pub count: Value,
    pub groups: Option<usize>,
    pub legs: Option<usize>,
    pub stages: Vec<Value>,
    pub teams: Value,
    pub categories: Vec<Value>,
    pub third_place: bool,
    pub rated: bool,
    pub hand_limit: Option<u64>,
    pub hand_limits: Value,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Entry {
    pub id: Id,
    pub players: Vec<Id>,
    pub status: String,
    pub sits_out: Vec<usize>,
    #[serde(default)]
    pub members: Vec<Member>,
    pub team: Option<String>,
    pub ranked: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Member {
    pub player_id: Id,
    pub from_round: usize,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Round {
    pub number: usize,
    pub stage: usize,
    pub knockout: bool,
    pub seated_at: String,
    pub tables: Vec<Table>,
    pub byes: Vec<Id>,
    #[serde(default)]
    pub groups: Vec<Vec<Id>>,
    #[serde(default)]
    pub scores: Vec<Written>,
}

/// A total in a round without tables.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Written {
    pub entry_id: Id,
    pub total: f64,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Table {
    pub number: usize,
    pub match_id: Id,
    pub players: Vec<Id>,
    pub entries: Vec<Id>,
    pub status: String,
    pub awaits_confirmation: bool,
    pub hand_count: usize,
    pub sides: Vec<Vec<usize>>,
    #[serde(default)]
    pub consolation: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Match {
    pub id: Id,
    pub result: Option<Posted>,
    pub sheet: Sheet,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Posted {
    pub totals: Option<Vec<i64>>,
    pub forfeit: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Sheet {
    pub totals: Vec<i64>,
    pub places: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Adjustment {
    pub id: Id,
    pub entry_id: Id,
    pub points: f64,
    pub stage: usize,
}

pub fn list<T: DeserializeOwned>(api: &Api, path: &str) -> Vec<T> {
    serde_json::from_value(Value::Array(api.items(path))).unwrap()
}

fn read<T: DeserializeOwned>(value: &Value) -> Option<T> {
    serde_json::from_value(value.clone()).unwrap()
}

impl Night {
    pub fn read(api: &Api, path: &str) -> Night {
        let tournament: Tournament = serde_json::from_value(api.get(path)).unwrap();
        let matches: Vec<Match> = list(api, &format!("/v1/matches?tournament_id={}", tournament.id));
        let rounds: Vec<Round> = list(api, &format!("{path}/rounds"));
        let adjustments: Vec<Adjustment> = list(api, &format!("{path}/adjustments"));
        let takes_part = |entry: &Entry| {
            entry.status != "waiting"
                || adjustments.iter().any(|it| it.entry_id == entry.id)
                || rounds.iter().any(|round| round.placed().contains(&entry.id))
        };
        let (entries, waiting) = list(api, &format!("{path}/entries")).into_iter().partition(takes_part);
        let matches = matches.into_iter().map(|it| (it.id.clone(), it)).collect();
        Night { path: path.to_owned(), tournament, entries, waiting, rounds, matches, adjustments }
    }

    /// The number of stages in the settings. A knockout after the last is one more.
    pub fn planned_stages(&self) -> usize {
        1 + self.tournament.regulations.stages.len()
    }

    pub fn latest_stage(&self) -> usize {
        self.rounds.last().map_or(1, |round| round.stage)
    }

    /// What the settings say of a later stage, or null for the first and for a knockout that follows the last.
    pub fn stated(&self, stage: usize) -> &Value {
        self.tournament.regulations.stages.get(stage.wrapping_sub(2)).unwrap_or(&Value::Null)
    }

    /// The tournament's settings with those of a stage in their place.
    pub fn settings_of(&self, stage: usize) -> Tournament {
        let mut own = self.tournament.clone();
        let stated = self.stated(stage.min(self.planned_stages()));
        if !stated.is_null() {
            own.pairing = read(&stated["pairing"]).unwrap_or(own.pairing);
            own.tiebreaks = read(&stated["tiebreaks"]).unwrap_or(own.tiebreaks);
            own.scoring = read(&stated["scoring"]).unwrap_or(own.scoring);
            own.bye_score = own.bye_score.filter(|_| own.scoring == self.tournament.scoring);
            own.rounds = read(&stated["rounds"]);
            own.regulations.count = stated["count"].clone();
            own.regulations.groups = read(&stated["groups"]);
            own.regulations.legs = read(&stated["legs"]);
            own.regulations.third_place = stated["third_place"] == true;
        }
        own
    }

    pub fn entry(&self, id: &Id) -> &Entry {
        self.entries.iter().find(|entry| entry.id == *id).unwrap()
    }

    pub fn setup(&self, seats: u8) -> Setup {
        Setup { seats, options: Some(Json::of(&self.tournament.options)), ..Setup::default() }
    }

    /// The game's direction, and the number of sides at a table of the preferred size.
    pub fn rules(&self) -> (Best, usize) {
        let game = rules::game(&self.tournament.game).unwrap();
        let sheet = game.open(&self.setup(self.tournament.table_sizes[0])).unwrap();
        (sheet.best(), sheet.sides().len())
    }

    pub fn tables(&self) -> impl Iterator<Item = (&Round, &Table)> {
        self.rounds.iter().flat_map(|round| round.tables.iter().map(move |table| (round, table)))
    }

    pub fn forfeits(&self, table: &Table) -> &[usize] {
        self.matches[&table.match_id].result.as_ref().map_or(&[], |result| &result.forfeit)
    }

    /// The entries of the table's sides that forfeited.
    pub fn forfeiters<'a>(&self, table: &'a Table) -> BTreeSet<&'a Id> {
        let sides = self.forfeits(table).iter().filter(|_| table.counts());
        sides.flat_map(|&side| table.entries_of(side)).collect()
    }
}

impl Round {
    /// All tables but the cancelled ones that have lost an entry to a bye or to a table that stands.
    pub fn standing_tables(&self) -> Vec<&Table> {
        let mut standing = Vec::from_iter(self.tables.iter().filter(|table| !table.is_cancelled()));
        for table in self.tables.iter().rev().filter(|table| table.is_cancelled()) {
            let has_moved = |entry| self.byes.contains(entry) || standing.iter().any(|it| it.entries.contains(entry));
            if !table.entries.iter().any(has_moved) {
                standing.push(table);
            }
        }
        standing.sort_by_key(|table| table.number);
        standing
    }

    /// The entries that have a table, a bye or a score.
    pub fn placed(&self) -> BTreeSet<&Id> {
        let seated = self.standing_tables().into_iter().flat_map(|table| &table.entries);
        seated.chain(&self.byes).chain(self.scores.iter().map(|it| &it.entry_id)).collect()
    }

    pub fn main_tables(&self) -> Vec<&Table> {
        self.standing_tables().into_iter().filter(|table| !table.consolation).collect()
    }

    /// Whether it is a round of a knockout with more than consolation tables.
    pub fn is_main(&self) -> bool {
        self.knockout && !(self.byes.is_empty() && self.main_tables().is_empty())
    }

    pub fn is_final(&self) -> bool {
        self.knockout && self.byes.is_empty() && self.main_tables().len() == 1
    }
}

impl Table {
    pub fn path(&self) -> String {
        format!("/v1/matches/{}", self.match_id)
    }

    pub fn is_cancelled(&self) -> bool {
        self.status == "cancelled"
    }

    pub fn counts(&self) -> bool {
        self.status == "finished" && !self.awaits_confirmation
    }

    pub fn is_awaited(&self) -> bool {
        !self.counts() && !self.is_cancelled()
    }

    pub fn entries_of(&self, side: usize) -> BTreeSet<&Id> {
        self.sides[side].iter().map(|&seat| &self.entries[seat]).collect()
    }
}
