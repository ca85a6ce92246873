//! A hand, card by card.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::options::Layout;
use super::{ALL_POINTS, BID_STEP, KITTY_SIZE, Options, Summary, TwoHundred, points, unseen};
use crate::rules::parts::{
    Auction, Bid, Card, CardSet, DealCheck, Duty, PerSeat, Played, Ranking, SeatSet, SeenCards, Shuffled, Suit, Trick,
    Whereabouts, check_held, check_turn, wrong_phase,
};
use crate::rules::tableau::{About, Due, Pack, Place, Stance, Tableau, Zone};
use crate::rules::{Choice, Code, Legal, Move, Play, Refusal, Rng, Seat, Secret, Side, Table, Tally, Viewer};

/// The cards as dealt. A record of a whole hand may leave out the hands and the stock, or the whole deal.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// The cards dealt to each seat; empty for one that sits out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hands: Vec<Vec<Card>>,
    /// The four cards of the kitty, if there is one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kitty: Vec<Card>,
    /// With two players, the other cards, top first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stock: Vec<Card>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Promises points.
    Bid {
        /// The points promised: a multiple of 5, higher than the last bid.
        amount: u16,
    },
    /// Leaves the auction.
    Pass,
    /// The declarer puts cards aside after taking the kitty.
    Discard {
        /// Any four cards that the declarer holds.
        cards: CardSet,
    },
    /// The declarer names trumps before leading.
    Trump {
        /// The suit that becomes trumps.
        suit: Suit,
    },
    /// Plays to the trick. A first lead with no trumps named makes its suit trumps.
    Play {
        /// The card played, which must be of the suit led if the seat has one.
        card: Card,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Auction,
    Discard,
    Play,
    Over,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The stage of the hand.
    phase: Phase,
    /// The cards that each seat holds.
    hands: Vec<SeenCards>,
    /// The seats that are still in the auction.
    bidders: SeatSet,
    /// The highest bid so far, and then the contract.
    bid: Option<Bid>,
    /// The kitty, and then the declarer's discards.
    kitty: SeenCards,
    /// How many cards are left in the stock.
    stock: usize,
    /// The trump suit; null until it is named or led.
    trump: Option<Suit>,
    /// The cards played to the current trick, from the lead on.
    trick: Vec<Played>,
    /// The points that each side has taken.
    points: Vec<u16>,
}

/// The cards that two players have yet to draw, the next one last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Stock {
    Dealt(Vec<Card>),
    /// The cards that each seat draws, which is all that can be worked out without the deal. `None` is a card that is
    /// never played.
    BySeat(Vec<Vec<Option<Card>>>),
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    options: Options,
    layout: Layout,
    phase: Phase,
    turn: Seat,
    hands: PerSeat<CardSet>,
    kitty: CardSet,
    stock: Stock,
    auction: Auction,
    have_bid: SeatSet,
    trick: Trick,
    tricks_left: usize,
    won: PerSeat<CardSet>,
}

impl Hand {
    fn new(table: Table<Options>, layout: Layout, hands: PerSeat<CardSet>, kitty: CardSet, stock: Stock) -> Hand {
        let auction = Auction::new(layout.bidders, table.dealer, table.options.min_bid, BID_STEP);
        Hand {
            options: *table.options,
            layout,
            phase: Phase::Auction,
            turn: auction.turn,
            hands,
            kitty,
            stock,
            auction,
            have_bid: SeatSet::EMPTY,
            trick: Trick::new(&Ranking::NATURAL, Duty::FOLLOW, None),
            tricks_left: layout.tricks(),
            won: PerSeat::filled(table.seats, CardSet::EMPTY),
        }
    }

    fn declarer(&self) -> Option<Seat> {
        self.auction.high.filter(|_| self.phase != Phase::Auction).map(|bid| bid.seat)
    }

    fn must_bid(&self) -> bool {
        self.options.dealer_must_bid && self.auction.high.is_none() && self.auction.bidders.len() == 1
    }

