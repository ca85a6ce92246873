//! The rounds being planned and their objective, which is updated with each swap instead of being computed again.

use super::cost::{self, Cost};
use crate::tournament::seating::field::Field;
use crate::tournament::seating::layout::Lineup;
use crate::tournament::seating::meetings_and_turns::{MeetingsAndTurns, Turns};
use crate::tournament::seating::{Entry, Pairing, SeatingError, Shape};

/// A seating of the rounds ahead, with the counts that give the delta of a swap from its two tables alone.
pub struct Solution<'a> {
    pub field: &'a Field<'a>,
    /// The lineup of each planned round.
    pub lineups: Vec<Lineup>,
    /// The cost of all planned rounds, less a lower bound. At 0 there is no better seating, so the search can stop.
    pub objective: i128,
    /// The meetings and turns of the played and the planned rounds together.
    counts: MeetingsAndTurns,
    /// The number of turns at odd tables that each entry has if they are shared evenly, rounded down.
    fair_odd_turns: usize,
    /// For each entry, the planned rounds in which it has a bye, in order.
    bye_rounds: Vec<Vec<usize>>,
    /// For each slot, its side at its table.
    sides: Vec<usize>,
    has_partners: bool,
}

impl<'a> Solution<'a> {
    /// Builds the `rounds` that follow those in `counts`. `initial_lineup` seats each from its index and the turns so
    /// far.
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

    /// Returns a solution with no round seated yet, whose objective already has the lower bound taken off.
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
        // The bound on meetings supposes that nobody has met, so it is used only before the first round.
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

    /// Returns whether any table of the layout has partners.
    pub fn has_partners(&self) -> bool {
        self.has_partners
    }

    /// Returns the slots of a slot's side, itself among them.
    pub fn side_at(&self, slot: usize) -> impl Iterator<Item = usize> {
        self.field.layout.table_at(slot).filter(move |&other| self.sides[other] == self.sides[slot])
    }

    /// Returns whether swapping two slots changes who meets whom, and keeps byes in turn and fixed groups whole.
    pub fn may_swap(&self, round: usize, slot: usize, other_slot: usize) -> bool {
        let (entry, other) = (self.lineups[round][slot], self.lineups[round][other_slot]);
        let (table, other_table) = (self.field.layout.table_at(slot), self.field.layout.table_at(other_slot));
        if table == other_table {
            return self.has_partners && !table.is_empty() && self.sides[slot] != self.sides[other_slot];
        }
        if self.field.constraints.is_in_fixed_group(entry) || self.field.constraints.is_in_fixed_group(other) {
            return false;
        }
        // A bye passes only to an entry with one fewer, and only if neither has a later bye that would be out of turn.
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

    /// Exchanges the entries in two slots, and updates the counts and the objective.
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

    /// Returns the cost that would be saved if the entry in this slot were not in the round.
    pub fn cost_at(&self, round: usize, slot: usize) -> Cost {
        self.cost_of(round, slot, self.lineups[round][slot], true)
    }

    /// Returns whether the entry in this slot costs at least `threshold`, or is owed a turn at an odd table.
    pub fn has_violation(&self, round: usize, slot: usize, threshold: Cost) -> bool {
        let table = self.field.layout.table_at(slot);
        let turns = self.counts.turns[self.lineups[round][slot]].odd_tables;
        let owed = !self.field.is_odd(table.len()) && turns < self.fair_odd_turns;
        !table.is_empty() && (self.cost_at(round, slot) >= threshold || owed && threshold <= cost::CHEAPEST_VIOLATION)
    }

    /// Returns the change in the objective if two slots of different tables were swapped, without swapping them.
    ///
    /// `leaving` is the first slot's [`cost_at`](Self::cost_at), which is the same for its whole neighbourhood.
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

    /// Returns the cost of `entry` in `slot`, where it either is `counted` already or would be new.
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

    /// Returns the cost of one meeting of two entries, which the counts include if it is `counted`.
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
        if self.field.are_team_mates(entry, other) {
            sum += cost::TEAM_MATES;
        }
        if self.field.pairing == Pairing::Swiss {
            sum += cost::distance(entry.abs_diff(other));
        }
        sum
    }

    /// Returns the cost of an entry's turn at an odd table or of its Swiss bye, whoever else sits there.
    fn slot_cost(&self, table_size: usize, entry: Entry, counted: bool) -> Cost {
        if self.field.is_odd(table_size) {
            self.odd_turn_cost(self.counts.turns[entry].odd_tables - usize::from(counted))
        } else if table_size == 0 && self.field.pairing == Pairing::Swiss {
            cost::swiss_bye(self.field.len() - 1 - entry)
        } else {
            0
        }
    }

    /// Returns the change in cost of one more turn at an odd table, which is negative for an entry that is owed one.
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

    /// Adds to the counts the meetings of a slot's entry with those that `with` accepts, or takes them out.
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
