//! The symmetries that a schedule is asked to have.

use std::collections::BTreeSet;

/// A permutation of the players, as the image of each.
pub type Permutation = Vec<u8>;

/// A group's action on the players.
///
/// The players lie on `orbits` copies of the product of the cyclic groups `moduli`, and the shifts fix the rest.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    pub moduli: &'static [usize],
    pub orbits: usize,
    /// Further symmetries, which only narrow the search.
    pub multipliers: &'static [Multiplier],
}

/// A symmetry that multiplies the positions within each orbit, and may also permute the orbits.
#[derive(Clone, Copy, Debug)]
pub struct Multiplier {
    /// The matrix that multiplies the coordinates of a position in an orbit.
    pub matrix: &'static [&'static [usize]],
    /// The number of places by which every orbit, and every fixed player, moves on.
    pub rotation: usize,
}

impl Symmetry {
    /// Returns the permutations that add one element of the group in all orbits at once.
    pub fn shifts(&self, players: usize) -> Vec<Permutation> {
        generated_group(players, &self.unit_shifts(players))
    }

    /// Returns the group that the shifts and the multipliers generate.
    pub fn group(&self, players: usize) -> Vec<Permutation> {
        let mut generators = self.unit_shifts(players);
        generators.extend(self.multipliers.iter().map(|multiplier| {
            self.map(players, multiplier.rotation, |axis, at| {
                multiplier.matrix[axis].iter().zip(at).map(|(a, b)| a * b).sum()
            })
        }));
        generated_group(players, &generators)
    }

    /// Returns a shift by one along each cyclic group. Together they generate all shifts.
    fn unit_shifts(&self, players: usize) -> Vec<Permutation> {
        let along = |shifted| self.map(players, 0, |axis, at| at[axis] + usize::from(axis == shifted));
        (0..self.moduli.len()).map(along).collect()
    }

    /// Returns the permutation that gives each position new coordinates, and moves the orbits on by `rotation`.
    fn map(&self, players: usize, rotation: usize, coordinate: impl Fn(usize, &[usize]) -> usize) -> Permutation {
        let order: usize = self.moduli.iter().product();
        let moving = order * self.orbits;
        let axes = 0..self.moduli.len();
        let unit = |axis: usize| self.moduli[..axis].iter().product::<usize>();
        let image = |player: usize| {
            if player >= moving {
                return moving + (player - moving + rotation) % (players - moving);
            }
            let at: Vec<_> = axes.clone().map(|axis| player / unit(axis) % self.moduli[axis]).collect();
            let position: usize = axes.clone().map(|axis| coordinate(axis, &at) % self.moduli[axis] * unit(axis)).sum();
            (player / order + rotation) % self.orbits * order + position
        };
        (0..players).map(|player| image(player) as u8).collect()
    }
}

/// Returns all products of the generators, in sorted order.
pub fn generated_group(players: usize, generators: &[Permutation]) -> Vec<Permutation> {
    let mut group = BTreeSet::new();
    let mut waiting: Vec<Permutation> = vec![(0..players as u8).collect()];
    while let Some(element) = waiting.pop() {
        if group.insert(element.clone()) {
            waiting.extend(generators.iter().map(|by| element.iter().map(|&player| by[player as usize]).collect()));
        }
    }
    group.into_iter().collect()
}

/// A set of players, as bits.
pub type Table = u64;

/// Returns the players of a table, lowest first.
pub fn players_at(mut table: Table) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let player = (table != 0).then(|| table.trailing_zeros() as usize)?;
        table &= table - 1;
        Some(player)
    })
}

/// Returns the image of a table under a permutation.
pub fn permuted(table: Table, by: &Permutation) -> Table {
    players_at(table).fold(0, |image, player| image | 1 << by[player])
}
