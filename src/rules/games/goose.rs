//! The Game of the Goose, a race with two dice to square 63.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::parts::{
    NoDeal, Whereabouts, check_length, check_roll, check_turn, impossible, listed_number, roll_die,
};
use crate::rules::{Game, Legal, MAX_SEATS, Move, Play, Points, Refusal, Rng, Seat, Table, Tally, Viewer};

const START: u8 = 0;
const BRIDGE: u8 = 6;
const INN: u8 = 19;
const WELL: u8 = 31;
const MAZE: u8 = 42;
const PRISON: u8 = 52;
const DEATH: u8 = 58;
const GOAL: u8 = 63;
const GEESE: [u8; 13] = [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59];

/// The rules of a match, which is one race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// How many turns a player misses at the inn.
    #[schema(minimum = 1, maximum = 2)]
    pub inn_turns: u8,
    /// Where the maze leads.
    pub maze_to: MazeExit,
    /// On landing on another piece, whether the two change places or the roller goes back.
    pub collision: Collision,
}

listed_number!(#[derive(Hash)] MazeExit: 30, 39);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Collision {
    Swap,
    Stay,
}

impl Default for Options {
    fn default() -> Options {
        Options { inn_turns: 2, maze_to: MazeExit(30), collision: Collision::Swap }
    }
}

impl Options {
    /// Where a roll takes a piece, before any collision.
    fn destination(&self, from: u8, a: u8, b: u8) -> u8 {
        match (from, a.min(b), a.max(b)) {
            (START, 3, 6) => return 26,
            (START, 4, 5) => return 53,
            _ => {}
        }
        // The board is folded at the goal, so that going further means coming back.
        let square = |travelled: u8| if travelled > GOAL { (2 * GOAL).saturating_sub(travelled) } else { travelled };
        let mut travelled = from + a + b;
        while GEESE.contains(&square(travelled)) {
            travelled += a + b;
        }
        match square(travelled) {
            BRIDGE => 12,
            MAZE => self.maze_to.0,
            DEATH => START,
            square => square,
        }
    }

    fn may_share(&self, square: u8) -> bool {
        square == START || (self.collision == Collision::Stay && is_trap(square))
    }
}

fn is_trap(square: u8) -> bool {
    square == WELL || square == PRISON
}

/// The sheet keeps nothing but totals, which are the final squares.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Goose {}

/// How the race ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    /// By seat. The winner is on 63; two players on 31 and 52 have drawn.
    pub squares: Vec<u8>,
}

impl Game for Goose {
    const ID: &'static str = "goose";
    const SEATS: RangeInclusive<u8> = 2..=MAX_SEATS;

    type Options = Options;
    type Summary = Summary;

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Goose, Refusal> {
        Ok(Goose {})
    }

    fn score(
        &mut self,
        table: Table<Options>,
        Summary { squares }: &Summary,
        tally: &mut Tally,
    ) -> Result<(), Refusal> {
        check_length("/squares", squares, table.seats)?;
        for (seat, &square) in Seat::all(table.seats).zip(squares) {
            let pointer = format!("/squares/{}", seat.0);
            if square > GOAL || GEESE.contains(&square) || [1, BRIDGE, MAZE, DEATH].contains(&square) {
                return Err(impossible(&pointer, "goose-no-rest").with("square", square));
            }
            if squares[..seat.index()].contains(&square) && !table.options.may_share(square) {
                return Err(impossible(&pointer, "goose-square-shared").with("square", square));
            }
            tally.add(seat, "square_reached", square).with("square", square);
        }
        tally.rank_by(squares.iter().copied().map(Points::from).collect());
        match squares[..] {
            [WELL, PRISON] | [PRISON, WELL] => tally.won_by(tally.sides()),
            _ if squares.contains(&GOAL) => tally.finish(),
            _ => return Err(impossible("/squares", "goose-not-over")),
        }
        Ok(())
    }
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Throws both dice and moves the piece.
    Roll {
        /// One die, from 1 to 6.
        a: u8,
        /// The other.
        b: u8,
    },
}

/// A player's piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, ToSchema)]
struct Piece {
    /// From 0 to 63.
    square: u8,
    /// How many more turns it misses at the inn.
    waits: u8,
    /// It is held in the well or the prison.
    trapped: bool,
}

