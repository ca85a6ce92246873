//! Decides who may do what. No other module compares roles, clubs, branches or the scopes of tokens.
//!
//! A route or a page declares an [`Action`], and [`admit`] refuses a key of the wrong kind before its handler runs.
//! The use case then loads its row through a function of this module, which checks whose the row is.

mod matches;
mod owner;
mod people;
mod resources;
mod rules;
mod seats;

pub use self::matches::*;
pub(super) use self::owner::is_member;
pub use self::owner::{allows_in_branch, allows_on_player, check_branch};
pub use self::people::own_player;
pub(super) use self::people::{Sight, as_club, check_only, own_branch, sight, sight_at_table};
pub use self::resources::*;
pub use self::rules::{Action, Branches, Keys, Links, Tokens, actor, admit, allows, club};
pub(super) use self::seats::{is_witness, onlooker, own_seat, seat_at, viewer};
