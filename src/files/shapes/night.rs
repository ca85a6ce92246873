//! The records of one night while they are gathered, and what can be settled only once all are there.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::cells::partners;
use crate::files::results::repeats;
use crate::files::{Cause, Entered, FileError, Person, Played, ResultRecord, Row, Target, Warning};
use crate::model::WarningCode;
use crate::tournament::Score;

#[derive(Default)]
pub struct NightDraft {
    pub title: String,
    rows: Vec<Row<ResultRecord>>,
    /// The scores that a table's row or a bye cannot hold, by the index of their records.
    exact: HashMap<usize, Score>,
    /// The rounds that have a score with a fraction, each with the first such row.
    fractional: BTreeMap<u32, u32>,
    /// The night's own number for each of the sheet's rounds.
    rounds: HashMap<u32, u32>,
    sides_at: HashMap<(u32, u32), u32>,
    /// Each side of several players or with details, with its first row, and the index of each player's side.
    sides: Vec<(u32, Vec<Person>, Entered)>,
    side_of: HashMap<(String, Option<String>), usize>,
    /// Whether anybody has more than one partner.
    is_mixed: bool,
}

impl NightDraft {
    pub fn titled(title: String) -> NightDraft {
        NightDraft { title, ..NightDraft::default() }
    }

    pub fn own_number(&mut self, round: u32) -> u32 {
        let next = self.rounds.len() as u32 + 1;
        *self.rounds.entry(round).or_insert(next)
    }

    pub fn push(&mut self, row: u32, record: ResultRecord) {
        self.rows.push(Row { number: row, value: record });
    }

    pub fn score(&mut self, row: u32, round: u32, side: &[Person], total: &Score) {
        self.note_partners(row, side);
        side.iter()
            .for_each(|it| self.push(row, ResultRecord::Score { round, player: it.clone(), total: total.clone() }));
    }

    pub fn bye(&mut self, row: u32, round: u32, side: &[Person], score: Option<Score>) {
        self.note_partners(row, side);
        for player in side {
            self.exact.extend(score.clone().map(|score| (self.rows.len(), score)));
            self.push(row, ResultRecord::Bye { round, player: player.clone() });
        }
    }

    pub fn played(&mut self, row: u32, side: &[Person], played: Played, total: Option<Score>) {
        self.note_partners(row, side);
        let whole = total.as_ref().and_then(Score::to_whole);
        let fraction = total.filter(|_| whole.is_none());
        if fraction.is_some() {
            self.fractional.entry(played.round).or_insert(row);
        }
        let nth_side = (side.len() > 1).then(|| {
            let count = self.sides_at.entry((played.round, played.table)).or_default();
            *count += 1;
            *count
        });
        for (nth, player) in (0..).zip(side) {
            // Partners sit apart, so each side's first player comes before any second.
            let seat = nth_side.map(|side| nth * 1_000_000 + played.seat.unwrap_or(side)).or(played.seat);
            self.exact.extend(fraction.clone().map(|score| (self.rows.len(), score)));
            self.push(
                row,
                ResultRecord::Played(Played { player: player.clone(), seat, total: whole, ..played.clone() }),
            );
        }
    }

    pub fn enter(&mut self, row: u32, side: &[Person], entry: Entered) {
        let index = self.side(row, side);
        self.sides[index].2 = entry;
    }

    fn note_partners(&mut self, row: u32, side: &[Person]) {
        if side.len() > 1 {
            self.side(row, side);
        }
    }

    fn side(&mut self, row: u32, side: &[Person]) -> usize {
        let known = Vec::from_iter(side.iter().map(|player| self.side_of.get(&player.key()).copied()));
        match known[0] {
            Some(index) if known.iter().all(|&it| it == Some(index)) && self.sides[index].1.len() == side.len() => {
                index
            }
            _ => {
                self.is_mixed |= known.iter().any(Option::is_some);
                self.side_of.extend(side.iter().map(|player| (player.key(), self.sides.len())));
                self.sides.push((row, side.to_vec(), Entered::of(side[0].clone())));
                self.sides.len() - 1
            }
        }
    }

    /// Gives each place in a round without tables a score that ranks the same way, and returns whether there was any.
    pub fn turn_places_into_scores(&mut self, lowest_wins: bool) -> bool {
        let mut fields = HashMap::<u32, (HashSet<u32>, Score)>::new();
        for row in &self.rows {
            if let ResultRecord::Score { round, total, .. } = &row.value {
                let (rows, last) = fields.entry(*round).or_default();
                rows.insert(row.number);
                *last = total.max(last).clone();
            }
        }
        for row in self.rows.iter_mut().filter(|_| !lowest_wins) {
            if let ResultRecord::Score { round, total, .. } = &mut row.value {
                let (rows, last) = &fields[round];
                *total = &(&Score::from(rows.len() as i64).max(last.clone()) + &Score::ONE) - total;
            }
        }
        !fields.is_empty()
    }

    pub fn finish(mut self, target: &Target, warnings: &mut Vec<Warning>) -> Result<Vec<Row<ResultRecord>>, FileError> {
        repeats::check(&self.rows)?;
        for (&round, &row) in &self.fractional {
            warnings.push(Warning::new(row, WarningCode::WithoutTables, |message| message.with("round", round)));
        }
        self.take_tables_away()?;
        let is_pair = |person: &Person| {
            person.id.is_none() && partners(&person.name, false).len() > 1 && !target.has_member(&person.name)
        };
        if let Some(first) =
            self.rows.first().filter(|_| self.rows.iter().take(20).all(|row| row.value.persons().all(is_pair)))
        {
            let name = first.value.persons().next().map(|it| it.name.clone()).unwrap_or_default();
            warnings.push(Warning::new(first.number, WarningCode::PairAsPlayer, |message| message.with("name", name)));
        }
        let are_fixed = !self.is_mixed && !target.has_single_entries;
        for (row, side, entry) in std::mem::take(&mut self.sides) {
            let rows = match &side[..] {
                [player, partners @ ..] if are_fixed && !partners.is_empty() => {
                    Vec::from_iter(partners.iter().map(|partner| Entered {
                        player: player.clone(),
                        partner: Some(partner.clone()),
                        ..entry.clone()
                    }))
                }
                _ => Vec::from_iter(side.into_iter().map(|player| Entered { player, ..entry.clone() })),
            };
            rows.into_iter().for_each(|entered| self.push(row, ResultRecord::Entry(entered)));
        }
        Ok(self.rows)
    }

    /// Turns the rounds that have fractions into rounds without tables, since a table's totals are whole.
    fn take_tables_away(&mut self) -> Result<(), FileError> {
        for (index, row) in self.rows.iter_mut().enumerate() {
            let (round, player, total) = match &row.value {
                ResultRecord::Played(it) => {
                    (it.round, it.entry.as_ref().unwrap_or(&it.player), it.total.or(it.forfeit.then_some(0)))
                }
                ResultRecord::Bye { round, player } => (*round, player, None),
                _ => continue,
            };
            if self.fractional.contains_key(&round) {
                let total = self.exact.remove(&index).or(total.map(Score::from));
                let total = total.ok_or(Cause::ScoreNeeded { round }.at(row.number))?;
                row.value = ResultRecord::Score { round, player: player.clone(), total };
            }
        }
        Ok(())
    }
}
