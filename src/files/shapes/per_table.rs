//! Reads a row for each table.

use std::collections::HashMap;

use super::builder::{Builder, When};
use super::cells::{Cell, Line};
use super::numbering::Numbering;
use super::per_result::{MAX_TABLE, labels};
use super::rows;
use crate::files::layout::{Label, Survey};
use crate::files::words::{Term, key};
use crate::files::{Cause, CellFault, FileError, Person, Played};
use crate::model::names::name_key;
use crate::model::{Column, Values, WarningCode};
use crate::tournament::Score;

/// The columns of one side.
struct SideColumns {
    names: Vec<usize>,
    score: Option<usize>,
}

/// A side as one row has it.
struct Side<'a> {
    players: Vec<Person>,
    score: Option<Cell<'a>>,
    is_winner: bool,
}

pub fn read<'a>(survey: &'a Survey<'a>, out: &mut Builder<'a>) -> Result<(), FileError> {
    let (columns, winner) = side_columns(survey)?;
    let lines = rows::own(survey).map(|row| Line { survey, row });
    let lines = Vec::from_iter(lines.filter(|&line| !survey.table.is_frame(line.row) && is_table(line, &columns)));
    let [nights, rounds, tables] = [Column::Night, Column::Round, Column::Table].map(|it| labels(survey, &lines, it));
    let [round_numbers, table_numbers] =
        [&rounds, &tables].map(|cells| Numbering::of(cells.iter().filter_map(|it| it.value)));
    let has_rounds = rounds.iter().any(|cell| cell.value.is_some());
    let has_tables = has_rounds && lines.iter().any(|line| line.cell(Column::Table).value.is_some());
    let own_night = survey.own_night();
    let mut played_so_far = HashMap::new();
    let mut table_counts = HashMap::<When, u32>::new();
    for (index, &line) in lines.iter().enumerate() {
        rows::check_width(survey, line.row)?;
        let sides = sides(line, &columns, winner)?;
        let night = survey.has(Column::Night).then(|| nights[index].need(nights[index].value)).transpose()?;
        let night = night.or(own_night);
        let round = match has_rounds {
            true => rounds[index].need(round_numbers.read(rounds[index], out.last_round())?)?,
            false => {
                // Without rounds, a table is in the first that none of its players has reached.
                let keys = Vec::from_iter(
                    sides.iter().flat_map(|it| &it.players).map(|it| (night.map(|it| it.text), it.key())),
                );
                let round = 1 + keys.iter().filter_map(|key| played_so_far.get(key)).max().unwrap_or(&0);
                played_so_far.extend(keys.into_iter().map(|key| (key, round)));
                round
            }
        };
        let when = out.when(line.row.number, night, round, rounds[index].value)?;
        if let [only] = &sides[..] {
            // A score with nobody against it is a slip, unless a word or a mark says that it is a bye.
            let mut names = columns.iter().map(|side| line.at(side.names[0]));
            let is_marked = names.clone().any(|it| it.terms().has_any(&[Term::ByeRow, Term::Missed]));
            if let Some(lacking) =
                names.find(|it| it.value.is_none() && !is_marked && only.score.is_some_and(|it| it.value.is_some()))
            {
                return Err(lacking.refuse(CellFault::Empty));
            }
            let score = only.score.and_then(|cell| cell.points().ok().flatten());
            if let Some(score) = score.as_ref().filter(|&score| *score != Score::ZERO) {
                let name = only.players[0].name.clone();
                out.warn(line.row.number, WarningCode::ByeScore, |it| {
                    it.with("name", name).with("points", score.to_string())
                });
            }
            out.bye(line.row.number, when, &only.players, score)?;
            continue;
        }
        let count = table_counts.entry(when).or_default();
        *count += 1;
        // A fixture that is still to be played keeps its number for a later import.
        if sides.iter().all(|side| !side.is_winner && side.score.is_some_and(|it| it.unless_missed().value.is_none())) {
            continue;
        }
        let table = if has_tables {
            line.cell(Column::Table).need(table_numbers.read(line.cell(Column::Table), MAX_TABLE)?)?
        } else {
            *count
        };
        table_result(line, when, table, &sides, out)?;
    }
    Ok(())
}

/// Returns the sides' columns, and a column that only repeats the winner's name.
fn side_columns(survey: &Survey) -> Result<(Vec<SideColumns>, Option<usize>), FileError> {
    let scores = survey.all(Column::Score);
    let winner = survey.first(Column::Winner).filter(|&index| survey.repeats_a_name(index));
    let mut sides = Vec::<SideColumns>::new();
    for index in survey.those(|it| matches!(it.meaning, Some(Column::Player | Column::Winner | Column::Partner))) {
        match sides.last_mut().filter(|_| survey.profiles[index].meaning == Some(Column::Partner)) {
            Some(side) => side.names.push(index),
            None if Some(index) == winner => {}
            None => sides.push(SideColumns { names: vec![index], score: None }),
        }
    }
    if sides.len() < 2 || ![0, sides.len()].contains(&scores.len()) && (scores.len(), sides.len()) != (1, 2) {
        return Err(Cause::SidesAndScores { sides: sides.len(), scores: scores.len() }.at(survey.table.header_row()));
    }
    // "Loser score" is the loser's, and "Score 2" the second player's, wherever they stand.
    let titled = |side: &SideColumns| {
        let name = &survey.profiles[side.names[0]].title;
        let is_own = |&index: &usize| {
            let title = &survey.profiles[index].title;
            (title.number.is_some() && title.number == name.number && side.names.len() == 1)
                || key(&title.text).contains(&key(&name.text))
        };
        <[usize; 1]>::try_from(Vec::from_iter(scores.iter().copied().filter(is_own))).ok().map(|[only]| only)
    };
    let by_title =
        sides.iter().map(titled).collect::<Option<Vec<_>>>().filter(|found| scores.iter().all(|it| found.contains(it)));
    let scores = by_title.unwrap_or(scores);
    for (nth, side) in sides.iter_mut().enumerate() {
        side.score = scores.get(nth).or(scores.first()).copied();
    }
    Ok((sides, winner))
}

