//! Tabu search over swaps of two entries, or of two sides, within a round.
//!
//! A swap that lowers the objective is not always to be had, so the search also takes swaps that raise it. An entry
//! that has moved is tabu for a few moves, which keeps the search from undoing such a swap at once.
//!
//! Effort is counted in steps, each about one look at one pair, and never in seconds. A time limit would make the
//! result depend on the machine and its load, and a rotation relies on getting the same plan again in every round.

mod cost;
mod solution;

use std::collections::BTreeSet;

use rand::RngExt;

use cost::Cost;
pub(super) use solution::Solution;

use super::{Pairing, Rng};

/// The most steps that one run of the search takes.
const MAX_STEPS: usize = 40_000_000;
/// A plan with more meetings than this gets a tenth of the steps, as each waits for memory and little can be repaired.
const HUGE_PLAN_MEETINGS: usize = 10_000_000;
/// The most steps spent without finding a better seating.
const MAX_PATIENCE: usize = 16_000_000;
/// The steps without a better seating that each two slots allow, so that a small plan, with few swaps, gives up sooner.
const PATIENCE_PER_PAIR_OF_SLOTS: usize = 600;
/// The number of slots with a violation that compete for a move when none has an improving one.
const SLOTS_COMPARED: usize = 12;
/// The most moves for which an entry is tabu after it has moved. Each tenure is drawn at random, to break cycles.
const MAX_TABU_TENURE: usize = 6;
/// The number of moves without a better seating in which the search is perturbed once, to leave a local minimum.
const PERTURBATION_PERIOD: usize = 100;
/// The number of random moves that make a perturbation.
const PERTURBATION_MOVES: usize = 6;
/// In a large field a slot is tried against this many near slots and as many far ones, which bounds the work of a move.
const NEIGHBOURHOOD_SAMPLE: usize = 48;

/// A move of the search, which exchanges the entries in two slots of one round.
#[derive(Clone, Copy)]
struct Swap {
    round: usize,
    slot: usize,
    other: usize,
    /// Whether the two entries take their partners with them, which changes opponents and keeps partnerships.
    whole_sides: bool,
}

/// Changes the solution to the best seating that the search finds.
pub(super) fn improve(solution: &mut Solution, rng: &mut Rng) {
    let slots = solution.lineups.len() * solution.field.len();
    let mut search =
        TabuSearch { solution, rng, tabu_until: vec![0; slots], moves: 0, steps: 0, neighbourhood: Vec::new() };
    // Wishes go first, so that the steps cannot run out before they are met.
    if search.solution.objective >= cost::BROKEN_WISH.into() {
        search.run(cost::BROKEN_WISH / 2, MAX_STEPS);
    }
    let is_huge = search.solution.lineups.len() * search.solution.field.layout.pairs() > HUGE_PLAN_MEETINGS;
    search.run(cost::CHEAPEST_VIOLATION, if is_huge { MAX_STEPS / 10 } else { MAX_STEPS });
    if search.solution.field.pairing == Pairing::Swiss {
        search.descend();
    }
}

/// The state of a search on one solution.
struct TabuSearch<'a, 'b> {
    solution: &'a mut Solution<'b>,
    rng: &'a mut Rng,
    /// For each round and entry, the number of the move from which the entry may move again.
    tabu_until: Vec<usize>,
    /// The number of iterations so far, which is the clock for tabu tenures.
    moves: usize,
    /// The effort spent in the current run.
    steps: usize,
    /// The slots with which the current slot may be swapped. The buffer is reused from move to move.
    neighbourhood: Vec<usize>,
}

