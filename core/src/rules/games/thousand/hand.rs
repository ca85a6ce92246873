//! A hand in play: what each move needs, and what it does.

use arrayvec::ArrayVec;

use super::cards::{ALL_POINTS, ceiling, points};
use super::moves::Phase;
use super::{
    Action, BidCeiling, Concession, Context, FORCED_BID, GOLDEN_CONTRACT, Marriage, Options, Redeal, TalonShown,
    active, talon_size, tricks_in_a_hand,
};
use crate::rules::parts::{
    Auction, Bid, Card, CardSet, Duty, Overtake, PerSeat, Rank, Ranking, SeatSet, Trick, check_held, check_turn,
    wrong_phase,
};
use crate::rules::{Code, Legal, Refusal, Seat, Table};
use crate::text::Message;

/// The cards before the first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dealt {
    pub hands: PerSeat<CardSet, 4>,
    /// The talons. The second is empty unless two play, and both are if the record does not give them.
    pub talons: [CardSet; 2],
    /// In a record without its deal, the cards that no move uses.
    pub unplaced: CardSet,
}

/// The options that bear on the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Rules {
    first_lead_marriage: bool,
    ace_marriage: bool,
    blind_bids: bool,
    concession: bool,
    redeals: [bool; 4],
    weak_hand_below: u16,
    weak_talon_below: u16,
    nines_after_gift: bool,
    talon_always_shown: bool,
    any_bid: bool,
    max_bid: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    Conceded,
    Redeal(Redeal),
}

/// A hand in play. Neither a move nor a list of the legal ones allocates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    rules: Rules,
    pub(super) context: Context,
    /// The least bid that wins from the barrel, which a simulated player aims for.
    pub(super) winning_bid: Option<u16>,
    pub(super) phase: Phase,
    pub(super) turn: Seat,
    pub(super) active: SeatSet,
    forced: Seat,
    pub(super) dealt: Dealt,
    /// Cards that any seat might hold, for all that the record shows.
    doubtful: CardSet,
    pub(super) hands: PerSeat<CardSet, 4>,
    pub(super) auction: Auction,
    pub(super) have_looked: SeatSet,
    /// Whether the moves come from a record, which need not say when a seat looked at its cards.
    pub(super) in_record: bool,
    pub(super) blind: bool,
    /// Which talon the declarer took.
    pub(super) taken: Option<usize>,
    pub(super) talon_shown: bool,
    pub(super) owed_a_card: SeatSet,
    discards_owed: u8,
    pub(super) discards: CardSet,
    /// Whether a redeal or a concession is still in time, as it is until the declarer parts with a card.
    may_throw_in: bool,
    /// The seats that may ask for each kind of redeal while it is in time.
    grounds: [SeatSet; 4],
    /// Whether four nines allow a redeal now, as they may between the last gift and the first lead.
    may_show_nines: bool,
    may_raise: bool,
    pub(super) trick: Trick,
    tricks_left: u8,
    pub(super) tricks: PerSeat<u8, 4>,
    pub(super) won: PerSeat<CardSet, 4>,
    pub(super) marriages: ArrayVec<(Seat, Marriage), 5>,
    /// Why the hand was not played out.
    pub(super) cut: Option<Cut>,
}

