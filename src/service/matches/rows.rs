//! Makes, stores and removes a match's row, and tells what follows from the row alone.

use crate::model::{ChangeKind, ClubId, Decisions, Lineup, MatchId, MatchSetup, MatchStatus, MatchTally};
use crate::rules::{self, Best, Rules, Scorer, Seat};
use crate::service::change_log::change_to;
use crate::service::games::rules_of;
use crate::service::{Code, Cx, Error, Result, input};
use crate::store::Stored;
use crate::store::matches::{self, MatchRow};
use crate::store::versions::Topic;

pub fn status(row: &MatchRow) -> MatchStatus {
    if row.decisions.cancelled {
        MatchStatus::Cancelled
    } else if row.decisions.sets_places() || row.decisions.ended || is_played_out(row) {
        MatchStatus::Finished
    } else {
        MatchStatus::Open
    }
}

/// Returns whether the game's rules or the hand limit allow no more hands.
pub fn is_played_out(row: &MatchRow) -> bool {
    row.tally.finished || row.setup.hand_limit.is_some_and(|limit| row.tally.played >= limit)
}

pub fn check_seat(row: &MatchRow, seat: Option<Seat>, pointer: &'static str) -> Result<()> {
    input::within(seat.map(|seat| seat.0.into()), pointer, 0..=row.lineup.players.len() as u32 - 1)
}

/// Points a refusal of the seat count at `/players`, since the rules know of `seats` but a stored match has `players`.
pub fn point_at_players(error: Error) -> Error {
    if error.code() == Some(Code::Rules(rules::Code::WrongSeatCount)) { error.at("/players") } else { error }
}

/// Returns a new match with an empty sheet and nobody seated yet.
pub fn blank(cx: &Cx, club_id: ClubId, game: &dyn Rules, setup: MatchSetup, seats: usize) -> Result<MatchRow> {
    let scorer = open(game, &setup, seats)?;
    let mut row = MatchRow {
        id: MatchId::fresh(),
        club_id,
        game: game.id().to_owned(),
        tournament_id: None,
        round: None,
        table_number: None,
        status: MatchStatus::Open,
        played_at: cx.now,
        created_at: cx.now,
        version: 1,
        rated_version: 0,
        hand_count: 0,
        lineup: Stored(Lineup::default()),
        decisions: Stored(Decisions::default()),
        tally: Stored(tally(&*scorer, 0)),
        setup: Stored(setup),
        state: Stored(scorer.state()),
        saved: Stored(scorer.save()),
        branch_id: None,
        name: None,
        public: false,
        started_by: None,
        external_id: None,
        metadata: None,
    };
    row.status = status(&row);
    Ok(row)
}

/// Opens a match's sheet as it is before the first hand.
pub fn open(game: &dyn Rules, setup: &MatchSetup, seats: usize) -> Result<Box<dyn Scorer>> {
    Ok(game.open_at(u8::try_from(seats).unwrap_or(u8::MAX), &setup.options, setup.start.as_ref())?)
}

pub fn insert(cx: &mut Cx, row: &MatchRow) -> Result<()> {
    input::id_is_free(matches::insert(cx.db, row)?)?;
    if row.status == MatchStatus::Finished {
        cx.invalidate_ratings(row);
    }
    row.tournament_id.into_iter().for_each(|id| cx.invalidate_tournament(id));
    cx.log(change_to(row, ChangeKind::Match))
}

pub fn remove(cx: &mut Cx, row: &MatchRow) -> Result<()> {
    matches::delete(cx.db, row)?;
    if row.rated_version > 0 {
        cx.invalidate(Topic::RatingsEpoch(row.club_id));
    }
    row.tournament_id.into_iter().for_each(|id| cx.invalidate_tournament(id));
    cx.log(change_to(row, ChangeKind::Match).deleted())
}

pub fn tally(scorer: &dyn Scorer, counted: u32) -> MatchTally {
    let standing = scorer.standing();
    MatchTally {
        sides: scorer.sides(),
        totals: standing.totals,
        places: standing.places,
        finished: standing.finished,
        winners: standing.winners,
        next_dealer: scorer.next_dealer(),
        fewest_is_best: scorer.best() == Best::Lowest,
        counted,
        played: scorer.played(),
        game_name: scorer.own_name().map(str::to_owned),
    }
}

pub fn scorer(row: &MatchRow) -> Result<Box<dyn Scorer>> {
    rules_of(&row.game)?.resume(row.lineup.players.len() as u8, &row.setup.options, &row.saved).map_err(Error::internal)
}
