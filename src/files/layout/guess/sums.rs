//! The evidence of arithmetic: which columns are sums of others, whatever their titles.

use crate::files::CellFault;
use crate::files::layout::Survey;
use crate::files::number::{self, Figure, ONE};
use crate::model::DecimalMark;

/// The most columns that are tried as a bonus or a penalty, each added, taken off and left out.
const MOST_EXTRAS: usize = 4;

/// Whether a figure follows in some way from the rounds of its row.
type Relation<'a> = &'a dyn Fn(&[Option<Figure>], Figure) -> bool;

/// In how many rows a relation holds, of those that can tell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Agreement {
    pub holds: usize,
    pub rows: usize,
}

impl Agreement {
    pub fn of(rows: impl Iterator<Item = bool>) -> Agreement {
        rows.fold(Agreement::default(), |sum, holds| Agreement {
            holds: sum.holds + usize::from(holds),
            rows: sum.rows + 1,
        })
    }

    pub fn is_whole(self) -> bool {
        self.rows > 0 && self.holds == self.rows
    }

    /// Returns whether it is enough for a column that is titled as a total.
    pub fn is_half(self) -> bool {
        self.holds > 0 && 2 * self.holds >= self.rows
    }

    /// Returns whether it is enough with no title to go by.
    pub fn is_clear(self) -> bool {
        self.holds > 1 && 2 * self.holds > self.rows
    }
}

/// A way in which a column is the total of the rounds.
#[derive(Clone, Debug)]
pub struct Sum {
    pub total: usize,
    pub added: Vec<usize>,
    pub taken_off: Vec<usize>,
    pub agreement: Agreement,
}

/// Compares a column with what `holds` expects of the rounds, in each row that has both.
pub fn compare(
    survey: &Survey,
    column: usize,
    rounds: &[usize],
    holds: impl Fn(usize, &[Option<Figure>], Figure) -> bool,
) -> Agreement {
    Agreement::of(survey.profiles[column].figures.iter().enumerate().take(60).filter_map(|(row, figure)| {
        let parts = Vec::from_iter(rounds.iter().map(|&index| survey.profiles[index].figures[row]));
        // Noughts add up to anything that is nought.
        let figure = figure.filter(|_| parts.iter().flatten().any(|&part| part != 0))?;
        Some(holds(row, &parts, figure))
    }))
}

/// Returns the best account of `total` as the rounds and some of the `extras`. Of equals, it is the simplest.
pub fn explain(survey: &Survey, total: usize, rounds: &[usize], extras: &[usize]) -> Sum {
    let extras = Vec::from_iter(extras.iter().copied().filter(|&index| index != total).take(MOST_EXTRAS));
    let try_signs = |code: usize| {
        let with = |sign| {
            Vec::from_iter(
                (0..extras.len()).filter(|&at| code / 3_usize.pow(at as u32) % 3 == sign).map(|at| extras[at]),
            )
        };
        let [added, taken_off] = [1, 2].map(with);
        let sum = |indexes: &[usize], row: usize| {
            indexes.iter().filter_map(|&it| survey.profiles[it].figures[row]).sum::<Figure>()
        };
        let holds = |row, parts: &[Option<Figure>], figure| {
            survey.target.adds_up(parts, figure - sum(&added, row) + sum(&taken_off, row))
        };
        let agreement = compare(survey, total, rounds, holds);
        Sum { total, added, taken_off, agreement }
    };
    let merit = |sum: &Sum| (sum.agreement.holds, std::cmp::Reverse(sum.added.len() + 2 * sum.taken_off.len()));
    let plain = try_signs(0);
    if plain.agreement.is_whole() {
        return plain;
    }
    (1..3_usize.pow(extras.len() as u32))
        .map(try_signs)
        .fold(plain, |best, sum| if merit(&sum) > merit(&best) { sum } else { best })
}

/// Returns the decimal mark, if a total shows that the other one parts thousands, as `987 + 1.310 = 2.297` does.
pub fn decimal_mark(survey: &Survey, total: usize, rounds: &[usize]) -> Option<DecimalMark> {
    let totals = &survey.profiles[total];
    (0..totals.cells.len()).find_map(|row| {
        let parts = rounds.iter().filter_map(|&index| survey.profiles[index].figures[row]);
        let has_small_part = parts.clone().any(|part| (ONE..1000 * ONE).contains(&part.abs()));
        let text = totals.cells[row].filter(|_| has_small_part && Some(parts.sum()) == totals.figures[row])?.text;
        let is_unclear = number::from_text(text, None) == Err(CellFault::UnclearDecimalMark);
        is_unclear.then(|| if text.contains('.') { DecimalMark::Comma } else { DecimalMark::Point })
    })
}

/// Compares a column with the last of the rounds, which it equals if those are running totals.
pub fn as_last(survey: &Survey, column: usize, rounds: &[usize]) -> Agreement {
    compare(survey, column, rounds, |_, parts, figure| parts.iter().flatten().last() == Some(&figure))
}

/// Returns whether a column follows from the rounds: as their sum so far, or their mean, number, best or worst.
pub fn is_derived(survey: &Survey, column: usize, rounds: &[usize]) -> bool {
    let so_far = rounds.iter().filter(|&&index| index < column).count();
    let is_mean = |sum: Figure, count: usize, figure: Figure| {
        let precision = [ONE, ONE / 10, ONE / 100].into_iter().find(|unit| figure % unit == 0).unwrap_or(ONE / 100);
        (sum / count as Figure).abs_diff(figure) <= precision.unsigned_abs() / 2
    };
    let tests: [Relation; 6] = [
        &|parts, figure| parts[..so_far].iter().flatten().sum::<Figure>() == figure,
        &|parts, figure| is_mean(parts.iter().flatten().sum(), parts.iter().flatten().count(), figure),
        &|parts, figure| is_mean(parts.iter().flatten().sum(), parts.len(), figure),
        &|parts, figure| parts.iter().flatten().count() as Figure * ONE == figure,
        &|parts, figure| parts.iter().flatten().max() == Some(&figure),
        &|parts, figure| parts.iter().flatten().min() == Some(&figure),
    ];
    let holds = |test: &Relation| compare(survey, column, rounds, |_, parts, figure| test(parts, figure));
    tests.iter().map(holds).any(|agreement| agreement.is_whole() && agreement.rows > 1)
}

/// Finds a run of `parts` whose sum is one of the `totals`, for columns whose titles tell nothing.
pub fn find_run(survey: &Survey, totals: &[usize], parts: &[usize]) -> Option<(Vec<usize>, Sum)> {
    // A total stands at one end of its parts, and few other figures stand around them.
    const NEAR: usize = 4;
    let ends = totals.iter().enumerate().filter(|(nth, _)| *nth < NEAR || nth + NEAR >= totals.len());
    let mut best: Option<(Vec<usize>, Sum)> = None;
    for (_, &total) in ends {
        let others = Vec::from_iter(parts.iter().copied().filter(|&index| index != total));
        for (left, right) in (0..NEAR).flat_map(|left| (0..NEAR).map(move |right| (left, right))) {
            let Some(run) = others.get(left..others.len().saturating_sub(right)).filter(|run| run.len() > 1) else {
                continue;
            };
            let sum = explain(survey, total, run, &[]);
            let is_titled = survey.profiles[total].title.is_known();
            let is_enough = sum.agreement.is_clear() || (is_titled && sum.agreement.is_half());
            if is_enough && best.as_ref().is_none_or(|(_, best)| sum.agreement.holds > best.agreement.holds) {
                best = Some((run.to_vec(), sum));
            }
        }
    }
    best
}
