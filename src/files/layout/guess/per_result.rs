//! A row for each player in each round, which is also the shape of an export.

use std::collections::{HashMap, HashSet};

use super::names;
use super::scores::{self, has_figures};
use super::sums::Agreement;
use crate::files::layout::{Content, Hint, Label, Profile, Survey, Title};
use crate::files::number::{Figure, ONE};
use crate::files::value::Value;
use crate::files::words::Term;
use crate::files::{FileError, Purpose};
use crate::model::Column;
use crate::model::names::name_key;

/// The columns that only their titles tell.
const BY_TITLE: [Column; 19] = [
    Column::Seat,
    Column::Place,
    Column::Forfeit,
    Column::Knockout,
    Column::Reason,
    Column::PlayerId,
    Column::EntryPlayerId,
    Column::TableStatus,
    Column::Consolation,
    Column::EntryStatus,
    Column::LotNumber,
    Column::LotSeed,
    Column::StageNumber,
    Column::GroupNumber,
    Column::EntryName,
    Column::EntryTeam,
    Column::EntryRanked,
    Column::AnySum,
    Column::Round,
];

pub fn fits(survey: &Survey) -> bool {
    let Some(names) = names::likeliest(survey) else { return false };
    let is_given = |it: &Profile, meaning| {
        it.meaning.map_or(it.title.is(meaning), |stated| stated == meaning) && it.content != Content::Empty
    };
    let has = |meaning| survey.profiles.iter().any(|it| is_given(it, meaning));
    let has_series = survey.free(|it| it.hint == Hint::Round && has_figures(it)).len() > 1;
    let has_label =
        !survey.free(|it| it.title.is(Term::Game) || it.content == Content::Rounds).is_empty() || has(Column::Night);
    let people = people(survey, names);
    let repeats = HashSet::<_>::from_iter(people.iter().flatten()).len() < people.iter().flatten().count();
    let is_league = survey.target.purpose == Purpose::League;
    match (has_series, repeats) {
        (true, true) => (has(Column::Round) || has_label) && (has(Column::Score) || has(Column::Total)),
        (true, false) => false,
        (false, true) => true,
        (false, false) => has(Column::Round) || has(Column::Table) || (has_label && is_league) || has_headings(survey),
    }
}

/// Returns whether rows such as "Round 2" stand between the results.
fn has_headings(survey: &Survey) -> bool {
    let rows = survey.table.captions.iter().chain(&survey.table.body).take(300).filter(|row| row.count() == 1);
    rows.flat_map(|row| row.values())
        .any(|value| Title::of(value).counts(&[Column::Round.into(), Column::Table.into()]))
}

/// Returns who each row of the sample is about, by all the columns that make up a name.
fn people(survey: &Survey, names: usize) -> Vec<Option<String>> {
    let parts =
        survey.those(|it| it.at == survey.profiles[names].at || (names::is_titled(it) && it.content == Content::Words));
    let name = |row: usize| {
        Vec::from_iter(parts.iter().filter_map(|&it| survey.profiles[it].cells[row]).map(|it| it.text)).join(" ")
    };
    (0..survey.profiles[names].cells.len()).map(|row| Some(name_key(&name(row))).filter(|it| !it.is_empty())).collect()
}

/// Returns each row's cell in a column, where a blank stands for the cell above it.
fn filled_down<'a>(survey: &Survey<'a>, column: Option<usize>) -> Vec<&'a str> {
    let mut last = "";
    let cell = |row: usize| column.and_then(|index| survey.profiles[index].cells[row]);
    let fill = |row| {
        last = cell(row).map_or(last, |value| value.text);
        last
    };
    (0..survey.profiles[0].cells.len()).map(fill).collect()
}

/// Returns whether nobody has two rows with the same cell in this column.
fn parts_results(survey: &Survey, people: &[Option<String>], column: Option<usize>) -> bool {
    let mut seen = HashSet::new();
    people.iter().zip(filled_down(survey, column)).all(|(name, label)| name.is_none() || seen.insert((name, label)))
}

