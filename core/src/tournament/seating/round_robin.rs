//! Everyone meets once in each leg: by the circle method while that fits, and by matching those who have not met after
//! that.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::designs::circle_round;
use super::field::Field;
use super::layout::Lineup;
use super::meetings::slot_pairs;
use super::meetings_and_turns::MeetingsAndTurns;
use super::{Entry, MAX_ROUNDS, Rng, Round, RoundRequest, SeatingError, matching, seats, swiss};

/// The largest field that is matched whole. A larger one cannot get half way in the rounds that there are, so new
/// opponents are easy to find in it, and it is paired as a Swiss.
const MAX_MATCHED_AT_ONCE: usize = 2 * MAX_ROUNDS;

// The weights of the matching. Each outweighs any number of those below it, so one matching settles them in order.

/// The cost of a pair that cannot play. It comes first, so that as many matches as possible are played.
const IDLE: i128 = 1 << 80;
/// The cost of each earlier meeting of a pair, so that one leg is finished before the next.
const EARLIER_MEETING: i128 = 1 << 66;
/// The reward for seating an entry, for each bye that it has had.
const EARLIER_BYE: i128 = 1 << 50;
/// The reward for seating an entry, multiplied by the square of the matches that it has left.
const MATCH_LEFT: i128 = 1 << 20;

/// Seats the next round of a round robin. Those who meet again turn their seats.
pub fn next_round(request: &RoundRequest, field: &Field, legs: u8) -> Result<Round, SeatingError> {
    let mut round = pair(request, field, legs)?;
    if legs > 1 {
        let earlier = request.history.iter().flat_map(|round| &round.tables).filter(|table| table.len() == 2);
        let pair_of = |table: &[Entry]| (table[0].min(table[1]), table[0].max(table[1]));
        let last_first = HashMap::<_, _>::from_iter(earlier.map(|table| (pair_of(table), table[0])));
        for table in round.tables.iter_mut().filter(|table| last_first.get(&pair_of(table)) == Some(&table[0])) {
            table.reverse();
        }
    }
    Ok(round)
}

/// Returns whether no two entries of the field have a match left to play.
pub fn is_over(request: &RoundRequest, field: &Field, legs: u8) -> bool {
    let met = MeetingsAndTurns::new(field, &request.history, 0).met;
    slot_pairs(field.len())
        .all(|(entry, other)| met.get(entry, other) >= legs || field.constraints.separates(entry, other))
}

/// Pairs the field. The circle method is tried first, as it needs the fewest rounds.
fn pair(request: &RoundRequest, field: &Field, legs: u8) -> Result<Round, SeatingError> {
    let counts = MeetingsAndTurns::new(field, &request.history, 1);
    let may_meet =
        |entry: Entry, other: Entry| counts.met.get(entry, other) < legs && !field.constraints.separates(entry, other);
    let mut circle = rest_of_circle(request, field, legs);
    let fewest_byes = counts.turns.iter().map(|turns| turns.byes).min().unwrap_or(0);
    let fits = |lineup: &Lineup| {
        field.tables(lineup).all(|table| may_meet(table[0], table[1]))
            && lineup[field.layout.seated()..].iter().all(|&entry| counts.turns[entry].byes == fewest_byes)
    };
    if circle.first().is_some_and(fits) {
        seats::balance(field, &request.history, &mut circle);
        return Ok(field.numbered(field.tables(&circle[0]), &circle[0][field.layout.seated()..]));
    }
    if field.len() > MAX_MATCHED_AT_ONCE {
        return swiss::next_round(request, field);
    }

    let dummy = field.len();
    let plays = |entry: Entry, other: Entry| entry != other && entry.max(other) < dummy && may_meet(entry, other);
    // Those who have had byes play first, and then those with the most matches left, who decide the night's length.
    let urgency = |entry| {
        let left = (0..dummy).filter(|&other| plays(entry, other)).count();
        counts.turns[entry].byes as i128 * EARLIER_BYE + (left * left) as i128 * MATCH_LEFT
    };
    let urgency: Vec<_> = (0..dummy).map(urgency).collect();
    let mut pairs: Vec<_> = (0..dummy).step_by(2).map(|entry| [entry, entry + 1]).collect();
    matching::solve(&mut pairs, |entry, other| match plays(entry, other) {
        true => IDLE + i128::from(counts.met.get(entry, other)) * EARLIER_MEETING - urgency[entry] - urgency[other],
        false => 2 * IDLE,
    });
    let (tables, idle): (Vec<_>, Vec<_>) = pairs.into_iter().partition(|&[entry, other]| plays(entry, other));
    if tables.is_empty() {
        return Err(SeatingError::EveryoneHasMet);
    }
    let byes: Vec<_> = idle.into_iter().flatten().filter(|&entry| entry < dummy).collect();
    let mut lineup = [tables.as_flattened(), &byes].concat();
    seats::balance(field, &request.history, std::slice::from_mut(&mut lineup));
    Ok(field.numbered(field.tables(&lineup).take(tables.len()), &byes))
}

/// Returns the rounds that are left of the first round's circle, or none if the field does not fill it.
///
/// The circle's spare place, and any that is given up, is a bye or goes to a newcomer.
fn rest_of_circle(request: &RoundRequest, field: &Field, legs: u8) -> Vec<Lineup> {
    let mut opening = request.history.first().map_or_else(|| request.active.clone(), |first| first.entries().collect());
    opening.sort_unstable();
    let mut newcomers = (0..field.len()).filter(|&position| opening.binary_search(&field.entry(position)).is_err());
    let mut places: Vec<_> = opening.iter().map(|&entry| field.position(entry)).collect();
    places.shuffle(&mut Rng::seed_from_u64(request.seed));
    places.resize(places.len().next_multiple_of(2), None);
    places.iter_mut().filter(|place| place.is_none()).for_each(|place| *place = newcomers.next());
    if newcomers.next().is_some() || places.len() > field.len() + 1 {
        return Vec::new();
    }
    let leg = places.len() - 1;
    let lineup = |round| {
        let circle = circle_round(places.len(), round % leg);
        let mut pairs: Vec<_> = circle.chunks(2).map(|pair| [places[pair[0]], places[pair[1]]]).collect();
        pairs.sort_by_key(|pair| pair.contains(&None));
        pairs.into_iter().flatten().flatten().collect()
    };
    (request.history.len()..(leg * usize::from(legs)).min(MAX_ROUNDS)).map(lineup).collect()
}
