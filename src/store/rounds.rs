//! A tournament's rounds. Their tables are [`matches`](super::matches).

use std::ops::RangeInclusive;

use diesel::prelude::*;

use super::schema::rounds;
use super::{Db, Result, Stored};
use crate::model::{Draw, RoundScore, Time, TournamentId};

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = rounds)]
pub struct RoundRow {
    pub tournament_id: TournamentId,
    pub number: i32,
    /// When the round's clock started.
    pub seated_at: Time,
    pub draw: Stored<Draw>,
    /// The entries' totals, if the round has no tables.
    pub scores: Stored<Vec<RoundScore>>,
}

impl RoundRow {
    pub fn has_scores(&self) -> bool {
        !self.scores.is_empty()
    }
}

pub fn insert(db: &mut Db, row: &RoundRow) -> Result<()> {
    execute!(db, |c| diesel::insert_into(rounds::table).values(row).execute(c)).map(drop)
}

/// Returns a tournament's rounds with these numbers, in order.
pub fn range(db: &mut Db, tournament: TournamentId, numbers: RangeInclusive<i32>) -> Result<Vec<RoundRow>> {
    let wanted = rounds::tournament_id.eq(tournament).and(rounds::number.between(numbers.start(), numbers.end()));
    query!(db, |c| rounds::table.filter(wanted).order(rounds::number).load(c))
}

/// Returns the draws of a tournament's rounds, from the first to `last`.
pub fn draws(db: &mut Db, tournament: TournamentId, last: i32) -> Result<Vec<Draw>> {
    let wanted = rounds::table.filter(rounds::tournament_id.eq(tournament).and(rounds::number.le(last)));
    let draws: Vec<Stored<Draw>> = query!(db, |c| wanted.order(rounds::number).select(rounds::draw).load(c))?;
    Ok(draws.into_iter().map(|draw| draw.0).collect())
}

pub fn find(db: &mut Db, tournament: TournamentId, number: i32) -> Result<Option<RoundRow>> {
    Ok(range(db, tournament, number..=number)?.pop())
}

pub fn update(db: &mut Db, row: &RoundRow) -> Result<()> {
    let values = (rounds::seated_at.eq(row.seated_at), rounds::draw.eq(&row.draw), rounds::scores.eq(&row.scores));
    execute!(db, |c| diesel::update(rounds::table.find((row.tournament_id, row.number))).set(values).execute(c))
        .map(drop)
}

pub fn delete(db: &mut Db, row: &RoundRow) -> Result<()> {
    execute!(db, |c| diesel::delete(rounds::table.find((row.tournament_id, row.number))).execute(c)).map(drop)
}
