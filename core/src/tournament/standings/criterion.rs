//! Every tie-break of a tournament. [`Tiebreak`] is released as an exhaustive enum, so later ones are added here.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::VariantArray;
use utoipa::openapi::RefOr;
use utoipa::openapi::schema::{ObjectBuilder, Schema, Type};

use super::Tiebreak;

/// A way to separate entries that have the same score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Criterion {
    Basic(Tiebreak),
    /// The number of matches that were played out.
    Played,
    /// The score in the last round, and then in each one before.
    LastRound,
}

impl Criterion {
    pub fn all() -> impl Iterator<Item = Criterion> + Clone {
        Tiebreak::VARIANTS.iter().copied().map(Criterion::Basic).chain([Criterion::Played, Criterion::LastRound])
    }

    /// Returns the name that the tie-break has in JSON.
    ///
    /// ```
    /// use cardroom_core::tournament::standings::Criterion;
    ///
    /// assert_eq!(Criterion::LastRound.name().parse(), Ok(Criterion::LastRound));
    /// ```
    pub fn name(self) -> &'static str {
        match self {
            Criterion::Basic(tiebreak) => tiebreak.name(),
            Criterion::Played => "played",
            Criterion::LastRound => "last_round",
        }
    }
}

impl From<Tiebreak> for Criterion {
    fn from(tiebreak: Tiebreak) -> Criterion {
        Criterion::Basic(tiebreak)
    }
}

impl FromStr for Criterion {
    type Err = strum::ParseError;

    fn from_str(name: &str) -> Result<Criterion, strum::ParseError> {
        Criterion::all().find(|it| it.name() == name).ok_or(strum::ParseError::VariantNotFound)
    }
}

impl Serialize for Criterion {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Criterion {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Criterion, D::Error> {
        static NAMES: std::sync::LazyLock<Vec<&str>> =
            std::sync::LazyLock::new(|| Criterion::all().map(Criterion::name).collect());
        let name = String::deserialize(deserializer)?;
        name.parse().map_err(|_| de::Error::unknown_variant(&name, &NAMES))
    }
}

impl utoipa::PartialSchema for Criterion {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(Type::String)
            .enum_values(Some(Criterion::all().map(Criterion::name)))
            .description(Some("A way to separate entries that have the same score."))
            .into()
    }
}

impl utoipa::ToSchema for Criterion {
    fn name() -> std::borrow::Cow<'static, str> {
        "Tiebreak".into()
    }
}
