//! One column of a table: its title, a sample of its cells, and the meaning that it has been given.

use std::collections::HashSet;

use super::{Hint, Title};
use crate::files::grid::RawRow;
use crate::files::number::{Figure, ONE};
use crate::files::value::{Kind, Value};
use crate::model::names::name_key;
use crate::model::{Column, Letters};

/// What most cells of a column hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Empty,
    Figures,
    /// Dates, or labels such as "Round 2".
    Rounds,
    Words,
    Other,
}

#[derive(Clone, Debug)]
pub struct Profile<'a> {
    pub at: usize,
    pub title: Title,
    pub hint: Hint,
    /// The column's cell in each row of the sample.
    pub cells: Vec<Option<Value<'a>>>,
    pub figures: Vec<Option<Figure>>,
    pub content: Content,
    /// Whether the column is of a note beside the table.
    pub is_beside: bool,
    /// Whether most cells begin with a number, as in "1. Anna".
    pub is_enumerated: bool,
    /// Whether most cells are sums of money.
    pub is_money: bool,
    pub meaning: Option<Column>,
}

impl<'a> Profile<'a> {
    pub fn new(at: usize, title: Title, sample: &[RawRow<'a>]) -> Profile<'a> {
        let mut cells = Vec::from_iter(sample.iter().map(|row| row.get(at)));
        cells.iter_mut().for_each(|cell| *cell = cell.filter(|value| !value.is_missed()));
        let figures = Vec::from_iter(cells.iter().map(|cell| cell.and_then(Value::figure)));
        let filled = || cells.iter().flatten().copied();
        let is_most = |is_so: &dyn Fn(Value) -> bool| {
            2 * filled().take(40).filter(|&value| is_so(value)).count() > filled().take(40).count()
        };
        let content = match (filled().count(), figures.iter().flatten().count()) {
            (0, _) => Content::Empty,
            (all, numbers) if 2 * numbers >= all => Content::Figures,
            _ if is_most(&|value| value.kind == Kind::Date || Title::of(value).names_a_round()) => Content::Rounds,
            _ if is_most(&|value| value.is_words()) => Content::Words,
            _ => Content::Other,
        };
        let is_enumerated = is_most(&|value| after_number(value.text).is_some());
        let is_money = content == Content::Figures && is_most(&|value| value.amount().is_some());
        Profile {
            at,
            hint: title.hint(),
            title,
            cells,
            figures,
            content,
            is_beside: false,
            is_enumerated,
            is_money,
            meaning: None,
        }
    }

    /// Returns the column's title, or its letters if it has none.
    pub fn name(&self) -> String {
        if self.title.text.is_empty() { Letters(self.at).to_string() } else { self.title.text.clone() }
    }

    pub fn values(&self) -> impl Iterator<Item = Value<'a>> + Clone {
        self.cells.iter().flatten().copied()
    }

    pub fn keys(&self) -> HashSet<String> {
        self.values().map(|value| name_key(value.text)).collect()
    }

    pub fn has_repeats(&self) -> bool {
        self.keys().len() < self.values().count()
    }

    /// Returns whether more than half of the column's cells are so.
    pub fn is_mostly(&self, is_so: impl Fn(Value<'a>) -> bool) -> bool {
        2 * self.values().filter(|&value| is_so(value)).count() > self.values().count()
    }

    /// Returns whether several cells all have one value, as those of a fee do.
    pub fn is_constant(&self) -> bool {
        self.values().count() > 1 && self.keys().len() == 1
    }

    /// Returns whether the cells are places from 1, in any order, where those who tie share a place.
    pub fn is_ranking(&self) -> bool {
        let mut places = Vec::from_iter(self.values().map(Value::ordinal));
        places.sort_unstable();
        let is_in_turn = |(index, place): (usize, &Option<u32>)| {
            *place == Some(index as u32 + 1) || (index > 0 && place.is_some() && *place == places[index - 1])
        };
        places.first() != places.last() && places.iter().enumerate().all(is_in_turn)
    }

    /// Returns whether the figures go up from row to row by one at most, as the numbers of rows or rounds do.
    pub fn counts_up(&self) -> bool {
        let figures = Vec::from_iter(self.figures.iter().flatten());
        figures.first() == Some(&&ONE) && figures.windows(2).all(|pair| [0, ONE].contains(&(pair[1] - pair[0])))
    }

    /// Returns the first few cells, to show what the column holds.
    pub fn sample(&self) -> String {
        Vec::from_iter(self.values().take(4).map(|value| value.text)).join(", ")
    }
}

/// Returns what follows the number in a text such as "1. Anna" or "2) Boris".
pub fn after_number(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let words = rest.strip_prefix(['.', ')']).filter(|_| rest.len() < text.len())?.trim_start();
    words.starts_with(char::is_alphabetic).then_some(words)
}
