//! How many tables of each size a field gets.

use std::ops::Range;

use super::{Entry, SeatingError, Shape};

/// A round as one row of slots: the tables one after another, and then the byes.
pub(super) type Lineup = Vec<Entry>;

/// The tables of a round, as stretches of a [`Lineup`].
#[derive(Clone, Debug)]
pub(super) struct TableLayout {
    tables: Vec<Range<usize>>,
    table_of_slot: Vec<usize>,
}

impl TableLayout {
    /// Leaves out the fewest entries, then takes as many tables as it can of each size in turn.
    pub fn best(entries: usize, shapes: &[Shape]) -> Result<TableLayout, SeatingError> {
        // `fills[first][count]`: the shapes from `first` on can seat exactly `count`.
        let mut fills = vec![vec![false; entries + 1]; shapes.len() + 1];
        fills[shapes.len()][0] = true;
        for (first, shape) in shapes.iter().enumerate().rev() {
            for count in 0..=entries {
                fills[first][count] =
                    fills[first + 1][count] || count.checked_sub(shape.size()).is_some_and(|rest| fills[first][rest]);
            }
        }
        let needed = shapes.iter().map(Shape::size).min().unwrap_or(0);
        let mut left =
            (1..=entries).rfind(|&count| fills[0][count]).ok_or(SeatingError::TooFewEntries { entries, needed })?;
        let mut sizes = Vec::new();
        for (first, shape) in shapes.iter().enumerate() {
            while left >= shape.size() && fills[first][left - shape.size()] {
                sizes.push(shape.size());
                left -= shape.size();
            }
        }
        Ok(TableLayout::of_sizes(&sizes))
    }

    /// Returns the layout with tables of these sizes, in this order.
    pub fn of_sizes(sizes: &[usize]) -> TableLayout {
        let mut layout = TableLayout { tables: Vec::new(), table_of_slot: Vec::new() };
        for (table, &size) in sizes.iter().enumerate() {
            let start = layout.seated();
            layout.tables.push(start..start + size);
            layout.table_of_slot.resize(start + size, table);
        }
        layout
    }

    pub fn tables(&self) -> &[Range<usize>] {
        &self.tables
    }

    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        self.tables.iter().map(Range::len)
    }

    /// Returns the number of slots at tables, which is also the first slot of the byes.
    pub fn seated(&self) -> usize {
        self.table_of_slot.len()
    }

    /// Returns all slots of a slot's table, or none for a bye.
    pub fn table_at(&self, slot: usize) -> Range<usize> {
        self.table_of_slot.get(slot).map_or(0..0, |&table| self.tables[table].clone())
    }

    /// Returns the other slots of a slot's table.
    pub fn slots_beside(&self, slot: usize) -> impl Iterator<Item = usize> + use<> {
        self.table_at(slot).filter(move |&other| other != slot)
    }

    /// Returns the number of pairs that meet in one round.
    pub fn pairs(&self) -> usize {
        self.sizes().map(|size| size * (size - 1) / 2).sum()
    }
}
