//! The entries present in a round. The seating works on their positions, `0..len`, and turns them back at the end.

use super::layout::Layout;
use super::wishes::{Demands, number_tables};
use super::{Entry, Pairing, Round, RoundRequest, SeatingError, Shape};

pub(super) struct Field<'a> {
    pub shapes: &'a [Shape],
    pub layout: Layout,
    pub wishes: Demands,
    entries: Vec<Entry>,
    positions: Vec<Option<Entry>>,
}

impl<'a> Field<'a> {
    pub fn new(request: &'a RoundRequest, entries: Vec<Entry>) -> Result<Field<'a>, SeatingError> {
        let shapes = if request.pairing == Pairing::RoundRobin { &request.shapes[..1] } else { &request.shapes };
        let layout = Layout::best(entries.len(), shapes)?;
        let mut positions = vec![None; entries.iter().max().map_or(0, |last| last + 1)];
        for (position, &entry) in entries.iter().enumerate() {
            positions[entry] = Some(position);
        }
        let wishes = Demands::new(&request.wishes, entries.len(), |entry| *positions.get(entry)?);
        let tables = layout.tables().len();
        for (position, &entry) in entries.iter().enumerate() {
            if let Some(table) = wishes.table_of(position).filter(|&table| table >= tables) {
                return Err(SeatingError::NoSuchTable { entry, table, tables });
            }
        }
        Ok(Field { shapes, layout, wishes, entries, positions })
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn position(&self, entry: Entry) -> Option<Entry> {
        *self.positions.get(entry)?
    }

    /// Whether a table of this size is other than the preferred one. Size 0, a bye, is not.
    pub fn is_odd(&self, size: usize) -> bool {
        size != 0 && size != self.shapes[0].size()
    }

    /// Two positions that share a table against the wishes.
    pub fn broken_wish(&self, lineup: &[Entry]) -> Option<(Entry, Entry)> {
        let beside = |slot| self.layout.slots_beside(slot).map(move |other| (lineup[slot], lineup[other]));
        (0..self.layout.seated()).flat_map(beside).find(|&(entry, other)| self.wishes.parts(entry, other))
    }

    /// A lineup of positions as the round that the caller sees.
    pub fn round(&self, lineup: &[Entry]) -> Result<Round, SeatingError> {
        if let Some((first, second)) = self.broken_wish(lineup) {
            return Err(SeatingError::CannotKeepApart { first: self.entries[first], second: self.entries[second] });
        }
        let tables = self.layout.tables().iter().map(|slots| lineup[slots.clone()].to_vec()).collect();
        let mut tables = number_tables(tables, |table| table.iter().find_map(|&entry| self.wishes.table_of(entry)));
        let mut byes = lineup[self.layout.seated()..].to_vec();
        tables.iter_mut().flatten().chain(&mut byes).for_each(|entry| *entry = self.entries[*entry]);
        byes.sort_unstable();
        Ok(Round { tables, byes })
    }
}
