use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::tournament::seating::designs::circle_round;

fn sorted_tables(round: &Round) -> Vec<Vec<Entry>> {
    let mut tables = round.tables.clone();
    tables.iter_mut().for_each(|table| table.sort_unstable());
    tables
}

#[test]
fn neighbours_meet_and_the_bye_goes_to_the_lowest_without_one() {
    let mut night = RoundRequest { active: vec![4, 2, 0, 3, 1], ..night(Pairing::Swiss, 5, &[2], None) };
    play(&mut night, 2);
    assert_eq!((sorted_tables(&night.history[0]), &night.history[0].byes), (vec![vec![2, 4], vec![0, 3]], &vec![1]));
    assert_eq!((sorted_tables(&night.history[1]), &night.history[1].byes), (vec![vec![0, 4], vec![1, 2]], &vec![3]));
}

fn fewest_repeats(entries: &[Entry], met: &BTreeMap<(Entry, Entry), usize>) -> usize {
    let Some((&first, rest)) = entries.split_first() else { return 0 };
    let against = |at: usize| {
        let others = [&rest[..at], &rest[at + 1..]].concat();
        usize::from(met.contains_key(&(first.min(rest[at]), first.max(rest[at])))) + fewest_repeats(&others, met)
    };
    (0..rest.len()).map(against).min().unwrap()
}

#[test]
fn two_sided_pairing_agrees_with_an_exhaustive_search() {
    let mut rng = Rng::seed_from_u64(1);
    let mut rounds_with_repeats = 0;
    for _ in 0..60 {
        let entries = rng.random_range(3..=10);
        let mut night = night(Pairing::Swiss, entries, &[2], None);
        for _ in 0..=entries {
            night.active.shuffle(&mut rng);
            let met = meetings(&night.history, |_, _| true);
            let before = repeats(&night.history);
            let fewest_byes = (0..entries).map(|entry| byes_of(entry, &night.history)).min().unwrap();
            let due = night.active.iter().rev().filter(|&&entry| byes_of(entry, &night.history) == fewest_byes);
            let choices: Vec<_> = if entries % 2 == 0 { vec![vec![]] } else { due.map(|&bye| vec![bye]).collect() };
            let outcome = |byes: Vec<Entry>| {
                let seated: Vec<_> = night.active.iter().copied().filter(|entry| !byes.contains(entry)).collect();
                (fewest_repeats(&seated, &met), byes)
            };
            let (fewest, lowest_bye) = choices.into_iter().map(outcome).min_by_key(|&(fewest, _)| fewest).unwrap();
            play(&mut night, 1);
            assert_eq!(repeats(&night.history) - before, fewest);
            assert!(fewest > 0 || night.history.last().unwrap().byes == lowest_bye);
            rounds_with_repeats += usize::from(fewest > 0);
        }
    }
    assert!(rounds_with_repeats > 60);
}

#[test]
fn the_window_widens_until_nobody_meets_again() {
    for (entries, block) in [(40, 20), (420, 70)] {
        let round = |round| {
            let pairs = circle_round(block, round);
            let blocks = (0..entries).step_by(block);
            let seated: Vec<_> = blocks.flat_map(|first| pairs.iter().map(move |at| first + at)).collect();
            Round { tables: seated.chunks(2).map(Vec::from).collect(), byes: vec![] }
        };
        let history = (0..block - 1).map(round).collect();
        let mut night = RoundRequest { history, ..night(Pairing::Swiss, entries, &[2], None) };
        play(&mut night, 1);
        assert_eq!(repeats(&night.history), 0, "{entries}");
    }
}

#[test]
fn larger_tables_avoid_repeats_and_stay_near_in_the_standings() {
    let mut night = night(Pairing::Swiss, 120, &[3, 4], None);
    play(&mut night, 4);
    assert_eq!(sorted_tables(&night.history[0])[..2], [[0, 1, 2], [3, 4, 5]]);
    assert_eq!(repeats(&night.history), 0);
    assert!(night.history.iter().flat_map(|round| &round.tables).all(|table| spread(table.iter().copied()) <= 20));
}
