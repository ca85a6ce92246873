//! How one night ended, and the results that a season takes from it.

use std::collections::BTreeMap;

use super::{Season, SeasonResult, Value};
use crate::tournament::Score;
use crate::tournament::standings::{RoundKind, Sums};

/// One tournament of a season.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Night<Player> {
    /// The entries that took part and are ranked.
    pub finishes: Vec<Finish<Player>>,
    /// What the night's results are multiplied by.
    pub weight: Score,
    /// The night's own points by rank, in place of the season's.
    pub points: Option<Vec<Score>>,
    /// Whether the lowest score leads.
    pub lowest_leads: bool,
    /// Whether the game is won by the lowest total.
    pub fewest_is_best: bool,
}

/// How one entry, or one team, ended a night.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finish<Player> {
    /// The players who each earn the result in full.
    pub players: Vec<Player>,
    pub rank: u32,
    /// The score of the first stage.
    pub score: Score,
    /// The number, the kind and the score of each round.
    pub rounds: Vec<(u32, RoundKind, Score)>,
    pub sums: Sums,
}

impl<Player> Night<Player> {
    /// Returns a night of weight 1, on which the highest score leads.
    pub fn new(finishes: Vec<Finish<Player>>) -> Night<Player> {
        Night { finishes, weight: Score::ONE, points: None, lowest_leads: false, fewest_is_best: false }
    }
}

impl<Player> Finish<Player> {
    /// Returns a finish of which only the rank is known.
    pub fn new(players: Vec<Player>, rank: u32) -> Finish<Player> {
        Finish { players, rank, score: Score::ZERO, rounds: Vec::new(), sums: Sums::default() }
    }
}

/// The results that one night gives.
pub(super) struct Payout<'a, Player> {
    pub weight: &'a Score,
    /// Each finish with its results, best first.
    pub finishes: Vec<(&'a Finish<Player>, Vec<SeasonResult>)>,
    /// The results of someone who missed the night.
    pub missed: Vec<SeasonResult>,
}

impl<'a, Player> Payout<'a, Player> {
    pub fn new(season: &Season, night: &'a Night<Player>, index: usize, lowest_wins: bool) -> Payout<'a, Player> {
        // In such a sum, having no result would be the best result.
        let must_fill = lowest_wins && !season.count.is_mean();
        let result = |round, rank, value: &Score, absent| SeasonResult {
            night: index,
            round,
            rank,
            value: value * &night.weight,
            absent,
            dropped: false,
        };
        let mut in_order = Vec::from_iter(&night.finishes);
        in_order.sort_by_key(|finish| finish.rank);
        let mut finishes = Vec::with_capacity(in_order.len());
        for level in in_order.chunk_by(|a, b| a.rank == b.rank) {
            let rank = level[0].rank;
            let beaten = in_order.len() - finishes.len() - level.len();
            let points = points_for(night.points.as_ref().or(season.points.as_ref()), rank, level.len(), beaten);
            let results = |finish: &Finish<Player>| match season.value {
                Value::Points => vec![result(None, rank, &points, false)],
                Value::Score => vec![result(None, rank, &finish.score, false)],
                Value::Rank => vec![result(None, rank, &i64::from(rank).into(), false)],
                Value::Rounds => {
                    let counts = |kind| kind == RoundKind::Match || (must_fill && kind != RoundKind::Open);
                    let rounds = finish.rounds.iter().filter(|it| counts(it.1));
                    rounds
                        .map(|(round, kind, score)| result(Some(*round), rank, score, *kind != RoundKind::Match))
                        .collect()
                }
            };
            finishes.extend(level.iter().map(|&finish| (finish, results(finish))));
        }
        let after_last = in_order.last().map_or(1, |last| last.rank.saturating_add(1));
        let missed = match (&season.absent, season.value) {
            (Some(value), _) => vec![result(None, after_last, value, true)],
            (None, _) if !must_fill => Vec::new(),
            (None, Value::Rank) => vec![result(None, after_last, &i64::from(after_last).into(), true)],
            (None, _) => worst_of_each(finishes.iter().flat_map(|it| &it.1), after_last),
        };
        Payout { weight: &night.weight, finishes, missed }
    }
}

/// Returns the points of each of the entries `sharing` a rank, which have `beaten` so many others.
fn points_for(list: Option<&Vec<Score>>, rank: u32, sharing: usize, beaten: usize) -> Score {
    match list {
        Some(list) => {
            list.iter().skip(rank.saturating_sub(1) as usize).take(sharing).sum::<Score>().divided_by(sharing)
        }
        None => Score::from(1 + beaten as i64),
    }
}

/// Returns the highest result of the night, or of each of its rounds, as results of someone who was absent.
fn worst_of_each<'a>(results: impl Iterator<Item = &'a SeasonResult>, rank: u32) -> Vec<SeasonResult> {
    let mut worst = BTreeMap::new();
    for result in results {
        let known = worst.entry(result.round).or_insert(result);
        *known = std::cmp::max_by_key(*known, result, |it| &it.value);
    }
    worst.into_values().map(|it| SeasonResult { rank, absent: true, ..it.clone() }).collect()
}
