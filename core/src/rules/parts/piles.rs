//! Games without choices: each seat turns up the top of a face-down pile, and cards that are won go underneath.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Card, CardSet, Played, SeatSet, StillIn, Whereabouts, Winners, check_turn};
use crate::rules::tableau::{About, Due, LaidCard, Pack, Place, Tableau, TrickEnding, Zone};
use crate::rules::{Code, Game, Legal, OptionsOf, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

/// What a game of face-down piles keeps during a hand, besides the piles.
pub trait Turning: Clone + PartialEq + Send + Sync + 'static {
    type Game: Game<Summary = Winners>;
    type View: Serialize + ToSchema;

    fn pack(table: Table<<Self::Game as Game>::Options>) -> CardSet;

    fn shuffle(table: Table<<Self::Game as Game>::Options>, rng: &mut Rng) -> PileDeal;

    /// Checks a deal. A refusal's pointer is into it.
    fn begin(table: Table<<Self::Game as Game>::Options>, deal: &PileDeal) -> Result<(Self, Piles), Refusal>;

    /// Makes the play that is due.
    fn play(&mut self, piles: &mut Piles);

    fn view(&self, piles: PilesView) -> Self::View;

    /// Adds the cards that are face up to the table, and whatever else the game keeps.
    fn table(&self, table: Tableau, heap: &[Played]) -> Tableau;
}

/// The cards as dealt.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PileDeal {
    /// Each seat's face-down pile, top first.
    pub hands: Vec<Vec<Card>>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PileAction {
    /// Turns up a card.
    Play {
        /// The top of the seat's pile.
        card: Card,
    },
    /// Makes all the remaining plays, each of which counts towards the move limit. It names no seat.
    PlayOut,
}

/// Each seat's face-down pile, and the heap of cards that have been turned up.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PilesView {
    /// How many cards each seat's pile holds.
    piles: Vec<usize>,
    /// The cards that are face up, in the order played.
    heap: Vec<Played>,
    /// The last heap that was taken.
    taken: Vec<Played>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piles {
    pub turn: Seat,
    pub winners: SeatSet,
    piles: Vec<VecDeque<Card>>,
    heap: Vec<Played>,
    taken: Vec<Played>,
    /// How many heaps have been taken, and the seat that took the last.
    takings: u16,
    taker: Seat,
    limit: StillIn,
}

impl Piles {
    /// Lays out a deal that has been checked.
    pub fn new(deal: &PileDeal, turn: Seat, move_limit: u16) -> Piles {
        Piles {
            turn,
            winners: SeatSet::EMPTY,
            piles: deal.hands.iter().map(|pile| pile.iter().copied().collect()).collect(),
            heap: Vec::new(),
            taken: Vec::new(),
            takings: 0,
            taker: turn,
            limit: StillIn::new(deal.hands.len() as u8, move_limit),
        }
    }

    pub fn seats(&self) -> u8 {
        self.piles.len() as u8
    }

    pub fn is_empty(&self, seat: Seat) -> bool {
        self.piles[seat.index()].is_empty()
    }

    fn top(&self) -> Option<Card> {
        self.piles[self.turn.index()].front().copied()
    }

    /// Moves the top card of the seat on turn to the heap.
    pub fn turn_up(&mut self) -> Option<Played> {
        self.limit.count_move();
        let card = self.piles[self.turn.index()].pop_front()?;
        Some(*self.heap.push_mut(Played { seat: self.turn, card }))
    }

    /// Puts the heap under the seat's pile, first card first, and gives that seat the turn.
    pub fn gather(&mut self, seat: Seat) {
        self.piles[seat.index()].extend(self.heap.iter().map(|played| played.card));
        std::mem::swap(&mut self.heap, &mut self.taken);
        self.heap.clear();
        self.takings += 1;
        self.taker = seat;
        self.turn = seat;
    }
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PileHand<T> {
    game: T,
    piles: Piles,
    /// Whether the moves come from a record. Whoever hands one in knows the deal, so the next card is no secret.
    in_record: bool,
}

impl<T: Turning> Play for PileHand<T> {
    type Game = T::Game;
    type Context = ();
    type Deal = PileDeal;
    type Action = PileAction;
    type View = T::View;

