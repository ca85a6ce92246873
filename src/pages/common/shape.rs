//! What kind of control each part of a game's JSON Schema calls for.

use serde_json::Value;

/// Whom a list has one item for, or whom a number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Party {
    Seat,
    Side,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shape<'a> {
    Flag,
    Number,
    Text,
    /// One of the schema's `enum`.
    Word,
    One(Party),
    Object,
    /// An item for each seat or side.
    Each(Party, &'a Value),
    /// Numbers or cards, typed in one field.
    Typed(&'a Value),
    /// Any number of items, with a control for each.
    Rows(&'a Value),
    /// Anything else, typed as JSON.
    Other,
}

pub(super) fn kind(schema: &Value) -> &str {
    schema["type"].as_str().or(schema["type"][0].as_str()).unwrap_or_default()
}

pub(super) fn is_nullable(schema: &Value) -> bool {
    schema["type"].as_array().is_some_and(|kinds| kinds.iter().any(|kind| kind == "null"))
}

impl Shape<'_> {
    /// Returns the shape of a schema. Without `seated`, as for options, no seat or side can be named.
    pub(super) fn of(schema: &Value, seated: bool) -> Shape<'_> {
        match (kind(schema), schema["title"].as_str()) {
            ("integer", Some("Seat")) if seated => Shape::One(Party::Seat),
            ("integer", Some("Side")) if seated => Shape::One(Party::Side),
            ("boolean", _) => Shape::Flag,
            ("integer", _) => Shape::Number,
            ("string", _) if schema["enum"].is_array() => Shape::Word,
            ("string", _) => Shape::Text,
            ("object", _) if schema["properties"].is_object() => Shape::Object,
            ("array", _) if schema["items"].is_object() => Shape::of_list(schema, seated),
            _ => Shape::Other,
        }
    }

    fn of_list(schema: &Value, seated: bool) -> Shape<'_> {
        let item = &schema["items"];
        match (Shape::of(item, seated), owner(schema).filter(|_| seated)) {
            (Shape::One(_), _) if !is_nullable(item) => Shape::Rows(item),
            (Shape::Object, _) if item["properties"]["seat"].is_object() => Shape::Rows(item),
            (_, Some(party)) => Shape::Each(party, item),
            (Shape::Number | Shape::Text, None) => Shape::Typed(item),
            (Shape::Flag | Shape::Other, None) => Shape::Other,
            _ => Shape::Rows(item),
        }
    }
}

/// Returns whom a list has one item for.
/// A schema cannot say how long a list is at a given table, but its description does: "each side", "by seat".
fn owner(schema: &Value) -> Option<Party> {
    let description = schema["description"].as_str()?.to_lowercase();
    let words: Vec<_> = description.split(|c: char| !c.is_alphabetic()).collect();
    words.windows(2).find_map(|pair| match pair {
        ["each" | "every" | "by" | "per", "seat" | "player"] => Some(Party::Seat),
        ["each" | "every" | "by" | "per", "side" | "team" | "partnership"] => Some(Party::Side),
        _ => None,
    })
}