impl Hand {
    pub(super) fn new(table: Table<Options>, context: Context, dealt: Dealt) -> Hand {
        let options = table.options;
        let forced = table.eldest();
        let active = active(table);
        let mut auction = Auction::new(active, table.dealer, FORCED_BID, options.bid_step);
        auction.bid(if context.golden { GOLDEN_CONTRACT } else { FORCED_BID });
        let only_a_talon_left =
            table.seats == 2 && dealt.talons[0].is_empty() && dealt.unplaced.len() == talon_size(table);
        let overtake = match (options.must_overtake, options.overtake_in_suit) {
            (false, _) => Overtake::Never,
            (true, true) => Overtake::InSuit,
            (true, false) => Overtake::Always,
        };
        let mut hand = Hand {
            rules: Rules {
                first_lead_marriage: options.first_lead_marriage,
                ace_marriage: options.ace_marriage,
                blind_bids: options.blind_bids,
                concession: options.concession != Concession::Off && !context.golden,
                redeals: Redeal::ALL.map(|reason| options.redeals.contains(&reason)),
                weak_hand_below: options.weak_hand_below,
                weak_talon_below: options.weak_talon_below,
                nines_after_gift: options.nines_after_gift,
                talon_always_shown: options.talon_shown == TalonShown::Always,
                any_bid: options.bid_ceiling == BidCeiling::None,
                max_bid: options.max_bid,
            },
            context,
            winning_bid: options.winning_bid(),
            phase: Phase::Auction,
            turn: auction.turn,
            active,
            forced,
            doubtful: if only_a_talon_left { CardSet::EMPTY } else { dealt.unplaced },
            hands: dealt.hands.clone(),
            dealt,
            auction,
            have_looked: SeatSet::EMPTY,
            in_record: false,
            blind: false,
            taken: None,
            talon_shown: false,
            owed_a_card: SeatSet::EMPTY,
            discards_owed: if table.seats == 2 { 4 - options.two_player_talon } else { 0 },
            discards: CardSet::EMPTY,
            may_throw_in: true,
            grounds: [SeatSet::EMPTY; 4],
            may_show_nines: false,
            may_raise: !context.golden,
            trick: Trick::new(&Ranking::ACE_TEN, Duty { follow: true, trump: options.must_trump, overtake }, None),
            tricks_left: tricks_in_a_hand(table.seats),
            tricks: PerSeat::filled(table.seats, 0),
            won: PerSeat::filled(table.seats, CardSet::EMPTY),
            marriages: ArrayVec::new(),
            cut: None,
        };
        for reason in [Redeal::FourNines, Redeal::ThreeNines, Redeal::WeakHand] {
            hand.note_grounds(reason);
        }
        if context.golden {
            hand.close_auction();
        }
        hand
    }

    /// Returns the highest bid, which is at least the forced one.
    pub(super) fn contract(&self) -> Bid {
        self.auction.high.unwrap_or(Bid { seat: self.forced, amount: FORCED_BID })
    }

    pub(super) fn list(&self, legal: &mut Legal<Action>) {
        let seat = self.turn;
        let hand = self.hands[self.turn];
        match self.phase {
            Phase::Auction => {
                legal.add(seat, Action::Pass);
                if !self.context.must_pass.contains(seat) {
                    let bids =
                        |most, blind| self.auction.amounts(most).map(move |amount| Action::Bid { amount, blind });
                    legal.extend(seat, bids(self.ceiling(), false));
                    if self.rules.blind_bids && !self.have_looked.contains(seat) {
                        legal.extend(seat, bids(ALL_POINTS.min(self.rules.max_bid), true));
                    }
                }
            }
            Phase::Take => legal.extend(seat, [0, 1].map(|talon| Action::Take { talon })),
            Phase::Exchange => {
                for to in self.owed_a_card.iter() {
                    legal.extend(seat, hand.iter().map(|card| Action::Give { card, to }));
                }
                if self.discards_owed > 0 {
                    legal.extend(seat, hand.iter().map(|card| Action::Discard { card }));
                }
                if self.may_throw_in && self.rules.concession && !self.context.must_play.contains(seat) {
                    legal.add(seat, Action::Concede);
                }
            }
            Phase::Play | Phase::Over => {
                legal.extend(seat, self.trick.playable(hand).iter().map(|card| Action::Play { card, marriage: false }));
                if self.trick.is_empty() && self.has_earned_a_marriage() {
                    let married: CardSet = self.marriages_held().map(Marriage::cards).collect();
                    legal.extend(seat, (married & hand).iter().map(|card| Action::Play { card, marriage: true }));
                }
                if self.may_raise {
                    legal.extend(seat, self.auction.amounts(self.ceiling()).map(|amount| Action::Raise { amount }));
                }
            }
        }
        if self.may_throw_in && self.grounds != [SeatSet::EMPTY; 4] {
            for seat in self.active.iter() {
                let reasons = Redeal::ALL.into_iter().filter(|&reason| self.grounds[reason as usize].contains(seat));
                legal.extend(seat, reasons.map(|reason| Action::Redeal { reason }));
            }
        }
        if self.may_show_nines {
            for seat in self.active.iter().filter(|&seat| self.holds_four_nines(seat)) {
                legal.add(seat, Action::Redeal { reason: Redeal::FourNines });
            }
        }
        if !self.in_record {
            for seat in self.yet_to_look().iter() {
                legal.add(seat, Action::Look);
            }
        }
    }

