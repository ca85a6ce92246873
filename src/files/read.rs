//! Reads a file from its bytes to what it holds, or to the question that it raises.

use std::collections::HashSet;

use super::formats::{self, Sheet};
use super::grid::RawRow;
use super::holding::Holding;
use super::layout::{self, Found, Merit, Profile, Survey, Table};
use super::words::Term;
use super::{
    Attempt, Cause, Choice, Contents, FileError, MAX_RESULTS, MAX_ROWS, Parameter, Purpose, ReadOptions, Reading,
    RowUse, Target, Warning, shapes,
};
use crate::model::{Answers, Column, Letters, Shape, WarningCode};

/// How many rows a trial reading takes, and how many further questions it answers for itself.
const TRIAL_ROWS: usize = 500;
const TRIAL_ANSWERS: usize = 3;
/// The most tables that are read together. Past that, the caller chooses one.
const MOST_JOINED: usize = 20;

pub fn read<T: Holding>(body: &[u8], options: &ReadOptions, target: &Target) -> Attempt<T> {
    let sheet = match open(body, options, target) {
        Ok(sheet) => sheet,
        Err(error) => return Attempt { reading: None, outcome: Err(error) },
    };
    let mut attempt = from_rows(&sheet, &layout::rows(&sheet.grid, options), options, target);
    if let Some(question) = attempt.outcome.as_mut().err().and_then(|error| error.question.as_mut()) {
        for choice in question.choices.iter_mut().filter(|choice| choice.sample.is_empty()) {
            *choice = choice.clone().showing(trial::<T>(&sheet, options, target, question.parameter, &choice.value));
        }
    }
    attempt
}

/// Opens the file. An unclear encoding is the one that the club has named before for the same headers.
fn open(body: &[u8], options: &ReadOptions, target: &Target) -> Result<Sheet, FileError> {
    formats::open(body, options, target).or_else(|error| {
        let question = error.question.as_deref().filter(|it| it.parameter == Parameter::Encoding);
        let remembered = |choice: &Choice| {
            let mut options = options.clone();
            options.set(Parameter::Encoding, &choice.value)?;
            let is_named = |answers: &Answers| answers.encoding == options.answers.encoding;
            target.memory.values().any(is_named).then_some(())?;
            let sheet = formats::open(body, &options, target).ok()?;
            let tables = layout::tables(&layout::rows(&sheet.grid, &options), &options, target).ok()?;
            tables.iter().any(|it| it.survey.remembered().is_some_and(is_named)).then_some(sheet)
        };
        question.and_then(|it| it.choices.iter().find_map(remembered)).ok_or(error)
    })
}

/// Returns a little of what the first rows say under one answer.
fn trial<T: Holding>(
    sheet: &Sheet,
    options: &ReadOptions,
    target: &Target,
    parameter: Parameter,
    value: &str,
) -> String {
    let mut options = options.clone();
    options.set(parameter, value);
    let mut shown = String::new();
    for _ in 0..=TRIAL_ANSWERS {
        let mut rows = layout::rows(&sheet.grid, &options);
        rows.truncate(TRIAL_ROWS);
        shown = layout::first_cells(rows.iter().copied());
        match from_rows::<T>(sheet, &rows, &options, target).outcome.map_err(|error| error.question) {
            Ok(contents) => return contents.value.sample(),
            Err(Some(question)) => drop(options.set(question.parameter, &question.choices[0].value)),
            Err(None) => break,
        }
    }
    shown
}

