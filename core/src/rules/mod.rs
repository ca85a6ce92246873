//! The games: pure scoring and refereeing, with no I/O, clock or database.
//!
//! [`game`](game()) finds a game by its id, and [`Rules`] does the rest over JSON.
//!
//! ```
//! use cardroom_core::rules::{game, parse};
//!
//! let request = parse(r#"{"seats": 3, "hands": [{"summary":
//!     {"declarer": 1, "contract": 170, "points": [23, 80, 17], "marriages": [[], ["H", "S"], []]}}]}"#)?;
//! assert_eq!(game("thousand").unwrap().score(&request)?.totals, [23, 170, 17]);
//! # Ok::<(), cardroom_core::rules::Refusal>(())
//! ```
//!
//! [`games`](games()) lists them all. Some are only scored from summaries, and the others are refereed too.
//!
//! ```
//! use cardroom_core::rules::{game, games};
//!
//! let for_three: Vec<_> = games().iter().filter(|game| game.seats().contains(&3)).map(|game| game.id()).collect();
//! assert!(for_three.contains(&"thousand"));
//!
//! assert!(game("thousand").unwrap().refereed());
//! assert!(!game("custom").unwrap().refereed());
//! assert!(game("chess").is_none());
//! ```

mod adapter;
pub mod form;
mod game;
pub(crate) mod games;
mod interface;
mod json;
#[cfg(test)]
mod kit;
mod label;
mod legal;
mod mark;
mod objects;
mod origin;
mod overrides;
pub(crate) mod parts;
mod play;
mod reach;
mod record;
mod refusal;
mod request;
mod rng;
#[doc(hidden)]
pub mod routes;
mod seat;
mod sheet;
#[doc(hidden)]
pub mod tableau;
mod tally;
mod trail;
mod whole_match;

pub(crate) use game::{Fine, Game, Table, Topics, Wire};
pub use games::{game, games};
pub use interface::{Applied, LiveHand, Position, Preset, Rules, Schemas, Scorer, Viewer};
pub use json::{Json, parse};
use label::Label;
pub(crate) use legal::{Choice, Legal, Opening};
pub use mark::{Mark, Tone};
pub(crate) use origin::Origin;
#[doc(hidden)]
pub use overrides::overridden;
pub(crate) use play::{Move, OptionsOf, Play, Secret, make_move, random_move};
pub use reach::Doubt;
pub(crate) use reach::Reach;
pub use refusal::{Code, Refusal};
pub use request::{Hand, ScoreRequest, Setup, SheetStart, Start};
pub use rng::Rng;
pub use seat::{Seat, Side};
// The service sends it, and it is no part of the API.
#[doc(hidden)]
pub use sheet::MatchSheet;
pub use sheet::{Best, Contract, Detail, Entry, Scored, Sheet, SheetHand, Standing};
pub(crate) use tally::Tally;

/// What the benchmark needs of the games' own types. It is no part of the API, and may change in any release.
#[doc(hidden)]
pub mod typed {
    pub use super::game::Table;
    pub use super::games::thousand::{Action, Context, Hand, Options};
    pub use super::legal::Legal;
    pub use super::play::{Play, make_move};
}

/// Points or counters on a sheet.
pub type Points = i64;

/// The most seats in a match.
pub const MAX_SEATS: u8 = 64;
/// The most hands in a match.
pub const MAX_HANDS: usize = 1_000;
/// The most moves in a hand.
pub const MAX_MOVES: usize = 20_000;
/// The furthest that a total may be from zero.
pub const MAX_TOTAL: Points = 1_000_000_000;
