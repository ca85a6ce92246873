//! A hand, bet by bet.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{AsNas, HAND_SIZE, NasCard, Options, Strength, Summary};
use crate::rules::parts::{
    PerSeat, SeatSet, Whereabouts, check_deal_length, check_pile_size, check_stake, check_turn, modest_stake, strongest,
};
use crate::rules::tableau::{self, About, Due, Face, Place, Stance, Tableau, Zone};
use crate::rules::{Choice, Code, Legal, Move, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

/// The cards as dealt. A record of a hand without a showdown may leave the deal out.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// Five cards for each seat, in the order dealt. A hand that is not shown down may have 4, 2 or none.
    pub hands: Vec<Vec<NasCard>>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Pays to stay in.
    Bet {
        /// The counters added: `bet_size`, or under `matched` at least enough to draw level.
        #[serde(alias = "amount")]
        n: u32,
    },
    /// Gives up the hand, and whatever was paid.
    Fold,
}

/// A seat as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
struct Player {
    /// How many cards the seat has been dealt.
    count: usize,
    /// The seat's cards, unless they are hidden from this viewer.
    #[serde(skip_serializing_if = "Option::is_none")]
    cards: Option<Vec<NasCard>>,
    /// The counters that the seat has bet in this hand.
    paid: u32,
    /// Whether the seat has given up the hand.
    folded: bool,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The cards and the bets of each seat.
    players: Vec<Player>,
    /// All the counters that have been bet in this hand.
    pot: u32,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    options: Options,
    dealer: Seat,
    turn: Seat,
    /// The cards of each seat, including those that it has yet to be dealt.
    hands: PerSeat<Vec<NasCard>>,
    dealt: PerSeat<usize>,
    paid: PerSeat<u32>,
    /// What each seat that is still in had paid when this round began.
    carried: u32,
    still_in: SeatSet,
    have_bet: SeatSet,
}

impl Hand {
    fn new(table: Table<Options>, hands: &[Vec<NasCard>]) -> Result<Hand, Refusal> {
        check_deal_length(table.seats.into(), hands.len()).map_err(|refusal| refusal.under("/hands"))?;
        let pack = table.options.pack.cards(table.seats);
        let mut seen = Vec::new();
        for (seat, hand) in hands.iter().enumerate() {
            if ![0, 2, 4].contains(&hand.len()) {
                check_pile_size(HAND_SIZE, hand.len()).map_err(|refusal| refusal.under(format!("/hands/{seat}")))?;
            }
            for (index, card) in hand.iter().enumerate() {
                if !pack.contains(card) || seen.contains(&card) {
                    let key = if pack.contains(card) { "deal-card-twice" } else { "card-not-in-pack" };
                    let refusal = Code::BadDeal.because(key).with("card", card.to_string());
                    return Err(refusal.under(format!("/hands/{seat}/{index}")));
                }
                seen.push(card);
            }
        }
        Ok(Hand {
            options: *table.options,
            dealer: table.dealer,
            turn: table.eldest(),
            hands: hands.iter().cloned().collect(),
            dealt: PerSeat::filled(table.seats, 2),
            paid: PerSeat::filled(table.seats, 0),
            carried: 0,
            still_in: SeatSet::all(table.seats),
            have_bet: SeatSet::EMPTY,
        })
    }

    fn highest(&self) -> u32 {
        self.paid.iter().copied().max().unwrap_or(0)
    }

    /// Returns the least and the most that the seat to move may add.
    fn bet_limits(&self) -> (u32, u32) {
        let (least, most) = self.options.round_limits();
        let paid = self.paid[self.turn];
        (least.max(self.highest() - paid), self.carried + most - paid)
    }

    fn pass_turn(&mut self) {
        let is_level = |seat| self.have_bet.contains(seat) && self.paid[seat] == self.highest();
        if self.still_in.len() == 1 || !self.still_in.iter().all(is_level) {
            self.turn = self.still_in.after(self.turn);
            return;
        }
        for seat in self.still_in.iter() {
            self.dealt[seat] = HAND_SIZE.min(self.dealt[seat] + 2);
        }
        (self.carried, self.have_bet, self.turn) = (self.highest(), SeatSet::EMPTY, self.still_in.after(self.dealer));
    }

    /// Returns whether the seat has shown down. Only those who do so get a fifth card.
    fn is_shown(&self, seat: Seat) -> bool {
        self.dealt[seat] == HAND_SIZE
    }

    fn held(&self, seat: Seat) -> &[NasCard] {
        &self.hands[seat][..self.dealt[seat].min(self.hands[seat].len())]
    }
}

#[cfg(test)]
impl Hand {
    pub(super) fn still_in(&self) -> SeatSet {
        self.still_in
    }

