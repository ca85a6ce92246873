//! Lists of matches, without their hands.

use std::fmt;
use std::str::FromStr;

use super::Match;
use crate::model::{ClubId, MatchFilter, MatchId, Order, Time};
use crate::service::paging::{Page, Paging};
use crate::service::{Action, Code, Cx, Result, access, branches};
use crate::store::match_lists::{self, Start};
use crate::store::matches::MatchRow;

/// The first match of a page that runs from the newest.
struct Newest(Time, MatchId);

impl Default for Newest {
    fn default() -> Newest {
        Newest(Time(i64::MAX), MatchId::default())
    }
}

impl FromStr for Newest {
    type Err = ();

    fn from_str(text: &str) -> std::result::Result<Newest, ()> {
        let (time, id) = text.split_once('.').ok_or(())?;
        Ok(Newest(Time(time.parse().map_err(drop)?), id.parse().map_err(drop)?))
    }
}

impl fmt::Display for Newest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.0.microseconds(), self.1)
    }
}

/// Lists the club's matches.
pub fn list(cx: &mut Cx, filter: &MatchFilter, paging: &Paging) -> Result<Page<Match>> {
    let club = access::club(cx, Action::ReadClub)?;
    page(cx, club, filter, paging)
}

/// Returns one page of a club's matches. The caller has checked access.
pub(in crate::service) fn page(
    cx: &mut Cx,
    club: ClubId,
    filter: &MatchFilter,
    paging: &Paging,
) -> Result<Page<Match>> {
    let rows = rows(cx, club, filter, paging)?;
    Ok(paging.fill(rows.into_iter().map(|(cursor, row)| (cursor, Match::new(cx, row, None)))))
}

/// Returns the rows for a page, each with the cursor that starts at it. The caller has checked access.
pub(in crate::service) fn rows(
    cx: &mut Cx,
    club: ClubId,
    filter: &MatchFilter,
    paging: &Paging,
) -> Result<Vec<(String, MatchRow)>> {
    branches::check_filter(cx, club, filter.branch)?;
    let start = match filter.order {
        Order::Asc => Start::Up(paging.from()?),
        Order::Desc => paging.from().map(|Newest(time, id)| Start::Down(time, id))?,
    };
    let rows = match (filter.player, filter.opponent) {
        (_, None) => match_lists::list(cx.db, club, filter, start, paging.rows())?,
        (None, Some(_)) => return Err(Code::INVALID.because(say!("query-missing", name = "player_id"))),
        // The database does not know the sides, so all the matches of the two are loaded.
        (Some(player), Some(opponent)) => {
            let side = |row: &MatchRow, id| row.tally.side_of(row.lineup.seat_of(id)?);
            let shared = match_lists::list(cx.db, club, filter, start, i64::MAX)?.into_iter();
            shared.filter(|row| side(row, player) != side(row, opponent)).take(paging.rows() as usize).collect()
        }
    };
    let cursor = |row: &MatchRow| match filter.order {
        Order::Asc => row.id.to_string(),
        Order::Desc => Newest(row.created_at, row.id).to_string(),
    };
    Ok(rows.into_iter().map(|row| (cursor(&row), row)).collect())
}
