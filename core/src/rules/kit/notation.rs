//! Deals and moves as a rulebook writes them.

use serde_json::{Value, json};

use super::schemas::{items, properties};
use crate::rules::parts::{Card, CardSet};

/// Spells out the strings of a deal. One with `/` is a list of hands, and one with a space or `…` a list of cards.
/// `…` is the rest of the pack: in suit order `S H D C`, each suit from the ace down.
pub(super) fn deal(pack: CardSet, deal: &Value) -> Value {
    let named: CardSet = deal.to_string().split(['"', ' ', '/']).filter_map(Card::parse).collect();
    spell_out(deal, pack - named)
}

fn spell_out(part: &Value, rest: CardSet) -> Value {
    let cards = |text: &str| -> Value {
        let spell =
            |word: &str| if word == "…" { rest.iter().map(|card| json!(card)).collect() } else { vec![json!(word)] };
        text.split_whitespace().flat_map(spell).collect()
    };
    match part {
        Value::String(text) if text.contains('/') => text.split('/').map(cards).collect(),
        Value::String(text) if text.contains([' ', '…']) => cards(text),
        Value::Array(parts) => parts.iter().map(|part| spell_out(part, rest)).collect(),
        Value::Object(fields) => fields.iter().map(|(name, part)| (name.clone(), spell_out(part, rest))).collect(),
        _ => part.clone(),
    }
}

/// Reads `1 beat 8H 6H`: the seat if any, the action, then its fields in the order declared, or as `name=value`.
/// A list is written `[AS KS]`.
pub(super) fn one_move(schema: &Value, text: &str) -> Value {
    let spaced = text.replace('[', " [ ").replace(']', " ] ");
    let mut words = spaced.split_whitespace().peekable();
    let mut made = json!({});
    if let Some(seat) = words.next_if(|word| word.parse::<u8>().is_ok()) {
        made["seat"] = scalar(seat);
    }
    let action = words.next().expect("a move needs an action");
    made["action"] = json!(action);
    let variant = items(&schema["oneOf"]).iter().find(|variant| variant["title"] == action);
    let mut names = properties(variant.unwrap_or_else(|| panic!("no action {action}"))).skip(2).map(|(name, _)| name);
    while let Some(word) = words.next() {
        let (name, word) = word.split_once('=').unwrap_or_else(|| (names.next().expect("too many fields"), word));
        let word = if word.is_empty() { words.next().unwrap() } else { word };
        made[name] = if word == "[" {
            words.by_ref().take_while(|&word| word != "]").map(scalar).collect()
        } else {
            scalar(word)
        };
    }
    made
}

/// Reads a number, a flag, null or a quoted string as in JSON, and anything else as a string.
fn scalar(word: &str) -> Value {
    serde_json::from_str(word).unwrap_or_else(|_| json!(word))
}
