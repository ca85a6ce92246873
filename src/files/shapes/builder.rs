//! Gathers what the rows of any shape say into the records of an export, night by night.

use std::collections::HashMap;

use super::cells::Cell;
use super::night::NightDraft;
use crate::files::error::excerpt;
use crate::files::layout::{Survey, night_key};
use crate::files::number::{Figure, figure_of, score_of};
use crate::files::value::Value;
use crate::files::words::Term;
use crate::files::{
    Cause, Choice, Entered, FileError, MAX_RESULTS, MAX_ROWS, Night, Parameter, Person, Played, Purpose, ResultRecord,
    Trust, Warning, dates,
};
use crate::model::{Column, Values, WarningCode};
use crate::text::Message;
use crate::tournament::Score;
use crate::tournament::seating::{MAX_ENTRIES, MAX_ROUNDS};

/// A round of a night. A tournament's file is all one night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct When {
    night: usize,
    pub round: u32,
}

pub struct Builder<'a> {
    survey: &'a Survey<'a>,
    pub values: Values,
    /// Whether the sheet's own places put the lowest total first.
    pub lowest_wins: bool,
    pub warnings: Vec<Warning>,
    nights: Vec<NightDraft>,
    /// The index of each night, or the number of each round where a night and a round make one.
    indexes: HashMap<(&'a str, u32), usize>,
    /// The running total of each player so far.
    totals: HashMap<(String, Option<String>), Score>,
    count: usize,
}

