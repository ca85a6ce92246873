//! Reads a column for each player, and a row for each round.

use std::collections::{HashMap, HashSet};

use super::builder::Builder;
use super::cells::Line;
use super::rows;
use crate::files::layout::{Label, Survey, Title};
use crate::files::number::{Figure, figure_of};
use crate::files::value::{Kind, Value};
use crate::files::words::{Term, Terms};
use crate::files::{Cause, FileError, MAX_RESULTS, Person, Purpose};
use crate::model::{Column, Values, WarningCode};
use crate::tournament::seating::MAX_ROUNDS;

/// The most rows of sums, bonuses and penalties. Each is checked against every round.
const MAX_OTHER_ROWS: usize = 2 * MAX_ROUNDS;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Round,
    Sum,
    Bonus,
    Penalty,
}

struct Figures<'a> {
    line: Line<'a>,
    role: Role,
    figures: Vec<Option<Figure>>,
}

pub fn read<'a>(survey: &'a Survey<'a>, out: &mut Builder<'a>) -> Result<(), FileError> {
    let columns = survey.all(Column::PlayerScore);
    let sides = columns.iter().map(|&index| side(survey, index)).collect::<Result<Vec<_>, _>>()?;
    let rows = sort(survey, &columns)?;
    let rounds = Vec::from_iter(rows.iter().filter(|it| it.role == Role::Round));
    // The sheet's own totals count for more than its title, or than what was said of an earlier sheet.
    for sum in rows.iter().filter(|it| it.role == Role::Sum && survey.options.answers.values.is_none()) {
        match (repeats_the_last(&rounds, &sum.figures), adds_up(&rounds, &sum.figures)) {
            (true, false) => out.values = Values::RunningTotals,
            (false, true) if out.values == Values::RunningTotals && rounds.len() > 1 => out.values = Values::Scores,
            _ => {}
        }
    }
    if out.values == Values::Scores
        && survey.answers.values.is_none()
        && rounds.len() == rows.len()
        && only_grow(&rounds)
    {
        out.warn(rounds[0].line.row.number, WarningCode::MayBeRunningTotals, |message| message);
    }
    let heading = survey.first(Column::Round).map(|index| survey.profiles[index].title.clone());
    let titles = rounds.iter().filter_map(|round| label(round.line)).map(Title::of).chain(heading);
    let mut night = if survey.has(Column::Night) { None } else { survey.night_of_rounds(titles)? };
    let mut scores = vec![Vec::new(); columns.len()];
    for (round, number) in rounds.iter().zip(numbers(survey, &rounds)) {
        let line = round.line;
        night = line.cell(Column::Night).value.or(night);
        let when = out.when(line.row.number, night, number, line.cell(Column::Round).value)?;
        for (at, &index) in columns.iter().enumerate() {
            scores[at].push((line.row.number, out.round_cell(when, &sides[at], line.at(index))?));
        }
    }
    for (at, &index) in columns.iter().enumerate() {
        check_column(&rows, index, &sides[at][0], &scores[at], out)?;
    }
    Ok(())
}

/// Returns the player whom a column's title names, or the partners.
fn side<'a>(survey: &'a Survey<'a>, index: usize) -> Result<Vec<Person>, FileError> {
    let line = Line { survey, row: survey.table.header.map(|header| header.row).unwrap_or_default() };
    let title = survey.profiles[index].title.text.as_str();
    // "Anna (running total)" is Anna.
    let is_remark = |rest: &str| Terms::of(rest).has_any(&[Term::Running, Column::Total.into(), Column::Score.into()]);
    let name =
        title.rsplit_once(['(', ' ']).into_iter().chain(title.rsplit_once('(')).rfind(|(_, rest)| is_remark(rest));
    let cell = line.at(index);
    let whole = cell.value.filter(|it| it.kind != Kind::Text || it.text.starts_with(title) && name.is_none());
    let cell = cell.holding(whole.unwrap_or(Value { kind: Kind::Text, text: name.map_or(title, |it| it.0) }));
    Ok(line.partners_in(cell.need(cell.person()?)?))
}

