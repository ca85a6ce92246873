//! How often each two entries have met.

use super::{Entry, MAX_ENTRIES, Round};

/// The number of meetings of each pair of entries.
#[derive(Clone)]
pub(super) enum Meetings {
    /// A triangular matrix with a byte for every pair. At the limits it takes 50 MB.
    Dense(Vec<u8>),
    /// A row for each entry, so that a large field in which few have met does not cost the square of its size.
    Sparse(Vec<SparseRow>),
}

impl Meetings {
    /// Returns counts of zero, which are dense unless the matrix would be large and almost empty.
    pub fn new(entries: usize, expected_meetings: usize) -> Meetings {
        let cells = entries * (entries + 1) / 2;
        if cells <= (1 << 16).max(expected_meetings * 128) {
            Meetings::Dense(vec![0; cells])
        } else {
            Meetings::Sparse(vec![SparseRow { near: [0; _], far: Vec::new() }; entries])
        }
    }

    #[inline]
    pub fn get(&self, entry: Entry, other: Entry) -> u8 {
        match self {
            Meetings::Dense(counts) => counts[cell(entry, other)],
            Meetings::Sparse(rows) => rows[entry.max(other)].get(entry.abs_diff(other)),
        }
    }

    /// Adds a meeting of two entries, or takes one back if `by` is negative.
    #[inline]
    pub fn change(&mut self, entry: Entry, other: Entry, by: i8) {
        match self {
            Meetings::Dense(counts) => {
                let count = &mut counts[cell(entry, other)];
                *count = count.saturating_add_signed(by);
            }
            Meetings::Sparse(rows) => rows[entry.max(other)].change(entry.abs_diff(other), by),
        }
    }
}

/// The meetings of one entry with each lower one, indexed by the gap between their positions.
#[derive(Clone)]
pub(super) struct SparseRow {
    /// The counts for small gaps. They are in an array because a Swiss asks mostly about neighbours in the standings.
    near: [u8; 40],
    /// The gap and the count of each more distant entry that has been met.
    far: Vec<(u16, u8)>,
}

impl SparseRow {
    #[inline]
    fn get(&self, gap: usize) -> u8 {
        let far = || self.far.iter().find(|&&(met, _)| usize::from(met) == gap).map_or(0, |&(_, count)| count);
        self.near.get(gap).copied().unwrap_or_else(far)
    }

    fn change(&mut self, gap: usize, by: i8) {
        let count = self.get(gap).saturating_add_signed(by);
        if let Some(near) = self.near.get_mut(gap) {
            *near = count;
        } else {
            self.far.retain(|&(met, _)| usize::from(met) != gap);
            self.far.extend((count > 0).then_some((gap as u16, count)));
        }
    }
}

/// Returns the index of a pair in the triangular matrix.
fn cell(entry: Entry, other: Entry) -> usize {
    let (low, high) = if entry < other { (entry, other) } else { (other, entry) };
    high * (high + 1) / 2 + low
}

/// Returns every two slots of a table, the lower one first.
pub(super) fn slot_pairs(size: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..size).flat_map(|high| (0..high).map(move |low| (low, high)))
}

/// Returns the number of times that two entries share a table in these rounds.
pub(super) fn count_meetings(rounds: &[Round]) -> usize {
    rounds.iter().flat_map(|round| &round.tables).map(|table| table.len() * table.len().saturating_sub(1) / 2).sum()
}

/// Returns the sum, over all pairs of entries below [`MAX_ENTRIES`], of meetings beyond the first.
///
/// ```
/// use cardroom_core::tournament::seating::{Round, repeats};
///
/// let first = Round { tables: vec![vec![0, 1, 2]], byes: vec![3] };
/// let second = Round { tables: vec![vec![0, 1, 3]], byes: vec![2] };
/// assert_eq!(repeats(&[first, second]), 1); // Only 0 and 1 meet again.
/// ```
pub fn repeats(rounds: &[Round]) -> usize {
    let entries = rounds.iter().flat_map(Round::entries).max().map_or(0, |last| last.min(MAX_ENTRIES - 1) + 1);
    let mut tables_of = vec![Vec::new(); entries];
    for table in rounds.iter().flat_map(|round| &round.tables) {
        table.iter().filter(|&&entry| entry < entries).for_each(|&entry| tables_of[entry].push(table.as_slice()));
    }
    let mut last_met = vec![None; entries];
    let mut from_both_sides = 0;
    for (entry, tables) in tables_of.into_iter().enumerate() {
        for &other in tables.into_iter().flatten().filter(|&&other| other != entry && other < entries) {
            from_both_sides += usize::from(last_met[other].replace(entry) == Some(entry));
        }
    }
    from_both_sides / 2
}
