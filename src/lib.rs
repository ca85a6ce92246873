//! Scoring and tournaments for card clubs.
//!
//! [`rules`], [`text`] and [`tournament`] are pure, and build with `--no-default-features` for an app to embed.

#[cfg(feature = "server")]
#[allow(dead_code)]
mod names;
pub mod rules;
pub mod text;
pub mod tournament;