    fn bid(&mut self, amount: u16) -> Result<(), Refusal> {
        if amount > ALL_POINTS {
            return Err(Code::IllegalBid.because("bid-too-high").with("amount", amount).with("most", ALL_POINTS));
        }
        self.auction.check(amount)?;
        self.auction.bid(amount);
        self.have_bid.insert(self.turn);
        if self.options.single_round_auction {
            self.auction.bidders.remove(self.turn);
        }
        self.continue_auction();
        Ok(())
    }

    fn pass(&mut self) -> Result<(), Refusal> {
        if self.must_bid() {
            return Err(Code::IllegalBid.because("two-hundred-dealer-must-bid"));
        }
        self.auction.pass();
        self.continue_auction();
        Ok(())
    }

    fn continue_auction(&mut self) {
        match self.auction.high {
            Some(Bid { seat, amount }) if amount == ALL_POINTS || self.auction.is_over() => {
                self.hands[seat] |= std::mem::take(&mut self.kitty);
                self.phase = if self.layout.kitty { Phase::Discard } else { Phase::Play };
                self.turn = seat;
            }
            None if self.auction.is_over() => self.phase = Phase::Over,
            _ => self.turn = self.auction.turn,
        }
    }

    fn discard(&mut self, cards: CardSet) -> Result<(), Refusal> {
        check_held(self.turn, self.hands[self.turn], cards)?;
        if cards.len() != KITTY_SIZE {
            return Err(Code::IllegalMove.because("two-hundred-discard-four"));
        }
        self.hands[self.turn] -= cards;
        self.kitty = cards;
        self.phase = Phase::Play;
        Ok(())
    }

    fn play(&mut self, card: Card) -> Result<(), Refusal> {
        let seat = self.turn;
        self.trick.check(seat, self.hands[seat], card)?;
        self.hands[seat] -= card;
        self.trick.trump.get_or_insert(card.suit());
        self.trick.play(seat, card);
        self.turn = self.layout.players.after(seat);
        let Some((winner, cards)) = self.trick.gather(self.layout.players.len()) else { return Ok(()) };
        self.won[winner] |= cards;
        self.turn = winner;
        self.tricks_left -= 1;
        if self.tricks_left == 0 {
            self.phase = Phase::Over;
        }
        if self.layout.draws {
            self.draw(winner);
            self.draw(winner.next(2));
        }
        Ok(())
    }

    fn draw(&mut self, seat: Seat) {
        let drawn = match &mut self.stock {
            Stock::Dealt(cards) => cards.pop(),
            Stock::BySeat(cards) => cards[seat.index()].pop().flatten(),
        };
        self.hands[seat] |= CardSet::from_iter(drawn);
    }

    fn undrawn(&self) -> Vec<Card> {
        match &self.stock {
            Stock::Dealt(cards) => cards.clone(),
            Stock::BySeat(cards) => cards.iter().flatten().flatten().copied().collect(),
        }
    }

    fn points_by_side(&self) -> Vec<u16> {
        let mut by_side = vec![0; self.layout.sides.into()];
        for (seat, &cards) in self.won.by_seat() {
            let scorer = if self.layout.bidders.contains(seat) { seat } else { self.declarer().unwrap_or(seat) };
            by_side[self.layout.side(scorer).index()] += points(cards);
        }
        by_side
    }
}

impl Play for Hand {
    type Game = TwoHundred;
    /// The side that sits out.
    type Context = Option<Side>;
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(game: &TwoHundred, _: Table<Options>, _: &Tally) -> Option<Side> {
        game.sitting_out
    }

    fn pack(table: Table<Options>) -> Pack {
        Layout::new(table.options, table.seats, None).pack.into()
    }

    fn shuffle(table: Table<Options>, sitting_out: &Option<Side>, rng: &mut Rng) -> Deal {
        let layout = Layout::new(table.options, table.seats, *sitting_out);
        let mut pack = Shuffled::new(layout.pack, rng);
        let hands = pack.hands(table.seats, |seat| layout.dealt_to(seat));
        Deal { hands, kitty: pack.take(layout.kitty_size()), stock: pack.rest() }
    }

