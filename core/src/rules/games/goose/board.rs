//! The squares, and the options that change what they do.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::parts::listed_number;
use crate::rules::tableau::Square;

pub(super) const START: u8 = 0;
const BRIDGE: u8 = 6;
pub(super) const INN: u8 = 19;
pub(super) const WELL: u8 = 31;
const MAZE: u8 = 42;
pub(super) const PRISON: u8 = 52;
const DEATH: u8 = 58;
pub(super) const GOAL: u8 = 63;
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
    /// Returns the square that a roll takes a piece to, before any collision.
    pub(super) fn destination(&self, from: u8, a: u8, b: u8) -> u8 {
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

    pub(super) fn may_share(&self, square: u8) -> bool {
        square == START || (self.collision == Collision::Stay && is_trap(square))
    }
}

pub(super) fn is_trap(square: u8) -> bool {
    square == WELL || square == PRISON
}

/// Returns whether a piece can end a move on this square. No roll is as low as 1, and the geese, the bridge, the maze
/// and death send a piece on.
pub(super) fn may_rest_on(square: u8) -> bool {
    square <= GOAL && !GEESE.contains(&square) && ![1, BRIDGE, MAZE, DEATH].contains(&square)
}

/// Returns what a square is, if it has a rule of its own.
pub(super) fn square(number: u8) -> Option<Square> {
    Some(match number {
        START => Square::Start,
        BRIDGE => Square::Bridge,
        INN => Square::Inn,
        WELL => Square::Well,
        MAZE => Square::Maze,
        PRISON => Square::Prison,
        DEATH => Square::Death,
        GOAL => Square::Goal,
        _ => return GEESE.contains(&number).then_some(Square::Goose),
    })
}
