//! One hand as it is refereed, in the game's own types.

use std::fmt::Debug;

use serde::Serialize;
use utoipa::ToSchema;

use super::parts::{SeatSet, Whereabouts, required_deal};
use super::tableau::{Pack, Stance, Tableau};
use super::{Code, Game, Legal, Refusal, Rng, Seat, Table, Tally, Viewer, Wire};

/// The options of the game that a hand belongs to.
pub type OptionsOf<P> = <<P as Play>::Game as Game>::Options;
/// The summary that a hand ends in.
pub type SummaryOf<P> = <<P as Play>::Game as Game>::Summary;

/// One move of a record: who made it, and what they did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move<Action> {
    /// The seat that moves, or `None` for a move that is nobody's, such as a reshuffle.
    pub seat: Option<Seat>,
    pub action: Action,
}

/// The part of a move that not everyone sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Secret {
    /// The name of the move's hidden field.
    pub field: &'static str,
    /// The seats that see the field all the same.
    pub seen_by: SeatSet,
}

/// A game's refereeing. The implementing type is a hand in play, with its own copy of the options that it needs.
pub trait Play: Clone + PartialEq + Send + Sync + 'static {
    /// The game whose sheet scores this hand.
    type Game: Game;
    /// All that a hand takes from the sheet besides the dealer; often `()`.
    type Context: Serialize + Send + Sync + 'static;
    /// The cards as dealt, in the form that a record states them.
    type Deal: Wire;
    /// What a move does: a plain enum of unit and struct variants. `Bid { amount }` is `{"seat": 1, "action": "bid",
    /// "amount": 105}`.
    type Action: Wire + Debug;
    /// The table as one viewer sees it.
    type View: Serialize + ToSchema;

    /// Whether seats move in any order. Whoever hands in the whole deal is then told of every seat that can move,
    /// whatever [`to_move`](Play::to_move) keeps from the table.
    const TURNLESS: bool = false;

    /// Whether a record may leave out the moves that [`unwritten`](Play::unwritten) names.
    const HAS_UNWRITTEN: bool = false;

    /// Takes from the sheet all that the next hand depends on. A stored record is replayed only if this has changed.
    fn context(game: &Self::Game, table: Table<OptionsOf<Self>>, tally: &Tally) -> Self::Context;

    /// Returns all that a deal, or a move that chance decides, can be made of.
    fn pack(table: Table<OptionsOf<Self>>) -> Pack;

    /// Makes a random deal.
    fn shuffle(table: Table<OptionsOf<Self>>, context: &Self::Context, rng: &mut Rng) -> Self::Deal;

    /// Checks a whole deal and begins the hand.
    ///
    /// # Errors
    ///
    /// Refuses a deal that the game could not have dealt. The pointer is into the deal.
    fn begin(table: Table<OptionsOf<Self>>, context: &Self::Context, deal: &Self::Deal) -> Result<Self, Refusal>;

    /// Begins a record whose moves are all known. A game that can do without the deal, or part of it, works out the
    /// hands from the moves here. They are not yet checked, and may name seats that do not exist.
    ///
    /// # Errors
    ///
    /// Refuses a bad deal, or a missing one that the game needs. The pointer is into the deal.
    fn begin_record(
        table: Table<OptionsOf<Self>>,
        context: &Self::Context,
        deal: Option<&Self::Deal>,
        _moves: &[Move<Self::Action>],
    ) -> Result<Self, Refusal> {
        Self::begin(table, context, required_deal(deal)?)
    }

    /// Cuts a deal down to what the moves will not show, if a hand can be entered as its cards fall. If nothing is
    /// left, the deal is an empty object.
    fn least_deal(_table: Table<OptionsOf<Self>>, _whole: Self::Deal) -> Option<Self::Deal> {
        None
    }

    /// Adds the moves that the seat on turn could make with any card of the pack, in a hand that has only its
    /// [`least_deal`](Play::least_deal). Each is tried before it is offered.
    fn conceivable(&self, _legal: &mut Legal<Self::Action>) {}

    /// Finds a move that [`apply`](Play::apply) lets through only so that stored records still replay, and returns its
    /// index with the reason. New records and live play are refused for it.
    fn refuse_if_new(_moves: &[Move<Self::Action>]) -> Option<(usize, Refusal)> {
        None
    }

    /// Tells a hand that has just begun that its moves come from a record, not from live play. A record may name a card
    /// that the seat would first have to be shown.
    fn follow_record(&mut self) {}

    /// Returns each run of legal moves that a record may leave out at this point, since nobody who watches a table
    /// would write it down. The likelier run comes first. The hand is not over.
    fn unwritten(&self) -> Vec<Vec<Move<Self::Action>>> {
        Vec::new()
    }

    /// Tells whether a record may leave out every move of this kind.
    fn is_optional(_action: &Self::Action) -> bool {
        false
    }

    /// Tells whether the hand has ended and takes no more moves.
    fn is_over(&self) -> bool;

    /// Adds every legal move of every seat. The hand is not over.
    fn legal(&self, legal: &mut Legal<Self::Action>);

    /// Returns the seats that the hand waits for, if not simply those that have a legal move. Everyone is told, so it
    /// must not give away what a seat holds.
    fn to_move(&self) -> Option<SeatSet> {
        None
    }

    /// Returns the seats that have yet to see their own cards. Their views must not show them.
    fn face_down(&self) -> SeatSet {
        SeatSet::EMPTY
    }

    /// Notes that a seat whose cards are [`face_down`](Play::face_down) has seen them, although no move says so.
    fn turn_up(&mut self, _seat: Seat) {}

    /// Checks that a seat may try a move without having seen its cards. Records and referees are not asked.
    ///
    /// # Errors
    ///
    /// Refuses a move, legal or not, whose legality would tell the seat of cards that it has not seen. The seat is then
    /// neither offered it nor allowed to try it.
    fn check_unseen(&self, _seat: Seat, _action: &Self::Action) -> Result<(), Refusal> {
        Ok(())
    }

    /// Makes a move by a seat of the table, in a hand that is not over.
    ///
    /// # Errors
    ///
    /// Refuses an illegal move, and must then have changed nothing.
    fn apply(&mut self, seat: Seat, action: &Self::Action) -> Result<(), Refusal>;

    /// Makes a move that names no seat, in a hand that is not over.
    ///
    /// # Errors
    ///
    /// Refuses an illegal move, and must then have changed nothing. By default every move needs a seat.
    fn apply_chance(&mut self, _action: &Self::Action) -> Result<(), Refusal> {
        Err(Code::InvalidRequest.because("move-needs-seat"))
    }

    /// Fills in at random the open field of a move listed with [`Legal::open`] or [`Legal::chance`]. Live play rolls
    /// its dice here, so chance must be fair.
    fn choose(&self, listed: &Move<Self::Action>, _rng: &mut Rng) -> Self::Action {
        listed.action.clone()
    }

    /// Returns how often a simulation makes a legal move, relative to the others. Some legal move must have more than
    /// 0.
    fn weight(&self, _action: &Self::Action) -> usize {
        1
    }

    /// Returns what a kind of move means for a seat that is out of time.
    fn stance(_action: &Self::Action) -> Stance {
        Stance::Ordinary
    }

    /// Returns the outcome of a hand that is over.
    ///
    /// # Errors
    ///
    /// Refuses a hand whose record left out something that the summary needs.
    fn summary(&self) -> Result<SummaryOf<Self>, Refusal>;

    /// Returns the table without the cards that are hidden from the viewer.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// Lays out the table for a viewer, with every card in one zone and none shown that is hidden from the viewer.
    fn table(&self, viewer: Viewer) -> Tableau;

    /// Returns what a legal move that is about to be made hides from the table.
    fn secret(&self, _made: &Move<Self::Action>) -> Option<Secret> {
        None
    }

    /// Returns where every card lies and who may see it. Tests hold the views and the moves to this.
    fn cards(&self) -> Whereabouts;
}

