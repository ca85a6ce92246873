//! A deal or a move of chance as a form, to be filled in card by card from a real table.

use serde_json::Value;

use super::{Face, Suit};
use crate::rules::{Json, Seat};
use crate::text::Message;

/// How much of a deal is entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dealt {
    Whole,
    /// Only what the moves will not show, such as the card that sets trumps.
    Least,
}

/// A JSON object with gaps.
#[derive(Clone, Debug)]
pub struct Blanks {
    /// The object, with null in each gap.
    pub outline: Json,
    pub blanks: Vec<Blank>,
}

/// One card, suit or number, or one list of them.
#[derive(Clone, Debug)]
pub struct Blank {
    /// Where the value goes in the outline.
    pub pointer: String,
    /// Its words are `dealt-<field>`, where `$seat` or `$first`, `$second` and `$third` tell which list of the field.
    pub label: Message,
    pub kind: BlankKind,
    /// The length of the list, or `None` for a single value.
    pub length: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum BlankKind {
    Card,
    Suit,
    Number,
}

impl Blanks {
    /// Takes the shape of a sample, and empties those of its fields that are `open`.
    pub(crate) fn like(sample: &Json, open: impl Fn(&str) -> bool) -> Blanks {
        let mut outline: Value = sample.parse().unwrap_or_default();
        let mut blanks = Vec::new();
        for (field, value) in outline.as_object_mut().into_iter().flatten().filter(|(field, _)| open(field)) {
            empty(value, field, &[], &mut blanks);
        }
        Blanks { outline: Json::of(&outline), blanks }
    }
}

fn empty(value: &mut Value, field: &str, path: &[usize], blanks: &mut Vec<Blank>) {
    let (first, length) = match value {
        Value::Array(lists) if lists.iter().all(Value::is_array) => {
            let inner = |(index, list)| empty(list, field, &[path, &[index]].concat(), blanks);
            return lists.iter_mut().enumerate().for_each(inner);
        }
        Value::Array(items) => (&items[0], Some(items.len())),
        _ => (&*value, None),
    };
    let kind = match first.as_str() {
        Some(text) if Face::parse(text).is_some() => BlankKind::Card,
        Some(text) if Suit::parse(text).is_some() => BlankKind::Suit,
        _ => BlankKind::Number,
    };
    let mut label = Message::new(format!("dealt-{field}")).with("depth", path.len());
    for (name, index) in ["first", "second", "third"].into_iter().zip(path) {
        label = label.with(name, index + 1);
    }
    if let Some(&index) = path.first() {
        label = label.with("seat", Seat(index as u8));
    }
    let pointer = path.iter().fold(format!("/{field}"), |pointer, index| format!("{pointer}/{index}"));
    blanks.push(Blank { pointer, label, kind, length });
    *value = Value::Null;
}
