//! A hand from the outside: its deal, its summary and what each seat sees.

use super::cards::{ALL_POINTS, PACK, points};
use super::hand::{Cut, Dealt};
use super::moves::Phase;
use super::options::USUAL_MAX_BID;
use super::summary::talon_needed;
use super::{Action, Context, Deal, Hand, Marriage, Options, Summary, Thousand, View, hand_size, talon_size, unseen};
use crate::rules::parts::{Bid, CardSet, DealCheck, Rank, SeatSet, SeenCards, Shuffled, Whereabouts};
use crate::rules::tableau::{Pack, Stance, Tableau};
use crate::rules::{Code, Legal, Move, Play, Refusal, Rng, Seat, Secret, Table, Tally, Viewer};

fn check_talons(table: Table<Options>, deal: &Deal, check: &mut DealCheck) -> Result<[CardSet; 2], Refusal> {
    let size = talon_size(table);
    match (table.seats, deal.talons.as_slice()) {
        (2, [first, second]) if deal.talon.is_empty() => {
            Ok([check.pile("/talons/0", first, size)?, check.pile("/talons/1", second, size)?])
        }
        (3.., []) => Ok([check.pile("/talon", &deal.talon, size)?, CardSet::EMPTY]),
        _ => Err(Code::BadDeal.because("thousand-which-talons").under("/talons")),
    }
}

impl Hand {
    pub(super) fn talons(&self) -> impl Iterator<Item = (usize, CardSet)> {
        self.dealt.talons.into_iter().enumerate().take(if self.hands.seats() == 2 { 2 } else { 1 })
    }

    fn untaken(&self) -> CardSet {
        self.talons().filter(|&(index, _)| self.taken != Some(index)).map(|(_, talon)| talon).collect()
    }

    /// Returns whether the seat on turn has an ace to win the lead with, and needs only half of the card points.
    fn is_likely(&self, contract: u16) -> bool {
        !self.hands[self.turn].in_rank(Rank::Ace).is_empty()
            && contract + ALL_POINTS / 2 <= self.within_reach().min(USUAL_MAX_BID)
    }

    pub(super) fn points_by_seat(&self) -> Vec<u16> {
        let mut by_seat: Vec<u16> = self.won.iter().copied().map(points).collect();
        if self.is_over() && self.cut.is_none() {
            // With two players, the cards that nobody played go with the last trick.
            by_seat[self.turn.index()] += points(self.untaken() | self.discards | self.dealt.unplaced);
        }
        by_seat
    }

    fn marriages_by_seat(&self) -> Vec<Vec<Marriage>> {
        let of = |seat| self.marriages.iter().filter(|&&(by, _)| by == seat).map(|&(_, marriage)| marriage).collect();
        Seat::all(self.hands.seats()).map(of).collect()
    }
}

impl Play for Hand {
    type Game = Thousand;
    type Context = Context;
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(sheet: &Thousand, table: Table<Options>, tally: &Tally) -> Context {
        Context::of(sheet, table, tally)
    }

    fn pack(_: Table<Options>) -> Pack {
        PACK.into()
    }

    fn shuffle(table: Table<Options>, _: &Context, rng: &mut Rng) -> Deal {
        let mut pack = Shuffled::new(PACK, rng);
        let hands = pack.hands(table.seats, |seat| hand_size(table, seat));
        match table.seats {
            2 => Deal { hands, talons: pack.hands(2, |_| talon_size(table)), ..Deal::default() },
            _ => Deal { hands, talon: pack.rest(), ..Deal::default() },
        }
    }

    fn begin(table: Table<Options>, context: &Context, deal: &Deal) -> Result<Hand, Refusal> {
        let mut check = DealCheck::new(PACK);
        let hands = check.hands("/hands", &deal.hands, table.seats, |seat| hand_size(table, seat))?;
        let talons = check_talons(table, deal, &mut check)?;
        Ok(Hand::new(table, *context, Dealt { hands, talons, unplaced: CardSet::EMPTY }))
    }

    fn begin_record(
        table: Table<Options>,
        context: &Context,
        deal: Option<&Deal>,
        moves: &[Move<Action>],
    ) -> Result<Hand, Refusal> {
        let talons = match deal {
            Some(deal) if !deal.hands.is_empty() => return Hand::begin(table, context, deal),
            Some(deal) if !deal.talon.is_empty() || !deal.talons.is_empty() => {
                check_talons(table, deal, &mut DealCheck::new(PACK))?
            }
            _ => [CardSet::EMPTY; 2],
        };
        Ok(Hand::new(table, *context, unseen::deal(table, talons, moves)))
    }

    fn follow_record(&mut self) {
        self.in_record = true;
    }

