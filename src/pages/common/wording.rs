//! A summary or a fine in words, by its game's schema.

use serde_json::Value;

use super::Visit;
use super::shape::{Party, Shape};
use crate::rules::Json;
use crate::rules::typed::{Card, Label};
use crate::service::say;

pub struct Wording<'a> {
    pub visit: &'a Visit,
    pub game: &'a str,
    pub seats: &'a [String],
    pub sides: &'a [String],
}

impl Wording<'_> {
    /// Returns a line such as "Contract: 120" for each field that says something.
    pub fn lines(&self, schema: &Json, value: &Json) -> Vec<String> {
        self.properties(&schema.parse().unwrap_or_default(), &value.parse().unwrap_or_default())
    }

    fn properties(&self, schema: &Value, value: &Value) -> Vec<String> {
        let line = |(key, value): (&String, &Value)| {
            let words = self.words(&schema["properties"][key], value)?;
            Some(format!("{}: {words}", self.visit.say(Label::Field.of(self.game, key))))
        };
        value.as_object().into_iter().flatten().filter_map(line).collect()
    }

    fn name(&self, party: Party, index: usize) -> Option<String> {
        if party == Party::Seat { self.seats } else { self.sides }.get(index).cloned()
    }

    fn words(&self, schema: &Value, value: &Value) -> Option<String> {
        let words = match (Shape::of(schema, true), value) {
            (_, Value::Null) => return None,
            (_, Value::Bool(false)) if schema["type"] == "boolean" => return None,
            (_, Value::Bool(flag)) => self.visit.t(if *flag { "page-yes" } else { "page-no" }),
            (Shape::One(party), Value::Number(index)) => self.name(party, index.as_u64()? as usize)?,
            (Shape::Word, Value::String(word)) => match schema["title"].as_str() {
                Some("Suit") => self.visit.say(say!("page-suit", suit = word.clone())),
                Some("Rank") => word.replace('T', "10"),
                _ => self.visit.say(Label::Value.of(self.game, word)),
            },
            (_, Value::String(text)) => Card::parse(text).map_or_else(|| text.clone(), card_face),
            (Shape::Each(party, item), Value::Array(items)) => {
                let named = |(index, it)| Some(format!("{} {}", self.name(party, index)?, self.words(item, it)?));
                Vec::from_iter(items.iter().enumerate().filter_map(named)).join("; ")
            }
            (_, Value::Array(items)) => {
                Vec::from_iter(items.iter().filter_map(|it| self.words(&schema["items"], it))).join(", ")
            }
            (_, Value::Object(_)) => self.properties(schema, value).join(", "),
            (_, Value::Number(number)) => number.to_string(),
        };
        Some(words).filter(|words| !words.is_empty())
    }
}

/// Returns a card as people write it, such as `10♥`.
pub fn card_face(card: Card) -> String {
    let faces = [("T", "10"), ("S", "♠"), ("H", "♥"), ("D", "♦"), ("C", "♣")];
    faces.into_iter().fold(card.to_string(), |text, (letter, face)| text.replace(letter, face))
}
