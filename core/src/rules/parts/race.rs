//! A race for tricks that runs over several deals, which players leave one by one.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Card, CardSet, DealCheck, Duty, PerSeat, Played, Ranking, SeatSet, SeenCards, Shuffled, Suit, Trick, Whereabouts,
    check_held, check_turned,
};
use crate::rules::tableau::{About, Due, Pack, Place, Tableau, Zone};
use crate::rules::{Code, Refusal, Rng, Seat, Viewer};

const PACK: CardSet = CardSet::pack(36);

/// The first deal of a hand. Later deals are moves.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RaceDeal {
    /// The cards dealt, by seat.
    pub hands: Vec<Vec<Card>>,
    /// One of the dealer's cards. Its suit is trumps.
    pub turned: Card,
}

/// The terms of one deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dealing {
    pub seats: u8,
    pub active: SeatSet,
    pub dealer: Seat,
    pub hand_size: usize,
    /// Whether the turned card is nobody's, and not the dealer's.
    pub turned_undealt: bool,
}

impl Dealing {
    pub fn first(seats: u8, dealer: Seat, hand_size: usize) -> Dealing {
        Dealing { seats, active: SeatSet::all(seats), dealer, hand_size, turned_undealt: false }
    }

    fn dealt_to(&self, seat: Seat) -> usize {
        if self.active.contains(seat) { self.hand_size } else { 0 }
    }

    pub fn shuffle(&self, rng: &mut Rng) -> RaceDeal {
        let mut pack = Shuffled::new(PACK, rng);
        let hands = pack.hands(self.seats, |seat| self.dealt_to(seat));
        let turned = if self.turned_undealt { pack.rest()[0] } else { hands[self.dealer.index()][0] };
        RaceDeal { hands, turned }
    }

    fn check(&self, hands: &[Vec<Card>], turned: Card) -> Result<PerSeat<CardSet>, Refusal> {
        let mut check = DealCheck::new(PACK);
        let hands = check.hands("/hands", hands, self.seats, |seat| self.dealt_to(seat))?;
        if !self.turned_undealt {
            check_turned(self.dealer, hands[self.dealer], turned)?;
        } else if hands.iter().any(|hand| hand.contains(turned)) {
            return Err(Code::BadDeal.because("race-turned-is-dealt").with("card", turned).under("/turned"));
        } else {
            check.card("/turned", turned)?;
        }
        Ok(hands)
    }
}

/// The cards as one viewer sees them.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RaceView {
    /// The hands, by seat.
    hands: Vec<SeenCards>,
    /// The seats that have not gone out.
    active: SeatSet,
    /// The seat that made the present deal.
    dealer: Seat,
    /// The card turned in the present deal.
    turned: Card,
    /// The suit of the turned card.
    trump: Suit,
    /// The cards of the open trick, from the lead on.
    trick: Vec<Played>,
    /// The tricks that each seat has won in all the deals of this hand.
    tricks: Vec<u8>,
}

/// The cards and tricks of a race in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub active: SeatSet,
    pub hands: PerSeat<CardSet>,
    pub turned: Card,
    pub trick: Trick,
    pub tricks: PerSeat<u8>,
    dealing: Dealing,
    duty: Duty,
    played: CardSet,
}

impl Race {
    pub fn new(dealing: Dealing, duty: Duty, deal: &RaceDeal) -> Result<Race, Refusal> {
        Ok(Race {
            active: dealing.active,
            hands: dealing.check(&deal.hands, deal.turned)?,
            turned: deal.turned,
            trick: Trick::new(&Ranking::NATURAL, duty, Some(deal.turned.suit())),
            tricks: PerSeat::filled(dealing.seats, 0),
            dealing,
            duty,
            played: CardSet::EMPTY,
        })
    }

    pub fn needs_deal(&self) -> bool {
        self.hands.iter().all(|hand| hand.is_empty())
    }

    /// Returns the terms of the next deal, which the next active seat makes.
    pub fn next_dealing(&self) -> Dealing {
        Dealing { active: self.active, dealer: self.active.after(self.dealing.dealer), ..self.dealing }
    }

    /// Checks a later deal and takes up its cards. A refusal's pointer is into the move.
    pub fn redeal(&mut self, dealing: Dealing, hands: &[Vec<Card>], turned: Card) -> Result<(), Refusal> {
        self.hands = dealing.check(hands, turned)?;
        self.dealing = dealing;
        self.turned = turned;
        self.played = CardSet::EMPTY;
        self.trick.trump = Some(turned.suit());
        self.trick.forget_last();
        Ok(())
    }

    /// Returns the first active seat on the dealer's left.
    pub fn eldest(&self) -> Seat {
        self.active.after(self.dealing.dealer)
    }

    pub fn trumps(&self, seat: Seat) -> CardSet {
        self.hands[seat].in_suit(self.turned.suit())
    }

    /// Tells whether the seat may play any card. Without a duty to trump, one that cannot follow has no duty to beat.
    fn plays_freely(&self, seat: Seat) -> bool {
        !self.duty.trump && self.trick.led().is_some_and(|led| self.hands[seat].in_suit(led).is_empty())
    }

    pub fn playable(&self, seat: Seat) -> CardSet {
        if self.plays_freely(seat) { self.hands[seat] } else { self.trick.playable(self.hands[seat]) }
    }

    /// Checks and plays a card. Gives the winner if it completes the trick.
    pub fn play(&mut self, seat: Seat, card: Card) -> Result<Option<Seat>, Refusal> {
        if self.plays_freely(seat) {
            check_held(seat, self.hands[seat], card)?;
        } else {
            self.trick.check(seat, self.hands[seat], card)?;
        }
        self.hands[seat] -= card;
        self.played |= card;
        self.trick.play(seat, card);
        let Some((winner, _)) = self.trick.gather(self.active.len()) else { return Ok(None) };
        self.tricks[winner] += 1;
        Ok(Some(winner))
    }

    /// Takes a seat out of the race, and puts its unplayed cards aside.
    pub fn go_out(&mut self, seat: Seat) {
        self.active.remove(seat);
        self.hands[seat] = CardSet::EMPTY;
    }

    /// Returns who leads after a trick: its winner, or the next active seat if the winner has gone out.
    pub fn leader_after(&self, winner: Seat) -> Seat {
        if self.active.contains(winner) { winner } else { self.active.after(winner) }
    }

    pub fn view(&self, viewer: Viewer) -> RaceView {
        RaceView {
            hands: SeenCards::hands(&self.hands, viewer),
            active: self.active,
            dealer: self.dealing.dealer,
            turned: self.turned,
            trump: self.turned.suit(),
            trick: self.trick.played().to_vec(),
            tricks: self.tricks.to_vec(),
        }
    }

    pub fn pack() -> Pack {
        PACK.into()
    }

    pub fn table(&self, viewer: Viewer) -> Tableau {
        let held: usize = self.hands.iter().map(|hand| hand.len()).sum();
        Tableau::of_hands(&self.hands, viewer)
            .trick(&self.trick)
            .zone(Zone::closed(Place::Won, self.played.len() - self.trick.played().len()))
            .zone(Zone::closed(Place::Undealt, PACK.len() - self.played.len() - held))
            .fact(About::Turned.table().cards([self.turned]))
            .facts(About::Tricks.by_seat(self.tricks.iter().copied()))
            .due(self.needs_deal().then_some(Due::Deal))
    }

    pub fn cards(&self) -> Whereabouts {
        let aside = PACK - self.played - self.hands.iter().copied().collect::<CardSet>();
        Whereabouts::hands(&self.hands).open(self.played).hidden(aside).shown([self.turned])
    }
}
