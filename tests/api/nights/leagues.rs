//! A league's table equals a second computation.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::facts::{Entry, Id, Night};
use super::scores::{Kind, Number, Scores, assert_close, exact, mean, whole};
use super::standings::Standings;
use crate::support::{Api, id};

pub fn check(api: &Api, league: &str, settings: &Value, nights: &[Night]) {
    for live in [false, true] {
        let mut earned = BTreeMap::<Id, Vec<Number>>::new();
        for night in nights.iter().filter(|night| live || night.tournament.status == "finished") {
            let shown = api.items(&format!("{}/standings?live={live}", night.path));
            for (player, points) in points(&Standings::new(night, live, &shown), settings) {
                earned.entry(player).or_default().push(points);
            }
        }
        let best = settings["best"].as_u64().map_or(usize::MAX, |best| best as usize);
        let score = |mut points: Vec<Number>| {
            points.sort();
            points.into_iter().rev().take(best).sum::<Number>()
        };
        let scores = BTreeMap::from_iter(earned.into_iter().map(|(player, points)| (player, score(points))));
        let shown = api.items(&format!("{league}/standings?live={live}"));
        let players = BTreeSet::from_iter(shown.iter().map(|row| id(&row["player"])));
        assert_eq!(players, scores.keys().cloned().collect(), "the players of the league");
        for row in shown {
            let own = scores[&id(&row["player"])];
            assert_close(&row["score"], own, &format!("the league score of {row}"));
            assert_eq!(row["rank"], 1 + scores.values().filter(|&&other| other > own).count());
        }
    }
}

fn points(standings: &Standings, settings: &Value) -> BTreeMap<Id, Number> {
    let scores = &standings.scores;
    let has_begun = scores.outings.iter().any(|outing| outing.side.is_some());
    let mut present =
        Vec::from_iter(scores.night.entries.iter().filter(|it| has_begun && !standings.is_absent(&it.id)));
    present.sort_by_key(|entry| standings.rank(&entry.id));
    let mut earned = BTreeMap::new();
    for entry in &present {
        let rank = standings.rank(&entry.id);
        let level = present.iter().filter(|other| standings.rank(&other.id) == rank).count();
        let points = match settings["points"].is_null() {
            true => whole(1 + present.len() - (rank - 1) - level),
            false => {
                let listed = |index: usize| exact(settings["points"][index].as_f64().unwrap_or(0.0));
                mean((rank - 1..).take(level).map(listed)).unwrap()
            }
        };
        for player in earners(scores, entry) {
            earned.entry(player.clone()).or_insert(points);
        }
    }
    earned
}

/// The members who played for the entry, or for whom a substitute did.
fn earners<'a>(scores: &Scores<'a>, entry: &'a Entry) -> BTreeSet<&'a Id> {
    let mut earners = BTreeSet::new();
    for outing in scores.of(&entry.id).filter(|outing| [Kind::Match, Kind::Walkover].contains(&outing.kind)) {
        let table = outing.table.unwrap();
        let is_member = |player: &Id| {
            entry.members.iter().any(|it| it.player_id == *player && it.from_round <= outing.round.number)
        };
        for (player, _) in table.players.iter().zip(&table.entries).filter(|(_, of)| **of == entry.id) {
            match is_member(player) {
                true => earners.extend([player]),
                false => earners.extend(entry.players.iter().filter(|player| is_member(player))),
            }
        }
    }
    if earners.is_empty() { entry.players.iter().collect() } else { earners }
}
