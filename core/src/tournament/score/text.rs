//! Scores in JSON and in words.

use std::fmt;
use std::str::FromStr;

use num_rational::BigRational;
use num_traits::Signed;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::openapi::RefOr;
use utoipa::openapi::schema::{ObjectBuilder, Schema, Type};

use super::Score;

/// The largest absolute value that a score may be given as.
const MAX_MAGNITUDE: i64 = 1_000_000_000;
/// The most decimals that a score may be given with. Within [`MAX_MAGNITUDE`], so few pass through a float unchanged.
const MAX_DECIMALS: usize = 4;

/// Why a number cannot be given as a [`Score`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidScore {
    /// The text is not a plain decimal number.
    #[error("expected a number such as 3 or 3.5")]
    NotANumber,
    /// The number lies beyond ±1,000,000,000.
    #[error("the number must be within ±{MAX_MAGNITUDE}")]
    TooLarge,
    /// The number has more than four decimals.
    #[error("the number may have at most {MAX_DECIMALS} decimals")]
    TooPrecise,
}

impl FromStr for Score {
    type Err = InvalidScore;

    /// Reads a decimal number exactly.
    ///
    /// # Errors
    ///
    /// Returns [`InvalidScore`] unless the text is a plain number within ±1,000,000,000 with at most four decimals.
    fn from_str(text: &str) -> Result<Score, InvalidScore> {
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
        let (whole, decimals) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
        if [whole, decimals].iter().any(|part| part.is_empty() || !part.bytes().all(|byte| byte.is_ascii_digit())) {
            return Err(InvalidScore::NotANumber);
        }
        let decimals = decimals.trim_end_matches('0');
        if decimals.len() > MAX_DECIMALS {
            return Err(InvalidScore::TooPrecise);
        }
        let digits: i64 = format!("{whole}{decimals}").parse().map_err(|_| InvalidScore::TooLarge)?;
        let magnitude = Score::from(digits).divided_by(10_usize.pow(decimals.len() as u32));
        if magnitude > Score::from(MAX_MAGNITUDE) {
            return Err(InvalidScore::TooLarge);
        }
        Ok(if text.starts_with('-') { -&magnitude } else { magnitude })
    }
}

/// Rounds to the stated precision, or to four decimals, and leaves off trailing zeros.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(whole) = self.to_whole() {
            return write!(f, "{whole}");
        }
        let places = f.precision().unwrap_or(MAX_DECIMALS);
        let scaled = (self.big() * num_traits::pow(BigRational::from_integer(10.into()), places)).round();
        let digits = format!("{:0>width$}", scaled.to_integer().abs().to_string(), width = places + 1);
        let (whole, decimals) = digits.split_at(digits.len() - places);
        let sign = if scaled.is_negative() { "-" } else { "" };
        match decimals.trim_end_matches('0') {
            "" => write!(f, "{sign}{whole}"),
            decimals => write!(f, "{sign}{whole}.{decimals}"),
        }
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.big())
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_whole() {
            Some(whole) => serializer.serialize_i64(whole),
            None => serializer.serialize_f64(self.to_f64()),
        }
    }
}

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Score, D::Error> {
        // A float prints as the shortest decimal that gives it, which is the one that was written.
        f64::deserialize(deserializer)?.to_string().parse().map_err(de::Error::custom)
    }
}

impl utoipa::PartialSchema for Score {
    fn schema() -> RefOr<Schema> {
        let description = "Points, kept exactly. In a request: within ±1,000,000,000, with at most four decimals.";
        ObjectBuilder::new().schema_type(Type::Number).description(Some(description)).into()
    }
}

impl utoipa::ToSchema for Score {}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(json: &str) -> Result<Score, String> {
        serde_json::from_str(json).map_err(|error| error.to_string())
    }

    #[test]
    fn json_is_read_exactly_and_written_back() {
        assert_eq!(&read("0.1").unwrap() + &read("0.2").unwrap(), read("0.3").unwrap());
        for (given, written) in [("3.5", "3.5"), ("6.0", "6"), ("1e3", "1000"), ("-999999999.9999", "-999999999.9999")]
        {
            assert_eq!(serde_json::to_string(&read(given).unwrap()).unwrap(), written);
        }
    }

    #[test]
    fn a_number_past_the_bounds_is_refused() {
        for (json, cause) in
            [("1000000000.5", "within"), ("-1e300", "within"), ("0.00001", "decimals"), ("\"3\"", "string")]
        {
            assert!(read(json).unwrap_err().contains(cause), "{json}");
        }
        for text in ["", "-", "1.", "--1", "1,5", "NaN"] {
            assert_eq!(text.parse::<Score>(), Err(InvalidScore::NotANumber));
        }
    }

    #[test]
    fn it_is_shown_rounded() {
        let shown = |numerator, shares| Score::from(numerator).divided_by(shares).to_string();
        assert_eq!([shown(-2, 3), shown(7, 2), shown(-1, 100_000), shown(1, 20)], ["-0.6667", "3.5", "0", "0.05"]);
    }
}
