//! Seating, standings, leagues and ratings, as pure functions of what was recorded.

pub mod seating;
