//! Whether input is new, or was accepted and stored before.

/// Where input comes from. What a release stored must score in every later one, so a check that is added later applies
/// to new input only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The input is handed in for the first time, and meets every check.
    New,
    /// The input was accepted before, perhaps by an earlier release.
    Stored,
}
