//! Deals seeds into groups or a bracket, and keeps apart those who come from one group.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::knockout::line_among;
use super::meetings::slot_pairs;
use super::{Entry, Knockout, Rng, Shape};

/// The most steps spent on keeping seeds apart. It is not a time, so that every machine gives the same draw.
const MAX_STEPS: usize = 20_000_000;
/// How often a bracket is disturbed in search of a better one, and the largest for which that is quick.
const SHAKES: usize = 200;
const MAX_SHAKEN: usize = 64;

/// An entry that begins a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed {
    pub entry: Entry,
    /// The group that it comes from, or its team.
    pub origin: Option<usize>,
    /// Its class, such as its place in its group. Seeds of one class are the first to change places.
    pub tier: usize,
}

/// Fills so many groups by snake from the seeds, which are given best first.
///
/// ```
/// use cardroom_core::tournament::seating::{Seed, snake_groups};
///
/// let seeds = Vec::from_iter((0..6).map(|entry| Seed { entry, origin: None, tier: 0 }));
/// assert_eq!(snake_groups(&seeds, 2), [[0, 3, 4], [1, 2, 5]]);
/// ```
pub fn snake_groups(seeds: &[Seed], count: usize) -> Vec<Vec<Entry>> {
    let count = count.max(1);
    let group_at = |at: usize| if (at / count).is_multiple_of(2) { at % count } else { count - 1 - at % count };
    let mut seeds = seeds.to_vec();
    if count > 1 {
        let cost = |a, b| u128::from(group_at(a) == group_at(b));
        separate(&mut seeds, cost, |a, b| a.1.tier == b.1.tier);
        separate(&mut seeds, cost, |_, _| true);
    }
    let mut groups = vec![Vec::new(); count];
    seeds.iter().enumerate().for_each(|(at, seed)| groups[group_at(at)].push(seed.entry));
    groups
}

/// Returns the order in which to seed a [`Knockout`], so that those from one group meet as late as possible.
///
/// Only seeds of one tier change places, and nobody loses a bye by it.
///
/// ```
/// use cardroom_core::tournament::seating::{Seed, Shape, bracket_order};
///
/// // The first seed would meet the fourth, who comes from the same group.
/// let seeds = [(0, 0, 1), (1, 1, 1), (2, 1, 2), (3, 0, 2)]
///     .map(|(entry, group, tier)| Seed { entry, origin: Some(group), tier });
/// assert_eq!(bracket_order(&seeds, &[Shape::solo(2)?]), [0, 1, 3, 2]);
/// # Ok::<(), cardroom_core::tournament::seating::SeatingError>(())
/// ```
pub fn bracket_order(seeds: &[Seed], shapes: &[Shape]) -> Vec<Entry> {
    let mut seeds = seeds.to_vec();
    let positions = Vec::from_iter(0..seeds.len());
    if let Ok(opening) = Knockout::new(&positions, None, None, shapes).and_then(|it| it.first_round()) {
        let mut table_at = vec![None; seeds.len()];
        for (number, table) in opening.tables.iter().enumerate() {
            table.iter().for_each(|&at| table_at[at] = Some(number));
        }
        let rounds = seeds.len().next_power_of_two().ilog2();
        // One meeting outweighs many in the round after it. Larger tables are drawn anew after the first round.
        let cost = |a: usize, b: usize| match shapes[0].size() {
            2 => (1..rounds)
                .rfind(|&left| line_among(1 << left, a) == line_among(1 << left, b))
                .map_or(0, |it| 1 << (7 * it)),
            _ => u128::from(table_at[a].is_some() && table_at[a] == table_at[b]),
        };
        let may_swap = |a: (usize, &Seed), b: (usize, &Seed)| {
            a.1.tier == b.1.tier && table_at[a.0].is_some() == table_at[b.0].is_some()
        };
        separate(&mut seeds, cost, may_swap);
        if seeds.len() <= MAX_SHAKEN {
            shake(&mut seeds, cost, may_swap);
        }
    }
    seeds.iter().map(|seed| seed.entry).collect()
}

/// Looks for an order that takes several exchanges to reach, of which none gains alone. The top tier is left in peace.
fn shake(
    seeds: &mut [Seed],
    cost: impl Fn(usize, usize) -> u128 + Copy,
    may_swap: impl Fn((usize, &Seed), (usize, &Seed)) -> bool + Copy,
) {
    let total = |seeds: &[Seed]| -> u128 {
        let are_kin = |&(a, b): &(usize, usize)| seeds[a].origin.is_some() && seeds[a].origin == seeds[b].origin;
        slot_pairs(seeds.len()).filter(are_kin).map(|(a, b)| cost(a, b)).sum()
    };
    let is_free = |&(a, b): &(usize, usize)| seeds[a].tier != seeds[0].tier && may_swap((a, &seeds[a]), (b, &seeds[b]));
    let exchanges = Vec::from_iter(slot_pairs(seeds.len()).filter(is_free));
    let mut rng = Rng::seed_from_u64(0);
    let mut least = total(seeds);
    let mut current = seeds.to_vec();
    for _ in (0..SHAKES).take_while(|_| !exchanges.is_empty()) {
        let mut next = current.clone();
        exchanges.sample(&mut rng, 3).for_each(|&(a, b)| next.swap(a, b));
        separate(&mut next, cost, |a, b| a.1.tier != seeds[0].tier && may_swap(a, b));
        let own = total(&next);
        if own < least {
            least = own;
            seeds.copy_from_slice(&next);
        }
        if own == least {
            current = next;
        }
    }
}

