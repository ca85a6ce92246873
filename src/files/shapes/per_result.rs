//! Reads a row for each player in each round.

use std::collections::HashMap;

use super::builder::{Builder, When};
use super::cells::{Cell, Line, MAX_NAME_CHARS};
use super::numbering::Numbering;
use super::rows;
use crate::files::grid::RawRow;
use crate::files::layout::{Survey, Title};
use crate::files::number::{Figure, figure_of};
use crate::files::value::Value;
use crate::files::words::Term;
use crate::files::{CellFault, Entered, FileError, Person, Played, Purpose, ResultRecord, ResultStatus};
use crate::model::{Column, MAX_GROUPS, MAX_STAGES, Values};
use crate::rules::MAX_SEATS;
use crate::tournament::Score;
use crate::tournament::seating::MAX_ENTRIES;

pub const MAX_TABLE: u32 = MAX_ENTRIES as u32;
/// The highest lot number. An entry's number is never used again, so it can pass the limit on entries.
const MAX_LOT_NUMBER: u32 = 1_000_000;
/// The highest number of a stage: the first, those that follow it, and a knockout after them.
const MAX_STAGE: u32 = MAX_STAGES as u32 + 2;
const MAX_REASON_CHARS: usize = 1_000;

/// The words that stand in place of a table's number.
const KINDS: [Term; 6] =
    [Term::ByeRow, Term::AdjustmentRow, Term::NoTableRow, Term::StageRow, Term::EntryRow, Term::MemberRow];

fn kind(line: Line) -> Option<Term> {
    line.cell(Column::Table).terms().iter().find(|term| KINDS.contains(term))
}

pub fn read<'a>(survey: &'a Survey<'a>, out: &mut Builder<'a>) -> Result<(), FileError> {
    let rows = rows::data(survey, |row| is_sure(Line { survey, row }))?;
    let lines = Vec::from_iter(rows.into_iter().map(|row| Line { survey, row }));
    let [nights, rounds, tables] = [Column::Night, Column::Round, Column::Table].map(|it| labels(survey, &lines, it));
    let round_numbers = Numbering::of(rounds.iter().filter_map(|cell| cell.value));
    let at_tables = lines.iter().zip(&tables).filter(|(line, _)| kind(**line).is_none());
    let table_numbers = Numbering::of(at_tables.clone().filter_map(|(_, cell)| cell.value));
    let has_tables = at_tables.clone().any(|(_, cell)| cell.value.is_some());
    let has_rounds = rounds.iter().any(|cell| cell.value.is_some());
    let own_night = survey.own_night().filter(|_| has_tables);
    let mut totals = Totals::default();
    for (index, &line) in lines.iter().enumerate() {
        let round = round_numbers.read(rounds[index], out.last_round())?;
        let night = survey.has(Column::Night).then(|| nights[index].need(nights[index].value)).transpose()?;
        let night = night.or(own_night);
        let is_timeless = matches!(kind(line), Some(Term::AdjustmentRow | Term::EntryRow));
        let number = if has_rounds && !is_timeless { rounds[index].need(round)? } else { round.unwrap_or(1) };
        let when = out.when(line.row.number, night, number, rounds[index].value)?;
        match kind(line) {
            Some(kind) => other_row(line, kind, when, round.is_some(), out)?,
            None if has_tables => {
                let table = tables[index].need(table_numbers.read(tables[index], MAX_TABLE)?)?;
                played(line, when, table, out)?;
            }
            None => score(line, when, out)?,
        }
        totals.add(line)?;
    }
    totals.check(out)
}

/// Returns whether a row is one of data whatever its name, as it is if it says where it belongs.
fn is_sure(line: Line) -> bool {
    let has = |meaning| line.cell(meaning).value.is_some();
    let says_sum = |meaning| line.cell(meaning).terms().has(Column::Total);
    let is_named = [Column::Player, Column::GivenName, Column::Surname].into_iter().any(has);
    let is_placed = has(Column::Round) && has(Column::Table) && !says_sum(Column::Player) && !says_sum(Column::Table);
    let is_telling = [Column::PlayerId, Column::Forfeit, Column::TableStatus].into_iter().any(has);
    is_named && !says_sum(Column::Round) && (is_placed || is_telling || kind(line).is_some())
}

