//! A tournament's knockout rounds.

mod bracket;
pub(in crate::service) mod consolation;
mod round_name;

pub(in crate::service) use self::bracket::{StageRequest, cut, is_over, main_tables, seat, stage};
pub(super) use self::bracket::{played, through};
pub use self::round_name::RoundName;