pub fn settle(survey: &mut Survey) -> Result<(), FileError> {
    names::settle_with_partners(survey)?;
    BY_TITLE.into_iter().chain([Column::Table]).try_for_each(|it| survey.give_titled(it))?;
    names::give_numbers(survey)?;
    let people = people(survey, names::likeliest(survey).unwrap_or(0));
    settle_rounds(survey, &people);
    // A sheet in which partners have rows of their own may still name them beside each other.
    let is_apart = |it: &Profile| {
        it.content == Content::Words && !it.is_mostly(|name| people.contains(&Some(name_key(name.text))))
    };
    let partners = survey.free(|it| it.title.is(Column::Partner) && survey.target.side_size > 1 && is_apart(it));
    survey.give(Column::Partner, partners);
    settle_entry(survey, &people)?;
    settle_score(survey, &people)?;
    settle_seat_or_place(survey)
}

/// Returns whether the cells have numbers that go up from 1, with or without a word.
fn counts_rounds(profile: &Profile) -> bool {
    let numbers = profile.values().map(|value| Title::of(value).number).collect::<Option<Vec<_>>>().unwrap_or_default();
    numbers.first() == Some(&1)
        && numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]).is_some_and(|step| step < 2))
}

/// Returns whether the figures go up from 1 in runs, and begin again.
fn counts_tables(profile: &Profile) -> bool {
    let figures = Vec::from_iter(profile.figures.iter().flatten().copied());
    let follows = |pair: &[Figure]| [ONE, pair[0], pair[0] + ONE].contains(&pair[1]);
    figures.first() == Some(&ONE)
        && figures.windows(2).all(follows)
        && figures.windows(2).any(|pair| pair[0] == pair[1])
}

fn settle_rounds(survey: &mut Survey, people: &[Option<String>]) {
    let names = survey.profiles[names::likeliest(survey).unwrap_or(0)].at;
    let games = survey.free(|it| it.title.is(Term::Game) && it.content != Content::Empty);
    let mut nights = survey.free(|it| it.title.is(Column::Night) && it.content != Content::Empty);
    nights.sort_by_key(|&index| survey.profiles[index].content != Content::Rounds);
    let is_titled = survey.has(Column::Round);
    if !is_titled {
        let labelled = survey.free(|it| it.content == Content::Rounds && !it.title.is(Column::Night));
        let is_needed = !parts_results(survey, people, None);
        let counted = survey.free(|it| it.hint == Hint::Unknown && is_needed && !it.is_beside && counts_rounds(it));
        let mut all = [games.clone(), labelled, counted].concat();
        all.retain(|&index| parts_results(survey, people, Some(index)) || !nights.is_empty());
        survey.give(
            Column::Round,
            all.first()
                .copied()
                .filter(|_| !parts_results(survey, people, nights.first().copied()) || nights.is_empty()),
        );
    }
    let is_enough = survey.has(Column::Round)
        && (is_titled && survey.has(Column::Table) || parts_results(survey, people, survey.first(Column::Round)));
    if !survey.has(Column::Night) && (survey.target.purpose == Purpose::League || !is_enough) {
        survey.give(Column::Night, nights.first().copied());
    }
    if !survey.has(Column::Table) && survey.has(Column::Round) {
        let is_next = |it: &Profile| !is_titled && it.hint == Hint::Unknown && it.at < names && counts_tables(it);
        let found = survey.free(|it| (it.title.is(Term::Game) && it.has_repeats() && is_titled) || is_next(it));
        survey.give(Column::Table, found.first().copied());
    }
}

/// Settles "Entry", which in an export names whom a substitute played for, and in a club's sheet is often a fee.
fn settle_entry(survey: &mut Survey, people: &[Option<String>]) -> Result<(), FileError> {
    let Some(index) = survey.titled(Column::Entry, Column::Entry, |_| true)?.filter(|_| !survey.has(Column::Entry))
    else {
        return Ok(());
    };
    let entry = &survey.profiles[index];
    let has_named_players =
        names::likeliest(survey).is_some_and(|names| survey.profiles[names].content == Content::Words);
    let is_known = |text: &str| survey.target.has_member(text) || people.contains(&Some(name_key(text)));
    let is_word = |it: Value| {
        it.is_words() && Label::of(it.text) != Label::Remark && it.text.starts_with(|c: char| !c.is_lowercase())
    };
    let is_filled = entry.values().count() == entry.cells.len();
    let is_of_export = survey.has(Column::EntryPlayerId) || entry.content == Content::Empty;
    if is_of_export || entry.is_mostly(|value| is_known(value.text)) && (has_named_players || !is_filled) {
        survey.give(Column::Entry, [index]);
    } else if (has_named_players && !entry.is_mostly(is_word))
        || (is_filled && entry.has_repeats() && entry.keys().len() < 3)
    {
        survey.give(Column::Ignore, [index]);
    } else if is_filled && entry.cells.len() > 1 && !has_entry_rows(survey) {
        return Err(survey.ask_what(index, &[Column::Ignore, Column::Entry]));
    } else {
        survey.give(Column::Entry, [index]);
    }
    Ok(())
}

