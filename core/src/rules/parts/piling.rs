//! A hand with one pile, where whoever beats the top card piles another on it: Navalka and Own Trumps.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Beating, Card, CardSet, PerSeat, SeatSet, SeenCards, Shedding, Suit, Whereabouts, check_held, wrong_phase,
};
use crate::rules::tableau::{About, Due, Pack, Place, Tableau, Zone};
use crate::rules::{Game, Legal, Play, Refusal, Rng, Seat, Table, Tally, Viewer, Wire};

/// A game in which whoever beats the top card of the one pile puts another on it.
pub trait Piling: Game + PartialEq {
    type Deal: Wire;

    const PACK: CardSet;

    fn shuffle(table: Table<Self::Options>, rng: &mut Rng) -> Self::Deal;

    /// Checks a deal. A refusal's pointer is into it.
    fn begin(table: Table<Self::Options>, deal: &Self::Deal) -> Result<(Shedding, Terms), Refusal>;

    /// Returns the outcome of a hand that has ended with these cards.
    fn summary(cards: &Shedding, terms: &Terms) -> Self::Summary;
}

/// The rules in which the piling games differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The suit that each seat trumps with.
    pub trumps: PerSeat<Suit>,
    /// Whether a seat that takes picks up the whole pile, or only its top card.
    pub takes_all: bool,
    /// The size that a hand is refilled to. If none, a seat draws as many cards as it played.
    pub refill_to: Option<usize>,
    pub ends_at_first_out: bool,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Begins a pile.
    Lead {
        /// The card to lead, which may be any in the hand.
        card: Card,
    },
    /// Beats the top card.
    Beat {
        /// A higher card of the top card's suit, or a trump.
        card: Card,
    },
    /// Having beaten, leaves a card for the next seat to beat.
    Pile {
        /// The card to leave, which may be any in the hand.
        card: Card,
    },
    /// Picks up instead of beating. The next seat leads.
    Take,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The hands, by seat.
    hands: Vec<SeenCards>,
    /// The seats that have not gone out.
    active: SeatSet,
    /// How many cards are left to draw.
    stock: usize,
    /// The suit that each seat trumps with.
    trumps: Vec<Suit>,
    /// The cards of the pile, from the bottom up.
    pile: Vec<Card>,
    /// The seat on turn.
    turn: Seat,
    /// Whether the seat on turn has beaten, and has yet to pile.
    must_pile: bool,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand<G> {
    game: PhantomData<G>,
    terms: Terms,
    cards: Shedding,
    pile: Vec<Card>,
    turn: Seat,
    must_pile: bool,
}

impl<G: Piling> Hand<G> {
    pub(in crate::rules) fn new(cards: Shedding, terms: Terms, turn: Seat) -> Self {
        Hand { game: PhantomData, terms, cards, pile: Vec::new(), turn, must_pile: false }
    }

    fn beating(&self) -> Beating {
        Beating::new(self.terms.trumps[self.turn])
    }

    fn put(&mut self, card: Card, beats: Option<Card>) -> Result<(), Refusal> {
        let seat = self.turn;
        check_held(seat, self.cards.hands[seat], card)?;
        beats.map_or(Ok(()), |top| self.beating().check(card, top))?;
        self.cards.lay(seat, card);
        self.pile.push(card);
        if beats.is_some() && !self.cards.hands[seat].is_empty() {
            self.must_pile = true;
            return Ok(());
        }
        match self.terms.refill_to {
            Some(size) => self.cards.refill(seat, size),
            None => _ = self.cards.draw(seat, 1 + usize::from(self.must_pile)),
        }
        self.end_turn();
        Ok(())
    }

    fn take(&mut self, top: Card) {
        let pile: CardSet = self.pile.drain(..).collect();
        let taken = if self.terms.takes_all { pile } else { top.into() };
        self.cards.hands[self.turn] |= taken;
        self.cards.discards |= pile - taken;
        self.end_turn();
    }

    fn end_turn(&mut self) {
        self.must_pile = false;
        self.cards.drop_empty();
        self.turn = self.cards.still_in.after(self.turn);
    }
}

impl<G: Piling> Play for Hand<G> {
    type Game = G;
    type Context = ();
    type Deal = G::Deal;
    type Action = Action;
    type View = View;

    fn context(_: &G, _: Table<G::Options>, _: &Tally) {}

    fn pack(_: Table<G::Options>) -> Pack {
        G::PACK.into()
    }

    fn shuffle(table: Table<G::Options>, _: &(), rng: &mut Rng) -> G::Deal {
        G::shuffle(table, rng)
    }

    fn begin(table: Table<G::Options>, _: &(), deal: &G::Deal) -> Result<Self, Refusal> {
        G::begin(table, deal).map(|(cards, terms)| Hand::new(cards, terms, table.eldest()))
    }

    fn is_over(&self) -> bool {
        let someone_is_out = self.cards.still_in.seats.len() < self.cards.hands.len();
        self.cards.still_in.is_over() || (self.terms.ends_at_first_out && someone_is_out)
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        let seat = self.turn;
        let hand = self.cards.hands[seat];
        match self.pile.last() {
            None => legal.extend(seat, hand.iter().map(|card| Action::Lead { card })),
            Some(_) if self.must_pile => legal.extend(seat, hand.iter().map(|card| Action::Pile { card })),
            Some(&top) => {
                legal.extend(seat, (hand & self.beating().over(top)).iter().map(|card| Action::Beat { card }));
                legal.add(seat, Action::Take);
            }
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        self.cards.check_turn(seat, self.turn)?;
        match (self.pile.last().copied(), self.must_pile, *action) {
            (None, _, Action::Lead { card }) | (_, true, Action::Pile { card }) => self.put(card, None)?,
            (None, ..) => return Err(wrong_phase("due-lead")),
            (_, true, _) => return Err(wrong_phase("due-pile")),
            (top, _, Action::Beat { card }) => self.put(card, top)?,
            (Some(top), _, Action::Take) => self.take(top),
            _ => return Err(wrong_phase("due-defence")),
        }
        self.cards.still_in.count_move();
        Ok(())
    }

    fn weight(&self, action: &Action) -> usize {
        if *action == Action::Take { 1 } else { 20 }
    }

    fn summary(&self) -> Result<G::Summary, Refusal> {
        Ok(G::summary(&self.cards, &self.terms))
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            hands: SeenCards::hands(&self.cards.hands, viewer),
            active: self.cards.still_in.seats,
            stock: self.cards.stock_size(),
            trumps: self.terms.trumps.to_vec(),
            pile: self.pile.clone(),
            turn: self.turn,
            must_pile: self.must_pile,
        }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        let trumps = &self.terms.trumps;
        let shared = trumps.first().copied().filter(|first| trumps.iter().all(|trump| trump == first));
        let own =
            trumps.by_seat().filter(|_| shared.is_none()).map(|(seat, &suit)| About::Trumps.seat(seat).suit(suit));
        let due = match self.pile.last() {
            None => Due::Lead,
            Some(_) if self.must_pile => Due::Pile,
            Some(_) => Due::Defend,
        };
        self.cards
            .table_with_discards(viewer, None)
            .zone(Zone::topped(Place::Pile, &self.pile, 3))
            .trump(shared)
            .trumps_first()
            .facts(own)
            .due(due)
    }

    fn cards(&self) -> Whereabouts {
        self.cards.whereabouts(self.pile.iter().copied())
    }
}
