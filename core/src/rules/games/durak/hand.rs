//! A hand, bout by bout. Within a bout there is no turn: the defender and the throwers move as they please.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Durak, FirstLead, HAND_SIZE, LaterLead, Options, ThrowOrder, Throwers};
use crate::rules::parts::{
    Attack, Beating, Bout, Card, CardSet, FoolSummary, SeatSet, SeenCards, Shedding, Suit, TrumpDeal, Whereabouts,
    check_held, check_turn, wrong_phase,
};
use crate::rules::{Code, Legal, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Opens a bout, or throws one more card in.
    Attack {
        /// Any card to open with, and after that one of a rank that `throw_ranks` allows.
        card: Card,
    },
    /// The defender beats one attack card.
    Beat {
        /// A higher card of the suit, or a trump.
        card: Card,
        /// The attack card that is beaten.
        on: Card,
    },
    /// The defender adds to the attack and passes it on.
    Transfer {
        /// A card of the same rank as the attack.
        card: Card,
    },
    /// The defender gives up, and picks up the table when the bout ends.
    Take,
    /// A thrower has nothing to add, until the defender next beats or takes.
    Done,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The cards that each seat holds.
    hands: Vec<SeenCards>,
    /// The seats that have not gone out.
    active: SeatSet,
    /// How many cards are left to draw, the trump card included.
    stock: usize,
    /// The card that was turned for trumps.
    trump_card: Card,
    /// The trump suit.
    trump: Suit,
    /// How many cards have been beaten off.
    discards: usize,
    /// The seat that opens this bout, or last transferred it.
    leader: Seat,
    /// The seat that has to beat or take.
    defender: Seat,
    /// The seats that may attack in this bout.
    throwers: SeatSet,
    /// The most attack cards that this bout may hold.
    cap: usize,
    /// The attack cards, in the order played.
    table: Vec<Attack>,
    /// Whether the defender has said `take`.
    taking: bool,
    /// The throwers whose `done` stands.
    done: SeatSet,
}

/// Who does what in one bout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Roles {
    opener: Seat,
    leader: Seat,
    defender: Seat,
    throwers: SeatSet,
    cap: usize,
    taking: bool,
    done: SeatSet,
    leader_has_said_done: bool,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    options: Options,
    dealer: Seat,
    trump_card: Card,
    cards: Shedding,
    bout: Bout,
    roles: Roles,
    is_first_bout: bool,
    outcome: Option<FoolSummary>,
}

impl Hand {
    pub(super) fn new(table: Table<Options>, cards: Shedding, trump_card: Card, leader: Seat) -> Hand {
        let mut hand = Hand {
            options: *table.options,
            dealer: table.dealer,
            trump_card,
            cards,
            bout: Bout::default(),
            roles: Roles::default(),
            is_first_bout: true,
            outcome: None,
        };
        hand.assign_roles(leader, leader);
        hand
    }

    fn beating(&self) -> Beating {
        Beating::new(self.trump_card.suit())
    }

    fn are_opponents(&self, one: Seat, other: Seat) -> bool {
        if self.options.partnerships { one.0 % 2 != other.0 % 2 } else { one != other }
    }

    /// Returns the seat's opponents that are still in.
    fn opponents(&self, seat: Seat) -> SeatSet {
        self.cards.still_in.seats.iter().filter(|&other| self.are_opponents(seat, other)).collect()
    }

    fn next_opponent(&self, seat: Seat) -> Seat {
        self.opponents(seat).after(seat)
    }

    fn assign_roles(&mut self, opener: Seat, leader: Seat) {
        let defender = self.next_opponent(leader);
        let throwers = match self.options.throwers {
            Throwers::All => self.opponents(defender),
            Throwers::Neighbours => SeatSet::of(leader).with(self.next_opponent(defender)),
        };
        let limit = self.options.limit(self.is_first_bout, self.cards.discards.is_empty());
        let cap = limit.min(self.cards.hands[defender].len());
        self.roles = Roles { opener, leader, defender, throwers, cap, ..Roles::default() };
    }

