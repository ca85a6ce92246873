//! A round in which each group is seated by itself.

use std::collections::HashMap;

use super::field::Field;
use super::wishes::number_tables;
use super::{Details, Entry, Pairing, Round, RoundRequest, SeatingError, Wishes, next_round_with, round_robin};

/// Seats each group, and numbers the tables through all of them. A fixed entry gets its table where that can be done.
///
/// A group whose round robin is over has no part in the round. One that is too small for a table has byes.
///
/// # Errors
///
/// Fails as [`next_round`](super::next_round) does for any group, or if no group has a table.
///
/// # Examples
///
/// ```
/// use cardroom_core::tournament::seating::{Details, RoundRequest, Shape, next_round_in_groups};
///
/// let night = RoundRequest { active: (0..4).collect(), shapes: vec![Shape::solo(2)?], ..RoundRequest::default() };
/// let mut round = next_round_in_groups(&night, &Details::default(), &[vec![0, 3], vec![1, 2]])?;
/// round.tables.iter_mut().for_each(|table| table.sort());
/// assert_eq!(round.tables, [[0, 3], [1, 2]]);
/// # Ok::<(), cardroom_core::tournament::seating::SeatingError>(())
/// ```
pub fn next_round_in_groups(
    request: &RoundRequest,
    details: &Details,
    groups: &[Vec<Entry>],
) -> Result<Round, SeatingError> {
    request.check()?;
    let mut round = Round::default();
    let mut refusal = None;
    for own in split(request, groups) {
        match next_round_with(&own, details) {
            Ok(Round { tables, byes }) => {
                round.tables.extend(tables);
                round.byes.extend(byes);
            }
            Err(error @ (SeatingError::EveryoneHasMet | SeatingError::TooFewEntries { .. })) => {
                round.byes.extend(own.active.iter().filter(|_| request.pairing != Pairing::RoundRobin));
                refusal = refusal.filter(|known| *known == SeatingError::EveryoneHasMet).or(Some(error));
            }
            Err(error) => return Err(error),
        }
    }
    if round.tables.is_empty() {
        return Err(refusal.unwrap_or(SeatingError::TooFewEntries { entries: 0, needed: request.shapes[0].size() }));
    }
    let fixed = HashMap::<_, _>::from_iter(request.wishes.fixed.iter().map(|fixed| (fixed.entry, fixed.table)));
    round.tables = number_tables(round.tables, |table| table.iter().find_map(|entry| fixed.get(entry).copied()));
    Ok(round)
}

/// Returns whether a round robin has no match left in any of these groups.
pub fn has_everyone_met(request: &RoundRequest, details: &Details, groups: &[Vec<Entry>]) -> bool {
    let is_over = |own: &RoundRequest| match own.check().and_then(|()| Field::new(own, &[], own.active.clone())) {
        Ok(field) => round_robin::is_over(own, &field, details.legs.max(1)),
        Err(error) => matches!(error, SeatingError::TooFewEntries { .. } | SeatingError::PastLastRound { .. }),
    };
    split(request, groups).iter().all(is_over)
}

/// Returns a request for each group, with its own entries, its own part of the history and its own seed.
fn split(request: &RoundRequest, groups: &[Vec<Entry>]) -> Vec<RoundRequest> {
    let numbered = groups.iter().enumerate().flat_map(|(group, all)| all.iter().map(move |&entry| (entry, group)));
    let group_of = HashMap::<_, _>::from_iter(numbered);
    let blank = |group: usize| RoundRequest {
        pairing: request.pairing,
        active: Vec::new(),
        history: vec![Round::default(); request.history.len()],
        rounds: request.rounds,
        seed: request.seed.wrapping_add(group as u64),
        shapes: request.shapes.clone(),
        wishes: Wishes::default(),
    };
    let mut all = Vec::from_iter((0..groups.len()).map(blank));
    let mut give = |entry: Option<&Entry>, add: &dyn Fn(&mut RoundRequest)| {
        entry.and_then(|entry| group_of.get(entry)).into_iter().for_each(|&group| add(&mut all[group]));
    };
    request.active.iter().for_each(|entry| give(Some(entry), &|own| own.active.push(*entry)));
    request.wishes.apart.iter().for_each(|pair| give(Some(&pair.0), &|own| own.wishes.apart.push(*pair)));
    for (at, round) in request.history.iter().enumerate() {
        round.tables.iter().for_each(|table| give(table.first(), &|own| own.history[at].tables.push(table.clone())));
        round.byes.iter().for_each(|entry| give(Some(entry), &|own| own.history[at].byes.push(*entry)));
    }
    all
}
