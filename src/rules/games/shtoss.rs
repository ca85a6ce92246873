//! Shtoss (Faro): punters bet that their rank falls on the left before it falls on the right.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::parts::{
    Card, CardSet, DealCheck, MAX_STAKE, SeatSet, Settled, Shuffled, StockOrder, Whereabouts, check_bet, check_stake,
    check_turn, impossible, listed_number, modest_stake, required, wrong_phase,
};
use crate::rules::{
    Choice, Code, Game, Legal, MAX_SEATS, Move, Play, Points, Refusal, Rng, Seat, Table, Tally, Viewer,
};

/// The rules of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// How many hands the match lasts.
    #[schema(minimum = 1, maximum = 1000)]
    pub hands: u16,
    /// The cards in each pack.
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
    /// What a punter bets, who states `amount` against the banker's `stake`.
    fn bet(&self, stake: u32, amount: Option<u32>) -> Result<u32, Refusal> {
        let (least, amount) = match self.stakes {
            Stakes::Announced => (stake, amount.unwrap_or(stake)),
            Stakes::Free => (1, required("amount", amount)?),
        };
        check_stake(amount, least, stake).map(|()| amount).map_err(|refusal| refusal.under("/amount"))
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
    /// One for each punter who did not pass.
    pub bets: Vec<Bet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Bet {
    /// The punter.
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

    type Options = Options;
    type Summary = Summary;

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Shtoss, Refusal> {
        Ok(Shtoss {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Summary, tally: &mut Tally) -> Result<(), Refusal> {
        let options = table.options;
        if !(1..=MAX_STAKE).contains(&summary.stake) {
            let refusal = impossible("/stake", "stake-out-of-range").with("amount", summary.stake);
            return Err(refusal.with("least", 1).with("most", MAX_STAKE));
        }
        let mut settled = Vec::new();
        for (index, &Bet { seat, amount, outcome }) in summary.bets.iter().enumerate() {
            let here = |refusal: Refusal| refusal.under(format!("/bets/{index}"));
            check_bet(table, seat, amount.unwrap_or(summary.stake), summary.stake).map_err(here)?;
            if summary.bets[..index].iter().any(|earlier| earlier.seat == seat) {
                return Err(here(impossible("/seat", "seat-listed-twice").with("seat", seat)));
            }
            let stake = options.bet(summary.stake, amount).map_err(|refusal| match refusal.code {
                Code::IllegalBid => here(Refusal { code: Code::ImpossibleSummary, ..refusal }),
                _ => here(refusal),
            })?;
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

/// The banker's pack.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// Top first. The cards that were never turned may be left out.
    pub stock: Vec<Card>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The banker names the stake.
    Announce {
        /// From 1 to 1,000,000.
        amount: u32,
    },
    /// A punter bets on a rank.
    Choose {
        /// Any card of the punter's own pack.
        card: Card,
        /// With free stakes, from 1 to the announced amount.
        #[serde(skip_serializing_if = "Option::is_none")]
        amount: Option<u32>,
    },
    /// A punter stays out.
    Pass,
    /// The banker shows two cards: the bank's, then the punters'.
    Turn,
}

/// A card that a punter has bet on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
struct Chosen {
    /// The punter.
    seat: Seat,
    /// Only its rank matters.
    card: Card,
    /// The counters on it.
    amount: u32,
    /// Null while the bet is open.
    outcome: Option<Outcome>,
}

/// The table, which is the same for everyone.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// Who holds the bank.
    banker: Seat,
    /// Null until announced.
    stake: Option<u32>,
    /// In seat order.
    bets: Vec<Chosen>,
    /// The cards turned so far: the bank's and the punters' by turns.
    turned: Vec<Card>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    options: Options,
    banker: Seat,
    stake: Option<u32>,
    /// The punters who have yet to choose or pass.
    undecided: SeatSet,
    bets: Vec<Chosen>,
    stock: StockOrder,
}

impl Hand {
    fn pack(&self) -> CardSet {
        CardSet::pack(self.options.pack.0)
    }

    /// The next punter to speak, and then the banker.
    fn speaker(&self) -> Seat {
        self.undecided.after(self.banker)
    }

    fn choose_card(&mut self, seat: Seat, stake: u32, card: Card, amount: Option<u32>) -> Result<(), Refusal> {
        if !self.pack().contains(card) {
            return Err(Code::CardNotHeld.because("card-not-in-pack").with("card", card));
        }
        self.bets.push(Chosen { seat, card, amount: self.options.bet(stake, amount)?, outcome: None });
        self.undecided.remove(seat);
        Ok(())
    }

    fn turn(&mut self) -> Result<(), Refusal> {
        let [right, left] = self.stock.take_pair()?.map(Card::rank);
        for bet in self.bets.iter_mut().filter(|bet| bet.outcome.is_none()) {
            bet.outcome = match (bet.card.rank() == right, bet.card.rank() == left) {
                (true, true) => Some(Outcome::Split),
                (true, false) => Some(Outcome::Lost),
                (false, true) => Some(Outcome::Won),
                (false, false) => None,
            };
        }
        Ok(())
    }
}

impl Play for Hand {
    type Game = Shtoss;
    type Context = ();
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(_: &Shtoss, _: Table<Options>, _: &Tally) {}

    fn shuffle(table: Table<Options>, _: &(), rng: &mut Rng) -> Deal {
        Deal { stock: Shuffled::new(CardSet::pack(table.options.pack.0), rng).rest() }
    }

    fn begin(table: Table<Options>, _: &(), deal: &Deal) -> Result<Hand, Refusal> {
        Ok(Hand {
            options: *table.options,
            banker: table.dealer,
            stake: None,
            undecided: SeatSet::all(table.seats).without(table.dealer),
            bets: Vec::new(),
            stock: StockOrder::rest(DealCheck::new(CardSet::pack(table.options.pack.0)), "/stock", &deal.stock)?,
        })
    }

    fn is_over(&self) -> bool {
        self.undecided.is_empty() && self.bets.iter().all(|bet| bet.outcome.is_some())
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        let up_to = |most: u32| Choice::Amount { min: 1, max: most.into(), step: 1 };
        let Some(stake) = self.stake else {
            return legal.open(self.banker, Action::Announce { amount: 1 }, "amount", up_to(MAX_STAKE));
        };
        let seat = self.speaker();
        if seat == self.banker {
            return legal.add(seat, Action::Turn);
        }
        for card in self.pack() {
            match self.options.stakes {
                Stakes::Announced => legal.add(seat, Action::Choose { card, amount: None }),
                Stakes::Free => legal.open(seat, Action::Choose { card, amount: Some(1) }, "amount", up_to(stake)),
            }
        }
        legal.add(seat, Action::Pass);
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        check_turn(seat, if self.stake.is_none() { self.banker } else { self.speaker() })?;
        match (*action, self.stake, seat == self.banker) {
            (Action::Announce { amount }, None, _) => {
                check_stake(amount, 1, MAX_STAKE).map(|()| self.stake = Some(amount))
            }
            (_, None, _) => Err(wrong_phase("shtoss-due-stake")),
            (Action::Choose { card, amount }, Some(stake), false) => self.choose_card(seat, stake, card, amount),
            (Action::Pass, _, false) => {
                self.undecided.remove(seat);
                Ok(())
            }
            (_, _, false) => Err(wrong_phase("shtoss-due-choice")),
            (Action::Turn, _, true) => self.turn(),
            (_, _, true) => Err(wrong_phase("due-banker-turns")),
        }
    }

    fn choose(&self, listed: &Move<Action>, rng: &mut Rng) -> Action {
        let amount = modest_stake(1, self.stake.unwrap_or(MAX_STAKE), rng);
        match listed.action {
            Action::Choose { card, .. } => Action::Choose { card, amount: Some(amount) },
            _ => Action::Announce { amount },
        }
    }

    fn weight(&self, action: &Action) -> usize {
        if *action == Action::Pass { 8 } else { 1 }
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        let is_free = self.options.stakes == Stakes::Free;
        let bet =
            |bet: &Chosen| Some(Bet { seat: bet.seat, amount: is_free.then_some(bet.amount), outcome: bet.outcome? });
        Ok(Summary { stake: required("stake", self.stake)?, bets: self.bets.iter().filter_map(bet).collect() })
    }

    fn view(&self, _: Viewer) -> View {
        View { banker: self.banker, stake: self.stake, bets: self.bets.clone(), turned: self.stock.taken().to_vec() }
    }

    fn cards(&self) -> Whereabouts {
        let bankers = Whereabouts::default().open(self.stock.taken()).hidden(self.stock.waiting());
        bankers.shown(self.bets.iter().map(|bet| bet.card)).shown_to(self.undecided, self.pack())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::rules::kit::Example;

    const BETS: &str = "3 announce 10, 0 choose 3S, 1 choose 7H, 2 choose QS";

    fn dealt(options: Value) -> Example {
        Example::new("shtoss", 4).options(options).deal(CardSet::pack(52), json!({"stock": "9D 3C QH QD 7S 2C …"}))
    }

    #[test]
    fn the_left_wins_and_the_right_and_a_split_lose() {
        let played = |split| dealt(json!({"split": split})).moves(BETS).moves("3 turn, 3 turn, 3 turn");
        played("bank").totals([10, -10, -10, 10]).moves("!wrong_phase 3 turn").winners([0, 3]);
        played("half").entries("0 bet_won 10, 1 bet_lost -10, 2 bet_half_lost -5, 3 bank_result 5");
        played("push").totals([10, -10, 0, 0]);
    }

    #[test]
    fn moves_come_in_their_order() {
        dealt(json!({}))
            .moves("!out_of_turn 0 choose 3S, !wrong_phase 3 turn, !illegal_bid 3 announce 0, 3 announce 10")
            .moves("!out_of_turn 1 pass, !illegal_bid 0 choose 3S 9, 0 pass, 1 pass, 2 pass")
            .totals([0, 0, 0, 0]);
    }

    #[test]
    fn half_of_a_free_odd_stake_rounds_up() {
        dealt(json!({"stakes": "free", "split": "half"}))
            .moves("3 announce 10, !illegal_bid 0 choose QS 11, !missing_detail 0 choose QS, 0 choose QS 7")
            .moves("1 pass, 2 pass, 3 turn, 3 turn")
            .totals([-4, 0, 0, 4]);
    }

    #[test]
    fn a_record_needs_only_the_cards_that_were_turned() {
        let deal = || Some(json!({"stock": ["9D", "3C"]}));
        Example::new("shtoss", 2)
            .refuses_record(deal(), "1 announce 2, 0 choose 4S, 1 turn, 1 turn", Code::MissingDetail, "/moves/3")
            .record(deal(), "1 announce 2, 0 choose 3S, 1 turn")
            .totals([2, -2]);
    }

    #[test]
    fn the_bank_stays_unless_it_rotates() {
        let hand = json!({"stake": 5, "bets": [{"seat": 1, "outcome": "lost"}]});
        Example::new("shtoss", 3).options(json!({"hands": 2})).summary(hand.clone()).next_dealer(2).winners([]);
        Example::new("shtoss", 3).options(json!({"hands": 2, "rotate_bank": true})).summary(hand).next_dealer(0);
    }

    #[test]
    fn impossible_bets_are_located() {
        let won = |seat| json!({"seat": seat, "outcome": "won"});
        for (bets, pointer) in [
            (json!([won(2)]), "/bets/0/seat"),
            (json!([won(0), won(0)]), "/bets/1/seat"),
            (json!([{"seat": 0, "amount": 4, "outcome": "won"}]), "/bets/0/amount"),
        ] {
            Example::new("shtoss", 3).refuses(json!({"stake": 5, "bets": bets}), Code::ImpossibleSummary, pointer);
        }
        Example::new("shtoss", 3).options(json!({"pack": 40})).does_not_open(Code::InvalidOptions, "/options/pack");
    }
}
