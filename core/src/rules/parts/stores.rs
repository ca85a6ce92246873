//! The table of Pig and Zevaki: a pile built upwards in the centre, and for each seat a store built downwards.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Card, CardSet, DealCheck, PerSeat, Rank, SeatSet, Shuffled, StillIn, Whereabouts, check_turn, wrong_phase,
};
use crate::rules::tableau::{About, Due, Pack, Place, Tableau, Zone};
use crate::rules::{Code, Game, Legal, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

const MOST_SEATS: usize = 10;

/// A game that is played with a pig in the centre and a store for each seat.
pub trait Storing: Game + PartialEq {
    fn rules(options: &Self::Options) -> StoreRules;

    /// Returns the outcome of a hand that ended with these seats out, and perhaps one seat left alone.
    fn summary(out: SeatSet, last: Option<Seat>) -> Self::Summary;
}

/// The cards as dealt.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct StoreDeal {
    /// A card of the lowest rank in the pack, which starts the pig.
    pub centre: Card,
    /// One face-up card for each seat.
    pub stores: Vec<Card>,
    /// The rest of the pack, top first.
    pub stock: Vec<Card>,
}

/// A move. The live card is the one just drawn, or else the top of the seat's own store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum StoreAction {
    /// Puts the live card on the pig.
    Build {
        /// The live card: one rank above the top of the pig, or of the lowest rank to start a new one.
        card: Card,
    },
    /// Puts the live card on another seat's store.
    Give {
        /// The live card: one rank below the top of the store that it goes on.
        card: Card,
        /// The seat whose store takes the card.
        to: Seat,
    },
    /// Turns up a card.
    Draw {
        /// The top of the stock, or of the seat's reserve once the stock is empty.
        card: Card,
    },
    /// Puts the drawn card on the seat's own store, and ends the turn.
    Keep {
        /// The card just drawn.
        card: Card,
    },
}

/// The rules in which Pig and Zevaki differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoreRules {
    pub pack: CardSet,
    /// Whether an ace fits nowhere and never leaves a store, so that a king completes the pig.
    pub dead_aces: bool,
    pub must_build: bool,
    pub neighbours_only: bool,
    pub ends_at_first_out: bool,
    pub move_limit: u16,
}

impl StoreRules {
    fn base(&self) -> Rank {
        self.pack.iter().last().map_or(Rank::Two, Card::rank)
    }

    fn is_dead(&self, card: Card) -> bool {
        self.dead_aces && card.rank() == Rank::Ace
    }
}

/// One seat's cards.
#[derive(Clone, Debug, Serialize, ToSchema)]
struct Holding {
    /// The top card of the seat's store.
    top: Option<Card>,
    /// How many cards the seat's store holds.
    store: usize,
    /// How many cards the seat's reserve holds.
    reserve: usize,
}

/// The table, which looks the same to everyone.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct StoresView {
    /// The top card of the pig; null after one has been completed.
    pig: Option<Card>,
    /// The card that has been drawn and not yet placed.
    drawn: Option<Card>,
    /// How many cards are left in the stock.
    stock: usize,
    /// The stores and reserves, by seat.
    holdings: Vec<Holding>,
    /// The seats that have not gone out.
    active: SeatSet,
}

/// A hand in play. Every pile has its top card last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stores<G> {
    game: PhantomData<G>,
    still_in: StillIn,
    turn: Seat,
    rules: StoreRules,
    base: Rank,
    pig: Option<Card>,
    built: CardSet,
    drawn: Option<Card>,
    stock: Vec<Card>,
    stores: PerSeat<Vec<Card>, MOST_SEATS>,
    reserves: PerSeat<Vec<Card>, MOST_SEATS>,
    /// Whether the moves come from a record. Whoever hands one in knows the deal, so the next card is no secret.
    in_record: bool,
}

impl<G> Stores<G> {
    /// Returns the active seats that have nothing left to get rid of. There are none while the stock lasts or a drawn
    /// card waits.
    fn cleared(&self) -> SeatSet {
        if !self.stock.is_empty() || self.drawn.is_some() {
            return SeatSet::EMPTY;
        }
        let is_clear =
            |&seat: &Seat| self.stores[seat].iter().chain(&self.reserves[seat]).all(|&card| self.rules.is_dead(card));
        self.still_in.seats.iter().filter(is_clear).collect()
    }

    fn gone_out(&self) -> SeatSet {
        Seat::all(self.stores.seats()).filter(|&seat| !self.still_in.seats.contains(seat)).collect()
    }

    fn live(&self) -> Option<Card> {
        self.drawn.or(self.stores[self.turn].last().copied())
    }

