//! JSON that is kept as text until a game gives it a type.

use std::fmt;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::objects::{AN_OBJECT, Reading};
use super::trail::Trail;
use super::{Code, Origin, Refusal};

/// The key of the refusal of a whole number that its field cannot hold.
pub(super) const NUMBER_OUT_OF_RANGE: &str = "json-number-out-of-range";

/// An object whose fields depend on the game. `GET /v1/games/{game}` has its schema.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
#[schema(value_type = Object)]
pub struct Json(Box<RawValue>);

impl Json {
    /// Writes a value as JSON. The few that JSON cannot hold, such as a map keyed by lists, become `null`.
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::rules::{Json, Seat};
    ///
    /// let json = Json::of(&[Seat(0), Seat(2)]);
    /// assert_eq!(json.as_str(), "[0,2]");
    /// assert_eq!(json.parse::<Vec<u8>>()?, [0, 2]);
    /// # Ok::<(), cardroom_core::rules::Refusal>(())
    /// ```
    pub fn of<T: Serialize + ?Sized>(value: &T) -> Json {
        Json(serde_json::value::to_raw_value(value).unwrap_or_default())
    }

    /// Checks that text is JSON, and keeps it as it is spelt.
    ///
    /// # Errors
    ///
    /// [`Code::MalformedJson`] if the text is not JSON.
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::rules::{Code, Json};
    ///
    /// assert_eq!(Json::from_text("[1, 2]")?.as_str(), "[1, 2]");
    /// assert_eq!(Json::from_text("[1, 2").unwrap_err().code, Code::MalformedJson);
    /// # Ok::<(), cardroom_core::rules::Refusal>(())
    /// ```
    pub fn from_text(text: impl Into<String>) -> Result<Json, Refusal> {
        RawValue::from_string(text.into()).map(Json).map_err(|error| malformed(&error))
    }

    /// Reads the JSON as a `T`, by the rules of [`parse`].
    ///
    /// # Errors
    ///
    /// [`Code::InvalidRequest`] if the JSON is not a `T`, with a pointer to the value at fault.
    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T, Refusal> {
        parse(self.as_str())
    }

    /// Reads the JSON as a `T`. Stored input may have a list in place of a struct.
    pub(super) fn read<'a, T: Deserialize<'a>>(&'a self, origin: Origin) -> Result<T, Refusal> {
        read(self.as_str(), origin)
    }

    /// Returns the JSON text.
    pub fn as_str(&self) -> &str {
        self.0.get()
    }
}

