//! Who sees which cards.

use std::fmt::Display;

use serde::Serialize;
use utoipa::ToSchema;

use super::{CardSet, SeatSet};
use crate::rules::{Seat, Viewer};

/// A hand or a pile as one viewer sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct SeenCards {
    /// How many cards the hand or pile holds.
    pub count: usize,
    /// The cards, unless they are hidden from this viewer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<CardSet>,
}

impl SeenCards {
    pub fn new(cards: CardSet, visible: bool) -> SeenCards {
        SeenCards { count: cards.len(), cards: visible.then_some(cards) }
    }

    /// Shows every seat's hand to its holder and the referee only.
    pub fn hands(hands: &[CardSet], viewer: Viewer) -> Vec<SeenCards> {
        (0..).map(Seat).zip(hands).map(|(seat, &hand)| SeenCards::new(hand, viewer.sees(seat))).collect()
    }
}

/// Every card of a hand in play, with who may see it. A card is anything that displays as it is spelt in JSON.
#[derive(Clone, Debug, Default)]
pub struct Whereabouts {
    /// Each card once, with the seats that see it, or `None` if everyone does.
    cards: Vec<(String, Option<SeatSet>)>,
    /// The cards that have been shown to more seats than see them where they now lie.
    known: Vec<(String, Option<SeatSet>)>,
}

impl Whereabouts {
    /// Begins with every seat's hand, each seen by its holder only.
    pub fn hands(hands: &[CardSet]) -> Whereabouts {
        let by_seat = (0..).map(Seat).zip(hands);
        by_seat.fold(Whereabouts::default(), |all, (seat, &hand)| all.seen_by(SeatSet::of(seat), hand))
    }

    /// Adds cards that are face up, or were when they left play.
    pub fn open(mut self, cards: impl IntoIterator<Item: Display>) -> Whereabouts {
        self.cards.extend(cards.into_iter().map(|card| (card.to_string(), None)));
        self
    }

    /// Adds cards that no seat sees.
    pub fn hidden(self, cards: impl IntoIterator<Item: Display>) -> Whereabouts {
        self.seen_by(SeatSet::EMPTY, cards)
    }

    /// Adds cards that only these seats see.
    pub fn seen_by(mut self, seats: SeatSet, cards: impl IntoIterator<Item: Display>) -> Whereabouts {
        self.cards.extend(cards.into_iter().map(|card| (card.to_string(), Some(seats))));
        self
    }

    /// Notes cards that are counted elsewhere, but that everyone has been shown.
    pub fn shown(mut self, cards: impl IntoIterator<Item: Display>) -> Whereabouts {
        self.known.extend(cards.into_iter().map(|card| (card.to_string(), None)));
        self
    }

    /// Notes cards that are counted elsewhere, but that these seats have seen too.
    pub fn shown_to(mut self, seats: SeatSet, cards: impl IntoIterator<Item: Display>) -> Whereabouts {
        self.known.extend(cards.into_iter().map(|card| (card.to_string(), Some(seats))));
        self
    }

    /// Returns every card, sorted.
    pub fn all(&self) -> Vec<&str> {
        let mut all: Vec<&str> = self.cards.iter().map(|(card, _)| card.as_str()).collect();
        all.sort_unstable();
        all
    }

    /// Returns the cards that the viewer may see, once for each copy.
    pub fn into_seen(self, viewer: Viewer) -> Vec<String> {
        let visible = |(card, seats)| is_visible(seats, viewer).then_some(card);
        let mut seen: Vec<String> = self.cards.into_iter().filter_map(visible).collect();
        for card in self.known.into_iter().filter_map(visible) {
            if !seen.contains(&card) {
                seen.push(card);
            }
        }
        seen
    }

    /// Tells whether the card is in play, with no copy of it that the viewer may see.
    pub fn hides(&self, card: &str, viewer: Viewer) -> bool {
        let mut copies = self.cards.iter().chain(&self.known).filter(|(copy, _)| copy == card).peekable();
        copies.peek().is_some() && !copies.any(|(_, seats)| is_visible(*seats, viewer))
    }
}

fn is_visible(seen_by: Option<SeatSet>, viewer: Viewer) -> bool {
    viewer == Viewer::Referee || seen_by.is_none_or(|seats| seats.iter().any(|seat| viewer.sees(seat)))
}
