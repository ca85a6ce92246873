//! A tournament in stages and groups: the table of each stage, the order of all entries, and who goes on.
//!
//! ```
//! use cardroom_core::tournament::stages::{Cut, Stage, rank};
//! use cardroom_core::tournament::standings::Round;
//!
//! let mut stage = Stage::default();
//! stage.results.entries = vec![1, 2, 3, 4];
//! stage.results.rounds = vec![Round { number: 1, ..Round::default() }];
//! stage.details.scores.insert(1, [90, 80, 20, 10].map(Into::into).into_iter().enumerate().collect());
//! stage.groups = Some(vec![vec![0, 1], vec![2, 3]]);
//! let tables = rank(vec![stage], &[]);
//! let winners = tables.stages[0].going_on(Cut { per_group: Some(1), top: None }, |_| true, |entry| entry);
//! assert_eq!(Vec::from_iter(winners.seeds.iter().map(|seed| seed.entry)), [0, 2]);
//! ```

mod cut;
mod groups;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeSet;

pub use self::cut::{Cut, GoingOn};
use super::ranking::SharedRanks;
use super::standings::{Adjustment, Details, Order, Standing, Tournament};

/// One stage that has begun, or the first. An entry has the same index in every stage.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Stage {
    /// The stage's own rounds and rules, with all of the tournament's entries and no adjustments.
    pub results: Tournament,
    pub details: Details,
    /// The entries of each group, or `None` if everyone plays in one.
    pub groups: Option<Vec<Vec<usize>>>,
    pub carry: Carry,
}

/// What a stage takes over from the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Carry {
    /// All start level.
    #[default]
    Nothing,
    /// Each entry starts on its score.
    Score,
    /// The table goes on under its rules, with its rounds, tie-breaks and adjustments. The tables of several groups
    /// cannot, so from those only the scores are carried.
    Everything,
}

/// An entry's row in the table of one stage.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placed {
    /// The row, with its rank in the whole stage.
    pub standing: Standing,
    /// The index of the stage that the entry is in. In a table that goes on, that may be the stage before.
    pub stage: usize,
    /// The index of the entry's group, if the stage has several.
    pub group: Option<usize>,
    /// The entry's rank in its group.
    pub place: u32,
}

/// The rows of one stage, by place in the group, then by score and tie-breaks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StageTable {
    pub rows: Vec<Placed>,
    /// Whether the next stage's table goes on from this one, and so holds all that this one does.
    pub is_continued: bool,
    order: Order,
}

/// Where an entry stands in the whole tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overall {
    pub rank: u32,
    /// The index of the last table that has the entry.
    pub table: usize,
    /// The index of the entry's row there.
    pub row: usize,
    /// Whether the entry was absent in all its stages.
    pub absent: bool,
}

/// The standings of a whole tournament.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tables {
    pub stages: Vec<StageTable>,
    /// Every entry, by the stage that it reached and then as it stands there.
    pub overall: Vec<Overall>,
}

impl Tables {
    pub fn row(&self, overall: &Overall) -> &Placed {
        &self.stages[overall.table].rows[overall.row]
    }
}

impl StageTable {
    /// Returns whether a lower score ranks higher.
    pub fn lowest_leads(&self) -> bool {
        self.order.lowest_leads
    }
}

/// Ranks each stage and the whole. Each adjustment comes with the index of its stage.
pub fn rank(stages: Vec<Stage>, adjustments: &[(usize, Adjustment)]) -> Tables {
    let entries = stages.first().map_or(0, |stage| stage.results.entries.len());
    let mut tables = Vec::<StageTable>::new();
    let mut stages = stages.into_iter().peekable();
    let mut continued = None;
    while let Some(mut stage) = stages.next() {
        let index = tables.len();
        let mut first = index;
        let mut members = None;
        if let Some((earlier, since)) = continued.take() {
            members = stage.groups.as_ref().map(|groups| BTreeSet::from_iter(groups.concat()));
            stage = go_on(earlier, stage);
            first = since;
        } else if let Some(before) = tables.last().filter(|_| stage.carry != Carry::Nothing) {
            stage.details.carried =
                before.rows.iter().map(|it| (it.standing.entry, it.standing.score.clone())).collect();
        }
        let is_continued = !stage.has_groups() && stages.peek().is_some_and(|next| next.carry == Carry::Everything);
        continued = is_continued.then(|| (stage.clone(), first));
        let order = Order::of(&stage.results);
        let own = adjustments.iter().enumerate().filter(|(_, (of, _))| (first..=index).contains(of));
        let mut rows = groups::rank(stage, index, own.map(|(at, (_, adjustment))| (at, adjustment)));
        for row in rows.iter_mut().filter(|it| members.as_ref().is_some_and(|all| !all.contains(&it.standing.entry))) {
            row.stage = first;
        }
        tables.push(StageTable { rows, is_continued, order });
    }
    Tables { overall: overall(&tables, entries), stages: tables }
}

impl Stage {
    fn has_groups(&self) -> bool {
        self.groups.as_ref().is_some_and(|groups| groups.len() > 1)
    }
}

/// Returns a stage with the rounds and the entries of the next added to its own.
fn go_on(mut stage: Stage, next: Stage) -> Stage {
    let details = &mut stage.details;
    details.counted_until = details.counted_until.or(stage.results.rounds.last().map(|round| round.number));
    details.without_totals.extend(next.details.without_totals);
    details.consolation.extend(next.details.consolation);
    details.scores.extend(next.details.scores);
    stage.results.rounds.extend(next.results.rounds);
    stage.groups = stage.groups.zip(next.groups).map(|(own, more)| vec![[own.concat(), more.concat()].concat()]);
    stage
}

fn overall(tables: &[StageTable], entries: usize) -> Vec<Overall> {
    let mut last: Vec<Option<Overall>> = vec![None; entries];
    for (table, stage) in tables.iter().enumerate() {
        for (row, Placed { standing, .. }) in stage.rows.iter().enumerate() {
            if let Some(known) = last.get_mut(standing.entry) {
                let absent = standing.absent && known.is_none_or(|earlier| earlier.absent);
                *known = Some(Overall { rank: 0, table, row, absent });
            }
        }
    }
    let mut all = Vec::from_iter(last.into_iter().flatten());
    all.sort_unstable_by_key(|it| (Reverse(it.table), it.row));
    let key = |at: usize| {
        let standing = &tables[all[at].table].rows[all[at].row].standing;
        (!standing.ranked, all[at].absent, Reverse(all[at].table), standing.rank)
    };
    let mut ranking = SharedRanks::all_level(all.len());
    ranking.refine(|a, b| key(a).cmp(&key(b)));
    ranking.arrange(all).map(|(rank, it)| Overall { rank, ..it }).collect()
}
