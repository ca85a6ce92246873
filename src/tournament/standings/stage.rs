//! What outranks any score: having played at all, and how far an entry got in a knockout.

use std::cmp::Reverse;

use super::RoundKind;
use super::ledger::{Appearance, Ledger};

/// The better stage is the lesser.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Knockout {
        round: Reverse<usize>,
        /// The number of its table, if that played only for the lower places.
        consolation: Option<u32>,
        /// Only the round that decides the knockout has places.
        sides_above: usize,
    },
    Field,
    Absent,
}

pub(super) struct Stages<'a> {
    ledger: &'a Ledger<'a>,
    /// The last knockout round with how it decides the knockout, if it does.
    ending: Option<(usize, Ending)>,
}

#[derive(Clone, Copy)]
enum Ending {
    Final,
    /// All but one entry forfeited, so no final can follow.
    LastOneLeft,
}

impl<'a> Stages<'a> {
    pub fn new(ledger: &'a Ledger<'a>) -> Stages<'a> {
        let last = ledger.tournament.rounds.iter().rposition(|round| round.knockout);
        Stages { ledger, ending: last.and_then(|last| Some((last, ending(ledger, last)?))) }
    }

    /// The entry's part in the last knockout round that it was in.
    pub fn furthest(&self, entry: usize) -> Option<&Appearance<'a>> {
        self.ledger.appearances[entry].iter().rfind(|it| self.ledger.tournament.rounds[it.round].knockout)
    }

    pub fn of(&self, entry: usize) -> Stage {
        let stayed_away = |it: &Appearance| matches!(it.kind, RoundKind::Missed | RoundKind::Forfeit);
        if self.ledger.appearances[entry].iter().all(stayed_away) {
            return Stage::Absent;
        }
        let Some(furthest) = self.furthest(entry) else { return Stage::Field };
        let round = &self.ledger.tournament.rounds[furthest.round];
        let sides_above = match self.ending.filter(|&(last, _)| last == furthest.round) {
            Some((_, Ending::Final)) => furthest.finish.map_or(0, |finish| finish.above),
            Some((_, Ending::LastOneLeft)) => usize::from(furthest.kind == RoundKind::Forfeit),
            None => 0,
        };
        let consolation = furthest.table.filter(|table| self.ledger.details.is_consolation(round, table));
        Stage::Knockout { round: Reverse(furthest.round), consolation: consolation.map(|it| it.number), sides_above }
    }
}

fn ending(ledger: &Ledger, last: usize) -> Option<Ending> {
    let round = &ledger.tournament.rounds[last];
    let main_tables = round.tables.iter().filter(|table| !ledger.details.is_consolation(round, table));
    if main_tables.count() == 1 && round.byes.is_empty() {
        return Some(Ending::Final);
    }
    let taking_part = (0..ledger.appearances.len()).filter_map(|entry| ledger.appearance(entry, last));
    (taking_part.filter(|it| it.kind != RoundKind::Forfeit).count() == 1).then_some(Ending::LastOneLeft)
}