/// Returns the rows that hold figures, each with what it is.
fn sort<'a>(survey: &'a Survey<'a>, columns: &[usize]) -> Result<Vec<Figures<'a>>, FileError> {
    let lines =
        Vec::from_iter(rows::own(survey).filter(|&row| !survey.table.is_frame(row)).map(|row| Line { survey, row }));
    let is_numbered =
        |line: &Line| label(*line).is_some_and(|it| it.ordinal().is_some() || Title::of(it).names_a_round());
    let is_series = 2 * lines.iter().take(40).filter(|line| is_numbered(line)).count() >= lines.len().min(40)
        || lines.first().is_some_and(is_numbered);
    let is_scored = |line: &Line| columns.iter().any(|&index| line.at(index).value.and_then(Value::figure).is_some());
    let last_round = lines.iter().rposition(|line| is_numbered(line) && is_scored(line));
    let last_scored = lines.iter().rposition(is_scored);
    let mut sorted = Vec::<Figures>::new();
    let mut others = 0;
    let mut cells = 0;
    for (position, &line) in lines.iter().enumerate() {
        let figures = Vec::from_iter(columns.iter().map(|&index| line.at(index).value.and_then(Value::figure)));
        let words = label(line).filter(|it| it.is_words()).map(Title::of).unwrap_or_default();
        let is_footer = if is_series { Some(position) > last_round } else { Some(position) == last_scored };
        let is_filled = columns.iter().any(|&index| line.at(index).unless_missed().value.is_some());
        let role = match words {
            _ if rows::is_stated(survey, line.row) => Role::Round,
            // "Final" may head the last round, or the final scores.
            _ if words.is(Term::LastRound) && Some(position) == last_scored && is_result(&sorted, &figures) => {
                Role::Sum
            }
            _ if is_numbered(&line) && is_filled => Role::Round,
            _ if !is_scored(&line) => continue,
            _ if words.has_any(&[Column::Total.into(), Term::Running]) || words.is(Column::Score) => Role::Sum,
            _ if words.has(Column::Bonus) => Role::Bonus,
            _ if words.has(Column::Penalty) => Role::Penalty,
            _ if words.is_known()
                || (!words.text.is_empty() && Label::of(&words.text) == Label::Remark && is_series) =>
            {
                continue;
            }
            _ if is_footer => match footer(&sorted, line, &figures, is_series)? {
                Some(role) => role,
                None => continue,
            },
            _ => Role::Round,
        };
        rows::check_width(survey, line.row)?;
        others += usize::from(role != Role::Round);
        cells += figures.len();
        if others > MAX_OTHER_ROWS || cells > 4 * MAX_RESULTS {
            return Err(Cause::TooManyResults.into());
        }
        sorted.push(Figures { line, role, figures });
    }
    Ok(sorted)
}

fn label(line: Line) -> Option<Value> {
    let first = line.survey.first(Column::PlayerScore).map_or(0, |index| line.survey.profiles[index].at);
    let leading = line.row.cells().next().filter(|&(at, _)| at < first).map(|(_, value)| value);
    line.cell(Column::Round).value.or(line.cell(Column::Night).value).or(leading)
}

/// Tells by its figures what a last row is, when its label does not. It returns `None` for a note.
fn footer(
    above: &[Figures],
    line: Line,
    figures: &[Option<Figure>],
    is_series: bool,
) -> Result<Option<Role>, FileError> {
    let rounds = Vec::from_iter(above.iter().filter(|it| it.role == Role::Round));
    let agreeing =
        (0..figures.len()).filter(|&at| figures[at].is_some_and(|it| it != 0 && it == sum(&rounds, at))).count();
    let is_set_off = is_series && (label(line).is_some() || above.iter().all(|it| label(it.line).is_some()));
    let is_sum = rounds.len() > 1
        && (adds_up(&rounds, figures) && agreeing > 0 || (is_set_off && 2 * agreeing >= figures.len()));
    if is_set_off && above.last().is_some_and(|it| it.role == Role::Sum) {
        Ok(None)
    } else if is_sum && (is_set_off || rounds.len() > 3) || (is_set_off && repeats_the_last(&rounds, figures)) {
        Ok(Some(Role::Sum))
    } else if is_set_off || is_sum {
        Err(rows::ask_about(line.survey, line.row))
    } else {
        Ok(Some(Role::Round))
    }
}

/// Returns whether the figures are the sums of the rounds above, or all the same as the last of them.
fn is_result(above: &[Figures], figures: &[Option<Figure>]) -> bool {
    let rounds = Vec::from_iter(above.iter().filter(|it| it.role == Role::Round));
    rounds.len() > 1 && (adds_up(&rounds, figures) || rounds[rounds.len() - 1].figures == figures)
}

