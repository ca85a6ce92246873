//! A hand, turn by turn.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Bet, Options, Outcome, Shtoss, Stakes, Summary};
use crate::rules::parts::{
    Card, DealCheck, MAX_STAKE, SeatSet, Shuffled, StockOrder, Whereabouts, check_stake, check_turn, modest_stake,
    required, wrong_phase,
};
use crate::rules::tableau::{About, Due, Pack, Place, Stance, Tableau, Zone};
use crate::rules::{Choice, Code, Legal, Move, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

/// The banker's pack.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// The banker's cards, top first. Those that were never turned may be left out.
    pub stock: Vec<Card>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The banker names the stake.
    Announce {
        /// The stake, from 1 to 1,000,000.
        amount: u32,
    },
    /// A punter bets on a rank.
    Choose {
        /// Any card of the punter's own pack.
        card: Card,
        /// The counters bet with free stakes, from 1 to the announced amount.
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
    /// The punter who made the bet.
    seat: Seat,
    /// The card that is bet on. Only its rank matters.
    card: Card,
    /// The counters staked on the card.
    amount: u32,
    /// How the bet ended; null while it is open.
    outcome: Option<Outcome>,
}

/// The table, which is the same for everyone.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The seat that holds the bank.
    banker: Seat,
    /// The banker's stake; null until it is announced.
    stake: Option<u32>,
    /// The bets, in the order that the punters spoke.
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
    /// Returns the next punter to speak, or the banker once all have spoken.
    fn speaker(&self) -> Seat {
        self.undecided.after(self.banker)
    }

    fn choose_card(&mut self, seat: Seat, stake: u32, card: Card, amount: Option<u32>) -> Result<(), Refusal> {
        if !self.options.cards().contains(card) {
            return Err(Code::CardNotHeld.because("card-not-in-pack").with("card", card));
        }
        let amount = self.options.bet(stake, amount)?;
        check_stake(amount, self.options.least_bet(stake), stake).map_err(|refusal| refusal.under("/amount"))?;
        self.bets.push(Chosen { seat, card, amount, outcome: None });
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

    fn pack(table: Table<Options>) -> Pack {
        table.options.cards().into()
    }

    fn shuffle(table: Table<Options>, _: &(), rng: &mut Rng) -> Deal {
        Deal { stock: Shuffled::new(table.options.cards(), rng).rest() }
    }

    fn begin(table: Table<Options>, _: &(), deal: &Deal) -> Result<Hand, Refusal> {
        Ok(Hand {
            options: *table.options,
            banker: table.dealer,
            stake: None,
            undecided: SeatSet::all(table.seats).without(table.dealer),
            bets: Vec::new(),
            stock: StockOrder::rest(DealCheck::new(table.options.cards()), "/stock", &deal.stock)?,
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
        for card in self.options.cards() {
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

    fn stance(action: &Action) -> Stance {
        if matches!(action, Action::Pass) { Stance::Pass } else { Stance::Ordinary }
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

    fn table(&self, _: Viewer) -> Tableau {
        let bet = |bet: &Chosen| {
            let about = match bet.outcome {
                Some(Outcome::Won) => About::BetWon,
                Some(Outcome::Lost | Outcome::Split) => About::BetLost,
                None => About::Bet,
            };
            about.seat(bet.seat).cards([bet.card]).value(bet.amount)
        };
        Tableau::default()
            .zone(Zone::closed(Place::Stock, self.stock.left()))
            .zone(Zone::topped(Place::Pile, self.stock.taken(), 2))
            .fact(About::Banker.seat(self.banker))
            .facts(self.stake.map(|stake| About::Stake.table().value(stake)))
            .facts(self.bets.iter().map(bet))
            .due(Due::ChooseCard)
            .due_of(self.banker, if self.stake.is_none() { Due::Announce } else { Due::TurnUp })
    }

    fn cards(&self) -> Whereabouts {
        let bankers = Whereabouts::default().open(self.stock.taken()).hidden(self.stock.waiting());
        bankers.shown(self.bets.iter().map(|bet| bet.card)).shown_to(self.undecided, self.options.cards())
    }
}
