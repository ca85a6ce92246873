//! A league's tables, of its players and of its teams, equal a second computation.

use std::collections::{BTreeMap, BTreeSet};

use cardroom::rules::Best;
use serde_json::{Value, json};

use super::counting::{self, Item, or_last, rank, sign};
use super::facts::{Id, Night};
use super::scores::{Kind, Number, assert_close, exact, mean, whole};
use super::stages::Tables;
use super::standings::Row;
use super::teams::{self, Players};
use crate::support::{Api, id};

/// More results than a night of the kit gives one player.
const MOST_RESULTS: usize = 128;

/// How an entry or a team ended a night.
struct Finish<'a> {
    /// The players, or the team, that earn the result.
    earners: BTreeSet<Id>,
    rank: usize,
    score: Number,
    rounds: Vec<(usize, Kind, Number)>,
    /// The rows whose wins and totals are its own.
    rows: Vec<&'a Row>,
}

/// One night of the season.
struct Ending<'a> {
    /// The weight and the points on which the league holds it.
    terms: &'a Value,
    finishes: Vec<Finish<'a>>,
}

struct Season<'a> {
    settings: &'a Value,
    nights: Vec<Ending<'a>>,
    lowest_wins: bool,
    fewest_is_best: bool,
}

struct Line {
    score: Number,
    /// Each result, and whether it is dropped.
    results: Vec<(Number, bool)>,
    key: Vec<Number>,
}

pub fn check(api: &Api, league: &str, nights: &[(&Night, &Tables)], players: &Players, live: bool) {
    let settings = &api.get(league);
    let held = api.items(&format!("{league}/tournaments"));
    let counts = |(night, tables): &&(&Night, &Tables)| {
        let has_begun = tables.0.iter().flat_map(|stage| &stage.rows).any(|it| it.row.has_result);
        has_begun && (live || night.tournament.status == "finished")
    };
    let own = |terms: &Value| nights.iter().filter(counts).find(|it| it.0.tournament.id == id(terms));
    let counted = Vec::from_iter(held.iter().filter_map(|terms| Some((terms, own(terms)?))));
    let by_score = settings["value"] == "score" || settings["value"] == "rounds";
    let first = counted.first().map(|it| it.1);
    let lowest_wins = settings["value"] == "rank" || (by_score && first.is_some_and(|it| it.1.0[0].lowest_leads));
    let fewest_is_best = first.is_some_and(|it| it.0.rules().0 == Best::Lowest);
    for (tail, finishes) in [("standings", of_entries as fn(_, _) -> _), ("team-standings", of_teams)] {
        let ending = |&(terms, &(night, tables))| Ending { terms, finishes: finishes(night, tables) };
        // A night without teams is none that a team could have missed.
        let nights = counted.iter().map(ending).filter(|it| tail == "standings" || !it.finishes.is_empty()).collect();
        let season = Season { settings, nights, lowest_wins, fewest_is_best };
        season.check(&api.items(&format!("{league}/{tail}?live={live}")));
    }
    for category in settings["categories"].as_array().unwrap() {
        teams::check_category(api, &format!("{league}/standings?live={live}"), category, players);
    }
}

fn of_entries<'a>(night: &'a Night, tables: &'a Tables) -> Vec<Finish<'a>> {
    let finish = |entry: &'a super::facts::Entry| {
        let own = tables.rows_of(&entry.id).filter(|(stage, _)| !tables.0[stage - 1].is_continued);
        let rows = Vec::from_iter(own.map(|(_, it)| &it.row));
        let earners = BTreeSet::from_iter(rows.iter().flat_map(|row| row.earners.iter().cloned()));
        Finish {
            earners: if earners.is_empty() { entry.players.iter().cloned().collect() } else { earners },
            rank: tables.rank(&entry.id),
            score: tables.0[0].row(&entry.id).unwrap().row.score,
            rounds: rows.iter().flat_map(|row| &row.rounds).map(|it| (it.0, it.1, it.2)).collect(),
            rows,
        }
    };
    night.entries.iter().filter(|entry| entry.ranked && !tables.is_absent(&entry.id)).map(finish).collect()
}

fn of_teams<'a>(night: &'a Night, tables: &'a Tables) -> Vec<Finish<'a>> {
    let finish = |teams::Team { key, rank, score, members, .. }| Finish {
        earners: [key].into(),
        rank,
        score,
        rounds: vec![(1, Kind::Match, score)],
        rows: members,
    };
    teams::teams(night, tables).into_iter().filter(|team| !team.absent).map(finish).collect()
}

impl Ending<'_> {
    /// Someone who is in two entries earns for the better.
    fn finish_of(&self, who: &Id) -> Option<&Finish<'_>> {
        self.finishes.iter().filter(|it| it.earners.contains(who)).min_by_key(|it| it.rank)
    }

    fn points(&self, settings: &Value, rank: usize) -> Number {
        let level = self.finishes.iter().filter(|it| it.rank == rank).count();
        match self.terms["points"].as_array().or(settings["points"].as_array()) {
            None => whole(1 + self.finishes.iter().filter(|it| it.rank > rank).count()),
            Some(list) => {
                let listed = |index: usize| exact(list.get(index).and_then(Value::as_f64).unwrap_or(0.0));
                mean((rank - 1..).take(level).map(listed)).unwrap()
            }
        }
    }
}

