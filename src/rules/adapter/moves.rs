//! A move is one flat object in JSON, and a seat with a plain enum in a game.
//!
//! serde's own tagged enums would ignore a misspelt field beside a unit variant, and lose the pointer to a bad one.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;

use serde::de::value::{MapDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, EnumAccess, MapAccess, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use serde_json::{Error, Map, Value};

use crate::rules::json::{explain, step};
use crate::rules::{Json, Move, Refusal, Seat, parse};

#[derive(Deserialize)]
#[serde(transparent)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// A move whose fields are still text.
pub(super) struct RawMove<'a> {
    seat: Option<Seat>,
    action: Text<'a>,
    fields: Vec<(Text<'a>, &'a RawValue)>,
}

impl<'de: 'a, 'a> Deserialize<'de> for RawMove<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(RawMoveVisitor)
    }
}

struct RawMoveVisitor;

impl<'de> Visitor<'de> for RawMoveVisitor {
    type Value = RawMove<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a move")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<RawMove<'de>, M::Error> {
        let (mut seat, mut action, mut fields) = (None, None, Vec::new());
        while let Some(key) = map.next_key::<Text>()? {
            match key.0.as_ref() {
                "seat" if seat.is_some() => return Err(de::Error::duplicate_field("seat")),
                "action" if action.is_some() => return Err(de::Error::duplicate_field("action")),
                "seat" => seat = Some(map.next_value()?),
                "action" => action = Some(map.next_value()?),
                _ => fields.push((key, map.next_value()?)),
            }
        }
        Ok(RawMove { seat: seat.flatten(), action: action.ok_or_else(|| de::Error::missing_field("action"))?, fields })
    }
}

impl RawMove<'_> {
    pub fn typed<Action: DeserializeOwned>(&self) -> Result<Move<Action>, Refusal> {
        let reading = Cell::new(Some("action"));
        match Action::deserialize(AsEnum { raw: self, reading: &reading }) {
            Ok(action) => Ok(Move { seat: self.seat, action }),
            Err(error) => Err(locate(&error, reading.get())),
        }
    }
}

fn locate(error: &Error, field: Option<&str>) -> Refusal {
    let refusal = explain("{}", error, None);
    match field {
        Some(field) if refusal.pointer.is_empty() => refusal.under(step(field)),
        _ => refusal,
    }
}

/// Offers a move to serde as a variant with fields, and notes which field is being read.
struct AsEnum<'a> {
    raw: &'a RawMove<'a>,
    reading: &'a Cell<Option<&'a str>>,
}

impl<'de> Deserializer<'de> for AsEnum<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_enum(self)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de> EnumAccess<'de> for AsEnum<'de> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        Ok((seed.deserialize(StrDeserializer::<Error>::new(&self.raw.action.0))?, self))
    }
}

impl<'de> VariantAccess<'de> for AsEnum<'de> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        self.check_names(&[])
    }

    fn struct_variant<V: Visitor<'de>>(self, names: &'static [&'static str], visitor: V) -> Result<V::Value, Error> {
        self.check_names(names)?;
        let fields = self.raw.fields.iter().map(|(name, value)| (name.0.as_ref(), *value));
        visitor.visit_map(MapDeserializer::new(fields.inspect(|(name, _)| self.reading.set(Some(name)))))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, _: S) -> Result<S::Value, Error> {
        Err(de::Error::custom("an action names its fields"))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, _: V) -> Result<V::Value, Error> {
        Err(de::Error::custom("an action names its fields"))
    }
}

impl AsEnum<'_> {
    fn check_names(&self, names: &'static [&'static str]) -> Result<(), Error> {
        let unknown = self.raw.fields.iter().find(|(name, _)| !names.contains(&name.0.as_ref()));
        unknown.map_or(Ok(()), |(name, _)| Err(de::Error::unknown_field(&name.0, names)))
    }
}

pub(super) fn read<Action: DeserializeOwned>(json: &Json) -> Result<Move<Action>, Refusal> {
    parse::<RawMove>(json.as_str())?.typed()
}

pub(super) fn write<Action: Serialize>(made: &Move<Action>) -> Json {
    flatten(made.seat, Json::of(&made.action).as_str())
}

/// `action` is as serde writes an enum: `"pass"` or `{"bid":{"amount":105}}`.
fn flatten(seat: Option<Seat>, action: &str) -> Json {
    let seat = seat.map(|seat| format!(r#""seat":{},"#, seat.0)).unwrap_or_default();
    let parts = action.strip_prefix('{').and_then(|rest| rest.strip_suffix("}}")?.split_once(":{"));
    let (name, fields) = parts.unwrap_or((action, ""));
    let comma = if fields.is_empty() { "" } else { "," };
    Json::from_text(format!(r#"{{{seat}"action":{name}{comma}{fields}}}"#)).unwrap_or_else(|_| Json::of(&()))
}

/// The fields of a move that [`write`] wrote.
pub(super) fn fields(made: &Json) -> Map<String, Value> {
    made.parse().unwrap_or_default()
}
