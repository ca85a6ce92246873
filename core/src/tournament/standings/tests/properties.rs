use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use strum::VariantArray;

use super::*;

/// With byes, absences, forfeits, tables that do not count, and many ties.
fn random_night(rng: &mut ChaCha8Rng) -> Tournament {
    let mut order: Vec<usize> = (0..rng.random_range(2..14)).collect();
    let mut night = tournament(order.len() as u64, rng.random(), &[]);
    night.scoring = [Scoring::Total, Scoring::Wins, by_place(&[])][rng.random_range(0..3)].clone();
    night.tiebreaks = Tiebreak::VARIANTS.to_vec();
    night.tiebreaks.shuffle(rng);
    night.adjustments.push(Adjustment { entry: 0, points: rng.random_range(-2..2).into() });
    for number in 1..rng.random_range(1..6) {
        order.shuffle(rng);
        let mut round = Round { number, ..Round::default() };
        let seated = order[rng.random_range(0..2)..].chunks_exact(rng.random_range(2..5));
        round.byes = seated.remainder().to_vec();
        for (number, entries) in (1..).zip(seated) {
            let totals: Vec<i64> = entries.iter().map(|_| rng.random_range(-2..3) * 500_000_000).collect();
            let places = places(&totals, night.fewest_is_best);
            let sides = entries.iter().zip(totals).zip(places);
            let sides = sides
                .map(|((&entry, total), place)| Side {
                    entries: vec![entry],
                    total,
                    place,
                    forfeit: rng.random_ratio(1, 12),
                })
                .collect();
            let status = *[TableStatus::Open, TableStatus::Cancelled]
                .get(rng.random_range(0..12))
                .unwrap_or(&TableStatus::Counted);
            round.tables.push(Table { number, status, sides });
        }
        night.rounds.push(round);
    }
    night
}

fn random_nights() -> impl Iterator<Item = Tournament> {
    (0..300).map(|seed| random_night(&mut ChaCha8Rng::seed_from_u64(seed)))
}

#[test]
fn rows_add_up_and_come_in_order() {
    for night in random_nights() {
        let rows = standings(&night);
        for (rank, row) in (1..).zip(&rows) {
            let adjustments = row.adjustments.iter().map(|&index| &night.adjustments[index].points);
            assert_eq!(row.score, row.rounds.iter().map(|round| &round.score).chain(adjustments).sum());
            // The lot leaves nobody level.
            assert_eq!((row.rank, row.rounds.len()), (rank, night.rounds.len()));
        }
        let key = |row: &Row| (row.absent, if night.lowest_score_leads() { row.score.clone() } else { -&row.score });
        assert!(rows.is_sorted_by_key(key));
    }
}

#[test]
fn the_order_of_entries_tables_and_sides_does_not_matter() {
    for night in random_nights() {
        let mut mirrored = night.clone();
        let mirror = |entry: &mut usize| *entry = night.entries.len() - 1 - *entry;
        mirrored.entries.reverse();
        mirror(&mut mirrored.adjustments[0].entry);
        for round in &mut mirrored.rounds {
            round.byes.iter_mut().for_each(mirror);
            round.tables.reverse();
            for table in &mut round.tables {
                table.sides.reverse();
                table.sides.iter_mut().flat_map(|side| &mut side.entries).for_each(mirror);
            }
        }
        let mut rows = standings(&mirrored);
        rows.iter_mut().for_each(|row| mirror(&mut row.entry));
        assert_eq!(rows, standings(&night));
    }
}

#[test]
fn a_table_pays_the_same_however_it_ties() {
    for mut night in random_nights() {
        night.adjustments.clear();
        night.tiebreaks = vec![Tiebreak::Wins, Tiebreak::PlacePoints, Tiebreak::Difference, Tiebreak::HeadToHead];
        let mut tables = 0;
        let mut sides = 0;
        for round in &mut night.rounds {
            round.byes.clear();
            round.tables.retain(|table| table.status == TableStatus::Counted && table.sides.iter().all(|s| !s.forfeit));
            tables += round.tables.len() as i64;
            sides += round.tables.iter().map(|table| table.sides.len() as i64).sum::<i64>();
        }
        let rows = standings(&night);
        let sum = |index: usize| rows.iter().filter_map(|row| row.tiebreaks[index].1.as_ref()).sum::<Score>();
        assert_eq!([0, 1, 2, 3].map(sum), [tables, 3 * sides, 0, 0].map(Score::from));
    }
}

#[test]
fn an_unknown_entry_is_ignored() {
    let mut night = tournament(1, false, &["A 5, Z 9 | bye Y"]);
    night.adjustments.push(Adjustment { entry: 9, points: 1.into() });
    night.tiebreaks = vec![Tiebreak::Buchholz, Tiebreak::HeadToHead];
    assert_eq!(shown(&night), "1 A 5 0 0");
}
