//! The one way to count: rounds make a standing, members make a team, and nights make a season.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Score;
use super::ranking::best_first;

/// Which results count, and how they make a score. By default all are added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Count {
    /// How the results that count make a score. The default is `sum`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<CountBy>,
    /// How many of the worst results are dropped. The last one left never is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 10000)]
    pub drop_worst: Option<u32>,
    /// How many of the best results are dropped, after the worst.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 10000)]
    pub drop_best: Option<u32>,
    /// Of the results that remain, only so many of the best count.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 10000)]
    pub best: Option<u32>,
    /// A row with fewer results that were really played is not `qualified`, and ranks below all that are.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 10000)]
    pub minimum: Option<u32>,
}

/// Whether the results that count are added up or averaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::AsRefStr, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum CountBy {
    Sum,
    Mean,
}

/// One result to count.
#[derive(Clone, Copy, Debug)]
pub struct Item<'a> {
    /// The result, already multiplied by its weight.
    pub value: &'a Score,
    pub weight: &'a Score,
    /// Whether the result counts towards [`Count::minimum`].
    pub is_played: bool,
}

impl<'a> Item<'a> {
    /// Returns a result of weight 1.
    pub fn new(value: &'a Score, is_played: bool) -> Item<'a> {
        static ONE: Score = Score::ONE;
        Item { value, weight: &ONE, is_played }
    }
}

/// What some results come to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counted {
    /// The sum or the mean of the results that count, or 0 if there are none.
    pub score: Score,
    /// The indexes of the results that do not count.
    pub dropped: Vec<usize>,
    pub qualified: bool,
}

impl Count {
    pub fn is_mean(&self) -> bool {
        self.by == Some(CountBy::Mean)
    }

    /// Returns how many results are dropped as the worst or the best, where there are enough.
    pub fn drops(&self) -> usize {
        (self.drop_worst.unwrap_or(0) as usize).saturating_add(self.drop_best.unwrap_or(0) as usize)
    }

    /// Counts results that are given in the order of play. Of two equal results, the later is dropped.
    ///
    /// ```
    /// use cardroom_core::tournament::Score;
    /// use cardroom_core::tournament::count::{Count, Item};
    ///
    /// let count: Count = serde_json::from_str(r#"{"drop_worst": 1, "drop_best": 1}"#)?;
    /// let results = [50, 10, 50, 30].map(Score::from);
    /// let counted = count.apply(&results.each_ref().map(|value| Item::new(value, true)), false);
    /// assert_eq!((counted.score, counted.dropped), (Score::from(80), vec![1, 2]));
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn apply(&self, results: &[Item], lowest_wins: bool) -> Counted {
        let dropped = self.dropped(results, lowest_wins);
        let kept = || results.iter().enumerate().filter(|(at, _)| dropped.binary_search(at).is_err()).map(|it| it.1);
        let sum: Score = kept().map(|result| result.value).sum();
        let score = match self.is_mean() {
            true => sum.checked_div(&kept().map(|result| result.weight).sum()).unwrap_or_default(),
            false => sum,
        };
        let played = results.iter().filter(|result| result.is_played).count();
        Counted { score, dropped, qualified: played >= self.minimum.unwrap_or(0) as usize }
    }

    /// Returns the indexes of the results that do not count, in ascending order.
    fn dropped(&self, results: &[Item], lowest_wins: bool) -> Vec<usize> {
        let best = self.best.map_or(usize::MAX, |best| best as usize);
        if self.drops() == 0 && results.len() <= best {
            return Vec::new();
        }
        let order = |a: usize, b: usize| best_first(results[a].value, results[b].value, lowest_wins);
        let spare = |wanted: Option<u32>, left: usize| (wanted.unwrap_or(0) as usize).min(left.saturating_sub(1));
        let mut kept = Vec::from_iter(0..results.len());
        kept.sort_by(|&a, &b| order(a, b));
        let mut dropped = kept.split_off(kept.len() - spare(self.drop_worst, kept.len()));
        if let too_good @ 1.. = spare(self.drop_best, kept.len()) {
            kept.sort_by(|&a, &b| order(a, b).then(b.cmp(&a)));
            dropped.extend(kept.drain(..too_good));
            kept.sort_by(|&a, &b| order(a, b).then(a.cmp(&b)));
        }
        dropped.extend(kept.into_iter().skip(best));
        dropped.sort_unstable();
        dropped
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counted(count: &str, results: &[i64], lowest_wins: bool) -> (String, Vec<usize>) {
        let results = Vec::from_iter(results.iter().copied().map(Score::from));
        let items = Vec::from_iter(results.iter().map(|value| Item::new(value, true)));
        let counted = serde_json::from_str::<Count>(count).unwrap().apply(&items, lowest_wins);
        (counted.score.to_string(), counted.dropped)
    }

    #[test]
    fn the_worst_go_first_and_the_last_result_stays() {
        let both = r#"{"drop_worst": 1, "drop_best": 1}"#;
        assert_eq!(counted(both, &[3, 9], false), ("9".into(), vec![0]));
        assert_eq!(counted(both, &[3, 9], true), ("3".into(), vec![1]));
        assert_eq!(counted(both, &[3], false), ("3".into(), vec![]));
        assert_eq!(counted(both, &[], false), ("0".into(), vec![]));
    }

    #[test]
    fn of_equal_results_the_later_is_dropped() {
        assert_eq!(counted(r#"{"drop_worst": 1}"#, &[5, 5, 5], false).1, [2]);
        assert_eq!(counted(r#"{"drop_best": 1}"#, &[5, 5, 1], false).1, [1]);
        assert_eq!(counted(r#"{"drop_best": 1, "best": 1}"#, &[4, 4, 9, 4], false).1, [1, 2, 3]);
    }

    #[test]
    fn a_mean_divides_by_the_weights_that_are_kept() {
        let [ten, thirty, one, two] = [10, 30, 1, 2].map(Score::from);
        let results =
            [Item::new(&ten, true), Item { value: &thirty, weight: &two, is_played: true }, Item::new(&one, false)];
        let count: Count = serde_json::from_str(r#"{"by": "mean", "best": 2, "minimum": 3}"#).unwrap();
        let counted = count.apply(&results, false);
        assert_eq!((counted.score, counted.qualified), (Score::from(40).divided_by(3), false));
    }
}
