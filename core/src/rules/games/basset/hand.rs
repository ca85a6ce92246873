//! A hand, turn by turn.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Basset, Bet, Deal, Options, Outcome, Summary};
use crate::rules::parts::{
    Card, CardSet, Rank, StockOrder, Whereabouts, check_held, check_stake, check_turn, modest_stake, wrong_phase,
};
use crate::rules::tableau::{About, Due, Face, Pack, Place, Stance, Tableau, Zone};
use crate::rules::{Choice, Code, Legal, Move, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// A punter bets, at any time before the first turn.
    Stake {
        /// One of the punter's own cards, with no stake on it yet.
        card: Card,
        /// The counters staked, at least 1.
        amount: u32,
    },
    /// The banker shows one card at first, and after that two: the bank's, then the punters'.
    Turn,
    /// A punter takes the payout, which ends the bet.
    Collect {
        /// A card that has just won. Of two copies, the one staked first is meant.
        card: Card,
    },
    /// A punter gives up the payout and plays on for the next step of the ladder.
    Ride {
        /// A card that has just won. Of two copies, the one staked first is meant.
        card: Card,
    },
}

/// A card with counters on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
struct Staked {
    /// The punter who made the bet.
    seat: Seat,
    /// The card that is bet on. Only its rank matters.
    card: Card,
    /// The counters staked on the card.
    amount: u32,
    /// How often the bet has won.
    wins: u8,
    /// Whether the bet has just won, so that the punter must collect or ride.
    deciding: bool,
    /// How the bet ended; null while it is live.
    outcome: Option<Outcome>,
}

/// The table, which is the same for everyone.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The seat that holds the bank.
    banker: Seat,
    /// The cards of each seat, face up. A book that the deal left out is empty.
    hands: Vec<Vec<Card>>,
    /// The bets, in the order staked.
    bets: Vec<Staked>,
    /// The cards turned so far.
    turned: Vec<Card>,
    /// How many cards are left to turn.
    talon: usize,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    steps: usize,
    most_staked: u32,
    banker: Seat,
    hands: Arc<[Vec<Card>]>,
    bets: Vec<Staked>,
    talon: StockOrder,
}

impl Hand {
    fn takes_stakes(&self) -> bool {
        self.talon.taken().is_empty()
    }

    fn staked(&self, seat: Seat) -> impl Iterator<Item = Card> {
        self.bets.iter().filter(move |bet| bet.seat == seat).map(|bet| bet.card)
    }

    /// Returns the cards of which a punter has a copy with no stake on it. In a book that was left out, any suit will
    /// do.
    fn unstaked(&self, seat: Seat) -> CardSet {
        if seat != self.banker && self.hands[seat.index()].is_empty() {
            return self.staked(seat).fold(CardSet::pack(52), |free, card| free - CardSet::rank(card.rank()));
        }
        let mut staked: Vec<Card> = self.staked(seat).collect();
        let is_free = |card: &&Card| staked.iter().position(|own| own == *card).map(|at| staked.remove(at)).is_none();
        self.hands[seat.index()].iter().filter(is_free).collect()
    }

    fn deciding(&self, seat: Seat, card: Card) -> Option<usize> {
        self.bets.iter().position(|bet| bet.deciding && bet.seat == seat && bet.card == card)
    }

    fn may_ride(&self, bet: &Staked) -> bool {
        usize::from(bet.wins) < self.steps && self.talon.left() > 0
    }

    fn live_on(&mut self, rank: Rank) -> impl Iterator<Item = &mut Staked> {
        self.bets.iter_mut().filter(move |bet| bet.outcome.is_none() && bet.card.rank() == rank)
    }

    fn stake(&mut self, seat: Seat, card: Card, amount: u32) -> Result<(), Refusal> {
        if !self.takes_stakes() {
            return Err(wrong_phase("due-banker-turns"));
        }
        if seat == self.banker {
            return Err(Code::OutOfTurn.because("banker-cannot-bet").with("seat", seat));
        }
        if !self.unstaked(seat).contains(card) {
            check_held(seat, self.staked(seat).collect(), card)?;
            return Err(Code::IllegalCard.because("basset-already-staked").with("card", card));
        }
        check_stake(amount, 1, self.most_staked)?;
        self.bets.push(Staked { seat, card, amount, wins: 0, deciding: false, outcome: None });
        Ok(())
    }

    fn turn(&mut self, seat: Seat) -> Result<(), Refusal> {
        check_turn(seat, self.banker)?;
        if self.bets.iter().any(|bet| bet.deciding) {
            return Err(wrong_phase("basset-due-decision"));
        }
        let (loss, banks, punters) = match self.talon.left() {
            _ if self.takes_stakes() => (Outcome::FirstCard, self.talon.take()?, None),
            1 => (Outcome::Lost, self.talon.take()?, None),
            _ => self.talon.take_pair().map(|[banks, punters]| (Outcome::Lost, banks, Some(punters)))?,
        };
        self.live_on(banks.rank()).for_each(|bet| bet.outcome = Some(loss));
        if let Some(punters) = punters {
            self.live_on(punters.rank()).for_each(|bet| (bet.wins, bet.deciding) = (bet.wins + 1, true));
        }
        Ok(())
    }

