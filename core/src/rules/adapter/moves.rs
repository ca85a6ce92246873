//! A move is one flat object in JSON, and a seat with a plain enum in a game.
//!
//! serde's own tagged enums would ignore a misspelt field beside a unit variant, and lose the pointer to a bad one.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, EnumAccess, IgnoredAny, MapAccess, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::rules::objects::Reading;
use crate::rules::{Json, Move, Origin, Seat};

impl<'de, Action: Deserialize<'de>> Deserialize<'de> for Move<Action> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(MoveVisitor(PhantomData))
    }
}

struct MoveVisitor<Action>(PhantomData<Action>);

impl<'de, Action: Deserialize<'de>> Visitor<'de> for MoveVisitor<Action> {
    type Value = Move<Action>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a move")
    }

    fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<Move<Action>, M::Error> {
        let mut fields = MoveFields { map, seat: None, early: Vec::new(), early_value: None, known: &[] };
        fields.read_up_to_action()?;
        let action = Action::deserialize(&mut fields)?;
        Ok(Move { seat: fields.seat.flatten(), action })
    }
}

/// The name of a field, borrowed from the input unless it has an escape.
#[derive(Deserialize)]
#[serde(transparent)]
struct FieldName<'a>(#[serde(borrow)] Cow<'a, str>);

/// Offers a move's object to serde as the variant that `action` names, and takes `seat` out of it on the way.
struct MoveFields<'de, M> {
    map: M,
    /// The move's `seat`, once it has been read. The outer option tells a repeated field from a null one.
    seat: Option<Option<Seat>>,
    /// The fields that came before `action`, and so before their types were known.
    early: Vec<(FieldName<'de>, &'de RawValue)>,
    /// The value of the field whose name was given out last, if that field was an early one.
    early_value: Option<&'de RawValue>,
    /// The names of the fields that the action's variant has.
    known: &'static [&'static str],
}

impl<'de, M: MapAccess<'de>> MoveFields<'de, M> {
    fn read_up_to_action(&mut self) -> Result<(), M::Error> {
        loop {
            match self.next_name()?.ok_or_else(|| de::Error::missing_field("action"))? {
                name if name.0 == "action" => return Ok(()),
                name => self.early.push((name, self.map.next_value()?)),
            }
        }
    }

    fn next_name(&mut self) -> Result<Option<FieldName<'de>>, M::Error> {
        loop {
            match self.map.next_key::<FieldName>()? {
                Some(name) if name.0 == "seat" && self.seat.is_some() => {
                    return Err(de::Error::duplicate_field("seat"));
                }
                Some(name) if name.0 == "seat" => self.seat = Some(self.map.next_value()?),
                other => return Ok(other),
            }
        }
    }
}

impl<'de, M: MapAccess<'de>> MapAccess<'de> for MoveFields<'de, M> {
    type Error = M::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, M::Error> {
        let early;
        (early, self.early_value) = self.early.pop().unzip();
        let Some(FieldName(name)) = early.map_or_else(|| self.next_name(), |name| Ok(Some(name)))? else {
            return Ok(None);
        };
        match name.as_ref() {
            name if self.known.contains(&name) => seed.deserialize(StrDeserializer::new(name)).map(Some),
            "action" => Err(de::Error::duplicate_field("action")),
            name => Err(de::Error::unknown_field(name, self.known)),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, M::Error> {
        match self.early_value {
            // A value that was put aside has left the reader's wrapper. No stored move has a struct in a field.
            Some(value) => seed.deserialize(Reading::new(Origin::New).wrap(value)).map_err(de::Error::custom),
            None => self.map.next_value_seed(seed),
        }
    }
}

impl<'de, M: MapAccess<'de>> Deserializer<'de> for &mut MoveFields<'de, M> {
    type Error = M::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, M::Error> {
        visitor.visit_enum(self)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de, M: MapAccess<'de>> EnumAccess<'de> for &mut MoveFields<'de, M> {
    type Error = M::Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), M::Error> {
        Ok((self.map.next_value_seed(seed)?, self))
    }
}

impl<'de, M: MapAccess<'de>> VariantAccess<'de> for &mut MoveFields<'de, M> {
    type Error = M::Error;

    fn unit_variant(self) -> Result<(), M::Error> {
        self.next_key::<IgnoredAny>().map(drop)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: &'static [&'static str], visitor: V) -> Result<V::Value, M::Error> {
        self.known = names;
        visitor.visit_map(self)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, _: S) -> Result<S::Value, M::Error> {
        Err(de::Error::custom("an action names its fields"))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, _: V) -> Result<V::Value, M::Error> {
        Err(de::Error::custom("an action names its fields"))
    }
}

/// Writes a move as one flat object, in its canonical form.
pub(super) fn write<Action: Serialize>(made: &Move<Action>) -> Json {
    flatten(made.seat, Json::of(&made.action).as_str())
}

/// Joins a seat and an action into one object. `action` is as serde writes an enum: `"pass"` or
/// `{"bid":{"amount":105}}`.
fn flatten(seat: Option<Seat>, action: &str) -> Json {
    let seat = seat.map(|seat| format!(r#""seat":{},"#, seat.0)).unwrap_or_default();
    let parts = action.strip_prefix('{').and_then(|rest| rest.strip_suffix("}}")?.split_once(":{"));
    let (name, fields) = parts.unwrap_or((action, ""));
    let comma = if fields.is_empty() { "" } else { "," };
    Json::from_text(format!(r#"{{{seat}"action":{name}{comma}{fields}}}"#)).unwrap_or_else(|_| Json::of(&()))
}

/// Returns the fields of a move that [`write()`] wrote.
pub(super) fn fields(made: &Json) -> Map<String, Value> {
    made.parse().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use crate::rules::games::thousand::Action;
    use crate::rules::{Move, Seat, parse};

    #[test]
    fn fields_come_in_any_order() {
        let read = |text| parse::<Move<Action>>(text).unwrap();
        let usual = read(r#"{"seat": 1, "action": "give", "card": "9S", "to": 2}"#);
        assert!(matches!(usual, Move { seat: Some(Seat(1)), action: Action::Give { to: Seat(2), .. } }));
        assert_eq!(read(r#"{"action": "give", "card": "9S", "seat": 1, "to": 2}"#), usual);
        assert_eq!(read(r#"{"to": 2, "card": "9S", "action": "give", "seat": 1}"#), usual);
        assert_eq!(read(r#"{"action": "pass", "seat": 1}"#).seat, usual.seat);
    }

    #[test]
    fn a_refusal_points_at_the_field() {
        for (text, pointer) in [
            (r#"{"seat": 1}"#, "/action"),
            (r#"{"seat": 1, "action": "pas"}"#, "/action"),
            (r#"{"seat": 1, "action": "pass", "amount": 5}"#, "/amount"),
            (r#"{"amount": 5, "action": "pass"}"#, "/amount"),
            (r#"{"action": "bid"}"#, "/amount"),
            (r#"{"action": "play", "card": "1S"}"#, "/card"),
            (r#"{"action": "play", "card": "9S", "seat": -1}"#, "/seat"),
            (r#"{"action": "pass", "action": "pass"}"#, ""),
            (r#"{"seat": 0, "action": "pass", "seat": 1}"#, ""),
        ] {
            assert_eq!(parse::<Move<Action>>(text).unwrap_err().pointer, pointer, "{text}");
        }
    }
}
