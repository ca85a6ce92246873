//! A move in words. What each of its fields is follows from its type.

use serde_json::{Map, Value};

use super::{Face, Suit};
use crate::rules::{Json, Label, Seat};
use crate::text::{Language, Message, Param};

/// How cards are worded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// Cards are written with signs, as in "10♥".
    Written,
    /// Cards are named in full, for a screen reader.
    Spoken,
}

/// A move, or as much of one as the reader sees.
#[derive(Clone, Debug)]
pub struct Phrase {
    pub seat: Option<Seat>,
    pub action: Message,
    parts: Vec<Part>,
}

/// A field of a move. If there are words `part-<field>`, they say it, with its value as `$value`. Words
/// `around-<field>` also place the earlier fields, as `$before`.
#[derive(Clone, Debug)]
struct Part {
    field: String,
    items: Vec<Item>,
}

#[derive(Clone, Debug)]
enum Item {
    Card(Face),
    Suit(Suit),
    Seat(Seat),
    Number(i64),
    Flag,
    Word(Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FieldKind {
    Card,
    Suit,
    Seat,
    Number,
    Flag,
    Word,
}

/// The fields of each of a game's kinds of move.
pub(in crate::rules) struct Grammar {
    game: &'static str,
    actions: Vec<(String, Vec<(String, FieldKind)>)>,
}

impl FieldKind {
    /// Reads the schema of a field, in which a named type has its name as its title.
    fn of(schema: &Value) -> FieldKind {
        match (schema["title"].as_str(), schema["type"].as_str()) {
            _ if schema["items"].is_object() => FieldKind::of(&schema["items"]),
            (Some("Card"), _) => FieldKind::Card,
            (Some("Suit"), _) => FieldKind::Suit,
            (Some("Seat"), _) => FieldKind::Seat,
            _ if schema["enum"].is_array() => FieldKind::Word,
            (_, Some("boolean")) => FieldKind::Flag,
            _ => FieldKind::Number,
        }
    }
}

impl Grammar {
    /// Reads the schema of a game's moves.
    pub fn new(game: &'static str, moves: &Value) -> Grammar {
        let action = |schema: &Value| {
            let fields = schema["properties"].as_object().into_iter().flatten();
            let own = fields.filter(|(name, _)| !matches!(name.as_str(), "seat" | "action"));
            let mut kinds = Vec::from_iter(own.map(|(name, it)| (name.clone(), FieldKind::of(it))));
            // What is moved is said before to whom, or from whom.
            kinds.sort_by_key(|(_, kind)| *kind == FieldKind::Seat);
            Some((schema["title"].as_str()?.to_owned(), kinds))
        };
        Grammar { game, actions: moves["oneOf"].as_array().into_iter().flatten().filter_map(action).collect() }
    }

    pub fn phrase(&self, made: &Json) -> Option<Phrase> {
        let made: Map<String, Value> = made.parse().ok()?;
        let (action, fields) = self.actions.iter().find(|(name, _)| made.get("action").is_some_and(|it| it == name))?;
        let part = |(field, kind): &(String, FieldKind)| {
            let items = self.items(*kind, made.get(field)?);
            (!items.is_empty()).then(|| Part { field: field.clone(), items })
        };
        Some(Phrase {
            seat: made.get("seat").and_then(seat),
            action: Label::Action.of(self.game, action),
            parts: fields.iter().filter_map(part).collect(),
        })
    }

    fn items(&self, kind: FieldKind, value: &Value) -> Vec<Item> {
        if let Value::Array(values) = value {
            return values.iter().flat_map(|value| self.items(kind, value)).collect();
        }
        Vec::from_iter(match kind {
            FieldKind::Card => value.as_str().and_then(Face::parse).map(Item::Card),
            FieldKind::Suit => value.as_str().and_then(Suit::parse).map(Item::Suit),
            FieldKind::Seat => seat(value).map(Item::Seat),
            FieldKind::Number => value.as_i64().map(Item::Number),
            FieldKind::Flag => (*value == true).then_some(Item::Flag),
            FieldKind::Word => value.as_str().map(|word| Item::Word(Label::Value.of(self.game, word))),
        })
    }
}

fn seat(value: &Value) -> Option<Seat> {
    u8::try_from(value.as_u64()?).ok().map(Seat)
}

impl Phrase {
    /// Returns the cards that the move names, the one that is played first.
    pub fn cards(&self) -> Vec<Face> {
        let items = self.parts.iter().flat_map(|part| &part.items);
        items.filter_map(|item| if let Item::Card(face) = item { Some(*face) } else { None }).collect()
    }

    /// Returns the seat that the move gives to or takes from.
    pub fn other_seat(&self) -> Option<Seat> {
        let mut items = self.parts.iter().flat_map(|part| &part.items);
        items.find_map(|item| if let Item::Seat(seat) = item { Some(*seat) } else { None })
    }

    /// Returns the move's number and the move without it, if it has just one, as a bid does.
    pub fn without_amount(&self) -> Option<(i64, Phrase)> {
        let amount = |part: &Part| match part.items[..] {
            [Item::Number(amount)] if !Language::English.knows(&part.key()) => Some(amount),
            _ => None,
        };
        let parts = self.parts.iter().filter(|part| amount(part).is_none()).cloned().collect();
        Some((self.parts.iter().find_map(amount)?, Phrase { parts, ..self.clone() }))
    }

    /// Words the move without its seat. `names` are the players by seat.
    pub fn words(&self, voice: Voice, names: &[String], language: Language) -> String {
        let parts = self.parts.iter().fold(String::new(), |before, part| {
            let own = part.words(voice, names, language);
            if before.is_empty() {
                return own;
            }
            let around = Message::new(format!("around-{}", part.field)).with("value", own.clone());
            around.with("before", before.clone()).words_if_known(language).unwrap_or(format!("{before} {own}"))
        });
        format!("{} {parts}", self.action.words(language)).trim_end().to_owned()
    }
}

impl Part {
    fn key(&self) -> String {
        format!("part-{}", self.field)
    }

    fn words(&self, voice: Voice, names: &[String], language: Language) -> String {
        let item = |item: &Item| match (item, voice) {
            (Item::Card(face), Voice::Written) => face.name().words(language),
            (Item::Card(face), Voice::Spoken) => face.spoken().words(language),
            (Item::Suit(suit), Voice::Written) => suit.sign().to_owned(),
            (Item::Suit(suit), Voice::Spoken) => suit.name().words(language),
            (Item::Seat(seat), _) => names.get(seat.index()).cloned().unwrap_or_else(|| (seat.index() + 1).to_string()),
            (Item::Number(number), _) => number.to_string(),
            // A flag is said by its part's words alone.
            (Item::Flag, _) => self.key(),
            (Item::Word(word), _) => word.words(language),
        };
        let text = Vec::from_iter(self.items.iter().map(item)).join(if voice == Voice::Spoken { ", " } else { " " });
        let value = if let [Item::Number(number)] = self.items[..] { Param::from(number) } else { text.clone().into() };
        Message::new(self.key()).with("value", value).words_if_known(language).unwrap_or(text)
    }
}