    fn decide(&mut self, seat: Seat, card: Card, rides: bool) -> Result<(), Refusal> {
        let not_won = || Code::IllegalMove.because("basset-has-not-won").with("seat", seat).with("card", card);
        let index = self.deciding(seat, card).ok_or_else(not_won)?;
        if rides && !self.may_ride(&self.bets[index]) {
            return Err(Code::IllegalMove.because("basset-must-collect"));
        }
        let bet = &mut self.bets[index];
        (bet.deciding, bet.outcome) = (false, (!rides).then_some(Outcome::Collected));
        Ok(())
    }
}

impl Play for Hand {
    type Game = Basset;
    type Context = ();
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(_: &Basset, _: Table<Options>, _: &Tally) {}

    fn pack(_: Table<Options>) -> Pack {
        CardSet::pack(52).into()
    }

    fn shuffle(table: Table<Options>, _: &(), rng: &mut Rng) -> Deal {
        Deal::shuffled(table, rng)
    }

    fn begin(table: Table<Options>, _: &(), deal: &Deal) -> Result<Hand, Refusal> {
        let (hands, talon) = deal.checked(table)?;
        let steps = table.options.ladder.len();
        let most_staked = table.options.most_staked();
        Ok(Hand { steps, most_staked, banker: table.dealer, hands: hands.into(), bets: Vec::new(), talon })
    }

    fn is_over(&self) -> bool {
        let is_open = |bet: &Staked| bet.deciding || (bet.outcome.is_none() && self.talon.left() > 0);
        !self.takes_stakes() && !self.bets.iter().any(is_open)
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        if self.takes_stakes() {
            let amounts = Choice::Amount { min: 1, max: self.most_staked.into(), step: 1 };
            for seat in Seat::all(self.hands.len() as u8) {
                for card in self.unstaked(seat) {
                    legal.open(seat, Action::Stake { card, amount: 1 }, "amount", amounts.clone());
                }
            }
        }
        for (index, bet @ &Staked { seat, card, .. }) in self.bets.iter().enumerate() {
            if bet.deciding && self.deciding(seat, card) == Some(index) {
                legal.add(seat, Action::Collect { card });
                legal.extend(seat, self.may_ride(bet).then_some(Action::Ride { card }));
            }
        }
        if !self.bets.iter().any(|bet| bet.deciding) {
            legal.add(self.banker, Action::Turn);
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::Stake { card, amount } => self.stake(seat, card, amount),
            Action::Turn => self.turn(seat),
            Action::Collect { card } => self.decide(seat, card, false),
            Action::Ride { card } => self.decide(seat, card, true),
        }
    }

    fn choose(&self, listed: &Move<Action>, rng: &mut Rng) -> Action {
        match listed.action {
            Action::Stake { card, .. } => Action::Stake { card, amount: modest_stake(1, self.most_staked, rng) },
            other => other,
        }
    }

    fn weight(&self, action: &Action) -> usize {
        if *action == Action::Turn { 1 + self.hands.len() * self.bets.len() / 4 } else { 1 }
    }

    fn stance(action: &Action) -> Stance {
        if matches!(action, Action::Stake { .. }) { Stance::Voluntary } else { Stance::Ordinary }
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        let ended = |bet: &Staked| Bet {
            seat: bet.seat,
            amount: bet.amount,
            outcome: bet.outcome.unwrap_or(Outcome::Returned),
            wins: (bet.wins > 0).then_some(bet.wins),
        };
        Ok(Summary { bets: self.bets.iter().map(ended).collect() })
    }

    fn view(&self, _: Viewer) -> View {
        View {
            banker: self.banker,
            hands: self.hands.to_vec(),
            bets: self.bets.clone(),
            turned: self.talon.taken().to_vec(),
            talon: self.talon.left(),
        }
    }

    fn table(&self, _: Viewer) -> Tableau {
        let hand = |(seat, cards): (Seat, &Vec<Card>)| Zone::open(Place::Hand, Face::sorted(cards)).of(seat);
        let bet = |bet: &Staked| {
            let about = match bet.outcome {
                Some(Outcome::Collected) => About::BetWon,
                Some(Outcome::Lost | Outcome::FirstCard) => About::BetLost,
                Some(Outcome::Returned) | None => About::Bet,
            };
            about.seat(bet.seat).cards([bet.card]).value(bet.amount)
        };
        Tableau::default()
            .zones((0..).map(Seat).zip(self.hands.iter()).map(hand))
            .zone(Zone::closed(Place::Stock, self.talon.left()))
            .zone(Zone::topped(Place::Pile, self.talon.taken(), 2))
            .fact(About::Banker.seat(self.banker))
            .facts(self.bets.iter().map(bet))
            .due(if self.takes_stakes() { Due::Stake } else { Due::CollectOrRide })
            .due_of(self.banker, Due::TurnUp)
    }

    fn cards(&self) -> Whereabouts {
        Whereabouts::default().open(self.hands.iter().flatten()).open(self.talon.taken()).hidden(self.talon.waiting())
    }
}
