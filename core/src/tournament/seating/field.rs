//! The entries present in a round. The seating works on their positions, `0..len`, and turns them back at the end.

use std::ops::Range;

use super::layout::TableLayout;
use super::wishes::{Constraints, number_tables};
use super::{Entry, Pairing, Round, RoundRequest, SeatingError, Shape};

/// The entries to seat, with their tables and the wishes that bear on them.
pub(super) struct Field<'a> {
    pub pairing: Pairing,
    pub shapes: &'a [Shape],
    pub layout: TableLayout,
    pub constraints: Constraints,
    /// For each entry, present or not, its team. It is empty where teams are not kept apart.
    pub teams: &'a [Option<usize>],
    /// For each position, its entry.
    entries: Vec<Entry>,
    /// For each entry, its position if it is present.
    positions: Vec<Option<Entry>>,
}

impl<'a> Field<'a> {
    /// Lays out tables for the entries. Only a Swiss keeps their order, so no other seating depends on it.
    pub fn new(
        request: &'a RoundRequest,
        teams: &'a [Option<usize>],
        mut entries: Vec<Entry>,
    ) -> Result<Field<'a>, SeatingError> {
        if request.pairing != Pairing::Swiss {
            entries.sort_unstable();
        }
        let shapes = if request.pairing == Pairing::RoundRobin { &request.shapes[..1] } else { &request.shapes };
        let layout = TableLayout::best(entries.len(), shapes)?;
        let mut positions = vec![None; entries.iter().max().map_or(0, |last| last + 1)];
        for (position, &entry) in entries.iter().enumerate() {
            positions[entry] = Some(position);
        }
        let constraints = Constraints::new(&request.wishes, entries.len(), |entry| *positions.get(entry)?);
        let tables = layout.tables().len();
        for (position, &entry) in entries.iter().enumerate() {
            if let Some(table) = constraints.table_of(position).filter(|&table| table >= tables) {
                return Err(SeatingError::NoSuchTable { entry, table, tables });
            }
        }
        Ok(Field { pairing: request.pairing, shapes, layout, constraints, teams, entries, positions })
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn position(&self, entry: Entry) -> Option<Entry> {
        *self.positions.get(entry)?
    }

    pub fn entry(&self, position: Entry) -> Entry {
        self.entries[position]
    }

    #[inline]
    pub fn are_team_mates(&self, position: Entry, other: Entry) -> bool {
        let team = |position: Entry| *self.teams.get(self.entries[position])?;
        !self.teams.is_empty() && team(position).is_some_and(|own| team(other) == Some(own))
    }

    /// Returns the positions at each table of a lineup.
    pub fn tables<'b>(&self, lineup: &'b [Entry]) -> impl Iterator<Item = &'b [Entry]> {
        self.layout.tables().iter().map(|slots| &lineup[slots.clone()])
    }

    /// Returns the shape of one of the layout's tables.
    pub fn shape_of(&self, table: &Range<usize>) -> &'a Shape {
        Shape::of_size(self.shapes, table.len()).unwrap_or(&self.shapes[0])
    }

    /// Returns whether a table of this size is other than the preferred one. Size 0, a bye, is not.
    pub fn is_odd(&self, size: usize) -> bool {
        size != 0 && size != self.shapes[0].size()
    }

    /// Returns two positions that share a table against the wishes, if there are any.
    pub fn broken_wish(&self, lineup: &[Entry]) -> Option<(Entry, Entry)> {
        let beside = |slot| self.layout.slots_beside(slot).map(move |other| (lineup[slot], lineup[other]));
        (0..self.layout.seated()).flat_map(beside).find(|&(entry, other)| self.constraints.separates(entry, other))
    }

    /// Turns a lineup of positions into the round that the caller sees, or refuses it if it breaks a wish.
    pub fn round(&self, lineup: &[Entry]) -> Result<Round, SeatingError> {
        if let Some((first, second)) = self.broken_wish(lineup) {
            return Err(SeatingError::CannotKeepApart { first: self.entries[first], second: self.entries[second] });
        }
        Ok(self.numbered(self.tables(lineup), &lineup[self.layout.seated()..]))
    }

    /// Builds a round in which fixed entries have their tables. The leaders of a Swiss get the first of the rest.
    pub fn numbered<'b>(&self, tables: impl Iterator<Item = &'b [Entry]>, byes: &[Entry]) -> Round {
        let mut tables: Vec<_> = tables.map(Vec::from).collect();
        if self.pairing == Pairing::Swiss {
            tables.sort_by_cached_key(|table| table.iter().min().copied());
        }
        let mut tables =
            number_tables(tables, |table| table.iter().find_map(|&entry| self.constraints.table_of(entry)));
        let mut byes = byes.to_vec();
        tables.iter_mut().flatten().chain(&mut byes).for_each(|entry| *entry = self.entries[*entry]);
        byes.sort_unstable();
        Round { tables, byes }
    }

    /// Returns whether exactly the entries of this field were present in a round.
    pub fn was_present_in(&self, round: &Round) -> bool {
        round.entries().count() == self.len() && round.entries().all(|entry| self.position(entry).is_some())
    }

    /// Returns whether a lineup has the tables and partners of a round, in whatever order and seats.
    pub fn seats_like(&self, lineup: &[Entry], round: &Round) -> bool {
        let planned = self.numbered(self.tables(lineup), &[]);
        self.groupings(&planned) == self.groupings(round)
    }

    /// Returns each seated entry with the lowest entry of its table and of its side, which no reordering changes.
    fn groupings(&self, round: &Round) -> Vec<[Option<Entry>; 3]> {
        let mut groupings = Vec::new();
        for table in &round.tables {
            let lowest = table.iter().min().copied();
            for side in Shape::of_size(self.shapes, table.len()).map_or(&[][..], Shape::sides) {
                let lowest_of_side = side.iter().map(|&slot| table[slot]).min();
                groupings.extend(side.iter().map(|&slot| [Some(table[slot]), lowest, lowest_of_side]));
            }
        }
        groupings.sort_unstable();
        groupings
    }
}
