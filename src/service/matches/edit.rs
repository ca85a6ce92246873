//! A match that is being changed. It comes from [`locks`](super::locks), and goes to [`saving`](super::saving).

use super::rows::status;
use crate::model::{HistoryAction, HistoryEvent, Lineup, MatchStatus, PlayerId};
use crate::rules::Rules;
use crate::service::etag::{Precondition, to_json};
use crate::service::games::rules_of;
use crate::service::{Code, Cx, Result, keys};
use crate::store::matches::MatchRow;
use crate::store::revisions;
use crate::store::tournaments::TournamentRow;

pub struct Edit {
    pub row: MatchRow,
    pub game: &'static dyn Rules,
    /// The row as it is stored.
    pub(super) before: MatchRow,
    /// The match's tournament, which is loaded and locked for anything but an append.
    pub(super) tournament: Option<TournamentRow>,
}

impl Edit {
    /// Starts an edit of this row. The caller must hold the locks already.
    pub fn of(row: MatchRow, tournament: Option<TournamentRow>) -> Result<Edit> {
        Ok(Edit { game: rules_of(&row.game)?, before: row.clone(), row, tournament })
    }

    pub fn check(&self, if_match: &Precondition) -> Result<()> {
        if_match.check(&self.before.version.to_string())
    }

    /// Refuses what was written for other players than those now seated.
    pub fn check_seating(&self, written_for: Option<&[PlayerId]>) -> Result<()> {
        if written_for.is_none_or(|players| players == self.row.lineup.players) {
            return Ok(());
        }
        Err(Code::SeatingChanged.error().at("/players").showing("players", &self.row.lineup.players))
    }

    pub fn check_not_cancelled(&self) -> Result<()> {
        if self.row.decisions.cancelled { Err(Code::MatchCancelled.error()) } else { Ok(()) }
    }

    /// Returns whether a later round has been seated, or the tournament is over.
    pub fn is_past(&self) -> bool {
        self.tournament.as_ref().is_some_and(|it| it.finished || Some(it.rounds_seated) > self.row.round)
    }

    /// Ends a past match that was finished, if the edit would otherwise open it again.
    ///
    /// Its players have gone to other tables, so a correction must not leave it waiting for more hands.
    pub fn keep_finished_if_past(&mut self) {
        if self.before.status == MatchStatus::Finished && status(&self.row) == MatchStatus::Open && self.is_past() {
            self.row.decisions.ended = true;
        }
    }

    /// Raises the match's version, and returns it as the number of the next step in the match's history.
    pub fn next_revision(&mut self) -> i32 {
        self.row.version += 1;
        self.row.version
    }

    pub fn record(&mut self, cx: &mut Cx, event: HistoryEvent) -> Result<()> {
        let size = to_json(&event).len() as i32;
        Ok(revisions::insert(cx.db, self.row.id, self.next_revision(), size, event)?)
    }

    pub fn seat(&mut self, cx: &mut Cx, lineup: Lineup, reason: Option<String>) -> Result<()> {
        // Whoever leaves a seat must not go on seeing its cards.
        let changes_hands = |seat: i32| lineup.players.get(seat as usize) != self.row.lineup.players.get(seat as usize);
        keys::revoke_tokens(cx, self.row.id, |token| token.seat.is_some_and(changes_hands))?;
        // Whoever handed in the result must not confirm it from another seat.
        let source = self.row.decisions.handed_in_by;
        let moved_to = source.and_then(|seat| lineup.seat_of(*self.row.lineup.players.get(seat.index())?));
        self.row.decisions.handed_in_by = moved_to.or(source);
        let previous_players = Some(std::mem::replace(&mut *self.row.lineup, lineup).players);
        let authorship = cx.authorship(HistoryAction::PlayersChanged, reason)?;
        self.record(cx, HistoryEvent { previous_players, ..authorship.into() })
    }
}
