//! The standings of teams and of categories equal a second computation.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::counting::{self, Item, rank, sign};
use super::facts::{Id, Night};
use super::scores::{Number, assert_close, whole};
use super::stages::{Tables, entry_id};
use super::standings::Row;
use crate::support::Api;

/// The club's players, as the API gives them.
pub type Players = BTreeMap<Id, Value>;

pub struct Team<'a> {
    /// The name in lower case, by which its spellings are one team.
    pub key: String,
    pub rank: usize,
    pub score: Number,
    pub absent: bool,
    pub members: Vec<&'a Row>,
}

pub fn teams<'a>(night: &Night, tables: &'a Tables) -> Vec<Team<'a>> {
    let first = &tables.0[0];
    let ranked = || first.rows.iter().map(|it| &it.row).filter(|row| row.ranked);
    let mut members = BTreeMap::<_, Vec<_>>::new();
    for row in ranked() {
        night.entry(&row.entry).team.iter().for_each(|team| members.entry(team.to_lowercase()).or_default().push(row));
    }
    let count = &night.tournament.regulations.teams["count"];
    let size = count["best"].as_u64().map(|it| it as usize).or(members.values().map(Vec::len).max()).unwrap_or(0);
    let filler = ranked().map(|row| row.score).chain([whole(0)]).max_by_key(|it| it * sign(first.lowest_leads));
    let filler = filler.unwrap();
    let team = |(key, members): (String, Vec<&'a Row>)| {
        let item = |it: &&Row| Item::new(if it.absent && first.lowest_leads { filler } else { it.score }, !it.absent);
        let mut items = Vec::from_iter(members.iter().map(item));
        items.resize(size.max(members.len()), Item::new(filler, false));
        let counted = counting::count(count, &items, first.lowest_leads);
        let absent = members.iter().all(|row| row.absent);
        let order = (absent, !counted.qualified, counted.score * sign(first.lowest_leads));
        (Team { key, rank: 0, score: counted.score, absent, members }, order)
    };
    let (teams, orders): (Vec<_>, Vec<_>) = members.into_iter().map(team).unzip();
    teams.into_iter().zip(&orders).map(|(team, order)| Team { rank: rank(order, &orders), ..team }).collect()
}

pub fn check_teams(api: &Api, night: &Night, tables: &Tables, live: bool) {
    let expected = teams(night, tables);
    let shown = api.items(&format!("{}/team-standings?live={live}", night.path));
    assert_eq!(shown.len(), expected.len(), "the number of teams");
    for row in shown {
        let own = expected.iter().find(|it| it.key == row["team"].as_str().unwrap().to_lowercase()).unwrap();
        assert_close(&row["score"], own.score, &format!("the score of {row}"));
        assert_eq!(row["rank"], own.rank, "{row}");
        let members = BTreeSet::from_iter(row["members"].as_array().unwrap().iter().map(entry_id));
        assert_eq!(members, own.members.iter().map(|it| it.entry.clone()).collect());
    }
}

/// A deleted player is in no category.
pub fn is_in(category: &Value, player: Option<&Value>) -> bool {
    let player = player.unwrap_or(&Value::Null);
    let born = player["born"].as_i64();
    let has_tag = player["tags"].as_array().is_some_and(|tags| tags.contains(&category["tag"]));
    category["born_from"].as_i64().is_none_or(|from| born.is_some_and(|born| born >= from))
        && category["born_to"].as_i64().is_none_or(|to| born.is_some_and(|born| born <= to))
        && (category["tag"].is_null() || has_tag)
}

/// Checks that a category has just the rows of the standings at `path` that belong to it, ranked among themselves.
pub fn check_category(api: &Api, path: &str, category: &Value, players: &Players) {
    let everyone = |row: &Value| row["players"].as_array().cloned().unwrap_or_else(|| vec![row["player"].clone()]);
    let belongs = |row: &Value| everyone(row).iter().all(|it| is_in(category, players.get(it["id"].as_str().unwrap())));
    let mut expected = Vec::from_iter(api.items(path).into_iter().filter(belongs));
    let ranks = Vec::from_iter(expected.iter().map(|row| row["rank"].as_u64()));
    for (row, own) in expected.iter_mut().zip(&ranks) {
        row["overall_rank"] = json!(own);
        row["rank"] = json!(rank(own, &ranks));
    }
    assert_eq!(api.items(&format!("{path}&category={}", category["name"].as_str().unwrap())), expected);
}
