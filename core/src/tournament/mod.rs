//! Seating, standings, leagues and ratings, as pure functions of what was recorded.

pub mod category;
pub mod count;
pub mod league;
mod ranking;
pub mod ratings;
mod score;
pub mod season;
pub mod seating;
pub mod stages;
pub mod standings;
pub mod teams;

pub use ranking::among_themselves;
pub use score::{InvalidScore, Score};
