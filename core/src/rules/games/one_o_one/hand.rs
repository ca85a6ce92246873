//! A hand, card by card.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::sheet::acting_dealer;
use super::{Finish, OneOOne, Opening, Options, PACK, Summary};
use crate::rules::parts::{
    Card, CardSet, DealCheck, Rank, SeatSet, SeenCards, Shedding, Shuffled, Suit, Whereabouts, check_held, wrong_phase,
};
use crate::rules::{Code, Legal, Move, Play, Refusal, Rng, Seat, Secret, Table, Tally, Viewer};

const HAND_SIZE: usize = 5;

/// The cards as dealt.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// Five cards for each seat, but four for a dealer who turns the start card, and none for a seat that is out.
    pub hands: Vec<Vec<Card>>,
    /// The card that begins the pile, as if the dealer had played it. Left out when the opening is `chosen`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start_card: Option<Card>,
    /// The other cards, top first.
    pub stock: Vec<Card>,
}

/// A move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Puts a card on the pile.
    Play {
        /// A queen, or a card of the top card's suit or rank.
        card: Card,
        /// The suit that a queen names. A last card need not name one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        suit: Option<Suit>,
    },
    /// The dealer names a suit for a queen that was turned up.
    Choose {
        /// The suit named, which may be any.
        suit: Suit,
    },
    /// Takes one card from the stock.
    Draw,
    /// Ends the turn after a draw, or when there is nothing to draw.
    Pass,
    /// Draws the cards of a penalty, and ends the turn.
    Take,
    /// Makes a new stock when a draw has run out of cards. This move has no seat.
    Reshuffle {
        /// All the pile but its top card, in their new order from the top.
        cards: Vec<Card>,
    },
}

/// What the seat on turn has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Open,
    Choose,
    Play,
    Drawn,
    Cover,
    Penalty,
    Over,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// What the seat on turn has to do: open the pile, choose a suit, play, play or pass having drawn, cover its own
    /// card, or face a penalty.
    phase: Phase,
    /// The seat on turn.
    turn: Seat,
    /// The cards that each seat holds.
    hands: Vec<SeenCards>,
    /// The seats that were dealt in.
    active: SeatSet,
    /// How many cards are left to draw.
    stock: usize,
    /// How many cards the pile holds.
    pile: usize,
    /// The pile's top card.
    top: Option<Card>,
    /// The suit named for a queen on top.
    suit: Option<Suit>,
    /// How many cards the seat on turn must take.
    penalty: usize,
    /// How many cards the seat on turn has yet to draw once the pile is reshuffled.
    owed: usize,
    /// The seat that has played its last card.
    winner: Option<Seat>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    options: Options,
    /// The hands and the stock. The pile under its top card is kept as the discards.
    cards: Shedding,
    top: Option<Card>,
    named: Option<Suit>,
    phase: Phase,
    turn: Seat,
    penalty: usize,
    /// How many cards are still to be drawn. It is more than 0 only while a reshuffle is due.
    owed: usize,
    winner: Option<Seat>,
}

impl Hand {
    pub(super) fn new(options: Options, cards: Shedding, top: Option<Card>, turn: Seat) -> Hand {
        let phase = if top.is_some() { Phase::Play } else { Phase::Open };
        Hand { options, cards, top, named: None, phase, turn, penalty: 0, owed: 0, winner: None }
    }

    fn held(&self) -> CardSet {
        self.cards.hands[self.turn]
    }

    /// Returns the cards in hand that could be played now.
    fn playable(&self) -> CardSet {
        let Some(top) = self.top else { return self.held() };
        let same_rank = CardSet::rank(top.rank());
        let can_stack = self.options.stacking && self.winner.is_none() && top.rank() != Rank::King;
        let fitting = match self.phase {
            Phase::Penalty if can_stack => same_rank,
            Phase::Penalty | Phase::Choose => CardSet::EMPTY,
            _ => same_rank | CardSet::suit(self.named.unwrap_or(top.suit())) | CardSet::rank(Rank::Queen),
        };
        self.held() & fitting
    }

    fn has_cards_to_draw(&self) -> bool {
        self.cards.stock_size() > 0 || !self.cards.discards.is_empty()
    }