    pub(super) fn make(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let turn = self.turn;
        let on_turn = || check_turn(seat, turn);
        match (self.phase, action) {
            (_, Action::Redeal { reason }) => self.redeal(seat, reason),
            (_, Action::Look) => self.look(seat),
            (Phase::Auction, Action::Bid { amount, blind }) => on_turn().and_then(|()| self.bid(amount, blind)),
            (Phase::Auction, Action::Pass) => on_turn().map(|()| self.pass()),
            (Phase::Auction, _) => Err(wrong_phase("due-auction")),
            (Phase::Take, Action::Take { talon }) => on_turn().and_then(|()| self.take(talon)),
            (Phase::Take, _) => Err(wrong_phase("thousand-due-take")),
            (Phase::Exchange, Action::Concede) => on_turn().and_then(|()| self.concede()),
            (Phase::Exchange, Action::Give { card, to }) => on_turn().and_then(|()| self.give(card, to)),
            (Phase::Exchange, Action::Discard { card }) => on_turn().and_then(|()| self.discard(card)),
            (Phase::Exchange, _) => Err(wrong_phase("thousand-due-exchange")),
            (Phase::Play, Action::Raise { amount }) => on_turn().and_then(|()| self.raise(amount)),
            (Phase::Play, Action::Play { card, marriage }) => on_turn().and_then(|()| self.play(card, marriage)),
            (Phase::Play | Phase::Over, _) => Err(wrong_phase("due-play")),
        }
    }

    fn cut_short(&mut self, cut: Cut) {
        (self.cut, self.phase) = (Some(cut), Phase::Over);
    }
}

/// The moves of the auction, and redeals.
impl Hand {
    /// Returns the most that the seat on turn could take with its marriages.
    pub(super) fn within_reach(&self) -> u16 {
        ceiling(self.hands[self.turn] | self.doubtful, self.rules.ace_marriage)
    }

    /// Returns the most that the seat on turn may bid.
    pub(super) fn ceiling(&self) -> u16 {
        if self.rules.any_bid { self.rules.max_bid } else { self.within_reach().min(self.rules.max_bid) }
    }

    /// Returns the seats whose cards are still face down. A seat picks them up when it looks, makes a bid that is not
    /// blind or passes, or when the auction ends.
    pub(super) fn yet_to_look(&self) -> SeatSet {
        if !self.rules.blind_bids || self.phase != Phase::Auction {
            return SeatSet::EMPTY;
        }
        self.auction.bidders.iter().filter(|&seat| !self.have_looked.contains(seat)).collect()
    }

    fn look(&mut self, seat: Seat) -> Result<(), Refusal> {
        // A record of live play must still score if blind bids are turned off later.
        let is_recorded = self.in_record && self.phase == Phase::Auction && self.auction.bidders.contains(seat);
        if !is_recorded && !self.yet_to_look().contains(seat) {
            return Err(Code::IllegalMove.because("thousand-nothing-to-look-at").with("seat", seat));
        }
        self.have_looked.insert(seat);
        Ok(())
    }

    fn check_bid(&self, amount: u16) -> Result<(), Refusal> {
        if amount > self.ceiling() {
            let key =
                if self.ceiling() == self.rules.max_bid { "thousand-above-max" } else { "thousand-above-ceiling" };
            let refusal = Code::IllegalBid.because(key).with("seat", self.turn);
            return Err(refusal.with("amount", amount).with("most", self.ceiling()));
        }
        self.auction.check(amount)
    }

