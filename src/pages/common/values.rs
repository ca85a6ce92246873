//! The types that a field's text can be read as.

use std::num::IntErrorKind;

use super::numbers::{self, quoted};
use crate::model::{
    AdjustmentId, BranchId, Column, EntryId, EntryStatus, HandId, KeyId, LeagueId, MatchId, Pairing, PlayerId, Role,
    Seeding, Stamp, Time, TournamentId,
};
use crate::service::say;
use crate::text::{Language, Message};
use crate::tournament::count::CountBy;
use crate::tournament::season::{SeasonTiebreak, Value};
use crate::tournament::standings::Criterion;
use crate::tournament::{InvalidScore, Score};

pub trait FieldValue: Sized {
    /// Reads one value, or says what is wrong with the text.
    fn read(text: &str, language: Language) -> Result<Self, Message>;

    /// Cuts a text that lists several values into those.
    fn items(list: &str, _: Language) -> Result<Vec<&str>, Message> {
        Ok(list.split([',', ';', ' ']).filter(|word| !word.is_empty()).collect())
    }
}

/// Reads a whole number of any size that a field can hold.
fn whole(text: &str, language: Language) -> Result<i128, Message> {
    numbers::plain(text, language)?.parse().map_err(|error: std::num::ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => say!("page-number-too-large", text = quoted(text)),
        _ => say!("page-not-whole", text = quoted(text)),
    })
}

macro_rules! whole_numbers {
    ($($number:ty),*) => {$(
        impl FieldValue for $number {
            fn read(text: &str, language: Language) -> Result<Self, Message> {
                let number = whole(text, language)?;
                let is_wrong_sign = number < 0 && <$number>::MIN == 0;
                let key = if is_wrong_sign { "page-number-negative" } else { "page-number-too-large" };
                number.try_into().map_err(|_| say!(key, text = quoted(text)))
            }

            fn items(list: &str, language: Language) -> Result<Vec<&str>, Message> {
                numbers::items(list, language, false)
            }
        }
    )*};
}
whole_numbers!(u8, u16, u32, u64, usize, i32, i64);

impl FieldValue for Score {
    fn read(text: &str, language: Language) -> Result<Score, Message> {
        numbers::plain(text, language)?.parse().map_err(|invalid| {
            let key = match invalid {
                InvalidScore::NotANumber => "page-not-a-number",
                InvalidScore::TooLarge => "page-number-too-large",
                InvalidScore::TooPrecise => "page-number-too-precise",
            };
            say!(key, text = quoted(text))
        })
    }

    fn items(list: &str, language: Language) -> Result<Vec<&str>, Message> {
        numbers::items(list, language, true)
    }
}

/// Declares the types that the pages themselves spell, in a list to choose from or a hidden field.
macro_rules! chosen_values {
    ($($kind:ty),*) => {$(
        impl FieldValue for $kind {
            fn read(text: &str, _: Language) -> Result<Self, Message> {
                text.parse().map_err(|_| say!("page-field-form", text = quoted(text)))
            }
        }
    )*};
}
chosen_values!(AdjustmentId, BranchId, EntryId, HandId, KeyId, LeagueId, MatchId, PlayerId, Stamp, TournamentId);
chosen_values!(Column, EntryStatus, Pairing, Role, String, Time);
chosen_values!(CountBy, Criterion, SeasonTiebreak, Seeding, Value);