/// Picks a legal move at random by its weight, or `None` if the hand is over. `legal` is only a buffer to reuse.
pub fn random_move<P: Play>(hand: &P, legal: &mut Legal<P::Action>, rng: &mut Rng) -> Option<Move<P::Action>> {
    legal.list(hand);
    let weight = |listed: &Move<P::Action>| hand.weight(&listed.action);
    let mut lot = rng.below(legal.moves().iter().map(weight).sum());
    for (index, listed) in legal.moves().iter().enumerate() {
        if let Some(rest) = lot.checked_sub(weight(listed)) {
            lot = rest;
            continue;
        }
        let action = if legal.opening(index).is_some() { hand.choose(listed, rng) } else { listed.action.clone() };
        return Some(Move { seat: listed.seat, action });
    }
    None
}

/// Makes any move, after the checks that all games share.
///
/// # Errors
///
/// Refuses a move after the end of the hand or by a seat that is not at the table, and whatever the game refuses.
pub fn make_move<P: Play>(hand: &mut P, seats: u8, made: &Move<P::Action>) -> Result<(), Refusal> {
    match made.seat {
        _ if hand.is_over() => Err(Code::WrongPhase.because("hand-over")),
        Some(seat) if seat.0 >= seats => Err(Code::OutOfTurn.because("no-such-seat").with("seat", seat)),
        Some(seat) => hand.apply(seat, &made.action),
        None => hand.apply_chance(&made.action),
    }
}
