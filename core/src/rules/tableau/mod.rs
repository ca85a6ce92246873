//! A hand in play as one viewer sees it, in the same terms for every game. It is what a page or an app draws.
//!
//! It is no part of the Rust API, and may change in any release. Its JSON is kept as any other field is.

mod blanks;
mod face;
mod fact;
mod offer;
mod phrase;
mod zone;

use serde::Serialize;
use strum::{EnumIter, IntoStaticStr};
use utoipa::ToSchema;

pub use self::blanks::{Blank, BlankKind, Blanks, Dealt};
pub use self::face::{Face, Pack};
pub use self::fact::{About, Fact};
pub use self::offer::{Offer, Stance};
pub(super) use self::phrase::Grammar;
pub use self::phrase::{Phrase, Voice};
pub use self::zone::{Cell, Place, Square, Zone, ZoneKind};
pub use super::legal::{Choice, Opening};
use super::parts::{Bout, Card, CardSet, Gathered, Played, SeatSet, Trick};
pub use super::parts::{Rank, Suit};
use super::{Seat, Viewer};
use crate::text::{Language, Message};

/// The table as the reader may see it, in the same terms for every game. Labels are in the language of
/// `Accept-Language`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct Tableau {
    /// Where the cards, dice and pieces are. No card is in two zones.
    pub zones: Vec<Zone>,
    /// The trump suit, if all seats share one and it is known.
    pub trump: Option<Suit>,
    /// The last trick or bout that was completed.
    pub last_trick: Option<LastTrick>,
    /// What is being asked of whom. It tells nothing of what a seat holds.
    pub asks: Vec<Ask>,
    /// What else the players need to know, such as the contract or the pot.
    pub facts: Vec<Fact>,
    /// What is asked of each seat that the hand waits for, unless `asks` has another thing for it.
    #[serde(skip)]
    due: Option<Due>,
}

/// A trick or a bout that has left the table.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct LastTrick {
    /// Its number in the hand, from 1.
    #[schema(example = 1)]
    pub number: u16,
    /// Its cards in the order played. In a bout, each attack is followed by the card that beat it.
    pub cards: Vec<LaidCard>,
    /// The seat that won the trick, or that beat off or picked up the bout. It is null for a tie.
    pub winner: Option<Seat>,
    pub ending: TrickEnding,
}

/// A card of the last trick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct LaidCard {
    /// The seat that played it. It is null for an attack in a bout.
    pub seat: Option<Seat>,
    /// The card, or null if it lay face down.
    #[schema(value_type = Option<String>, example = "TH")]
    pub card: Option<Face>,
}

/// How a trick or a bout ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TrickEnding {
    Won,
    Tied,
    BeatenOff,
    PickedUp,
}

impl LastTrick {
    pub fn is_bout(&self) -> bool {
        matches!(self.ending, TrickEnding::BeatenOff | TrickEnding::PickedUp)
    }

    /// Says who took the cards.
    pub fn outcome(&self) -> Message {
        let message = Message::new(format!("trick-{}", <&str>::from(self.ending)));
        self.winner.into_iter().fold(message, |message, seat| message.with("seat", seat))
    }
}

/// What the hand waits for from one seat.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = TableAsk)]
pub struct Ask {
    /// The seat, or null for a move that is nobody's, such as a reshuffle.
    pub seat: Option<Seat>,
    /// What is asked. A later release may add to these.
    #[schema(value_type = String, example = "lead")]
    pub id: Due,
    #[schema(example = "lead a card")]
    pub label: String,
}

/// What a seat can be asked to do. Its words are `ask-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr, Serialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Due {
    Announce,
    AnswerAce,
    AnswerBeg,
    AnswerOffer,
    Attack,
    Bet,
    Bid,
    Call,
    Capture,
    ChooseCard,
    CollectOrRide,
    Cover,
    Deal,
    Defend,
    Discard,
    DiscardPair,
    Draw,
    DrawOrStick,
    Exchange,
    Give,
    Join,
    Lead,
    LeadOrNameTrumps,
    NameSuit,
    Offer,
    Pile,
    Place,
    Play,
    PlayOrDraw,
    PlayOrPass,
    Reshuffle,
    ReturnCard,
    Roll,
    Shut,
    Stake,
    StandOrBeg,
    Swap,
    TakePenalty,
    TakeTalon,
    ThrowIn,
    Tribute,
    TurnUp,
}

impl Due {
    pub fn message(self) -> Message {
        Message::new(format!("ask-{}", <&str>::from(self)))
    }
}

impl Tableau {
    /// Returns the number of the last trick or bout, or 0 until one is complete.
    pub fn completed_tricks(&self) -> u16 {
        self.last_trick.as_ref().map_or(0, |last| last.number)
    }
}

/// What a game builds its table with.
impl Tableau {
    /// Begins with every seat's hand, each seen by its holder and the referee.
    pub(crate) fn of_hands(hands: &[CardSet], viewer: Viewer) -> Tableau {
        Tableau::of_hands_seen(hands, |seat| viewer.sees(seat))
    }

    pub(crate) fn of_hands_seen(hands: &[CardSet], is_seen: impl Fn(Seat) -> bool) -> Tableau {
        let zone = |(seat, &hand)| Zone::seen_if(is_seen(seat), Place::Hand, hand).of(seat);
        Tableau::default().zones((0..).map(Seat).zip(hands).map(zone))
    }

    pub(crate) fn zone(self, zone: Zone) -> Tableau {
        self.zones([zone])
    }

    pub(crate) fn zones(mut self, zones: impl IntoIterator<Item = Zone>) -> Tableau {
        self.zones.extend(zones);
        self
    }

    pub(crate) fn fact(self, fact: Fact) -> Tableau {
        self.facts([fact])
    }

