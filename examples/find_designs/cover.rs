//! Exact cover by backtracking.

use crate::symmetry::Table;

/// A table for one base round, with all its images.
#[derive(Clone, Copy)]
pub struct Choice {
    /// The index of the base round.
    pub round: usize,
    pub table: Table,
    /// The orbits of seats that the table fills, as bits. Each must be filled exactly once.
    pub seats: u128,
    /// The orbits of pairs that the table brings together, as bits. Each may meet at most once.
    pub pairs: u128,
}

/// Returns choices that fill all `open` seats, or `None` if there are none or the steps run out.
pub fn cover(choices: &[Choice], open: u128, steps: &mut usize) -> Option<Vec<Choice>> {
    if open == 0 {
        return Some(Vec::new());
    }
    if choices.iter().fold(0, |seats, choice| seats | choice.seats) != open {
        return None;
    }
    let mut counts = [0; 128];
    for choice in choices {
        let mut seats = choice.seats;
        while seats != 0 {
            counts[seats.trailing_zeros() as usize] += 1;
            seats &= seats - 1;
        }
    }
    // Branching on the seat with the fewest choices keeps the search tree narrow.
    let scarcest = (0..128).filter(|&seat| counts[seat] > 0).min_by_key(|&seat| counts[seat])?;
    let mut rest = Vec::new();
    for choice in choices.iter().filter(|choice| choice.seats >> scarcest & 1 == 1) {
        *steps = steps.checked_sub(choices.len())?;
        rest.clear();
        rest.extend(choices.iter().filter(|other| other.seats & choice.seats | other.pairs & choice.pairs == 0));
        if let Some(mut chosen) = cover(&rest, open & !choice.seats, steps) {
            chosen.push(*choice);
            return Some(chosen);
        }
    }
    None
}
