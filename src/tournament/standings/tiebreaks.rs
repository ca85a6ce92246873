//! The value of each tie-break.

use std::cmp::Ordering;

use super::ledger::{Finish, Ledger};
use super::{RoundKind, Row, Scoring, Tiebreak};
use crate::tournament::Score;

/// All that a tie-break may look at. `rows` and `ranks` are by entry.
pub(super) struct Evidence<'a> {
    pub ledger: &'a Ledger<'a>,
    pub rows: &'a [Row],
    /// As they stand before this tie-break.
    pub ranks: &'a [u32],
}

impl Evidence<'_> {
    pub fn lowest_wins(&self, tiebreak: Tiebreak) -> bool {
        let tournament = self.ledger.tournament;
        match tiebreak {
            Tiebreak::Total | Tiebreak::Difference => tournament.fewest_is_best,
            Tiebreak::Buchholz | Tiebreak::BuchholzCut1 | Tiebreak::BestMatch => tournament.lowest_score_leads(),
            Tiebreak::Wins | Tiebreak::PlacePoints | Tiebreak::HeadToHead => false,
            Tiebreak::SonnebornBerger | Tiebreak::Lot => false,
        }
    }

    pub fn value(&self, tiebreak: Tiebreak, entry: usize) -> Option<Score> {
        let tournament = self.ledger.tournament;
        let sum_under = |scoring: &Scoring| self.ledger.scores(entry, scoring).sum();
        let finishes = self.ledger.finishes(entry);
        Some(match tiebreak {
            Tiebreak::Wins => sum_under(&Scoring::Wins),
            Tiebreak::Total => sum_under(&Scoring::Total),
            Tiebreak::PlacePoints => match &tournament.scoring {
                own @ Scoring::Place { .. } => sum_under(own),
                _ => sum_under(&Scoring::Place { points: Default::default() }),
            },
            Tiebreak::Difference => finishes.filter_map(|finish| self.difference(finish)).sum(),
            Tiebreak::HeadToHead => {
                let met = finishes.flat_map(|finish| self.opponents(finish));
                let level = met.filter(|&(opponent, _)| self.ranks[opponent] == self.ranks[entry]);
                level.map(|(_, outcome)| outcome as i64).sum::<i64>().into()
            }
            Tiebreak::Buchholz => finishes.filter_map(|finish| self.strength(finish)).sum(),
            Tiebreak::BuchholzCut1 => {
                let strengths: Vec<_> = finishes.filter_map(|finish| self.strength(finish)).collect();
                let weakest = if self.lowest_wins(tiebreak) { strengths.iter().max() } else { strengths.iter().min() };
                &strengths.iter().sum::<Score>() - weakest.unwrap_or(&Score::ZERO)
            }
            Tiebreak::SonnebornBerger => finishes.filter_map(|finish| self.strength_beaten(finish)).sum(),
            Tiebreak::BestMatch => {
                let played = self.rows[entry].rounds.iter().filter(|round| round.kind == RoundKind::Match);
                let scores = played.map(|round| &round.score);
                if self.lowest_wins(tiebreak) { scores.min() } else { scores.max() }?.clone()
            }
            Tiebreak::Lot => lot(tournament.seed, tournament.entries[entry]).into(),
        })
    }

    /// Each entry on another side, and `Greater` if it was beaten.
    fn opponents(&self, finish: Finish) -> impl Iterator<Item = (usize, Ordering)> {
        let met = finish.other_sides().flat_map(move |side| {
            let outcome = side.order().cmp(&finish.own.order());
            side.entries.iter().map(move |&opponent| (opponent, outcome))
        });
        met.filter(|&(opponent, _)| opponent < self.rows.len())
    }

    fn difference(&self, finish: Finish) -> Option<Score> {
        let others = Score::mean(finish.other_sides().filter(|side| !side.forfeit).map(|side| side.total.into()))?;
        let lead = &Score::from(finish.own.total) - &others;
        // Leaving the table keeps a deficit, but not a lead.
        let ahead = (lead < Score::ZERO) == self.ledger.tournament.fewest_is_best;
        (!(finish.own.forfeit && ahead)).then_some(lead)
    }

    fn strength(&self, finish: Finish) -> Option<Score> {
        Score::mean(self.opponents(finish).map(|(opponent, _)| self.rows[opponent].score.clone()))
    }

    fn strength_beaten(&self, finish: Finish) -> Option<Score> {
        Score::mean(self.opponents(finish).map(|(opponent, outcome)| match outcome {
            Ordering::Greater => self.rows[opponent].score.clone(),
            Ordering::Equal if !finish.own.forfeit => self.rows[opponent].score.divided_by(2),
            _ => Score::ZERO,
        }))
    }
}

/// 48 bits, which every JSON reader and spreadsheet holds exactly.
fn lot(seed: u64, key: u64) -> i64 {
    (split_mix(split_mix(seed) ^ key) >> 16) as i64
}

/// One step of SplitMix64. Past draws depend on it, so it must never change.
fn split_mix(state: u64) -> u64 {
    let mut bits = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
