//! Scoring.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Titles;
use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::{check_length, check_seat_list};
use crate::rules::{Game, Points, Reach, Refusal, Seat, Table, Tally};

const AWARDS: [(&str, Points); 4] =
    [("kings_king", 3), ("kings_prince", 2), ("kings_soldier", 1), ("kings_peasant", 0)];

/// The rules of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// How many hands a match lasts, counting the election.
    #[schema(minimum = 1, maximum = 1000)]
    pub hands: u16,
    /// A player who cannot follow suit must trump if able.
    pub must_trump: bool,
    /// How many leads at the start of a deal must be trumps, if the leader holds one.
    #[schema(minimum = 0, maximum = 2)]
    pub trump_leads: u8,
    /// Whether places go by points, with the last titles breaking ties, or by those titles alone.
    pub ranking: Placing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Placing {
    Points,
    LastHand,
}

impl Default for Options {
    fn default() -> Options {
        Options { hands: 4, must_trump: false, trump_leads: 2, ranking: Placing::Points }
    }
}

/// What a sheet keeps besides totals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Kings {
    /// The seats from king to peasant; null before the election.
    #[schema(value_type = Option<Vec<Seat>>)]
    pub titles: Option<Titles>,
}

/// How a hand ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    /// All four seats, from the new king to the new peasant.
    pub order: Vec<Seat>,
}

fn rank_and_deal_by(titles: Titles, options: &Options, tally: &mut Tally) {
    let mut merits = vec![0; titles.len()];
    for (seat, (_, points)) in titles.into_iter().zip(AWARDS) {
        // A title is worth at most 3, so it never outweighs a point of the total.
        let from_total = if options.ranking == Placing::Points { 4 * tally.total(seat) } else { 0 };
        merits[seat.index()] = from_total + points;
    }
    let [.., peasant] = titles;
    tally.rank_by(merits);
    tally.deal_next(peasant);
}

impl Game for Kings {
    const ID: &'static str = "kings";
    const SEATS: RangeInclusive<u8> = 4..=4;
    const REASONS: &'static [&'static str] = &["kings_king", "kings_prince", "kings_soldier", "kings_peasant"];

    type Options = Options;
    type Summary = Summary;

    fn forms(&self, _: &Options, ask: &Ask) -> Vec<HandForm> {
        vec![ask.played([ask.seats_in_order("order", &["king", "prince", "soldier", "peasant"])])]
    }

    fn reach(options: &Options, _: u8) -> Reach {
        Reach::ANY.per_hand(0..=AWARDS[0].1).hands(options.hands).sharing(AWARDS.iter().map(|award| award.1).sum())
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Kings, Refusal> {
        Ok(Kings { titles: None })
    }

    fn take_up(&mut self, _: &Kings, table: Table<Options>, tally: &mut Tally) -> Result<(), Refusal> {
        let Some(titles) = self.titles else { return Ok(()) };
        check_seat_list("/titles", &titles, table.seats, 4..=4)?;
        rank_and_deal_by(titles, table.options, tally);
        Ok(())
    }

    fn score(&mut self, table: Table<Options>, summary: &Summary, tally: &mut Tally) -> Result<(), Refusal> {
        check_length("/order", &summary.order, table.seats)?;
        check_seat_list("/order", &summary.order, table.seats, 4..=4)?;
        let titles: Titles = std::array::from_fn(|title| summary.order[title]);
        for (seat, (reason, points)) in titles.into_iter().zip(AWARDS) {
            tally.add(seat, reason, points);
        }
        self.titles = Some(titles);
        rank_and_deal_by(titles, table.options, tally);
        tally.finish_after(table.options.hands);
        Ok(())
    }
}
