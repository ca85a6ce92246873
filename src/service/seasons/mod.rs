//! What follows from a league's tournaments. It writes nothing, so a tournament can be seeded by it.

pub(super) mod directions;
mod nights;
pub mod rows;
pub mod table;
