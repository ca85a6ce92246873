//! Reads structs from JSON objects only. serde would also fill one from a list, guessing which value is which.
//!
//! serde buffers untagged enums, internally tagged enums and flattened fields, and reads the buffer without this
//! wrapper. So a type that is handed in must not hold a struct in one of those.

use std::fmt;

use serde::Deserializer;
use serde::de::{DeserializeSeed, EnumAccess, Error, MapAccess, SeqAccess, Unexpected, VariantAccess, Visitor};

use super::Origin;
use super::trail::Trail;

/// What a refusal says was expected in place of the list.
pub(super) const AN_OBJECT: &str = "an object";

/// One reading of a text. The origin is a value and not a type, so that each type's reader is compiled once.
pub(super) struct Reading {
    origin: Origin,
    pub trail: Trail,
}

impl Reading {
    pub fn new(origin: Origin) -> Reading {
        Reading { origin, trail: Trail::default() }
    }

    pub fn wrap<T>(&self, inner: T) -> ObjectsOnly<'_, T> {
        ObjectsOnly { inner, reading: self }
    }
}

/// Wraps a deserializer, and in turn all that it hands out, so that the rule holds at any depth.
pub(super) struct ObjectsOnly<'r, T> {
    inner: T,
    reading: &'r Reading,
}

/// The items of a list or the entries of an object, counted so that an error can be placed.
struct Items<'r, A> {
    inner: A,
    reading: &'r Reading,
    place: usize,
}

macro_rules! forward_deserialize {
    ($($method:ident($($name:ident: $kind:ty),*))*) => {$(
        #[inline]
        fn $method<V: Visitor<'de>>(self, $($name: $kind,)* visitor: V) -> Result<V::Value, D::Error> {
            self.inner.$method($($name,)* self.reading.wrap(visitor))
        }
    )*};
}

/// Forwards the methods for values that hold no other value, whose visitors therefore need no wrapper.
macro_rules! forward_leaves {
    ($($method:ident)*) => {$(
        #[inline]
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
            self.inner.$method(visitor)
        }
    )*};
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for ObjectsOnly<'_, D> {
    type Error = D::Error;

    #[inline]
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.inner.deserialize_struct(name, fields, StructVisitor(self.reading.wrap(visitor)))
    }

    forward_deserialize! {
        deserialize_any()
        deserialize_option()
        deserialize_seq()
        deserialize_map()
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64()
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64()
        deserialize_tuple(length: usize)
        deserialize_unit_struct(name: &'static str)
        deserialize_newtype_struct(name: &'static str)
        deserialize_tuple_struct(name: &'static str, length: usize)
        deserialize_enum(name: &'static str, variants: &'static [&'static str])
    }

    forward_leaves! {
        deserialize_bool deserialize_char deserialize_f32 deserialize_f64 deserialize_i128 deserialize_u128
        deserialize_str deserialize_string deserialize_bytes deserialize_byte_buf
        deserialize_unit deserialize_identifier deserialize_ignored_any
    }
}

/// The visitor of a struct or a struct variant.
struct StructVisitor<'r, V>(ObjectsOnly<'r, V>);

impl<'de, V: Visitor<'de>> Visitor<'de> for StructVisitor<'_, V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.expecting(f)
    }

    #[inline]
    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<V::Value, A::Error> {
        self.0.visit_map(map)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<V::Value, A::Error> {
        match self.0.reading.origin {
            Origin::New => Err(Error::invalid_type(Unexpected::Seq, &AN_OBJECT)),
            Origin::Stored => self.0.visit_seq(list),
        }
    }
}

macro_rules! forward_visit {
    ($($method:ident($($name:ident: $kind:ty)?))*) => {$(
        #[inline]
        fn $method<E: Error>(self, $($name: $kind)?) -> Result<V::Value, E> {
            self.inner.$method($($name)?)
        }
    )*};
}

impl<'de, V: Visitor<'de>> Visitor<'de> for ObjectsOnly<'_, V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.inner.expecting(f)
    }

    // JSON has no narrower numbers and no characters, so it never calls the methods for those.
    forward_visit! {
        visit_unit()
        visit_none()
        visit_bool(value: bool)
        visit_i64(value: i64)
        visit_u64(value: u64)
        visit_str(value: &str)
        visit_borrowed_str(value: &'de str)
        visit_string(value: String)
    }

    /// Takes `100.0` for 100, as JSON Schema does. Kotlin's libraries write back every free-form number that way.
    fn visit_f64<E: Error>(self, value: f64) -> Result<V::Value, E> {
        const EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
        match value {
            _ if value.fract() != 0.0 || value.abs() >= EXACT => self.inner.visit_f64(value),
            0.0.. => self.inner.visit_u64(value as u64),
            _ => self.inner.visit_i64(value as i64),
        }
    }

    #[inline]
    fn visit_some<D: Deserializer<'de>>(self, value: D) -> Result<V::Value, D::Error> {
        self.inner.visit_some(self.reading.wrap(value))
    }

    #[inline]
    fn visit_newtype_struct<D: Deserializer<'de>>(self, value: D) -> Result<V::Value, D::Error> {
        self.inner.visit_newtype_struct(self.reading.wrap(value))
    }

    #[inline]
    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<V::Value, A::Error> {
        self.inner.visit_seq(Items { inner: list, reading: self.reading, place: 0 })
    }

    #[inline]
    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<V::Value, A::Error> {
        self.inner.visit_map(Items { inner: map, reading: self.reading, place: 0 })
    }

    #[inline]
    fn visit_enum<A: EnumAccess<'de>>(self, variants: A) -> Result<V::Value, A::Error> {
        self.inner.visit_enum(self.reading.wrap(variants))
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for ObjectsOnly<'_, S> {
    type Value = S::Value;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<S::Value, D::Error> {
        self.inner.deserialize(self.reading.wrap(deserializer))
    }
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Items<'_, A> {
    type Error = A::Error;

    #[inline]
    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error> {
        self.place += 1;
        self.inner.next_element_seed(self.reading.wrap(seed)).inspect_err(|_| self.reading.trail.note(self.place - 1))
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Items<'_, A> {
    type Error = A::Error;

    #[inline]
    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error> {
        self.inner.next_key_seed(seed).inspect_err(|_| self.reading.trail.note(self.place))
    }

    #[inline]
    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        self.place += 1;
        self.inner.next_value_seed(self.reading.wrap(seed)).inspect_err(|_| self.reading.trail.note(self.place - 1))
    }
}

