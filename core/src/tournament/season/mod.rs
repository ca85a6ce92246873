//! A season's table, from how its nights ended.
//!
//! ```
//! use cardroom_core::tournament::season::{Finish, Night, Season, Value};
//!
//! let finish = |(rank, &who): (u32, &&'static str)| Finish::new(vec![who], rank);
//! let night = |order: &[&'static str]| Night::new((1..).zip(order).map(finish).collect());
//! let mut season = Season::default();
//! season.value = Value::Rank;
//! let rows = season.table(&[night(&["Anna", "Boris", "Clara"]), night(&["Boris", "Clara"])]);
//! // Anna missed the second night, which counts as its last rank plus 1.
//! let scores: Vec<_> = rows.iter().map(|row| (row.player, row.score.to_whole())).collect();
//! assert_eq!(scores, [("Boris", Some(3)), ("Anna", Some(4)), ("Clara", Some(5))]);
//! ```

mod night;
mod settings;
mod tiebreaks;

use std::collections::BTreeMap;

use self::night::Payout;
pub use self::night::{Finish, Night};
pub use self::settings::{Season, SeasonTiebreak, Value};
use super::Score;
use super::count::Item;
use super::ranking::{SharedRanks, best_first};
use super::standings::Sums;

/// The line of one player, or one team, in a season's table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeasonRow<Player> {
    /// The rank, from 1. Rows that no tie-break parts share a rank.
    pub rank: u32,
    pub player: Player,
    /// What the results count as, with `attendance`.
    pub score: Score,
    /// What the nights that were played add to the score, whatever their results.
    pub attendance: Score,
    pub qualified: bool,
    /// The number of nights that were played.
    pub played: u32,
    pub tiebreaks: Vec<(SeasonTiebreak, Option<Score>)>,
    /// The results in the order of play.
    pub results: Vec<SeasonResult>,
    firsts: u32,
    sums: Sums,
}

/// What one night, or one round of it, is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeasonResult {
    /// An index into the nights given.
    pub night: usize,
    /// The round, where each is a result of its own.
    pub round: Option<u32>,
    /// The rank on that night, or the last rank plus 1 if the night was missed.
    pub rank: u32,
    /// The result, multiplied by the night's weight.
    pub value: Score,
    /// Whether the result stands for a night or a round that was not played.
    pub absent: bool,
    pub dropped: bool,
}

impl Season {
    /// Returns whether the lowest score leads. The nights' own scores must all run one way.
    pub fn lowest_wins<Player>(&self, nights: &[Night<Player>]) -> bool {
        match self.value {
            Value::Points => false,
            Value::Rank => true,
            Value::Score | Value::Rounds => nights.first().is_some_and(|night| night.lowest_leads),
        }
    }

    /// Returns a row for everyone who played on some night, best first.
    pub fn table<Player: Ord + Clone>(&self, nights: &[Night<Player>]) -> Vec<SeasonRow<Player>> {
        let lowest_wins = self.lowest_wins(nights);
        let payouts = Vec::from_iter(nights.iter().enumerate().map(|(at, it)| Payout::new(self, it, at, lowest_wins)));
        let mut attended = BTreeMap::<&Player, Vec<(usize, usize)>>::new();
        for (night, payout) in payouts.iter().enumerate() {
            for (index, (finish, _)) in payout.finishes.iter().enumerate() {
                for player in &finish.players {
                    let own = attended.entry(player).or_default();
                    // Someone who is in two entries earns for the better one.
                    own.extend(own.last().is_none_or(|last| last.0 != night).then_some((night, index)));
                }
            }
        }
        let row = |(player, own): (&Player, Vec<_>)| self.unranked_row(player.clone(), &own, &payouts, lowest_wins);
        let mut rows = Vec::from_iter(attended.into_iter().map(row));
        let mut ranking = SharedRanks::all_level(rows.len());
        ranking.refine(|a, b| {
            let (a, b) = (&rows[a], &rows[b]);
            b.qualified.cmp(&a.qualified).then_with(|| best_first(&a.score, &b.score, lowest_wins))
        });
        let fewest_is_best = nights.first().is_some_and(|night| night.fewest_is_best);
        tiebreaks::apply(&self.tiebreaks, &mut rows, &mut ranking, (nights.len(), lowest_wins, fewest_is_best));
        ranking.arrange(rows).map(|(rank, row)| SeasonRow { rank, ..row }).collect()
    }

    /// Counts one player's results. `attended` has the indexes of each night that they played and of their finish.
    fn unranked_row<Player>(
        &self,
        player: Player,
        attended: &[(usize, usize)],
        payouts: &[Payout<Player>],
        lowest_wins: bool,
    ) -> SeasonRow<Player> {
        let mut results = Vec::new();
        let mut waiting = attended.iter().peekable();
        for (night, payout) in payouts.iter().enumerate() {
            let own = waiting.next_if(|it| it.0 == night).map(|it| &payout.finishes[it.1].1);
            results.extend_from_slice(own.unwrap_or(&payout.missed));
        }
        let items =
            results.iter().map(|it| Item { value: &it.value, weight: payouts[it.night].weight, is_played: !it.absent });
        let counted = self.count.apply(&Vec::from_iter(items), lowest_wins);
        counted.dropped.iter().for_each(|&index| results[index].dropped = true);
        let finishes = || attended.iter().map(|&(night, index)| payouts[night].finishes[index].0);
        let nights = Score::from(if lowest_wins { -1 } else { 1 } * attended.len() as i64);
        let attendance = &nights * self.attendance.as_ref().unwrap_or(&Score::ZERO);
        SeasonRow {
            rank: 0,
            player,
            score: &counted.score + &attendance,
            attendance,
            // The mean of no results is 0, which must not pass for a perfect score.
            qualified: counted.qualified && !(lowest_wins && results.is_empty()),
            played: attended.len() as u32,
            tiebreaks: Vec::new(),
            results,
            firsts: finishes().filter(|finish| finish.rank == 1).count() as u32,
            sums: finishes().map(|finish| &finish.sums).sum(),
        }
    }
}