impl TabuSearch<'_, '_> {
    /// Works on the violations that cost at least `threshold`, and ends at the best solution that it has seen.
    fn run(&mut self, threshold: Cost, max_steps: usize) {
        let slots = self.tabu_until.len();
        let patience = slots.saturating_mul(slots).saturating_mul(PATIENCE_PER_PAIR_OF_SLOTS).min(MAX_PATIENCE);
        let mut best = self.solution.objective;
        let mut steps_at_best = 0;
        let mut moves_at_best = self.moves;
        let mut since_best = Vec::new();
        let mut cursor = 0;
        self.steps = 0;
        while best > 0 && self.steps < max_steps.min(steps_at_best + patience) {
            let Some(chosen) = self.choose_move(&mut cursor, threshold, best) else { break };
            self.moves += 1;
            let stalled_for = self.moves - moves_at_best;
            let is_stuck = stalled_for % PERTURBATION_PERIOD >= PERTURBATION_PERIOD - PERTURBATION_MOVES;
            let Some(chosen) = chosen.filter(|_| !is_stuck).or_else(|| self.random_move()) else { continue };
            self.apply(chosen);
            for slot in [chosen.slot, chosen.other] {
                let at = self.tabu_index(chosen.round, slot);
                self.tabu_until[at] = self.moves + self.rng.random_range(1..=MAX_TABU_TENURE);
            }
            since_best.push(chosen);
            if self.solution.objective < best {
                best = self.solution.objective;
                steps_at_best = self.steps;
                moves_at_best = self.moves;
                since_best.clear();
            }
        }
        // Undoing the moves since the best solution saves copying the plan at every improvement.
        since_best.into_iter().rev().for_each(|applied| self.apply(applied));
    }

    /// Returns the best move of the next few slots with a violation, and stops early at one that improves.
    ///
    /// It returns `Some(None)` if those slots have no admissible move, and `None` if no slot has a violation.
    fn choose_move(&mut self, cursor: &mut usize, threshold: Cost, best_objective: i128) -> Option<Option<Swap>> {
        let slots = self.tabu_until.len();
        let entries = self.solution.field.len();
        let mut best: Option<(Cost, Swap)> = None;
        let mut violating = 0;
        for _ in 0..slots {
            *cursor = (*cursor + 1) % slots;
            let (round, slot) = (*cursor / entries, *cursor % entries);
            self.steps += self.solution.field.layout.table_at(slot).len();
            if self.solution.has_violation(round, slot, threshold) {
                violating += 1;
                self.sample_neighbourhood(slot, violating > 1 || self.solution.objective > best_objective);
                let candidate = self.best_move(round, slot, best_objective);
                best = best.into_iter().chain(candidate).min_by_key(|&(delta, _)| delta);
                if violating == SLOTS_COMPARED || best.is_some_and(|(delta, _)| delta < 0) {
                    break;
                }
            }
        }
        (violating > 0).then_some(best.map(|(_, chosen)| chosen))
    }

    /// Draws a swap at random, and returns it if it is allowed.
    fn random_move(&mut self) -> Option<Swap> {
        let round = self.rng.random_range(0..self.solution.lineups.len());
        let [slot, other] = [(); 2].map(|()| self.rng.random_range(0..self.solution.field.len()));
        self.solution.may_swap(round, slot, other).then_some(Swap { round, slot, other, whole_sides: false })
    }

    /// Brings neighbours in the standings together, by improving swaps between nearby tables until none is left.
    fn descend(&mut self) {
        self.tabu_until.fill(0);
        self.steps = 0;
        let slots = self.solution.field.len();
        let layout = &self.solution.field.layout;
        let mut waiting: BTreeSet<_> = (0..slots).collect();
        while self.steps < MAX_PATIENCE
            && let Some(slot) = waiting.pop_first()
        {
            let reach = 3 * layout.table_at(slot).len();
            self.neighbourhood.clear();
            self.neighbourhood.extend(slot.saturating_sub(reach)..slots.min(slot + reach));
            if let Some((..0, gaining)) = self.best_move(0, slot, self.solution.objective) {
                self.apply(gaining);
                waiting.extend(layout.table_at(slot).chain(layout.table_at(gaining.other)));
            }
        }
    }