    /// Returns whether the defender has nothing more to answer.
    fn is_answered(&self) -> bool {
        self.roles.taking || self.bout.unbeaten().is_empty()
    }

    fn is_full(&self) -> bool {
        self.bout.attacks().len() >= self.roles.cap
    }

    /// Lists the throwers that have cards and have not said `done`.
    fn undecided(&self) -> impl Iterator<Item = Seat> {
        self.roles.throwers.iter().filter(|&seat| !self.roles.done.contains(seat) && !self.cards.hands[seat].is_empty())
    }

    fn waits_for_leader(&self, seat: Seat) -> bool {
        let Roles { leader, leader_has_said_done, .. } = self.roles;
        self.options.throw_order == ThrowOrder::LeaderFirst
            && seat != leader
            && !leader_has_said_done
            && !self.cards.hands[leader].is_empty()
    }

    fn ready_throwers(&self) -> impl Iterator<Item = Seat> {
        self.undecided().filter(|&seat| !self.waits_for_leader(seat))
    }

    fn rank_led(&self) -> CardSet {
        self.bout.attacks().first().map_or(CardSet::EMPTY, |attack| CardSet::rank(attack.card.rank()))
    }

    fn throwable(&self) -> CardSet {
        if self.options.throws_any_rank(self.cards.hands.seats()) {
            self.bout.cards().iter().map(|card| CardSet::rank(card.rank())).collect()
        } else {
            self.rank_led()
        }
    }

