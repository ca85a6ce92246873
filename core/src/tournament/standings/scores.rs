//! What each round scores under one scoring.

use std::cell::OnceCell;

use super::ledger::{Appearance, Finish, Ledger};
use super::{RoundKind, Scoring};
use crate::tournament::Score;

/// What first place earns when the organiser gives no points.
const TOP_POINTS: i64 = 6;

/// A ledger read under the tournament's own scoring, or under that of a tie-break.
pub(super) struct RoundScores<'a> {
    ledger: &'a Ledger<'a>,
    scoring: &'a Scoring,
    /// Each round's worst score, computed on demand because few rounds need it.
    worst: Vec<OnceCell<Score>>,
}

impl<'a> RoundScores<'a> {
    pub fn new(ledger: &'a Ledger<'a>, scoring: &'a Scoring) -> RoundScores<'a> {
        RoundScores { ledger, scoring, worst: vec![OnceCell::new(); ledger.tournament.rounds.len()] }
    }

    /// Returns the sum of an entry's rounds, without adjustments.
    pub fn sum(&self, entry: usize) -> Score {
        self.ledger.appearances[entry].iter().map(|appearance| self.of(entry, appearance)).sum()
    }

    /// Returns what one round scores for an entry.
    pub fn of(&self, entry: usize, appearance: &Appearance) -> Score {
        if let Some(total) = appearance.written {
            // Without opponents there is no place and no win.
            return if *self.scoring == Scoring::Total { total.clone() } else { Score::ZERO };
        }
        let earned = appearance.finish.and_then(|finish| self.earned(finish));
        match appearance.kind {
            RoundKind::Match => earned.unwrap_or_else(|| self.cancelled(entry, appearance.round)),
            RoundKind::Bye | RoundKind::Walkover => self.bye(entry, appearance.round),
            RoundKind::Forfeit => self.forfeit(appearance, earned),
            RoundKind::Cancelled => self.cancelled(entry, appearance.round),
            RoundKind::Missed if self.lowest_leads() => self.worst_of_round(appearance.round),
            RoundKind::Missed | RoundKind::Open => Score::ZERO,
        }
    }

    /// Returns whether the lowest score leads. Then 0 is a perfect round, and cannot stand for one without a result.
    fn lowest_leads(&self) -> bool {
        self.ledger.tournament.fewest_is_best && matches!(self.scoring, Scoring::Total)
    }

    fn worst(&self, scores: impl Iterator<Item = Score>) -> Option<Score> {
        if self.lowest_leads() { scores.max() } else { scores.min() }
    }

    fn cancelled(&self, entry: usize, round: usize) -> Score {
        if self.lowest_leads() { self.ledger.usual_total(entry, round) } else { Score::ZERO }
    }

    fn bye(&self, entry: usize, round: usize) -> Score {
        let tournament = self.ledger.tournament;
        // `bye_score` is in the units of the tournament's own scoring, and means nothing in another's.
        let stated = tournament.bye_score.as_ref().filter(|_| *self.scoring == tournament.scoring);
        match (stated, self.scoring) {
            (Some(score), _) => score.clone(),
            (None, Scoring::Total) => self.ledger.usual_total(entry, round),
            (None, Scoring::Wins) => 1.into(),
            (None, Scoring::Place { points }) => {
                let list = points.get(&tournament.preferred_sides);
                list.and_then(|list| list.first().cloned()).unwrap_or(TOP_POINTS.into())
            }
        }
    }

    /// Returns the score of a forfeit. Leaving must not beat playing, nor beat the side that was left alone at the
    /// table.
    fn forfeit(&self, appearance: &Appearance, earned: Option<Score>) -> Score {
        let others = appearance.finish.into_iter().flat_map(Finish::other_sides);
        let stayed = others.filter(|side| !side.forfeit).flat_map(|side| &side.entries);
        let walkovers = self.in_round(appearance.round, stayed.copied(), &[RoundKind::Walkover]);
        let worst_of_round = self.worst_of_round(appearance.round);
        self.worst(walkovers.chain(earned).chain([worst_of_round])).unwrap_or_default()
    }

    /// Returns the worst score of those who played in a round or, if nobody did, of those who were there.
    fn worst_of_round(&self, round: usize) -> Score {
        let among = |kinds| self.worst(self.in_round(round, 0..self.ledger.appearances.len(), kinds));
        let unplayed = || among(&[RoundKind::Bye, RoundKind::Walkover, RoundKind::Cancelled]);
        self.worst[round].get_or_init(|| among(&[RoundKind::Match]).or_else(unplayed).unwrap_or_default()).clone()
    }

    /// Returns the scores of those of the entries who spent the round in one of these ways.
    fn in_round(
        &self,
        round: usize,
        entries: impl Iterator<Item = usize>,
        kinds: &'static [RoundKind],
    ) -> impl Iterator<Item = Score> {
        entries.filter_map(move |entry| {
            let appearance = self.ledger.appearance(entry, round).filter(|it| kinds.contains(&it.kind))?;
            Some(self.of(entry, appearance))
        })
    }

    /// Returns what a side's own result is worth, or `None` if it is scored by total and has no totals.
    fn earned(&self, finish: Finish) -> Option<Score> {
        let Finish { sides, own, above, level, total } = finish;
        Some(match self.scoring {
            Scoring::Total => total?.into(),
            Scoring::Wins if above == 0 && !own.forfeit => Score::from(1).divided_by(level),
            Scoring::Wins => Score::ZERO,
            Scoring::Place { points } => match points.get(&sides.len()) {
                Some(list) => list.iter().skip(above).take(level).sum::<Score>().divided_by(level),
                None if sides.len() == 1 && !own.forfeit => TOP_POINTS.into(),
                None => {
                    let steps_above_last: usize = (above..above + level).map(|place| sides.len() - 1 - place).sum();
                    Score::from(TOP_POINTS * steps_above_last as i64).divided_by(level * (sides.len() - 1))
                }
            },
        })
    }
}
