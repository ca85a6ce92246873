//! Swiss pairing, which seats neighbours in the standings and avoids repeats. A position in the field is a place there.

use rand::SeedableRng;

use super::field::Field;
use super::meetings_and_turns::MeetingsAndTurns;
use super::search::{self, Solution};
use super::{Entry, Rng, Round, RoundRequest, SeatingError, initial, matching, seats};

// The costs of two-sided pairing. Each outweighs any number of those below it, so one matching minimises them in order.
// The squared distance in the standings comes last.

/// The cost of a bye for an entry that has had more byes than another.
const UNFAIR_BYE: i128 = 1 << 108;
/// The cost of a pair that must be kept apart, or that splits two entries fixed to one table.
const BROKEN_WISH: i128 = 1 << 96;
/// The cost of a pair of team-mates.
const TEAM_MATES: i128 = 1 << 88;
/// The cost of a pair that has met.
const REPEAT: i128 = 1 << 80;
/// The cost of each earlier meeting, so that of two repeats the rarer is chosen.
const FURTHER_REPEAT: i128 = 1 << 60;
/// The cost of a bye for each lower entry that is due one. It is less than a repeat, so the bye moves up to avoid one.
const HIGH_BYE: i128 = 1 << 40;

/// Seats a Swiss round: by minimum-cost matching where tables seat two, and otherwise by tabu search.
pub fn next_round(request: &RoundRequest, field: &Field) -> Result<Round, SeatingError> {
    let counts = MeetingsAndTurns::new(field, &request.history, 1);
    let standings: Vec<_> = (0..field.len()).collect();
    let mut lineup = initial::lineup(field, &counts.turns, &standings, &[])?;
    let two_sided = field.layout.sizes().all(|size| size == 2);
    let pairs = if two_sided { pair_exactly(field, &counts, &lineup) } else { Vec::new() };
    if two_sided {
        lineup = initial::lineup(field, &counts.turns, &standings, &pairs)?;
    }
    if !two_sided || field.broken_wish(&lineup).is_some() {
        let mut solution = Solution::new(field, counts, 1, |_, _| Ok(lineup.clone()))?;
        search::improve(&mut solution, &mut Rng::seed_from_u64(request.seed));
        lineup = solution.lineups.swap_remove(0);
    }
    seats::balance(field, &request.history, std::slice::from_mut(&mut lineup));
    field.round(&lineup)
}

/// Returns the pairs of a two-sided round. In an odd field the bye is a pairing with a dummy entry, past the last.
fn pair_exactly(field: &Field, counts: &MeetingsAndTurns, initial_lineup: &[Entry]) -> Vec<Vec<Entry>> {
    let dummy = field.len();
    let fewest_byes = counts.turns.iter().map(|turns| turns.byes).min().unwrap_or(0);
    let due: Vec<_> = (0..dummy).filter(|&entry| counts.turns[entry].byes == fewest_byes).collect();
    let constraints = &field.constraints;
    let cost = |entry: Entry, other: Entry| {
        let (entry, other) = (entry.min(other), entry.max(other));
        if other == dummy {
            return due.binary_search(&entry).map_or(UNFAIR_BYE, |at| (due.len() - 1 - at) as i128 * HIGH_BYE);
        }
        let splits = constraints.table_of(entry) != constraints.table_of(other)
            && (constraints.is_in_fixed_group(entry) || constraints.is_in_fixed_group(other));
        let met = i128::from(counts.met.get(entry, other));
        let violations = i128::from(splits || constraints.separates(entry, other)) * BROKEN_WISH + met.min(1) * REPEAT;
        let team_mates = i128::from(field.are_team_mates(entry, other)) * TEAM_MATES;
        violations + team_mates + met * FURTHER_REPEAT + (other - entry).pow(2) as i128
    };
    let mut pairs: Vec<_> = initial_lineup.chunks(2).map(|pair| [pair[0], *pair.get(1).unwrap_or(&dummy)]).collect();
    pairs.sort_by_key(|&[entry, other]| entry.min(other));
    matching::repair(&mut pairs, HIGH_BYE, cost);
    pairs.into_iter().filter(|pair| !pair.contains(&dummy)).map(Vec::from).collect()
}