    fn begin(table: Table<Options>, sitting_out: &Option<Side>, deal: &Deal) -> Result<Hand, Refusal> {
        let layout = Layout::new(table.options, table.seats, *sitting_out);
        let mut check = DealCheck::new(layout.pack);
        let hands = check.hands("/hands", &deal.hands, table.seats, |seat| layout.dealt_to(seat))?;
        let kitty = check.pile("/kitty", &deal.kitty, layout.kitty_size())?;
        if layout.draws || !deal.stock.is_empty() {
            check.rest("/stock", &deal.stock)?;
        }
        Ok(Hand::new(table, layout, hands, kitty, Stock::Dealt(deal.stock.iter().rev().copied().collect())))
    }

    fn begin_record(
        table: Table<Options>,
        sitting_out: &Option<Side>,
        deal: Option<&Deal>,
        moves: &[Move<Action>],
    ) -> Result<Hand, Refusal> {
        let layout = Layout::new(table.options, table.seats, *sitting_out);
        let kitty = match deal {
            Some(deal) if !deal.hands.is_empty() || !deal.stock.is_empty() => {
                return Hand::begin(table, sitting_out, deal);
            }
            Some(deal) if !deal.kitty.is_empty() => {
                DealCheck::new(layout.pack).pile("/kitty", &deal.kitty, layout.kitty_size())?
            }
            _ => CardSet::EMPTY,
        };
        let (hands, stock) = unseen::deal(table.seats, &layout, kitty, moves);
        Ok(Hand::new(table, layout, hands, kitty, stock))
    }

    /// With two players and no deal, a card that is played again could pass for one that was drawn since.
    fn refuse_if_new(moves: &[Move<Action>]) -> Option<(usize, Refusal)> {
        let mut played = CardSet::EMPTY;
        for (index, made) in moves.iter().enumerate() {
            let (Some(seat), Action::Play { card }) = (made.seat, made.action) else { continue };
            if played.contains(card) {
                return Some((index, Code::CardNotHeld.because("card-not-held").with("seat", seat).with("card", card)));
            }
            played.insert(card);
        }
        None
    }

    fn least_deal(_: Table<Options>, _: Deal) -> Option<Deal> {
        Some(Deal { hands: Vec::new(), kitty: Vec::new(), stock: Vec::new() })
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        let seat = self.turn;
        let hand = self.hands[self.turn];
        match self.phase {
            Phase::Auction => {
                legal.extend(seat, self.auction.amounts(ALL_POINTS).map(|amount| Action::Bid { amount }));
                legal.extend(seat, (!self.must_bid()).then_some(Action::Pass));
            }
            Phase::Discard => {
                let choice = Choice::Cards { from: hand, min: KITTY_SIZE as u8, max: KITTY_SIZE as u8 };
                legal.open(seat, Action::Discard { cards: CardSet::EMPTY }, "cards", choice);
            }
            Phase::Play | Phase::Over => {
                if self.trick.trump.is_none() {
                    legal.extend(seat, Suit::ALL.map(|suit| Action::Trump { suit }));
                }
                legal.extend(seat, self.trick.playable(hand).iter().map(|card| Action::Play { card }));
            }
        }
    }

    fn conceivable(&self, legal: &mut Legal<Action>) {
        if self.phase == Phase::Discard {
            let choice = Choice::Cards { from: self.layout.pack, min: KITTY_SIZE as u8, max: KITTY_SIZE as u8 };
            return legal.open(self.turn, Action::Discard { cards: CardSet::EMPTY }, "cards", choice);
        }
        legal.extend(self.turn, self.layout.pack.iter().map(|card| Action::Play { card }));
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let on_turn = check_turn(seat, self.turn);
        match (self.phase, *action) {
            (Phase::Auction, Action::Bid { amount }) => on_turn.and_then(|()| self.bid(amount)),
            (Phase::Auction, Action::Pass) => on_turn.and_then(|()| self.pass()),
            (Phase::Auction, _) => Err(wrong_phase("due-auction")),
            (Phase::Discard, Action::Discard { cards }) => on_turn.and_then(|()| self.discard(cards)),
            (Phase::Discard, _) => Err(wrong_phase("two-hundred-discard-four")),
            (_, Action::Trump { suit }) if self.trick.trump.is_none() => {
                on_turn.map(|()| self.trick.trump = Some(suit))
            }
            (_, Action::Play { card }) => on_turn.and_then(|()| self.play(card)),
            _ => Err(wrong_phase("due-play")),
        }
    }

