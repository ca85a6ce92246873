//! What each entry did in each round, and what that scores.

use super::{Round, RoundKind, RoundResult, Scoring, Side, Table, TableStatus, Tournament};
use crate::tournament::Score;

/// What first place earns when the organiser gives no points.
const TOP_POINTS: i64 = 6;

/// One entry's part in one round.
#[derive(Clone, Copy)]
pub(super) struct Appearance<'a> {
    /// An index into the tournament's rounds.
    pub round: usize,
    pub kind: RoundKind,
    table: Option<&'a Table>,
    /// At a table that counts.
    pub finish: Option<Finish<'a>>,
}

/// How a side finished at its table.
#[derive(Clone, Copy)]
pub(super) struct Finish<'a> {
    sides: &'a [Side],
    pub own: &'a Side,
    /// Sides placed above this one. One that forfeits is below all the rest.
    pub above: usize,
    /// Sides that share its place, itself included.
    level: usize,
}

impl Side {
    /// Orders the sides of a table, best first.
    pub(super) fn order(&self) -> (bool, u32) {
        (self.forfeit, if self.forfeit { 0 } else { self.place })
    }
}

impl<'a> Finish<'a> {
    fn new(sides: &'a [Side], own: &'a Side) -> Finish<'a> {
        if own.forfeit {
            return Finish { sides, own, above: sides.len() - 1, level: 1 };
        }
        let above = sides.iter().filter(|side| side.order() < own.order()).count();
        Finish { sides, own, above, level: sides.iter().filter(|side| side.order() == own.order()).count() }
    }

    pub fn other_sides(self) -> impl Iterator<Item = &'a Side> {
        self.sides.iter().filter(move |&side| !std::ptr::eq(side, self.own))
    }

    fn kind(self) -> RoundKind {
        if self.own.forfeit {
            RoundKind::Forfeit
        } else if self.sides.len() > 1 && self.other_sides().all(|side| side.forfeit) {
            RoundKind::Walkover
        } else {
            RoundKind::Match
        }
    }
}

/// The totals of the matches played out in a round.
struct RoundTotals {
    mean: Score,
    highest: i64,
}

pub(super) struct Ledger<'a> {
    pub tournament: &'a Tournament,
    /// By entry, in the order of play.
    pub appearances: Vec<Vec<Appearance<'a>>>,
    round_totals: Vec<RoundTotals>,
}

impl<'a> Ledger<'a> {
    pub fn new(tournament: &'a Tournament) -> Ledger<'a> {
        let appearances = tournament.entries.iter().map(|_| Vec::with_capacity(tournament.rounds.len())).collect();
        let mut ledger = Ledger { tournament, appearances, round_totals: Vec::new() };
        for (index, round) in tournament.rounds.iter().enumerate() {
            ledger.enter_round(index, round);
        }
        ledger
    }

    fn enter_round(&mut self, index: usize, round: &'a Round) {
        let mut totals = Vec::new();
        for table in &round.tables {
            for side in &table.sides {
                let (kind, finish) = match table.status {
                    TableStatus::Open => (RoundKind::Open, None),
                    TableStatus::Cancelled => (RoundKind::Cancelled, None),
                    TableStatus::Counted => {
                        let finish = Finish::new(&table.sides, side);
                        (finish.kind(), Some(finish))
                    }
                };
                if kind == RoundKind::Match {
                    totals.push(side.total);
                }
                self.enter(&side.entries, Appearance { round: index, kind, table: Some(table), finish });
            }
        }
        let unseated = |kind| Appearance { round: index, kind, table: None, finish: None };
        self.enter(&round.byes, unseated(RoundKind::Bye));
        // Those who are out of a knockout have missed nothing.
        if !round.knockout {
            for own in self.appearances.iter_mut().filter(|own| own.last().is_none_or(|last| last.round != index)) {
                own.push(unseated(RoundKind::Missed));
            }
        }
        self.round_totals.push(RoundTotals {
            mean: Score::mean(totals.iter().map(|&total| total.into())).unwrap_or_default(),
            highest: totals.into_iter().max().unwrap_or(0),
        });
    }

    fn enter(&mut self, entries: &[usize], appearance: Appearance<'a>) {
        for &entry in entries {
            if let Some(own) = self.appearances.get_mut(entry) {
                own.push(appearance);
            }
        }
    }

    /// The entry's finishes at tables that count.
    pub fn finishes(&self, entry: usize) -> impl Iterator<Item = Finish<'a>> {
        self.appearances[entry].iter().filter_map(|appearance| appearance.finish)
    }

    /// The entry's rounds under the tournament's own scoring.
    pub fn results(&self, entry: usize) -> Vec<RoundResult> {
        let scored = self.appearances[entry].iter().zip(self.scores(entry, &self.tournament.scoring));
        scored
            .map(|(appearance, score)| RoundResult {
                round: self.tournament.rounds[appearance.round].number,
                kind: appearance.kind,
                table: appearance.table.map(|table| table.number),
                total: appearance.finish.map(|finish| finish.own.total),
                place: appearance.finish.map(|finish| finish.above as u32 + 1),
                score,
            })
            .collect()
    }

    /// What each of the entry's appearances scores.
    pub fn scores(&self, entry: usize, scoring: &Scoring) -> impl Iterator<Item = Score> {
        let appearances = &self.appearances[entry];
        // `bye_score` is in the units of the tournament's own scoring, and means nothing in another's.
        let bye_score = self.tournament.bye_score.as_ref().filter(|_| *scoring == self.tournament.scoring);
        let mut own_mean = None;
        appearances.iter().map(move |appearance| {
            let round = &self.round_totals[appearance.round];
            let mut mean = || {
                let own = own_mean.get_or_insert_with(|| mean_total(appearances));
                own.as_ref().unwrap_or(&round.mean).clone()
            };
            let zero_would_pay = self.tournament.fewest_is_best && matches!(scoring, Scoring::Total);
            match (appearance.kind, appearance.finish) {
                (RoundKind::Bye | RoundKind::Walkover, _) => match (bye_score, scoring) {
                    (Some(score), _) => score.clone(),
                    (None, Scoring::Total) => mean(),
                    (None, Scoring::Wins) => 1.into(),
                    (None, Scoring::Place { points }) => {
                        let list = points.get(&self.tournament.preferred_sides);
                        list.and_then(|list| list.first().cloned()).unwrap_or(TOP_POINTS.into())
                    }
                },
                (RoundKind::Missed, _) if zero_would_pay => round.highest.into(),
                (RoundKind::Cancelled, _) if zero_would_pay => mean(),
                (RoundKind::Forfeit, Some(finish)) if zero_would_pay => finish.own.total.max(round.highest).into(),
                (_, Some(finish)) => match_score(finish, scoring),
                (_, None) => Score::ZERO,
            }
        })
    }
}

fn mean_total(appearances: &[Appearance]) -> Option<Score> {
    let played = appearances.iter().filter(|appearance| appearance.kind == RoundKind::Match);
    Score::mean(played.filter_map(|appearance| Some(appearance.finish?.own.total.into())))
}

fn match_score(finish: Finish, scoring: &Scoring) -> Score {
    let Finish { sides, own, above, level } = finish;
    match scoring {
        Scoring::Total => own.total.into(),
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
    }
}