impl<'a> Builder<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Builder<'a> {
        let nights = Vec::from_iter((survey.target.purpose != Purpose::League).then(NightDraft::default));
        let values = survey.values;
        Builder {
            survey,
            values,
            lowest_wins: false,
            warnings: Vec::new(),
            nights,
            indexes: HashMap::new(),
            totals: HashMap::new(),
            count: 0,
        }
    }

    fn is_for_league(&self) -> bool {
        self.survey.target.purpose == Purpose::League
    }

    /// Returns the highest number that a round may have in the sheet. A night's own rounds are numbered afresh.
    pub fn last_round(&self) -> u32 {
        if self.is_for_league() || self.survey.has(Column::Night) { MAX_ROWS as u32 } else { MAX_ROUNDS as u32 }
    }

    /// Places a round, which has this number and perhaps a label. In a league, a round of no night is a night itself.
    pub fn when(
        &mut self,
        row: u32,
        night: Option<Value<'a>>,
        round: u32,
        label: Option<Value<'a>>,
    ) -> Result<When, FileError> {
        let next = self.indexes.len();
        let when = match (self.is_for_league(), night) {
            (false, None) => When { night: 0, round },
            (false, Some(night)) => {
                When { night: 0, round: *self.indexes.entry((night.text, round)).or_insert(next) as u32 + 1 }
            }
            (true, _) => {
                let key = night.map_or(("", round), |night| (night.text, 0));
                let index = *self.indexes.entry(key).or_insert(next);
                if index == next {
                    let title = night.or(label).map(|it| it.text).filter(|text| !text.is_empty());
                    self.nights.push(NightDraft::titled(title.map_or_else(|| round.to_string(), str::to_owned)));
                }
                When { night: index, round: if night.is_some() { self.nights[index].own_number(round) } else { 1 } }
            }
        };
        if when.round as usize > MAX_ROUNDS || when.night >= MAX_ROUNDS {
            Err(Cause::TooManyRounds.at(row))
        } else {
            Ok(when)
        }
    }

    pub fn warn(&mut self, row: u32, code: WarningCode, details: impl FnOnce(Message) -> Message) {
        self.warnings.push(Warning::new(row, code, details));
    }

    fn night(&mut self, when: When, records: usize) -> Result<&mut NightDraft, FileError> {
        self.count += records;
        if self.count > MAX_RESULTS { Err(Cause::TooManyResults.into()) } else { Ok(&mut self.nights[when.night]) }
    }

    pub fn push(&mut self, row: u32, when: When, record: ResultRecord) -> Result<(), FileError> {
        self.night(when, 1).map(|night| night.push(row, record))
    }

    /// Adds the cell of a round without tables, and returns the score that it stands for unless the round was missed.
    pub fn round_cell(&mut self, when: When, side: &[Person], cell: Cell) -> Result<Option<Figure>, FileError> {
        let cell = cell.unless_missed();
        let number = match self.values {
            _ if cell.terms().has(Term::ByeRow) => None,
            Values::Places => cell.place(MAX_ENTRIES as u32)?.map(|place| Score::from(i64::from(place))),
            Values::Scores | Values::RunningTotals => cell.points()?,
        };
        let Some(score) = number.map(|number| self.own_score(&side[0], number)) else { return Ok(None) };
        let figure = figure_of(&score);
        self.score(cell.row(), when, side, score).map(|()| Some(figure))
    }

    /// Returns what a running total has added, or any other number as it is.
    fn own_score(&mut self, player: &Person, number: Score) -> Score {
        match self.values {
            Values::RunningTotals => &number - &self.totals.insert(player.key(), number.clone()).unwrap_or_default(),
            Values::Scores | Values::Places => number,
        }
    }

    pub fn score(&mut self, row: u32, when: When, side: &[Person], total: Score) -> Result<(), FileError> {
        self.night(when, side.len()).map(|night| night.score(row, when.round, side, &total))
    }

    pub fn bye(&mut self, row: u32, when: When, side: &[Person], score: Option<Score>) -> Result<(), FileError> {
        self.night(when, side.len()).map(|night| night.bye(row, when.round, side, score))
    }

    /// Adds a side's result at a table. `played` is about its first player.
    pub fn played(
        &mut self,
        row: u32,
        when: When,
        side: &[Person],
        played: Played,
        total: Option<Score>,
    ) -> Result<(), FileError> {
        let total = total.map(|total| self.own_score(&side[0], total));
        self.night(when, side.len()).map(|night| night.played(row, side, played, total))
    }

    /// Enters a side in a tournament. A league has no entries of its own.
    pub fn enter(&mut self, row: u32, side: &[Person], entry: Entered) -> Result<(), FileError> {
        match self.is_for_league() {
            true => Ok(()),
            false => self.night(When { night: 0, round: 1 }, side.len()).map(|night| night.enter(row, side, entry)),
        }
    }

    pub fn adjust(&mut self, row: u32, player: &Person, points: Score, reason: String) -> Result<(), FileError> {
        if points == Score::ZERO {
            return Ok(());
        } else if self.is_for_league() {
            self.warn(row, WarningCode::AdjustmentUnread, |it| {
                it.with("name", player.name.clone()).with("points", points.to_string())
            });
            return Ok(());
        }
        let reason = Some(excerpt(&reason)).filter(|reason| !reason.is_empty());
        let record = ResultRecord::Adjustment { round: None, player: player.clone(), points, reason, stage: None };
        self.push(row, When { night: 0, round: 1 }, record)
    }

    /// Deals with a total that is not the `sum` of its rounds. A final one has a `title`, and may be trusted.
    pub fn wrong_total(
        &mut self,
        row: u32,
        player: &Person,
        total: &Score,
        sum: Figure,
        title: Option<String>,
    ) -> Result<(), FileError> {
        let title = title.filter(|_| !self.is_for_league());
        let name = player.name.clone();
        let sum = score_of(sum);
        match (self.survey.options.trust, title) {
            (Some(Trust::Totals), Some(title)) => self.adjust(row, player, total - &sum, title),
            (Some(Trust::Rounds), _) => {
                self.note_total(row, player, total, figure_of(&sum));
                Ok(())
            }
            (_, title) => {
                let choice = |trust: Trust, score: &Score| {
                    Choice::of(Parameter::Trust, trust.as_ref()).showing(format!("{name} {score}"))
                };
                let choices =
                    [choice(Trust::Rounds, &sum)].into_iter().chain(title.map(|_| choice(Trust::Totals, total)));
                let cause = Cause::WrongTotal { name: name.clone(), total: total.to_string(), sum: sum.to_string() };
                Err(cause.at(row).asking(Parameter::Trust, choices))
            }
        }
    }

    /// Points out a total that is not the `sum` of its rounds, and lets those count.
    pub fn note_total(&mut self, row: u32, player: &Person, total: &Score, sum: Figure) {
        self.warn(row, WarningCode::TotalDiffers, |message| {
            let message = message.with("name", player.name.clone()).with("total", total.to_string());
            message.with("sum", score_of(sum).to_string())
        });
    }

    /// Returns the nights that have any results.
    pub fn finish(&mut self) -> Result<Vec<Night>, FileError> {
        let row = self.survey.table.header_row().max(1);
        let days = dates::of(&Vec::from_iter(self.nights.iter().map(|night| night.title.as_str())));
        let mut nights = Vec::<Night>::new();
        let mut has_places = false;
        for (mut draft, day) in std::mem::take(&mut self.nights).into_iter().zip(days) {
            if self.values == Values::Places {
                has_places |= draft.turn_places_into_scores(self.survey.target.lowest_wins);
            }
            // Two nights may have one title, as on a day with two tournaments.
            let key = day.map_or_else(|| night_key(&draft.title), |day| day.to_string());
            let earlier = nights.iter().filter(|night| night.key.0 == key).count();
            let title = draft.title.clone();
            let rows = draft.finish(self.survey.target, &mut self.warnings)?;
            nights.push(Night { title, key: (key, earlier), day, rows });
        }
        if has_places {
            let kind = if self.survey.target.lowest_wins { "lowest" } else { "highest" };
            self.warn(row, WarningCode::PlacesAsScores, |message| message.with("kind", kind));
        } else if self.values == Values::RunningTotals && self.survey.answers.values != Some(self.values) {
            self.warn(row, WarningCode::RunningTotals, |message| message);
        }
        nights.retain(|night| !night.rows.is_empty());
        Ok(nights)
    }
}