fn from_rows<T: Holding>(sheet: &Sheet, rows: &[RawRow], options: &ReadOptions, target: &Target) -> Attempt<T> {
    let found = match layout::tables(rows, options, target) {
        Ok(found) => found,
        Err(error) => return Attempt { reading: None, outcome: Err(error) },
    };
    let best = found.iter().map(|it| it.merit).max().unwrap_or(Merit::None);
    let (mut chosen, others): (Vec<_>, Vec<_>) = found.iter().partition(|it| it.merit == best);
    if best == Merit::None {
        chosen = Vec::from_iter(chosen.into_iter().rev().max_by_key(|it| it.survey.table.body.len()));
    }
    let outcome = check(rows, &chosen, options).and_then(|()| {
        let mut warnings = Vec::new();
        let value = together::<T>(&chosen, &mut warnings)?;
        value.check_people(target)?;
        others.iter().filter(|it| it.merit > Merit::None).for_each(|it| warnings.push(unread(&it.survey.table)));
        if let Some(found) =
            chosen.iter().find(|it| it.survey.remembered().is_some() && it.survey.answers != options.answers)
        {
            warnings.push(Warning::new(found.survey.table.header_row(), WarningCode::AnswersRemembered, |it| it));
        }
        let used = HashSet::<_>::from_iter(value.rows());
        let headers = Vec::from_iter(chosen.iter().map(|it| it.survey.table.header_row()));
        let is_skipped = |number: &u32| *number > headers[0] && !used.contains(number) && !headers.contains(number);
        let mut skipped = Vec::from_iter(rows.iter().map(|row| row.number).filter(is_skipped));
        skipped.extend(options.rows.0.iter().filter(|it| *it.1 == RowUse::Ignore).map(|it| *it.0));
        skipped.sort_unstable();
        if used.is_empty() {
            Err(Cause::NoRows.into())
        } else {
            Ok(Contents { value, rows: used.len(), skipped, warnings })
        }
    });
    let telling = outcome.as_ref().map_or_else(|error| Vec::from_iter(error.row), |contents| contents.skipped.clone());
    let mut reading = Reading::of(sheet, &Vec::from_iter(chosen.iter().map(|it| &it.survey)), &telling);
    reading.values = outcome.as_ref().map_or(reading.values, |contents| contents.value.values());
    Attempt { reading: Some(reading).filter(|_| !rows.is_empty()), outcome }
}

fn check(rows: &[RawRow], chosen: &[&Found], options: &ReadOptions) -> Result<(), FileError> {
    let top = chosen[0].survey.table.header_row();
    if rows.iter().filter(|row| row.number > top).count() > MAX_ROWS {
        return Err(Cause::TooManyRows.into());
    }
    let is_lacking = |row: &&u32| {
        options.rows.get(**row) == Some(RowUse::Read) && rows.binary_search_by_key(*row, |it| it.number).is_err()
    };
    if let Some(&row) = options.rows.0.keys().find(is_lacking) {
        return Err(Cause::NoSuchRow.at(row));
    }
    let is_there = |at: usize| chosen.iter().flat_map(|it| &it.survey.profiles).any(|profile| profile.at == at);
    let mut stated = options.answers.columns.0.iter().filter(|it| *it.1 != Column::Ignore);
    match stated.find(|it| !is_there(*it.0)).filter(|_| !rows.is_empty()) {
        Some((&at, _)) => Err(Cause::NoSuchColumn { letters: Letters(at).to_string() }.into()),
        None => Ok(()),
    }
}

fn one<T: Holding>(found: &Found, warnings: &mut Vec<Warning>) -> Result<T, FileError> {
    let survey = &found.survey;
    found.outcome.clone()?;
    survey.shape.map_or(Ok(()), |shape| shapes::check_answers(survey, shape))?;
    let parts = survey.table.parts();
    let has_own_rounds = survey.shape != Some(Shape::ColumnPerPlayer) || survey.has(Column::Night);
    match T::read(survey, warnings) {
        // Under a repeated header, the same people may begin again.
        Err(FileError { cause: Cause::TwiceInRound { first_row, .. }, row: Some(row), .. })
            if parts.iter().any(|part| (first_row..row).contains(&part.header_row())) =>
        {
            Err(ask_which(parts.iter()))
        }
        Ok(_) if !has_own_rounds && begins_again(survey, &parts) => Err(ask_which(parts.iter())),
        Ok(value) if matches!(survey.shape, Some(Shape::ColumnPerRound | Shape::FinalResults)) => {
            // A header that only comes again on each page has no title above it.
            let is_titled = |pair: &&[Table]| pair[0].body.last().is_some_and(|row| row.count() == 1);
            warnings.extend(parts.windows(2).filter(is_titled).map(|pair| joined(&pair[1])));
            Ok(value)
        }
        outcome => outcome,
    }
}

