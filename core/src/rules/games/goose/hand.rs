//! A race, roll by roll.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{GOAL, INN, START, is_trap, square};
use super::{Collision, Goose, Options, Summary};
use crate::rules::parts::{FACES, NoDeal, Whereabouts, check_roll, check_turn, roll_die};
use crate::rules::tableau::{About, Cell, Due, Pack, Place, Tableau, Zone};
use crate::rules::{Legal, Move, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Throws both dice and moves the piece.
    Roll {
        /// The face of one die, from 1 to 6.
        a: u8,
        /// The face of the other die, from 1 to 6.
        b: u8,
    },
}

/// A player's piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, ToSchema)]
struct Piece {
    /// The square that the piece is on, from 0 to 63.
    square: u8,
    /// How many more turns the piece misses at the inn.
    waits: u8,
    /// Whether the piece is held in the well or the prison.
    trapped: bool,
}

/// The board, which is the same for everyone.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The piece of each seat.
    pieces: Vec<Piece>,
}

/// A race in progress.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hand {
    options: Options,
    turn: Seat,
    pieces: Vec<Piece>,
    last_roll: Option<[u8; 2]>,
}

impl Hand {
    /// Returns the position alone, which is the same whichever roll led to it.
    #[cfg(test)]
    pub(in crate::rules) fn without_roll(self) -> Hand {
        Hand { last_roll: None, ..self }
    }

    /// Returns a race with the pieces on these squares, and seat 0 to roll.
    #[cfg(test)]
    pub(super) fn on(options: Options, squares: &[u8]) -> Hand {
        let pieces = squares.iter().map(|&square| Piece { square, waits: 0, trapped: is_trap(square) }).collect();
        Hand { options, turn: Seat(0), pieces, last_roll: None }
    }

    fn move_piece(&mut self, seat: Seat, to: u8) {
        let from = self.pieces[seat.index()].square;
        let is_met = to != START && to != from;
        for met in self.pieces.iter_mut().filter(|piece| is_met && piece.square == to) {
            match self.options.collision {
                Collision::Swap => *met = Piece { square: from, ..Piece::default() },
                Collision::Stay if is_trap(to) => met.trapped = false,
                Collision::Stay => return,
            }
        }
        let waits = if to == INN { self.options.inn_turns } else { 0 };
        self.pieces[seat.index()] = Piece { square: to, waits, trapped: is_trap(to) };
    }

    fn pass_turn(&mut self) {
        loop {
            self.turn = self.turn.next(self.pieces.len() as u8);
            match &mut self.pieces[self.turn.index()] {
                Piece { trapped: true, .. } => {}
                Piece { waits: 0, .. } => return,
                Piece { waits, .. } => *waits -= 1,
            }
        }
    }
}

impl Play for Hand {
    type Game = Goose;
    type Context = ();
    type Deal = NoDeal;
    type Action = Action;
    type View = View;

    fn context(_: &Goose, _: Table<Options>, _: &Tally) {}

    fn pack(_: Table<Options>) -> Pack {
        Pack::Numbers(FACES)
    }

    fn shuffle(_: Table<Options>, _: &(), _: &mut Rng) -> NoDeal {
        NoDeal {}
    }

    fn begin(table: Table<Options>, _: &(), _: &NoDeal) -> Result<Hand, Refusal> {
        Ok(Hand {
            options: *table.options,
            turn: table.eldest(),
            pieces: vec![Piece::default(); table.seats.into()],
            last_roll: None,
        })
    }

    fn begin_record(table: Table<Options>, _: &(), _: Option<&NoDeal>, _: &[Move<Action>]) -> Result<Hand, Refusal> {
        Hand::begin(table, &(), &NoDeal {})
    }

    fn is_over(&self) -> bool {
        self.pieces.iter().any(|piece| piece.square == GOAL) || self.pieces.iter().all(|piece| piece.trapped)
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        legal.two_dice(self.turn, Action::Roll { a: 1, b: 1 }, ["a", "b"]);
    }

    fn apply(&mut self, seat: Seat, &Action::Roll { a, b }: &Action) -> Result<(), Refusal> {
        check_turn(seat, self.turn)?;
        check_roll(&[a, b], 2..=2)?;
        self.last_roll = Some([a, b]);
        self.move_piece(seat, self.options.destination(self.pieces[seat.index()].square, a, b));
        // If every piece is trapped, the search for the next seat would never end.
        if !self.is_over() {
            self.pass_turn();
        }
        Ok(())
    }

    fn choose(&self, _: &Move<Action>, rng: &mut Rng) -> Action {
        Action::Roll { a: roll_die(rng), b: roll_die(rng) }
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        Ok(Summary { squares: self.pieces.iter().map(|piece| piece.square).collect() })
    }

    fn view(&self, _: Viewer) -> View {
        View { pieces: self.pieces.clone() }
    }

    fn table(&self, _: Viewer) -> Tableau {
        let pieces = || (0..).map(Seat).zip(&self.pieces);
        let cell = |number| {
            let seats = pieces().filter(|(_, piece)| piece.square == number).map(|(seat, _)| seat).collect();
            Cell { seats, square: square(number), ..Cell::new(number, false) }
        };
        let standing = |(seat, piece): (Seat, &Piece)| {
            let held = About::Trapped.seat(seat).only_if(piece.trapped);
            let waiting = About::Waits.seat(seat).value(piece.waits).only_if(piece.waits > 0);
            [About::Square.seat(seat).value(piece.square)].into_iter().chain(held).chain(waiting)
        };
        Tableau::default()
            .zone(Zone::of_cells(Place::Board, 8, (START..=GOAL).map(cell)))
            .zones(self.last_roll.map(|faces| Zone::dice(&faces)))
            .facts(pieces().flat_map(standing))
            .due(Due::Roll)
    }

    fn cards(&self) -> Whereabouts {
        Whereabouts::default()
    }
}
