//! The sums and extremes of the scores so far, which a footer's figures follow from.

use crate::files::number::{Figure, ONE};

/// One column of scores.
#[derive(Clone, Copy, Default)]
struct Tally {
    sum: Figure,
    /// The sum since the last row of sums.
    subtotal: Figure,
    count: usize,
    highest: Option<Figure>,
    lowest: Option<Figure>,
}

/// Every column of scores in the rows of data so far.
pub struct Tallies {
    columns: Vec<Tally>,
    rows: usize,
}

impl Tallies {
    pub fn new(columns: usize) -> Tallies {
        Tallies { columns: vec![Tally::default(); columns], rows: 0 }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn add(&mut self, figures: &[Option<Figure>]) {
        for (&figure, tally) in figures.iter().zip(&mut self.columns) {
            let Some(figure) = figure else { continue };
            tally.sum = tally.sum.saturating_add(figure);
            tally.subtotal = tally.subtotal.saturating_add(figure);
            tally.count += 1;
            tally.highest = tally.highest.max(Some(figure));
            tally.lowest = Some(tally.lowest.map_or(figure, |lowest| lowest.min(figure)));
        }
        self.rows += 1;
    }

    pub fn close_subtotal(&mut self) {
        self.columns.iter_mut().for_each(|tally| tally.subtotal = 0);
    }

    pub fn are_whole(&self) -> bool {
        self.columns.iter().all(|it| it.sum % ONE == 0)
    }

    /// Returns whether there is a figure under every column that has any, as in a row about the columns.
    pub fn is_full(&self, figures: &[Option<Figure>]) -> bool {
        figures.iter().zip(&self.columns).all(|(figure, tally)| figure.is_some() || tally.count == 0)
    }

    pub fn is_sum(&self, figures: &[Option<Figure>]) -> bool {
        self.follows(figures, |figure, it| figure == it.sum)
            || self.follows(figures, |figure, it| figure == it.subtotal)
    }

    /// Returns whether the figures are the means of their columns, or the highest.
    pub fn is_statistic(&self, figures: &[Option<Figure>]) -> bool {
        let is_mean =
            |figure: Figure, it: &Tally| figure.abs_diff(it.sum / it.count.max(1) as Figure) <= ONE as u64 / 20;
        self.columns.iter().any(|it| it.lowest < it.highest)
            && (self.follows(figures, is_mean) || self.follows(figures, |figure, it| Some(figure) == it.highest))
    }

    /// Returns whether they are, and are too many for that to be chance.
    pub fn is_surely_a_statistic(&self, figures: &[Option<Figure>]) -> bool {
        self.rows > 2 && figures.iter().flatten().count() > 1 && self.is_statistic(figures)
    }

    pub fn is_lowest(&self, figures: &[Option<Figure>]) -> bool {
        self.follows(figures, |figure, it| Some(figure) == it.lowest)
    }

    pub fn is_count(&self, figures: &[Option<Figure>]) -> bool {
        self.follows(figures, |figure, it| figure == it.count as Figure * ONE)
    }

    /// Returns whether each figure follows from its column in the same way.
    fn follows(&self, figures: &[Option<Figure>], is_it: impl Fn(Figure, &Tally) -> bool) -> bool {
        self.rows > 1
            && figures.iter().flatten().any(|&figure| figure != 0)
            && figures.iter().zip(&self.columns).all(|(figure, tally)| figure.is_none_or(|figure| is_it(figure, tally)))
    }
}
