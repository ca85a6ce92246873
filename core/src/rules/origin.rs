//! Whether input is new, or was accepted and stored before.

/// What a release stored must score in every later one, so a check that is added later applies to new input only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    New,
    /// Accepted before, perhaps by an earlier release.
    Stored,
}