/// Returns each line's cell in a column of labels. A blank has the label above it, as a merged cell does, and a heading
/// such as "Round 2" labels the rows under it.
pub fn labels<'a>(survey: &'a Survey<'a>, lines: &[Line<'a>], meaning: Column) -> Vec<Cell<'a>> {
    let is_heading = |row: &RawRow| {
        row.count() == 1 && row.values().all(|it| it.is_words() && Title::of(it).counts(&[meaning.into()]))
    };
    let rows = survey.table.captions.iter().copied().chain(rows::own(survey));
    let mut headings = rows.filter(is_heading).filter(|_| meaning != Column::Night).peekable();
    let is_labelled = |line: &Line| line.cell(meaning).value.is_some();
    let key = |line: &Line<'a>| [Column::Night, Column::Round, Column::Table, meaning].map(|it| line.cell(it).value);
    // Where a label is written in every row, a blank is a slip, unless the rows around it agree.
    let is_repeated =
        lines.windows(2).any(|pair| is_labelled(&pair[0]) && kind(pair[0]).is_none() && key(&pair[0]) == key(&pair[1]));
    let blanks = lines.iter().filter(|line| !is_labelled(line)).count();
    let is_repeated = is_repeated && (meaning == Column::Table || blanks < 2);
    let mut above: Option<Value> = None;
    let mut cells = Vec::with_capacity(lines.len());
    for (index, line) in lines.iter().enumerate() {
        while let Some(heading) = headings.next_if(|row| row.number < line.row.number) {
            above = heading.values().next();
        }
        let cell = line.cell(meaning);
        let is_between = || lines.get(index + 1).is_some_and(|next| next.cell(meaning).value == above);
        let is_timeless = matches!(kind(*line), Some(Term::AdjustmentRow | Term::EntryRow));
        match (cell.value, above) {
            (None, Some(value)) if !is_timeless && (!is_repeated || is_between()) => cells.push(cell.holding(value)),
            _ => cells.push(cell),
        }
        above = cell.value.filter(|_| meaning != Column::Table || kind(*line).is_none()).or(above);
    }
    cells
}

fn score(line: Line, when: When, out: &mut Builder) -> Result<(), FileError> {
    let has_places = line.survey.values == Values::Places && !line.survey.has(Column::Score);
    let cell = line.cell(if has_places { Column::Place } else { Column::Score });
    out.round_cell(when, &line.side()?, cell).map(drop)
}

fn other_row(line: Line, kind: Term, when: When, has_round: bool, out: &mut Builder) -> Result<(), FileError> {
    let row = line.row.number;
    let round = when.round;
    let score = line.cell(Column::Score);
    let stage = line.cell(Column::StageNumber);
    let record = match kind {
        Term::ByeRow => return out.bye(row, when, &line.side()?, score.points().ok().flatten()),
        Term::NoTableRow => return out.score(row, when, &line.side()?, score.need(score.points()?)?),
        Term::AdjustmentRow => ResultRecord::Adjustment {
            round: has_round.then_some(round),
            player: line.side()?.remove(0),
            points: score.need(score.points()?)?,
            reason: line.cell(Column::Reason).text(MAX_REASON_CHARS)?,
            stage: stage.whole(1..=MAX_STAGE)?,
        },
        Term::StageRow => ResultRecord::InStage {
            round,
            player: line.player()?,
            stage: stage.need(stage.whole(1..=MAX_STAGE)?)?,
            group: line.cell(Column::GroupNumber).whole(1..=MAX_GROUPS)?,
        },
        Term::EntryRow => ResultRecord::Entry(Entered {
            partner: entry(line)?,
            attendance: line.cell(Column::EntryStatus).keyword()?,
            lot_number: line.cell(Column::LotNumber).whole(1..=MAX_LOT_NUMBER)?,
            lot_seed: line.cell(Column::LotSeed).digits()?,
            ranked: line.cell(Column::EntryRanked).mark()?,
            ..entered(line, line.player()?)?
        }),
        _ => ResultRecord::Member {
            from_round: round,
            player: line.player()?,
            entry: line.cell(Column::Entry).need(entry(line)?)?,
        },
    };
    if line.survey.target.purpose == Purpose::League && !line.survey.has(Column::Night) && !has_round {
        return Err(line.cell(Column::Round).refuse(CellFault::Empty));
    }
    out.push(row, when, record)
}

