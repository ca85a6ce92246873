mod knockout;
mod nights;
mod plans;
mod swiss;

use std::collections::BTreeMap;

use super::meetings::slot_pairs;
use super::*;

fn plan_request(players: usize, sizes: &[usize], rounds: usize) -> PlanRequest {
    PlanRequest { players, table_sizes: sizes.to_vec(), rounds, seed: players as u64, wishes: Wishes::default() }
}

/// A plan, once it is known to seat everyone and to count its repeats truly.
fn checked_plan(request: &PlanRequest) -> Plan {
    let plan = plan(request).unwrap();
    assert_eq!(plan.rounds.len(), request.rounds);
    for round in &plan.rounds {
        assert_seats(round, &(0..request.players).collect::<Vec<_>>());
        assert!(round.tables.iter().all(|table| request.table_sizes.contains(&table.len())));
    }
    assert_eq!(plan.repeats, meetings(&plan.rounds, |_, _| true).values().map(|count| count - 1).sum::<usize>());
    plan
}

fn night(pairing: Pairing, entries: usize, sizes: &[usize], rounds: Option<usize>) -> RoundRequest {
    let shapes = sizes.iter().map(|&size| Shape::solo(size).unwrap()).collect();
    RoundRequest { pairing, active: (0..entries).collect(), rounds, seed: 3, shapes, ..RoundRequest::default() }
}

fn play(night: &mut RoundRequest, rounds: usize) {
    for _ in 0..rounds {
        let round = next_round(night).unwrap();
        assert_seats(&round, &night.active);
        night.history.push(round);
    }
}

fn assert_seats(round: &Round, entries: &[Entry]) {
    let mut seated: Vec<_> = round.entries().collect();
    let mut entries = entries.to_vec();
    seated.sort_unstable();
    entries.sort_unstable();
    assert_eq!(seated, entries);
}

/// How often each pair has met in two slots that `counts` accepts.
fn meetings(rounds: &[Round], counts: impl Fn(usize, usize) -> bool) -> BTreeMap<(Entry, Entry), usize> {
    let mut meetings = BTreeMap::new();
    for table in rounds.iter().flat_map(|round| &round.tables) {
        for (low, high) in slot_pairs(table.len()).filter(|&(low, high)| counts(low, high)) {
            *meetings.entry((table[low].min(table[high]), table[low].max(table[high]))).or_default() += 1;
        }
    }
    meetings
}

fn byes_of(entry: Entry, rounds: &[Round]) -> usize {
    rounds.iter().filter(|round| round.byes.contains(&entry)).count()
}

fn assert_byes_in_turn(rounds: &[Round]) {
    for (played, round) in rounds.iter().enumerate() {
        let had = |&entry: &Entry| byes_of(entry, &rounds[..played]);
        assert!(round.byes.iter().map(had).max() <= round.tables.iter().flatten().map(had).min(), "{rounds:?}");
    }
}

fn spread(counts: impl Iterator<Item = usize> + Clone) -> usize {
    counts.clone().max().unwrap() - counts.min().unwrap()
}

/// The widest gap between the number of times that one entry has had two seats.
fn seat_spread(rounds: &[Round], entries: usize, seats: usize) -> usize {
    let had =
        |entry, seat| rounds.iter().flat_map(|round| &round.tables).filter(|t| t.get(seat) == Some(&entry)).count();
    (0..entries).map(|entry| spread((0..seats).map(|seat| had(entry, seat)))).max().unwrap()
}
