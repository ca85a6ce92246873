//! The play of Trekort and its relatives: each seat joins or stays out, and those who join play three tricks.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::trick_pot::{Summary, TRICKS};
use super::{
    Card, CardSet, DealCheck, Duty, PerSeat, Played, Rank, Ranking, SeatSet, SeenCards, Shuffled, Suit, Trick,
    Whereabouts, check_held, fill_from_moves,
};
use crate::rules::tableau::{About, Due, Place, Tableau, Zone};
use crate::rules::{Code, Points, Refusal, Rng, Seat, Secret, Table, Viewer};

pub const HAND_SIZE: usize = TRICKS as usize;
pub const MOST_SEATS: usize = 11;

pub type Hands = PerSeat<CardSet, MOST_SEATS>;

/// A duty of one game's own: the cards that meet it, and the key of the message for any other.
pub type OwnDuty = Option<(CardSet, &'static str)>;

/// The cards as dealt.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// Three cards for each seat. A record of a whole hand may leave them out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hands: Vec<Vec<Card>>,
    /// The card that sets trumps. It is in nobody's hand.
    pub turned: Card,
}

impl Deal {
    pub fn random(seats: u8, pack: CardSet, rng: &mut Rng) -> Deal {
        let mut pack = Shuffled::new(pack, rng);
        Deal { hands: pack.hands(seats, |_| HAND_SIZE), turned: pack.take(1)[0] }
    }

    pub fn least(self) -> Option<Deal> {
        Some(Deal { hands: Vec::new(), ..self })
    }

    /// Checks the deal and returns the hands. If a record leaves them out, they are the cards that its moves use.
    pub fn hands(
        &self,
        seats: u8,
        pack: CardSet,
        used: Option<impl Iterator<Item = (Option<Seat>, Card)>>,
    ) -> Result<Hands, Refusal> {
        let mut check = DealCheck::new(pack);
        let mut hands = check.hands_if_stated(&self.hands, seats, HAND_SIZE, used.is_some())?;
        check.card("/turned", self.turned)?;
        fill_from_moves(&mut hands, &mut check.left(), HAND_SIZE, used.into_iter().flatten());
        Ok(hands)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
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
    /// The counters that the three tricks share: the stake, and whatever earlier hands add to it.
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

/// The cards and the turns of a hand. A game adds its own moves and duties.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThreeTricks {
    pub phase: Phase,
    pub turn: Seat,
    pub hands: Hands,
    pub active: SeatSet,
    pot: Points,
    dealer: Seat,
    turned: Card,
    trick: Trick,
    tricks: PerSeat<u8, MOST_SEATS>,
    face_up: CardSet,
    face_down: Option<Played>,
}

impl ThreeTricks {
    pub fn new<O>(table: Table<O>, pot: Points, hands: Hands, turned: Card, duty: Duty) -> ThreeTricks {
        ThreeTricks {
            phase: Phase::Joining,
            turn: table.eldest(),
            hands,
            active: SeatSet::EMPTY,
            pot,
            dealer: table.dealer,
            turned,
            trick: Trick::new(&Ranking::NATURAL, duty, Some(turned.suit())),
            tricks: PerSeat::filled(table.seats, 0),
            face_up: CardSet::EMPTY,
            face_down: None,
        }
    }

    /// Has the seat on turn join or stay out. A seat that joins alone has all the tricks unplayed.
    pub fn declare(&mut self, joins: bool) {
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

    pub fn trick_number(&self) -> u8 {
        1 + self.tricks.iter().sum::<u8>()
    }

    /// Tells whether the seat on turn leads to the trick with this number.
    pub fn leads_to(&self, number: u8) -> bool {
        self.trick.is_empty() && self.trick_number() == number
    }

    pub fn held(&self) -> CardSet {
        self.hands[self.turn]
    }

    pub fn held_trumps(&self) -> CardSet {
        self.held().in_suit(self.turned.suit())
    }

    pub fn playable(&self, own: OwnDuty) -> CardSet {
        own.map_or_else(|| self.trick.playable(self.held()), |(cards, _)| cards)
    }

    pub fn play(&mut self, card: Card, own: OwnDuty) -> Result<(), Refusal> {
        self.trick.check(self.turn, self.held(), card)?;
        if let Some((_, key)) = own.filter(|(cards, _)| !cards.contains(card)) {
            return Err(Code::IllegalCard.because(key).with("seat", self.turn));
        }
        self.face_up |= card;
        self.lay(card, card);
        Ok(())
    }

    /// Leads a card unseen, unless `bar` is the key of a rule against it.
    pub fn play_face_down(&mut self, card: Card, bar: Option<&'static str>) -> Result<(), Refusal> {
        check_held(self.turn, self.held(), card)?;
        if let Some(key) = bar {
            return Err(Code::IllegalMove.because(key));
        }
        self.face_down = Some(Played { seat: self.turn, card });
        self.lay(card, self.lowest_trump());
        Ok(())
    }

    /// Returns what a face-down lead counts as: a trump below any in the pack.
    fn lowest_trump(&self) -> Card {
        Card::new(Rank::Two, self.turned.suit())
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

    /// Returns a simulation's weight for joining or staying out. Its players join less often at a large table, since
    /// the pot would never empty if half of them joined every hand.
    pub fn weight(&self, joins: bool) -> usize {
        if joins { 1 + 4 * self.held_trumps().len() } else { self.hands.len() * self.active.len().max(1) }
    }

    pub fn summary(&self) -> Summary {
        let tricks = self.tricks.by_seat().map(|(seat, &tricks)| self.active.contains(seat).then_some(tricks));
        Summary { tricks: tricks.collect() }
    }

    pub fn view(&self, viewer: Viewer) -> View {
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

    pub fn table(&self, viewer: Viewer) -> Tableau {
        let seen = |played| self.seen(played, viewer).card;
        let played = self.face_up.len() + usize::from(self.face_down.is_some());
        let is_joining = self.phase == Phase::Joining;
        let have_spoken = self.dealer.round(self.hands.seats()).take_while(|&seat| !is_joining || seat != self.turn);
        let standing = |seat| match self.active.contains(seat) {
            true if is_joining => About::Plays.seat(seat),
            true => About::Tricks.seat(seat).value(self.tricks[seat]),
            false => About::Passed.seat(seat),
        };
        Tableau::of_hands(&self.hands, viewer)
            .played_seen(self.trick.played(), seen)
            .last_seen(self.trick.last(), seen)
            .trump(self.turned.suit())
            .zone(Zone::open(Place::Turned, [self.turned]))
            .zone(Zone::closed(Place::Won, played - self.trick.played().len()))
            .fact(About::Pot.table().value(self.pot))
            .facts(have_spoken.map(standing))
            .due(is_joining.then_some(Due::Join))
    }

    /// Returns the secret of a move whose field only the seat on turn sees.
    pub fn secret(&self, field: &'static str) -> Secret {
        Secret { field, seen_by: SeatSet::of(self.turn) }
    }

    pub fn cards(&self) -> Whereabouts {
        let (leader, hidden) = self.face_down.map(|lead| (lead.seat, lead.card)).unzip();
        Whereabouts::hands(&self.hands).open(self.face_up | self.turned).seen_by(leader.into_iter().collect(), hidden)
    }
}
