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

use search::{Round, Search, moved_round};
use symmetry::{Symmetry, Twist, players_at};

const fn wheels(wheels: usize, moduli: &'static [usize]) -> Symmetry {
    Symmetry { moduli, wheels, twists: &[] }
}

/// Players, table size, and a symmetry under which the search succeeds. The other records come from finite fields.
const WANTED: [(usize, usize, Symmetry); 12] = [
    (15, 3, wheels(2, &[7])),
    (18, 3, wheels(4, &[4])),
    (21, 3, wheels(3, &[7])),
    (24, 3, wheels(2, &[11])),
    (30, 3, wheels(4, &[7])),
    (33, 3, wheels(3, &[11])),
    (36, 3, wheels(2, &[17])),
    (24, 4, wheels(3, &[7])),
    (28, 4, wheels(3, &[3, 3])),
    (32, 4, wheels(4, &[8])),
    (36, 4, wheels(3, &[11])),
    (40, 4, Symmetry { twists: &[Twist { matrix: &[&[3]], rotation: 1 }], ..wheels(3, &[13]) }),
];

fn main() {
    println!("//! Written by `examples/find_designs`.\n");
    println!("use super::base_rounds::BaseRounds;\n");
    println!("pub const DESIGNS: &[BaseRounds] = &[");
    for (players, size, symmetry) in WANTED {
        let rounds = (players - 1) / (size - 1);
        let search = Search::new(players, size, symmetry.group(players));
        let mut schedules = (0..).filter_map(|seed| search.attempt(rounds, seed));
        let schedule = schedules.find(|schedule| schedule.len() == rounds).unwrap_or_default();
        let Symmetry { moduli, wheels, .. } = symmetry;
        println!("BaseRounds {{ points: {players}, size: {size}, moduli: &{moduli:?}, wheels: {wheels}, base: &[");
        for round in base_rounds(schedule, symmetry, players) {
            println!("&{:?},", round.into_iter().flat_map(players_at).collect::<Vec<_>>());
        }
        println!("] }},");
    }
    println!("];");
}

/// One round from each set that the shifts turn into one another.
fn base_rounds(mut schedule: BTreeSet<Round>, symmetry: Symmetry, players: usize) -> Vec<Round> {
    let mut base = Vec::new();
    while let Some(round) = schedule.pop_first() {
        for shift in symmetry.shifts(players) {
            schedule.remove(&moved_round(&round, &shift));
        }
        base.push(round);
    }
    base
}
