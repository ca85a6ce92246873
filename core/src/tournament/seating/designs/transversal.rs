//! Resolvable transversal designs: the points stand in columns, and each table takes one from every column.

use super::group::{FiniteField, add};
use super::{Design, Rng, differences};

/// Returns the rounds across the columns and then, if a column fills whole tables, rounds within them.
pub fn rounds(size: usize, tables: usize, wanted: usize, rng: &mut Rng) -> Vec<Vec<usize>> {
    let mut rounds = across_columns(size, tables, wanted, rng);
    if rounds.len() < wanted && tables.is_multiple_of(size) {
        let within = Design::new(size, tables / size, wanted - rounds.len(), rng);
        rounds.extend(within.rounds.iter().map(|round| {
            (0..size).flat_map(|column| round.iter().map(move |point| column * tables + point)).collect()
        }));
    }
    rounds
}

/// Returns rounds in which each table has one point from every column.
///
/// A round shifts each column by its own amount. Nobody meets twice if no two columns are ever equally far apart. A
/// finite field's multiplication table gives such shifts for `tables` rounds. Otherwise a difference packing gives
/// some.
pub fn across_columns(size: usize, tables: usize, wanted: usize, rng: &mut Rng) -> Vec<Vec<usize>> {
    let (moduli, shifts) = match FiniteField::new(tables).filter(|_| size <= tables) {
        Some(FiniteField { moduli, powers }) => {
            let product = |row: usize, column: usize| match row.min(column) {
                0 => 0,
                _ => powers[(row + column) % powers.len()],
            };
            let row = |row| (0..size).map(|column| product(row, column)).collect();
            (moduli, (0..wanted.min(tables)).map(row).collect())
        }
        None => (vec![tables], differences::rows(size, tables, wanted, rng)),
    };
    let moduli = &moduli;
    let round = |shifts: &Vec<usize>| {
        let table = |table| shifts.iter().enumerate().map(move |(at, &by)| at * tables + add(moduli, table, by));
        (0..tables).flat_map(table).collect()
    };
    shifts.iter().map(round).collect()
}