impl Season<'_> {
    fn check(&self, shown: &[Value]) {
        let everyone = self.nights.iter().flat_map(|it| &it.finishes).flat_map(|it| &it.earners);
        let lines = BTreeMap::from_iter(everyone.map(|who| (who.clone(), self.line(who))));
        let who = |row: &Value| row["team"].as_str().map_or_else(|| id(&row["player"]), str::to_lowercase);
        assert_eq!(BTreeSet::from_iter(shown.iter().map(who)), lines.keys().cloned().collect(), "the league's rows");
        for row in shown {
            let own = &lines[&who(row)];
            assert_close(&row["score"], own.score, &format!("the league score of {row}"));
            assert_eq!(row["rank"], rank(&own.key, lines.values().map(|it| &it.key)), "{row}");
            assert_eq!(row["results"].as_array().unwrap().len(), own.results.len(), "{row}");
            for (result, &(value, dropped)) in row["results"].as_array().unwrap().iter().zip(&own.results) {
                assert_close(&result["points"], value, &format!("{result}"));
                assert_eq!(result["dropped"], json!(dropped), "{row}");
            }
        }
    }

    /// In such a sum, having no result would be the best result.
    fn must_fill(&self) -> bool {
        self.lowest_wins && self.settings["count"]["by"] != "mean"
    }

    /// The results of a finish before they are weighted, each with its round and whether it was played.
    fn earned(&self, night: &Ending, finish: &Finish) -> Vec<(usize, Number, bool)> {
        let counts = |kind| kind == Kind::Match || (self.must_fill() && kind != Kind::Open);
        match self.settings["value"].as_str().unwrap() {
            "points" => vec![(0, night.points(self.settings, finish.rank), true)],
            "score" => vec![(0, finish.score, true)],
            "rank" => vec![(0, whole(finish.rank), true)],
            _ => finish.rounds.iter().filter(|it| counts(it.1)).map(|it| (it.0, it.2, it.1 == Kind::Match)).collect(),
        }
    }

    fn missed(&self, night: &Ending) -> Vec<Number> {
        let all = Vec::from_iter(night.finishes.iter().flat_map(|finish| self.earned(night, finish)));
        let worst = |round| all.iter().filter(|it| it.0 == round).map(|it| it.1).max().unwrap();
        match self.settings["absent"].as_f64() {
            Some(value) => vec![exact(value)],
            None if !self.must_fill() => Vec::new(),
            None if self.settings["value"] == "rank" => {
                vec![whole(1 + night.finishes.iter().map(|it| it.rank).max().unwrap_or(0))]
            }
            None => BTreeSet::from_iter(all.iter().map(|it| it.0)).into_iter().map(worst).collect(),
        }
    }

    fn results(&self, night: &Ending, who: &Id) -> Vec<Item> {
        let weight = exact(night.terms["weight"].as_f64().unwrap());
        let item = |value: Number, is_played| Item { value: value * weight, weight, is_played };
        match night.finish_of(who) {
            Some(finish) => self.earned(night, finish).into_iter().map(|it| item(it.1, it.2)).collect(),
            None => self.missed(night).into_iter().map(|value| item(value, false)).collect(),
        }
    }

    fn line(&self, who: &Id) -> Line {
        let Season { settings, lowest_wins, .. } = *self;
        let by_night = Vec::from_iter(self.nights.iter().map(|night| self.results(night, who)));
        let items = by_night.concat();
        let counted = counting::count(&settings["count"], &items, lowest_wins);
        let finishes = Vec::from_iter(self.nights.iter().filter_map(|night| night.finish_of(who)));
        let attendance = exact(settings["attendance"].as_f64().unwrap_or(0.0)) * whole(finishes.len());
        let score = counted.score - attendance * sign(lowest_wins);
        let is_qualified = counted.qualified && !(lowest_wins && items.is_empty());
        let mut key = vec![whole(usize::from(!is_qualified)), score * sign(lowest_wins)];
        let rows = || finishes.iter().flat_map(|finish| &finish.rows);
        for name in settings["tiebreaks"].as_array().unwrap() {
            match name.as_str().unwrap() {
                "wins" => key.push(-rows().map(|row| row.wins).sum::<Number>()),
                "total" => key.push(rows().map(|row| row.total).sum::<Number>() * sign(self.fewest_is_best)),
                "firsts" => key.push(-whole(finishes.iter().filter(|finish| finish.rank == 1).count())),
                "played" => key.push(-whole(finishes.len())),
                "best_result" => {
                    let played = items.iter().filter(|it| it.is_played).map(|it| it.value);
                    key.extend(or_last(played.min_by_key(|it| it * sign(lowest_wins)), lowest_wins));
                }
                "last_result" => {
                    let of_night = |own: &Vec<Item>| match own.is_empty() {
                        true => vec![None],
                        false => own.iter().rev().map(|it| Some(it.value)).collect(),
                    };
                    let in_turn = by_night.iter().rev().flat_map(of_night).chain(std::iter::repeat(None));
                    key.extend(in_turn.take(MOST_RESULTS).flat_map(|it| or_last(it, lowest_wins)));
                }
                other => panic!("the kit does not know the tie-break {other}"),
            }
        }
        Line { score, results: items.iter().map(|it| it.value).zip(counted.dropped).collect(), key }
    }
}