    fn least_deal(table: Table<Options>, whole: Deal) -> Option<Deal> {
        // With four players, the dealer scores for the talon.
        Some(Deal { talon: if table.seats == 4 { whole.talon } else { Vec::new() }, ..Deal::default() })
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    #[inline]
    fn legal(&self, legal: &mut Legal<Action>) {
        self.list(legal);
    }

    /// Names only the seat on turn. A seat that may look at its cards or ask for a redeal is not waited for.
    fn to_move(&self) -> Option<SeatSet> {
        Some(SeatSet::of(self.turn))
    }

    fn face_down(&self) -> SeatSet {
        self.yet_to_look()
    }

    fn turn_up(&mut self, seat: Seat) {
        self.have_looked.insert(seat);
    }

    /// Refuses a bid above 120 or a redeal from a seat that has not looked at its cards. The answer to the one would
    /// tell of a marriage, and to the other of a poor hand.
    fn check_unseen(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let code = match *action {
            Action::Bid { amount, blind: false } if amount > ALL_POINTS && seat == self.turn => Code::IllegalBid,
            Action::Redeal { .. } => Code::IllegalMove,
            _ => return Ok(()),
        };
        if self.yet_to_look().contains(seat) {
            Err(code.because("thousand-look-first").with("seat", seat))
        } else {
            Ok(())
        }
    }

    fn conceivable(&self, legal: &mut Legal<Action>) {
        for card in PACK {
            let gifts = self.active.iter().map(|to| Action::Give { card, to });
            let plays = [false, true].map(|marriage| Action::Play { card, marriage });
            legal.extend(self.turn, gifts.chain([Action::Discard { card }]).chain(plays));
        }
    }

    #[inline]
    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        self.make(seat, *action)
    }

    /// Makes simulated players bid on a marriage, give away small cards and lead aces. With a strong hand they raise,
    /// where it takes more to win from the barrel. Even chances would lose nearly every contract, and no match would
    /// end.
    fn weight(&self, action: &Action) -> usize {
        match *action {
            Action::Bid { amount, .. } | Action::Raise { amount } if amount > self.within_reach() => {
                usize::from(amount <= self.within_reach() + 10)
            }
            Action::Play { marriage: true, .. } => 2000,
            Action::Play { card, .. } if card.rank() == Rank::Ace => 400,
            Action::Pass | Action::Bid { amount: 125 | 130, .. } => 100,
            Action::Raise { amount: amount @ 135.. } if Some(amount) == self.winning_bid && self.is_likely(amount) => {
                2000
            }
            Action::Give { card, .. } | Action::Discard { card } if points(card.into()) < 3 => 50,
            Action::Play { .. } => 20,
            // A simulation writes records, which have no need of it.
            Action::Look => 0,
            _ => 1,
        }
    }

    fn stance(action: &Action) -> Stance {
        match action {
            Action::Pass => Stance::Pass,
            Action::Raise { .. } | Action::Redeal { .. } | Action::Look => Stance::Voluntary,
            Action::Concede => Stance::Concession,
            _ => Stance::Ordinary,
        }
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        if let Some(Cut::Redeal(reason)) = self.cut {
            return Ok(Summary { redeal: Some(reason), ..Summary::default() });
        }
        let talon = (self.hands.seats() == 4).then_some(self.dealt.talons[0]);
        if talon.is_some_and(CardSet::is_empty) {
            return Err(talon_needed().under("/deal"));
        }
        let Bid { seat, amount } = self.contract();
        let conceded = self.cut == Some(Cut::Conceded);
        Ok(Summary {
            declarer: Some(seat),
            contract: Some(amount),
            points: (!conceded).then(|| self.points_by_seat()),
            marriages: (!conceded).then(|| self.marriages_by_seat()),
            tricks: (!conceded).then(|| self.tricks.to_vec()),
            blind: self.blind,
            talon,
            conceded,
            ..Summary::default()
        })
    }

    fn view(&self, viewer: Viewer) -> View {
        let as_declarer = viewer.sees(self.contract().seat);
        let sees =
            |talon| viewer == Viewer::Referee || (self.taken == Some(talon) && (self.talon_shown || as_declarer));
        let face_down = self.yet_to_look();
        let sees_hand = |seat| viewer == Viewer::Referee || (viewer.sees(seat) && !face_down.contains(seat));
        View {
            phase: self.phase,
            hands: self.hands.by_seat().map(|(seat, &hand)| SeenCards::new(hand, sees_hand(seat))).collect(),
            bidders: self.auction.bidders,
            bid: self.contract(),
            doubled: self.blind || self.context.golden,
            talons: self.talons().map(|(index, talon)| SeenCards::new(talon, sees(index))).collect(),
            discards: SeenCards::new(self.discards, as_declarer),
            trump: self.trick.trump,
            trick: self.trick.played().to_vec(),
            tricks: self.tricks.to_vec(),
            points: self.points_by_seat(),
            marriages: self.marriages_by_seat(),
        }
    }

    fn secret(&self, made: &Move<Action>) -> Option<Secret> {
        let declarer = SeatSet::of(self.turn);
        match made.action {
            Action::Give { to, .. } => Some(Secret { field: "card", seen_by: declarer.with(to) }),
            Action::Discard { .. } => Some(Secret { field: "card", seen_by: declarer }),
            _ => None,
        }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        self.lay_out(viewer)
    }

    fn cards(&self) -> Whereabouts {
        let declarer = self.contract().seat;
        let talon = self.taken.map_or(CardSet::EMPTY, |talon| self.dealt.talons[talon]);
        let face_down = self.yet_to_look();
        let holder = |seat| if face_down.contains(seat) { SeatSet::EMPTY } else { SeatSet::of(seat) };
        self.hands
            .by_seat()
            .fold(Whereabouts::default(), |all, (seat, &hand)| all.seen_by(holder(seat), hand))
            .hidden(self.untaken())
            .seen_by(SeatSet::of(declarer), self.discards)
            .open(self.trick.cards())
            .open(self.won.iter().copied().flatten())
            .shown_to(holder(declarer), talon | self.dealt.hands[declarer])
            .shown(if self.talon_shown { talon } else { CardSet::EMPTY })
    }
}
