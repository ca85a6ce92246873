//! Options and scoring.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::HAND_SIZE;
use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::{MAX_STAKE, Settled, check_bet, impossible, required};
use crate::rules::{Code, Game, MAX_SEATS, Points, Reach, Refusal, Seat, Table, Tally};

const MOST_STEPS: usize = 25;
const HIGHEST_STEP: u32 = 10_000;

/// The rules of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// How many hands the match lasts.
    #[schema(minimum = 1, maximum = 1000)]
    pub hands: u16,
    /// How many times its stake a bet gains when collected after one win, two wins and so on.
    pub ladder: Vec<u32>,
    /// Whether punters are dealt their cards, or each has one of every rank beside a whole talon.
    pub layout: Layout,
    /// How much a bet loses to the first card turned.
    pub first_card: FirstCard,
    /// The most counters on one card. If null, 1,000,000.
    #[schema(minimum = 1, maximum = 1000000)]
    pub max_stake: Option<u32>,
    /// The bank passes to the left after each hand.
    pub rotate_bank: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    Dealt,
    Book,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FirstCard {
    Full,
    Half,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            hands: 1,
            ladder: vec![1, 7, 15, 30, 60],
            layout: Layout::Dealt,
            first_card: FirstCard::Full,
            max_stake: None,
            rotate_bank: false,
        }
    }
}

impl Options {
    pub(super) fn most_staked(&self) -> u32 {
        self.max_stake.unwrap_or(MAX_STAKE)
    }

    /// Returns how many packs the talon comes from.
    pub(super) fn packs(&self, seats: u8) -> usize {
        if self.layout == Layout::Book { 1 } else { usize::from(seats - 1) / 4 + 1 }
    }

    pub(super) fn talon_size(&self, seats: u8) -> usize {
        52 * self.packs(seats) - if self.layout == Layout::Book { 0 } else { HAND_SIZE * usize::from(seats - 1) }
    }

    /// Returns the most cards of a bet's rank that the talon can hold.
    fn copies(&self, seats: u8) -> usize {
        4 * self.packs(seats) - usize::from(self.layout == Layout::Dealt)
    }

    /// Returns the most times that a bet can win. Each win takes a step of the ladder, a card of the rank and a pair
    /// from the talon.
    fn most_wins(&self, seats: u8) -> usize {
        self.ladder.len().min(self.copies(seats)).min((self.talon_size(seats) - 1) / 2)
    }

    /// Returns the most times that a bet can ride. A ride needs a further step, and a further card in the talon.
    fn most_rides(&self, seats: u8) -> usize {
        (self.ladder.len() - 1).min(self.copies(seats)).min((self.talon_size(seats) - 2) / 2)
    }
}

/// The sheet keeps nothing but balances.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Basset {}

/// How the bets ended. The dealer is the banker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    /// The bets of the hand, at most 13 for each punter.
    pub bets: Vec<Bet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Bet {
    /// The punter who made the bet.
    pub seat: Seat,
    /// The counters staked.
    pub amount: u32,
    /// How the bet ended. `first_card` is a loss to the first card turned, and `returned` a bet that outlasted the
    /// talon.
    pub outcome: Outcome,
    /// How often the bet had won. Required if it was collected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wins: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Collected,
    Lost,
    FirstCard,
    Returned,
}