/// Returns whether two parts of a table begin with the same round.
fn begins_again(survey: &Survey, parts: &[Table]) -> bool {
    let Some(at) = survey.first(Column::Round).map(|index| survey.profiles[index].at) else { return false };
    let firsts = Vec::from_iter(parts.iter().filter_map(|part| part.body.first()?.get(at)).map(|value| value.text));
    HashSet::<_>::from_iter(&firsts).len() < firsts.len()
}

/// Reads the tables. Those of one kind are joined if they can be, and one that only sums up another is passed over.
fn together<T: Holding>(chosen: &[&Found], warnings: &mut Vec<Warning>) -> Result<T, FileError> {
    if let [only] = chosen {
        return one(only, warnings);
    }
    let ask = || ask_which(chosen.iter().map(|it| &it.survey.table));
    let mut read = Vec::<(&Survey, T, Vec<Warning>)>::new();
    for found in chosen {
        let mut own = Vec::new();
        match one::<T>(found, &mut own) {
            Ok(value) => read.push((&found.survey, value, own)),
            // Beside a season's nights, a table that has none is its standings.
            Err(FileError { cause: Cause::NoNights, .. }) => warnings.push(unread(&found.survey.table)),
            Err(error) => return Err(if error.is_past_limit() { error } else { ask() }),
        }
        if read.len() > MOST_JOINED {
            return Err(ask());
        } else if read.iter().map(|it| it.1.size()).sum::<usize>() > MAX_RESULTS {
            return Err(Cause::TooManyResults.into());
        }
    }
    if read.is_empty() {
        return Err(ask());
    }
    for index in (0..read.len()).rev() {
        if (0..read.len()).any(|other| other != index && read[index].1.is_summary_of(&read[other].1)) {
            warnings.push(unread(&read.remove(index).0.table));
        }
    }
    let kind = |survey: &Survey| {
        let is_list = survey.shape == Some(Shape::PlayerList);
        let titled =
            survey.profiles.iter().filter(|it| !is_list && it.meaning.is_some_and(|it| it != Column::PlayerScore));
        let is_section = |it: &&Profile| it.meaning == Some(Column::Player) && !it.title.is(Term::Team);
        // The halves of a season have different dates or months.
        let is_night =
            |it: &&Profile| survey.target.purpose == Purpose::League && (it.title.is_date || it.title.is(Term::Month));
        let telling = titled.filter(|it| !is_section(it) && !is_night(it));
        (survey.shape, Vec::from_iter(telling.map(|it| it.title.stem.clone())))
    };
    let (first, mut whole, mut own) = read.remove(0);
    warnings.append(&mut own);
    for (survey, value, mut own) in read {
        whole = whole.join(value).filter(|_| kind(survey) == kind(first)).ok_or_else(ask)?;
        warnings.push(joined(&survey.table));
        warnings.append(&mut own);
    }
    Ok(whole)
}

fn joined(table: &Table) -> Warning {
    Warning::new(table.header_row(), WarningCode::TablesJoined, |message| {
        message.with("range", table.range().to_string())
    })
}

fn unread(table: &Table) -> Warning {
    let range = table.range();
    Warning::new(*range.rows.start(), WarningCode::TableUnread, |message| message.with("range", range.to_string()))
}

fn ask_which<'a>(tables: impl Iterator<Item = &'a Table<'a>>) -> FileError {
    let choice = |table: &Table| {
        let rows = table.captions.last().copied().filter(|row| row.count() == 1).into_iter().chain(table.rows());
        Choice::of(Parameter::Range, table.range().to_string()).showing(layout::first_cells(rows))
    };
    FileError::from(Cause::SeveralTables).asking(Parameter::Range, tables.map(choice))
}