/// Compares the texts. [`Rules::same_hand`](super::Rules::same_hand) compares by meaning.
impl PartialEq for Json {
    fn eq(&self, other: &Json) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Json {}

impl fmt::Debug for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// Reads JSON, or says what is wrong with it and where. A struct is read from an object, never from a list.
///
/// # Errors
///
/// [`Code::MalformedJson`] for text that is not JSON, and [`Code::InvalidRequest`] for JSON that is not a `T`.
///
/// # Examples
///
/// ```
/// use cardroom_core::rules::{Code, Setup, parse};
///
/// assert_eq!(parse::<Setup>(r#"{"seats": 3}"#)?.seats, 3);
///
/// let refusal = parse::<Setup>(r#"{"seats": 3, "start": {"totals": [0, "ten", 0]}}"#).unwrap_err();
/// assert_eq!(refusal.code, Code::InvalidRequest);
/// assert_eq!(refusal.pointer, "/start/totals/1");
/// # Ok::<(), cardroom_core::rules::Refusal>(())
/// ```
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Refusal> {
    read(text, Origin::New)
}

fn read<'a, T: Deserialize<'a>>(text: &'a str, origin: Origin) -> Result<T, Refusal> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let reading = Reading::new(origin);
    let whole = T::deserialize(reading.wrap(&mut reader)).and_then(|value| reader.end().map(|()| value));
    whole.map_err(|error| explain(text, &error, &reading.trail))
}

fn malformed(error: &serde_json::Error) -> Refusal {
    Code::MalformedJson.because("json-malformed").with("line", error.line()).with("column", error.column())
}

/// Turns serde's error into a refusal that can be worded in any language. serde tells its kinds apart only by text.
fn explain(text: &str, error: &serde_json::Error, trail: &Trail) -> Refusal {
    // Reading stops at the first wrong value, so a fault of syntax further on has not been seen yet.
    if let Err(error) = serde_json::from_str::<IgnoredAny>(text) {
        return malformed(&error);
    }
    let words = error.to_string();
    let words = words.rsplit_once(" at line ").map_or(words.as_str(), |(words, _)| words);
    let mut pointer = trail.pointer(text);
    let refuse = |key| Code::InvalidRequest.because(key);
    let refusal = if let Some((field, known)) = quoted_names(words, "unknown field `") {
        if !pointer.ends_with(&pointer_segment(field)) {
            pointer += &pointer_segment(field);
        }
        unknown_field(field, known)
    } else if let Some((value, known)) = quoted_names(words, "unknown variant `") {
        refuse("json-unknown-value").with("value", shorten(value)).with("known", known)
    } else if let Some((field, _)) = quoted_names(words, "missing field `") {
        pointer += &pointer_segment(field);
        refuse("json-missing-field").with("field", shorten(field))
    } else if let Some((number, _)) = quoted_names(words, "invalid value: integer `") {
        refuse(NUMBER_OUT_OF_RANGE).with("number", shorten(number))
    } else if expects_an_object(words) {
        refuse("json-needs-object")
    } else {
        refuse("json-wrong-value").with("why", shorten(words))
    };
    refusal.under(pointer)
}

pub(super) fn unknown_field(field: &str, known: String) -> Refusal {
    let key = if known.is_empty() { "json-no-fields" } else { "json-unknown-field" };
    Code::InvalidRequest.because(key).with("field", shorten(field)).with("known", known)
}

/// Tells whether serde wanted an object. Such an error gets its own words, because serde's would name a Rust type.
fn expects_an_object(words: &str) -> bool {
    let expected = words.strip_prefix("invalid type: ").and_then(|rest| rest.rsplit_once(", expected "));
    expected.is_some_and(|(_, kind)| [AN_OBJECT, "a map"].contains(&kind) || kind.starts_with("struct "))
}

/// Escapes a key as one segment of a JSON pointer.
pub(super) fn pointer_segment(key: &str) -> String {
    format!("/{}", shorten(key).replace('~', "~0").replace('/', "~1"))
}

/// Returns the name that a serde error quotes after `opening`, and the names that it lists as expected.
fn quoted_names<'a>(words: &'a str, opening: &str) -> Option<(&'a str, String)> {
    let rest = words.strip_prefix(opening)?;
    let (name, expected) = rest.rsplit_once("`, expected ").or_else(|| rest.rsplit_once('`'))?;
    Some((name, expected.split('`').skip(1).step_by(2).collect::<Vec<_>>().join(", ")))
}

/// Cuts text to 200 characters, because errors quote the input, which may be megabytes long.
fn shorten(text: &str) -> String {
    match text.char_indices().nth(200) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::ScoreRequest;
    use crate::text::Language;

    #[test]
    fn a_refusal_says_what_is_wrong_and_where() {
        for (text, code, pointer, words) in [
            (r#"{"seats": 3, "hands": [{"dealr": 1}]}"#, Code::InvalidRequest, "/hands/0/dealr", "dealr"),
            (r#"{"seats": 3, "a/b": 1}"#, Code::InvalidRequest, "/a~1b", "seats, preset"),
            (r#"{"hands": [{}, {"\u0064ealer": "x"}], "hands": 1}"#, Code::InvalidRequest, "/hands/1/dealer", "x"),
            (r#"{"seats": 3}"#, Code::InvalidRequest, "/hands", "hands"),
            (r#"{"seats": "three", "hands": []}"#, Code::InvalidRequest, "/seats", "three"),
            (r#"{"seats": -3, "hands": []}"#, Code::InvalidRequest, "/seats", "-3 is out of range"),
            (r#"[3, null, null, null, []]"#, Code::InvalidRequest, "", "JSON object"),
            (r#"{"seats": 3, "hands": [[null, {}, null, null]]}"#, Code::InvalidRequest, "/hands/0", "JSON object"),
            (r#"{"seats": 3, "start": [[0, 0, 0]], "hands": []}"#, Code::InvalidRequest, "/start", "JSON object"),
            (r#"{"seats": 3, "start": 0, "hands": []}"#, Code::InvalidRequest, "/start", "JSON object"),
            (r#"{"seats": "three", "hands": ["#, Code::MalformedJson, "", "line 1"),
            (r#"{"seats": 3, "hands": []} x"#, Code::MalformedJson, "", "line 1"),
        ] {
            let refusal = parse::<ScoreRequest>(text).unwrap_err();
            assert_eq!((refusal.code, refusal.pointer.as_str()), (code, pointer), "{text}");
            assert!(refusal.message.words(Language::English).contains(words), "{refusal}");
        }
    }
}
