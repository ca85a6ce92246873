//! What can go wrong in the store, sorted by what the caller can do about it.

use diesel::result::{DatabaseErrorInformation, DatabaseErrorKind as Kind, Error as DieselError};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// The database cannot be reached or written just now; the same request may work later.
    #[error("{0}")]
    Unavailable(String),
    /// The database's disk is full or failing.
    #[error("{0}")]
    Disk(String),
    /// PostgreSQL gave this transaction up so that another could go on. It may be run again at once.
    #[error("the transaction was in a deadlock")]
    Deadlock,
    #[error("too many requests are waiting for the database")]
    Overloaded,
    #[error("the database was written by a newer release of cardroom (format {0}); it has been left untouched")]
    FromNewerRelease(String),
    /// A fault in this program.
    #[error("{0}")]
    Internal(String),
}

impl From<DieselError> for Error {
    fn from(error: DieselError) -> Error {
        match &error {
            DieselError::DatabaseError(
                Kind::UniqueViolation | Kind::ForeignKeyViolation | Kind::NotNullViolation | Kind::CheckViolation,
                _,
            ) => Error::Internal(error.to_string()),
            DieselError::DatabaseError(_, cause) if is_deadlock(&**cause) => Error::Deadlock,
            DieselError::DatabaseError(_, cause) if is_of_disk(cause.message()) => Error::Disk(error.to_string()),
            DieselError::DatabaseError(..) => Error::Unavailable(error.to_string()),
            _ => Error::Internal(error.to_string()),
        }
    }
}

/// Returns whether the error is a deadlock. Diesel hides the error's code, and the server may speak any language. But a
/// deadlock's details name the modes of its locks, which are not translated.
fn is_deadlock(cause: &dyn DatabaseErrorInformation) -> bool {
    cause.details().is_some_and(|details| ["ShareLock", "ExclusiveLock"].iter().any(|mode| details.contains(mode)))
}

/// Returns whether the message tells of a full or failing disk. The first two signs are SQLite's words, and PostgreSQL
/// quotes the others from the system.
fn is_of_disk(message: &str) -> bool {
    ["disk is full", "disk I/O error", "No space left on device", "Disk quota exceeded", "Input/output error"]
        .iter()
        .any(|sign| message.contains(sign))
}

impl From<diesel::ConnectionError> for Error {
    fn from(error: diesel::ConnectionError) -> Error {
        Error::Unavailable(error.to_string().split_whitespace().collect::<Vec<_>>().join(" "))
    }
}
