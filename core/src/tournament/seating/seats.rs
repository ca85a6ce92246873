//! Moves entries around their own tables, so that each gets every seat about equally often.

use std::ops::Range;

use super::field::Field;
use super::layout::Lineup;
use super::{Entry, Round, Shape};

/// The most steps spent on augmenting paths. It is not a time, so that every machine gives the same seats.
const MAX_STEPS: usize = 20_000_000;

/// Shares out the seats of the planned rounds, first greedily and then by augmenting paths.
///
/// Tables and partners stay as they are, so this cannot undo the work of the search.
pub fn balance(field: &Field, history: &[Round], lineups: &mut [Lineup]) {
    let seats = field.layout.sizes().max().unwrap_or(0);
    let mut counts = SeatCounts { seats, counts: vec![0; field.len() * seats] };
    for table in history.iter().flat_map(|round| &round.tables) {
        for (seat, &entry) in table.iter().enumerate().take(seats) {
            field.position(entry).into_iter().for_each(|entry| counts.add(entry, seat, 1));
        }
    }
    let mut slots = vec![0; field.len() * lineups.len()];
    let rounds = lineups.len();
    for (round, lineup) in lineups.iter_mut().enumerate() {
        for table in field.layout.tables() {
            counts.seat_greedily(field.shape_of(table), &mut lineup[table.clone()]);
        }
        lineup.iter().enumerate().for_each(|(slot, &entry)| slots[entry * rounds + round] = slot);
    }
    AugmentingPaths { field, lineups, counts, slots, reached_by: vec![None; field.len()], steps: 0 }.even_out();
}

/// The number of times that each entry has each seat.
struct SeatCounts {
    seats: usize,
    counts: Vec<i16>,
}

impl SeatCounts {
    fn get(&self, entry: Entry, seat: usize) -> i16 {
        self.counts[entry * self.seats + seat]
    }

    fn add(&mut self, entry: Entry, seat: usize, by: i16) {
        self.counts[entry * self.seats + seat] += by;
    }

    /// Gives each side's seats to the partners who have had them least, and each seat likewise among those.
    fn seat_greedily(&mut self, shape: &Shape, table: &mut [Entry]) {
        for (at, side) in shape.sides().iter().enumerate() {
            let had = |from: &&Vec<usize>| -> i32 {
                from.iter()
                    .flat_map(|&from| side.iter().map(move |&seat| (from, seat)))
                    .fold(0, |sum, (from, seat)| sum + i32::from(self.get(table[from], seat)))
            };
            let alike = shape.sides()[at..].iter().filter(|other| other.len() == side.len());
            let least = alike.min_by_key(had).unwrap_or(side);
            side.iter().zip(least).for_each(|(&seat, &from)| table.swap(seat, from));
            for (at, &seat) in side.iter().enumerate() {
                let least = side[at..].iter().min_by_key(|&&from| self.get(table[from], seat)).unwrap_or(&seat);
                table.swap(seat, *least);
                self.add(table[seat], seat, 1);
            }
        }
    }
}

/// A search for chains of trades that even out the seats.
///
/// An entry with one seat too often trades it for another at one of its tables. Whoever gave that seat up trades
/// back at a table of its own, and so on, until one is reached who is better off for it.
struct AugmentingPaths<'a> {
    field: &'a Field<'a>,
    lineups: &'a mut [Lineup],
    counts: SeatCounts,
    /// For each entry and round, the entry's slot.
    slots: Vec<usize>,
    /// For each entry reached, the entry before it in the chain and the round in which the two would trade.
    reached_by: Vec<Option<(Entry, usize)>>,
    steps: usize,
}

impl AugmentingPaths<'_> {
    /// Trades seats until no chain helps or the steps run out.
    fn even_out(&mut self) {
        let seats = self.counts.seats;
        let mut traded = true;
        while std::mem::take(&mut traded) {
            for entry in 0..self.field.len() {
                for (often, seldom) in (0..seats).flat_map(|often| (0..seats).map(move |seldom| (often, seldom))) {
                    self.steps += 1;
                    if self.steps > MAX_STEPS {
                        return;
                    }
                    traded |= self.excess(entry, often, seldom) > 1 && self.trade(entry, often, seldom);
                }
            }
        }
    }

    /// Returns how many more times an entry has the seat `often` than the seat `seldom`.
    fn excess(&self, entry: Entry, often: usize, seldom: usize) -> i16 {
        self.counts.get(entry, often) - self.counts.get(entry, seldom)
    }

    /// Looks breadth first for a chain that gives `first` the seat `seldom` for `often`. Returns whether it made one.
    fn trade(&mut self, first: Entry, often: usize, seldom: usize) -> bool {
        let rounds = self.lineups.len();
        let enough = self.excess(first, often, seldom) - 2;
        let mut reached = vec![first];
        let mut next = 0;
        let mut last = None;
        while last.is_none()
            && let Some(&entry) = reached.get(next)
        {
            next += 1;
            self.steps += rounds;
            for round in 0..rounds {
                let slot = self.slots[entry * rounds + round];
                let table = self.field.layout.table_at(slot);
                if slot != table.start + often || !self.may_trade(&table, often, seldom) {
                    continue;
                }
                let other = self.lineups[round][table.start + seldom];
                if other != first && self.reached_by[other].is_none() {
                    self.reached_by[other] = Some((entry, round));
                    reached.push(other);
                    last = last.or((self.excess(other, often, seldom) < enough).then_some(other));
                }
            }
        }
        let found = last.is_some();
        while let Some(other) = last
            && let Some((entry, round)) = self.reached_by[other]
        {
            self.lineups[round].swap(self.slots[entry * rounds + round], self.slots[other * rounds + round]);
            self.slots.swap(entry * rounds + round, other * rounds + round);
            for (entry, by) in [(entry, 1), (other, -1)] {
                self.counts.add(entry, seldom, by);
                self.counts.add(entry, often, -by);
            }
            last = Some(entry);
        }
        reached.into_iter().for_each(|entry| self.reached_by[entry] = None);
        found
    }

    /// Returns whether a table has both seats, and trading them leaves partners as they are.
    fn may_trade(&self, table: &Range<usize>, seat: usize, other: usize) -> bool {
        seat.max(other) < table.len() && {
            let shape = self.field.shape_of(table);
            !shape.has_partners() || shape.are_partners(seat, other)
        }
    }
}
