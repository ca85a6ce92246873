//! The rounds being planned, with counts that stay true as entries change places.

use super::cost::{self, Cost};
use crate::tournament::seating::field::Field;
use crate::tournament::seating::layout::Lineup;
use crate::tournament::seating::meetings_and_turns::{MeetingsAndTurns, Turns};
use crate::tournament::seating::{Entry, Pairing, SeatingError, Shape};

pub struct Solution<'a> {
    pub field: &'a Field<'a>,
    pub lineups: Vec<Lineup>,
    /// Of the planned rounds together, less what is known to be unavoidable. At 0 there is no better seating.
    pub objective: i128,
    counts: MeetingsAndTurns,
    fair_odd_turns: usize,
    /// By entry, the planned rounds in which it has a bye, in order.
    bye_rounds: Vec<Vec<usize>>,
    /// By slot, its side at its table.
    sides: Vec<usize>,
    has_partners: bool,
}

impl<'a> Solution<'a> {
    /// The `rounds` that follow those in the tally, each first seated by `draft` from its index and the turns so far.
    pub fn new(
        field: &'a Field<'a>,
        counts: MeetingsAndTurns,
        rounds: usize,
        mut initial_lineup: impl FnMut(usize, &[Turns]) -> Result<Lineup, SeatingError>,
    ) -> Result<Solution<'a>, SeatingError> {
        let mut solution = Solution::empty(field, counts, rounds);
        for round in 0..rounds {
            solution.lineups.push(initial_lineup(round, &solution.counts.turns)?);
            (0..field.len()).for_each(|slot| solution.count_turn(round, slot, 1));
        }
        solution.count_meetings();
        Ok(solution)
    }

    fn empty(field: &'a Field<'a>, counts: MeetingsAndTurns, rounds: usize) -> Solution<'a> {
        let odd_slots = rounds * field.layout.sizes().filter(|&size| field.is_odd(size)).sum::<usize>();
        let to_reach = |level: usize| -> usize {
            counts.turns.iter().map(|turns| level.saturating_sub(turns.odd_tables).min(rounds)).sum()
        };
        let most = counts.turns.iter().map(|turns| turns.odd_tables).max().unwrap_or(0) + rounds;
        let fair_odd_turns = (1..=most).take_while(|&level| to_reach(level) <= odd_slots).count();
        let shapes = || field.layout.sizes().filter_map(|size| Shape::of_size(field.shapes, size));
        let pairs_among = |count: usize| count * (count - 1) / 2;
        let partners: usize = shapes().flat_map(Shape::sides).map(|side| pairs_among(side.len())).sum();
        let fresh = if counts.rounds_played == 0 { rounds } else { 0 };
        let lower_bound =
            cost::lower_bound(field.pairing, pairs_among(field.len()), fresh * field.layout.pairs(), fresh * partners);
        let odd_cost = |turns: &Turns| i128::from(cost::odd_turns(turns.odd_tables, fair_odd_turns));
        Solution {
            field,
            lineups: Vec::new(),
            objective: counts.turns.iter().map(odd_cost).sum::<i128>() - lower_bound,
            counts,
            fair_odd_turns,
            bye_rounds: vec![Vec::new(); field.len()],
            sides: shapes().flat_map(Shape::side_of_slots).copied().collect(),
            has_partners: shapes().any(Shape::has_partners),
        }
    }

    /// Counts the meetings entry by entry, which keeps to one row of the counts at a time.
    fn count_meetings(&mut self) {
        let rounds = self.lineups.len();
        let mut slots = vec![0; rounds * self.field.len()];
        for (round, lineup) in self.lineups.iter().enumerate() {
            lineup.iter().enumerate().for_each(|(slot, &entry)| slots[entry * rounds + round] = slot);
        }
        for (at, slot) in slots.into_iter().enumerate() {
            self.count_pairs(at % rounds, slot, 1, |other| other < at / rounds);
        }
    }

    pub fn has_partners(&self) -> bool {
        self.has_partners
    }

    /// The slots of a slot's side, itself among them.
    pub fn side_at(&self, slot: usize) -> impl Iterator<Item = usize> {
        self.field.layout.table_at(slot).filter(move |&other| self.sides[other] == self.sides[slot])
    }

    /// Whether exchanging two slots changes who meets whom, and keeps byes in turn and fixed groups whole.
    pub fn may_swap(&self, round: usize, slot: usize, other_slot: usize) -> bool {
        let (entry, other) = (self.lineups[round][slot], self.lineups[round][other_slot]);
        let (table, other_table) = (self.field.layout.table_at(slot), self.field.layout.table_at(other_slot));
        if table == other_table {
            return self.has_partners && !table.is_empty() && self.sides[slot] != self.sides[other_slot];
        }
        if self.field.constraints.is_in_fixed_group(entry) || self.field.constraints.is_in_fixed_group(other) {
            return false;
        }
        let may_pass_bye = |from: Entry, to: Entry| {
            self.counts.turns[from].byes == self.counts.turns[to].byes + 1
                && [from, to].iter().all(|&entry| self.bye_rounds[entry].last().is_none_or(|&last| last <= round))
        };
        match (table.is_empty(), other_table.is_empty()) {
            (true, _) => may_pass_bye(entry, other),
            (_, true) => may_pass_bye(other, entry),
            _ => true,
        }
    }

    pub fn swap(&mut self, round: usize, slot: usize, other_slot: usize) {
        let count = |solution: &mut Solution, by| {
            let entry = solution.lineups[round][slot];
            solution.count_turn(round, slot, by);
            solution.count_turn(round, other_slot, by);
            solution.count_pairs(round, slot, by, |_| true);
            solution.count_pairs(round, other_slot, by, |other| other != entry);
        };
        count(self, -1);
        self.lineups[round].swap(slot, other_slot);
        count(self, 1);
    }

    /// What would be saved if the entry in this slot were not in the round.
    pub fn cost_at(&self, round: usize, slot: usize) -> Cost {
        self.cost_of(round, slot, self.lineups[round][slot], true)
    }

    /// Whether the entry in this slot has a fault of at least `bar` that a move could mend.
    pub fn has_violation(&self, round: usize, slot: usize, threshold: Cost) -> bool {
        let table = self.field.layout.table_at(slot);
        let turns = self.counts.turns[self.lineups[round][slot]].odd_tables;
        let owed = !self.field.is_odd(table.len()) && turns < self.fair_odd_turns;
        !table.is_empty() && (self.cost_at(round, slot) >= threshold || owed && threshold <= cost::CHEAPEST_VIOLATION)
    }

    /// The change in cost if two slots of different tables were exchanged. `leaving` is the first one's `cost_at`.
    pub fn swap_delta(&self, round: usize, slot: usize, leaving: Cost, other_slot: usize) -> Cost {
        let (entry, other) = (self.lineups[round][slot], self.lineups[round][other_slot]);
        let arriving = self.cost_of(round, other_slot, entry, false) + self.cost_of(round, slot, other, false);
        let delta = arriving - leaving - self.cost_at(round, other_slot);
        // Going from one odd table to another adds no turn.
        let is_odd = |slot| self.field.is_odd(self.field.layout.table_at(slot).len());
        if !(is_odd(slot) && is_odd(other_slot)) {
            return delta;
        }
        let miscounted = |entry: Entry| {
            let turns = self.counts.turns[entry].odd_tables;
            self.odd_turn_cost(turns) - self.odd_turn_cost(turns - 1)
        };
        delta - miscounted(entry) - miscounted(other)
    }

    /// The cost of `entry` in `slot`, where it either is `counted` already or would be new.
    fn cost_of(&self, round: usize, slot: usize, entry: Entry, counted: bool) -> Cost {
        let lineup = &self.lineups[round];
        let table = self.field.layout.table_at(slot);
        let mut sum = self.slot_cost(table.len(), entry, counted);
        for other in table {
            if other != slot {
                let partners = self.are_partners(slot, other);
                sum += self.pair_cost(entry, lineup[other], partners, counted);
            }
        }
        sum
    }

    fn are_partners(&self, slot: usize, other: usize) -> bool {
        self.has_partners && self.sides[slot] == self.sides[other]
    }

    #[inline]
    fn pair_cost(&self, entry: Entry, other: Entry, partners: bool, counted: bool) -> Cost {
        let met = self.counts.met.get(entry, other) - u8::from(counted);
        let partnered = match self.has_partners {
            true => self.counts.partnered.get(entry, other) - u8::from(counted && partners),
            false => 0,
        };
        let mut sum = cost::meeting(self.field.pairing, met, partnered, partners);
        if self.field.constraints.separates(entry, other) {
            sum += cost::BROKEN_WISH;
        }
        if self.field.pairing == Pairing::Swiss {
            sum += cost::distance(entry.abs_diff(other));
        }
        sum
    }

    fn slot_cost(&self, table_size: usize, entry: Entry, counted: bool) -> Cost {
        if self.field.is_odd(table_size) {
            self.odd_turn_cost(self.counts.turns[entry].odd_tables - usize::from(counted))
        } else if table_size == 0 && self.field.pairing == Pairing::Swiss {
            cost::swiss_bye(self.field.len() - 1 - entry)
        } else {
            0
        }
    }

    fn odd_turn_cost(&self, turns_before: usize) -> Cost {
        cost::odd_turns(turns_before + 1, self.fair_odd_turns) - cost::odd_turns(turns_before, self.fair_odd_turns)
    }

    /// Adds the bye or the odd table of a slot's entry to the counts, or takes it out.
    fn count_turn(&mut self, round: usize, slot: usize, by: i8) {
        let entry = self.lineups[round][slot];
        let table = self.field.layout.table_at(slot);
        self.objective += i128::from(self.slot_cost(table.len(), entry, by < 0) * Cost::from(by));
        let Turns { byes, odd_tables } = &mut self.counts.turns[entry];
        if table.is_empty() {
            *byes = byes.saturating_add_signed(by.into());
            self.bye_rounds[entry].retain(|&other| other != round);
            self.bye_rounds[entry].extend((by > 0).then_some(round));
        } else if self.field.is_odd(table.len()) {
            *odd_tables = odd_tables.saturating_add_signed(by.into());
        }
    }

    /// The same for its meetings with the entries that `with` accepts.
    fn count_pairs(&mut self, round: usize, slot: usize, by: i8, with: impl Fn(Entry) -> bool) {
        let entry = self.lineups[round][slot];
        let mut sum = 0;
        for beside in self.field.layout.slots_beside(slot) {
            let other = self.lineups[round][beside];
            let partners = self.are_partners(slot, beside);
            if with(other) {
                sum += self.pair_cost(entry, other, partners, by < 0);
                self.counts.met.change(entry, other, by);
                if partners {
                    self.counts.partnered.change(entry, other, by);
                }
            }
        }
        self.objective += i128::from(sum * Cost::from(by));
    }
}