    /// Returns the message key of the rule that forbids a draw in an ordinary turn or a cover, if one does.
    fn bar_to_draw(&self) -> Option<&'static str> {
        if self.phase == Phase::Drawn {
            Some("one-o-one-one-draw")
        } else if !self.options.free_draw && !self.playable().is_empty() {
            Some("one-o-one-must-play")
        } else {
            (!self.has_cards_to_draw()).then_some("one-o-one-nothing-to-draw")
        }
    }

    /// Returns the message key of the rule that forbids a pass in an ordinary turn or a cover, if one does.
    fn bar_to_pass(&self) -> Option<&'static str> {
        let can_play = !self.playable().is_empty();
        match self.phase {
            Phase::Drawn => (can_play && !self.options.free_draw).then_some("one-o-one-must-play"),
            _ if !can_play && !self.has_cards_to_draw() => None,
            Phase::Cover => Some("one-o-one-must-cover"),
            _ if self.bar_to_draw().is_none() => Some("one-o-one-draw-first"),
            _ => Some("one-o-one-must-play"),
        }
    }

    fn obey(&self, bar: Option<&'static str>) -> Result<(), Refusal> {
        bar.map_or(Ok(()), |key| Err(Code::IllegalMove.because(key).with("seat", self.turn)))
    }

    fn play(&mut self, card: Card, suit: Option<Suit>) -> Result<(), Refusal> {
        check_held(self.turn, self.held(), card)?;
        if let Some(top) = self.top.filter(|_| !self.playable().contains(card)) {
            if self.phase == Phase::Penalty {
                return Err(wrong_phase("one-o-one-due-take"));
            }
            let refusal = Code::IllegalCard.because("one-o-one-does-not-fit").with("card", card).with("top", top);
            return Err(refusal.with("suit", self.named.unwrap_or(top.suit())));
        }
        let is_last = self.held().len() == 1;
        match (card.rank() == Rank::Queen, suit) {
            (true, None) if !is_last => return Err(Code::IllegalMove.because("one-o-one-queen-needs-suit")),
            (false, Some(_)) => return Err(Code::IllegalMove.because("one-o-one-only-queens-name")),
            _ => {}
        }
        self.cards.lay(self.turn, card);
        self.put_on_pile(card, suit.filter(|_| !is_last));
        Ok(())
    }

    fn put_on_pile(&mut self, card: Card, named: Option<Suit>) {
        self.cards.discards |= CardSet::from_iter(self.top.replace(card));
        self.named = named;
        if self.options.needs_cover(card) {
            self.phase = Phase::Cover;
            return;
        }
        self.winner = self.held().is_empty().then_some(self.turn);
        self.penalty += self.options.penalty(card);
        if card.rank() == Rank::Queen && named.is_none() && self.winner.is_none() {
            self.phase = Phase::Choose;
            return;
        }
        if card.rank() == Rank::Ace {
            self.turn = self.cards.still_in.after(self.turn);
        }
        self.end_turn();
    }

    fn end_turn(&mut self) {
        self.turn = self.cards.still_in.after(self.turn);
        self.phase = match self.winner {
            _ if self.penalty > 0 => Phase::Penalty,
            Some(_) => Phase::Over,
            None => Phase::Play,
        };
    }

    /// Draws, and stops part-way if the pile has to be reshuffled. What the pile cannot supply is forgiven.
    fn draw(&mut self, count: usize) {
        let short = self.cards.draw(self.turn, count);
        self.owed = if self.cards.discards.is_empty() { 0 } else { short };
        match self.phase {
            _ if self.owed > 0 => {}
            Phase::Penalty => self.end_turn(),
            Phase::Play => self.phase = Phase::Drawn,
            _ => {}
        }
    }

    fn make(&mut self, action: &Action) -> Result<(), Refusal> {
        match (self.phase, action) {
            (_, Action::Reshuffle { .. }) => return Err(wrong_phase("one-o-one-no-reshuffle")),
            (Phase::Choose, &Action::Choose { suit }) => {
                self.named = Some(suit);
                self.end_turn();
            }
            (Phase::Choose, _) => return Err(wrong_phase("one-o-one-due-choose")),
            (_, &Action::Play { card, suit }) => self.play(card, suit)?,
            (Phase::Open, _) => return Err(wrong_phase("due-lead")),
            (Phase::Penalty, Action::Take) => {
                let penalty = std::mem::take(&mut self.penalty);
                self.draw(penalty);
            }
            (Phase::Penalty, _) => return Err(wrong_phase("one-o-one-due-take")),
            (_, Action::Draw) => self.obey(self.bar_to_draw()).map(|()| self.draw(1))?,
            (_, Action::Pass) => self.obey(self.bar_to_pass()).map(|()| self.end_turn())?,
            (_, Action::Take | Action::Choose { .. }) => return Err(wrong_phase("one-o-one-due-play")),
        }
        Ok(())
    }
}

fn dealt_to(seat: Seat, table: Table<Options>, players: SeatSet) -> usize {
    let turns_one = table.options.opening == Opening::Turned && seat == acting_dealer(table.dealer, players);
    if players.contains(seat) { HAND_SIZE - usize::from(turns_one) } else { 0 }
}

impl Play for Hand {
    type Game = OneOOne;
    /// The seats that have not been eliminated.
    type Context = SeatSet;
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(game: &OneOOne, _: Table<Options>, _: &Tally) -> SeatSet {
        game.players()
    }

