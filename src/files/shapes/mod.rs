//! Reads a table whose columns have their meanings, in each of the shapes.

mod builder;
mod cells;
pub mod list;
mod night;
mod numbering;
mod per_player;
mod per_result;
mod per_round;
mod per_table;
mod row_look;
mod rows;
mod tallies;

use strum::VariantArray;

use self::builder::Builder;
use super::layout::{Content, Hint, Profile, Survey};
use super::words::Term;
use super::{Cause, FileError, Parameter, Results, Warning};
use crate::model::{Column, Letters, Nights, Shape, Values, WarningCode};
use crate::text::Message;

/// Returns the meanings that a shape's columns can have.
pub fn meanings(shape: Shape) -> Vec<Column> {
    use Column::*;
    match shape {
        Shape::PlayerList => vec![Ignore, Player, GivenName, Surname, PlayerId, MemberNumber, Born, Tags],
        Shape::ColumnPerPlayer => vec![Ignore, PlayerScore, Round, Night],
        Shape::RowPerTable => vec![Ignore, Player, Partner, Winner, Score, Round, Night, Table],
        Shape::ColumnPerRound | Shape::FinalResults => {
            vec![
                Ignore,
                Player,
                GivenName,
                Surname,
                Partner,
                RoundScore,
                Score,
                Total,
                Bonus,
                Penalty,
                Place,
                PlayerId,
                MemberNumber,
                EntryName,
                EntryTeam,
            ]
        }
        Shape::RowPerResult => {
            let others = [Winner, RoundScore, PlayerScore, Bonus, Penalty, Born, Tags];
            Vec::from_iter(Column::VARIANTS.iter().copied().filter(|it| !others.contains(it)))
        }
    }
}

/// Refuses what the caller has stated and the table's shape has no use for.
pub fn check_answers(survey: &Survey, shape: Shape) -> Result<(), FileError> {
    let taken = meanings(shape);
    let may_repeat =
        |it: Column| it.may_repeat() || (shape == Shape::RowPerTable && matches!(it, Column::Player | Column::Score));
    for (index, profile) in survey.profiles.iter().enumerate() {
        let Some(meaning) = profile.meaning else { continue };
        let is_displaced = match meaning {
            Column::GivenName | Column::Surname => survey.has(Column::Player),
            Column::Score => survey.has(Column::RoundScore),
            Column::Partner => survey.target.side_size < 2,
            _ => false,
        };
        if is_displaced || !taken.contains(&meaning) || (!may_repeat(meaning) && survey.first(meaning) != Some(index)) {
            return Err(Cause::UnusedColumn { letters: Letters(profile.at).to_string(), meaning }.into());
        }
    }
    match survey.options.answers.values.filter(|&values| shape == Shape::PlayerList && values != Values::Scores) {
        Some(_) => Err(Cause::UnusedAnswer { parameter: Parameter::Values.into() }.into()),
        None => Ok(()),
    }
}

pub fn results(survey: &Survey, warnings: &mut Vec<Warning>) -> Result<Results, FileError> {
    if survey.options.answers.nights.is_some() && survey.has(Column::Night) {
        return Err(Cause::UnusedAnswer { parameter: Parameter::Nights.into() }.into());
    } else if survey.answers.nights == Some(Nights::One) && survey.own_night().is_none() {
        return Err(Cause::NoNights.into());
    }
    let mut out = Builder::new(survey);
    match survey.shape {
        Some(Shape::RowPerResult) => per_result::read(survey, &mut out)?,
        Some(Shape::ColumnPerPlayer) => per_player::read(survey, &mut out)?,
        Some(Shape::RowPerTable) => per_table::read(survey, &mut out)?,
        _ => per_round::read(survey, &mut out)?,
    }
    let nights = out.finish()?;
    // Figures that may be results are not passed over in silence. cardroom's own shape names all that it needs.
    let is_own = survey.is_own();
    let may_count = |it: &&Profile| {
        let may_be_a_name = survey.shape == Some(Shape::ColumnPerPlayer)
            && (it.title.is(Term::Statistic) || it.title.is(Term::Aside) || !it.title.is_known())
            && !it.title.text.is_empty()
            && !it.is_constant();
        let is_titled = may_be_a_name || matches!(it.hint, Hint::Round | Hint::Score | Hint::Bonus | Hint::Penalty);
        let is_untitled = it.hint == Hint::Unknown && !it.is_constant() && !it.is_ranking();
        it.meaning.is_none()
            && it.content == Content::Figures
            && !is_own
            && !survey.has(Column::Total)
            && (is_titled || is_untitled)
    };
    for profile in survey.profiles.iter().filter(may_count).take(10) {
        let details = |message: Message| {
            message.with("letters", Letters(profile.at).to_string()).with("sample", profile.sample())
        };
        out.warn(survey.table.header_row().max(1), WarningCode::ColumnUnread, details);
    }
    warnings.append(&mut out.warnings);
    let states_absence = matches!(survey.shape, Some(Shape::ColumnPerRound | Shape::ColumnPerPlayer));
    Ok(Results { nights, values: out.values, lowest_wins: out.lowest_wins, states_absence })
}