/// Returns whether a row is one of a table or a bye, and not a heading, a sum or a note.
fn is_table(line: Line, columns: &[SideColumns]) -> bool {
    let names = Vec::from_iter(columns.iter().filter_map(|side| line.at(side.names[0]).unless_missed().value));
    let is_remark = |text: &str| Label::of(text) == Label::Remark && !line.survey.target.has_member(text);
    let is_scored = columns
        .iter()
        .filter_map(|side| line.at(side.score?).value)
        .any(|it| it.figure().is_some() || it.two_scores().is_some());
    let is_placed = [Column::Round, Column::Table]
        .into_iter()
        .any(|it| line.cell(it).value.is_some_and(|it| it.ordinal().is_some()));
    let is_noted = line.row.values().next().is_some_and(|first| {
        first.is_words() && first.terms().has(Column::Total) || first.text.contains(':') && !is_scored
    });
    match names[..] {
        _ if rows::is_stated(line.survey, line.row) => true,
        _ if is_noted => false,
        [] => false,
        [only] => !is_remark(only.text) && (is_scored || is_placed) && line.row.count() > 1,
        _ => is_scored || is_placed || !names.iter().any(|name| is_remark(name.text)),
    }
}

fn sides<'a>(line: Line<'a>, columns: &[SideColumns], winner: Option<usize>) -> Result<Vec<Side<'a>>, FileError> {
    let named = winner.map(|index| line.at(index).person()).transpose()?.flatten();
    let is_shared = columns[0].score.is_some() && columns[0].score == columns[1].score;
    let mut sides = Vec::new();
    for (nth, side) in columns.iter().enumerate() {
        let first = line.at(side.names[0]);
        let mut score = side.score.map(|index| line.at(index));
        if is_shared && let Some(both) = score.and_then(|cell| cell.value?.two_scores()) {
            score = score.map(|cell| cell.holding(both[nth]));
        } else if is_shared && let Some(cell) = score.filter(|cell| cell.unless_missed().value.is_some()) {
            return Err(cell.refuse(CellFault::NotTwoScores));
        }
        let is_bye = first.terms().has(Term::ByeRow);
        let Some(person) = first.person()?.filter(|_| !is_bye) else {
            let is_scored = !is_shared && score.and_then(|cell| cell.value?.figure()).is_some_and(|figure| figure != 0);
            if is_scored && !is_bye { return Err(first.refuse(CellFault::Empty)) } else { continue }
        };
        let is_named = named.as_ref().is_some_and(|winner| name_key(&winner.name) == name_key(&person.name));
        let mut players = line.partners_in(person);
        for &index in &side.names[1..] {
            players.extend(line.at(index).person()?);
        }
        let is_winner = is_named || line.survey.profiles[side.names[0]].meaning == Some(Column::Winner);
        sides.push(Side { players, score, is_winner });
    }
    let is_decided = sides.len() < 2
        || sides.iter().any(|side| side.is_winner || side.score.is_some())
        || line.survey.values == Values::Places;
    match winner.map(|index| line.at(index)) {
        _ if sides.is_empty() => Err(line.at(columns[0].names[0]).refuse(CellFault::Empty)),
        Some(cell) if !is_decided => Err(cell.refuse(CellFault::NotAtTable)),
        _ => Ok(sides),
    }
}

fn table_result(line: Line, when: When, table: u32, sides: &[Side], out: &mut Builder) -> Result<(), FileError> {
    let are_places = line.survey.values == Values::Places;
    let has_winner = sides.iter().any(|side| side.is_winner);
    for (nth, side) in (1..).zip(sides) {
        let (total, place) = match side.score {
            Some(cell) if are_places => (None, Some(cell.need(cell.place(sides.len() as u32)?)?)),
            // Only with two sides does the winner settle every place.
            Some(cell) => (
                Some(cell.need(cell.points()?)?),
                (has_winner && sides.len() == 2).then_some(2 - u32::from(side.is_winner)),
            ),
            None if are_places => (None, Some(nth)),
            None => (None, Some(2 - u32::from(side.is_winner))),
        };
        let played = Played { place, ..Played::at(when.round, table, side.players[0].clone()) };
        out.played(line.row.number, when, &side.players, played, total)?;
    }
    Ok(())
}