    fn fits_pig(&self, card: Card) -> bool {
        card.rank().number() == self.pig.map_or(self.base.number(), |top| top.rank().number() + 1)
    }

    fn fits_store(&self, card: Card, seat: Seat) -> bool {
        let ace_on_two = |top: &Card| !self.rules.dead_aces && (card.rank(), top.rank()) == (Rank::Ace, Rank::Two);
        self.stores[seat].last().is_some_and(|top| card.rank().number() + 1 == top.rank().number() || ace_on_two(top))
    }

    fn receivers(&self) -> SeatSet {
        let seats = self.stores.seats();
        if self.rules.neighbours_only {
            SeatSet::of(self.turn.next(seats)).with(self.turn.previous(seats))
        } else {
            self.still_in.seats.without(self.turn)
        }
    }

    /// Returns the card that a draw would turn up. A store that is turned over shows its bottom card first.
    fn next_draw(&self) -> Option<Card> {
        let turned_over = || self.stores[self.turn].iter().find(|&&card| !self.rules.is_dead(card));
        self.stock.last().or(self.reserves[self.turn].last()).or_else(turned_over).copied()
    }

    fn forced_build(&self) -> Option<Card> {
        self.live().filter(|&card| self.rules.must_build && self.fits_pig(card))
    }

    fn check(&self, action: StoreAction) -> Result<(), Refusal> {
        use StoreAction::{Build, Draw, Give, Keep};
        if let Some(card) = self.forced_build().filter(|_| !matches!(action, Build { .. })) {
            return Err(Code::IllegalMove.because("stores-must-build").with("card", card));
        }
        Err(match action {
            Draw { .. } if self.drawn.is_some() => wrong_phase("stores-due-place"),
            Keep { .. } if self.drawn.is_none() => wrong_phase("stores-due-draw"),
            Draw { card } if Some(card) != self.next_draw() => {
                Code::CardNotHeld.because("stores-not-next").with("card", card)
            }
            Build { card } | Give { card, .. } | Keep { card } if Some(card) != self.live() => {
                Code::CardNotHeld.because("stores-not-live").with("card", card)
            }
            Build { card } if !self.fits_pig(card) => {
                Code::IllegalCard.because("stores-misfits-pig").with("card", card)
            }
            Give { to, .. } if !self.receivers().contains(to) => {
                Code::IllegalMove.because("stores-cannot-give-to").with("seat", self.turn).with("to", to)
            }
            Give { card, to } if !self.fits_store(card, to) => {
                Code::IllegalCard.because("stores-misfits-store").with("card", card).with("to", to)
            }
            _ => return Ok(()),
        })
    }

    fn lift_live(&mut self) {
        if self.drawn.take().is_none() {
            self.stores[self.turn].pop();
        }
    }

    fn draw(&mut self) {
        let store = &mut self.stores[self.turn];
        let reserve = &mut self.reserves[self.turn];
        if self.stock.is_empty() && reserve.is_empty() {
            reserve.extend(store.extract_if(.., |card| !self.rules.is_dead(*card)));
            reserve.reverse();
        }
        self.drawn = self.stock.pop().or_else(|| reserve.pop());
    }
}

impl<G: Storing> Play for Stores<G> {
    type Game = G;
    type Context = ();
    type Deal = StoreDeal;
    type Action = StoreAction;
    type View = StoresView;

    fn context(_: &G, _: Table<G::Options>, _: &Tally) {}

    fn pack(table: Table<G::Options>) -> Pack {
        G::rules(table.options).pack.into()
    }

    fn shuffle(table: Table<G::Options>, (): &(), rng: &mut Rng) -> StoreDeal {
        let rules = G::rules(table.options);
        let centre = Shuffled::new(rules.pack.in_rank(rules.base()), rng).rest()[0];
        let mut pack = Shuffled::new(rules.pack - centre, rng);
        StoreDeal { centre, stores: pack.take(table.seats.into()), stock: pack.rest() }
    }

    fn begin(table: Table<G::Options>, (): &(), deal: &StoreDeal) -> Result<Self, Refusal> {
        let rules = G::rules(table.options);
        let seats = table.seats;
        let mut check = DealCheck::new(rules.pack);
        if check.card("/centre", deal.centre)?.rank() != rules.base() {
            return Err(Code::BadDeal.because("stores-centre-not-base").with("rank", rules.base()).under("/centre"));
        }
        check.pile("/stores", &deal.stores, seats.into())?;
        check.rest("/stock", &deal.stock)?;
        Ok(Stores {
            game: PhantomData,
            still_in: StillIn::new(seats, rules.move_limit),
            turn: table.eldest(),
            rules,
            base: rules.base(),
            pig: Some(deal.centre),
            built: deal.centre.into(),
            drawn: None,
            stock: deal.stock.iter().rev().copied().collect(),
            stores: deal.stores.iter().map(|&card| vec![card]).collect(),
            reserves: PerSeat::filled(seats, Vec::new()),
            in_record: false,
        })
    }

