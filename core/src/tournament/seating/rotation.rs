//! Plans for a whole night, and the next round of one. A mixer is a rotation that counts partners first.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::designs::Design;
use super::field::Field;
use super::layout::Lineup;
use super::meetings_and_turns::MeetingsAndTurns;
use super::search::{self, Solution};
use super::warm_start::{self, WarmStart};
use super::{Entry, Pairing, Rng, Round, RoundRequest, SeatingError, initial, seats};

/// A night with more meetings than this gets one start instead of two, and `next_round` does not look ahead in it.
const MAX_MEETINGS: usize = 1_000_000;
/// The number of rounds planned for a night of unknown length, unless a design has more.
const MIN_HORIZON: usize = 4;
/// The most rounds planned for a night of unknown length.
const MAX_HORIZON: usize = 24;

/// Plans all rounds of a night that has not begun.
///
/// It starts from a design because that has no repeats by construction. Where it fits the field, the search has nothing
/// to do, and elsewhere it has only to repair what does not fit.
pub fn plan(field: &Field, rounds: usize, seed: u64) -> Result<Vec<Lineup>, SeatingError> {
    let warm_start = warm_start::from_design(field, rounds, &mut Rng::seed_from_u64(seed));
    complete(field, &[], rounds, &warm_start, seed)
}

/// Seats the next round by a plan for the night, because a round chosen alone can force repeats in later ones.
pub fn next_round(request: &RoundRequest, field: &Field) -> Result<Round, SeatingError> {
    // Wishes that cannot be met all night may still be met in this round.
    planned_round(request, field).or_else(|_| round_alone(request, field))
}

/// Seats the next round without looking ahead.
fn round_alone(request: &RoundRequest, field: &Field) -> Result<Round, SeatingError> {
    field.round(&complete(field, &request.history, request.history.len() + 1, &[], request.seed)?[0])
}

/// Returns the next round of the night's plan, which is repaired if the field or the seating has departed from it.
///
/// Nothing is stored, so the plan that the night has followed is made again and checked against the history.
fn planned_round(request: &RoundRequest, field: &Field) -> Result<Round, SeatingError> {
    let history = &request.history[..];
    let seed = request.seed;
    let played = history.len();
    let present = history.first().map_or_else(|| request.active.clone(), |first| first.entries().collect());
    let opening = Field::new(request, field.teams, present).ok();
    let rounds = request.rounds.unwrap_or_else(|| horizon(opening.as_ref().unwrap_or(field), seed));
    let largest = opening.iter().chain([field]).map(|field| field.layout.pairs()).max().unwrap_or(0);
    if played >= rounds || largest * rounds > MAX_MEETINGS {
        return round_alone(request, field);
    }
    if played == 0 {
        return field.round(&plan(field, rounds, seed)?[0]);
    }
    let follows = |lineups: &[Lineup], since: usize| {
        history[since..].iter().zip(lineups).all(|(round, lineup)| field.seats_like(lineup, round))
    };
    let unchanged_since = history.iter().rposition(|round| !field.was_present_in(round)).map_or(0, |last| last + 1);
    let mut warm_start = WarmStart::new();
    if let Some(opening) = &opening
        && let Ok(original) = plan(opening, rounds, seed)
    {
        if unchanged_since == 0 && follows(&original, 0) {
            return field.round(&original[played]);
        }
        warm_start = warm_start::from_plan(field, opening, &original, &history[0]);
    }
    let since = unchanged_since.max(1);
    let repaired = complete(field, &history[..since], rounds, &warm_start, seed)?;
    if follows(&repaired, since) {
        return field.round(&repaired[played - since]);
    }
    field.round(&complete(field, history, rounds, &warm_start, seed)?[0])
}

/// Returns the number of rounds to plan for a night of unknown length.
fn horizon(field: &Field, seed: u64) -> usize {
    let size = field.shapes[0].size();
    let rounds = if size == 2 || field.pairing == Pairing::Mixer {
        field.len().next_multiple_of(2) - 1
    } else if field.len().is_multiple_of(size) {
        Design::new(size, field.len() / size, MAX_HORIZON, &mut Rng::seed_from_u64(seed)).rounds.len()
    } else {
        0
    };
    rounds.clamp(MIN_HORIZON, MAX_HORIZON)
}

/// Plans the rest of a night of so many `rounds`.
///
/// If the search from the warm start ends above the lower bound, a random start is tried too, and the better one is
/// kept.
fn complete(
    field: &Field,
    history: &[Round],
    rounds: usize,
    warm_start: &[Vec<Vec<Entry>>],
    seed: u64,
) -> Result<Vec<Lineup>, SeatingError> {
    let mut rng = Rng::seed_from_u64(seed);
    rng.set_stream(1 + history.len() as u64);
    let ahead = rounds - history.len();
    let mut search_from = |warm_start: &[Vec<Vec<Entry>>]| {
        let mut order: Vec<_> = (0..field.len()).collect();
        let mut solution =
            Solution::new(field, MeetingsAndTurns::new(field, history, ahead), ahead, |round, turns| {
                order.shuffle(&mut rng);
                initial::lineup(field, turns, &order, warm_start.get(history.len() + round).map_or(&[], Vec::as_slice))
            })?;
        search::improve(&mut solution, &mut rng);
        Ok((solution.objective, solution.lineups))
    };
    let mut best = search_from(warm_start)?;
    if best.0 > 0 && !warm_start.is_empty() && field.layout.pairs() * rounds <= MAX_MEETINGS {
        best = std::cmp::min_by_key(best, search_from(&[])?, |&(cost, _)| cost);
    }
    seats::balance(field, history, &mut best.1);
    Ok(best.1)
}
