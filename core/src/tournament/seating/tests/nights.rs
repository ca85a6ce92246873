use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::*;

#[test]
fn rounds_seated_one_by_one_are_the_plan() {
    for (players, sizes, rounds) in [(9, [3, 4], 4), (22, [3, 4], 5), (23, [4, 3], 4)] {
        let mut night = night(Pairing::Rotation, players, &sizes, Some(rounds));
        night.active.reverse();
        play(&mut night, rounds);
        let plan = checked_plan(&PlanRequest { seed: night.seed, ..plan_request(players, &sizes, rounds) });
        assert_eq!(night.history, plan.rounds);
        assert_eq!(next_round(&night), Err(SeatingError::PastLastRound { last: rounds }));
    }
}

#[test]
fn a_night_of_unknown_length_follows_a_design_to_its_end() {
    let mut night = night(Pairing::Rotation, 15, &[3], None);
    play(&mut night, 7);
    assert_eq!(repeats(&night.history), 0);
    play(&mut night, 1);
}

#[test]
fn a_design_survives_a_first_round_seated_by_hand() {
    let mut night = night(Pairing::Rotation, 28, &[4], Some(9));
    night.history.push(Round { tables: night.active.chunks(4).map(Vec::from).collect(), byes: vec![] });
    play(&mut night, 8);
    assert_eq!(repeats(&night.history), 0);
}

#[test]
fn a_design_survives_a_withdrawal_and_a_late_entry() {
    let mut night = night(Pairing::Rotation, 28, &[4, 3], Some(9));
    play(&mut night, 7);
    night.active.retain(|&entry| entry != 5);
    play(&mut night, 1);
    night.active.push(40);
    play(&mut night, 1);
    assert_eq!(repeats(&night.history), 0);
}

#[test]
fn a_plan_is_repaired_when_the_tables_change() {
    let mut night = night(Pairing::Rotation, 24, &[3, 4], Some(6));
    play(&mut night, 2);
    night.active.extend([24, 25]);
    play(&mut night, 2);
    night.active.drain(..4);
    play(&mut night, 2);
    assert_eq!(repeats(&night.history), 0);
}

#[test]
fn a_wish_is_met_for_as_long_as_the_byes_allow() {
    let mut night = night(Pairing::Rotation, 5, &[4], Some(5));
    night.wishes.apart.push((0, 1));
    play(&mut night, 2);
    assert!(matches!(next_round(&night), Err(SeatingError::CannotKeepApart { .. })));
}

#[test]
fn random_nights_seat_everyone_once_with_byes_in_turn_and_wishes_met() {
    let mut rng = Rng::seed_from_u64(5);
    for case in 0..24 {
        let (pairing, sizes): (_, &[usize]) = match case % 6 {
            0 => (Pairing::Rotation, &[3, 4]),
            1 => (Pairing::Rotation, &[3]),
            2 => (Pairing::Rotation, &[2]),
            3 => (Pairing::Swiss, &[2]),
            4 => (Pairing::Swiss, &[4]),
            _ => (Pairing::RoundRobin, &[2]),
        };
        let entries = rng.random_range(20..40);
        let mut night = RoundRequest { seed: case, ..night(pairing, entries, sizes, Some(4)) };
        night.wishes = Wishes { apart: vec![(0, 1), (0, 2)], fixed: vec![Fixed { entry: 3, table: 1 }] };
        for _ in 0..4 {
            night.active = (0..entries).filter(|_| rng.random_ratio(9, 10)).collect();
            night.active.shuffle(&mut rng);
            play(&mut night, 1);
        }
        assert_byes_in_turn(&night.history);
        let met = meetings(&night.history, |_, _| true);
        assert!(!met.contains_key(&(0, 1)) && !met.contains_key(&(0, 2)));
        let tables = night.history.iter().flat_map(|round| round.tables.iter().enumerate());
        assert!(tables.filter(|(_, table)| table.contains(&3)).all(|(number, _)| number == 1));
    }
}

#[test]
fn a_round_robin_takes_the_fewest_rounds_and_shares_the_seats() {
    for entries in 2..=13 {
        let mut night = night(Pairing::RoundRobin, entries, &[2], None);
        play(&mut night, entries.next_multiple_of(2) - 1);
        assert_eq!(next_round(&night), Err(SeatingError::EveryoneHasMet));
        assert_eq!(repeats(&night.history), 0);
        assert!(seat_spread(&night.history, entries, 2) <= 1);
        assert_byes_in_turn(&night.history);
    }
}

#[test]
fn a_round_robin_is_completed_after_entries_come_and_go() {
    for (entries, later) in [(6, 0..7), (7, 0..8), (8, 1..8), (7, 1..7), (8, 2..11)] {
        let mut night = night(Pairing::RoundRobin, entries, &[2], None);
        play(&mut night, 2);
        night.active = later.clone().collect();
        while next_round(&night) != Err(SeatingError::EveryoneHasMet) {
            play(&mut night, 1);
        }
        let met = meetings(&night.history, |_, _| true);
        assert!(slot_pairs(later.end).filter(|&(low, _)| low >= later.start).all(|pair| met[&pair] == 1));
        assert!(night.history.len() <= 2 + later.len(), "{later:?}: {}", night.history.len());
    }
}

fn mixer(entries: usize, rounds: usize) -> Vec<Round> {
    let shapes = vec![Shape::with_sides(&[0, 1, 0, 1]).unwrap()];
    let mut night = RoundRequest { shapes, ..night(Pairing::Mixer, entries, &[], Some(rounds)) };
    play(&mut night, rounds);
    assert_byes_in_turn(&night.history);
    assert!(meetings(&night.history, |low, high| high - low == 2).values().all(|&count| count == 1));
    night.history
}

#[test]
fn a_full_mixer_has_each_partner_once_and_each_opponent_twice() {
    for (entries, rounds) in [(4, 3), (5, 5), (8, 7), (12, 11), (13, 13), (16, 15)] {
        assert!(meetings(&mixer(entries, rounds), |low, high| high - low != 2).values().all(|&count| count == 2));
    }
}

#[test]
fn a_short_mixer_has_new_opponents_too() {
    assert!(meetings(&mixer(22, 5), |low, high| high - low != 2).values().all(|&count| count == 1));
}
