//! Gives a table its shape and each column its meaning, from the titles and the cells, or asks.
//!
//! What the caller has stated is never changed. A guess only fills in the rest.

mod names;
mod per_player;
mod per_result;
mod per_round;
mod per_table;
mod scores;
mod sums;

use super::{Content, Survey, Title};
use crate::files::{Cause, Choice, FileError, Parameter, Purpose};
use crate::model::{Column, Shape};

pub fn settle(survey: &mut Survey) -> Result<(), FileError> {
    if survey.table.body.is_empty() {
        return Err(Cause::NoRows.into());
    }
    let is_list = survey.target.purpose == Purpose::Players;
    let shape = match survey.shape {
        Some(shape) if is_list != (shape == Shape::PlayerList) => {
            return Err(Cause::UnusedAnswer { parameter: Parameter::Shape.into() }.into());
        }
        Some(shape) => shape,
        None if is_list => Shape::PlayerList,
        None => shape(survey)?,
    };
    survey.shape = Some(shape);
    let outcome = match shape {
        Shape::PlayerList => list(survey),
        Shape::RowPerResult => per_result::settle(survey),
        Shape::ColumnPerRound | Shape::FinalResults => per_round::settle(survey),
        Shape::ColumnPerPlayer => per_player::settle(survey),
        Shape::RowPerTable => per_table::settle(survey),
    };
    if !outcome.as_ref().is_err_and(|error| error.question.is_none()) {
        check_header(survey)?;
    }
    outcome
}

fn shape(survey: &Survey) -> Result<Shape, FileError> {
    let is_own = survey.is_own();
    Ok(if survey.has(Column::PlayerScore) {
        Shape::ColumnPerPlayer
    } else if survey.has(Column::RoundScore) {
        Shape::ColumnPerRound
    } else if per_table::fits(survey, is_own) {
        Shape::RowPerTable
    } else if is_own {
        Shape::RowPerResult
    } else if per_player::fits(survey)? {
        Shape::ColumnPerPlayer
    } else if per_result::fits(survey) {
        Shape::RowPerResult
    } else {
        Shape::ColumnPerRound
    })
}

fn list(survey: &mut Survey) -> Result<(), FileError> {
    match survey.profiles[..] {
        [ref only] if only.meaning.is_none() => survey.give(Column::Player, [0]),
        _ => names::settle(survey)?,
    }
    names::give_numbers(survey)?;
    [Column::PlayerId, Column::Born, Column::Tags].into_iter().try_for_each(|it| survey.give_titled(it))
}

/// Asks whether the first row holds titles, where only its place says so. A wrong guess would lose or invent a player.
fn check_header(survey: &Survey) -> Result<(), FileError> {
    let has_word = survey.profiles.iter().any(|it| it.title.is_known());
    let is_doubtful = match (survey.table.header, survey.target.purpose) {
        (Some(_), Purpose::Players) => !has_word,
        (Some(header), _) => {
            let words = header.row.values().filter(|value| value.figure().is_none());
            !has_word
                && header.upper.is_none()
                && words.clone().count() == 1
                && words.into_iter().all(|it| !Title::of(it).names_a_round())
        }
        (None, Purpose::Players) => survey.profiles.iter().filter(|it| it.content == Content::Words).count() > 1,
        (None, _) => !survey
            .table
            .body
            .iter()
            .find(|row| row.count() > 1)
            .is_some_and(|row| row.values().any(|it| it.figure().is_some())),
    };
    if !is_doubtful || survey.options.header.is_some() || !survey.answers.columns.0.is_empty() {
        return Ok(());
    }
    let choices = ["false", "true"].map(|value| Choice::of(Parameter::Header, value));
    let first = survey.table.rows().find(|row| row.count() > 1).map_or(0, |row| row.number);
    Err(Cause::UnclearHeader.at(first).asking(Parameter::Header, choices))
}
