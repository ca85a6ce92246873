//! Scoring.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Options;
use super::board::{GOAL, PRISON, WELL, may_rest_on};
use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::{check_length, impossible};
use crate::rules::{Game, MAX_SEATS, Points, Reach, Refusal, Seat, Table, Tally};

/// The sheet keeps nothing but totals, which are the final squares.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Goose {}

/// How the race ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    /// The square that each seat ended on. The winner is on 63; two players on 31 and 52 have drawn.
    pub squares: Vec<u8>,
}

impl Game for Goose {
    const ID: &'static str = "goose";
    const SEATS: RangeInclusive<u8> = 2..=MAX_SEATS;
    const REASONS: &'static [&'static str] = &["square_reached"];

    type Options = Options;
    type Summary = Summary;

    fn forms(&self, _: &Options, ask: &Ask) -> Vec<HandForm> {
        vec![ask.played([ask.per_seat(ask.number("squares", 0..=GOAL).hint("goose-squares-hint"))])]
    }

    fn reach(_: &Options, _: u8) -> Reach {
        Reach::ANY.hands(1).totals(0..=GOAL.into())
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Goose, Refusal> {
        Ok(Goose {})
    }

    fn score(
        &mut self,
        table: Table<Options>,
        Summary { squares }: &Summary,
        tally: &mut Tally,
    ) -> Result<(), Refusal> {
        check_length("/squares", squares, table.seats)?;
        for (seat, &square) in Seat::all(table.seats).zip(squares) {
            let pointer = format!("/squares/{}", seat.0);
            if !may_rest_on(square) {
                return Err(impossible(&pointer, "goose-no-rest").with("square", square));
            }
            if squares[..seat.index()].contains(&square) && !table.options.may_share(square) {
                return Err(impossible(&pointer, "goose-square-shared").with("square", square));
            }
            tally.add(seat, "square_reached", square).with("square", square);
        }
        tally.rank_by(squares.iter().copied().map(Points::from).collect());
        match squares[..] {
            [WELL, PRISON] | [PRISON, WELL] => tally.won_by(tally.sides()),
            _ if squares.contains(&GOAL) => tally.finish(),
            _ => return Err(impossible("/squares", "goose-not-over")),
        }
        Ok(())
    }
}