    fn follow_record(&mut self) {
        self.in_record = true;
    }

    fn is_over(&self) -> bool {
        self.still_in.is_over() || (self.rules.ends_at_first_out && self.still_in.seats.len() < self.stores.len())
    }

    fn legal(&self, legal: &mut Legal<StoreAction>) {
        let seat = self.turn;
        if let Some(card) = self.forced_build() {
            return legal.add(seat, StoreAction::Build { card });
        }
        if let Some(card) = self.live() {
            legal.extend(seat, self.fits_pig(card).then_some(StoreAction::Build { card }));
            let takers = self.receivers().iter().filter(|&to| self.fits_store(card, to));
            legal.extend(seat, takers.map(|to| StoreAction::Give { card, to }));
        }
        match (self.drawn, self.next_draw()) {
            (Some(card), _) => legal.add(seat, StoreAction::Keep { card }),
            (None, Some(card)) if self.in_record => legal.add(seat, StoreAction::Draw { card }),
            (None, Some(card)) => legal.turn_up(seat, StoreAction::Draw { card }, "card"),
            (None, None) => {}
        }
    }

    fn apply(&mut self, seat: Seat, &action: &StoreAction) -> Result<(), Refusal> {
        check_turn(seat, self.turn)?;
        self.check(action)?;
        self.still_in.count_move();
        match action {
            StoreAction::Draw { .. } => self.draw(),
            StoreAction::Build { card } => {
                self.lift_live();
                self.built |= card;
                let last = if self.rules.dead_aces { Rank::King } else { Rank::Ace };
                self.pig = (card.rank() != last).then_some(card);
            }
            StoreAction::Give { card, to } => {
                self.lift_live();
                self.stores[to].push(card);
            }
            StoreAction::Keep { card } => {
                self.lift_live();
                self.stores[seat].push(card);
                self.turn = self.still_in.after(seat);
            }
        }
        self.cleared().iter().for_each(|seat| self.still_in.seats.remove(seat));
        self.turn = self.still_in.at_or_after(self.turn);
        Ok(())
    }

    /// Makes simulated players seldom miss a chance, so that their hands come to an end.
    fn weight(&self, action: &StoreAction) -> usize {
        match action {
            StoreAction::Build { .. } => 400,
            StoreAction::Give { .. } => 20,
            StoreAction::Draw { .. } | StoreAction::Keep { .. } => 1,
        }
    }

    fn summary(&self) -> Result<G::Summary, Refusal> {
        Ok(G::summary(self.gone_out(), self.still_in.last()))
    }

    fn view(&self, _: Viewer) -> StoresView {
        let holding = |(seat, store): (Seat, &Vec<Card>)| Holding {
            top: store.last().copied(),
            store: store.len(),
            reserve: self.reserves[seat].len(),
        };
        StoresView {
            pig: self.pig,
            drawn: self.drawn,
            stock: self.stock.len(),
            holdings: self.stores.by_seat().map(holding).collect(),
            active: self.still_in.seats,
        }
    }

    fn table(&self, _: Viewer) -> Tableau {
        let own = |(seat, store): (Seat, &Vec<Card>)| {
            let reserve = Zone::closed(Place::Packet, self.reserves[seat].len()).of(seat);
            [Zone::topped(Place::Store, store, 1).of(seat)].into_iter().chain(reserve.if_any())
        };
        Tableau::default()
            .zones(self.stores.by_seat().flat_map(own))
            .zone(Zone::closed(Place::Stock, self.stock.len()))
            .zone(Zone::open(Place::Drawn, self.drawn))
            .zone(
                Zone::closed(if self.pig.is_some() { Place::Pig } else { Place::Discards }, self.built.len())
                    .showing(self.pig),
            )
            .all_but(self.still_in.seats, self.stores.seats(), About::GoneOut)
            .due(if self.drawn.is_some() { Due::Place } else { Due::PlayOrDraw })
    }

    fn cards(&self) -> Whereabouts {
        let face_down = self.reserves.iter().flatten().chain(&self.stock);
        Whereabouts::default().open(self.built).open(self.drawn).open(self.stores.iter().flatten()).hidden(face_down)
    }
}