    /// Returns the message key of the rule that forbids any transfer now, if one does.
    fn bar_to_transfer(&self) -> Option<&'static str> {
        if !self.options.transfer {
            Some("durak-no-transfers")
        } else if self.is_first_bout && !self.options.first_bout_transfer {
            Some("durak-transfer-in-first-bout")
        } else if self.bout.unbeaten() != self.bout.cards() {
            Some("durak-transfer-after-beat")
        } else if self.cards.hands[self.next_opponent(self.roles.defender)].len() <= self.bout.attacks().len() {
            Some("durak-transfer-too-many")
        } else {
            None
        }
    }

    fn check_thrower(&self, seat: Seat) -> Result<(), Refusal> {
        let key = if !self.roles.throwers.contains(seat) {
            "durak-not-a-thrower"
        } else if self.roles.done.contains(seat) {
            "durak-done-stands"
        } else if self.waits_for_leader(seat) {
            "durak-leader-first"
        } else {
            return Ok(());
        };
        Err(Code::OutOfTurn.because(key).with("seat", seat).with("leader", self.roles.leader))
    }

    fn check_defender(&self, seat: Seat) -> Result<(), Refusal> {
        if seat != self.roles.defender {
            let refusal = Code::OutOfTurn.because("durak-not-defending");
            Err(refusal.with("seat", seat).with("defender", self.roles.defender))
        } else if self.roles.taking {
            Err(wrong_phase("durak-due-taking"))
        } else if self.bout.unbeaten().is_empty() {
            Err(wrong_phase("durak-due-throwers"))
        } else {
            Ok(())
        }
    }

    fn attack(&mut self, seat: Seat, card: Card) -> Result<(), Refusal> {
        if self.bout.is_empty() {
            check_turn(seat, self.roles.leader)?;
        }
        self.check_thrower(seat)?;
        check_held(seat, self.cards.hands[seat], card)?;
        if self.is_full() {
            return Err(Code::IllegalMove.because("durak-bout-full").with("cap", self.roles.cap));
        }
        if !self.bout.is_empty() && !self.throwable().contains(card) {
            let any_rank = self.options.throws_any_rank(self.cards.hands.seats());
            let key = if any_rank { "durak-rank-not-on-table" } else { "durak-rank-not-led" };
            return Err(Code::IllegalCard.because(key).with("card", card));
        }
        self.cards.lay(seat, card);
        self.bout.attack(card);
        Ok(())
    }

    fn beat(&mut self, seat: Seat, card: Card, on: Card) -> Result<(), Refusal> {
        self.check_defender(seat)?;
        check_held(seat, self.cards.hands[seat], card)?;
        self.bout.beat(self.beating(), card, on)?;
        self.cards.lay(seat, card);
        self.roles.done = SeatSet::EMPTY;
        Ok(())
    }

    fn transfer(&mut self, seat: Seat, card: Card) -> Result<(), Refusal> {
        self.check_defender(seat)?;
        check_held(seat, self.cards.hands[seat], card)?;
        if let Some(key) = self.bar_to_transfer() {
            return Err(Code::IllegalMove.because(key).with("target", self.next_opponent(seat)));
        }
        if !self.rank_led().contains(card) {
            return Err(Code::IllegalCard.because("durak-rank-not-led").with("card", card));
        }
        self.cards.lay(seat, card);
        self.bout.attack(card);
        self.assign_roles(self.roles.opener, seat);
        Ok(())
    }

    fn take(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.check_defender(seat)?;
        self.roles.taking = true;
        self.roles.done = SeatSet::EMPTY;
        Ok(())
    }

    fn done(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.check_thrower(seat)?;
        if self.cards.hands[seat].is_empty() {
            return Err(Code::OutOfTurn.because("durak-done-without-cards").with("seat", seat));
        }
        if !self.is_answered() {
            return Err(wrong_phase("due-defence"));
        }
        self.roles.done.insert(seat);
        self.roles.leader_has_said_done |= seat == self.roles.leader;
        Ok(())
    }

    fn is_bout_over(&self) -> bool {
        let closed_by_take = self.roles.taking && !self.options.throw_after_take;
        closed_by_take || (self.is_answered() && (self.is_full() || self.undecided().next().is_none()))
    }

    fn end_bout(&mut self) {
        let Roles { opener, defender, taking, .. } = self.roles;
        if taking {
            self.cards.hands[defender] |= self.bout.clear();
        } else {
            self.cards.discards |= self.bout.clear();
        }
        self.cards.refill_after_bout(opener, defender, HAND_SIZE);
        self.cards.drop_empty();
        self.is_first_bout = false;

        let holder = self.cards.still_in.after(self.dealer);
        if self.cards.still_in.seats.is_empty() {
            self.outcome = Some(FoolSummary { fool: (!self.options.last_bout_draw).then_some(defender) });
        } else if self.opponents(holder).is_empty() {
            self.outcome = Some(FoolSummary { fool: Some(holder) });
        } else {
            let leader = if taking { self.next_opponent(defender) } else { self.stand_in(defender) };
            self.assign_roles(leader, leader);
        }
    }

    /// Returns who leads for a seat: the seat itself if it is still in, or else the next seat or the next partner.
    fn stand_in(&self, seat: Seat) -> Seat {
        let still_in = self.cards.still_in;
        if !self.options.partnerships || still_in.seats.contains(seat) {
            return still_in.at_or_after(seat);
        }
        still_in.seats.iter().filter(|&other| !self.are_opponents(seat, other)).collect::<SeatSet>().after(seat)
    }
}

fn first_leader(table: Table<Options>, cards: &Shedding, trump: Suit) -> Seat {
    let lowest_trump = |(seat, hand): (Seat, &CardSet)| Some((hand.in_suit(trump).iter().last()?.rank(), seat));
    match (table.options.first_lead, cards.hands.by_seat().filter_map(lowest_trump).min()) {
        (FirstLead::LowestTrump, Some((_, seat))) => seat,
        _ => table.eldest(),
    }
}

impl Play for Hand {
    type Game = Durak;
    /// The seat that leads, if the last hand decides that.
    type Context = Option<Seat>;
    type Deal = TrumpDeal;
    type Action = Action;
    type View = View;

