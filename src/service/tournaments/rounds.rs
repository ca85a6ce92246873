//! Storing, replacing and removing rounds.

pub(in crate::service) use super::round_views::one;
pub use super::round_views::{Heading, Round, RoundTable, get, headings, list};
use super::rows::{self, lock_unfinished};
use super::seating::{self, Proposal};
use super::{members, new_tables, score_rounds, waiting_list};
use crate::model::{ChangeKind, Lineup, TournamentId};
use crate::service::change_log::{announce, change_in};
use crate::service::etag::Precondition;
use crate::service::matches::rows as match_rows;
use crate::service::{Action, Code, Cx, Error, Result, access};
use crate::store::rounds::{self, RoundRow};
use crate::store::tournaments::TournamentRow;
use crate::store::versions::{self, Topic};
use crate::store::{Lock, Stored, matches};

/// Stores the next round, or replaces one with nothing recorded. The seating is worked out again if results have
/// changed since the proposal.
pub fn seat(cx: &mut Cx, id: TournamentId, proposal: &Proposal, if_match: &Precondition) -> Result<Round> {
    let mut tournament = lock_unfinished(cx, id, Action::Organise)?;
    let reworked = cx.reworked::<Proposal>();
    let proposal = reworked.as_deref().unwrap_or(proposal);
    let number = proposal.number;
    let old = match proposal.replaces {
        true => Some(untouched(cx, &tournament, number, if_match)?),
        false => seating::check_is_next(&tournament, number).map(|()| None)?,
    };
    let Proposal { lineups, draw, scores, .. } = match versions::get(cx.db, &Topic::Results(id))? {
        version if version == proposal.version => proposal.clone(),
        _ => {
            let asked = proposal.asked.clone();
            let replaces = proposal.replaces;
            cx.rework(move |cx| {
                let tournament = access::tournament_row(cx, id, Action::Organise, Lock::None)?;
                if !replaces {
                    seating::check_is_next(&tournament, number)?;
                }
                seating::work_out(cx, &tournament, number, asked.clone()).map(|it| Proposal { replaces, ..it })
            })?
        }
    };
    if let Some(old) = old {
        remove(cx, &tournament, &old)?;
    }
    let row = RoundRow { tournament_id: id, number, seated_at: cx.now, draw: Stored(draw), scores: Stored(scores) };
    tournament = open(cx, tournament, &row)?;
    if row.has_scores() {
        score_rounds::record(cx, &row, proposal.asked.reason.as_deref())?;
    }
    members::note_seats(cx, &tournament, number, lineups.iter().flat_map(Lineup::seats))?;
    for (index, lineup) in lineups.into_iter().enumerate() {
        let table = new_tables::create(cx, &tournament, &row, index as i32 + 1, lineup);
        table.map_err(|error| error.under(&format!("/tables/{index}")))?;
    }
    one(cx, &tournament, number)
}

/// Stores a round that has no tables yet.
pub(in crate::service) fn open(cx: &mut Cx, mut tournament: TournamentRow, row: &RoundRow) -> Result<TournamentRow> {
    rounds::insert(cx.db, row)?;
    announce(cx, change_in(&tournament, ChangeKind::Round, tournament.id.0).numbered(row.number))?;
    tournament.rounds_seated = tournament.rounds_seated.max(row.number);
    // Later rounds have taken the date already.
    if !tournament.dated && tournament.rounds_seated == 1 {
        tournament.played_at = row.seated_at;
    }
    rows::save(cx, tournament)
}

/// Deletes a round with nothing recorded. Only the latest round can go, since numbers never shift.
///
/// A round without tables is nothing but its scores, so it goes only for a caller who shows that they have seen them.
pub fn delete(cx: &mut Cx, id: TournamentId, number: i32, if_match: &Precondition) -> Result<()> {
    let tournament = lock_unfinished(cx, id, Action::Organise)?;
    let row = untouched(cx, &tournament, number, if_match)?;
    if row.has_scores() && !if_match.is_given() {
        return Err(Code::AlreadyBegun.because(say!("round-has-scores-to-lose", round = number)));
    } else if number != tournament.rounds_seated {
        return Err(Code::RoundConflict.because(say!("round-not-latest", latest = tournament.rounds_seated)));
    }
    remove(cx, &tournament, &row)?;
    let tournament = rows::save(cx, TournamentRow { rounds_seated: number - 1, ..tournament })?;
    waiting_list::move_up(cx, &tournament)
}

/// Locks a round's matches and returns the round. Refuses one in which anything has been recorded.
fn untouched(cx: &mut Cx, tournament: &TournamentRow, number: i32, if_match: &Precondition) -> Result<RoundRow> {
    let row = find(cx, tournament.id, number)?;
    let tables = matches::of_round(cx.db, tournament.id, number, Lock::Exclusive)?;
    if if_match.is_given() {
        if_match.check_view(&one(cx, tournament, number)?)?;
    }
    tables.iter().try_for_each(new_tables::check_not_begun).map(|()| row)
}

pub(in crate::service) fn find(cx: &mut Cx, tournament: TournamentId, number: i32) -> Result<RoundRow> {
    rounds::find(cx.db, tournament, number)?.ok_or_else(|| Error::no_such("round"))
}

pub(in crate::service) fn save(cx: &mut Cx, tournament: &TournamentRow, row: &RoundRow) -> Result<()> {
    rounds::update(cx.db, row)?;
    announce(cx, change_in(tournament, ChangeKind::Round, tournament.id.0).numbered(row.number))
}

pub(super) fn remove(cx: &mut Cx, tournament: &TournamentRow, row: &RoundRow) -> Result<()> {
    for table in matches::of_round(cx.db, tournament.id, row.number, Lock::Exclusive)? {
        match_rows::remove(cx, &table)?;
    }
    rounds::delete(cx.db, row)?;
    announce(cx, change_in(tournament, ChangeKind::Round, tournament.id.0).numbered(row.number).deleted())
}
