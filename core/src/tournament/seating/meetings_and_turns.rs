//! What the earlier rounds leave behind for the entries of a field.

use super::field::Field;
use super::meetings::{Meetings, count_meetings, slot_pairs};
use super::{Entry, Round, Shape};

/// How often an entry has had each of the things that go round.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Turns {
    pub byes: usize,
    pub odd_tables: usize,
}

#[derive(Clone)]
pub(super) struct MeetingsAndTurns {
    /// At one table, as partners or not.
    pub met: Meetings,
    pub partnered: Meetings,
    pub turns: Vec<Turns>,
    pub rounds_played: usize,
}

impl MeetingsAndTurns {
    /// Counts `history`, with room for some rounds more.
    pub fn new(field: &Field, history: &[Round], rounds_ahead: usize) -> MeetingsAndTurns {
        let expected = count_meetings(history) + rounds_ahead * field.layout.pairs();
        let has_partners = field.shapes.iter().any(Shape::has_partners);
        let mut counts = MeetingsAndTurns {
            met: Meetings::new(field.len(), expected),
            partnered: Meetings::new(field.len(), if has_partners { expected } else { 0 }),
            turns: vec![Turns::default(); field.len()],
            rounds_played: history.len(),
        };
        let mut present: Vec<Option<Entry>> = Vec::new();
        for round in history {
            for entry in round.byes.iter().filter_map(|&entry| field.position(entry)) {
                counts.turns[entry].byes += 1;
            }
            for table in &round.tables {
                present.clear();
                present.extend(table.iter().map(|&entry| field.position(entry)));
                counts.add_table(field, &present);
            }
        }
        counts
    }

    fn add_table(&mut self, field: &Field, table: &[Option<Entry>]) {
        let shape = Shape::of_size(field.shapes, table.len());
        for &entry in table.iter().flatten() {
            self.turns[entry].odd_tables += usize::from(field.is_odd(table.len()));
        }
        for (low, high) in slot_pairs(table.len()) {
            if let Some((entry, other)) = table[low].zip(table[high]) {
                self.met.change(entry, other, 1);
                if shape.is_some_and(|shape| shape.are_partners(low, high)) {
                    self.partnered.change(entry, other, 1);
                }
            }
        }
    }
}
