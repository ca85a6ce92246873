//! Designs kept as a few rounds, from which a group makes the rest.

use std::collections::BTreeSet;

use super::group::add;

/// A design stored as base rounds and the group that develops them.
///
/// The points lie on `orbits` copies of the product of the cyclic groups `moduli`, and any others are fixed points.
pub struct BaseRounds {
    pub points: usize,
    pub size: usize,
    pub moduli: &'static [usize],
    pub orbits: usize,
    /// The base rounds, each of which lists every point, table after table.
    pub base: &'static [&'static [usize]],
}

impl BaseRounds {
    /// Returns the distinct rounds that adding each element of the group to the base rounds gives.
    pub fn rounds(&self) -> Vec<Vec<usize>> {
        let order: usize = self.moduli.iter().product();
        let rotated = |point: usize, by| match point / order {
            orbit if orbit < self.orbits => orbit * order + add(self.moduli, point % order, by),
            _ => point,
        };
        let image = |round: &[usize], by| -> BTreeSet<BTreeSet<usize>> {
            round.chunks(self.size).map(|table| table.iter().map(|&point| rotated(point, by)).collect()).collect()
        };
        let rounds: BTreeSet<_> = self.base.iter().flat_map(|round| (0..order).map(|by| image(round, by))).collect();
        rounds.into_iter().map(|round| round.into_iter().flatten().collect()).collect()
    }
}
