use super::*;
use crate::tournament::standings::Round;

/// A stage of one round without tables, with each entry's total by group.
fn stage(number: u32, entries: u64, groups: &[&[(usize, i64)]]) -> Stage {
    let mut stage = Stage::default();
    stage.results.entries = (0..entries).collect();
    stage.results.rounds = vec![Round { number, ..Round::default() }];
    stage.details.scores.insert(number, groups.concat().into_iter().map(|(it, total)| (it, total.into())).collect());
    stage.groups = Some(groups.iter().map(|group| group.iter().map(|it| it.0).collect()).collect());
    stage
}

fn going_on(stage: Stage, per_group: Option<usize>, top: Option<usize>, gone: usize) -> (Vec<usize>, Vec<usize>) {
    let table = rank(vec![stage], &[]).stages.remove(0);
    let found = table.going_on(Cut { per_group, top }, |row| row.standing.entry != gone, |entry| entry);
    (found.seeds.iter().map(|seed| seed.entry).collect(), found.tied)
}

#[test]
fn a_place_in_the_group_outranks_a_score_and_a_stage_outranks_both() {
    let groups = stage(1, 6, &[&[(0, 90), (1, 80), (2, 70)], &[(3, 30), (4, 20)]]);
    let last = Stage { carry: Carry::Score, ..stage(2, 6, &[&[(0, 1), (3, 62)]]) };
    let penalty = |stage, entry| (stage, Adjustment { entry, points: (-5).into() });
    let tables = rank(vec![groups, last], &[penalty(0, 0), penalty(1, 3)]);
    let shown =
        |it: &Overall| format!("{} {} {}", it.rank, tables.row(it).standing.entry, tables.row(it).standing.score);
    let all = Vec::from_iter(tables.overall.iter().map(shown));
    assert_eq!(all, ["1 3 87", "2 0 86", "3 1 80", "4 4 20", "5 2 70", "6 5 0"]);
    assert!(tables.overall[5].absent);
}

#[test]
fn the_next_in_order_fill_the_top_and_one_who_has_left_is_passed_over() {
    let groups = || stage(1, 6, &[&[(0, 90), (1, 80), (2, 70)], &[(3, 30), (4, 20), (5, 10)]]);
    assert_eq!(going_on(groups(), Some(1), Some(3), 9), (vec![0, 3, 1], vec![]));
    assert_eq!(going_on(groups(), Some(1), Some(3), 0), (vec![1, 3, 2], vec![]));
    assert_eq!(going_on(groups(), None, None, 4), (vec![0, 3, 1, 5, 2], vec![]));
}

#[test]
fn a_tie_matters_only_across_the_cut() {
    let within = || stage(1, 5, &[&[(0, 90), (1, 50), (2, 50)], &[(3, 90), (4, 50)]]);
    assert_eq!(going_on(within(), Some(1), None, 9).1, [0; 0]);
    assert_eq!(going_on(within(), Some(2), None, 9).1, [1, 2]);
    assert_eq!(going_on(within(), Some(2), Some(5), 9).1, [0; 0]);
    assert_eq!(going_on(within(), Some(1), Some(3), 9).1, [1, 2, 4]);
}
