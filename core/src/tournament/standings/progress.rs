//! What outranks any score: having played at all, and how far an entry got in a knockout.

use std::cmp::Reverse;

use super::ledger::{Appearance, Ledger};
use super::{Round, RoundKind};

/// How far an entry got. The better is the lesser, so the order of variants and fields is the ranking.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Progress {
    /// The entry played in the knockout itself.
    Knockout {
        /// The last round in which the entry was still in the knockout itself.
        round: Reverse<usize>,
        /// The number of sides above the entry in the round that decides the knockout, and 0 in any other round.
        sides_above: usize,
        elimination: Elimination,
    },
    /// The entry took part, but not in the knockout itself, if there was one.
    Preliminary(Elimination),
    /// The entry missed or forfeited every round.
    Absent,
}

/// What became of an entry afterwards, which separates those who got equally far. The lesser is the better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Elimination {
    /// No later round has been seated, so the entry may be still in.
    Waiting,
    /// The entry went on to consolation tables, of which this is the last.
    Consolation { round: Reverse<usize>, table: u32, sides_above: usize },
    /// The entry went no further.
    Out,
    /// The entry left before it could play for third place.
    Conceded,
}

/// The means of finding each entry's [`Progress`], with the end of the knockout worked out once.
pub(super) struct Progresses<'a> {
    ledger: &'a Ledger<'a>,
    /// The last round of the knockout itself, and how that decides it, if it does.
    last: Option<(usize, Option<KnockoutEnding>)>,
}

/// The way in which a round decides a knockout.
#[derive(Clone, Copy)]
enum KnockoutEnding {
    /// The round has no byes, and one table besides any consolation tables.
    Final,
    /// All but one entry forfeited, so no final can follow.
    LastOneLeft,
}

impl<'a> Progresses<'a> {
    pub fn new(ledger: &'a Ledger<'a>) -> Progresses<'a> {
        let is_main = |round: &Round| round.knockout && (main_tables(ledger, round) > 0 || !round.byes.is_empty());
        let last = ledger.tournament.rounds.iter().rposition(is_main);
        Progresses { ledger, last: last.map(|last| (last, ending(ledger, last))) }
    }

    /// Returns the entry's appearances in knockout rounds, the latest first.
    pub fn knockout_rounds(&self, entry: usize) -> impl Iterator<Item = &Appearance<'a>> {
        self.ledger.appearances[entry].iter().rev().filter(|it| self.ledger.tournament.rounds[it.round].knockout)
    }

    fn is_semi_final(&self, appearance: Option<&Appearance>) -> bool {
        matches!(appearance.zip(self.last), Some((it, (last, Some(KnockoutEnding::Final)))) if it.round + 1 == last)
    }

    pub fn of(&self, entry: usize) -> Progress {
        let stayed_away = |it: &Appearance| matches!(it.kind, RoundKind::Missed | RoundKind::Forfeit);
        if self.ledger.appearances[entry].iter().all(stayed_away) {
            return Progress::Absent;
        }
        let above = |appearance: &Appearance| appearance.finish.map_or(0, |finish| finish.above);
        let furthest = self.knockout_rounds(entry).find(|it| !is_consolation(self.ledger, it));
        let last = self.last.filter(|&(last, _)| furthest.is_some_and(|it| it.round == last));
        let elimination = match self.knockout_rounds(entry).next().filter(|it| is_consolation(self.ledger, it)) {
            Some(it) => {
                let table = it.table.map_or(0, |table| table.number);
                Elimination::Consolation { round: Reverse(it.round), table, sides_above: above(it) }
            }
            None if last.is_some() => Elimination::Waiting,
            None if self.ledger.details.conceding.contains(&entry) && self.is_semi_final(furthest) => {
                Elimination::Conceded
            }
            None => Elimination::Out,
        };
        let Some(furthest) = furthest else { return Progress::Preliminary(elimination) };
        let sides_above = match last.and_then(|(_, ending)| ending) {
            Some(KnockoutEnding::Final) => above(furthest),
            Some(KnockoutEnding::LastOneLeft) => usize::from(furthest.kind == RoundKind::Forfeit),
            None => 0,
        };
        Progress::Knockout { round: Reverse(furthest.round), sides_above, elimination }
    }
}

fn is_consolation(ledger: &Ledger, appearance: &Appearance) -> bool {
    let round = &ledger.tournament.rounds[appearance.round];
    appearance.table.is_some_and(|table| ledger.details.is_consolation(round, table))
}

/// Returns the number of a round's tables that are not consolation tables.
fn main_tables(ledger: &Ledger, round: &Round) -> usize {
    round.tables.iter().filter(|table| !ledger.details.is_consolation(round, table)).count()
}

/// Returns how the round at index `last` decides the knockout, if it does.
fn ending(ledger: &Ledger, last: usize) -> Option<KnockoutEnding> {
    let round = &ledger.tournament.rounds[last];
    if main_tables(ledger, round) == 1 && round.byes.is_empty() {
        return Some(KnockoutEnding::Final);
    }
    let taking_part = (0..ledger.appearances.len()).filter_map(|entry| ledger.appearance(entry, last));
    let left = taking_part.filter(|it| it.kind != RoundKind::Forfeit && !is_consolation(ledger, it));
    (left.count() == 1).then_some(KnockoutEnding::LastOneLeft)
}
