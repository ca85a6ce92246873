//! A hand, card by card.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{MOST_SEATS, Options, Summary, TRICKS, Trekort};
use crate::rules::parts::{
    Card, CardSet, DealCheck, Duty, PerSeat, Played, Rank, Ranking, SeatSet, SeenCards, Shuffled, Suit, Trick,
    Whereabouts, check_held, check_turn, fill_from_moves, required_deal, wrong_phase,
};
use crate::rules::{Code, Legal, Move, Play, Points, Refusal, Rng, Seat, Secret, Table, Tally, Viewer};

const HAND_SIZE: usize = TRICKS as usize;

/// The cards as dealt.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// Three cards for each seat. A record of a whole hand may leave them out.
    #[serde(default)]
    pub hands: Vec<Vec<Card>>,
    /// The card that sets trumps. It is in nobody's hand.
    pub turned: Card,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Takes part in the hand, at the risk of a bête.
    Join,
    /// Stays out of the hand.
    Pass,
    /// Plays to the trick.
    Play {
        /// The card played, which must be of the suit led if the seat has one. The first two leads are restricted.
        card: Card,
    },
    /// Leads to the second trick unseen, as the lowest trump. Three or more must have joined.
    PlayFaceDown {
        /// Any card of a hand that has no trumps.
        card: Card,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Joining,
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
    /// The card that set trumps.
    turned: Card,
    /// The trump suit.
    trump: Suit,
    /// The counters that the three tricks share: the stake, and any bête that is played for.
    pot: i64,
    /// The seats that have joined.
    active: SeatSet,
    /// The cards played to the current trick, from the lead on.
    trick: Vec<SeenPlay>,
    /// The tricks that each seat has taken.
    tricks: Vec<u8>,
}

/// A card on the table.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
struct SeenPlay {
    /// The seat that played the card.
    seat: Seat,
    /// The card played; null if it is another seat's and face down.
    card: Option<Card>,
    /// Whether the card was led unseen, as the lowest trump.
    face_down: bool,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    ace_first: bool,
    pot: Points,
    dealer: Seat,
    phase: Phase,
    turn: Seat,
    hands: PerSeat<CardSet, MOST_SEATS>,
    turned: Card,
    active: SeatSet,
    trick: Trick,
    tricks: PerSeat<u8, MOST_SEATS>,
    face_up: CardSet,
    face_down: Option<Played>,
}

impl Hand {
    fn new(table: Table<Options>, pot: Points, deal: &Deal, record: Option<&[Move<Action>]>) -> Result<Hand, Refusal> {
        let mut check = DealCheck::new(table.options.cards());
        let mut hands = check.hands_if_stated(&deal.hands, table.seats, HAND_SIZE, record.is_some())?;
        let turned = check.card("/turned", deal.turned)?;
        let used = record.into_iter().flatten().filter_map(|made| match made.action {
            Action::Play { card } | Action::PlayFaceDown { card } => Some((made.seat, card)),
            Action::Join | Action::Pass => None,
        });
        fill_from_moves(&mut hands, &mut check.left(), HAND_SIZE, used);
        Ok(Hand {
            ace_first: table.options.ace_first,
            pot,
            dealer: table.dealer,
            phase: Phase::Joining,
            turn: table.eldest(),
            hands,
            turned,
            active: SeatSet::EMPTY,
            trick: Trick::new(&Ranking::NATURAL, Duty::FOLLOW, Some(turned.suit())),
            tricks: PerSeat::filled(table.seats, 0),
            face_up: CardSet::EMPTY,
            face_down: None,
        })
    }

    fn declare(&mut self, joins: bool) {
        if joins {
            self.active.insert(self.turn);
        }
        if self.turn != self.dealer {
            self.turn = self.turn.next(self.hands.seats());
            return;
        }
        self.turn = self.active.after(self.dealer);
        self.phase = if self.active.len() > 1 { Phase::Play } else { Phase::Over };
        if self.active.len() == 1 {
            self.tricks[self.turn] = TRICKS;
        }
    }

    fn trick_number(&self) -> u8 {
        1 + self.tricks.iter().sum::<u8>()
    }

    fn held_trumps(&self) -> CardSet {
        self.hands[self.turn].in_suit(self.turned.suit())
    }

    /// Returns the duty of Trekort's own that binds the seat on turn, if any: the cards that meet it, and its message
    /// key.
    fn duty(&self) -> Option<(CardSet, &'static str)> {
        let trumps = self.held_trumps();
        let [ace, king, queen, jack] =
            [Rank::Ace, Rank::King, Rank::Queen, Rank::Jack].map(|rank| trumps.in_rank(rank));
        let number = self.trick_number();
        let leads = self.trick.is_empty();
        let duel = self.active.len() == 2;
        let honour_due = leads && duel && number == 2;
        let duties = [
            (self.ace_first && number == 1, ace & self.trick.playable(self.hands[self.turn]), "trekort-ace-first"),
            (leads && !duel && number < TRICKS, trumps, "trekort-lead-trump"),
            (honour_due, ace, "trekort-lead-honour"),
            (honour_due, king, "trekort-lead-honour"),
            (honour_due, queen | jack, "trekort-lead-honour"),
        ];
        duties.into_iter().find(|(binds, cards, _)| *binds && !cards.is_empty()).map(|(_, cards, key)| (cards, key))
    }

