//! Finds the base rounds of the record schedules, and prints them as the seating's source file:
//!
//! ```text
//! cargo run --release --no-default-features --example find_designs > found.rs
//! mv found.rs core/src/tournament/seating/designs/ && cargo fmt
//! ```

mod cover;
mod search;
mod symmetry;

use std::collections::BTreeSet;

use search::{DesignSearch, Round, permuted_round};
use symmetry::{Multiplier, Symmetry, players_at};

/// Returns a symmetry of shifts alone, with no multipliers.
const fn orbits(orbits: usize, moduli: &'static [usize]) -> Symmetry {
    Symmetry { moduli, orbits, multipliers: &[] }
}

/// The designs to find, each as its players, its table size and a symmetry under which the search succeeds.
///
/// The other records come from finite fields.
const WANTED: [(usize, usize, Symmetry); 12] = [
    (15, 3, orbits(2, &[7])),
    (18, 3, orbits(4, &[4])),
    (21, 3, orbits(3, &[7])),
    (24, 3, orbits(2, &[11])),
    (30, 3, orbits(4, &[7])),
    (33, 3, orbits(3, &[11])),
    (36, 3, orbits(2, &[17])),
    (24, 4, orbits(3, &[7])),
    (28, 4, orbits(3, &[3, 3])),
    (32, 4, orbits(4, &[8])),
    (36, 4, orbits(3, &[11])),
    (40, 4, Symmetry { multipliers: &[Multiplier { matrix: &[&[3]], rotation: 1 }], ..orbits(3, &[13]) }),
];

fn main() {
    println!("//! Written by `examples/find_designs`.\n");
    println!("use super::base_rounds::BaseRounds;\n");
    println!("pub const DESIGNS: &[BaseRounds] = &[");
    for (players, size, symmetry) in WANTED {
        let rounds = (players - 1) / (size - 1);
        let search = DesignSearch::new(players, size, symmetry.group(players));
        let mut schedules = (0..).filter_map(|seed| search.attempt(rounds, seed));
        let schedule = schedules.find(|schedule| schedule.len() == rounds).unwrap_or_default();
        let Symmetry { moduli, orbits, .. } = symmetry;
        println!("BaseRounds {{ points: {players}, size: {size}, moduli: &{moduli:?}, orbits: {orbits}, base: &[");
        for round in base_rounds(schedule, symmetry, players) {
            println!("&{:?},", round.into_iter().flat_map(players_at).collect::<Vec<_>>());
        }
        println!("] }},");
    }
    println!("];");
}

/// Returns one round from each set that the shifts turn into one another.
fn base_rounds(mut schedule: BTreeSet<Round>, symmetry: Symmetry, players: usize) -> Vec<Round> {
    let mut base = Vec::new();
    while let Some(round) = schedule.pop_first() {
        for shift in symmetry.shifts(players) {
            schedule.remove(&permuted_round(&round, &shift));
        }
        base.push(round);
    }
    base
}
