//! The moves that are open in a position.

use serde::Serialize;

use super::parts::CardSet;
use super::{Move, Play, Points, Seat};

/// How to fill in a field that has too many values to list, or that chance decides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Choice {
    /// A list of different cards.
    Cards { from: CardSet, min: u8, max: u8 },
    /// A list of different numbers.
    Numbers { from: Vec<u8>, min: u8, max: u8 },
    /// A number from `min` to `max`, in steps of `step`.
    Amount { min: Points, max: Points, step: Points },
    /// The faces of this many dice, which chance decides.
    Dice { count: u8 },
    /// Anything else that chance decides, such as a card drawn unseen or the order of a new stock.
    Chance,
}

impl Choice {
    pub fn is_chance(&self) -> bool {
        matches!(self, Choice::Dice { .. } | Choice::Chance)
    }
}

/// The field that a listed move leaves open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Opening {
    pub field: &'static str,
    /// A second field that the same chance decides, such as the card turned up after a new deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub also: Option<&'static str>,
    #[serde(flatten)]
    pub choice: Choice,
    /// Whether the listed move already has the value, as it does for the top card of a pile that lies face down.
    #[serde(skip)]
    pub is_settled: bool,
}

impl Opening {
    fn new(field: &'static str, also: Option<&'static str>, choice: Choice) -> Opening {
        Opening { field, also, choice, is_settled: false }
    }

    /// Returns the names of the one or two open fields.
    pub fn fields(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.field].into_iter().chain(self.also)
    }
}

/// A list of legal moves. Filling one again allocates nothing.
#[derive(Clone, Debug)]
pub struct Legal<Action> {
    moves: Vec<Move<Action>>,
    /// The open fields, each with the index of its move. They are in order of index, for a binary search.
    openings: Vec<(usize, Opening)>,
}

impl<Action> Default for Legal<Action> {
    fn default() -> Self {
        Legal { moves: Vec::new(), openings: Vec::new() }
    }
}

impl<Action> Legal<Action> {
    /// Replaces the list with the legal moves of a hand.
    pub fn list<P: Play<Action = Action>>(&mut self, hand: &P) {
        self.moves.clear();
        self.openings.clear();
        if !hand.is_over() {
            hand.legal(self);
        }
    }

    /// Lists one move of a seat.
    pub fn add(&mut self, seat: Seat, action: Action) {
        self.moves.push(Move { seat: Some(seat), action });
    }

    /// Lists several moves of a seat.
    pub fn extend(&mut self, seat: Seat, actions: impl IntoIterator<Item = Action>) {
        self.moves.extend(actions.into_iter().map(|action| Move { seat: Some(seat), action }));
    }

    /// Lists many moves as one. What `action` holds in `field` is never shown; [`Play::choose`] replaces it.
    pub fn open(&mut self, seat: Seat, action: Action, field: &'static str, choice: Choice) {
        self.openings.push((self.moves.len(), Opening::new(field, None, choice)));
        self.add(seat, action);
    }

    /// Lists the turning up of a card that the deal has settled. The card is in `field`, and is not shown to the seat.
    pub fn turn_up(&mut self, seat: Seat, action: Action, field: &'static str) {
        self.openings
            .push((self.moves.len(), Opening { is_settled: true, ..Opening::new(field, None, Choice::Chance) }));
        self.add(seat, action);
    }

    /// Lists a move that is nobody's, with a field that chance decides.
    pub fn chance(&mut self, action: Action, field: &'static str) {
        self.openings.push((self.moves.len(), Opening::new(field, None, Choice::Chance)));
        self.seatless(action);
    }

    /// Lists a move that is nobody's, with two fields that the same chance decides.
    pub fn chance_of_both(&mut self, action: Action, field: &'static str, also: &'static str) {
        self.openings.push((self.moves.len(), Opening::new(field, Some(also), Choice::Chance)));
        self.seatless(action);
    }

    /// Lists a move that is nobody's and owes nothing to chance. Live play never makes it unasked.
    pub fn seatless(&mut self, action: Action) {
        self.moves.push(Move { seat: None, action });
    }

    /// Lists a seat's roll of two dice, each in its own open field.
    pub fn two_dice(&mut self, seat: Seat, action: Action, [field, also]: [&'static str; 2]) {
        self.openings.push((self.moves.len(), Opening::new(field, Some(also), Choice::Dice { count: 2 })));
        self.add(seat, action);
    }

    /// Keeps the moves that pass a test, which is given each with what it leaves open.
    pub fn retain(&mut self, keeps: impl Fn(&Move<Action>, Option<&Opening>) -> bool) {
        let Legal { moves, openings } = std::mem::take(self);
        let mut openings = openings.into_iter().peekable();
        for (index, made) in moves.into_iter().enumerate() {
            let opening = openings.next_if(|(at, _)| *at == index).map(|(_, opening)| opening);
            if keeps(&made, opening.as_ref()) {
                self.openings.extend(opening.map(|opening| (self.moves.len(), opening)));
                self.moves.push(made);
            }
        }
    }

    /// Returns the moves in the order listed.
    pub fn moves(&self) -> &[Move<Action>] {
        &self.moves
    }

    /// Returns what the move at this index leaves open.
    pub fn opening(&self, index: usize) -> Option<&Opening> {
        self.openings.binary_search_by_key(&index, |(at, _)| *at).ok().map(|found| &self.openings[found].1)
    }
}
