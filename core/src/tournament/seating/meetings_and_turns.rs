//! The counts that seating needs from earlier rounds: who has met whom, and who has had byes and odd tables.

use super::field::Field;
use super::meetings::{Meetings, count_meetings, slot_pairs};
use super::{Entry, Round, Shape};

/// The number of byes and of turns at odd tables that one entry has had. Both should be shared evenly.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Turns {
    pub byes: usize,
    pub odd_tables: usize,
}

/// The meetings of each pair and the turns of each entry, by position in a field.
#[derive(Clone)]
pub(super) struct MeetingsAndTurns {
    /// How often each pair has shared a table, as partners or not.
    pub met: Meetings,
    /// How often each pair has been on one side.
    pub partnered: Meetings,
    /// The turns of each entry.
    pub turns: Vec<Turns>,
    pub rounds_played: usize,
}

impl MeetingsAndTurns {
    /// Counts the rounds in `history`, and chooses a storage that also suits `rounds_ahead` more.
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

    /// Counts one table, where `None` stands for an entry that is no longer in the field.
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
