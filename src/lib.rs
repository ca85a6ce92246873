//! Scoring and tournaments for card clubs.
//!
//! [`rules`], [`text`] and [`tournament`] are pure, and build with `--no-default-features` for an app to embed.

pub mod rules;
pub mod text;
pub mod tournament;
