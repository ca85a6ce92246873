//! Finds the one column of scores, where a row holds one result.

use super::sums::{self, Agreement};
use crate::files::FileError;
use crate::files::layout::{Content, Hint, Profile, Survey, Title};
use crate::files::words::Term;
use crate::model::{Column, Values};

pub fn has_figures(profile: &Profile) -> bool {
    profile.content == Content::Figures && !(profile.is_beside && profile.hint == Hint::Unknown)
}

/// Returns the free column of figures that is titled as a score or as a total. A whole title beats a word of one.
pub fn titled(survey: &Survey, term: Column, hint: Hint) -> Result<Option<usize>, FileError> {
    // "Result" may hold "won" and "lost". A column of slips is still the one to name, if there is no other.
    let has_any = survey.profiles.iter().any(|it| matches!(it.hint, Hint::Score | Hint::Total) && has_figures(it));
    let is_filled = |it: &Profile| {
        it.content == Content::Figures || (it.content != Content::Empty && (!has_any || it.title.is(Term::PlainScore)))
    };
    if let Some(found) = survey.titled(term, Column::Score, is_filled)? {
        return Ok(Some(found));
    }
    match survey.free(|it| it.hint == hint && has_figures(it))[..] {
        [] => Ok(None),
        [only] => Ok(Some(only)),
        ref several => Err(survey.ask_which(survey.unclear(several), several, Column::Score)),
    }
}

/// Returns the free columns that may be added to a score or taken off it.
pub fn extras(survey: &Survey) -> Vec<usize> {
    let titled = survey.free(|it| matches!(it.hint, Hint::Bonus | Hint::Penalty) && has_figures(it));
    [titled, survey.free(|it| it.hint == Hint::Unknown && has_figures(it))].concat()
}

/// Returns whether `total` is `score` with some bonus or penalty in it.
pub fn includes_extras(survey: &Survey, total: usize, score: usize) -> bool {
    let sum = sums::explain(survey, total, &[score], &extras(survey));
    sum.agreement.is_half() && sum.added.len() + sum.taken_off.len() > 0
}

pub fn give_place(survey: &mut Survey) {
    let found = survey.free(|it| it.hint == Hint::Place && it.is_mostly(|value| value.ordinal().is_some()));
    let best = found.iter().find(|&&index| survey.profiles[index].title.is_known()).or(found.first());
    survey.give(Column::Place, best.copied().filter(|_| !survey.has(Column::Place)));
}

/// Settles the score where no title names one: it is the only other column of figures, or there are only places.
pub fn by_content(survey: &mut Survey, unknown: &[usize]) -> Result<(), FileError> {
    let place = survey.first(Column::Place);
    let mut unknown = unknown.to_vec();
    if unknown.len() > 1 || place.is_some() {
        let numbers_rows = |it: &Profile| it.counts_up() && it.is_ranking() && it.cells.len() > 2;
        let is_result = |it: &Profile| !it.is_constant() && !numbers_rows(it);
        unknown.retain(|&index| is_result(&survey.profiles[index]));
    }
    match (&unknown[..], place) {
        ([], None) => return Err(survey.lacks(&[Column::Score])),
        ([], Some(_)) => survey.values = Values::Places,
        (&[only], None) if survey.profiles[only].is_ranking() && survey.answers.values.is_none() => {
            return Err(survey.ask_what(only, &[Column::Place, Column::Score]));
        }
        (&[only], Some(place)) if !follows_places(survey, only, place) => {
            return Err(survey.ask_what(only, &[Column::Ignore, Column::Score]));
        }
        (&[only], _) => survey.give(Column::Score, [only]),
        (several, _) => return Err(survey.ask_which(survey.unclear(several), several, Column::Score)),
    }
    Ok(())
}

/// Returns whether the figures of a column go one way as the places go down.
fn follows_places(survey: &Survey, column: usize, place: usize) -> bool {
    let both = survey.profiles[place].cells.iter().zip(&survey.profiles[column].figures);
    let mut both = Vec::from_iter(both.filter_map(|(place, figure)| Some((place.as_ref()?.ordinal()?, (*figure)?))));
    both.sort_by_key(|it| it.0);
    let steps = || both.windows(2).filter(|pair| pair[0].0 < pair[1].0);
    [true, false].into_iter().any(|falls| {
        Agreement::of(steps().map(|pair| pair[0].1 == pair[1].1 || (pair[0].1 > pair[1].1) == falls)).is_whole()
    })
}

/// Takes the figures for running totals if a title says that they are.
pub fn heed_heading(survey: &mut Survey, columns: &[usize]) {
    // A player's column that is headed as their total can only be a running one.
    let says_so = |it: &Profile| {
        it.title.has(Term::Running) || (it.meaning == Some(Column::PlayerScore) && it.title.has(Column::Total))
    };
    let is_titled = !columns.is_empty() && columns.iter().all(|&index| says_so(&survey.profiles[index]));
    let labels_say_after = |it: &Profile| it.title.is_after() || it.is_mostly(|value| Title::of(value).is_after());
    let is_after = match survey.first(Column::Round) {
        Some(index) => labels_say_after(&survey.profiles[index]),
        None => columns.len() > 1 && columns[1..].iter().all(|&index| survey.profiles[index].title.is_after()),
    };
    if survey.answers.values.is_none() && (is_titled || is_after || survey.is_headed(Term::Running)) {
        survey.values = Values::RunningTotals;
    }
}
