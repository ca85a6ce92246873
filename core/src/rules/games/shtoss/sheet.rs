//! Options and scoring.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::{
    CardSet, MAX_STAKE, Settled, check_bet, check_summary_stake, impossible, listed_number, required,
};
use crate::rules::{Game, MAX_SEATS, Points, Reach, Refusal, Seat, Table, Tally};

/// The rules of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// How many hands the match lasts.
    #[schema(minimum = 1, maximum = 1000)]
    pub hands: u16,
    /// The number of cards in each pack.
    pub pack: Pack,
    /// What a punter loses when the rank falls on both sides: all, half or nothing.
    pub split: Split,
    /// Whether punters bet the announced amount, or anything up to it.
    pub stakes: Stakes,
    /// The bank passes to the left after each hand.
    pub rotate_bank: bool,
}

listed_number!(Pack: 52, 36, 32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Split {
    Bank,
    Half,
    Push,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stakes {
    Announced,
    Free,
}

impl Default for Options {
    fn default() -> Options {
        Options { hands: 1, pack: Pack(52), split: Split::Bank, stakes: Stakes::Announced, rotate_bank: false }
    }
}

impl Options {
    pub(super) fn cards(&self) -> CardSet {
        CardSet::pack(self.pack.0)
    }

    /// Returns what a punter bets who states `amount` against the banker's `stake`.
    pub(super) fn bet(&self, stake: u32, amount: Option<u32>) -> Result<u32, Refusal> {
        if self.stakes == Stakes::Free { required("amount", amount) } else { Ok(amount.unwrap_or(stake)) }
    }

    pub(super) fn least_bet(&self, stake: u32) -> u32 {
        if self.stakes == Stakes::Free { 1 } else { stake }
    }
}

/// The sheet keeps nothing but balances.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Shtoss {}

/// How the bets were settled. The dealer is the banker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    /// The amount that the banker announced.
    pub stake: u32,
    /// One bet for each punter who did not pass.
    pub bets: Vec<Bet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Bet {
    /// The punter who made the bet.
    pub seat: Seat,
    /// The counters bet. Required with free stakes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<u32>,
    /// Whether the rank first fell on the left, on the right or on both sides.
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    Split,
}

impl Game for Shtoss {
    const ID: &'static str = "shtoss";
    const SEATS: RangeInclusive<u8> = 2..=MAX_SEATS;
    const REASONS: &'static [&'static str] = &["bet_won", "bet_lost", "bet_half_lost", "bet_returned", "bank_result"];

    type Options = Options;
    type Summary = Summary;

    fn forms(&self, options: &Options, ask: &Ask) -> Vec<HandForm> {
        let stake = || ask.number("stake", 1..=MAX_STAKE);
        let bet = [
            ask.seat("seat"),
            ask.number("amount", 1..=MAX_STAKE).asked_if(options.stakes == Stakes::Free),
            ask.one("outcome", [Outcome::Won, Outcome::Lost, Outcome::Split]),
        ];
        vec![
            ask.played([stake(), ask.rows("bets", usize::from(ask.seats) - 1, bet)]),
            ask.form("no_bets", [stake(), ask.fixed("bets", [(); 0])]),
        ]
    }

    fn reach(options: &Options, _: u8) -> Reach {
        Reach::ZERO_SUM.hands(options.hands)
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Shtoss, Refusal> {
        Ok(Shtoss {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Summary, tally: &mut Tally) -> Result<(), Refusal> {
        let options = table.options;
        check_summary_stake("/stake", summary.stake, 1, MAX_STAKE)?;
        let mut settled = Vec::new();
        for (index, &Bet { seat, amount, outcome }) in summary.bets.iter().enumerate() {
            let here = |refusal: Refusal| refusal.under(format!("/bets/{index}"));
            let stake = options.bet(summary.stake, amount).map_err(here)?;
            check_bet(table, seat, stake, options.least_bet(summary.stake), summary.stake).map_err(here)?;
            if summary.bets[..index].iter().any(|earlier| earlier.seat == seat) {
                return Err(here(impossible("/seat", "seat-listed-twice").with("seat", seat)));
            }
            settled.push(match (outcome, options.split) {
                (Outcome::Won, _) => Settled::won(seat, stake, 1),
                (Outcome::Lost, _) | (Outcome::Split, Split::Bank) => Settled::lost(seat, stake),
                (Outcome::Split, Split::Half) => Settled::half_lost(seat, stake),
                (Outcome::Split, Split::Push) => Settled::returned(seat, stake),
            });
        }
        tally.settle_with_bank(table.dealer, &settled, options.rotate_bank);
        tally.finish_after(options.hands);
        Ok(())
    }

    fn counters(&self, _: &Options, _: u8) -> Option<Points> {
        Some(0)
    }
}
