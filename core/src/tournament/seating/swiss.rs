//! Neighbours in the standings, avoiding repeats. A position in the field is a place in the standings.

use rand::SeedableRng;

use super::field::Field;
use super::search::{self, Board};
use super::tally::Tally;
use super::{Entry, Rng, Round, RoundRequest, SeatingError, draft, matching, seats};

// Each outweighs any number of those below it.
const UNFAIR_BYE: i128 = 1 << 108;
const BROKEN_WISH: i128 = 1 << 96;
const REPEAT: i128 = 1 << 80;
const FURTHER_REPEAT: i128 = 1 << 60;
/// For each entry further down that could have had it.
const HIGH_BYE: i128 = 1 << 40;

pub fn next_round(request: &RoundRequest, field: &Field) -> Result<Round, SeatingError> {
    let tally = Tally::new(field, &request.history, 1);
    let standings: Vec<_> = (0..field.len()).collect();
    let mut lineup = draft::lineup(field, &tally.turns, &standings, &[])?;
    let two_sided = field.layout.sizes().all(|size| size == 2);
    let pairs = if two_sided { pair_exactly(field, &tally, &lineup) } else { Vec::new() };
    if two_sided {
        lineup = draft::lineup(field, &tally.turns, &standings, &pairs)?;
    }
    if !two_sided || field.broken_wish(&lineup).is_some() {
        let mut board = Board::new(field, tally, 1, |_, _| Ok(lineup.clone()))?;
        search::improve(&mut board, &mut Rng::seed_from_u64(request.seed));
        lineup = board.lineups.swap_remove(0);
    }
    seats::balance(field, &request.history, std::slice::from_mut(&mut lineup));
    field.round(&lineup)
}

/// In an odd field the bye is a pairing with one more entry, past the last.
fn pair_exactly(field: &Field, tally: &Tally, draft: &[Entry]) -> Vec<Vec<Entry>> {
    let nobody = field.len();
    let fewest_byes = tally.turns.iter().map(|turns| turns.byes).min().unwrap_or(0);
    let due: Vec<_> = (0..nobody).filter(|&entry| tally.turns[entry].byes == fewest_byes).collect();
    let wishes = &field.wishes;
    let cost = |entry: Entry, other: Entry| {
        let (entry, other) = (entry.min(other), entry.max(other));
        if other == nobody {
            return due.binary_search(&entry).map_or(UNFAIR_BYE, |at| (due.len() - 1 - at) as i128 * HIGH_BYE);
        }
        let splits =
            wishes.table_of(entry) != wishes.table_of(other) && (wishes.is_tied(entry) || wishes.is_tied(other));
        let met = i128::from(tally.met.get(entry, other));
        let faults = i128::from(splits || wishes.parts(entry, other)) * BROKEN_WISH + met.min(1) * REPEAT;
        faults + met * FURTHER_REPEAT + (other - entry).pow(2) as i128
    };
    let mut pairs: Vec<_> = draft.chunks(2).map(|pair| [pair[0], *pair.get(1).unwrap_or(&nobody)]).collect();
    pairs.sort_by_key(|&[entry, other]| entry.min(other));
    matching::mend(&mut pairs, HIGH_BYE, cost);
    pairs.into_iter().filter(|pair| !pair.contains(&nobody)).map(Vec::from).collect()
}
