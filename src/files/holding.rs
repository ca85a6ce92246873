//! What a file may hold, which is players or results, and how what several of its tables hold goes together.

use std::collections::{HashMap, HashSet};

use super::layout::Survey;
use super::results::repeats;
use super::shapes::{self, list};
use super::{Cause, FileError, ListedPlayer, MAX_ROWS, ResultRecord, Results, Row, Target, Warning};
use crate::model::Values;
use crate::tournament::Score;
use crate::tournament::seating::MAX_ENTRIES;

/// How many people a sample names.
const SAMPLED: usize = 4;

pub trait Holding: Sized {
    fn read(survey: &Survey, warnings: &mut Vec<Warning>) -> Result<Self, FileError>;

    /// Returns the numbers of the rows that it came from.
    fn rows(&self) -> impl Iterator<Item = u32>;

    /// Returns everyone in it, in the order of the file, each with their total.
    fn totals(&self) -> Vec<(String, Option<Score>)>;

    /// Returns both together, or `None` if they would clash.
    fn join(self, other: Self) -> Option<Self>;

    fn values(&self) -> Values;

    /// Refuses more people than can be stored, before storing them holds up other writes.
    fn check_people(&self, target: &Target) -> Result<(), FileError>;

    fn size(&self) -> usize {
        self.rows().count()
    }

    /// Returns whether it says nothing that `other` does not, as standings beside their results do.
    fn is_summary_of(&self, other: &Self) -> bool {
        let known = HashSet::<_>::from_iter(other.totals());
        self.size() <= other.size() && self.totals().iter().all(|total| known.contains(total))
    }

    fn sample(&self) -> String {
        let totals = self.totals();
        let line = |(name, total): &(String, Option<Score>)| {
            total.as_ref().map_or(name.clone(), |total| format!("{name} {total}"))
        };
        let more = if totals.len() > SAMPLED { format!(", … ({})", totals.len()) } else { String::new() };
        Vec::from_iter(totals.iter().take(SAMPLED).map(line)).join(", ") + &more
    }
}

pub type Players = Vec<Row<ListedPlayer>>;

impl Holding for Players {
    fn read(survey: &Survey, _: &mut Vec<Warning>) -> Result<Players, FileError> {
        let rows = list::read(survey)?;
        let mut seen = HashMap::new();
        for row in &rows {
            if let Some(first_row) = seen.insert(row.value.person.key(), row.number) {
                return Err(Cause::RepeatedName { name: row.value.person.name.clone(), first_row }.at(row.number));
            }
        }
        Ok(rows)
    }

    fn rows(&self) -> impl Iterator<Item = u32> {
        self.iter().map(|row| row.number)
    }

    fn totals(&self) -> Vec<(String, Option<Score>)> {
        self.iter().map(|row| (row.value.person.name.clone(), None)).collect()
    }

    fn join(mut self, other: Players) -> Option<Players> {
        let known = HashSet::<_>::from_iter(self.iter().map(|row| row.value.person.key()));
        self.extend(other.into_iter().filter(|row| !known.contains(&row.value.person.key())));
        Some(self)
    }

    fn values(&self) -> Values {
        Values::default()
    }

    fn check_people(&self, _: &Target) -> Result<(), FileError> {
        if self.len() > MAX_ROWS { Err(Cause::TooManyRows.into()) } else { Ok(()) }
    }
}

impl Results {
    fn records(&self) -> impl Iterator<Item = &Row<ResultRecord>> {
        self.nights.iter().flat_map(|night| &night.rows)
    }
}

impl Holding for Results {
    fn read(survey: &Survey, warnings: &mut Vec<Warning>) -> Result<Results, FileError> {
        shapes::results(survey, warnings)
    }

    fn check_people(&self, target: &Target) -> Result<(), FileError> {
        // Each of a side's players may name its entry.
        let most = MAX_ENTRIES * target.side_size.max(1);
        for night in self.nights.iter().filter(|night| night.rows.len() > most) {
            let mut named = HashSet::new();
            if let Some(row) =
                night.rows.iter().find(|row| named.insert(row.value.entrant().key()) && named.len() > most)
            {
                return Err(Cause::TooManyEntries.at(row.number));
            }
        }
        Ok(())
    }

    fn rows(&self) -> impl Iterator<Item = u32> {
        self.records().map(|row| row.number)
    }

    fn totals(&self) -> Vec<(String, Option<Score>)> {
        let mut totals = Vec::<(String, Option<Score>)>::new();
        let mut indexes = HashMap::new();
        for row in self.records() {
            let (player, points) = match &row.value {
                ResultRecord::Played(played) => (&played.player, played.total.map(Score::from)),
                ResultRecord::Score { player, total: points, .. } | ResultRecord::Adjustment { player, points, .. } => {
                    (player, Some(points.clone()))
                }
                _ => continue,
            };
            let index = *indexes.entry(&player.name).or_insert(totals.len());
            totals.extend((index == totals.len()).then(|| (player.name.clone(), None)));
            if let Some(points) = points {
                *totals[index].1.get_or_insert_default() += &points;
            }
        }
        totals
    }

    fn join(mut self, other: Results) -> Option<Results> {
        let tables = |rows: &[Row<ResultRecord>]| {
            let played =
                rows.iter().filter_map(|row| if let ResultRecord::Played(it) = &row.value { Some(it) } else { None });
            HashSet::<_>::from_iter(played.map(|it| (it.round, it.table)))
        };
        for night in other.nights {
            match self.nights.iter_mut().find(|own| own.key == night.key) {
                Some(own) if tables(&own.rows).is_disjoint(&tables(&night.rows)) => {
                    own.rows.extend(night.rows);
                    repeats::check(&own.rows).ok()?;
                }
                Some(_) => return None,
                None => self.nights.push(night),
            }
        }
        // Places say nothing of how two tables compare.
        (self.values == other.values && self.values != Values::Places).then_some(self)
    }

    fn values(&self) -> Values {
        self.values
    }
}
