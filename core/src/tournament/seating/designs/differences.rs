//! Difference packings: rows of numbers in which no two columns have the same difference twice.

use rand::RngExt;

use super::Rng;

const MAX_STEPS: usize = 1_000_000;
/// With more columns, a search finds too few rows to be of use.
const MAX_COLUMNS_SEARCHED: usize = 6;

/// Up to `wanted` rows modulo `modulus`, and at least one.
pub fn rows(columns: usize, modulus: usize, wanted: usize, rng: &mut Rng) -> Vec<Vec<usize>> {
    let wanted = wanted.min(if columns > modulus { 1 } else { modulus });
    let multiples_differ = |row: &usize| (1..columns).all(|gap| !(row * gap).is_multiple_of(modulus));
    let plain = 1 + (1..wanted).take_while(multiples_differ).count();
    let mut best: Vec<Vec<_>> = (0..plain).map(|row| (0..columns).map(|at| row * at % modulus).collect()).collect();
    if plain == wanted || columns > MAX_COLUMNS_SEARCHED {
        return best;
    }
    let mut packing = Packing { columns, modulus, used: vec![false; columns * columns * modulus], steps: MAX_STEPS };
    let mut rows: Vec<Vec<usize>> = Vec::new();
    while best.len() < wanted && packing.steps > 0 {
        let mut row = vec![0];
        if packing.complete(&mut row, rng) {
            packing.mark(&row, true);
            rows.push(row);
            if rows.len() > best.len() {
                best.clone_from(&rows);
            }
        } else {
            for _ in 0..rows.len().min(2) {
                packing.mark(&rows.swap_remove(rng.random_range(0..rows.len())), false);
            }
        }
    }
    best
}

struct Packing {
    columns: usize,
    modulus: usize,
    used: Vec<bool>,
    steps: usize,
}

impl Packing {
    fn cell(&self, row: &[usize], earlier: usize, column: usize, value: usize) -> usize {
        (earlier * self.columns + column) * self.modulus + (value + self.modulus - row[earlier]) % self.modulus
    }

    fn mark(&mut self, row: &[usize], used: bool) {
        for (column, &value) in row.iter().enumerate() {
            for earlier in 0..column {
                let cell = self.cell(row, earlier, column, value);
                self.used[cell] = used;
            }
        }
    }

    fn complete(&mut self, row: &mut Vec<usize>, rng: &mut Rng) -> bool {
        let column = row.len();
        if column == self.columns {
            return true;
        }
        let start = rng.random_range(0..self.modulus);
        for value in (start..self.modulus).chain(0..start) {
            let Some(steps) = self.steps.checked_sub(1) else { return false };
            self.steps = steps;
            if (0..column).all(|earlier| !self.used[self.cell(row, earlier, column, value)]) {
                row.push(value);
                if self.complete(row, rng) {
                    return true;
                }
                row.pop();
            }
        }
        false
    }
}