impl<'de, 'r, A: EnumAccess<'de>> EnumAccess<'de> for ObjectsOnly<'r, A> {
    type Error = A::Error;
    type Variant = ObjectsOnly<'r, A::Variant>;

    #[inline]
    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self::Variant), A::Error> {
        let (name, variant) = self.inner.variant_seed(seed)?;
        Ok((name, self.reading.wrap(variant)))
    }
}

/// A variant's content is the one entry of an object.
impl<'de, A: VariantAccess<'de>> VariantAccess<'de> for ObjectsOnly<'_, A> {
    type Error = A::Error;

    #[inline]
    fn unit_variant(self) -> Result<(), A::Error> {
        self.inner.unit_variant().inspect_err(|_| self.reading.trail.note(0))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, A::Error> {
        self.inner.newtype_variant_seed(self.reading.wrap(seed)).inspect_err(|_| self.reading.trail.note(0))
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, A::Error> {
        self.inner.tuple_variant(length, self.reading.wrap(visitor)).inspect_err(|_| self.reading.trail.note(0))
    }

    fn struct_variant<V: Visitor<'de>>(self, names: &'static [&'static str], visitor: V) -> Result<V::Value, A::Error> {
        self.inner
            .struct_variant(names, StructVisitor(self.reading.wrap(visitor)))
            .inspect_err(|_| self.reading.trail.note(0))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde::Deserialize;

    use crate::rules::{Json, Move, Origin, parse};

    #[derive(Debug, PartialEq, Deserialize)]
    struct Point {
        x: u8,
    }

    #[derive(Debug, PartialEq, Deserialize)]
    struct Wrapped(Point);

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum Holder {
        Optional(Option<Point>),
        Listed(Vec<Point>),
        Named(BTreeMap<u8, Point>),
        Wrapped(Wrapped),
        Pair(u8, Point),
        Fields { at: Point },
    }

    #[test]
    fn a_list_stands_for_a_struct_in_stored_input_only() {
        for (form, pointer) in [
            (r#"{"optional": @}"#, "/optional"),
            (r#"{"listed": [{"x": 0}, @]}"#, "/listed/1"),
            (r#"{"named": {"7": @}}"#, "/named/7"),
            (r#"{"wrapped": @}"#, "/wrapped"),
            (r#"{"pair": [1, @]}"#, "/pair/1"),
            (r#"{"fields": {"at": @}}"#, "/fields/at"),
        ] {
            let meant: Holder = parse(&form.replace('@', r#"{"x": 1}"#)).unwrap();
            let listed = Json::from_text(form.replace('@', "[1]")).unwrap();
            let refusal = listed.parse::<Holder>().unwrap_err();
            assert_eq!((refusal.message.key(), refusal.pointer.as_str()), ("json-needs-object", pointer));
            assert_eq!(listed.read::<Holder>(Origin::Stored).unwrap(), meant);
        }
        assert_eq!(parse::<Holder>(r#"{"fields": [{"x": 1}]}"#).unwrap_err().pointer, "/fields");
    }

    #[test]
    fn a_whole_number_may_have_a_point() {
        assert_eq!(parse::<Vec<i16>>("[100.0, -1.2e2, -0.0]").unwrap(), [100, -120, 0]);
        for refused in ["[100.5]", "[40000.0]", "[1e300]"] {
            assert_eq!(parse::<Vec<i16>>(refused).unwrap_err().pointer, "/0");
        }
    }

    #[test]
    fn a_field_of_a_move_is_checked_on_either_side_of_its_action() {
        assert!(parse::<Move<Holder>>(r#"{"at": {"x": 1}, "action": "fields"}"#).is_ok());
        assert!(parse::<Move<Holder>>(r#"{"at": [1], "action": "fields"}"#).is_err());
        assert!(parse::<Move<Holder>>(r#"{"action": "fields", "at": [1]}"#).is_err());
    }
}
