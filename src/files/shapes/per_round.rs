//! Reads a row for each player, with a column for each round or night, or with one for a final score or place.

use super::builder::Builder;
use super::cells::Line;
use super::per_result::entered;
use super::{row_look, rows};
use crate::files::layout::{Profile, Survey};
use crate::files::number::{Figure, figure_of};
use crate::files::value::{Kind, Value};
use crate::files::words::Term;
use crate::files::{Cause, Entered, FileError, Person, Purpose};
use crate::model::{Column, Values, WarningCode};
use crate::tournament::seating::MAX_ROUNDS;

pub fn read<'a>(survey: &'a Survey<'a>, out: &mut Builder<'a>) -> Result<(), FileError> {
    let mut columns = survey.all(Column::RoundScore);
    let titles = columns.iter().map(|&index| survey.profiles[index].title.clone());
    let night = if columns.is_empty() { survey.own_night() } else { survey.night_of_rounds(titles)? };
    if columns.is_empty() && survey.target.purpose == Purpose::League && night.is_none() {
        return Err(Cause::NoNights.into());
    } else if columns.is_empty() {
        columns.extend(survey.first(Column::Score).or(survey.first(Column::Place)));
    }
    let mut rounds = Vec::new();
    for (&index, number) in columns.iter().zip(numbers(survey, &columns)) {
        let title = Value { kind: Kind::Text, text: &survey.profiles[index].title.text };
        rounds.push(out.when(survey.table.header_row(), night, number, Some(title))?);
    }
    let mut ranking = Vec::new();
    let has_only_places = columns.len() == 1 && survey.profiles[columns[0]].meaning == Some(Column::Place);
    let is_in_order = has_only_places && survey.profiles[columns[0]].values().map(Value::ordinal).is_sorted();
    let mut place_above = None;
    for row in rows::data(survey, |_| false)? {
        let line = Line { survey, row };
        let side = line.side()?;
        // In a list by place, a blank is a tie with the row above.
        place_above = line.at(columns[0]).value.or(place_above).filter(|_| is_in_order);
        let cell = |index: usize| place_above.map_or(line.at(index), |place| line.at(index).holding(place));
        let figures = columns.iter().zip(&rounds).map(|(&index, &when)| out.round_cell(when, &side, cell(index)));
        let figures = figures.collect::<Result<Vec<_>, _>>()?;
        let extra = adjust(line, &side[0], out)?;
        let total = check_total(line, &side[0], &figures, extra, out)?;
        let is_unranked = row_look::is_unranked(row);
        let entry = Entered { ranked: is_unranked.then_some(false), ..entered(line, side[0].clone())? };
        if figures.iter().all(Option::is_none) || entry != Entered::of(side[0].clone()) {
            out.enter(row.number, &side, entry)?;
        }
        if figures.iter().any(Option::is_some) && !is_unranked && survey.values != Values::Places {
            ranking.extend(
                line.cell(Column::Place).value.and_then(Value::ordinal).map(|place| (place, total, row.number)),
            );
        }
    }
    check_ranking(survey, ranking, out);
    check_best(survey, &columns, out);
    Ok(())
}

/// Returns the rounds' numbers: those in their titles if they tell them apart, or else their order.
fn numbers(survey: &Survey, columns: &[usize]) -> Vec<u32> {
    let mut numbers = Vec::<u32>::new();
    for title in columns.iter().map(|&index| &survey.profiles[index].title) {
        let next = numbers.iter().max().map_or(1, |highest| highest + 1);
        let number = title.number.filter(|_| !title.is_date && survey.has(Column::RoundScore)).unwrap_or(next);
        if numbers.contains(&number) || !(1..=MAX_ROUNDS as u32).contains(&number) {
            return (1..).take(columns.len()).collect();
        }
        numbers.push(number);
    }
    numbers
}

/// Adds the row's bonuses and penalties, and returns their sum.
fn adjust(line: Line, player: &Person, out: &mut Builder) -> Result<Figure, FileError> {
    let mut sum = 0;
    for index in line.survey.those(|it| matches!(it.meaning, Some(Column::Bonus | Column::Penalty))) {
        let profile = &line.survey.profiles[index];
        if let Some(points) = line.at(index).unless_missed().points()? {
            let points = if profile.meaning == Some(Column::Penalty) { -&points } else { points };
            sum += figure_of(&points);
            out.adjust(line.row.number, player, points, profile.name())?;
        }
    }
    Ok(sum)
}

/// Checks the row's total against its rounds, and returns the figure by which the sheet ranks it.
fn check_total(
    line: Line,
    player: &Person,
    figures: &[Option<Figure>],
    extra: Figure,
    out: &mut Builder,
) -> Result<Figure, FileError> {
    let survey = line.survey;
    let sum = extra + figures.iter().flatten().sum::<Figure>();
    let Some(index) = survey.first(Column::Total).filter(|_| survey.values != Values::Places) else { return Ok(sum) };
    let Some(total) = line.at(index).unless_missed().points()? else { return Ok(sum) };
    if !survey.target.adds_up(figures, figure_of(&total) - extra) {
        out.wrong_total(line.row.number, player, &total, sum, Some(survey.profiles[index].name()))?;
    }
    Ok(figure_of(&total))
}

/// Points out a column such as "Best 3", by which the sheet counts fewer rounds than are counted here.
fn check_best(survey: &Survey, rounds: &[usize], out: &mut Builder) {
    let counts_some = |it: &Profile| {
        it.title.has(Term::Statistic)
            && it.title.number.is_some_and(|number| (2..rounds.len()).contains(&(number as usize)))
    };
    let differs = |it: &Profile| {
        it.figures.iter().enumerate().any(|(row, figure)| {
            let parts = Vec::from_iter(rounds.iter().map(|&index| survey.profiles[index].figures[row]));
            figure.is_some_and(|figure| !survey.target.adds_up(&parts, figure))
        })
    };
    if let Some(&index) = survey.free(|it| counts_some(it) && differs(it)).first() {
        let title = survey.profiles[index].name();
        out.warn(survey.table.header_row(), WarningCode::CountsOtherwise, |message| message.with("title", title));
    }
}

/// Compares the sheet's own places with the order that its scores give here.
fn check_ranking(survey: &Survey, mut ranking: Vec<(u32, Figure, u32)>, out: &mut Builder) {
    ranking.sort_unstable();
    let steps = Vec::from_iter(ranking.windows(2).filter(|pair| pair[0].0 < pair[1].0 && pair[0].1 != pair[1].1));
    let rises = |pair: &&[(u32, Figure, u32)]| pair[0].1 < pair[1].1;
    let is_lowest_first = !steps.is_empty() && steps.iter().all(rises);
    out.lowest_wins = is_lowest_first;
    let is_reversed = steps.iter().all(|pair| rises(pair) != survey.target.lowest_wins);
    // A league's nights follow the sheet, unless their game is given.
    if let Some(pair) = steps.iter().find(|pair| rises(pair) != survey.target.lowest_wins)
        && !(is_reversed && survey.target.takes_any_direction)
    {
        let kind = if is_reversed { if is_lowest_first { "lowest" } else { "highest" } } else { "mixed" };
        out.warn(pair[0].2, WarningCode::RanksDiffer, |message| message.with("kind", kind));
    }
}
