use super::*;

#[test]
fn tables_follow_the_order_of_preference() {
    let cases: [(_, _, &[usize]); 5] = [
        (5, [3, 4], &[4]),
        (9, [4, 3], &[3, 3, 3]),
        (13, [3, 4], &[3, 3, 3, 4]),
        (17, [4, 3], &[4, 4, 3, 3, 3]),
        (12, [4, 3], &[4; 3]),
    ];
    for (players, sizes, wanted) in cases {
        let plan = checked_plan(&plan_request(players, &sizes, 1));
        assert_eq!(plan.rounds[0].tables.iter().map(Vec::len).collect::<Vec<_>>(), wanted);
    }
}

#[test]
fn the_records_are_reached() {
    let threes = [(9, 4), (12, 4), (15, 7), (18, 8), (21, 10), (24, 11), (27, 13), (30, 14), (33, 16), (36, 17)];
    let fours = [(16, 5), (20, 5), (24, 7), (28, 9), (32, 10), (36, 11), (40, 13)];
    for (sizes, records) in [([3, 4], &threes[..]), ([4, 3], &fours[..])] {
        for &(players, most) in records {
            for rounds in [most / 2, most - 1, most] {
                let plan = checked_plan(&plan_request(players, &sizes, rounds));
                assert_eq!(plan.repeats, 0, "{players} by {sizes:?} over {rounds}");
                assert!(seat_spread(&plan.rounds, players, sizes[0]) <= 1);
            }
        }
    }
}

#[test]
fn mixed_tables_have_no_repeats_and_share_the_odd_ones() {
    for players in (13..=50).chain((55..=200).step_by(13)) {
        for sizes in [[3, 4], [4, 3]] {
            let plan = checked_plan(&plan_request(players, &sizes, (players / 5).min(20)));
            assert_eq!(plan.repeats, 0, "{players} by {sizes:?}");
            let odd_tables = || plan.rounds.iter().flat_map(|round| &round.tables).filter(|t| t.len() != sizes[0]);
            let turns = (0..players).map(|entry| odd_tables().filter(|table| table.contains(&entry)).count());
            // At four tables, a table of four needs someone from each of the round before, the odd one included.
            assert!(spread(turns) <= if players < 15 { 2 } else { 1 }, "{players} by {sizes:?}");
        }
    }
}

#[test]
fn a_large_field_has_no_repeats_whether_planned_or_swiss() {
    assert_eq!(checked_plan(&plan_request(3_001, &[3, 4], 3)).repeats, 0);
    let mut night = night(Pairing::Swiss, 1_200, &[3], None);
    play(&mut night, 2);
    assert_eq!(repeats(&night.history), 0);
}

#[test]
fn a_field_just_short_of_a_design_keeps_its_rounds() {
    for (players, rounds) in [(15, 5), (27, 9), (31, 10), (39, 13)] {
        assert_eq!(checked_plan(&plan_request(players, &[4, 3], rounds)).repeats, 0, "{players}");
    }
    assert_eq!(checked_plan(&plan_request(37, &[3, 4], 10)).repeats, 0);
}

/// Every way to fill these tables from the players in `free`, each as the set of its pairs.
fn all_rounds(free: u32, sizes: &[usize]) -> Vec<u128> {
    let Some((&size, rest)) = sizes.split_first() else { return vec![0] };
    let tables = (0..=free).filter(|table| table & !free == 0 && table.count_ones() as usize == size);
    let with_table = |table: u32| {
        let pairs = slot_pairs(12).enumerate().filter(|&(_, (low, high))| table >> low & table >> high & 1 == 1);
        let pairs: u128 = pairs.map(|(at, _)| 1 << at).sum();
        all_rounds(free & !table, rest).into_iter().map(move |others| others | pairs)
    };
    let mut rounds: Vec<_> = tables.flat_map(with_table).collect();
    rounds.sort_unstable();
    rounds.dedup();
    rounds
}

