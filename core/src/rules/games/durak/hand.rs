//! A hand, bout by bout. Within a bout there is no turn: the defender and the throwers move as they please.

use arrayvec::ArrayVec;

use super::{Action, DrawOrder, HAND_SIZE, Options, ThrowOrder, Throwers};
use crate::rules::parts::{Beating, Bout, Card, CardSet, SeatSet, Shedding, Suit, check_held, check_turn, wrong_phase};
use crate::rules::{Code, Legal, Refusal, Seat, Table};

/// Who does what in one bout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Roles {
    opener: Seat,
    pub leader: Seat,
    pub defender: Seat,
    pub throwers: SeatSet,
    pub cap: usize,
    pub taking: bool,
    pub done: SeatSet,
    leader_has_said_done: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Fool(Seat),
    Draw,
    Redeal,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    pub(super) options: Options,
    dealer: Seat,
    pub(super) trump_card: Card,
    pub(super) cards: Shedding,
    pub(super) bout: Bout,
    pub(super) roles: Roles,
    /// The seats that have put a card into this attack, in the order of their first.
    attackers: ArrayVec<Seat, 6>,
    /// The trump that has passed this attack on.
    pub(super) shown: Option<Card>,
    is_first_bout: bool,
    /// The seats that have gone out, bout by bout.
    pub(super) gone_out: ArrayVec<SeatSet, 6>,
    pub(super) outcome: Option<Outcome>,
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
            attackers: ArrayVec::new(),
            shown: None,
            is_first_bout: true,
            gone_out: ArrayVec::new(),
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
            Throwers::Leader => SeatSet::of(leader),
        };
        let limit = self.options.limit(self.is_first_bout, self.cards.discards.is_empty());
        let cap = limit.min(self.cards.hands[defender].len());
        self.roles = Roles { opener, leader, defender, throwers, cap, ..Roles::default() };
    }

    /// Returns whether the defender has nothing more to answer.
    pub(super) fn is_answered(&self) -> bool {
        self.roles.taking || self.bout.unbeaten().is_empty()
    }

    fn is_full(&self) -> bool {
        self.bout.attacks().len() >= self.roles.cap
    }

    /// Lists the throwers that have cards and have not said `done`.
    pub(super) fn undecided(&self) -> impl Iterator<Item = Seat> {
        self.roles.throwers.iter().filter(|&seat| !self.roles.done.contains(seat) && !self.cards.hands[seat].is_empty())
    }

    pub(super) fn waits_for_leader(&self, seat: Seat) -> bool {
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

    /// Returns the message key of the rule that forbids passing the attack on now, if one does.
    fn bar_to_transfer(&self, by_showing: bool) -> Option<&'static str> {
        let faced = self.bout.attacks().len() + usize::from(!by_showing);
        if by_showing && !self.options.transfer_by_showing {
            Some("durak-no-showing")
        } else if !by_showing && !self.options.transfer {
            Some("durak-no-transfers")
        } else if self.is_first_bout && !self.options.first_bout_transfer {
            Some("durak-transfer-in-first-bout")
        } else if self.bout.unbeaten() != self.bout.cards() {
            Some("durak-transfer-after-beat")
        } else if by_showing && self.shown.is_some() {
            Some("durak-shown-already")
        } else if self.cards.hands[self.next_opponent(self.roles.defender)].len() < faced {
            Some("durak-transfer-too-many")
        } else {
            None
        }
    }

    fn showable(&self) -> CardSet {
        self.rank_led().in_suit(self.trump_card.suit())
    }

    fn is_before_first_attack(&self) -> bool {
        self.is_first_bout && self.bout.is_empty()
    }

    fn holds_long_suit(&self, seat: Seat, length: u8) -> bool {
        Suit::ALL.into_iter().any(|suit| self.cards.hands[seat].in_suit(suit).len() >= length.into())
    }

    pub(super) fn list(&self, legal: &mut Legal<Action>) {
        let Roles { leader, defender, .. } = self.roles;
        let attacks = |cards: CardSet| cards.iter().map(|card| Action::Attack { card });
        if self.bout.is_empty() {
            legal.extend(leader, attacks(self.cards.hands[leader]));
            let Some(length) = self.options.redeal_on_suit.filter(|_| self.is_first_bout) else { return };
            for seat in self.cards.still_in.seats.iter().filter(|&seat| self.holds_long_suit(seat, length)) {
                legal.add(seat, Action::Redeal);
            }
            return;
        }
        if !self.is_answered() {
            let hand = self.cards.hands[defender];
            legal
                .extend(defender, self.bout.defences(self.beating(), hand).map(|(card, on)| Action::Beat { card, on }));
            if self.bar_to_transfer(false).is_none() {
                legal.extend(defender, (hand & self.rank_led()).iter().map(|card| Action::Transfer { card }));
            }
            if self.bar_to_transfer(true).is_none() {
                legal.extend(defender, (hand & self.showable()).iter().map(|card| Action::Show { card }));
            }
            legal.add(defender, Action::Take);
        }
        let throwable = if self.is_full() { CardSet::EMPTY } else { self.throwable() };
        for seat in self.ready_throwers() {
            legal.extend(seat, attacks(self.cards.hands[seat] & throwable));
            legal.extend(seat, self.is_answered().then_some(Action::Done));
        }
    }
}

