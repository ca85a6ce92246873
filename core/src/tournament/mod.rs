//! Seating, standings, leagues and ratings, as pure functions of what was recorded.

pub mod league;
mod ranking;
pub mod ratings;
mod score;
pub mod seating;
pub mod standings;

pub use score::{InvalidScore, Score};