    fn may_lead_face_down(&self) -> bool {
        self.trick_number() == 2 && self.trick.is_empty() && self.active.len() > 2 && self.held_trumps().is_empty()
    }

    /// Returns what a face-down lead counts as: a trump below any in the pack.
    fn lowest_trump(&self) -> Card {
        Card::new(Rank::Two, self.turned.suit())
    }

    fn play(&mut self, card: Card) -> Result<(), Refusal> {
        self.trick.check(self.turn, self.hands[self.turn], card)?;
        if let Some((_, key)) = self.duty().filter(|(cards, _)| !cards.contains(card)) {
            return Err(Code::IllegalCard.because(key).with("seat", self.turn));
        }
        self.face_up |= card;
        self.lay(card, card);
        Ok(())
    }

    fn play_face_down(&mut self, card: Card) -> Result<(), Refusal> {
        check_held(self.turn, self.hands[self.turn], card)?;
        if !self.may_lead_face_down() {
            return Err(Code::IllegalMove.because("trekort-face-down"));
        }
        self.face_down = Some(Played { seat: self.turn, card });
        self.lay(card, self.lowest_trump());
        Ok(())
    }

    fn lay(&mut self, card: Card, counts_as: Card) {
        self.hands[self.turn] -= card;
        self.trick.play(self.turn, counts_as);
        self.turn = self.active.after(self.turn);
        let Some((winner, _)) = self.trick.gather(self.active.len()) else { return };
        self.tricks[winner] += 1;
        self.turn = winner;
        if self.trick_number() > TRICKS {
            self.phase = Phase::Over;
        }
    }

    fn seen(&self, Played { seat, card }: Played, viewer: Viewer) -> SeenPlay {
        match self.face_down.filter(|_| card == self.lowest_trump()) {
            Some(hidden) => SeenPlay { seat, card: viewer.sees(seat).then_some(hidden.card), face_down: true },
            None => SeenPlay { seat, card: Some(card), face_down: false },
        }
    }
}

impl Play for Hand {
    type Game = Trekort;
    /// The counters that are played for.
    type Context = Points;
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(game: &Trekort, table: Table<Options>, tally: &Tally) -> Points {
        table.options.stake() + game.at_stake(table, tally).unwrap_or(0)
    }

    fn shuffle(table: Table<Options>, _: &Points, rng: &mut Rng) -> Deal {
        let mut pack = Shuffled::new(table.options.cards(), rng);
        Deal { hands: pack.hands(table.seats, |_| HAND_SIZE), turned: pack.take(1)[0] }
    }

    fn begin(table: Table<Options>, pot: &Points, deal: &Deal) -> Result<Hand, Refusal> {
        Hand::new(table, *pot, deal, None)
    }

    fn begin_record(
        table: Table<Options>,
        pot: &Points,
        deal: Option<&Deal>,
        moves: &[Move<Action>],
    ) -> Result<Hand, Refusal> {
        Hand::new(table, *pot, required_deal(deal)?, Some(moves))
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        let seat = self.turn;
        let hand = self.hands[self.turn];
        if self.phase == Phase::Joining {
            return legal.extend(seat, [Action::Join, Action::Pass]);
        }
        let playable = self.duty().map_or_else(|| self.trick.playable(hand), |(cards, _)| cards);
        legal.extend(seat, playable.iter().map(|card| Action::Play { card }));
        if self.may_lead_face_down() {
            legal.extend(seat, hand.iter().map(|card| Action::PlayFaceDown { card }));
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let on_turn = check_turn(seat, self.turn);
        match (self.phase, *action) {
            (Phase::Joining, Action::Join | Action::Pass) => on_turn.map(|()| self.declare(*action == Action::Join)),
            (Phase::Joining, _) => Err(wrong_phase("trekort-due-joining")),
            (_, Action::Play { card }) => on_turn.and_then(|()| self.play(card)),
            (_, Action::PlayFaceDown { card }) => on_turn.and_then(|()| self.play_face_down(card)),
            _ => Err(wrong_phase("due-play")),
        }
    }

    /// Makes simulated players join less often at a large table. If half of them joined every hand, the ledger would
    /// never empty.
    fn weight(&self, action: &Action) -> usize {
        match action {
            Action::Join => 1 + 4 * self.held_trumps().len(),
            Action::Pass => self.hands.len() * self.active.len().max(1),
            Action::Play { .. } | Action::PlayFaceDown { .. } => 1,
        }
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        let tricks = self.tricks.by_seat().map(|(seat, &tricks)| self.active.contains(seat).then_some(tricks));
        Ok(Summary { tricks: tricks.collect() })
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            phase: self.phase,
            hands: SeenCards::hands(&self.hands, viewer),
            turned: self.turned,
            trump: self.turned.suit(),
            pot: self.pot,
            active: self.active,
            trick: self.trick.played().iter().map(|&played| self.seen(played, viewer)).collect(),
            tricks: self.tricks.to_vec(),
        }
    }

    fn secret(&self, made: &Move<Action>) -> Option<Secret> {
        matches!(made.action, Action::PlayFaceDown { .. })
            .then(|| Secret { field: "card", seen_by: SeatSet::of(self.turn) })
    }

    fn cards(&self) -> Whereabouts {
        let (leader, hidden) = self.face_down.map(|lead| (lead.seat, lead.card)).unzip();
        Whereabouts::hands(&self.hands).open(self.face_up | self.turned).seen_by(leader.into_iter().collect(), hidden)
    }
}
