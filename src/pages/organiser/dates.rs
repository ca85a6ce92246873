//! When a tournament is played. A date is enough, and one that is announced may have a time in its place.
//!
//! Only the browser knows on which day a time falls for its reader, so a form never shows a time as a date.

use std::time::Duration;

use chrono::NaiveDate;
use maud::Markup;

use crate::model::Time;
use crate::pages::common::{Fields, Form};
use crate::service::tournaments::Tournament;
use crate::service::{Error, Result, say};

pub fn given_day(tournament: &Tournament) -> Option<NaiveDate> {
    tournament.dated.then(|| tournament.played_at.utc().date_naive())
}

/// Returns when a tournament starts, if it has more than a date.
pub fn start(tournament: &Tournament) -> Option<Time> {
    Some(tournament.played_at).filter(|time| tournament.dated && time.as_day().is_none())
}

fn typed_day(fields: &Fields) -> Result<Option<Time>> {
    let read = |day: String| Time::of_day(&day).ok_or_else(|| Error::invalid("/played_at", say!("desk-date-form")));
    fields.filled("played_at").map(read).transpose()
}

/// Returns whether the settings have the time in place of the date. Once play has begun, the date is enough again.
pub fn shows_start(tournament: &Tournament) -> bool {
    start(tournament).is_some() && tournament.rounds_seated == 0
}

/// Draws the field for a start.
pub fn start_field(form: &Form, stored: Option<Time>) -> Markup {
    let field = form.field("starts_at", form.visit.t("desk-starts-at")).hint(form.visit.t("desk-starts-at-hint"));
    match stored {
        Some(time) => field.value(time).required().moment(),
        None => field.moment(),
    }
}

/// Returns the time that the form sets, or `None` if it leaves the stored one alone.
pub fn read(fields: &Fields, stored: Option<&Tournament>) -> Result<Option<Time>> {
    let day = typed_day(fields)?.filter(|day| day.as_day() != stored.and_then(given_day));
    match fields.optional::<Time>("starts_at")? {
        None => Ok(day),
        // The reader's own day may be the one before or after the day in UTC.
        Some(time) if day.is_some_and(|day| time < day.minus(Time::DAY) || time > day.plus(Time::DAY)) => {
            Err(Error::invalid("/starts_at", say!("desk-starts-another-day")))
        }
        // Noon in UTC exactly would stand for a day.
        Some(time) => Ok(Some(time.plus(Duration::from_micros(time.as_day().is_some().into())))),
    }
}