/// Returns the row that enters a player, with the entry's own name and its team.
pub fn entered(line: Line, player: Person) -> Result<Entered, FileError> {
    let text = |meaning| line.cell(meaning).text(MAX_NAME_CHARS);
    Ok(Entered { name: text(Column::EntryName)?, team: text(Column::EntryTeam)?, ..Entered::of(player) })
}

fn entry(line: Line) -> Result<Option<Person>, FileError> {
    let id = line.cell(Column::EntryPlayerId).text(MAX_NAME_CHARS)?;
    Ok(line.cell(Column::Entry).text(MAX_NAME_CHARS)?.map(|name| Person { name, id, number: None }))
}

fn played(line: Line, when: When, table: u32, out: &mut Builder) -> Result<(), FileError> {
    let side = line.side()?;
    let forfeit = line.cell(Column::Forfeit).mark()? == Some(true);
    let are_places = line.survey.values == Values::Places && line.survey.has(Column::Score);
    let score = line.cell(Column::Score);
    let total = if are_places { None } else { if forfeit { score.unless_missed() } else { score }.points()? };
    let place = if are_places { score } else { line.cell(Column::Place) }.place(MAX_SEATS.into())?;
    let status = line.cell(Column::TableStatus);
    let progress = match (status.keyword()?, total.is_some() || place.is_some() || forfeit) {
        (Some(ResultStatus::Cancelled), true) => return Err(status.refuse(CellFault::CancelledWithResult)),
        // Whoever types the scores into an export need not also clear its `open`.
        (_, true) => ResultStatus::Finished,
        (None | Some(ResultStatus::Finished), false) => return Err(score.refuse(CellFault::Empty)),
        (Some(unfinished), false) => unfinished,
    };
    let knockout = line.cell(Column::Knockout).mark()? == Some(true);
    let played = Played {
        seat: line.cell(Column::Seat).whole(0..=u32::from(MAX_SEATS))?,
        entry: entry(line)?,
        place,
        forfeit,
        progress,
        knockout,
        consolation: if knockout { line.cell(Column::Consolation).mark()? } else { None },
        any_sum: line.cell(Column::AnySum).mark()? == Some(true),
        ..Played::at(when.round, table, side[0].clone())
    };
    out.played(line.row.number, when, &side, played, total)
}

/// A column of totals beside the scores, each of which is a player's sum so far or their whole sum.
#[derive(Default)]
struct Totals<'a> {
    sums: HashMap<(String, Option<String>), Figure>,
    /// The totals that are not the sum so far, each with that sum.
    others: Vec<(Line<'a>, Score, Figure)>,
}

impl<'a> Totals<'a> {
    fn add(&mut self, line: Line<'a>) -> Result<(), FileError> {
        if line.survey.has(Column::Total) {
            let sum = self.sums.entry(line.player()?.key()).or_default();
            *sum += line.cell(Column::Score).points().ok().flatten().as_ref().map_or(0, figure_of);
            let total = line.cell(Column::Total).points().ok().flatten();
            self.others.extend(total.filter(|total| figure_of(total) != *sum).map(|total| (line, total, *sum)));
        }
        Ok(())
    }

    fn check(self, out: &mut Builder) -> Result<(), FileError> {
        for (line, total, sum) in self.others {
            let player = line.player()?;
            // A file in cardroom's own words has never been refused for a column beside them.
            let is_own =
                !line.survey.those(|it| it.meaning == Some(Column::Score) && it.title.is(Term::PlainScore)).is_empty();
            match self.sums[&player.key()] == figure_of(&total) {
                true => {}
                false if is_own && line.survey.is_own() => out.note_total(line.row.number, &player, &total, sum),
                false => out.wrong_total(line.row.number, &player, &total, sum, None)?,
            }
        }
        Ok(())
    }
}
