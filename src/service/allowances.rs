//! How much players may add by themselves. A real club never meets these limits, and a script soon does.

use super::{Code, Cx, Result};
use crate::model::{PlayerId, SignupSettings, Time, TournamentId};
use crate::store::{entries, matches, players};

/// When it is worth asking again. A place comes free as the day moves on, or when an organiser acts.
const RETRY_SECONDS: u64 = 60 * 60;
const GUESTS_A_DAY: i64 = 30;
const MATCHES_A_DAY: i64 = 100;
/// How many more strangers than a tournament has places may wait to be accepted.
const SPARE_APPLICANTS: u32 = 50;
/// The places that a tournament without a capacity is taken to have.
const USUAL_PLACES: u32 = 50;
const MOST_APPLICANTS: u32 = 500;

fn check(count: i64, most: i64, key: &'static str) -> Result<()> {
    if count < most {
        Ok(())
    } else {
        Err(Code::LimitReached.because(say!(key, most = most)).showing("retry_after", &RETRY_SECONDS))
    }
}

pub fn check_guest(cx: &mut Cx, host: PlayerId) -> Result<()> {
    check(players::count_added_by(cx.db, host, cx.now.minus(Time::DAY))?, GUESTS_A_DAY, "too-many-guests")
}

pub fn check_match(cx: &mut Cx, host: PlayerId) -> Result<()> {
    check(matches::count_started_by(cx.db, host, cx.now.minus(Time::DAY))?, MATCHES_A_DAY, "too-many-matches")
}

pub fn check_applicant(cx: &mut Cx, tournament: TournamentId, signup: SignupSettings) -> Result<()> {
    let most = (signup.capacity.unwrap_or(USUAL_PLACES) + SPARE_APPLICANTS).min(MOST_APPLICANTS);
    check(entries::applicants(cx.db, tournament)?.len() as i64, most.into(), "too-many-applicants")
}