    fn context(_: &T::Game, _: Table<OptionsOf<Self>>, _: &Tally) {}

    fn pack(table: Table<OptionsOf<Self>>) -> Pack {
        T::pack(table).into()
    }

    fn shuffle(table: Table<OptionsOf<Self>>, (): &(), rng: &mut Rng) -> PileDeal {
        T::shuffle(table, rng)
    }

    fn begin(table: Table<OptionsOf<Self>>, (): &(), deal: &PileDeal) -> Result<Self, Refusal> {
        T::begin(table, deal).map(|(game, piles)| PileHand { game, piles, in_record: false })
    }

    fn follow_record(&mut self) {
        self.in_record = true;
    }

    fn is_over(&self) -> bool {
        !self.piles.winners.is_empty() || self.piles.limit.is_at_move_limit()
    }

    fn legal(&self, legal: &mut Legal<PileAction>) {
        match self.piles.top().map(|card| PileAction::Play { card }) {
            Some(play) if !self.in_record => legal.turn_up(self.piles.turn, play, "card"),
            play => legal.extend(self.piles.turn, play),
        }
        legal.seatless(PileAction::PlayOut);
    }

    fn apply(&mut self, seat: Seat, action: &PileAction) -> Result<(), Refusal> {
        let PileAction::Play { card } = *action else { return Err(Code::InvalidRequest.because("move-is-nobodys")) };
        check_turn(seat, self.piles.turn)?;
        if self.piles.top() != Some(card) {
            return Err(Code::CardNotHeld.because("piles-not-on-top").with("seat", seat).with("card", card));
        }
        self.game.play(&mut self.piles);
        Ok(())
    }

    fn apply_chance(&mut self, action: &PileAction) -> Result<(), Refusal> {
        if *action != PileAction::PlayOut {
            return Err(Code::InvalidRequest.because("move-needs-seat"));
        }
        while !self.is_over() {
            self.game.play(&mut self.piles);
        }
        Ok(())
    }

    /// Favours single plays, so that a simulated record shows some one by one, but not thousands.
    fn weight(&self, action: &PileAction) -> usize {
        if *action == PileAction::PlayOut { 1 } else { 60 }
    }

    fn summary(&self) -> Result<Winners, Refusal> {
        Ok(Winners::of(self.piles.winners))
    }

    fn view(&self, _: Viewer) -> T::View {
        let Piles { piles, heap, taken, .. } = &self.piles;
        let piles = piles.iter().map(VecDeque::len).collect();
        self.game.view(PilesView { piles, heap: heap.clone(), taken: taken.clone() })
    }

    fn table(&self, _: Viewer) -> Tableau {
        let Piles { piles, heap, taken, takings, taker, winners, .. } = &self.piles;
        let packet = |(seat, pile): (Seat, &VecDeque<Card>)| Zone::closed(Place::Packet, pile.len()).of(seat);
        let laid = taken.iter().map(|played| LaidCard { seat: Some(played.seat), card: Some(played.card.into()) });
        let table = Tableau::default()
            .zones((0..).map(Seat).zip(piles).map(packet))
            .last(*takings, laid.collect(), Some(*taker), TrickEnding::Won)
            .facts(winners.iter().map(|seat| About::Wins.seat(seat)));
        self.game.table(table, heap).due(Due::TurnUp)
    }

    fn cards(&self) -> Whereabouts {
        let Piles { piles, heap, taken, .. } = &self.piles;
        let card = |played: &Played| played.card;
        Whereabouts::default().hidden(piles.iter().flatten()).open(heap.iter().map(card)).shown(taken.iter().map(card))
    }
}