/// The board, which is the same for everyone.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// By seat.
    pieces: Vec<Piece>,
}

/// A race in progress.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hand {
    options: Options,
    turn: Seat,
    pieces: Vec<Piece>,
}

impl Hand {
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

    fn shuffle(_: Table<Options>, _: &(), _: &mut Rng) -> NoDeal {
        NoDeal {}
    }

    fn begin(table: Table<Options>, _: &(), _: &NoDeal) -> Result<Hand, Refusal> {
        Ok(Hand { options: *table.options, turn: table.eldest(), pieces: vec![Piece::default(); table.seats.into()] })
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
        self.move_piece(seat, self.options.destination(self.pieces[seat.index()].square, a, b));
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

    fn cards(&self) -> Whereabouts {
        Whereabouts::default()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::rules::kit::Example;
    use crate::rules::{Code, Json, Setup, game};

    /// Seat 0 is to roll.
    fn board<const N: usize>(options: Options, squares: [u8; N]) -> Example {
        let pieces = squares.map(|square| Piece { square, waits: 0, trapped: is_trap(square) }).to_vec();
        Example::new("goose", N as u8).options(json!(options)).position(Hand { options, turn: Seat(0), pieces })
    }

    fn piece(square: u8, trapped: bool) -> serde_json::Value {
        json!(Piece { square, waits: 0, trapped })
    }

    #[test]
    fn a_roll_follows_the_geese_and_bounces_off_the_goal() {
        let from_start = [(0, 2, 3, 10), (0, 2, 4, 12), (0, 4, 5, 53), (0, 6, 3, 26)];
        let later = [(10, 2, 2, 22), (55, 2, 2, 63), (60, 3, 4, 52), (60, 6, 6, 30), (60, 4, 4, 0)];
        for (from, a, b, to) in from_start.into_iter().chain(later) {
            assert_eq!(Options::default().destination(from, a, b), to, "{a}+{b} from {from}");
        }
        assert_eq!(Options { maze_to: MazeExit(39), ..Options::default() }.destination(60, 6, 6), 39);
    }

    #[test]
    fn the_goal_wins_and_the_others_rank_by_square() {
        board(Options::default(), [55, 0, 20, 0]).moves("! 0 roll 7 1, 0 roll 2 2").places([1, 3, 2, 3]).winners([0]);
    }

    #[test]
    fn a_newcomer_frees_the_piece_in_the_well() {
        let landed = |collision| board(Options { collision, ..Options::default() }, [25, WELL]).moves("0 roll 2 4");
        landed(Collision::Swap).view("/pieces", json!([piece(31, true), piece(25, false)])).waits_for([1]);
        landed(Collision::Stay).view("/pieces", json!([piece(31, true), piece(31, false)])).waits_for([1]);
    }

    #[test]
    fn a_roller_who_must_stay_suffers_no_effect() {
        board(Options { collision: Collision::Stay, ..Options::default() }, [15, INN])
            .moves("0 roll 1 3")
            .view("/pieces/0", piece(15, false));
    }

    #[test]
    fn the_inn_costs_turns() {
        board(Options::default(), [15, 0])
            .moves("0 roll 1 3, 1 roll 1 1, !out_of_turn 0 roll 1 1, 1 roll 1 1, 1 roll 1 2")
            .waits_for([0]);
    }

    #[test]
    fn two_trapped_players_draw() {
        board(Options::default(), [60, WELL]).moves("0 roll 3 4").places([1, 1]).winners([0, 1]);
    }

    #[test]
    fn a_live_seat_states_neither_die() {
        let sheet = game("goose").unwrap().open(&Setup { seats: 2, ..Setup::default() }).unwrap();
        let mut live = sheet.begin(Seat(1), &Json::of(&json!({}))).unwrap();
        let mut roll = |intent| live.choose(Seat(0), &Json::of(&intent), &mut Rng::seeded(1)).is_ok();
        assert!(!roll(json!({"action": "roll", "b": 1})));
        assert!(roll(json!({"action": "roll"})));
    }

    #[test]
    fn impossible_boards_are_located() {
        for (squares, pointer) in [([63, 63], "/squares/1"), ([63, 9], "/squares/1"), ([31, 60], "/squares")] {
            Example::new("goose", 2).refuses(json!({"squares": squares}), Code::ImpossibleSummary, pointer);
        }
    }
}
