//! Typed values in text columns: JSON, and enums by name.

use std::fmt::Debug;
use std::ops::{Deref, DerefMut};

use diesel::backend::Backend;
use diesel::deserialize::{self, FromSql, FromSqlRow};
use diesel::expression::AsExpression;
use diesel::pg::Pg;
use diesel::serialize::{self, IsNull, Output, ToSql};
use diesel::sql_types::Text;
use diesel::sqlite::Sqlite;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Lets an enum with strum's `AsRefStr` and `EnumString` be a text column.
macro_rules! text_column {
    ($name:ty) => {
        impl<D: diesel::backend::Backend> diesel::serialize::ToSql<diesel::sql_types::Text, D> for $name
        where
            str: diesel::serialize::ToSql<diesel::sql_types::Text, D>,
        {
            fn to_sql<'b>(&'b self, out: &mut diesel::serialize::Output<'b, '_, D>) -> diesel::serialize::Result {
                AsRef::<str>::as_ref(self).to_sql(out)
            }
        }

        impl<D: diesel::backend::Backend> diesel::deserialize::FromSql<diesel::sql_types::Text, D> for $name
        where
            String: diesel::deserialize::FromSql<diesel::sql_types::Text, D>,
        {
            fn from_sql(value: D::RawValue<'_>) -> diesel::deserialize::Result<Self> {
                Ok(String::from_sql(value)?.parse()?)
            }
        }
    };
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
