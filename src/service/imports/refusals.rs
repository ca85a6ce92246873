//! Refusals that name the row of a file.

use serde::Serialize;
use utoipa::ToSchema;

use crate::files::{Choice, FileError, Parameter};
use crate::service::{Code, Error};
use crate::text::{Language, Message};

/// What an import must be told before it can read a file. Send the file again, with one choice's `value` in the query
/// `parameter`, and with any earlier answers in the other parameters.
#[derive(Debug, Serialize, ToSchema)]
pub struct ImportQuestion {
    /// What is unclear, in the language of `Accept-Language`.
    pub text: String,
    pub parameter: Parameter,
    pub choices: Vec<ImportChoice>,
}

/// One way to read a file.
#[derive(Debug, Serialize, ToSchema)]
pub struct ImportChoice {
    #[schema(example = "E:round_score")]
    pub value: String,
    /// What the choice means, in the language of `Accept-Language`.
    pub label: String,
    /// A little of what the file then says.
    #[schema(example = "Anna 380, Boris 200")]
    pub sample: String,
}

pub fn refusal(error: &FileError, language: Language) -> Error {
    let code = if error.is_past_limit() { Code::TOO_LARGE } else { Code::BadFile };
    let refusal = code.because(error.message()).showing("row", &error.row).showing("cause", &error.cause.code());
    let Some(question) = &error.question else { return refusal };
    let choice = |it: &Choice| ImportChoice {
        value: it.value.clone(),
        label: it.label.words(language),
        sample: it.sample.clone(),
    };
    let choices = question.choices.iter().map(choice).collect();
    refusal.showing(
        "question",
        &ImportQuestion { text: error.message().words(language), parameter: question.parameter, choices },
    )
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
