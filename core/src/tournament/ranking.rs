//! Ranks that are shared by those who are level: 1, 2, 2, 4.

use std::cmp::Ordering;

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
