//! Looks for a schedule without repeats that a given group maps onto itself.
//!
//! The symmetry makes the search small: one table settles all its images, so only a few base rounds have to be found.

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::cover::{Choice, cover};
use crate::symmetry::{Permutation, Table, generated_group, permuted, players_at};

/// The effort after which a seed is given up. It is not a time, so that every machine finds the same designs.
const STEPS_PER_ATTEMPT: usize = 30_000_000;

/// The tables of one round.
pub type Round = BTreeSet<Table>;

/// The group and the candidate tables, which all attempts at one design share.
pub struct DesignSearch {
    players: usize,
    group: Vec<Permutation>,
    /// The tables whose images bring no pair together twice: each with its pair classes and its number of images.
    tables: Vec<(Table, u128, usize)>,
}

impl DesignSearch {
    /// Sorts the pairs into orbits under the group, and keeps the tables that can be part of a schedule.
    pub fn new(players: usize, size: usize, group: Vec<Permutation>) -> DesignSearch {
        let mut class_of = BTreeMap::new();
        let mut class_sizes = Vec::new();
        for pair in subsets(players, 2) {
            if !class_of.contains_key(&pair) {
                let images = images(pair, &group);
                class_of.extend(images.iter().map(|&image| (image, class_sizes.len())));
                class_sizes.push(images.len());
            }
        }
        assert!(class_sizes.len() <= 128, "the group is too small");
        let pairs_of_seats = subsets(size, 2);
        let usable = |table: Table| {
            let at: Vec<_> = players_at(table).collect();
            let pairs = pairs_of_seats.iter().map(|&seats| players_at(seats).map(|seat| 1 << at[seat]).sum::<Table>());
            let classes: BTreeSet<_> = pairs.map(|pair| class_of[&pair]).collect();
            let images = group.len() / group.iter().filter(|by| permuted(table, by) == table).count();
            let distinct_pairs: usize = classes.iter().map(|&class| class_sizes[class]).sum();
            let classes = classes.iter().map(|class| 1 << class).sum();
            (distinct_pairs == images * pairs_of_seats.len()).then_some((table, classes, images))
        };
        let tables = subsets(players, size).into_iter().filter_map(usable).collect();
        DesignSearch { players, group, tables }
    }

    /// Makes one attempt at all the rounds. The seed decides each base round's stabiliser, the subgroup that keeps it.
    pub fn attempt(&self, rounds: usize, seed: u64) -> Option<BTreeSet<Round>> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let stabilisers = self.draw_stabilisers(rounds, &mut rng);
        let mut choices = Vec::new();
        let mut seats = 0;
        for (round, stabiliser) in stabilisers.iter().enumerate() {
            let player_orbits: BTreeSet<Table> =
                (0..self.players).map(|at| images(1 << at, stabiliser).iter().sum()).collect();
            if seats + player_orbits.len() >= 128 {
                return None;
            }
            for &(table, pairs, images_in_all) in &self.tables {
                if stabiliser
                    .iter()
                    .map(|by| permuted(table, by))
                    .any(|to| to < table || to != table && to & table != 0)
                {
                    continue;
                }
                if images(table, stabiliser).len() * self.group.len() == images_in_all * stabiliser.len() {
                    let touched = player_orbits.iter().enumerate().filter(|(_, orbit)| *orbit & table != 0);
                    choices.push(Choice { round, table, pairs, seats: touched.map(|(at, _)| 1 << (seats + at)).sum() });
                }
            }
            seats += player_orbits.len();
        }
        choices.shuffle(&mut rng);
        let chosen = cover(&choices, (1 << seats) - 1, &mut STEPS_PER_ATTEMPT.clone())?;
        let mut base = vec![Round::new(); stabilisers.len()];
        for choice in chosen {
            base[choice.round].extend(images(choice.table, &stabilisers[choice.round]));
        }
        Some(base.iter().flat_map(|round| self.group.iter().map(|by| permuted_round(round, by))).collect())
    }

    /// Draws subgroups whose indexes add up to `rounds`, since a base round has as many images as its stabiliser's
    /// index.
    fn draw_stabilisers(&self, mut rounds: usize, rng: &mut ChaCha8Rng) -> Vec<Vec<Permutation>> {
        let mut stabilisers = Vec::new();
        while rounds > 0 {
            let count = rng.random_range(0..=self.group.len().ilog2().min(4) as usize);
            let generators: Vec<_> = self.group.sample(rng, count).cloned().collect();
            let stabiliser = generated_group(self.players, &generators);
            if let Some(left) = rounds.checked_sub(self.group.len() / stabiliser.len()) {
                rounds = left;
                stabilisers.push(stabiliser);
            }
        }
        stabilisers
    }
}

/// Returns the image of a round under a permutation.
pub fn permuted_round(round: &Round, by: &Permutation) -> Round {
    round.iter().map(|&table| permuted(table, by)).collect()
}

/// Returns the orbit of a set of players under a group.
fn images(table: Table, group: &[Permutation]) -> BTreeSet<Table> {
    group.iter().map(|by| permuted(table, by)).collect()
}

/// Returns every set of `size` players.
fn subsets(players: usize, size: usize) -> Vec<Table> {
    if size == 0 {
        return vec![0];
    }
    (0..players).flat_map(|last| subsets(last, size - 1).into_iter().map(move |rest| rest | 1 << last)).collect()
}
