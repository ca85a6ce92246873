//! Numbers for rounds and tables that a sheet calls "Round 2", "II", "B", "Final" or by their dates.

use std::collections::{HashMap, HashSet};

use super::cells::Cell;
use crate::files::layout::{Title, letter};
use crate::files::value::{Kind, Value};
use crate::files::words::{Term, Terms, key};
use crate::files::{CellFault, FileError, dates};

/// The number of each label that is not a plain number.
#[derive(Default)]
pub struct Numbering<'a>(HashMap<&'a str, u32>);

impl<'a> Numbering<'a> {
    pub fn of(labels: impl Iterator<Item = Value<'a>>) -> Numbering<'a> {
        let mut seen = HashSet::new();
        let distinct =
            labels.filter(|value| !matches!(value.kind, Kind::Error | Kind::Overlong) && seen.insert(value.text));
        let (plain, worded): (Vec<Value>, Vec<Value>) =
            distinct.partition(|it| it.figure().is_some() && !(it.kind == Kind::Text && dates::is_in(it.text)));
        let titles = Vec::from_iter(worded.iter().copied().map(Title::of));
        let highest = plain.iter().filter_map(|value| value.ordinal()).max();
        let numbers = match (stated_numbers(&titles, highest.is_some()), highest) {
            (Some(numbers), _) => with_last_rounds(&titles, numbers, highest),
            (None, Some(_)) => Vec::new(),
            (None, None) => in_order(&titles),
        };
        Numbering(worded.iter().zip(numbers).filter_map(|(value, number)| Some((value.text, number?))).collect())
    }

    /// Reads a label. One that fits no others is a slip, and is refused as any cell that is not a number.
    pub fn read(&self, cell: Cell, last: u32) -> Result<Option<u32>, FileError> {
        match cell.value.and_then(|value| self.0.get(value.text)) {
            Some(&number) if (1..=last).contains(&number) => Ok(Some(number)),
            Some(_) => Err(cell.refuse(CellFault::OutOfRange { min: 1, max: last.into() })),
            None => cell.place(last),
        }
    }
}

/// Returns the number or letter in each label, unless those do not tell the labels apart, as with "1A" and "1B".
fn stated_numbers(titles: &[Title], has_plain: bool) -> Option<Vec<Option<u32>>> {
    let last_word = |title: &Title| key(title.text.split_whitespace().last().unwrap_or_default());
    let letters = Vec::from_iter(titles.iter().map(|title| letter(&last_word(title))));
    let is_roman = titles.iter().all(|title| ["i", "v", "x"].contains(&last_word(title).as_str()));
    let numbers = match letters.iter().all(Option::is_some) && !is_roman && !has_plain {
        true => letters,
        false => Vec::from_iter(titles.iter().map(|title| title.number.filter(|_| !title.is_date))),
    };
    let is_usual = |title: &Title| {
        title.stem.is_empty() || Terms::of(&title.stem).iter().any(|it| it.is_title() || it == Term::ShortRound)
    };
    let mut stems = HashMap::new();
    for (title, number) in titles.iter().zip(&numbers) {
        let stem = if is_usual(title) && title.text.matches(|c: char| c.is_ascii_digit()).count() < 5 {
            String::new()
        } else {
            key(&title.text)
        };
        let digits = title.text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count();
        if number.is_some()
            && (digits > 1
                || (has_plain && !stem.is_empty())
                || *stems.entry(number).or_insert_with(|| stem.clone()) != stem)
        {
            return None;
        }
    }
    (has_plain || numbers.iter().any(Option::is_some)).then_some(numbers)
}

/// Numbers rounds such as "Final" after all that have a number.
fn with_last_rounds(titles: &[Title], mut numbers: Vec<Option<u32>>, highest: Option<u32>) -> Vec<Option<u32>> {
    let highest = numbers.iter().copied().max().flatten().max(highest).unwrap_or(0);
    let mut last_rounds = HashMap::new();
    for (title, number) in titles.iter().zip(&mut numbers).filter(|(title, _)| title.is(Term::LastRound)) {
        let next = highest.saturating_add(last_rounds.len() as u32 + 1);
        *number = Some(*last_rounds.entry(&title.stem).or_insert(next));
    }
    numbers
}

/// Numbers labels by their dates, or else as they come.
fn in_order(titles: &[Title]) -> Vec<Option<u32>> {
    let days = dates::of(&Vec::from_iter(titles.iter().map(|title| title.text.as_str())));
    let mut order = Vec::from_iter(0..titles.len());
    if days.iter().all(Option::is_some) {
        order.sort_by_key(|&index| days[index]);
    }
    let mut known = HashMap::new();
    let mut numbers = vec![None; titles.len()];
    for index in order {
        let next = known.len() as u32 + 1;
        numbers[index] = Some(*known.entry(titles[index].text.to_lowercase()).or_insert(next));
    }
    numbers
}
