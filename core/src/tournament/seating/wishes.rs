//! Entries kept apart, and entries fixed to a table.

use std::collections::BTreeMap;

use super::{Entry, MAX_ENTRIES, SeatingError};

/// The most pairs that can be kept apart, and the most entries that can be fixed.
pub(super) const MAX_WISHES: usize = 10_000;

/// What the organiser insists on. A wish about an entry that is away is passed over.
///
/// ```
/// use cardroom_core::tournament::seating::{Fixed, PlanRequest, Wishes, plan};
///
/// let wishes = Wishes { apart: vec![(0, 1)], fixed: vec![Fixed { entry: 0, table: 2 }] };
/// let night = plan(&PlanRequest { players: 9, table_sizes: vec![3], rounds: 3, seed: 1, wishes })?;
/// for round in &night.rounds {
///     assert!(round.tables[2].contains(&0));
///     assert!(!round.tables[2].contains(&1));
/// }
/// # Ok::<(), cardroom_core::tournament::seating::SeatingError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wishes {
    /// Pairs that never share a table.
    pub apart: Vec<(Entry, Entry)>,
    /// The entries that always play at one table.
    pub fixed: Vec<Fixed>,
}

/// An entry that always plays at one table. It still takes its turn at a bye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixed {
    pub entry: Entry,
    /// An index into [`Round::tables`](super::Round::tables), so 0 is the first table.
    pub table: usize,
}

impl Wishes {
    /// Returns every entry that a wish names.
    pub(super) fn entries(&self) -> impl Iterator<Item = Entry> {
        self.apart.iter().flat_map(|&pair| <[Entry; 2]>::from(pair)).chain(self.fixed.iter().map(|fixed| fixed.entry))
    }

    /// Refuses wishes that no field could meet.
    ///
    /// # Errors
    ///
    /// - [`SeatingError::TooManyWishes`] if either list has more than 10,000 items.
    /// - [`SeatingError::UnknownEntry`] if an entry is not below [`MAX_ENTRIES`].
    /// - [`SeatingError::FixedTwice`] if an entry is fixed to two tables.
    /// - [`SeatingError::ApartFromItself`] if a pair names one entry twice.
    /// - [`SeatingError::CannotKeepApart`] if two entries that are kept apart are fixed to one table.
    pub fn check(&self) -> Result<(), SeatingError> {
        if self.apart.len().max(self.fixed.len()) > MAX_WISHES {
            return Err(SeatingError::TooManyWishes);
        }
        if let Some(entry) = self.entries().find(|&entry| entry >= MAX_ENTRIES) {
            return Err(SeatingError::UnknownEntry { entry });
        }
        let mut table_of = BTreeMap::new();
        for &Fixed { entry, table } in &self.fixed {
            if table_of.insert(entry, table).is_some_and(|other| other != table) {
                return Err(SeatingError::FixedTwice { entry });
            }
        }
        self.apart.iter().try_for_each(|&(first, second)| match table_of.get(&first) {
            _ if first == second => Err(SeatingError::ApartFromItself { entry: first }),
            Some(table) if table_of.get(&second) == Some(table) => Err(SeatingError::CannotKeepApart { first, second }),
            _ => Ok(()),
        })
    }
}

/// The wishes that bear on one field, with entries given by their positions in it.
///
/// Tables get their numbers last, so until then being fixed only says who may sit with whom.
pub(super) struct Constraints {
    /// For each entry, those that it is kept apart from, sorted for a binary search.
    apart: Vec<Vec<Entry>>,
    /// For each entry, the table that it is fixed to.
    table_of: Vec<Option<usize>>,
    /// For each table with several entries fixed to it, those entries.
    fixed_groups: BTreeMap<usize, Vec<Entry>>,
    /// Whether any two entries may not share a table. If none, the search is spared a look-up for every pair.
    separates_anyone: bool,
}

impl Constraints {
    /// Keeps the wishes about the entries for which `position` finds a place in the field.
    pub fn new(wishes: &Wishes, entries: usize, position: impl Fn(Entry) -> Option<Entry>) -> Constraints {
        let mut apart = vec![Vec::new(); entries];
        for (first, second) in wishes.apart.iter().filter_map(|&(first, second)| position(first).zip(position(second)))
        {
            apart[first].push(second);
            apart[second].push(first);
        }
        apart.iter_mut().for_each(|others| others.sort_unstable());
        let mut table_of = vec![None; entries];
        let mut fixed_groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for fixed in &wishes.fixed {
            if let Some(entry) = position(fixed.entry)
                && table_of[entry].replace(fixed.table).is_none()
            {
                fixed_groups.entry(fixed.table).or_default().push(entry);
            }
        }
        let separates_anyone = fixed_groups.len() > 1 || apart.iter().any(|others| !others.is_empty());
        fixed_groups.retain(|_, group| group.len() > 1);
        Constraints { apart, table_of, fixed_groups, separates_anyone }
    }

    /// Returns whether two entries may not share a table, being kept apart or fixed to different tables.
    pub fn separates(&self, entry: Entry, other: Entry) -> bool {
        self.separates_anyone
            && (self.table_of[entry].zip(self.table_of[other]).is_some_and(|(one, another)| one != another)
                || self.apart[entry].binary_search(&other).is_ok())
    }

    /// Returns up to `most` of the pairs that may not share a table.
    pub fn separated_pairs(&self, most: usize) -> Vec<(Entry, Entry)> {
        let fixed: Vec<_> = (0..self.table_of.len()).filter(|&entry| self.table_of[entry].is_some()).collect();
        let both_fixed = fixed.iter().flat_map(|&entry| fixed.iter().map(move |&other| (entry, other)));
        let apart = self.apart.iter().enumerate().flat_map(|(entry, all)| all.iter().map(move |&other| (entry, other)));
        apart
            .chain(both_fixed)
            .filter(|&(entry, other)| entry < other && self.separates(entry, other))
            .take(most)
            .collect()
    }

    pub fn table_of(&self, entry: Entry) -> Option<usize> {
        self.table_of[entry]
    }

    /// Returns whether the entry shares its fixed table with another.
    pub fn is_in_fixed_group(&self, entry: Entry) -> bool {
        self.table_of[entry].is_some_and(|table| self.fixed_groups.contains_key(&table))
    }

    /// Returns the groups that must sit together, each with its table.
    pub fn fixed_groups(&self) -> impl Iterator<Item = (usize, &[Entry])> {
        self.fixed_groups.iter().map(|(&table, group)| (table, group.as_slice()))
    }
}

/// Moves each table to the number that `wanted` gives it, where that exists and is free. The rest keep their order.
pub(super) fn number_tables(tables: Vec<Vec<Entry>>, wanted: impl Fn(&[Entry]) -> Option<usize>) -> Vec<Vec<Entry>> {
    let mut numbered = vec![None; tables.len()];
    let mut rest = Vec::new();
    for table in tables {
        match wanted(&table).and_then(|number| numbered.get_mut(number)) {
            Some(free @ None) => *free = Some(table),
            _ => rest.push(table),
        }
    }
    let mut rest = rest.into_iter();
    numbered.into_iter().filter_map(|table| table.or_else(|| rest.next())).collect()
}
