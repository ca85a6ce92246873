//! The games: pure scoring and refereeing, with no I/O, clock or database.
