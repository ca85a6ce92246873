//! Difference packings: rows of numbers in which no two columns have the same difference twice.

use rand::RngExt;

use super::Rng;

/// The most values that the search for rows tries.
const MAX_STEPS: usize = 1_000_000;
/// The most columns for which rows are searched. With more, a search finds too few rows to be of use.
const MAX_COLUMNS_SEARCHED: usize = 6;

/// Returns up to `wanted` rows modulo `modulus`, and at least one.
///
/// Rows of the multiplication table need no search, so they are tried first.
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

/// The state of a backtracking search for rows.
struct Packing {
    columns: usize,
    modulus: usize,
    /// For each two columns and each difference, whether a row has it.
    used: Vec<bool>,
    /// The number of steps left.
    steps: usize,
}

impl Packing {
    /// Returns the index in `used` of the difference between `value` in `column` and an `earlier` column of the row.
    fn cell(&self, row: &[usize], earlier: usize, column: usize, value: usize) -> usize {
        (earlier * self.columns + column) * self.modulus + (value + self.modulus - row[earlier]) % self.modulus
    }

    /// Marks all differences of a row as used or as free.
    fn mark(&mut self, row: &[usize], used: bool) {
        for (column, &value) in row.iter().enumerate() {
            for earlier in 0..column {
                let cell = self.cell(row, earlier, column, value);
                self.used[cell] = used;
            }
        }
    }

    /// Extends a row to all columns with unused differences, and returns whether it could.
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