fn has_entry_rows(survey: &Survey) -> bool {
    let kinds = survey.first(Column::Table).into_iter().flat_map(|index| survey.profiles[index].values());
    kinds.into_iter().any(|value| value.terms().has_any(&[Term::EntryRow, Term::MemberRow]))
}

fn settle_score(survey: &mut Survey, people: &[Option<String>]) -> Result<(), FileError> {
    if survey.has(Column::Score) {
        return Ok(());
    }
    let blank = || survey.free(|it| it.title.is(Column::Score) || it.title.is(Column::Total)).first().copied();
    let total = scores::titled(survey, Column::Total, Hint::Total)?;
    let score = scores::titled(survey, Column::Score, Hint::Score)?;
    let Some(found) = score.or(total).or_else(blank) else {
        scores::give_place(survey);
        return scores::by_content(survey, &survey.free(|it| it.hint == Hint::Unknown && has_figures(it)));
    };
    let chosen = match score.zip(total) {
        Some((score, total)) if is_running_total(survey, people, score, total).is_half() => {
            survey.give(Column::Total, [total]);
            score
        }
        // The plain word for a score leaves no doubt.
        Some((score, _)) if survey.profiles[score].title.is(Term::PlainScore) => score,
        Some((score, total)) if scores::includes_extras(survey, total, score) => total,
        Some((score, total)) => {
            return Err(survey.ask_which(survey.unclear(&[score, total]), &[score, total], Column::Score));
        }
        None => found,
    };
    survey.give(Column::Score, [chosen]);
    scores::heed_heading(survey, &[chosen]);
    Ok(())
}

/// Compares `total` with each player's sum of `score` so far, and with their whole sum.
fn is_running_total(survey: &Survey, people: &[Option<String>], score: usize, total: usize) -> Agreement {
    let rows = || people.iter().zip(&survey.profiles[score].figures).zip(&survey.profiles[total].figures);
    let mut whole = HashMap::<_, Figure>::new();
    rows().for_each(|((name, score), _)| *whole.entry(name).or_default() += score.unwrap_or(0));
    let mut so_far = HashMap::<_, Figure>::new();
    let mut agreement = Agreement::default();
    for ((name, score), total) in rows() {
        let sum = so_far.entry(name).or_default();
        *sum += score.unwrap_or(0);
        if let Some(total) = total {
            agreement.rows += 1;
            agreement.holds += usize::from(*total == *sum || *total == whole[name]);
        }
    }
    agreement
}

/// Settles a title that means both a seat and a place. Taking one for the other would change who won.
fn settle_seat_or_place(survey: &mut Survey) -> Result<(), FileError> {
    let found = survey.free(|it| it.title.is(Term::PlainPlace) && it.content != Content::Empty);
    let Some(&index) = found.first().filter(|_| survey.has(Column::Table) && !survey.has(Column::Place)) else {
        return Ok(());
    };
    let scores = survey.first(Column::Score).map_or(&[][..], |score| &survey.profiles[score].figures);
    let tables = filled_down(survey, survey.first(Column::Round))
        .into_iter()
        .zip(filled_down(survey, survey.first(Column::Table)));
    let rows = Vec::from_iter(tables.zip(scores.iter().zip(&survey.profiles[index].figures)));
    let pairs = rows.iter().flat_map(|one| rows.iter().map(move |other| (one, other)));
    let is_ahead =
        |one: &Option<Figure>, other: &Option<Figure>| one != other && (one > other) != survey.target.lowest_wins;
    let in_order = pairs
        .filter(|(one, other)| one.0 == other.0 && one.1.1 < other.1.1)
        .map(|(one, other)| is_ahead(one.1.0, other.1.0));
    // If the column goes as the scores do, both readings give the same winners.
    if Agreement::of(in_order).is_whole() {
        Ok(())
    } else {
        Err(survey.ask_what(index, &[Column::Seat, Column::Place, Column::Ignore]))
    }
}
