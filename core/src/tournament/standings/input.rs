//! What standings are computed from.

use std::collections::{BTreeMap, BTreeSet};

use super::{Criterion, Scoring, Tiebreak};
use crate::tournament::Score;
use crate::tournament::count::Count;

/// All that was recorded of a tournament. An entry is an index into `entries`; any other index is ignored.
#[derive(Clone, Debug, Default)]
pub struct Tournament {
    /// For each entry, a key of its own that never changes, from which its `lot` is drawn.
    pub entries: Vec<u64>,
    /// The rounds in the order of play.
    pub rounds: Vec<Round>,
    pub adjustments: Vec<Adjustment>,
    pub scoring: Scoring,
    /// The tie-breaks in the order in which they apply.
    pub tiebreaks: Vec<Tiebreak>,
    /// The score of a bye or a walkover, if the organiser has set one in place of the scoring's own.
    pub bye_score: Option<Score>,
    /// The number of sides at a table of the preferred size.
    pub preferred_sides: usize,
    /// Whether the game is won by the lowest total.
    pub fewest_is_best: bool,
    /// The seed from which the tie-break [`Tiebreak::Lot`] is drawn.
    pub seed: u64,
}

/// What else is known of a [`Tournament`]. A table is named by the numbers of its round and itself.
///
/// It is a type of its own, and cannot be built field by field, so that it can grow without breaking a caller.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Details {
    /// The tables whose results have no totals. By total, their sides score as in a cancelled round.
    pub without_totals: BTreeSet<(u32, u32)>,
    /// The tables of a knockout at which the beaten play for the lower places, such as a match for third place. They
    /// take nobody further, and part only those who went out in the same round.
    pub consolation: BTreeSet<(u32, u32)>,
    /// The totals of entries that played at no recorded table, by the number of their round.
    pub scores: BTreeMap<u32, Vec<(usize, Score)>>,
    /// The tie-breaks, in place of the tournament's.
    pub tiebreaks: Option<Vec<Criterion>>,
    pub count: Count,
    /// The last round that `count` applies to, if later ones are simply added.
    pub counted_until: Option<u32>,
    /// The scores on which entries start.
    pub carried: BTreeMap<usize, Score>,
    /// The entries that only fill a table, and are listed last.
    pub unranked: BTreeSet<usize>,
    /// The entries that have left. Of those who went out just before the final, they rank below the others, since a
    /// match for third place cannot be played without them.
    pub conceding: BTreeSet<usize>,
    /// Whether each row gets its [`Sums`](super::Sums).
    pub with_sums: bool,
}

impl Details {
    pub(super) fn has_totals(&self, round: &Round, table: &Table) -> bool {
        !self.without_totals.contains(&(round.number, table.number))
    }

    pub(super) fn is_consolation(&self, round: &Round, table: &Table) -> bool {
        self.consolation.contains(&(round.number, table.number))
    }
}

/// The tables and byes of one round, with their results.
#[derive(Clone, Debug, Default)]
pub struct Round {
    pub number: u32,
    pub tables: Vec<Table>,
    /// The entries that were present but got no table.
    pub byes: Vec<usize>,
    /// Whether the round belongs to a knockout. The last such round is the final if it has no byes, and one table
    /// besides any consolation tables.
    pub knockout: bool,
}

/// One match of a round, with the result of each side.
#[derive(Clone, Debug, Default)]
pub struct Table {
    pub number: u32,
    pub status: TableStatus,
    pub sides: Vec<Side>,
}

/// Whether a table's result counts in the standings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TableStatus {
    /// The match is finished, or is open and to be taken as it stands.
    #[default]
    Counted,
    /// The match does not count yet, so only who sits there is read.
    Open,
    /// The match was cancelled, so only who sat there is read.
    Cancelled,
}

/// The entries that played together at a table, and their result.
#[derive(Clone, Debug, Default)]
pub struct Side {
    /// One entry, or several single entries playing as partners.
    pub entries: Vec<usize>,
    pub total: i64,
    /// The side's place at the table. Lower is better and equal is a tie; only the order matters.
    pub place: u32,
    /// Whether the side forfeited, which puts it last whatever its place.
    pub forfeit: bool,
}

/// Points that the organiser adds to an entry's score.
#[derive(Clone, Debug)]
pub struct Adjustment {
    pub entry: usize,
    pub points: Score,
}

/// Returns the place of each total. Equal totals share a place.
///
/// ```
/// assert_eq!(cardroom_core::tournament::standings::places(&[900, 300, 300, 200], false), [1, 2, 2, 4]);
/// ```
pub fn places(totals: &[i64], fewest_is_best: bool) -> Vec<u32> {
    let beats = |one: i64, other: i64| if fewest_is_best { one < other } else { one > other };
    totals.iter().map(|&own| 1 + totals.iter().filter(|&&other| beats(other, own)).count() as u32).collect()
}
