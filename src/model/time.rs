//! Points in time: RFC 3339 on the wire, microseconds in the database.

use std::time::Duration;

use chrono::{DateTime, NaiveDate, SecondsFormat, Utc};
use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::BigInt;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::ToSchema;

const DAY_MICROSECONDS: i64 = 24 * 60 * 60 * 1_000_000;
/// The beginning of the year 1, and the end of the year 9999.
const FIRST: Time = Time(-62_135_596_800_000_000);
const LAST: Time = Time(253_402_300_799_999_999);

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
        let time = Time(DateTime::parse_from_rfc3339(text).ok()?.timestamp_micros());
        // An offset or a leap second can carry a time out of the years that RFC 3339 can write.
        (FIRST..=LAST).contains(&time).then_some(time)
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
        // The first release stored a leap second at the very end as the year 10000.
        DateTime::from_timestamp_micros(self.min(LAST).0).unwrap_or_default()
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
            .ok_or_else(|| D::Error::custom("expected a time such as 2026-01-09T19:00:00Z, in the years 1 to 9999"))
    }
}

impl std::str::FromStr for Time {
    type Err = ();

    fn from_str(text: &str) -> Result<Time, ()> {
        Time::parse(text).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_time_that_is_taken_can_be_read_back() {
        assert_eq!([FIRST, LAST].map(|it| it.to_string()), ["0001-01-01T00:00:00Z", "9999-12-31T23:59:59.999999Z"]);
        for text in ["9999-12-31T23:59:60Z", "9999-12-31T22:59:60-01:00", "0001-01-01T00:00:00+00:01"] {
            assert_eq!(Time::parse(text), None, "{text}");
        }
        assert_eq!(Time::parse("2016-12-31T23:59:60Z").unwrap().to_string(), "2017-01-01T00:00:00Z");
        assert_eq!(Time::parse(&Time(LAST.0 + 1).to_string()), Some(LAST));
    }
}
