//! Ranks that are shared by those who are level: 1, 2, 2, 4.

use std::cmp::Ordering;

use super::Score;

/// Orders two scores so that the better one is the lesser.
pub(super) fn best_first(a: &Score, b: &Score, lowest_wins: bool) -> Ordering {
    if lowest_wins { a.cmp(b) } else { b.cmp(a) }
}

/// Orders two values as [`best_first`] does, with a missing one last.
pub(super) fn missing_last(a: Option<&Score>, b: Option<&Score>, lowest_wins: bool) -> Ordering {
    match a.zip(b) {
        Some((a, b)) => best_first(a, b, lowest_wins),
        None => a.is_none().cmp(&b.is_none()),
    }
}

/// Orders two runs of values by the first that differ.
pub(super) fn in_turn<'a>(
    mut a: impl Iterator<Item = Option<&'a Score>>,
    mut b: impl Iterator<Item = Option<&'a Score>>,
    lowest_wins: bool,
) -> Ordering {
    loop {
        let order = match (a.next(), b.next()) {
            (None, None) => return Ordering::Equal,
            (a, b) => missing_last(a.flatten(), b.flatten(), lowest_wins),
        };
        if order.is_ne() {
            return order;
        }
    }
}

/// Returns the ranks that some rows of a table have among themselves, given their ranks in it, best first.
///
/// ```
/// assert_eq!(cardroom_core::tournament::among_themselves([3, 5, 5, 9]), [1, 2, 2, 4]);
/// ```
pub fn among_themselves(ranks: impl IntoIterator<Item = u32>) -> Vec<u32> {
    let mut own = Vec::new();
    for level in Vec::from_iter(ranks).chunk_by(|a, b| a == b) {
        own.resize(own.len() + level.len(), own.len() as u32 + 1);
    }
    own
}

/// An order of indices, refined by one criterion after another.
pub(super) struct SharedRanks {
    /// The indices, best first. Those who are level stay in the order of their indices.
    order: Vec<usize>,
    /// For each index, its rank, counted from 1.
    ranks: Vec<u32>,
}

impl SharedRanks {
    /// Returns a ranking of `count` indices that all share the first rank.
    pub fn all_level(count: usize) -> SharedRanks {
        SharedRanks { order: (0..count).collect(), ranks: vec![1; count] }
    }

    pub fn ranks(&self) -> &[u32] {
        &self.ranks
    }

    /// Separates those who are still level by one more criterion, under which `Less` ranks first.
    pub fn refine(&mut self, compare: impl Fn(usize, usize) -> Ordering) {
        let before = self.ranks.clone();
        for group in self.order.chunk_by_mut(|&a, &b| before[a] == before[b]) {
            group.sort_by(|&a, &b| compare(a, b));
            let mut rank = before[group[0]];
            for level in group.chunk_by(|&a, &b| compare(a, b).is_eq()) {
                level.iter().for_each(|&index| self.ranks[index] = rank);
                rank += level.len() as u32;
            }
        }
    }

    /// Returns the items, which are given by index, from best to worst with their ranks.
    pub fn arrange<T>(self, items: Vec<T>) -> impl Iterator<Item = (u32, T)> {
        let mut items: Vec<_> = items.into_iter().map(Some).collect();
        self.order.into_iter().filter_map(move |index| Some((self.ranks[index], items[index].take()?)))
    }
}
