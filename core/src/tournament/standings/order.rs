//! Which of two rows is the better, by score and by each tie-break.

use std::cmp::Ordering;

use super::{CountedRound, Criterion, RoundKind, Standing, Tiebreak, Tournament};
use crate::tournament::Score;
use crate::tournament::ranking::{best_first, in_turn, missing_last};

/// The directions in which a tournament's figures run. Under each comparison the better row is the lesser.
#[derive(Clone, Copy, Debug)]
pub(in crate::tournament) struct Order {
    pub lowest_leads: bool,
    fewest_is_best: bool,
}

impl Order {
    pub fn of(tournament: &Tournament) -> Order {
        Order { lowest_leads: tournament.lowest_score_leads(), fewest_is_best: tournament.fewest_is_best }
    }

    /// Returns whether the lower value of a tie-break is the better.
    pub fn lowest_wins(self, criterion: Criterion) -> bool {
        use Tiebreak::*;
        match criterion {
            Criterion::Basic(Total | Difference) => self.fewest_is_best,
            Criterion::Basic(Buchholz | BuchholzCut1 | BestMatch) | Criterion::LastRound => self.lowest_leads,
            Criterion::Basic(Wins | PlacePoints | HeadToHead | SonnebornBerger | Lot) | Criterion::Played => false,
        }
    }

    pub fn by_score(self, a: &Standing, b: &Standing) -> Ordering {
        best_first(&a.score, &b.score, self.lowest_leads)
    }

    /// Compares two rows by the tie-break at this index of their lists.
    pub fn by_tiebreak(self, a: &Standing, b: &Standing, index: usize) -> Ordering {
        let (criterion, value) = &a.tiebreaks[index];
        let lowest_wins = self.lowest_wins(*criterion);
        match criterion {
            Criterion::LastRound => in_turn(latest_first(a), latest_first(b), lowest_wins),
            _ => missing_last(value.as_ref(), b.tiebreaks[index].1.as_ref(), lowest_wins),
        }
    }

    /// Compares rows of two groups by score and then by tie-breaks. They have not met, so head to head says nothing.
    pub fn across_groups(self, a: &Standing, b: &Standing) -> Ordering {
        let telling = (0..a.tiebreaks.len()).filter(|&index| a.tiebreaks[index].0 != Tiebreak::HeadToHead.into());
        telling.fold(self.by_score(a, b), |order, index| order.then_with(|| self.by_tiebreak(a, b, index)))
    }
}

/// Returns the scores of a row's rounds from the last to the first. A match that is still open has none.
pub(super) fn latest_first(row: &Standing) -> impl Iterator<Item = Option<&Score>> {
    row.rounds.iter().rev().map(|it: &CountedRound| (it.kind != RoundKind::Open).then_some(&it.score))
}
