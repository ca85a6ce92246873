//! Tabu search over exchanges within a round. Its effort is counted in steps, each a look at one pair.

mod board;
mod cost;

use std::collections::BTreeSet;

use rand::RngExt;

pub(super) use board::Board;
use cost::Cost;

use super::{Pairing, Rng};

const MOST_STEPS: usize = 40_000_000;
/// With more meetings than this, every step waits for memory and little can be mended, so a tenth as many are taken.
const VAST_BOARD: usize = 10_000_000;
/// The most steps spent without a better seating. A small board gets fewer.
const MOST_PATIENCE: usize = 16_000_000;
const PATIENCE_PER_PAIR_OF_SLOTS: usize = 600;
/// How many troubled slots compete for a move when none has one that gains.
const SLOTS_COMPARED: usize = 12;
/// The most moves for which an entry rests after it has changed places.
const TENURE: usize = 6;
/// A search that gains nothing for so long makes a few moves by lot.
const MOVES_BETWEEN_JOLTS: usize = 100;
const JOLT: usize = 6;
/// In a large field a slot is tried against this many neighbours, and as many drawn by lot.
const REACH: usize = 48;

#[derive(Clone, Copy)]
struct Move {
    round: usize,
    slot: usize,
    other: usize,
    /// Whether their partners go with them.
    whole_sides: bool,
}

/// Leaves the board at the best seating that the search finds.
pub(super) fn improve(board: &mut Board, rng: &mut Rng) {
    let slots = board.lineups.len() * board.field.len();
    let mut search = Search { board, rng, rests_until: vec![0; slots], moves: 0, steps: 0, others: Vec::new() };
    // Wishes go first, so that the steps cannot run out before they are met.
    if search.board.cost >= cost::BROKEN_WISH.into() {
        search.mend(cost::BROKEN_WISH / 2, MOST_STEPS);
    }
    let is_vast = search.board.lineups.len() * search.board.field.layout.pairs() > VAST_BOARD;
    search.mend(cost::LEAST_FAULT, if is_vast { MOST_STEPS / 10 } else { MOST_STEPS });
    if search.board.field.pairing == Pairing::Swiss {
        search.descend();
    }
}

struct Search<'a, 'b> {
    board: &'a mut Board<'b>,
    rng: &'a mut Rng,
    /// By round and entry, the move from which it may change places again.
    rests_until: Vec<usize>,
    moves: usize,
    steps: usize,
    others: Vec<usize>,
}

impl Search<'_, '_> {
    /// Works on the faults that cost at least `bar`.
    fn mend(&mut self, bar: Cost, most_steps: usize) {
        let slots = self.rests_until.len();
        let patience = slots.saturating_mul(slots).saturating_mul(PATIENCE_PER_PAIR_OF_SLOTS).min(MOST_PATIENCE);
        let (mut best, mut best_at, mut since_best) = (self.board.cost, 0, Vec::new());
        let (mut cursor, mut best_move) = (0, self.moves);
        self.steps = 0;
        while best > 0 && self.steps < most_steps.min(best_at + patience) {
            let Some(chosen) = self.choose(&mut cursor, bar, best) else { break };
            self.moves += 1;
            let is_stuck = (self.moves - best_move) % MOVES_BETWEEN_JOLTS >= MOVES_BETWEEN_JOLTS - JOLT;
            let Some(chosen) = chosen.filter(|_| !is_stuck).or_else(|| self.any_move()) else { continue };
            self.make(chosen);
            for slot in [chosen.slot, chosen.other] {
                let at = self.rest_index(chosen.round, slot);
                self.rests_until[at] = self.moves + self.rng.random_range(1..=TENURE);
            }
            since_best.push(chosen);
            if self.board.cost < best {
                (best, best_at, best_move) = (self.board.cost, self.steps, self.moves);
                since_best.clear();
            }
        }
        since_best.into_iter().rev().for_each(|made| self.make(made));
    }

    /// The best move of the next few troubled slots, if they have one; nothing at all if no slot is troubled.
    fn choose(&mut self, cursor: &mut usize, bar: Cost, best_cost: i128) -> Option<Option<Move>> {
        let (slots, entries) = (self.rests_until.len(), self.board.field.len());
        let mut best: Option<(Cost, Move)> = None;
        let mut troubled = 0;
        for _ in 0..slots {
            *cursor = (*cursor + 1) % slots;
            let (round, slot) = (*cursor / entries, *cursor % entries);
            self.steps += self.board.field.layout.table_at(slot).len();
            if self.board.is_troubled(round, slot, bar) {
                troubled += 1;
                self.draw_others(slot, troubled > 1 || self.board.cost > best_cost);
                best = best.into_iter().chain(self.best_move(round, slot, best_cost)).min_by_key(|&(change, _)| change);
                if troubled == SLOTS_COMPARED || best.is_some_and(|(change, _)| change < 0) {
                    break;
                }
            }
        }
        (troubled > 0).then_some(best.map(|(_, chosen)| chosen))
    }

