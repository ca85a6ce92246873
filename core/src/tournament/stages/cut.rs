//! Who goes on from a stage.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use super::groups::class;
use super::{Placed, StageTable};
use crate::tournament::among_themselves;
use crate::tournament::seating::Seed;

/// How many entries go on. With neither number, all do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cut {
    /// So many go on from each group.
    pub per_group: Option<usize>,
    /// So many go on in all. Those whom `per_group` leaves room for are the next in order.
    pub top: Option<usize>,
}

impl Cut {
    /// Returns how many go on from so many groups, if the cut sets a number.
    pub fn size(self, groups: usize) -> Option<usize> {
        self.top.max(self.per_group.map(|each| each.saturating_mul(groups)))
    }
}

/// The entries that go on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GoingOn {
    /// The entries by place in their groups, then by score and tie-breaks.
    pub seeds: Vec<Seed>,
    /// The entries that are level on both sides of the cut.
    pub tied: Vec<usize>,
}

/// An entry that may go on.
struct Candidate<'a> {
    row: &'a Placed,
    /// Its place among those of its group who may go on.
    place: u32,
    /// Whether `per_group` takes it.
    is_direct: bool,
}

impl StageTable {
    /// Returns who goes on, passing over the unranked and those who are not `eligible`.
    ///
    /// Of entries that are level, the one with the lower `precedence` comes first.
    pub fn going_on<K: Ord>(
        &self,
        cut: Cut,
        eligible: impl Fn(&Placed) -> bool,
        precedence: impl Fn(usize) -> K,
    ) -> GoingOn {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for row in self.rows.iter().filter(|row| row.standing.ranked && eligible(row)) {
            groups.entry(row.group).or_default().push(row);
        }
        let has_groups = self.rows.iter().any(|row| row.group.is_some());
        let mut all = Vec::new();
        for (group, mut rows) in groups {
            rows.sort_by_key(|row| (row.place, precedence(row.standing.entry)));
            let direct = cut.per_group.filter(|_| group.is_some() == has_groups).unwrap_or(0);
            let places = among_themselves(rows.iter().map(|row| row.place));
            let each = rows.into_iter().zip(places).enumerate();
            all.extend(each.map(|(at, (row, place))| Candidate { row, place, is_direct: at < direct }));
        }
        let first = |it: &Candidate| precedence(it.row.standing.entry);
        all.sort_by(|a, b| self.compare(a, b).then_with(|| first(a).cmp(&first(b))));
        let direct = all.iter().filter(|it| it.is_direct).count();
        let mut room = cut.top.or(cut.per_group.map(|_| 0)).unwrap_or(usize::MAX).saturating_sub(direct);
        let mut going_on = GoingOn { seeds: Vec::new(), tied: Vec::new() };
        for level in all.chunk_by(|a, b| self.compare(a, b).is_eq()) {
            let mut direct = BTreeSet::new();
            let mut out = BTreeSet::new();
            let had_room = room > 0;
            for it in level {
                if it.is_direct {
                    direct.insert(it.row.group);
                } else if room > 0 {
                    room -= 1;
                } else {
                    out.insert(it.row.group);
                    continue;
                }
                going_on.seeds.push(it.seed());
            }
            // A place that is a group's own is contested only within that group.
            let is_contested = |it: &&Candidate| {
                let is_for_the_rest = !it.is_direct && had_room && !out.is_empty();
                is_for_the_rest || (direct.contains(&it.row.group) && out.contains(&it.row.group))
            };
            going_on.tied.extend(level.iter().filter(is_contested).map(|it| it.row.standing.entry));
        }
        going_on
    }

    fn compare(&self, a: &Candidate, b: &Candidate) -> Ordering {
        let key = |it: &Candidate| (class(&it.row.standing), it.place);
        // Within one group the places say all. In a knockout they outrank `qualified`.
        match self.rows.first().and_then(|row| row.group) {
            None => a.place.cmp(&b.place),
            Some(_) => key(a).cmp(&key(b)).then_with(|| self.order.across_groups(&a.row.standing, &b.row.standing)),
        }
    }
}

impl Candidate<'_> {
    fn seed(&self) -> Seed {
        Seed { entry: self.row.standing.entry, origin: self.row.group, tier: self.place as usize }
    }
}
