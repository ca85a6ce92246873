//! Checks on the settings that tournaments and leagues share: counts, categories and tie-breaks.

use std::hash::Hash;

use super::{Code, Error, Result, input};
use crate::model::names::name_key;
use crate::model::{BIRTH_YEARS, MAX_TAG_CHARS};
use crate::tournament::category::Category;
use crate::tournament::count::Count;

/// The largest number in a count.
pub const MAX_COUNTED: u32 = 10_000;
pub const MAX_CATEGORIES: usize = 50;

/// Refuses a count that is out of range, or that cannot work with so many results. The pointer begins with `/count`.
pub fn check_count(count: &Count, results: Option<u32>) -> Result<()> {
    let check = || {
        input::within(count.drop_worst, "/drop_worst", 0..=MAX_COUNTED)?;
        input::within(count.drop_best, "/drop_best", 0..=MAX_COUNTED)?;
        input::within(count.best, "/best", 1..=MAX_COUNTED)?;
        input::within(count.minimum, "/minimum", 0..=MAX_COUNTED)?;
        match results {
            Some(rounds) if count.drops() >= rounds as usize => {
                let pointer = if count.drop_worst > Some(0) { "/drop_worst" } else { "/drop_best" };
                Err(Error::invalid(pointer, say!("count-drops-all", rounds = rounds)))
            }
            Some(rounds) if count.minimum > results => {
                Err(Error::invalid("/minimum", say!("count-minimum-too-high", rounds = rounds)))
            }
            _ => Ok(()),
        }
    };
    check().map_err(|error| error.under("/count"))
}

/// Returns the categories with their texts trimmed, and refuses one that nobody or everybody would be in.
pub fn checked_categories(mut categories: Vec<Category>) -> Result<Vec<Category>> {
    input::at_most(categories.len(), "/categories", MAX_CATEGORIES)?;
    for (index, category) in categories.iter_mut().enumerate() {
        tidy_category(category).map_err(|error| error.under(&format!("/categories/{index}")))?;
    }
    match input::first_repeat(categories.iter().map(|category| name_key(&category.name))) {
        Some(index) => Err(Error::invalid(format!("/categories/{index}/name"), say!("category-twice"))),
        None => Ok(categories),
    }
}

fn tidy_category(category: &mut Category) -> Result<()> {
    category.name = input::name(&category.name)?;
    category.tag = category.tag.as_deref().map(|tag| input::line(tag, "/tag", MAX_TAG_CHARS)).transpose()?;
    input::within(category.born_from, "/born_from", BIRTH_YEARS)?;
    input::within(
        category.born_to,
        "/born_to",
        category.born_from.unwrap_or(*BIRTH_YEARS.start())..=*BIRTH_YEARS.end(),
    )?;
    if category.born_from.or(category.born_to).is_none() && category.tag.is_none() {
        return Err(Error::invalid("", say!("category-without-condition")));
    }
    Ok(())
}

/// Returns the index of the category that a query names.
pub fn find_category(categories: &[Category], name: &str) -> Result<usize> {
    categories.iter().position(|category| name_key(&category.name) == name_key(name)).ok_or_else(|| {
        let known = input::listed(&Vec::from_iter(categories.iter().map(|category| &category.name)));
        Code::INVALID.because(say!("category-unknown", count = categories.len(), known = known))
    })
}

/// Refuses a tie-break that is listed twice.
pub fn check_tiebreaks<T: Eq + Hash>(tiebreaks: &[T], name: impl Fn(&T) -> &str) -> Result<()> {
    let Some(index) = input::first_repeat(tiebreaks) else { return Ok(()) };
    let message = say!("standings-repeated-tiebreak", tiebreak = name(&tiebreaks[index]).to_owned());
    Err(Error::invalid(format!("/tiebreaks/{index}"), message))
}