    fn choose(&self, _: &Move<Action>, rng: &mut Rng) -> Action {
        Action::Discard { cards: Shuffled::new(self.hands[self.turn], rng).take(KITTY_SIZE).iter().collect() }
    }

    /// Makes simulated players pass or bid low. Bids at random are nearly all too high to make, and no match would end.
    fn weight(&self, action: &Action) -> usize {
        match *action {
            Action::Pass => 100,
            Action::Bid { amount } if amount <= self.options.min_bid + BID_STEP => 25,
            _ => 1,
        }
    }

    fn stance(action: &Action) -> Stance {
        if matches!(action, Action::Pass) { Stance::Pass } else { Stance::Ordinary }
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        let Some(Bid { seat, amount }) = self.auction.high else {
            return Ok(Summary { passed: true, ..Summary::default() });
        };
        let has_bid = |side| self.have_bid.iter().any(|bidder| self.layout.side(bidder) == side);
        let defenders = Side::all(self.layout.sides).filter(|&side| side != self.layout.side(seat));
        Ok(Summary {
            declarer: Some(seat),
            contract: Some(amount),
            points: Some(self.points_by_side()),
            also_bid: Some(defenders.filter(|&side| has_bid(side)).collect()),
            trump: self.trick.trump,
            kitty_discarded: self.layout.kitty.then(|| points(self.kitty)),
            passed: false,
        })
    }

    fn view(&self, viewer: Viewer) -> View {
        let sees_kitty = viewer == Viewer::Referee || self.declarer().is_some_and(|seat| viewer.sees(seat));
        View {
            phase: self.phase,
            hands: SeenCards::hands(&self.hands, viewer),
            bidders: if self.phase == Phase::Auction { self.auction.bidders } else { SeatSet::EMPTY },
            bid: self.auction.high,
            kitty: SeenCards::new(self.kitty, sees_kitty),
            stock: self.undrawn().len(),
            trump: self.trick.trump,
            trick: self.trick.played().to_vec(),
            points: self.points_by_side(),
        }
    }

    fn secret(&self, made: &Move<Action>) -> Option<Secret> {
        matches!(made.action, Action::Discard { .. })
            .then(|| Secret { field: "cards", seen_by: SeatSet::of(self.turn) })
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        let is_open = self.phase == Phase::Auction;
        let sees_kitty = viewer == Viewer::Referee || self.declarer().is_some_and(|seat| viewer.sees(seat));
        let bid = |Bid { seat, amount }| if is_open { About::Bid } else { About::Contract }.seat(seat).value(amount);
        let high = self.auction.high.map(|bid| bid.seat);
        let has_passed = |&seat: &Seat| is_open && !self.auction.bidders.contains(seat) && Some(seat) != high;
        let due = match self.phase {
            Phase::Auction => Some(Due::Bid),
            Phase::Discard => Some(Due::Discard),
            Phase::Play | Phase::Over => self.trick.trump.is_none().then_some(Due::LeadOrNameTrumps),
        };
        Tableau::of_hands(&self.hands, viewer)
            .zones(Zone::seen_if(sees_kitty, if is_open { Place::Kitty } else { Place::Aside }, self.kitty).if_any())
            .zones(
                Zone::closed(if self.layout.draws { Place::Stock } else { Place::Undealt }, self.undrawn().len())
                    .if_any(),
            )
            .trick(&self.trick)
            .won(&self.won)
            .all_but(self.layout.players, self.hands.seats(), About::SitsOut)
            .facts(self.auction.high.map(bid))
            .facts(self.layout.bidders.iter().filter(has_passed).map(|seat| About::Passed.seat(seat)))
            .facts(About::Points.by_side(self.points_by_side()).filter(|_| self.trick.last().number > 0))
            .due(due)
    }

    fn cards(&self) -> Whereabouts {
        Whereabouts::hands(&self.hands)
            .seen_by(self.declarer().into_iter().collect(), self.kitty)
            .hidden(self.undrawn())
            .open(self.trick.cards())
            .open(self.won.iter().copied().flatten())
    }
}