impl Bet {
    fn settle(self, table: Table<Options>) -> Result<Settled, Refusal> {
        let Bet { seat, amount, outcome, wins } = self;
        let options = table.options;
        check_bet(table, seat, amount, 1, options.most_staked())?;
        let most_ridden = options.most_rides(table.seats);
        // A whole pack shows every rank four times, so only a bet that rode all four can outlast it.
        let returns_from = if options.layout == Layout::Book { 4 } else { 0 };
        let possible = match outcome {
            Outcome::Collected => required("wins", wins).map(|_| 1..=options.most_wins(table.seats))?,
            Outcome::Lost => 0..=most_ridden.min(options.copies(table.seats) - 1),
            Outcome::FirstCard => 0..=0,
            Outcome::Returned if returns_from > most_ridden => return Err(impossible("/outcome", "basset-no-return")),
            Outcome::Returned => returns_from..=most_ridden,
        };
        let wins = wins.map_or(*possible.start(), usize::from);
        if !possible.contains(&wins) {
            return Err(impossible("/wins", "basset-wins")
                .with("least", *possible.start())
                .with("most", *possible.end()));
        }
        Ok(match (outcome, options.first_card) {
            (Outcome::Collected, _) => Settled::won(seat, amount, options.ladder[wins - 1]),
            (Outcome::Lost, _) | (Outcome::FirstCard, FirstCard::Full) => Settled::lost(seat, amount),
            (Outcome::FirstCard, FirstCard::Half) => Settled::half_lost(seat, amount),
            (Outcome::Returned, _) => Settled::returned(seat, amount),
        })
    }

    /// Checks that the earlier bets leave a card for this one. All that lose to the first card share its rank.
    fn check_card_left(self, earlier: &[Bet], table: Table<Options>) -> Result<(), Refusal> {
        if earlier.iter().filter(|bet| bet.seat == self.seat).count() >= HAND_SIZE {
            return Err(impossible("", "basset-too-many-bets").with("seat", self.seat));
        }
        let mut same_rank = earlier.iter().filter(|bet| bet.outcome == Outcome::FirstCard);
        let is_spent = match table.options.layout {
            Layout::Book => same_rank.any(|bet| bet.seat == self.seat),
            Layout::Dealt => same_rank.count() >= table.options.copies(table.seats),
        };
        if is_spent && self.outcome == Outcome::FirstCard {
            return Err(impossible("/outcome", "basset-first-card"));
        }
        Ok(())
    }
}

impl Game for Basset {
    const ID: &'static str = "basset";
    const SEATS: RangeInclusive<u8> = 2..=MAX_SEATS;
    const REASONS: &'static [&'static str] = &["bet_won", "bet_lost", "bet_half_lost", "bet_returned", "bank_result"];

    type Options = Options;
    type Summary = Summary;

    fn check_options(Options { ladder, .. }: &Options) -> Result<(), Refusal> {
        if (1..=MOST_STEPS).contains(&ladder.len()) && ladder.iter().all(|step| (1..=HIGHEST_STEP).contains(step)) {
            return Ok(());
        }
        let refusal = Code::InvalidOptions.because("basset-ladder").with("steps", MOST_STEPS);
        Err(refusal.with("most", HIGHEST_STEP).under("/ladder"))
    }

    fn forms(&self, options: &Options, ask: &Ask) -> Vec<HandForm> {
        let bet = [
            ask.seat("seat"),
            ask.number("amount", 1..=options.most_staked()),
            ask.one("outcome", [Outcome::Collected, Outcome::Lost, Outcome::FirstCard, Outcome::Returned]),
            ask.number("wins", 0..=options.ladder.len() as u8).optional(),
        ];
        let bets = ask.rows("bets", HAND_SIZE * usize::from(ask.seats - 1), bet).hint("basset-bets-hint");
        vec![ask.played([bets]), ask.form("no_bets", [ask.fixed("bets", [(); 0])])]
    }

    fn reach(options: &Options, _: u8) -> Reach {
        Reach::ZERO_SUM.hands(options.hands)
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Basset, Refusal> {
        Ok(Basset {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Summary, tally: &mut Tally) -> Result<(), Refusal> {
        let mut settled = Vec::new();
        for (index, bet) in summary.bets.iter().enumerate() {
            let checked =
                bet.settle(table).and_then(|one| bet.check_card_left(&summary.bets[..index], table).map(|()| one));
            settled.push(checked.map_err(|refusal| refusal.under(format!("/bets/{index}")))?);
        }
        tally.settle_with_bank(table.dealer, &settled, table.options.rotate_bank);
        tally.finish_after(table.options.hands);
        Ok(())
    }

    fn counters(&self, _: &Options, _: u8) -> Option<Points> {
        Some(0)
    }
}