/// The moves.
impl Hand {
    pub(super) fn make(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.cards.still_in.check(seat)?;
        match action {
            Action::Redeal => return self.redeal(seat),
            Action::Attack { card } => self.attack(seat, card),
            _ if self.bout.is_empty() => Err(wrong_phase("due-lead")),
            Action::Beat { card, on } => self.beat(seat, card, on),
            Action::Transfer { card } => self.transfer(seat, card),
            Action::Show { card } => self.show(seat, card),
            Action::Take => self.take(seat),
            Action::Done => self.done(seat),
        }?;
        self.cards.still_in.count_move();
        if self.is_bout_over() {
            self.end_bout();
        }
        Ok(())
    }

    fn redeal(&mut self, seat: Seat) -> Result<(), Refusal> {
        let length = self.options.redeal_on_suit.ok_or_else(|| Code::IllegalMove.because("durak-no-redeals"))?;
        if !self.is_before_first_attack() {
            return Err(wrong_phase("durak-redeal-too-late"));
        }
        if !self.holds_long_suit(seat, length) {
            return Err(Code::IllegalMove.because("durak-no-long-suit").with("seat", seat).with("count", length));
        }
        self.outcome = Some(Outcome::Redeal);
        Ok(())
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
        self.add_to_attack(seat, card);
        Ok(())
    }

    fn add_to_attack(&mut self, seat: Seat, card: Card) {
        self.cards.lay(seat, card);
        self.bout.attack(card);
        if !self.attackers.contains(&seat) {
            self.attackers.push(seat);
        }
    }

    fn beat(&mut self, seat: Seat, card: Card, on: Card) -> Result<(), Refusal> {
        self.check_defender(seat)?;
        check_held(seat, self.cards.hands[seat], card)?;
        self.bout.beat(self.beating(), card, on)?;
        self.cards.lay(seat, card);
        self.roles.done = SeatSet::EMPTY;
        Ok(())
    }

    fn check_transfer(&self, seat: Seat, card: Card, by_showing: bool) -> Result<(), Refusal> {
        self.check_defender(seat)?;
        check_held(seat, self.cards.hands[seat], card)?;
        let barred = |key| Err(Code::IllegalMove.because(key).with("target", self.next_opponent(seat)));
        self.bar_to_transfer(by_showing).map_or(Ok(()), barred)
    }

    fn transfer(&mut self, seat: Seat, card: Card) -> Result<(), Refusal> {
        self.check_transfer(seat, card, false)?;
        if !self.rank_led().contains(card) {
            return Err(Code::IllegalCard.because("durak-rank-not-led").with("card", card));
        }
        self.add_to_attack(seat, card);
        self.assign_roles(self.roles.opener, seat);
        Ok(())
    }

    fn show(&mut self, seat: Seat, card: Card) -> Result<(), Refusal> {
        self.check_transfer(seat, card, true)?;
        if !self.showable().contains(card) {
            return Err(Code::IllegalCard.because("durak-not-the-trump-led").with("card", card));
        }
        self.cards.show(card);
        self.shown = Some(card);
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
}

/// The end of a bout.
impl Hand {
    fn is_bout_over(&self) -> bool {
        let closed_by_take = self.roles.taking && !self.options.throw_after_take;
        closed_by_take || (self.is_answered() && (self.is_full() || self.undecided().next().is_none()))
    }

    fn end_bout(&mut self) {
        let Roles { opener, defender, taking, .. } = self.roles;
        if taking {
            self.cards.hands[defender] |= self.bout.clear(defender, true);
        } else {
            self.cards.discards |= self.bout.clear(defender, false);
        }
        let first_to_draw = self.attackers.take();
        if self.options.draw_order == DrawOrder::Thrown {
            for seat in first_to_draw.into_iter().filter(|&seat| seat != defender) {
                self.cards.refill(seat, HAND_SIZE);
            }
        }
        self.cards.refill_after_bout(opener, defender, HAND_SIZE);
        let leaving: SeatSet =
            self.cards.still_in.seats.iter().filter(|&seat| self.cards.hands[seat].is_empty()).collect();
        self.gone_out.extend(Some(leaving).filter(|seats| !seats.is_empty()));
        self.cards.drop_empty();
        (self.is_first_bout, self.shown) = (false, None);

        let holder = self.cards.still_in.after(self.dealer);
        if self.cards.still_in.seats.is_empty() {
            self.outcome = Some(if self.options.last_bout_draw { Outcome::Draw } else { Outcome::Fool(defender) });
        } else if self.opponents(holder).is_empty() {
            self.outcome = Some(Outcome::Fool(holder));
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
