//! The value of each tie-break.

use std::cmp::Ordering;

use super::ledger::{Finish, Ledger};
use super::order::{Order, latest_first};
use super::scores::RoundScores;
use super::{Criterion, RoundKind, Scoring, Standing, Tiebreak};
use crate::tournament::Score;

/// All that a tie-break may look at. `rows` and `ranks` are by entry.
pub(super) struct TiebreakInput<'a> {
    pub ledger: &'a Ledger<'a>,
    pub rows: &'a [Standing],
    /// The ranks before this tie-break, from which head-to-head knows who is still level.
    pub ranks: &'a [u32],
}

impl TiebreakInput<'_> {
    fn lowest_wins(&self, tiebreak: Tiebreak) -> bool {
        Order::of(self.ledger.tournament).lowest_wins(tiebreak.into())
    }

    /// Returns each entry's value of a tie-break.
    pub fn values(&self, criterion: Criterion) -> Vec<Option<Score>> {
        let rows = self.rows.iter();
        match criterion {
            Criterion::Basic(tiebreak) => self.basic_values(tiebreak),
            Criterion::Played => rows.map(|row| Some(i64::from(row.played).into())).collect(),
            Criterion::LastRound => rows.map(|row| latest_first(row).flatten().next().cloned()).collect(),
        }
    }

    fn basic_values(&self, tiebreak: Tiebreak) -> Vec<Option<Score>> {
        let tournament = self.ledger.tournament;
        let each = |value: &dyn Fn(usize) -> Score| (0..self.rows.len()).map(|entry| Some(value(entry))).collect();
        let sum_under = |scoring: &Scoring| {
            let scores = RoundScores::new(self.ledger, scoring);
            each(&|entry| scores.sum(entry))
        };
        let sum_of = |value: fn(&Self, Finish) -> Option<Score>| {
            each(&|entry| self.ledger.finishes(entry).filter_map(|finish| value(self, finish)).sum())
        };
        match tiebreak {
            Tiebreak::Wins => sum_under(&Scoring::Wins),
            Tiebreak::Total => sum_under(&Scoring::Total),
            Tiebreak::PlacePoints => match &tournament.scoring {
                own @ Scoring::Place { .. } => sum_under(own),
                _ => sum_under(&Scoring::Place { points: Default::default() }),
            },
            Tiebreak::Difference => sum_of(Self::difference),
            Tiebreak::HeadToHead => each(&|entry| self.head_to_head(entry)),
            Tiebreak::Buchholz => sum_of(Self::strength),
            Tiebreak::BuchholzCut1 => each(&|entry| self.strength_without_weakest(entry)),
            Tiebreak::SonnebornBerger => sum_of(Self::strength_beaten),
            Tiebreak::BestMatch => self.rows.iter().map(|row| self.best_match(row)).collect(),
            Tiebreak::Lot => each(&|entry| lot(tournament.seed, tournament.entries[entry]).into()),
        }
    }

    /// Returns the times that an entry was placed above one that is still level with it, minus the times below.
    fn head_to_head(&self, entry: usize) -> Score {
        let met = self.ledger.finishes(entry).flat_map(|finish| self.opponents(finish));
        let level = met.filter(|&(opponent, _)| self.ranks[opponent] == self.ranks[entry]);
        level.map(|(_, outcome)| outcome as i64).sum::<i64>().into()
    }

    /// Returns an entry's Buchholz score without its weakest table.
    fn strength_without_weakest(&self, entry: usize) -> Score {
        let strengths: Vec<_> = self.ledger.finishes(entry).filter_map(|finish| self.strength(finish)).collect();
        let lowest_wins = self.lowest_wins(Tiebreak::BuchholzCut1);
        let weakest = if lowest_wins { strengths.iter().max() } else { strengths.iter().min() };
        &strengths.iter().sum::<Score>() - weakest.unwrap_or(&Score::ZERO)
    }

    fn best_match(&self, row: &Standing) -> Option<Score> {
        let scores = row.rounds.iter().filter(|round| round.kind == RoundKind::Match).map(|round| &round.score);
        if self.lowest_wins(Tiebreak::BestMatch) { scores.min() } else { scores.max() }.cloned()
    }

    /// Returns each entry on another side, with `Greater` if that side was beaten.
    fn opponents(&self, finish: Finish) -> impl Iterator<Item = (usize, Ordering)> {
        let met = finish.other_sides().flat_map(move |side| {
            let outcome = side.order().cmp(&finish.own.order());
            side.entries.iter().map(move |&opponent| (opponent, outcome))
        });
        met.filter(|&(opponent, _)| opponent < self.rows.len())
    }

    /// Returns a side's total minus the mean total of the other sides that did not forfeit.
    fn difference(&self, finish: Finish) -> Option<Score> {
        let others = Score::mean(finish.other_sides().filter(|side| !side.forfeit).map(|side| side.total.into()))?;
        let lead = &Score::from(finish.total?) - &others;
        // Leaving the table keeps a deficit, but not a lead.
        let ahead = (lead < Score::ZERO) == self.ledger.tournament.fewest_is_best;
        (!(finish.own.forfeit && ahead)).then_some(lead)
    }

    /// Returns what one match adds to the Buchholz score. It is a mean, so that a larger table does not add more.
    fn strength(&self, finish: Finish) -> Option<Score> {
        Score::mean(self.opponents(finish).map(|(opponent, _)| self.rows[opponent].score.clone()))
    }

    /// Returns what one match adds to the Sonneborn-Berger score.
    fn strength_beaten(&self, finish: Finish) -> Option<Score> {
        Score::mean(self.opponents(finish).map(|(opponent, outcome)| match outcome {
            Ordering::Greater => self.rows[opponent].score.clone(),
            Ordering::Equal if !finish.own.forfeit => self.rows[opponent].score.divided_by(2),
            _ => Score::ZERO,
        }))
    }
}

/// Draws an entry's lot from its own key, so that it does not change when others come or go.
///
/// It has 48 bits, which every JSON reader and spreadsheet holds exactly.
///
/// ```
/// use cardroom_core::tournament::standings::lot;
///
/// assert_ne!(lot(1, 7), lot(2, 7));
/// ```
pub fn lot(seed: u64, key: u64) -> i64 {
    (split_mix(split_mix(seed) ^ key) >> 16) as i64
}

/// Takes one step of SplitMix64. Past draws depend on it, so it must never change.
fn split_mix(state: u64) -> u64 {
    let mut bits = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