    fn bid(&mut self, amount: u16, blind: bool) -> Result<(), Refusal> {
        let seat = self.turn;
        if self.context.must_pass.contains(seat) {
            return Err(Code::IllegalBid.because("thousand-below-floor").with("seat", seat));
        }
        if blind && !self.rules.blind_bids {
            return Err(Code::IllegalBid.because("thousand-no-blind"));
        }
        if blind && (self.have_looked.contains(seat) || amount > ALL_POINTS) {
            return Err(Code::IllegalBid.because("thousand-blind-bid"));
        }
        self.check_bid(amount)?;
        if !blind {
            self.have_looked.insert(seat);
        }
        self.blind = blind;
        self.auction.bid(amount);
        self.continue_auction();
        Ok(())
    }

    fn pass(&mut self) {
        self.auction.pass();
        self.continue_auction();
    }

    fn continue_auction(&mut self) {
        self.turn = self.auction.turn;
        if self.auction.is_over() {
            self.close_auction();
        }
    }

    fn close_auction(&mut self) {
        self.turn = self.contract().seat;
        self.auction.bidders = SeatSet::EMPTY;
        self.phase = Phase::Take;
        if self.hands.seats() > 2 {
            self.pick_up(0);
        }
    }

    fn note_grounds(&mut self, reason: Redeal) {
        if self.rules.redeals[reason as usize] {
            self.grounds[reason as usize] = self.active.iter().filter(|&seat| self.has_grounds(seat, reason)).collect();
        }
    }

    fn has_grounds(&self, seat: Seat, reason: Redeal) -> bool {
        let hand = self.dealt.hands[seat];
        let nines = (hand | self.doubtful).in_rank(Rank::Nine).len();
        match reason {
            Redeal::FourNines => nines == 4,
            Redeal::ThreeNines => nines >= 3 && seat == self.forced,
            Redeal::WeakHand => points(hand) < self.rules.weak_hand_below,
            Redeal::WeakTalon => {
                let is_weak = |talon: usize| points(self.dealt.talons[talon]) < self.rules.weak_talon_below;
                seat == self.turn && self.taken.is_some_and(is_weak)
            }
        }
    }

    fn holds_four_nines(&self, seat: Seat) -> bool {
        (self.hands[seat] | self.doubtful).in_rank(Rank::Nine).len() == 4
    }

    /// Returns what a redeal takes, if the seat lacks it.
    fn lacks(&self, seat: Seat, reason: Redeal) -> Option<Message> {
        if self.may_show_nines {
            return (!self.holds_four_nines(seat)).then(|| Message::new("thousand-redeal-needs-nines-held"));
        }
        let below = if reason == Redeal::WeakTalon { self.rules.weak_talon_below } else { self.rules.weak_hand_below };
        let needs = || Message::new(format!("thousand-redeal-needs-{}", <&str>::from(reason))).with("below", below);
        (!self.has_grounds(seat, reason)).then(needs)
    }

    fn redeal(&mut self, seat: Seat, reason: Redeal) -> Result<(), Refusal> {
        let after_gift = self.may_show_nines && reason == Redeal::FourNines;
        if !self.may_throw_in && !after_gift {
            let is_early = self.rules.nines_after_gift && reason == Redeal::FourNines && self.phase == Phase::Exchange;
            return Err(wrong_phase(if is_early { "thousand-due-exchange" } else { "thousand-too-late" }));
        }
        if !self.active.contains(seat) {
            return Err(Code::OutOfTurn.because("thousand-sits-out").with("seat", seat));
        }
        if !self.rules.redeals[reason as usize] && !after_gift {
            return Err(Code::IllegalMove.because("thousand-redeal-not-played"));
        }
        if let Some(needs) = self.lacks(seat, reason) {
            return Err(Code::IllegalMove.because("thousand-no-grounds").with("seat", seat).with("needs", needs));
        }
        self.cut_short(Cut::Redeal(reason));
        Ok(())
    }
}

/// The declarer's moves between the auction and the first lead.
impl Hand {
    fn take(&mut self, talon: u8) -> Result<(), Refusal> {
        if talon > 1 {
            return Err(Code::IllegalMove.because("thousand-two-talons"));
        }
        self.pick_up(talon.into());
        Ok(())
    }

    fn pick_up(&mut self, talon: usize) {
        self.hands[self.turn] |= self.dealt.talons[talon];
        self.taken = Some(talon);
        self.note_grounds(Redeal::WeakTalon);
        self.talon_shown = self.rules.talon_always_shown || (self.contract().amount > FORCED_BID && !self.blind);
        if self.discards_owed < 2 {
            self.owed_a_card = self.active.without(self.turn);
        }
        self.phase = Phase::Exchange;
    }