    /// Returns a key that is equal for two hands whose betting stands the same.
    pub(super) fn betting(&self) -> String {
        format!("{:?}", (self.turn, &self.paid, self.carried, self.still_in, self.have_bet, self.is_over()))
    }
}

impl Play for Hand {
    type Game = AsNas;
    type Context = ();
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(_: &AsNas, _: Table<Options>, _: &Tally) {}

    fn pack(table: Table<Options>) -> tableau::Pack {
        tableau::Pack::Cards(Face::sorted(table.options.pack.cards(table.seats)))
    }

    fn shuffle(table: Table<Options>, _: &(), rng: &mut Rng) -> Deal {
        let mut pack = table.options.pack.cards(table.seats);
        rng.shuffle(&mut pack);
        Deal { hands: pack.chunks(HAND_SIZE).map(<[_]>::to_vec).collect() }
    }

    fn begin(table: Table<Options>, _: &(), deal: &Deal) -> Result<Hand, Refusal> {
        Hand::new(table, &deal.hands)
    }

    fn begin_record(table: Table<Options>, _: &(), deal: Option<&Deal>, _: &[Move<Action>]) -> Result<Hand, Refusal> {
        let unseen = vec![Vec::new(); table.seats.into()];
        Hand::new(table, deal.map_or(&unseen, |deal| &deal.hands))
    }

    fn is_over(&self) -> bool {
        self.still_in.len() == 1 || self.is_shown(self.turn)
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        match self.bet_limits() {
            (n, most) if n == most => legal.add(self.turn, Action::Bet { n }),
            (n, most) => legal.open(
                self.turn,
                Action::Bet { n },
                "n",
                Choice::Amount { min: n.into(), max: most.into(), step: 1 },
            ),
        }
        legal.add(self.turn, Action::Fold);
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        check_turn(seat, self.turn)?;
        match *action {
            Action::Bet { n } => {
                let (least, most) = self.bet_limits();
                check_stake(n, least, most)?;
                self.paid[seat] += n;
                self.have_bet.insert(seat);
            }
            Action::Fold => self.still_in.remove(seat),
        }
        self.pass_turn();
        Ok(())
    }

    fn choose(&self, _: &Move<Action>, rng: &mut Rng) -> Action {
        let (least, most) = self.bet_limits();
        Action::Bet { n: if rng.below(2) == 0 { least } else { modest_stake(least, most, rng) } }
    }

    fn weight(&self, action: &Action) -> usize {
        if *action == Action::Fold { 1 } else { 3 }
    }

    fn stance(action: &Action) -> Stance {
        if *action == Action::Fold { Stance::Concession } else { Stance::Ordinary }
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        let strength = |seat| Some(Strength::of(self.held(seat).try_into().ok()?, &self.options));
        if let Some(seat) = self.still_in.iter().find(|&seat| self.is_shown(seat) && strength(seat).is_none()) {
            return Err(Code::MissingDetail.because("as-nas-hand-needed").with("seat", seat).under("/deal"));
        }
        Ok(Summary { paid: self.paid.to_vec(), winners: strongest(self.still_in, strength).iter().collect() })
    }

    fn view(&self, viewer: Viewer) -> View {
        let player = |(seat, &count): (Seat, &usize)| Player {
            count,
            cards: (viewer.sees(seat) || self.is_shown(seat)).then(|| self.held(seat).to_vec()),
            paid: self.paid[seat],
            folded: !self.still_in.contains(seat),
        };
        View { players: self.dealt.by_seat().map(player).collect(), pot: self.paid.iter().sum() }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        let hand = |seat| {
            let seen = self.held(seat).iter().copied().filter(|_| viewer.sees(seat) || self.is_shown(seat));
            Zone::closed(Place::Hand, self.dealt[seat]).showing(seen).of(seat)
        };
        let undealt = self.dealt.iter().map(|dealt| HAND_SIZE - dealt).sum();
        Tableau::default()
            .zones(Seat::all(self.hands.seats()).map(hand))
            .zone(Zone::closed(Place::Stock, undealt))
            .fact(About::Pot.table().value(self.paid.iter().sum::<u32>()))
            .facts(About::Paid.by_seat(self.paid.iter().copied()))
            .all_but(self.still_in, self.hands.seats(), About::Folded)
            .due(Due::Bet)
    }

    fn cards(&self) -> Whereabouts {
        self.hands.by_seat().fold(Whereabouts::default(), |all, (seat, hand)| {
            let (held, undealt) = hand.split_at(self.held(seat).len());
            if self.is_shown(seat) { all.open(held) } else { all.seen_by(SeatSet::of(seat), held).hidden(undealt) }
        })
    }
}