    /// Returns the best admissible swap of a slot within the neighbourhood, with its delta.
    ///
    /// A tabu entry may move only to beat `best_objective`, which is the usual aspiration criterion. Outside a Swiss,
    /// the first swap that saves the slot's whole cost is taken without looking further.
    fn best_move(&mut self, round: usize, slot: usize, best_objective: i128) -> Option<(Cost, Swap)> {
        let layout = &self.solution.field.layout;
        let table = layout.table_at(slot);
        let leaving = self.solution.cost_at(round, slot);
        let takes_first_improvement = self.solution.field.pairing != Pairing::Swiss;
        let mut best: Option<(Cost, Swap)> = None;
        for at in 0..self.neighbourhood.len() {
            let other = self.neighbourhood[at];
            self.steps += 1;
            if !self.solution.may_swap(round, slot, other) {
                continue;
            }
            let single = Swap { round, slot, other, whole_sides: false };
            let steps = table.len() + 2 * layout.table_at(other).len();
            self.steps += steps;
            let mut candidate = match table.contains(&other) {
                true => (self.delta_by_trial(single), single),
                false => (self.solution.swap_delta(round, slot, leaving, other), single),
            };
            if !table.contains(&other) && self.may_swap_sides(single) {
                let sides = Swap { whole_sides: true, ..single };
                candidate = std::cmp::min_by_key(candidate, (self.delta_by_trial(sides), sides), |&(delta, _)| delta);
            }
            if best.is_some_and(|(delta, _)| delta <= candidate.0) {
                continue;
            }
            let is_tabu = [slot, other].iter().any(|&slot| self.tabu_until[self.tabu_index(round, slot)] > self.moves);
            if !is_tabu || self.solution.objective + i128::from(candidate.0) < best_objective {
                best = Some(candidate);
                if takes_first_improvement && candidate.0 <= -leaving.max(1) {
                    break;
                }
            }
        }
        best
    }

    /// Chooses the slots to try against a slot: all of a small field, or a sample of a large one.
    fn sample_neighbourhood(&mut self, slot: usize, is_stalled: bool) {
        let slots = self.solution.field.len();
        self.neighbourhood.clear();
        if slots <= 2 * NEIGHBOURHOOD_SAMPLE {
            let start = self.rng.random_range(0..slots);
            self.neighbourhood.extend((start..slots).chain(0..start));
        } else {
            let nearest = slot.saturating_sub(NEIGHBOURHOOD_SAMPLE / 2).min(slots - NEIGHBOURHOOD_SAMPLE);
            let start = self.rng.random_range(0..slots);
            let far = (0..NEIGHBOURHOOD_SAMPLE).map(|at| (start + at * slots / NEIGHBOURHOOD_SAMPLE) % slots);
            self.neighbourhood.extend(far.chain(nearest..nearest + NEIGHBOURHOOD_SAMPLE));
            // A Swiss looks far only once the neighbours have stopped helping.
            if self.solution.field.pairing == Pairing::Swiss && !is_stalled {
                self.neighbourhood.drain(..NEIGHBOURHOOD_SAMPLE);
            }
        }
    }

    /// Returns whether the sides of two slots may be swapped whole. Only the other side's first slot counts, so that
    /// each two sides are tried once.
    fn may_swap_sides(&self, Swap { round, slot, other, .. }: Swap) -> bool {
        let solution = &*self.solution;
        solution.has_partners()
            && solution.side_at(other).next() == Some(other)
            && solution.side_at(slot).count() == solution.side_at(other).count()
            && solution
                .side_at(slot)
                .zip(solution.side_at(other))
                .all(|(slot, other)| solution.may_swap(round, slot, other))
    }

    /// Returns a move's delta by applying and undoing it, for the moves that [`Solution::swap_delta`] does not cover.
    fn delta_by_trial(&mut self, tried: Swap) -> Cost {
        let before = self.solution.objective;
        self.apply(tried);
        let delta = self.solution.objective - before;
        self.apply(tried);
        delta.clamp(Cost::MIN.into(), Cost::MAX.into()) as Cost
    }

    /// Applies a move and counts its steps. Applying it again undoes it.
    fn apply(&mut self, Swap { round, slot, other, whole_sides }: Swap) {
        let steps = 8 * self.solution.field.layout.table_at(slot).len();
        if whole_sides {
            let pairs: Vec<_> = self.solution.side_at(slot).zip(self.solution.side_at(other)).collect();
            self.steps += steps * pairs.len();
            pairs.into_iter().for_each(|(slot, other)| self.solution.swap(round, slot, other));
        } else {
            self.steps += steps;
            self.solution.swap(round, slot, other);
        }
    }

    /// Returns the index in `tabu_until` of the entry that is now in a slot.
    fn tabu_index(&self, round: usize, slot: usize) -> usize {
        round * self.solution.field.len() + self.solution.lineups[round][slot]
    }
}