    fn any_move(&mut self) -> Option<Move> {
        let round = self.rng.random_range(0..self.board.lineups.len());
        let [slot, other] = [(); 2].map(|()| self.rng.random_range(0..self.board.field.len()));
        self.board.may_swap(round, slot, other).then_some(Move { round, slot, other, whole_sides: false })
    }

    /// Brings neighbours in the standings together, by gaining moves between tables that are close.
    fn descend(&mut self) {
        self.rests_until.fill(0);
        self.steps = 0;
        let (slots, layout) = (self.board.field.len(), &self.board.field.layout);
        let mut waiting: BTreeSet<_> = (0..slots).collect();
        while self.steps < MOST_PATIENCE
            && let Some(slot) = waiting.pop_first()
        {
            let reach = 3 * layout.table_at(slot).len();
            self.others.clear();
            self.others.extend(slot.saturating_sub(reach)..slots.min(slot + reach));
            if let Some((..0, gaining)) = self.best_move(0, slot, self.board.cost) {
                self.make(gaining);
                waiting.extend(layout.table_at(slot).chain(layout.table_at(gaining.other)));
            }
        }
    }

    /// The best exchange with one of `others`. A resting entry moves only to beat `best_cost`.
    fn best_move(&mut self, round: usize, slot: usize, best_cost: i128) -> Option<(Cost, Move)> {
        let layout = &self.board.field.layout;
        let table = layout.table_at(slot);
        let leaving = self.board.cost_at(round, slot);
        let takes_first_gain = self.board.field.pairing != Pairing::Swiss;
        let mut best: Option<(Cost, Move)> = None;
        for at in 0..self.others.len() {
            let other = self.others[at];
            self.steps += 1;
            if !self.board.may_swap(round, slot, other) {
                continue;
            }
            let single = Move { round, slot, other, whole_sides: false };
            let steps = table.len() + 2 * layout.table_at(other).len();
            self.steps += steps;
            let mut option = match table.contains(&other) {
                true => (self.try_out(single), single),
                false => (self.board.change_by_swap(round, slot, leaving, other), single),
            };
            if !table.contains(&other) && self.may_swap_sides(single) {
                let sides = Move { whole_sides: true, ..single };
                option = std::cmp::min_by_key(option, (self.try_out(sides), sides), |&(change, _)| change);
            }
            if best.is_some_and(|(change, _)| change <= option.0) {
                continue;
            }
            let rests = [slot, other].iter().any(|&slot| self.rests_until[self.rest_index(round, slot)] > self.moves);
            if !rests || self.board.cost + i128::from(option.0) < best_cost {
                best = Some(option);
                if takes_first_gain && option.0 <= -leaving.max(1) {
                    break;
                }
            }
        }
        best
    }

    fn draw_others(&mut self, slot: usize, is_stalled: bool) {
        let slots = self.board.field.len();
        self.others.clear();
        if slots <= 2 * REACH {
            let start = self.rng.random_range(0..slots);
            self.others.extend((start..slots).chain(0..start));
        } else {
            let nearest = slot.saturating_sub(REACH / 2).min(slots - REACH);
            let start = self.rng.random_range(0..slots);
            let far = (0..REACH).map(|at| (start + at * slots / REACH) % slots);
            self.others.extend(far.chain(nearest..nearest + REACH));
            // A Swiss looks far only once the neighbours have stopped helping.
            if self.board.field.pairing == Pairing::Swiss && !is_stalled {
                self.others.drain(..REACH);
            }
        }
    }

    /// Each two sides are tried once, from the first slot of the other.
    fn may_swap_sides(&self, Move { round, slot, other, .. }: Move) -> bool {
        let board = &*self.board;
        board.has_partners()
            && board.side_at(other).next() == Some(other)
            && board.side_at(slot).count() == board.side_at(other).count()
            && board.side_at(slot).zip(board.side_at(other)).all(|(slot, other)| board.may_swap(round, slot, other))
    }

    fn try_out(&mut self, tried: Move) -> Cost {
        let before = self.board.cost;
        self.make(tried);
        let change = self.board.cost - before;
        self.make(tried);
        change.clamp(Cost::MIN.into(), Cost::MAX.into()) as Cost
    }

    /// Making a move twice takes it back.
    fn make(&mut self, Move { round, slot, other, whole_sides }: Move) {
        let steps = 8 * self.board.field.layout.table_at(slot).len();
        if whole_sides {
            let pairs: Vec<_> = self.board.side_at(slot).zip(self.board.side_at(other)).collect();
            self.steps += steps * pairs.len();
            pairs.into_iter().for_each(|(slot, other)| self.board.swap(round, slot, other));
        } else {
            self.steps += steps;
            self.board.swap(round, slot, other);
        }
    }

    fn rest_index(&self, round: usize, slot: usize) -> usize {
        round * self.board.field.len() + self.board.lineups[round][slot]
    }
}