    pub(crate) fn facts(mut self, facts: impl IntoIterator<Item = Fact>) -> Tableau {
        self.facts.extend(facts);
        self
    }

    pub(crate) fn trump(self, trump: impl Into<Option<Suit>>) -> Tableau {
        Tableau { trump: trump.into(), ..self }
    }

    /// States what is asked of the seats that the hand waits for, in place of anything stated before.
    pub(crate) fn due(self, due: impl Into<Option<Due>>) -> Tableau {
        Tableau { due: due.into().or(self.due), ..self }
    }

    /// States what is asked of one seat, where the others are asked something else.
    pub(crate) fn due_of(mut self, seat: Seat, due: Due) -> Tableau {
        self.asks.push(Ask { seat: Some(seat), id: due, label: String::new() });
        self
    }

    /// Lays out the open trick, the last one and the trump, and asks for a card.
    pub(crate) fn trick(self, trick: &Trick) -> Tableau {
        self.played(trick.played(), trick.last()).trump(trick.trump)
    }

    /// Lays out the open trick and the last one, and asks for a card.
    pub(crate) fn played(self, open: &[Played], last: &Gathered) -> Tableau {
        self.played_seen(open, |played| Some(played.card)).last_seen(last, |played| Some(played.card))
    }

    /// Lays out an open trick in which `seen` gives each card as the viewer sees it.
    pub(crate) fn played_seen(self, open: &[Played], seen: impl Fn(Played) -> Option<Card>) -> Tableau {
        let zone = |&played: &Played| Zone::closed(Place::Trick, 1).showing(seen(played)).of(played.seat);
        self.zones(open.iter().map(zone)).due(if open.is_empty() { Due::Lead } else { Due::Play })
    }

    pub(crate) fn last_seen(self, last: &Gathered, seen: impl Fn(Played) -> Option<Card>) -> Tableau {
        let laid = |&played: &Played| LaidCard { seat: Some(played.seat), card: seen(played).map(Face::from) };
        let ending = if last.winner.is_some() { TrickEnding::Won } else { TrickEnding::Tied };
        self.last(last.number, last.cards.iter().map(laid).collect(), last.winner, ending)
    }

    pub(crate) fn last(self, number: u16, cards: Vec<LaidCard>, winner: Option<Seat>, ending: TrickEnding) -> Tableau {
        Tableau { last_trick: (!cards.is_empty()).then_some(LastTrick { number, cards, winner, ending }), ..self }
    }

    /// Lays out the attacks of the open bout, and the last bout.
    pub(crate) fn bout(self, bout: &Bout) -> Tableau {
        let pairs = bout.attacks().iter().map(|attack| Zone::open(Place::Bout, attack.cards()));
        let last = bout.last();
        let seats = [None, Some(last.defender)];
        let laid = last.attacks.iter().flat_map(|attack| attack.cards().zip(seats));
        let laid = laid.map(|(card, seat)| LaidCard { seat, card: Some(card.into()) }).collect();
        let ending = if last.is_picked_up { TrickEnding::PickedUp } else { TrickEnding::BeatenOff };
        self.zones(pairs).last(last.number, laid, Some(last.defender), ending)
    }

    /// Counts the cards of the tricks that have been taken.
    pub(crate) fn won(self, won: &[CardSet]) -> Tableau {
        self.zone(Zone::closed(Place::Won, won.iter().map(|cards| cards.len()).sum()))
    }

    /// Marks the seats of the table that are not among these.
    pub(crate) fn all_but(self, among: SeatSet, seats: u8, about: About) -> Tableau {
        self.facts(Seat::all(seats).filter(|&seat| !among.contains(seat)).map(|seat| about.seat(seat)))
    }

    /// Puts each ten next to its ace.
    pub(crate) fn tens_high(self) -> Tableau {
        self.sorting_hands(|face| (face.suit_order(), !matches!(face.rank, Rank::Ace | Rank::Ten)))
    }

    /// Puts the trumps first in every hand.
    pub(crate) fn trumps_first(self) -> Tableau {
        let trump = self.trump;
        self.sorting_hands(|face| face.suit != trump)
    }

    /// Puts these cards first in every hand, in this order.
    pub(crate) fn tops_first(self, tops: &[Card]) -> Tableau {
        self.sorting_hands(|face| tops.iter().take_while(|&&top| Face::from(top) != *face).count())
    }

    fn sorting_hands<K: Ord>(mut self, key: impl Fn(&Face) -> K) -> Tableau {
        let hands = self.zones.iter_mut().filter(|zone| zone.kind == ZoneKind::Hand);
        hands.for_each(|hand| hand.cards.sort_by_key(&key));
        self
    }
}

/// What is done to any game's table before it is shown.
impl Tableau {
    /// Leaves out the zones that are unknown while the deal is.
    pub(super) fn without_the_deal(mut self) -> Tableau {
        self.zones.retain(|zone| matches!(zone.place, Place::Trick | Place::Won | Place::Turned));
        self
    }

    /// Asks each seat that the hand waits for, or else chance, and gives everything its id and its label.
    pub(super) fn finished(mut self, is_over: bool, to_move: SeatSet, language: Language) -> Tableau {
        let own = std::mem::take(&mut self.asks);
        let asked = to_move.iter().map(Some).chain(to_move.is_empty().then_some(None));
        for seat in asked.filter(|_| !is_over) {
            let due = own.iter().find(|ask| ask.seat == seat).map(|ask| ask.id).or(self.due);
            self.asks.extend(due.map(|id| Ask { seat, id, label: id.message().words(language) }));
        }
        zone::name(&mut self.zones, language);
        self.facts.iter_mut().for_each(|fact| fact.label = fact.id.message().words(language));
        self
    }
}
