//! A hand, card by card.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{AllFours, Follow, HAND_SIZE, Options, PACK, Refusing, SEATS, Summary, TurnedJack, points};
use crate::rules::parts::{
    Card, CardSet, DealCheck, Duty, PerSeat, Played, Rank, Ranking, SeenCards, Shuffled, StockOrder, Suit, Trick,
    Whereabouts, check_held, check_turn, fill_from_moves, required_deal, wrong_phase,
};
use crate::rules::tableau::{About, Due, Pack, Place, Stance, Tableau, Zone};
use crate::rules::{Code, Legal, Move, Play, Points, Refusal, Rng, Seat, Table, Tally, Viewer};

const STOCK_SIZE: usize = PACK.len() - 2 * HAND_SIZE - 1;
/// The cards that each player gets in a run.
const RUN: usize = 3;
/// More points than a seat can score before the play.
const OUT_OF_REACH: Points = 3;

/// The cards as dealt.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// Six cards for each seat. A record of a whole hand may leave them out.
    #[serde(default)]
    pub hands: Vec<Vec<Card>>,
    /// The card that proposes trumps.
    pub turned: Card,
    /// The stock, top first, at least as far as it is used. A run is three cards for the eldest, three for the dealer
    /// and one turned.
    #[serde(default)]
    pub stock: Vec<Card>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The eldest accepts the turned suit.
    Stand,
    /// The eldest asks for a point or another suit.
    Beg,
    /// The dealer keeps the suit, and the eldest scores a point.
    Give,
    /// The dealer goes through the stock for another suit.
    Refuse,
    /// Plays to the trick.
    Play {
        /// The card played, which the option `follow` must allow.
        card: Card,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Proposal,
    Begged,
    Play,
    Redeal,
    Over,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The stage of the hand.
    phase: Phase,
    /// The cards that each seat holds.
    hands: Vec<SeenCards>,
    /// Every card that has been turned, in order.
    turned: Vec<Card>,
    /// The trump suit, which is that of the last card turned.
    trump: Option<Suit>,
    /// How many cards are left in the stock.
    stock: usize,
    /// How many turned jacks have scored for the dealer.
    turned_jacks: u8,
    /// Whether the dealer gave the eldest a point.
    gift: bool,
    /// The cards played to the current trick, from the lead on.
    trick: Vec<Played>,
    /// The card points that each seat has taken.
    points: Vec<u8>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    options: Options,
    dealer: Seat,
    to_win: [Points; 2],
    phase: Phase,
    turn: Seat,
    hands: PerSeat<CardSet>,
    turned: Vec<Card>,
    stock: StockOrder,
    turned_jacks: u8,
    gift: bool,
    trick: Trick,
    tricks_left: usize,
    played: PerSeat<CardSet>,
    won: PerSeat<CardSet>,
}

impl Hand {
    fn new(
        table: Table<Options>,
        to_win: [Points; 2],
        deal: &Deal,
        record: Option<&[Move<Action>]>,
    ) -> Result<Hand, Refusal> {
        let mut check = DealCheck::new(PACK);
        let mut hands = check.hands_if_stated(&deal.hands, SEATS, HAND_SIZE, record.is_some())?;
        check.card("/turned", deal.turned)?;
        check.pile("/stock", &deal.stock, deal.stock.len().min(STOCK_SIZE))?;
        let used = record.into_iter().flatten().filter_map(|made| match made.action {
            Action::Play { card } => Some((made.seat, card)),
            _ => None,
        });
        fill_from_moves(&mut hands, &mut check.left(), HAND_SIZE, used);
        let duty = Duty { trump: table.options.follow == Follow::SuitElseTrump, ..Duty::FOLLOW };
        let mut hand = Hand {
            options: *table.options,
            dealer: table.dealer,
            to_win,
            phase: Phase::Proposal,
            turn: table.eldest(),
            hands,
            turned: Vec::new(),
            stock: StockOrder::new(&deal.stock, STOCK_SIZE),
            turned_jacks: 0,
            gift: false,
            trick: Trick::new(&Ranking::NATURAL, duty, None),
            tricks_left: HAND_SIZE,
            played: PerSeat::filled(SEATS, CardSet::EMPTY),
            won: PerSeat::filled(SEATS, CardSet::EMPTY),
        };
        hand.turn_up(deal.turned);
        Ok(hand)
    }

