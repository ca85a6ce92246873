//! Checks on the plain values that requests carry.

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{Code, Error, Result};
use crate::model::Metadata;
use crate::model::names::is_invisible;
use crate::rules::{self, Json, Rules};

pub const MAX_NAME: usize = 200;
pub const MAX_REASON: usize = 1000;
const MAX_METADATA_BYTES: usize = 2048;
const MAX_METADATA_DEPTH: usize = 8;

/// Checks a name, and returns it without the space around it.
pub fn name(text: &str) -> Result<String> {
    line(text, "/name", MAX_NAME)
}

/// Checks a reason and returns it, or `None` if it is blank. Line breaks become spaces.
pub fn reason(text: Option<&str>) -> Result<Option<String>> {
    let words = text.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
    if words.is_empty() { Ok(None) } else { line(&words, "/reason", MAX_REASON).map(Some) }
}

/// Returns the text trimmed. Refuses one that is blank, is over `most` characters or has a control character.
pub fn line(text: &str, pointer: &'static str, most: usize) -> Result<String> {
    let text = text.trim();
    let name = &pointer[1..];
    let message = if text.chars().all(|c| c.is_whitespace() || is_invisible(c)) {
        say!("text-empty", name = name)
    } else if text.chars().nth(most).is_some() {
        say!("text-too-long", name = name, most = most)
    } else if text.chars().any(char::is_control) {
        say!("text-control", name = name)
    } else {
        return Ok(text.to_owned());
    };
    Err(Error::invalid(pointer, message))
}

/// Checks a text as [`line`] does, but lets it have line breaks and tabs. Every line break becomes a line feed.
pub fn lines(text: &str, pointer: &'static str, most: usize) -> Result<String> {
    let text = text.trim().replace("\r\n", "\n").replace('\r', "\n");
    line(&text.replace(['\n', '\t'], " "), pointer, most).map(|_| text)
}

pub fn external_id(text: Option<String>) -> Result<Option<String>> {
    text.map(|text| line(&text, "/external_id", MAX_NAME)).transpose()
}

/// Checks an app's own object, and returns it without spacing. It is kept as text, so no number loses a digit.
pub fn metadata(given: Option<Metadata>) -> Result<Option<Metadata>> {
    fn depth(value: &Value) -> usize {
        match value {
            Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
            Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
            _ => 0,
        }
    }
    let Some(json) = given.map(|given| minified(&given.0)) else { return Ok(None) };
    let parsed = (json.as_str().len() <= MAX_METADATA_BYTES).then(|| json.parse::<Value>().ok()).flatten();
    if parsed.is_some_and(|value| value.is_object() && depth(&value) <= MAX_METADATA_DEPTH) {
        return Ok(Some(Metadata(json)));
    }
    Err(Error::invalid("/metadata", say!("metadata-form", bytes = MAX_METADATA_BYTES, levels = MAX_METADATA_DEPTH)))
}

/// Removes the spacing between tokens, so that what is stored is one line and no larger than it need be.
pub fn minified(json: &Json) -> Json {
    let (mut in_string, mut escaped) = (false, false);
    let mut text = json.as_str().to_owned();
    text.retain(|c| {
        in_string ^= c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
        in_string || !c.is_ascii_whitespace()
    });
    if text.len() == json.as_str().len() {
        json.clone()
    } else {
        Json::from_text(text).unwrap_or_else(|_| json.clone())
    }
}

/// Refuses a number that is given and is outside the range.
pub fn within(value: Option<u32>, pointer: &'static str, range: RangeInclusive<u32>) -> Result<()> {
    if value.is_none_or(|value| range.contains(&value)) {
        return Ok(());
    }
    Err(Error::invalid(
        pointer,
        say!("out-of-range", name = &pointer[1..], least = *range.start(), most = *range.end()),
    ))
}

/// Refuses a list of more than `most` items.
pub fn at_most(length: usize, pointer: &'static str, most: usize) -> Result<()> {
    if length <= most {
        Ok(())
    } else {
        Err(Error::invalid(pointer, say!("list-too-long", name = &pointer[1..], most = most)))
    }
}

/// Joins items for a message: `3, 4, 7`.
pub fn listed(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

/// Lists the first so many items, and marks that there are more.
pub fn listed_up_to(items: &[impl std::fmt::Display], most: usize) -> String {
    listed(&items[..items.len().min(most)]) + if items.len() > most { ", …" } else { "" }
}

/// Returns the position of the first item that repeats an earlier one.
pub fn first_repeat<T: Eq + Hash>(items: impl IntoIterator<Item = T>) -> Option<usize> {
    let mut seen = HashSet::new();
    for (index, item) in items.into_iter().enumerate() {
        if !seen.insert(item) {
            return Some(index);
        }
    }
    None
}

/// Returns the game that a request's body names, and refuses an unknown one.
pub fn game(id: &str) -> Result<&'static dyn Rules> {
    let shown = || id.chars().take(MAX_NAME).collect::<String>();
    rules::game(id).ok_or_else(|| Error::invalid("/game", say!("game-unknown", game = shown())))
}

/// Turns an insert that found its id taken into a refusal.
pub fn id_is_free(inserted: bool) -> Result<()> {
    if inserted { Ok(()) } else { Err(Code::IdTaken.error().at("/id")) }
}

/// Deserialises a field of a change, where null clears the value and leaving the field out keeps it.
pub fn nullable<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    field: D,
) -> std::result::Result<Option<Option<T>>, D::Error> {
    Option::deserialize(field).map(Some)
}
