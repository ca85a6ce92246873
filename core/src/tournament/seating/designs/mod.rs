//! Resolvable designs: schedules in which no two points meet twice, made by construction.
//!
//! A search is not sure to find a schedule without repeats where one exists, so a plan tries these first.

mod base_rounds;
mod differences;
mod found;
mod group;
mod transversal;
mod whist;

pub(super) use whist::whist_rounds;

use super::Rng;

/// Rounds of full tables over the points `0..size * tables`.
pub(super) struct Design {
    /// The number of points at a table.
    pub size: usize,
    /// The rounds, each of which lists every point, table after table.
    pub rounds: Vec<Vec<usize>>,
}

impl Design {
    /// Constructs as many of the rounds `wanted` as it can, and at least one.
    ///
    /// Stored base rounds come before a transversal design, because they give the most rounds that counting allows.
    pub fn new(size: usize, tables: usize, wanted: usize, rng: &mut Rng) -> Design {
        let points = size * tables;
        let mut rounds = if size == 2 {
            (0..wanted.min(points - 1)).map(|round| circle_round(points, round)).collect()
        } else if let Some(found) = found::DESIGNS.iter().find(|found| (found.size, found.points) == (size, points)) {
            found.rounds()
        } else {
            transversal::rounds(size, tables, wanted, rng)
        };
        rounds.truncate(wanted);
        Design { size, rounds }
    }

    /// Constructs a design whose last `tables` points never meet, so that any of them can be left out.
    pub fn transversal(size: usize, tables: usize, wanted: usize, rng: &mut Rng) -> Design {
        Design { size, rounds: transversal::across_columns(size, tables, wanted, rng) }
    }

    pub fn points(&self) -> usize {
        self.rounds[0].len()
    }
}

/// Returns a round of the circle method for an even number of points, pair after pair. The last point stands still.
pub(super) fn circle_round(points: usize, round: usize) -> Vec<usize> {
    let circle = points - 1;
    let pairs = (1..points / 2).flat_map(|step| [(round + step) % circle, (round + circle - step) % circle]);
    pairs.chain([round % circle, circle]).collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::tournament::seating::{Round, repeats};

    fn assert_sound(size: usize, points: usize, rounds: &[Vec<usize>]) {
        for round in rounds {
            let mut seated = round.clone();
            seated.sort_unstable();
            assert!(seated.into_iter().eq(0..points), "{points} points by {size}");
        }
        let seat = |round: &Vec<usize>| Round { tables: round.chunks(size).map(Vec::from).collect(), byes: vec![] };
        assert_eq!(repeats(&rounds.iter().map(seat).collect::<Vec<_>>()), 0, "{points} points by {size}");
    }

    #[test]
    fn the_stored_base_rounds_give_the_most_rounds_that_counting_allows() {
        for found in found::DESIGNS {
            let rounds = found.rounds();
            assert_sound(found.size, found.points, &rounds);
            assert_eq!(rounds.len(), (found.points - 1) / (found.size - 1));
        }
    }

    #[test]
    fn no_design_has_a_repeat() {
        for size in 2..=8 {
            for tables in 1..=27 {
                let design = Design::new(size, tables, 12, &mut Rng::seed_from_u64(1));
                assert_sound(size, size * tables, &design.rounds);
            }
        }
    }

    #[test]
    fn affine_spaces_bring_everyone_together() {
        for (size, tables) in [(3, 3), (3, 9), (3, 27), (4, 4), (4, 16), (5, 5), (7, 7), (8, 8), (9, 9)] {
            let design = Design::new(size, tables, 200, &mut Rng::seed_from_u64(1));
            assert_sound(size, size * tables, &design.rounds);
            assert_eq!(design.rounds.len() * (size - 1), size * tables - 1);
        }
    }
}
