//! What can go wrong in the store, sorted by what the caller can do about it.

use diesel::result::{DatabaseErrorKind as Kind, Error as DieselError};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// The database cannot be reached or written just now; the same request may work later.
    #[error("{0}")]
    Unavailable(String),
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
            DieselError::DatabaseError(..) => Error::Unavailable(error.to_string()),
            _ => Error::Internal(error.to_string()),
        }
    }
}

impl From<diesel::ConnectionError> for Error {
    fn from(error: diesel::ConnectionError) -> Error {
        Error::Unavailable(error.to_string().split_whitespace().collect::<Vec<_>>().join(" "))
    }
}
