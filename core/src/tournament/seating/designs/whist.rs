//! Cyclic whist tournaments: everyone partners everyone once, and opposes everyone twice.

use rand::seq::SliceRandom;

use super::Rng;

/// The most players for whom a base round is searched. In a larger field the search seldom ends within its steps.
const MAX_PLAYERS: usize = 33;
const ATTEMPTS: usize = 40;
const STEPS_PER_ATTEMPT: usize = 100_000;

/// Returns each round as pairs of partners, two pairs to a table, if a tournament is found.
///
/// With `4n + 1` players, one sits out of each round.
pub fn whist_rounds(players: usize, rng: &mut Rng) -> Option<Vec<Vec<[usize; 2]>>> {
    if players % 4 > 1 || players > MAX_PLAYERS {
        return None;
    }
    // With an even number, the last player stands still while the others turn.
    let circle = players - 1 + players % 2;
    let base = find_base_round(players, circle, rng)?;
    let rotated = |player: usize, by| if player == circle { player } else { (player + by) % circle };
    let round = |by| base.chunks(2).map(|pair| [rotated(pair[0], by), rotated(pair[1], by)]).collect();
    Some((0..circle).map(round).collect())
}

/// Looks for an order of the players, four to a table, whose rotations make a whist tournament.
///
/// Each attempt backtracks from a new random order, so that one bad start cannot use up all the steps.
fn find_base_round(players: usize, circle: usize, rng: &mut Rng) -> Option<Vec<usize>> {
    for _ in 0..ATTEMPTS {
        let mut order: Vec<_> = (players % 2..players).collect();
        order.shuffle(rng);
        let capacity = vec![[1, 2]; circle / 2 + 1];
        let mut search = BaseRoundSearch { circle, capacity, steps: STEPS_PER_ATTEMPT };
        if search.seat(&mut order, 0) {
            return Some(order);
        }
    }
    None
}

/// The state of a backtracking search for a base round.
struct BaseRoundSearch {
    /// The number of players that rotate.
    circle: usize,
    /// For each distance on the circle, how many more partners and opponents may have it. 0 is for the still player.
    capacity: Vec<[i8; 2]>,
    /// The number of steps left.
    steps: usize,
}

impl BaseRoundSearch {
    /// Orders the players from `slot` on, and returns whether it found an order that fits.
    fn seat(&mut self, players: &mut [usize], slot: usize) -> bool {
        if slot == players.len() {
            return true;
        }
        // Whoever is next must sit somewhere, and may as well open a table.
        let choices = if slot.is_multiple_of(4) { slot..slot + 1 } else { slot..players.len() };
        for choice in choices {
            self.steps = self.steps.saturating_sub(1);
            players.swap(slot, choice);
            let fits = self.claim(players, slot, 1);
            if fits && self.steps > 0 && self.seat(players, slot + 1) {
                return true;
            }
            self.claim(players, slot, -1);
            players.swap(slot, choice);
        }
        false
    }

    /// Takes up the distances from a slot to those before it at its table, and tells whether there was room.
    fn claim(&mut self, players: &[usize], slot: usize, by: i8) -> bool {
        let mut fits = true;
        for earlier in slot / 4 * 4..slot {
            let (one, other) = (players[slot], players[earlier]);
            let gap = if one.max(other) == self.circle { 0 } else { one.abs_diff(other) };
            let capacity = &mut self.capacity[gap.min(self.circle - gap)][usize::from(earlier / 2 != slot / 2)];
            *capacity -= by;
            fits &= *capacity >= 0;
        }
        fits
    }
}