    const TURNLESS: bool = true;

    fn context(game: &Durak, table: Table<Options>, _: &Tally) -> Option<Seat> {
        let fool = game.last_fool?;
        match table.options.later_lead {
            LaterLead::Same => None,
            LaterLead::AfterFool => Some(fool.next(table.seats)),
            LaterLead::AtFool => Some(fool.previous(table.seats)),
        }
    }

    fn shuffle(table: Table<Options>, _: &Option<Seat>, rng: &mut Rng) -> TrumpDeal {
        TrumpDeal::shuffle(table, table.options.pack(), HAND_SIZE, rng)
    }

    fn begin(table: Table<Options>, leader: &Option<Seat>, deal: &TrumpDeal) -> Result<Hand, Refusal> {
        let cards = deal.check(table, table.options.pack(), HAND_SIZE, table.options.move_limit)?;
        let leader = leader.unwrap_or_else(|| first_leader(table, &cards, deal.trump_card.suit()));
        Ok(Hand::new(table, cards, deal.trump_card, leader))
    }

    fn is_over(&self) -> bool {
        self.outcome.is_some() || self.cards.still_in.is_at_move_limit()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        let Roles { leader, defender, .. } = self.roles;
        let attacks = |cards: CardSet| cards.iter().map(|card| Action::Attack { card });
        if self.bout.is_empty() {
            return legal.extend(leader, attacks(self.cards.hands[leader]));
        }
        if !self.is_answered() {
            let hand = self.cards.hands[defender];
            legal
                .extend(defender, self.bout.defences(self.beating(), hand).map(|(card, on)| Action::Beat { card, on }));
            if self.bar_to_transfer().is_none() {
                legal.extend(defender, (hand & self.rank_led()).iter().map(|card| Action::Transfer { card }));
            }
            legal.add(defender, Action::Take);
        }
        let throwable = if self.is_full() { CardSet::EMPTY } else { self.throwable() };
        for seat in self.ready_throwers() {
            legal.extend(seat, attacks(self.cards.hands[seat] & throwable));
            legal.extend(seat, self.is_answered().then_some(Action::Done));
        }
    }

    /// Names only the defender while it thinks, because to name those who could throw in would tell what they hold.
    fn to_move(&self) -> Option<SeatSet> {
        (!self.is_answered()).then_some(SeatSet::of(self.roles.defender))
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        self.cards.still_in.check(seat)?;
        match *action {
            Action::Attack { card } => self.attack(seat, card),
            _ if self.bout.is_empty() => Err(wrong_phase("due-lead")),
            Action::Beat { card, on } => self.beat(seat, card, on),
            Action::Transfer { card } => self.transfer(seat, card),
            Action::Take => self.take(seat),
            Action::Done => self.done(seat),
        }?;
        self.cards.still_in.count_move();
        if self.is_bout_over() {
            self.end_bout();
        }
        Ok(())
    }

    fn weight(&self, action: &Action) -> usize {
        if matches!(action, Action::Take | Action::Done) { 1 } else { 4 }
    }

    fn summary(&self) -> Result<FoolSummary, Refusal> {
        Ok(self.outcome.unwrap_or(FoolSummary { fool: None }))
    }

    fn view(&self, viewer: Viewer) -> View {
        let Roles { leader, defender, throwers, cap, taking, done, .. } = self.roles;
        View {
            hands: SeenCards::hands(&self.cards.hands, viewer),
            active: self.cards.still_in.seats,
            stock: self.cards.stock_size(),
            trump_card: self.trump_card,
            trump: self.trump_card.suit(),
            discards: self.cards.discards.len(),
            leader,
            defender,
            throwers,
            cap,
            table: self.bout.attacks().to_vec(),
            taking,
            done,
        }
    }

    fn cards(&self) -> Whereabouts {
        self.cards.whereabouts(self.bout.cards())
    }
}