    fn shuffle(table: Table<Options>, players: &SeatSet, rng: &mut Rng) -> Deal {
        let mut pack = Shuffled::new(PACK, rng);
        let hands = pack.hands(table.seats, |seat| dealt_to(seat, table, *players));
        let start_card = if table.options.opening == Opening::Turned { pack.card() } else { None };
        Deal { hands, start_card, stock: pack.rest() }
    }

    fn begin(table: Table<Options>, players: &SeatSet, deal: &Deal) -> Result<Hand, Refusal> {
        let mut check = DealCheck::new(PACK);
        let hands = check.hands("/hands", &deal.hands, table.seats, |seat| dealt_to(seat, table, *players))?;
        if deal.start_card.is_some() != (table.options.opening == Opening::Turned) {
            return Err(Code::BadDeal.because("one-o-one-start-card").under("/start_card"));
        }
        let start_card = deal.start_card.map(|card| check.card("/start_card", card)).transpose()?;
        check.rest("/stock", &deal.stock)?;
        let mut cards = Shedding::new(hands, &deal.stock, table.options.move_limit);
        cards.drop_empty();
        let mut hand = Hand::new(*table.options, cards, None, acting_dealer(table.dealer, *players));
        if let Some(card) = start_card {
            hand.put_on_pile(card, None);
        }
        Ok(hand)
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over || self.cards.still_in.is_at_move_limit()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        if self.owed > 0 {
            return legal.chance(Action::Reshuffle { cards: Vec::new() }, "cards");
        }
        let seat = self.turn;
        for card in self.playable() {
            if card.rank() != Rank::Queen || self.held().len() == 1 {
                legal.add(seat, Action::Play { card, suit: None });
            }
            if card.rank() == Rank::Queen {
                legal.extend(seat, Suit::ALL.map(|suit| Action::Play { card, suit: Some(suit) }));
            }
        }
        match self.phase {
            Phase::Open | Phase::Over => {}
            Phase::Choose => legal.extend(seat, Suit::ALL.map(|suit| Action::Choose { suit })),
            Phase::Penalty => legal.add(seat, Action::Take),
            Phase::Play | Phase::Drawn | Phase::Cover => {
                legal.extend(seat, self.bar_to_draw().is_none().then_some(Action::Draw));
                legal.extend(seat, self.bar_to_pass().is_none().then_some(Action::Pass));
            }
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        if self.owed > 0 {
            return Err(wrong_phase("one-o-one-due-reshuffle"));
        }
        self.cards.check_turn(seat, self.turn)?;
        self.make(action)?;
        self.cards.still_in.count_move();
        Ok(())
    }

    fn apply_chance(&mut self, action: &Action) -> Result<(), Refusal> {
        let Action::Reshuffle { cards } = action else { return Err(Code::InvalidRequest.because("move-needs-seat")) };
        if self.owed == 0 {
            return Err(wrong_phase("one-o-one-no-reshuffle"));
        }
        let pile = self.cards.discards;
        if cards.len() != pile.len() || cards.iter().collect::<CardSet>() != pile {
            return Err(Code::IllegalMove.because("one-o-one-reshuffle-cards").with("count", pile.len()));
        }
        self.cards.discards = CardSet::EMPTY;
        self.cards.restock(cards);
        self.draw(self.owed);
        self.cards.still_in.count_move();
        Ok(())
    }

    fn choose(&self, _: &Move<Action>, rng: &mut Rng) -> Action {
        Action::Reshuffle { cards: Shuffled::new(self.cards.discards, rng).rest() }
    }

    fn weight(&self, action: &Action) -> usize {
        if matches!(action, Action::Play { suit: None, .. }) { 12 } else { 1 }
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        Ok(Summary {
            winner: self.winner,
            points: self.cards.hands.iter().map(|&hand| self.options.points(hand)).collect(),
            finish: self.winner.and(self.top).map_or(Finish::Plain, Finish::with),
        })
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            phase: if self.is_over() { Phase::Over } else { self.phase },
            turn: self.turn,
            hands: SeenCards::hands(&self.cards.hands, viewer),
            active: self.cards.still_in.seats,
            stock: self.cards.stock_size(),
            pile: self.cards.discards.len() + usize::from(self.top.is_some()),
            top: self.top,
            suit: self.named,
            penalty: self.penalty,
            owed: self.owed,
            winner: self.winner,
        }
    }

    fn secret(&self, made: &Move<Action>) -> Option<Secret> {
        matches!(made.action, Action::Reshuffle { .. }).then_some(Secret { field: "cards", seen_by: SeatSet::EMPTY })
    }

    fn cards(&self) -> Whereabouts {
        self.cards.whereabouts(self.top)
    }
}
