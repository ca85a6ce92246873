//! Refusals that name the row of a file.

use crate::files::FileError;
use crate::service::{Code, Error};
use crate::text::Message;

impl From<FileError> for Error {
    fn from(error: FileError) -> Error {
        let code = if error.is_past_limit() { Code::TOO_LARGE } else { Code::BadFile };
        code.because(error.message()).showing("row", &error.row).showing("cause", &error.cause.code())
    }
}

pub(super) fn refuse_row(code: Code, row: u32, cause: Message) -> Error {
    code.because(say!("file-at-row", row = row, cause = cause)).showing("row", &row)
}

/// Makes a refusal name the row that led to it, in place of a pointer into a body that is not JSON.
pub(super) fn at_row(row: u32) -> impl Fn(Error) -> Error {
    move |error| match error {
        Error::Refused(problem) if problem.status < 500 => {
            let code = if problem.status == 422 { Code::BadFile } else { problem.code };
            refuse_row(code, row, problem.message).with_status(problem.status)
        }
        other => other,
    }
}
