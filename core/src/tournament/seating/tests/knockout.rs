use super::*;

fn knockout(entries: usize, advance: Option<usize>, sizes: &[usize]) -> Knockout {
    let night = night(Pairing::Rotation, entries, sizes, None);
    Knockout::new(&night.active, None, advance, &night.shapes).unwrap()
}

#[test]
fn the_best_seeds_get_the_byes_of_a_bracket() {
    let first = knockout(6, None, &[2]).first_round().unwrap();
    assert_eq!(first, Round { tables: vec![vec![2, 5], vec![3, 4]], byes: vec![0, 1] });
}

#[test]
fn larger_tables_are_seeded_in_a_snake() {
    assert_eq!(knockout(9, Some(1), &[3]).first_round().unwrap().tables, [[0, 5, 6], [1, 4, 7], [2, 3, 8]]);
}

#[test]
fn every_knockout_ends_at_one_table_and_ties_go_to_the_better_seed() {
    for sizes in [&[2][..], &[3, 4], &[4, 3], &[4]] {
        for (entries, advance) in (4..30).flat_map(|entries| (1..sizes[0]).map(move |advance| (entries, advance))) {
            let knockout = knockout(entries, Some(advance), sizes);
            let mut played = vec![knockout.first_round().unwrap()];
            while let Some(last) = played.last().filter(|last| !Knockout::is_final(last)) {
                let all_tied: Vec<_> = last.tables.iter().map(|table| vec![1; table.len()]).collect();
                let through = knockout.advancing(last, &all_tied).unwrap();
                assert!(through.len() < last.entries().count() && through[0] == 0);
                played.push(knockout.next_round(&played, &through).unwrap());
                assert_seats(&played[played.len() - 1], &through);
            }
            assert_eq!(knockout.next_round(&played, &[0, 1]), Err(SeatingError::KnockoutDecided));
        }
    }
}
