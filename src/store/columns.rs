//! How the model's types go into columns: ids as bytes, times as microseconds, enums by name, and the rest as JSON.

use std::fmt::Debug;
use std::ops::{Deref, DerefMut};

use diesel::backend::Backend;
use diesel::deserialize::{self, FromSql, FromSqlRow};
use diesel::expression::AsExpression;
use diesel::pg::Pg;
use diesel::serialize::{self, IsNull, Output, ToSql};
use diesel::sql_types::{BigInt, Binary, Text};
use diesel::sqlite::Sqlite;
use serde::Serialize;
use serde::de::DeserializeOwned;
use uuid::Uuid;

/// Stores types of the model as a plainer type.
macro_rules! columns {
    ($($name:ident),+ as $sql:ty, |$value:ident| -> $written:ty $write:block, |$raw:ident: $read:ty| $parse:expr) => {$(
        impl<D: Backend> ToSql<$sql, D> for crate::model::$name
        where
            $written: ToSql<$sql, D>,
        {
            fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, D>) -> serialize::Result {
                let $value = self;
                <$written as ToSql<$sql, D>>::to_sql($write, out)
            }
        }

        impl<D: Backend> FromSql<$sql, D> for crate::model::$name
        where
            $read: FromSql<$sql, D>,
        {
            fn from_sql(value: D::RawValue<'_>) -> deserialize::Result<Self> {
                let $raw = <$read as FromSql<$sql, D>>::from_sql(value)?;
                Ok($parse)
            }
        }
    )+};
}

columns! {
    AdjustmentId, BranchId, ClubId, DeliveryId, EntryId, HandId, KeyId, LeagueId, MatchId, PlayerId, ResourceId,
    Stamp, TournamentId, WebhookId as Binary,
    |id| -> [u8] { id.0.as_bytes() },
    |bytes: Vec<u8>| Self(Uuid::from_slice(&bytes)?)
}

columns! {
    ChangeKind, DeliveryStatus, EntryStatus, MatchStatus, Membership, Role as Text,
    |variant| -> str { variant.as_ref() },
    |name: String| name.parse()?
}

columns! {
    Time as BigInt,
    |time| -> i64 { &time.0 },
    |microseconds: i64| Self(microseconds)
}

/// A value kept as JSON text. Its serialized form is part of the stored format: new fields need defaults.
#[derive(Clone, Debug, Default, PartialEq, AsExpression, FromSqlRow)]
#[diesel(sql_type = Text)]
pub struct Stored<T>(pub T);

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Stored<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T: Serialize + Debug> ToSql<Text, Sqlite> for Stored<T> {
    fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Sqlite>) -> serialize::Result {
        out.set_value(serde_json::to_string(&self.0)?);
        Ok(IsNull::No)
    }
}

impl<T: Serialize + Debug> ToSql<Text, Pg> for Stored<T> {
    fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Pg>) -> serialize::Result {
        serde_json::to_writer(out, &self.0)?;
        Ok(IsNull::No)
    }
}

impl<T: DeserializeOwned, D: Backend> FromSql<Text, D> for Stored<T>
where
    String: FromSql<Text, D>,
{
    fn from_sql(value: D::RawValue<'_>) -> deserialize::Result<Self> {
        Ok(Stored(serde_json::from_str(&String::from_sql(value)?)?))
    }
}
