//! What a form sent. A field's name is the JSON pointer of what it fills, less the first slash.

use std::str::FromStr;

use crate::api::http::Request;
use crate::service::{Code, Error, Result, say};

/// Keeps looking a field up by name cheap.
const MAX_FIELDS: usize = 10_000;

#[derive(Debug, Default)]
pub struct Fields {
    pairs: Vec<(String, String)>,
}

impl Fields {
    pub(super) fn of(request: &Request) -> Result<Fields> {
        let pairs: Vec<_> =
            serde_urlencoded::from_bytes(&request.body).map_err(|_| Code::MALFORMED.because(say!("body-broken")))?;
        if pairs.len() > MAX_FIELDS {
            return Err(Code::TOO_LARGE.because(say!("page-too-many-fields", most = MAX_FIELDS)));
        }
        Ok(Fields { pairs })
    }

    /// Every value of a field, as typed.
    pub fn all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        self.pairs.iter().filter(move |(field, _)| field == name).map(|(_, value)| value.as_str())
    }

    /// Without the space around it; empty if it was not sent.
    pub fn text(&self, name: &str) -> &str {
        self.all(name).next().unwrap_or_default().trim()
    }

    /// None if it is blank.
    pub fn filled(&self, name: &str) -> Option<String> {
        Some(self.text(name)).filter(|text| !text.is_empty()).map(str::to_owned)
    }

    pub fn is_ticked(&self, name: &str) -> bool {
        !self.text(name).is_empty()
    }

    /// A number or an id, or none if the field is blank.
    pub fn optional<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        self.filled(name).map(|text| parse(name, &text)).transpose()
    }

    pub fn required<T: FromStr>(&self, name: &str) -> Result<T> {
        self.optional(name)?.ok_or_else(|| Error::invalid(format!("/{name}"), say!("page-field-needed")))
    }

    /// Values typed in one field, between commas or spaces.
    pub fn list<T: FromStr>(&self, name: &str) -> Result<Vec<T>> {
        self.text(name).split([',', ';', ' ']).filter(|word| !word.is_empty()).map(|word| parse(name, word)).collect()
    }

    /// The values of the boxes of one name that were ticked.
    pub fn ticked<T: FromStr>(&self, name: &str) -> Result<Vec<T>> {
        self.all(name).map(|text| parse(name, text)).collect()
    }

    /// What the form was [about](super::Form::about).
    pub fn subject<T: FromStr>(&self) -> Result<T> {
        self.required(super::form::SUBJECT)
    }
}

/// Takes a minus sign as typeset, and spaces between groups of digits.
fn parse<T: FromStr>(name: &str, text: &str) -> Result<T> {
    let plain: String = text.replace(['−', '–'], "-").split_whitespace().collect();
    plain.parse().map_err(|_| {
        Error::invalid(format!("/{name}"), say!("page-field-form", text = text.chars().take(40).collect::<String>()))
    })
}
