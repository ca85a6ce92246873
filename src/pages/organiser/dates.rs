//! When a tournament is played. A date is enough, and one that is announced may also have a time.

use std::time::Duration;

use chrono::NaiveDate;

use crate::model::Time;
use crate::pages::common::Fields;
use crate::service::tournaments::Tournament;
use crate::service::{Error, Result, say};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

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

/// Returns the typed date, at the time of day that this tournament has.
pub fn moved(fields: &Fields, tournament: &Tournament) -> Result<Option<Time>> {
    let at_its_time = |day: Time| {
        let Some(start) = start(tournament) else { return day };
        let days = (day.utc().date_naive() - start.utc().date_naive()).num_days();
        let span = DAY * days.unsigned_abs() as u32;
        if days < 0 { start.minus(span) } else { start.plus(span) }
    };
    Ok(typed_day(fields)?.map(at_its_time))
}

/// Returns the time that the form sets, or `None` if it leaves the stored one alone.
pub fn read(fields: &Fields, stored: Option<&Tournament>) -> Result<Option<Time>> {
    let day = typed_day(fields)?;
    let is_new_day = day.and_then(Time::as_day) != stored.and_then(given_day);
    let typed = fields.optional::<Time>("starts_at")?;
    match (typed, stored) {
        (_, Some(stored)) if typed == start(stored) => Ok(moved(fields, stored)?.filter(|_| is_new_day)),
        (None, _) => Ok(day),
        // The reader's own day may be the one before or after the day in UTC.
        (Some(time), _) if is_new_day && day.is_some_and(|day| time < day.minus(DAY) || time > day.plus(DAY)) => {
            Err(Error::invalid("/starts_at", say!("desk-starts-another-day")))
        }
        // Noon in UTC exactly would stand for a day.
        (Some(time), _) => Ok(Some(time.plus(Duration::from_secs(time.as_day().is_some().into())))),
    }
}