/// Exchanges seeds while that lowers the `cost` of the positions of those with one origin.
///
/// The last seeds move first, and each tries its nearest neighbours first, so the order changes as little as it can.
fn separate(
    seeds: &mut [Seed],
    cost: impl Fn(usize, usize) -> u128,
    may_swap: impl Fn((usize, &Seed), (usize, &Seed)) -> bool,
) {
    let mut positions = HashMap::<_, Vec<usize>>::new();
    for (at, seed) in seeds.iter().enumerate().filter(|(_, seed)| seed.origin.is_some()) {
        positions.entry(seed.origin).or_default().push(at);
    }
    let mut steps = 0;
    let mut tried = 0;
    for at in (0..seeds.len()).rev().cycle() {
        if tried == seeds.len() || steps > MAX_STEPS {
            return;
        }
        tried += 1;
        // The cost that the seed which is now at `from` would have at `to`.
        let mut cost_at = |from: usize, to: usize| -> u128 {
            let kin = positions.get(&seeds[from].origin).map_or(&[][..], Vec::as_slice);
            steps += 1 + kin.len();
            kin.iter().filter(|&&other| other != from).map(|&other| cost(to, other)).sum()
        };
        let own = cost_at(at, at);
        let reach = if own == 0 { 0 } else { seeds.len().min(1_000) };
        let nearest = (1..reach).flat_map(|gap| [at.checked_sub(gap), Some(at + gap)]).flatten();
        let mut others = nearest.filter(|&other| other < seeds.len() && seeds[other].origin != seeds[at].origin);
        let gaining = others.find(|&other| {
            may_swap((at, &seeds[at]), (other, &seeds[other]))
                && cost_at(at, other) + cost_at(other, at) < own + cost_at(other, other)
        });
        if let Some(other) = gaining {
            for (from, to) in [(at, other), (other, at)] {
                let kin = positions.get_mut(&seeds[from].origin).into_iter().flatten();
                kin.filter(|position| **position == from).for_each(|position| *position = to);
            }
            seeds.swap(at, other);
            tried = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::SliceRandom;

    use super::*;
    use crate::tournament::seating::Rng;

    /// The first `places` of each group, in any order within a place. An entry's group is its index modulo `groups`.
    fn qualifiers(groups: usize, places: usize, rng: &mut Rng) -> Vec<Seed> {
        let seed = |entry| Seed { entry, origin: Some(entry % groups), tier: entry / groups };
        let mut seeds = Vec::from_iter((0..groups * places).map(seed));
        seeds.chunks_mut(groups).for_each(|tier| tier.shuffle(rng));
        seeds
    }

    #[test]
    fn nobody_meets_anyone_from_their_group_in_the_next_groups() {
        let mut rng = Rng::seed_from_u64(1);
        for (before, places, count) in [(6, 2, 3), (4, 2, 2), (8, 2, 4), (4, 3, 3), (3, 4, 4)].repeat(40) {
            for group in snake_groups(&qualifiers(before, places, &mut rng), count) {
                let origins = std::collections::BTreeSet::from_iter(group.iter().map(|entry| entry % before));
                assert_eq!(origins.len(), group.len(), "{group:?} of {before} groups");
            }
        }
    }

    #[test]
    fn four_from_one_group_cannot_meet_before_the_semi_finals() {
        let mut rng = Rng::seed_from_u64(3);
        for groups in [3, 4].repeat(40) {
            let order = bracket_order(&qualifiers(groups, 4, &mut rng), &[Shape::solo(2).unwrap()]);
            let quarters = order.iter().enumerate().map(|(at, entry)| (entry % groups, line_among(4, at)));
            assert_eq!(std::collections::BTreeSet::from_iter(quarters).len(), order.len(), "{order:?}");
        }
    }

    #[test]
    fn two_from_one_group_can_meet_only_in_the_final() {
        let mut rng = Rng::seed_from_u64(2);
        for groups in [2, 3, 4, 6, 8, 16].repeat(40) {
            let order = bracket_order(&qualifiers(groups, 2, &mut rng), &[Shape::solo(2).unwrap()]);
            let half = |entry| line_among(2, order.iter().position(|&it| it == entry).unwrap());
            assert!((0..groups).all(|winner| half(winner) != half(winner + groups)), "{order:?}");
            assert!(order[..groups].iter().all(|&entry| entry < groups), "the winners stay the top seeds");
        }
    }
}
