//! What a form sent. A field's name is the JSON pointer of what it fills, less the first slash.

use std::convert::Infallible;
use std::str::FromStr;

use actix_web::http::header;
use actix_web::web::Bytes;
use futures_util::stream;

use crate::http::Request;
use crate::rules::MAX_SEATS;
use crate::service::{Code, Error, Result, say};

/// The most fields that a form may send. The limit keeps it cheap to look a field up by name.
const MAX_FIELDS: usize = 10_000;

#[derive(Debug, Default)]
pub struct Fields {
    pairs: Vec<(String, String)>,
    upload: Option<Bytes>,
}

impl Fields {
    pub(super) async fn of(request: &Request) -> Result<Fields> {
        let fields = match request.header(header::CONTENT_TYPE).and_then(|kind| multer::parse_boundary(kind).ok()) {
            Some(boundary) => Fields::of_parts(request.body.clone(), boundary).await.ok(),
            None => serde_urlencoded::from_bytes(&request.body).ok().map(|pairs| Fields { pairs, upload: None }),
        };
        match fields.ok_or_else(|| Code::MALFORMED.because(say!("body-broken")))? {
            fields if fields.pairs.len() <= MAX_FIELDS => Ok(fields),
            _ => Err(Code::TOO_LARGE.because(say!("page-too-many-fields", most = MAX_FIELDS))),
        }
    }

    async fn of_parts(body: Bytes, boundary: String) -> multer::Result<Fields> {
        let mut parts = multer::Multipart::new(stream::iter([Ok::<_, Infallible>(body)]), boundary);
        let mut fields = Fields::default();
        while let Some(part) = parts.next_field().await?.filter(|_| fields.pairs.len() <= MAX_FIELDS) {
            match part.file_name() {
                // A field in which no file was chosen.
                Some("") => {}
                Some(_) => fields.upload = Some(part.bytes().await?),
                None => fields.pairs.push((part.name().unwrap_or_default().to_owned(), part.text().await?)),
            }
        }
        Ok(fields)
    }

    /// Returns the file that was chosen. A form has at most one.
    pub fn upload(&self) -> Option<&[u8]> {
        self.upload.as_deref()
    }

    /// Returns every value of a field, as typed.
    pub fn all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        self.pairs.iter().filter(move |(field, _)| field == name).map(|(_, value)| value.as_str())
    }

    /// Returns a field's text without the space around it, or an empty text if the field was not sent.
    pub fn text(&self, name: &str) -> &str {
        self.all(name).next().unwrap_or_default().trim()
    }

    /// Returns a field's trimmed text, or `None` if it is blank.
    pub fn filled(&self, name: &str) -> Option<String> {
        Some(self.text(name)).filter(|text| !text.is_empty()).map(str::to_owned)
    }

    pub fn is_ticked(&self, name: &str) -> bool {
        !self.text(name).is_empty()
    }

    /// Parses a field as a value such as a number or an id, and returns `None` if it is blank.
    pub fn optional<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        self.filled(name).map(|text| parse(name, &text)).transpose()
    }

    pub fn required<T: FromStr>(&self, name: &str) -> Result<T> {
        self.optional(name)?.ok_or_else(|| needed(name))
    }

    /// Returns a field's words with the spaces between them kept, and refuses a blank field.
    pub fn required_text(&self, name: &str) -> Result<String> {
        self.filled(name).ok_or_else(|| needed(name))
    }

    /// Returns the values of `name/0`, `name/1` and so on, less the blank ones.
    pub fn numbered<T: FromStr>(&self, name: &str) -> Result<Vec<T>> {
        (0..MAX_SEATS).filter_map(|index| self.optional(&format!("{name}/{index}")).transpose()).collect()
    }

    /// Returns the values of `count` numbered fields, or `None` if all are blank.
    /// One may be blank if `default` has a value for it.
    pub fn all_or_none<T: FromStr>(
        &self,
        name: &str,
        count: usize,
        default: impl Fn(usize) -> Option<T>,
    ) -> Result<Option<Vec<T>>> {
        let names = (0..count).map(|index| format!("{name}/{index}"));
        let is_filled = names.clone().any(|name| self.is_ticked(&name));
        let value =
            |(index, name): (usize, String)| self.optional(&name)?.or(default(index)).ok_or_else(|| needed(&name));
        is_filled.then(|| names.enumerate().map(value).collect()).transpose()
    }

    /// Returns the values typed in one field, between commas, semicolons or spaces.
    pub fn list<T: FromStr>(&self, name: &str) -> Result<Vec<T>> {
        Fields::split(name, self.text(name))
    }

    /// Parses a part of a field's text as [`Fields::list`] parses the whole.
    pub fn split<T: FromStr>(name: &str, text: &str) -> Result<Vec<T>> {
        text.split([',', ';', ' ']).filter(|word| !word.is_empty()).map(|word| parse(name, word)).collect()
    }

    /// Returns the values of the boxes of one name that were ticked.
    pub fn ticked<T: FromStr>(&self, name: &str) -> Result<Vec<T>> {
        self.all(name).map(|text| parse(name, text)).collect()
    }

    /// Returns what the form was [about](super::Form::about).
    pub fn subject<T: FromStr>(&self) -> Result<T> {
        self.required(super::form::SUBJECT)
    }
}

pub(super) fn needed(name: &str) -> Error {
    Error::invalid(format!("/{name}"), say!("page-field-needed"))
}

/// Parses a field's text. It takes a minus sign as typeset, and spaces between groups of digits.
fn parse<T: FromStr>(name: &str, text: &str) -> Result<T> {
    let plain: String = text.replace(['−', '–'], "-").split_whitespace().collect();
    plain.parse().map_err(|_| {
        Error::invalid(format!("/{name}"), say!("page-field-form", text = text.chars().take(40).collect::<String>()))
    })
}
