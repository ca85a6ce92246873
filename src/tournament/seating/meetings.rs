//! How often each two entries have met.

use std::collections::HashMap;

use super::{Entry, MAX_ENTRIES, Round};

/// A count for each pair. At the limits the triangle takes 50 MB.
#[derive(Clone)]
pub(super) enum Meetings {
    Triangle(Vec<u8>),
    /// For a large field in which few have met, so that its cost does not grow with the square of its size.
    Sparse(HashMap<u32, u8>),
}

impl Meetings {
    pub fn new(entries: usize, expected_meetings: usize) -> Meetings {
        let cells = entries * (entries + 1) / 2;
        if cells <= (1 << 16).max(expected_meetings * 128) {
            Meetings::Triangle(vec![0; cells])
        } else {
            Meetings::Sparse(HashMap::with_capacity(expected_meetings))
        }
    }

    pub fn get(&self, entry: Entry, other: Entry) -> u8 {
        match self {
            Meetings::Triangle(counts) => counts[cell(entry, other)],
            Meetings::Sparse(counts) => counts.get(&(cell(entry, other) as u32)).copied().unwrap_or(0),
        }
    }

    /// Adds or takes back a meeting, and tells how many there were before.
    pub fn change(&mut self, entry: Entry, other: Entry, by: i8) -> u8 {
        let count = match self {
            Meetings::Triangle(counts) => &mut counts[cell(entry, other)],
            Meetings::Sparse(counts) => counts.entry(cell(entry, other) as u32).or_default(),
        };
        std::mem::replace(count, count.saturating_add_signed(by))
    }
}

fn cell(entry: Entry, other: Entry) -> usize {
    let (low, high) = if entry < other { (entry, other) } else { (other, entry) };
    high * (high + 1) / 2 + low
}

/// Every two slots of a table, the lower one first.
pub(super) fn slot_pairs(size: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..size).flat_map(|high| (0..high).map(move |low| (low, high)))
}

/// The number of times that two entries share a table in these rounds.
pub(super) fn count_meetings(rounds: &[Round]) -> usize {
    rounds.iter().flat_map(|round| &round.tables).map(|table| table.len() * table.len().saturating_sub(1) / 2).sum()
}

/// The sum, over all pairs of entries below [`MAX_ENTRIES`], of meetings beyond the first.
pub fn repeats(rounds: &[Round]) -> usize {
    let entries = rounds.iter().flat_map(Round::entries).max().map_or(0, |last| last.min(MAX_ENTRIES - 1) + 1);
    let mut met = Meetings::new(entries, count_meetings(rounds));
    let tables = rounds.iter().flat_map(|round| &round.tables);
    let pairs = tables.flat_map(|table| slot_pairs(table.len()).map(|(low, high)| (table[low], table[high])));
    pairs.filter(|&(entry, other)| entry.max(other) < entries && met.change(entry, other, 1) > 0).count()
}