    fn concede(&mut self) -> Result<(), Refusal> {
        if !self.rules.concession {
            return Err(Code::IllegalMove.because("thousand-no-concession"));
        }
        if !self.may_throw_in {
            return Err(wrong_phase("thousand-too-late"));
        }
        if self.context.must_play.contains(self.turn) {
            return Err(Code::IllegalMove.because("thousand-concessions-used").with("seat", self.turn));
        }
        self.cut_short(Cut::Conceded);
        Ok(())
    }

    fn give(&mut self, card: Card, to: Seat) -> Result<(), Refusal> {
        if !self.owed_a_card.contains(to) {
            return Err(Code::IllegalMove.because("thousand-not-owed").with("seat", to));
        }
        check_held(self.turn, self.hands[self.turn], card)?;
        self.owed_a_card.remove(to);
        self.hands[to] |= card;
        self.part_with(card);
        Ok(())
    }

    fn discard(&mut self, card: Card) -> Result<(), Refusal> {
        if self.discards_owed == 0 {
            return Err(Code::IllegalMove.because("thousand-no-discard"));
        }
        check_held(self.turn, self.hands[self.turn], card)?;
        self.discards_owed -= 1;
        self.discards |= card;
        self.part_with(card);
        Ok(())
    }

    fn part_with(&mut self, card: Card) {
        self.hands[self.turn] -= card;
        self.may_throw_in = false;
        if self.owed_a_card.is_empty() && self.discards_owed == 0 {
            self.phase = Phase::Play;
            self.may_show_nines = self.rules.nines_after_gift;
        }
    }

    fn raise(&mut self, amount: u16) -> Result<(), Refusal> {
        if !self.may_raise {
            return Err(wrong_phase("thousand-no-raise"));
        }
        self.check_bid(amount)?;
        self.auction.high = Some(Bid { seat: self.turn, amount });
        self.may_raise = false;
        Ok(())
    }
}

/// The play of the tricks, and marriages.
impl Hand {
    /// Returns whether the leader may announce a marriage. One who has won no trick is the declarer, at the first lead.
    fn has_earned_a_marriage(&self) -> bool {
        self.tricks[self.turn] > 0 || self.rules.first_lead_marriage
    }

    fn marriages_held(&self) -> impl Iterator<Item = Marriage> + use<> {
        Marriage::held(self.hands[self.turn] | self.doubtful, self.rules.ace_marriage)
    }

    fn marriage_of(&self, card: Card) -> Result<Marriage, Refusal> {
        let seat = self.turn;
        if !self.trick.is_empty() {
            return Err(Code::IllegalMarriage.because("thousand-marriage-needs-lead"));
        }
        if !self.has_earned_a_marriage() {
            return Err(Code::IllegalMarriage.because("thousand-marriage-needs-trick").with("seat", seat));
        }
        let unheld =
            || Code::IllegalMarriage.because("thousand-marriage-not-held").with("seat", seat).with("card", card);
        self.marriages_held().find(|marriage| marriage.cards().contains(card)).ok_or_else(unheld)
    }

    fn play(&mut self, card: Card, announces: bool) -> Result<(), Refusal> {
        let seat = self.turn;
        self.trick.check(seat, self.hands[seat], card)?;
        if announces {
            let marriage = self.marriage_of(card)?;
            self.marriages.push((seat, marriage));
            self.trick.trump = marriage.suit().or(self.trick.trump);
        }
        (self.may_raise, self.may_show_nines) = (false, false);
        self.hands[seat] -= card;
        self.trick.play(seat, card);
        self.turn = self.active.after(seat);
        if let Some((winner, cards)) = self.trick.gather(if self.hands.seats() == 2 { 2 } else { 3 }) {
            self.won[winner] |= cards;
            self.tricks[winner] += 1;
            self.turn = winner;
            self.tricks_left -= 1;
            if self.tricks_left == 0 {
                self.phase = Phase::Over;
            }
        }
        Ok(())
    }
}
