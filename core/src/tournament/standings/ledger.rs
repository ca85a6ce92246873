//! What each entry did in each round.

use std::cell::OnceCell;

use super::{Details, Round, RoundKind, Side, Table, TableStatus, Tournament};
use crate::tournament::Score;

/// One entry's part in one round.
#[derive(Clone, Copy)]
pub(super) struct Appearance<'a> {
    /// An index into the tournament's rounds.
    pub round: usize,
    pub kind: RoundKind,
    pub table: Option<&'a Table>,
    /// The result of the entry's side, if its table counts.
    pub finish: Option<Finish<'a>>,
    /// The entry's total in a round without tables.
    pub written: Option<&'a Score>,
}

impl Appearance<'_> {
    fn total(&self) -> Option<Score> {
        self.written.cloned().or_else(|| Some(self.finish?.total?.into()))
    }
}

/// How a side finished at its table.
#[derive(Clone, Copy)]
pub(super) struct Finish<'a> {
    /// All sides at the table, this one included.
    pub sides: &'a [Side],
    pub own: &'a Side,
    /// The number of sides placed above this one. A side that forfeits is below all the rest.
    pub above: usize,
    /// The number of sides that share this one's place, itself included.
    pub level: usize,
    /// The side's total, if the result has totals.
    pub total: Option<i64>,
}

impl Side {
    /// Returns a key that sorts the sides of a table best first, with forfeits last.
    pub(super) fn order(&self) -> (bool, u32) {
        (self.forfeit, if self.forfeit { 0 } else { self.place })
    }
}

impl<'a> Finish<'a> {
    fn new(sides: &'a [Side], own: &'a Side, total: Option<i64>) -> Finish<'a> {
        if own.forfeit {
            return Finish { sides, own, above: sides.len() - 1, level: 1, total };
        }
        let above = sides.iter().filter(|side| side.order() < own.order()).count();
        let level = sides.iter().filter(|side| side.order() == own.order()).count();
        Finish { sides, own, above, level, total }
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

/// A tournament's results arranged by entry. It knows no scoring, so the score and every tie-break can share it.
pub(super) struct Ledger<'a> {
    pub tournament: &'a Tournament,
    pub details: &'a Details,
    /// For each entry, its appearances in the order of play.
    pub appearances: Vec<Vec<Appearance<'a>>>,
    /// For each round, the totals of the matches that were played out.
    totals: Vec<Vec<Score>>,
    /// For each entry, its mean total, computed when first needed.
    own_means: Vec<OnceCell<Option<Score>>>,
    /// For each round, its mean total, computed when first needed.
    round_means: Vec<OnceCell<Option<Score>>>,
}

impl<'a> Ledger<'a> {
    pub fn new(tournament: &'a Tournament, details: &'a Details) -> Ledger<'a> {
        let mut ledger = Ledger {
            tournament,
            details,
            appearances: tournament.entries.iter().map(|_| Vec::with_capacity(tournament.rounds.len())).collect(),
            totals: Vec::new(),
            own_means: vec![OnceCell::new(); tournament.entries.len()],
            round_means: vec![OnceCell::new(); tournament.rounds.len()],
        };
        for (index, round) in tournament.rounds.iter().enumerate() {
            ledger.enter_round(index, round);
        }
        ledger
    }

    fn enter_round(&mut self, index: usize, round: &'a Round) {
        let mut totals = Vec::new();
        for table in &round.tables {
            let has_totals = self.details.has_totals(round, table);
            for side in &table.sides {
                let (kind, finish) = match table.status {
                    TableStatus::Open => (RoundKind::Open, None),
                    TableStatus::Cancelled => (RoundKind::Cancelled, None),
                    TableStatus::Counted => {
                        let finish = Finish::new(&table.sides, side, has_totals.then_some(side.total));
                        (finish.kind(), Some(finish))
                    }
                };
                if kind == RoundKind::Match && has_totals {
                    totals.push(side.total.into());
                }
                self.enter(&side.entries, Appearance { round: index, kind, table: Some(table), finish, written: None });
            }
        }
        let unseated = |kind| Appearance { round: index, kind, table: None, finish: None, written: None };
        for (entry, total) in self.details.scores.get(&round.number).into_iter().flatten() {
            totals.push(total.clone());
            self.enter(&[*entry], Appearance { written: Some(total), ..unseated(RoundKind::Match) });
        }
        self.enter(&round.byes, unseated(RoundKind::Bye));
        // Those who are out of a knockout have missed nothing.
        if !round.knockout {
            for own in self.appearances.iter_mut().filter(|own| own.last().is_none_or(|last| last.round != index)) {
                own.push(unseated(RoundKind::Missed));
            }
        }
        self.totals.push(totals);
    }

    fn enter(&mut self, entries: &[usize], appearance: Appearance<'a>) {
        for &entry in entries {
            if let Some(own) = self.appearances.get_mut(entry) {
                own.push(appearance);
            }
        }
    }

    /// Returns the entry's finishes at tables that count.
    pub fn finishes(&self, entry: usize) -> impl Iterator<Item = Finish<'a>> {
        self.appearances[entry].iter().filter_map(|appearance| appearance.finish)
    }

    pub fn appearance(&self, entry: usize, round: usize) -> Option<&Appearance<'a>> {
        let own = self.appearances.get(entry)?;
        own.binary_search_by_key(&round, |appearance| appearance.round).ok().map(|index| &own[index])
    }

    /// Returns what stands in for a total that the entry lacks: its own mean or, until it has one, the round's.
    pub fn usual_total(&self, entry: usize, round: usize) -> Score {
        let own = self.own_means[entry].get_or_init(|| {
            let played = self.appearances[entry].iter().filter(|appearance| appearance.kind == RoundKind::Match);
            Score::mean(played.filter_map(Appearance::total))
        });
        own.as_ref().or_else(|| self.round_mean(round)).cloned().unwrap_or_default()
    }

    /// Returns a round's mean total.
    ///
    /// Where fewest is best, 0 would be a perfect round, so a round without totals takes the tournament's mean.
    fn round_mean(&self, round: usize) -> Option<&Score> {
        let all = self.totals.iter().flatten().cloned();
        let of_tournament = || self.tournament.fewest_is_best.then(|| Score::mean(all))?;
        let own = self.totals[round].iter().cloned();
        self.round_means[round].get_or_init(|| Score::mean(own).or_else(of_tournament)).as_ref()
    }
}