fn most_pairs(met: u128, rounds: &[u128], left: usize) -> u32 {
    let with_next = |at: usize| most_pairs(met | rounds[at], &rounds[at..], left - 1);
    if left == 0 { met.count_ones() } else { (0..rounds.len()).map(with_next).max().unwrap() }
}

#[test]
fn small_fields_get_as_few_repeats_as_an_exhaustive_search() {
    for (players, longest) in [(6, 5), (7, 4), (8, 4), (9, 3), (10, 3), (11, 2), (12, 2)] {
        for rounds in 2..=longest {
            let plan = checked_plan(&plan_request(players, &[4, 3], rounds));
            let all = all_rounds((1 << players) - 1, &plan.rounds[0].tables.iter().map(Vec::len).collect::<Vec<_>>());
            let fewest = all[0].count_ones() as usize * rounds - most_pairs(all[0], &all, rounds - 1) as usize;
            assert_eq!(plan.repeats, fewest, "{players} over {rounds}");
        }
    }
}

#[test]
fn byes_go_round() {
    for (players, size, rounds) in [(5, 4, 7), (7, 2, 9), (10, 4, 3), (23, 3, 6)] {
        assert_byes_in_turn(&checked_plan(&plan_request(players, &[size], rounds)).rounds);
    }
}

#[test]
fn the_seed_decides_the_same_on_every_machine() {
    let request = plan_request(10, &[3, 4], 2);
    let tables: Vec<_> = checked_plan(&request).rounds.into_iter().flat_map(|round| round.tables).flatten().collect();
    assert_eq!(tables, [2, 9, 7, 4, 3, 8, 0, 6, 5, 1, 5, 7, 3, 1, 4, 2, 6, 8, 9, 0]);
    assert_ne!(plan(&request), plan(&PlanRequest { seed: 11, ..request }));
}

#[test]
fn wishes_are_met_without_losing_a_design() {
    let fixed = vec![Fixed { entry: 4, table: 2 }, Fixed { entry: 5, table: 0 }];
    let wishes = Wishes { apart: vec![(0, 1), (2, 3)], fixed };
    let plan = checked_plan(&PlanRequest { wishes, ..plan_request(32, &[4], 10) });
    assert_eq!(plan.repeats, 0);
    let met = meetings(&plan.rounds, |_, _| true);
    assert!(!met.contains_key(&(0, 1)) && !met.contains_key(&(2, 3)));
    assert!(plan.rounds.iter().all(|round| round.tables[2].contains(&4) && round.tables[0].contains(&5)));
}

#[test]
fn a_wish_outranks_a_repeat() {
    let wishes =
        Wishes { apart: vec![(0, 1)], fixed: vec![Fixed { entry: 2, table: 1 }, Fixed { entry: 3, table: 1 }] };
    let plan = checked_plan(&PlanRequest { wishes, ..plan_request(9, &[3], 4) });
    let met = meetings(&plan.rounds, |_, _| true);
    assert_eq!((met.get(&(0, 1)), met.get(&(2, 3))), (None, Some(&4)));
}

#[test]
fn what_cannot_be_seated_is_refused() {
    let with =
        |players, apart, fixed| PlanRequest { wishes: Wishes { apart, fixed }, ..plan_request(players, &[3], 1) };
    let refused = |request| plan(&request).unwrap_err();
    assert_eq!(refused(plan_request(2, &[3], 1)), SeatingError::TooFewEntries { entries: 2, needed: 3 });
    assert_eq!(refused(plan_request(MAX_ENTRIES + 1, &[3], 1)), SeatingError::TooManyEntries);
    assert_eq!(refused(plan_request(9, &[3], 0)), SeatingError::RoundsOutOfRange);
    assert_eq!(refused(plan_request(9, &[1], 1)), SeatingError::TableSizeOutOfRange { size: 1 });
    assert!(matches!(refused(with(3, vec![(0, 1)], vec![])), SeatingError::CannotKeepApart { .. }));
    let crowd = (0..4).map(|entry| Fixed { entry, table: 0 }).collect();
    assert_eq!(refused(with(6, vec![], crowd)), SeatingError::TableOverfull { table: 0 });
}