    fn eldest(&self) -> Seat {
        self.dealer.next(SEATS)
    }

    /// Turns up a card, and returns whether it proposes a new suit.
    fn turn_up(&mut self, card: Card) -> bool {
        self.turned.push(card);
        let is_new = self.trick.trump.replace(card.suit()) != Some(card.suit());
        if is_new {
            self.score_jack(TurnedJack::Always);
        }
        is_new
    }

    fn score_jack(&mut self, moment: TurnedJack) {
        let is_jack = self.turned.last().is_some_and(|card| card.rank() == Rank::Jack);
        self.turned_jacks += u8::from(is_jack && self.options.turned_jack == moment);
    }

    fn start_play(&mut self) {
        (self.phase, self.turn) = (Phase::Play, self.eldest());
    }

    /// Returns the hand after the dealer has gone through the stock for a new suit. It works on a copy, because a
    /// record may state too little of the stock.
    fn after_refusal(mut self) -> Result<Hand, Refusal> {
        let each = if self.options.refusal == Refusing::Run { RUN } else { 0 };
        while self.stock.left() > 2 * each {
            for seat in self.dealer.round(SEATS).flat_map(|seat| std::iter::repeat_n(seat, each)) {
                self.hands[seat] |= self.stock.take()?;
            }
            self.tricks_left += each;
            let card = self.stock.take()?;
            if self.turn_up(card) {
                self.start_play();
                return Ok(self);
            }
        }
        Ok(Hand { phase: Phase::Redeal, ..self })
    }

    fn playable(&self) -> CardSet {
        let hand = self.hands[self.turn];
        let free_trumps = self.trick.trump.filter(|_| self.options.follow == Follow::SuitOrTrump);
        self.trick.playable(hand) | free_trumps.map_or(CardSet::EMPTY, |trump| hand.in_suit(trump))
    }

    fn play(&mut self, card: Card) -> Result<(), Refusal> {
        let seat = self.turn;
        check_held(seat, self.hands[seat], card)?;
        if let Some(led) = self.trick.led().filter(|_| !self.playable().contains(card)) {
            if self.options.follow == Follow::SuitOrTrump {
                let refusal = Code::MustFollowSuit.because("all-fours-follow-or-trump");
                return Err(refusal.with("seat", seat).with("suit", led));
            }
            self.trick.check(seat, self.hands[seat], card)?;
        }
        self.hands[seat] -= card;
        self.played[seat] |= card;
        self.trick.play(seat, card);
        self.turn = seat.next(SEATS);
        if let Some((winner, cards)) = self.trick.gather(SEATS.into()) {
            self.won[winner] |= cards;
            self.turn = winner;
            self.tricks_left -= 1;
        }
        Ok(())
    }

    fn match_is_won(&self) -> bool {
        Points::from(self.turned_jacks) >= self.to_win[self.dealer.index()]
            || Points::from(self.gift) >= self.to_win[self.eldest().index()]
    }

    fn points(&self) -> Vec<u8> {
        self.won.iter().map(|&cards| points(cards)).collect()
    }
}

impl Play for Hand {
    type Game = AllFours;
    /// How far each seat is from the target, since a turned jack or a gift can end the match before the play.
    type Context = [Points; 2];
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(_: &AllFours, table: Table<Options>, tally: &Tally) -> [Points; 2] {
        [Seat(0), Seat(1)].map(|seat| (table.options.target - tally.total(seat)).clamp(1, OUT_OF_REACH))
    }

    fn pack(_: Table<Options>) -> Pack {
        PACK.into()
    }

    fn shuffle(_: Table<Options>, _: &[Points; 2], rng: &mut Rng) -> Deal {
        let mut pack = Shuffled::new(PACK, rng);
        Deal { hands: pack.hands(SEATS, |_| HAND_SIZE), turned: pack.take(1)[0], stock: pack.rest() }
    }

