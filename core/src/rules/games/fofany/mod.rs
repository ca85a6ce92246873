//! Fofany: pairs are thrown out and cards drawn blind, until someone is left with the mate of a hidden card.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::{
    Card, CardSet, DealCheck, Losers, PerSeat, SeatSet, SeenCards, Shuffled, StillIn, Whereabouts, check_held,
    check_turn, listed_number, looping_options, required_deal, wrong_phase,
};
use crate::rules::tableau::{self, About, Due, Place, Tableau, Zone};
use crate::rules::{
    Best, Choice, Code, Game, Legal, Move, Play, Reach, Refusal, Rng, Seat, Secret, Table, Tally, Viewer,
};

const MOST_SEATS: u8 = 15;

listed_number!(Pack: 32, 36, 52);

looping_options! {
    /// How many cards the pack has.
    pack: Pack = Pack(32),
}

/// The sheet keeps nothing besides totals.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Fofany {}

impl Game for Fofany {
    const ID: &'static str = "fofany";
    const SEATS: RangeInclusive<u8> = 2..=MOST_SEATS;
    const REASONS: &'static [&'static str] = Losers::REASONS;

    type Options = Options;
    type Summary = Losers;

    fn best(_: &Options) -> Best {
        Best::Lowest
    }

    fn forms(&self, _: &Options, ask: &Ask) -> Vec<HandForm> {
        Losers::forms(0..=1, ask)
    }

    fn reach(options: &Options, seats: u8) -> Reach {
        Reach::one_a_hand(options.hands, seats)
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Fofany, Refusal> {
        Ok(Fofany {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Losers, tally: &mut Tally) -> Result<(), Refusal> {
        summary.score(0..=1, table.options.hands, tally)
    }
}

/// The cards as dealt.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// The card put aside unseen.
    pub hidden: Card,
    /// The cards of each seat. All but the hidden card are dealt singly from the dealer's left.
    pub hands: Vec<Vec<Card>>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Throws out a pair that was dealt.
    Discard {
        /// Two cards of one rank.
        cards: CardSet,
    },
    /// Takes a card blind. A pair that it makes is thrown out at once.
    Draw {
        /// The card that is drawn.
        card: Card,
        /// The seat drawn from, which is the nearest active one on the right.
        from: Seat,
    },
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The cards that each seat holds.
    hands: Vec<SeenCards>,
    /// The pairs that have been thrown out.
    discarded: CardSet,
    /// The card put aside, shown when the hand is over.
    hidden: Option<Card>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    dealer: Seat,
    still_in: StillIn,
    turn: Seat,
    discarding: bool,
    hidden: Card,
    hands: PerSeat<CardSet, { MOST_SEATS as usize }>,
    discarded: CardSet,
    /// The last card drawn, and the seat that lost it and so has seen it.
    drawn: Option<(Card, Seat)>,
    /// How many moves of a whole record are still to be made.
    unread: Option<usize>,
}

fn dealt_to(table: Table<Options>, seat: Seat) -> usize {
    table.order().cycle().take(CardSet::pack(table.options.pack.0).len() - 1).filter(|&to| to == seat).count()
}

fn pairs(hand: CardSet) -> impl Iterator<Item = CardSet> {
    let with_later_mates = move |card: Card| {
        hand.in_rank(card.rank()).iter().filter(move |&mate| mate > card).map(move |mate| CardSet::of(card) | mate)
    };
    hand.iter().flat_map(with_later_mates)
}

impl Hand {
    /// Gives the turn to the first seat that holds a pair, or else to the first that draws.
    fn continue_discards(&mut self) {
        let discarder = self.dealer.round(self.hands.seats()).find(|&seat| pairs(self.hands[seat]).next().is_some());
        self.discarding = discarder.is_some();
        self.turn = discarder.unwrap_or(self.still_in.after(self.dealer));
    }

    /// Returns the nearest active seat on the right of the one on turn.
    fn source(&self) -> Seat {
        let others = self.still_in.seats.without(self.turn);
        self.turn.round(self.hands.seats()).rfind(|&seat| others.contains(seat)).unwrap_or(self.turn)
    }

    fn throw_out(&mut self, pair: CardSet) {
        self.hands[self.turn] -= pair;
        self.discarded |= pair;
    }

    fn discard(&mut self, cards: CardSet) -> Result<(), Refusal> {
        check_held(self.turn, self.hands[self.turn], cards)?;
        if pairs(cards).next() != Some(cards) {
            return Err(Code::IllegalMove.because("fofany-not-a-pair"));
        }
        self.throw_out(cards);
        self.still_in.drop_empty(&self.hands);
        self.continue_discards();
        Ok(())
    }

    fn draw(&mut self, card: Card, from: Seat) -> Result<(), Refusal> {
        let seat = self.turn;
        if from != self.source() {
            return Err(Code::IllegalMove.because("fofany-draw-from").with("seat", seat).with("from", self.source()));
        }
        check_held(from, self.hands[from], card)?;
        self.hands[from] -= card;
        self.hands[seat] |= card;
        self.drawn = Some((card, from));
        self.throw_out(pairs(self.hands[seat]).collect());
        self.still_in.drop_empty(&self.hands);
        self.turn = self.still_in.after(seat);
        Ok(())
    }
}

impl Play for Hand {
    type Game = Fofany;
    type Context = ();
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(_: &Fofany, _: Table<Options>, _: &Tally) {}

    fn pack(table: Table<Options>) -> tableau::Pack {
        CardSet::pack(table.options.pack.0).into()
    }

    fn shuffle(table: Table<Options>, (): &(), rng: &mut Rng) -> Deal {
        let mut pack = Shuffled::new(CardSet::pack(table.options.pack.0), rng);
        Deal { hands: pack.hands(table.seats, |seat| dealt_to(table, seat)), hidden: pack.rest()[0] }
    }

    fn begin(table: Table<Options>, (): &(), deal: &Deal) -> Result<Hand, Refusal> {
        let mut check = DealCheck::new(CardSet::pack(table.options.pack.0));
        let mut hand = Hand {
            dealer: table.dealer,
            still_in: StillIn::new(table.seats, table.options.move_limit),
            turn: table.eldest(),
            discarding: true,
            hidden: check.card("/hidden", deal.hidden)?,
            hands: check.hands("/hands", &deal.hands, table.seats, |seat| dealt_to(table, seat))?,
            discarded: CardSet::EMPTY,
            drawn: None,
            unread: None,
        };
        hand.continue_discards();
        Ok(hand)
    }

    fn begin_record(
        table: Table<Options>,
        (): &(),
        deal: Option<&Deal>,
        moves: &[Move<Action>],
    ) -> Result<Hand, Refusal> {
        let deal = required_deal(deal)?;
        Ok(Hand { unread: Some(moves.len()), ..Hand::begin(table, &(), deal)? })
    }

    /// Ends the hand at the move limit, or when one seat is left. That seat still throws out its pairs, unless the
    /// record stops there.
    fn is_over(&self) -> bool {
        let has_lost = self.still_in.last().is_some() && (!self.discarding || self.unread == Some(0));
        has_lost || self.still_in.is_at_move_limit()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        if self.discarding {
            legal.extend(self.turn, pairs(self.hands[self.turn]).map(|cards| Action::Discard { cards }));
        } else {
            legal.open(self.turn, Action::Draw { card: self.hidden, from: self.source() }, "card", Choice::Chance);
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let on_turn = check_turn(seat, self.turn);
        match (*action, self.discarding) {
            (Action::Discard { cards }, true) => on_turn.and_then(|()| self.discard(cards)),
            (Action::Draw { card, from }, false) => on_turn.and_then(|()| self.draw(card, from)),
            (_, true) => Err(wrong_phase("fofany-due-discard")),
            (_, false) => Err(wrong_phase("fofany-due-draw")),
        }?;
        self.still_in.count_move();
        self.unread = self.unread.map(|moves| moves.saturating_sub(1));
        Ok(())
    }

    fn choose(&self, listed: &Move<Action>, rng: &mut Rng) -> Action {
        let from = self.source();
        Shuffled::new(self.hands[from], rng).card().map_or(listed.action, |card| Action::Draw { card, from })
    }

    fn summary(&self) -> Result<Losers, Refusal> {
        Ok(Losers::of(self.still_in.last()))
    }

    fn view(&self, viewer: Viewer) -> View {
        let hidden = (viewer == Viewer::Referee || self.is_over()).then_some(self.hidden);
        View { hands: SeenCards::hands(&self.hands, viewer), discarded: self.discarded, hidden }
    }

    fn secret(&self, made: &Move<Action>) -> Option<Secret> {
        let Action::Draw { from, .. } = made.action else { return None };
        Some(Secret { field: "card", seen_by: SeatSet::of(self.turn).with(from) })
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        Tableau::of_hands(&self.hands, viewer)
            .zone(Zone::seen_if(viewer == Viewer::Referee || self.is_over(), Place::Aside, self.hidden.into()))
            .zone(Zone::closed(Place::Discards, self.discarded.len()))
            .all_but(self.still_in.seats, self.hands.seats(), About::GoneOut)
            .due(if self.discarding { Due::DiscardPair } else { Due::Draw })
    }

    fn cards(&self) -> Whereabouts {
        let cards = Whereabouts::hands(&self.hands).open(self.discarded).hidden([self.hidden]);
        let cards = cards.shown(self.is_over().then_some(self.hidden));
        self.drawn.into_iter().fold(cards, |cards, (card, from)| cards.shown_to(SeatSet::of(from), [card]))
    }
}
