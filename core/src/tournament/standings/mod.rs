//! A tournament's standings, from its results.

mod criterion;
mod input;
mod ledger;
mod order;
mod progress;
mod rows;
mod scores;
mod settings;
mod standing;
#[cfg(test)]
mod tests;
mod tiebreaks;

use serde::Serialize;
use utoipa::ToSchema;

pub use self::criterion::Criterion;
pub use self::input::{Adjustment, Details, Round, Side, Table, TableStatus, Tournament, places};
use self::ledger::Ledger;
pub(super) use self::order::Order;
pub use self::settings::{InvalidSettings, Scoring, Tiebreak};
pub use self::standing::{CountedRound, Standing, Sums};
use self::tiebreaks::TiebreakInput;
pub use self::tiebreaks::lot;
use super::Score;
use super::ranking::SharedRanks;

/// An entry's standing, with all that is needed to check it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The entry's index in [`Tournament::entries`].
    pub entry: usize,
    /// The entry's rank, counted from 1. Entries that are level after all tie-breaks share a rank.
    pub rank: u32,
    /// The sum of the entry's round scores and adjustments.
    pub score: Score,
    /// The number of the entry's rounds of the kind [`RoundKind::Match`].
    pub played: u32,
    /// Whether the entry missed or forfeited every round, and so ranks below all others.
    pub absent: bool,
    /// The number of the last knockout round that the entry was in.
    pub reached: Option<u32>,
    /// The value of each tie-break, in the tournament's order. Only `best_match` can be `None`, before any match.
    pub tiebreaks: Vec<(Tiebreak, Option<Score>)>,
    /// The entry's result in each round, except the knockout rounds that it was not in.
    pub rounds: Vec<RoundResult>,
    /// The indices of the entry's adjustments in [`Tournament::adjustments`].
    pub adjustments: Vec<usize>,
}

/// What an entry did in one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct RoundResult {
    pub round: u32,
    pub kind: RoundKind,
    pub table: Option<u32>,
    /// The total of the entry's side, at a table that counts and has totals.
    pub total: Option<i64>,
    /// The place of the entry's side, at a table that counts.
    pub place: Option<u32>,
    /// What the round adds to the entry's score.
    pub score: Score,
}

/// How an entry spent a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RoundKind {
    /// The entry played a match that counts.
    Match,
    /// The entry was present but got no table.
    Bye,
    /// Every other side forfeited, which scores as a bye.
    Walkover,
    /// The entry's side forfeited its match.
    Forfeit,
    /// The entry was neither seated nor given a bye.
    Missed,
    /// The entry's match does not count yet.
    Open,
    /// The entry's match was cancelled.
    Cancelled,
}

/// Returns a row for every entry, best first. Entries that share a rank stay in their own order.
///
/// ```
/// use cardroom_core::tournament::standings::{Round, Side, Table, Tournament, standings};
///
/// let side = |entry, total, place| Side { entries: vec![entry], total, place, forfeit: false };
/// let table = Table { number: 1, sides: vec![side(0, 400, 2), side(1, 1000, 1)], ..Table::default() };
/// let round = Round { number: 1, tables: vec![table], byes: vec![2], knockout: false };
/// let rows = standings(&Tournament { entries: vec![10, 11, 12], rounds: vec![round], ..Tournament::default() });
/// assert_eq!((rows[1].entry, rows[1].score.to_whole()), (2, Some(700)));
/// ```
pub fn standings(tournament: &Tournament) -> Vec<Row> {
    standings_with(tournament, &Details::default()).into_iter().map(Row::from).collect()
}

/// Returns the [`standings`] of a tournament of which more is known, such as how its rounds count.
///
/// ```
/// use cardroom_core::tournament::standings::{Details, Round, Side, Table, Tournament, standings_with};
///
/// let side = |entry, total, place| Side { entries: vec![entry], total, place, forfeit: false };
/// let table = |number, sides| Table { number, sides, ..Table::default() };
/// let tables = vec![table(1, vec![side(0, 2, 1), side(1, 1, 2)]), table(2, vec![side(2, 90, 2), side(3, 99, 1)])];
/// let round = Round { number: 1, tables, byes: vec![], knockout: true };
/// let mut details = Details::default();
/// details.consolation.insert((1, 2));
/// let cup = Tournament { entries: vec![1, 2, 3, 4], rounds: vec![round], ..Tournament::default() };
/// assert_eq!(Vec::from_iter(standings_with(&cup, &details).iter().map(|row| row.entry)), [0, 1, 3, 2]);
/// ```
pub fn standings_with(tournament: &Tournament, details: &Details) -> Vec<Standing> {
    let ledger = Ledger::new(tournament, details);
    let (mut rows, classes) = rows::unranked(&ledger);
    let order = Order::of(tournament);
    let mut ranking = SharedRanks::all_level(rows.len());
    ranking.refine(|a, b| classes[a].cmp(&classes[b]).then_with(|| order.by_score(&rows[a], &rows[b])));
    let basic = || tournament.tiebreaks.iter().copied().map(Criterion::Basic).collect();
    for (index, criterion) in details.tiebreaks.clone().unwrap_or_else(basic).into_iter().enumerate() {
        let values = TiebreakInput { ledger: &ledger, rows: &rows, ranks: ranking.ranks() }.values(criterion);
        rows.iter_mut().zip(values).for_each(|(row, value)| row.tiebreaks.push((criterion, value)));
        ranking.refine(|a, b| order.by_tiebreak(&rows[a], &rows[b], index));
    }
    ranking.arrange(rows).map(|(rank, row)| Standing { rank, ..row }).collect()
}

impl Tournament {
    /// Returns whether a lower score ranks higher, as it does when a game won by the fewest points is scored by total.
    pub fn lowest_score_leads(&self) -> bool {
        self.fewest_is_best && self.scoring == Scoring::Total
    }
}
