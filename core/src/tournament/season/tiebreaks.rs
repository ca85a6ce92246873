//! The tie-breaks of a season. They see every result, dropped or not.

use super::{SeasonRow, SeasonTiebreak};
use crate::tournament::Score;
use crate::tournament::ranking::{SharedRanks, best_first, in_turn, missing_last};

/// Gives each row its values, and separates those that are level.
pub(super) fn apply<Player>(
    tiebreaks: &[SeasonTiebreak],
    rows: &mut [SeasonRow<Player>],
    ranking: &mut SharedRanks,
    (nights, lowest_wins, fewest_is_best): (usize, bool, bool),
) {
    for (index, &tiebreak) in tiebreaks.iter().enumerate() {
        for row in rows.iter_mut() {
            row.tiebreaks.push((tiebreak, value(tiebreak, row, nights, lowest_wins)));
        }
        let by_value = |a: usize, b: usize, lowest_wins| {
            missing_last(rows[a].tiebreaks[index].1.as_ref(), rows[b].tiebreaks[index].1.as_ref(), lowest_wins)
        };
        ranking.refine(|a, b| match tiebreak {
            SeasonTiebreak::LastResult => {
                in_turn(latest_first(&rows[a], nights), latest_first(&rows[b], nights), lowest_wins)
            }
            SeasonTiebreak::BestResult => by_value(a, b, lowest_wins),
            SeasonTiebreak::Total => by_value(a, b, fewest_is_best),
            SeasonTiebreak::Wins | SeasonTiebreak::Firsts | SeasonTiebreak::Played => by_value(a, b, false),
        });
    }
}

fn value<Player>(tiebreak: SeasonTiebreak, row: &SeasonRow<Player>, nights: usize, lowest_wins: bool) -> Option<Score> {
    match tiebreak {
        SeasonTiebreak::Wins => Some(row.sums.wins.clone()),
        SeasonTiebreak::Total => Some(row.sums.total.clone()),
        SeasonTiebreak::Firsts => Some(i64::from(row.firsts).into()),
        SeasonTiebreak::Played => Some(i64::from(row.played).into()),
        SeasonTiebreak::BestResult => {
            let played = row.results.iter().filter(|result| !result.absent).map(|result| &result.value);
            played.min_by(|a, b| best_first(a, b, lowest_wins)).cloned()
        }
        SeasonTiebreak::LastResult => latest_first(row, nights).next().flatten().cloned(),
    }
}

/// Returns a row's results from the last to the first, with `None` for a night that gave it none.
fn latest_first<Player>(row: &SeasonRow<Player>, nights: usize) -> impl Iterator<Item = Option<&Score>> {
    (0..nights).rev().flat_map(|night| {
        let [start, end] = [night, night + 1].map(|bound| row.results.partition_point(|it| it.night < bound));
        row.results[start..end].iter().rev().map(|it| Some(&it.value)).chain((start == end).then_some(None))
    })
}