    fn begin(table: Table<Options>, to_win: &[Points; 2], deal: &Deal) -> Result<Hand, Refusal> {
        Hand::new(table, *to_win, deal, None)
    }

    fn begin_record(
        table: Table<Options>,
        to_win: &[Points; 2],
        deal: Option<&Deal>,
        moves: &[Move<Action>],
    ) -> Result<Hand, Refusal> {
        Hand::new(table, *to_win, required_deal(deal)?, Some(moves))
    }

    fn is_over(&self) -> bool {
        self.tricks_left == 0 || self.phase == Phase::Redeal || self.match_is_won()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        match self.phase {
            Phase::Proposal => legal.extend(self.turn, [Action::Stand, Action::Beg]),
            Phase::Begged => legal.extend(self.turn, [Action::Give, Action::Refuse]),
            _ => legal.extend(self.turn, self.playable().iter().map(|card| Action::Play { card })),
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        match (self.phase, action) {
            (Phase::Proposal, Action::Stand | Action::Beg)
            | (Phase::Begged, Action::Give | Action::Refuse)
            | (Phase::Play, Action::Play { .. }) => check_turn(seat, self.turn)?,
            (Phase::Proposal, _) => return Err(wrong_phase("all-fours-due-proposal")),
            (Phase::Begged, _) => return Err(wrong_phase("all-fours-due-answer")),
            _ => return Err(wrong_phase("due-play")),
        }
        match *action {
            Action::Stand => {
                self.score_jack(TurnedJack::OnStand);
                self.start_play();
            }
            Action::Beg => (self.phase, self.turn) = (Phase::Begged, self.dealer),
            Action::Give => {
                self.gift = true;
                self.start_play();
            }
            Action::Refuse => *self = self.clone().after_refusal()?,
            Action::Play { card } => self.play(card)?,
        }
        Ok(())
    }

    fn stance(action: &Action) -> Stance {
        if matches!(action, Action::Stand) { Stance::Pass } else { Stance::Ordinary }
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        let holder = |piles: &PerSeat<CardSet>, card: Option<Card>| {
            card.and_then(|card| piles.seats_where(|pile| pile.contains(card)).first())
        };
        let trumps =
            self.played.iter().copied().collect::<CardSet>() & self.trick.trump.map_or(CardSet::EMPTY, CardSet::suit);
        Ok(Summary {
            turned_jacks: self.turned_jacks,
            gift: self.gift,
            high: holder(&self.played, trumps.first()),
            low: holder(&self.played, trumps.iter().last()),
            jack: holder(&self.won, trumps.in_rank(Rank::Jack).first()),
            game: None,
            points: (self.tricks_left == 0).then(|| self.points()),
            redeal: self.phase == Phase::Redeal,
        })
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            phase: if self.is_over() && self.phase != Phase::Redeal { Phase::Over } else { self.phase },
            hands: SeenCards::hands(&self.hands, viewer),
            turned: self.turned.clone(),
            trump: self.trick.trump,
            stock: self.stock.left(),
            turned_jacks: self.turned_jacks,
            gift: self.gift,
            trick: self.trick.played().to_vec(),
            points: self.points(),
        }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        let due = match self.phase {
            Phase::Proposal => Some(Due::StandOrBeg),
            Phase::Begged => Some(Due::AnswerBeg),
            _ => None,
        };
        Tableau::of_hands(&self.hands, viewer)
            .zone(Zone::closed(Place::Stock, self.stock.left()))
            .zone(Zone::open(Place::Turned, &self.turned))
            .trick(&self.trick)
            .won(&self.won)
            .facts(About::Gift.seat(self.eldest()).only_if(self.gift))
            .facts(About::Points.by_seat(self.points()).filter(|_| self.trick.last().number > 0))
            .due(due)
    }

    fn cards(&self) -> Whereabouts {
        Whereabouts::hands(&self.hands)
            .open(&self.turned)
            .open(self.played.iter().copied().flatten())
            .hidden(self.stock.waiting())
    }
}
