//! Eroshki: players swap cards until they hold three of a suit, and whoever cannot loses.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::form::{Ask, Field, HandForm};
use crate::rules::parts::{
    Card, CardSet, DealCheck, Losers, PerSeat, SeatSet, SeenCards, Shuffled, StillIn, Suit, Whereabouts, check_held,
    check_turn, listed_number, looping_options, wrong_phase,
};
use crate::rules::tableau::{self, About, Due, Tableau};
use crate::rules::{Best, Code, Game, Legal, Move, Play, Reach, Refusal, Rng, Seat, Secret, Table, Tally, Viewer};

const HAND_SIZE: usize = 3;
const MOST_SEATS: u8 = 10;
/// The most seats that can lose a hand. Three players hold nine cards, and so always three of some suit.
const MOST_LOSERS: usize = 2;

listed_number!(Pack: 32, 36, 52);

looping_options! {
    /// How many cards the pack has.
    pack: Pack = Pack(36),
    /// Whether a card may be offered to any active seat, or only to the next.
    exchange: Exchange = Exchange::Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Exchange {
    Any,
    Left,
}

/// The sheet keeps nothing besides totals.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Eroshki {}

impl Game for Eroshki {
    const ID: &'static str = "eroshki";
    const SEATS: RangeInclusive<u8> = 2..=MOST_SEATS;
    const REASONS: &'static [&'static str] = Losers::REASONS;

    type Options = Options;
    type Summary = Losers;

    fn best(_: &Options) -> Best {
        Best::Lowest
    }

    fn forms(&self, _: &Options, ask: &Ask) -> Vec<HandForm> {
        Losers::forms(0..=MOST_LOSERS, ask)
    }

    fn option_field(field: Field) -> Field {
        if field.name == "exchange" { field.only_with(3..=*Self::SEATS.end()) } else { field }
    }

    fn reach(options: &Options, seats: u8) -> Reach {
        Reach::one_a_hand(options.hands, seats)
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Eroshki, Refusal> {
        Ok(Eroshki {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Losers, tally: &mut Tally) -> Result<(), Refusal> {
        summary.score(0..=MOST_LOSERS, table.options.hands, tally)
    }
}

/// The cards as dealt.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// Three cards for each seat.
    pub hands: Vec<Vec<Card>>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Offers a card face down.
    Offer {
        /// The held card that is offered.
        card: Card,
        /// Another active seat, which must answer.
        to: Seat,
    },
    /// Gives a card for the one offered.
    Answer {
        /// One of the seat's own three cards.
        card: Card,
    },
}

/// An offer that waits for its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
struct Offer {
    /// The seat that made the offer.
    seat: Seat,
    /// The seat that must answer the offer.
    to: Seat,
    /// The card offered, which only its holder sees.
    card: Option<Card>,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The cards that each seat holds. A seat that has gone out shows them.
    hands: Vec<SeenCards>,
    /// The seats that have not gone out.
    active: SeatSet,
    /// The offer that waits for an answer.
    offer: Option<Offer>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    exchange: Exchange,
    still_in: StillIn,
    /// The seat that is to offer, or whose offer waits for an answer.
    turn: Seat,
    hands: PerSeat<CardSet, { MOST_SEATS as usize }>,
    offered: Option<(Card, Seat)>,
    /// The card last given in answer, and the seat that gave it and so has seen it.
    answered: Option<(Card, Seat)>,
}

fn has_three_of_a_suit(cards: CardSet) -> bool {
    Suit::ALL.iter().any(|&suit| cards.in_suit(suit).len() >= HAND_SIZE)
}

impl Hand {
    /// Puts out those who have their suit, and gives the turn to the next seat after `last`.
    fn settle(&mut self, last: Seat) {
        self.still_in.seats = self.hands.seats_where(|&hand| !has_three_of_a_suit(hand));
        self.turn = self.still_in.after(last);
    }

    /// Returns whether nobody who is left can go out, as is always so for one player alone.
    fn is_stuck(&self) -> bool {
        !has_three_of_a_suit(self.still_in.seats.iter().map(|seat| self.hands[seat]).collect())
    }

    fn partners(&self) -> SeatSet {
        match self.exchange {
            Exchange::Any => self.still_in.seats.without(self.turn),
            Exchange::Left => SeatSet::of(self.still_in.after(self.turn)),
        }
    }
}

impl Play for Hand {
    type Game = Eroshki;
    type Context = ();
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(_: &Eroshki, _: Table<Options>, _: &Tally) {}

    fn pack(table: Table<Options>) -> tableau::Pack {
        CardSet::pack(table.options.pack.0).into()
    }

    fn shuffle(table: Table<Options>, (): &(), rng: &mut Rng) -> Deal {
        Deal { hands: Shuffled::new(CardSet::pack(table.options.pack.0), rng).hands(table.seats, |_| HAND_SIZE) }
    }

    fn begin(table: Table<Options>, (): &(), deal: &Deal) -> Result<Hand, Refusal> {
        let mut hand = Hand {
            exchange: table.options.exchange,
            still_in: StillIn::new(table.seats, table.options.move_limit),
            turn: table.eldest(),
            hands: DealCheck::new(CardSet::pack(table.options.pack.0)).hands(
                "/hands",
                &deal.hands,
                table.seats,
                |_| HAND_SIZE,
            )?,
            offered: None,
            answered: None,
        };
        hand.settle(table.dealer);
        Ok(hand)
    }

    fn is_over(&self) -> bool {
        self.is_stuck() || self.still_in.is_at_move_limit()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        if let Some((_, to)) = self.offered {
            return legal.extend(to, self.hands[to].iter().map(|card| Action::Answer { card }));
        }
        for card in self.hands[self.turn] {
            legal.extend(self.turn, self.partners().iter().map(|to| Action::Offer { card, to }));
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        match (*action, self.offered) {
            (Action::Offer { .. }, Some(_)) => return Err(wrong_phase("eroshki-due-answer")),
            (Action::Answer { .. }, None) => return Err(wrong_phase("eroshki-due-offer")),
            (Action::Offer { card, to }, None) => {
                check_turn(seat, self.turn)?;
                check_held(seat, self.hands[seat], card)?;
                if !self.partners().contains(to) {
                    return Err(Code::IllegalMove.because("eroshki-cannot-offer-to").with("seat", seat).with("to", to));
                }
                self.offered = Some((card, to));
            }
            (Action::Answer { card }, Some((offered, to))) => {
                check_turn(seat, to)?;
                check_held(seat, self.hands[seat], card)?;
                self.hands[seat] = (self.hands[seat] - card) | offered;
                self.hands[self.turn] = (self.hands[self.turn] - offered) | card;
                (self.offered, self.answered) = (None, Some((card, seat)));
                self.settle(self.turn);
            }
        }
        self.still_in.count_move();
        Ok(())
    }

    /// Makes a simulated player mostly keep two of a suit together.
    fn weight(&self, action: &Action) -> usize {
        let (Action::Offer { card, .. } | Action::Answer { card }) = *action;
        let hand = self.hands[self.offered.map_or(self.turn, |(_, to)| to)];
        if hand.in_suit(card.suit()).len() == 1 { 6 } else { 1 }
    }

    fn summary(&self) -> Result<Losers, Refusal> {
        Ok(Losers::of(if self.is_stuck() { self.still_in.seats } else { SeatSet::EMPTY }.iter()))
    }

    fn view(&self, viewer: Viewer) -> View {
        let active = self.still_in.seats;
        let seen = |(seat, &hand)| SeenCards::new(hand, viewer.sees(seat) || !active.contains(seat));
        let offer = |(card, to)| Offer { seat: self.turn, to, card: viewer.sees(self.turn).then_some(card) };
        View { hands: self.hands.by_seat().map(seen).collect(), active, offer: self.offered.map(offer) }
    }

    fn secret(&self, _: &Move<Action>) -> Option<Secret> {
        let answerer = self.offered.map_or(SeatSet::EMPTY, |(_, to)| SeatSet::of(to));
        Some(Secret { field: "card", seen_by: answerer.with(self.turn) })
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        let active = self.still_in.seats;
        let offer = |(card, _)| About::Offers.seat(self.turn).cards(viewer.sees(self.turn).then_some(card));
        Tableau::of_hands_seen(&self.hands, |seat| viewer.sees(seat) || !active.contains(seat))
            .all_but(active, self.hands.seats(), About::GoneOut)
            .facts(self.offered.map(offer))
            .due(if self.offered.is_some() { Due::AnswerOffer } else { Due::Offer })
    }

    fn cards(&self) -> Whereabouts {
        let gone_out = self.hands.iter().copied().filter(|&hand| has_three_of_a_suit(hand));
        let cards = Whereabouts::hands(&self.hands).shown(gone_out.flatten());
        self.answered.into_iter().fold(cards, |cards, (card, seat)| cards.shown_to(SeatSet::of(seat), [card]))
    }
}
