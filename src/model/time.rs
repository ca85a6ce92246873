//! Points in time: RFC 3339 on the wire, microseconds in the database.

use std::time::Duration;

use chrono::{DateTime, Datelike, NaiveDate, SecondsFormat, Utc};
use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::BigInt;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::ToSchema;

const DAY_MICROSECONDS: i64 = 24 * 60 * 60 * 1_000_000;

/// A time in RFC 3339 form. Noon UTC, exactly, stands for a day without a time, and is shown as that day everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ToSchema, AsExpression, FromSqlRow)]
#[diesel(sql_type = BigInt)]
#[schema(value_type = String, format = DateTime, example = "2026-01-09T19:00:00Z")]
pub struct Time(pub(crate) i64);

impl Time {
    pub const DAY: Duration = Duration::from_micros(DAY_MICROSECONDS as u64);

    pub fn now() -> Time {
        Time(Utc::now().timestamp_micros())
    }

    pub fn parse(text: &str) -> Option<Time> {
        let time = DateTime::parse_from_rfc3339(text).ok()?.to_utc();
        // An offset can carry a time out of the years that RFC 3339 can write.
        (1..=9999).contains(&time.year()).then(|| Time(time.timestamp_micros()))
    }

    /// Returns the time that stands for a day written as `2026-01-09`.
    pub fn of_day(day: &str) -> Option<Time> {
        Time::parse(&format!("{day}T12:00:00Z"))
    }

    /// Returns the day that this time stands for if it is exactly noon UTC, and `None` for any other time.
    pub fn as_day(self) -> Option<NaiveDate> {
        (self.0.rem_euclid(DAY_MICROSECONDS) == DAY_MICROSECONDS / 2).then(|| self.utc().date_naive())
    }

    pub fn microseconds(self) -> i64 {
        self.0
    }

    pub fn utc(self) -> DateTime<Utc> {
        DateTime::from_timestamp_micros(self.0).unwrap_or_default()
    }

    pub fn plus(self, span: Duration) -> Time {
        Time(self.0.saturating_add(i64::try_from(span.as_micros()).unwrap_or(i64::MAX)))
    }

    /// Returns the time so many microseconds later, if RFC 3339 can write it.
    pub fn moved_by(self, microseconds: i64) -> Option<Time> {
        Time::parse(&DateTime::from_timestamp_micros(self.0.checked_add(microseconds)?)?.to_rfc3339())
    }

    pub fn minus(self, span: Duration) -> Time {
        Time(self.0.saturating_sub(i64::try_from(span.as_micros()).unwrap_or(i64::MAX)))
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl std::fmt::Display for Time {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.utc().to_rfc3339_opts(SecondsFormat::AutoSi, true))
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Time, D::Error> {
        Time::parse(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("expected a time such as 2026-01-09T19:00:00Z"))
    }
}

impl std::str::FromStr for Time {
    type Err = ();

    fn from_str(text: &str) -> Result<Time, ()> {
        Time::parse(text).ok_or(())
    }
}