/// Returns whether no figure is less than the one above it, in more rounds than chance would have it.
fn only_grow(rounds: &[&Figures]) -> bool {
    let steps = || rounds.windows(2).flat_map(|pair| pair[0].figures.iter().zip(&pair[1].figures));
    rounds.len() > 3 && steps().all(|(above, below)| above <= below) && steps().filter(|it| it.0 < it.1).count() > 5
}

fn sum(rounds: &[&Figures], at: usize) -> Figure {
    rounds.iter().filter_map(|round| round.figures[at]).sum()
}

fn adds_up(rounds: &[&Figures], totals: &[Option<Figure>]) -> bool {
    totals.iter().enumerate().all(|(at, total)| total.is_none_or(|total| total == sum(rounds, at)))
}

/// Returns whether most totals are the last figures of their columns, as they are under running totals.
fn repeats_the_last(rounds: &[&Figures], totals: &[Option<Figure>]) -> bool {
    let is_last =
        |&at: &usize| totals[at].is_some() && rounds.iter().rev().find_map(|round| round.figures[at]) == totals[at];
    let is_telling = |at: &usize| is_last(at) && totals[*at] != Some(sum(rounds, *at));
    2 * (0..totals.len()).filter(is_last).count() > totals.iter().flatten().count()
        && (0..totals.len()).any(|at| is_telling(&at))
}

/// Returns the rounds' numbers: their own if those tell them apart, or else their order, which in a league begins
/// again each night.
fn numbers(survey: &Survey, rounds: &[&Figures]) -> Vec<u32> {
    let own = |round: &&Figures| {
        let title = Title::of(round.line.cell(Column::Round).value?);
        title.number.filter(|number| !title.is_date && (1..=MAX_ROUNDS as u32).contains(number))
    };
    let stated = rounds.iter().map(own).collect::<Option<Vec<_>>>();
    if let Some(stated) = stated.filter(|all| HashSet::<_>::from_iter(all).len() == all.len()) {
        return stated;
    }
    let mut counts = HashMap::<_, u32>::new();
    let mut night = None;
    let next = |round: &&Figures| {
        night = round
            .line
            .cell(Column::Night)
            .value
            .filter(|_| survey.target.purpose == Purpose::League)
            .map(|it| it.text.to_owned())
            .or(night.take());
        let count = counts.entry(night.clone()).or_default();
        *count += 1;
        *count
    };
    rounds.iter().map(next).collect()
}

/// Adds a player's bonuses and penalties, and checks each sum: of all rounds, of those above it, or of those since the
/// last sum.
fn check_column(
    rows: &[Figures],
    index: usize,
    player: &Person,
    scores: &[(u32, Option<Figure>)],
    out: &mut Builder,
) -> Result<(), FileError> {
    let mut extra = 0;
    let mut previous = 0;
    for row in rows.iter().filter(|it| it.role != Role::Round) {
        let number = row.line.row.number;
        let Some(points) = row.line.at(index).unless_missed().points()? else { continue };
        let reason = label(row.line).map_or("", |it| it.text).to_owned();
        let between = |first: u32, last: u32| {
            Vec::from_iter(scores.iter().filter(|it| (first..last).contains(&it.0)).map(|it| it.1))
        };
        let figure = figure_of(&points);
        if row.role != Role::Sum {
            let points = if row.role == Role::Penalty && (figure > 0) != row.line.survey.target.lowest_wins {
                -&points
            } else {
                points
            };
            extra += figure_of(&points);
            out.adjust(number, player, points, reason)?;
            continue;
        }
        let spans = [between(0, u32::MAX), between(0, number), between(previous, number)];
        if out.values != Values::Places
            && !spans
                .iter()
                .any(|span| [0, extra].iter().any(|extra| row.line.survey.target.adds_up(span, figure - extra)))
        {
            let is_last = rows.iter().rfind(|it| it.role == Role::Sum).is_some_and(|it| it.line.row.number == number)
                && previous == 0;
            let span = if spans[2].is_empty() { &spans[0] } else { &spans[2] };
            out.wrong_total(
                number,
                player,
                &points,
                extra + span.iter().flatten().sum::<Figure>(),
                is_last.then_some(reason),
            )?;
        }
        previous = number;
    }
    Ok(())
}
