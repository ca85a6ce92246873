//! An entry's row, with how its rounds were counted.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Criterion, RoundKind, RoundResult, Row};
use crate::tournament::Score;

/// An entry's standing, as [`standings_with`](super::standings_with) gives it.
/// See [`Row`] for the fields that it has too.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    pub entry: usize,
    pub rank: u32,
    /// What the entry started on, what its rounds count as, and its adjustments.
    pub score: Score,
    /// The score on which the entry started, if it did not start level.
    pub carried: Option<Score>,
    pub played: u32,
    /// Whether the entry has played as many rounds as the count asks for.
    pub qualified: bool,
    pub absent: bool,
    /// Whether the entry competes, and does not just fill a table.
    pub ranked: bool,
    pub tiebreaks: Vec<(Criterion, Option<Score>)>,
    pub reached: Option<u32>,
    pub rounds: Vec<CountedRound>,
    pub adjustments: Vec<usize>,
    pub sums: Option<Sums>,
}

/// What an entry did in one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = RoundResult)]
#[non_exhaustive]
pub struct CountedRound {
    pub round: u32,
    pub kind: RoundKind,
    /// The entry's table. A match has none in a round without tables.
    pub table: Option<u32>,
    /// The total of the entry's side, at a table that counts and has totals. Without a table it is the `score`, if
    /// that is a whole number.
    pub total: Option<i64>,
    /// The place of the entry's side, at a table that counts.
    pub place: Option<u32>,
    /// What the round is worth.
    pub score: Score,
    /// Whether the `count` leaves the round out of the entry's score.
    pub dropped: bool,
}

/// The values of the tie-breaks `wins` and `total`, which a season adds up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sums {
    pub wins: Score,
    pub total: Score,
}

impl<'a> std::iter::Sum<&'a Sums> for Sums {
    fn sum<I: Iterator<Item = &'a Sums>>(all: I) -> Sums {
        all.fold(Sums::default(), |sum, it| Sums { wins: &sum.wins + &it.wins, total: &sum.total + &it.total })
    }
}

impl From<Standing> for Row {
    fn from(standing: Standing) -> Row {
        let Standing { entry, rank, score, played, absent, reached, adjustments, .. } = standing;
        let basic = |(criterion, value)| if let Criterion::Basic(it) = criterion { Some((it, value)) } else { None };
        let result = |it: CountedRound| {
            let CountedRound { round, kind, table, total, place, score, .. } = it;
            RoundResult { round, kind, table, total, place, score }
        };
        let tiebreaks = standing.tiebreaks.into_iter().filter_map(basic).collect();
        let rounds = standing.rounds.into_iter().map(result).collect();
        Row { entry, rank, score, played, absent, reached, tiebreaks, rounds, adjustments }
    }
}
