//! The one way in which a stored match changes: lock it, alter the row, save it with all that follows from that.

use super::{Match, change_to, rules_of};
use crate::model::{ChangeKind, HistoryAction, HistoryEvent, Lineup, MatchId, MatchStatus, PlayerId, Role};
use crate::rules::Rules;
use crate::service::etag::{Precondition, to_json};
use crate::service::tournaments::knockout::{self, Advancement};
use crate::service::tournaments::places;
use crate::service::{Code, Cx, Error, Result, tokens};
use crate::store::matches::{self, MatchRow};
use crate::store::tournaments::{self, TournamentRow};
use crate::store::versions::Topic;
use crate::store::{Lock, revisions};

pub struct Edit {
    pub row: MatchRow,
    pub game: &'static dyn Rules,
    before: MatchRow,
    /// Loaded, and kept from changing, for anything but an append.
    tournament: Option<TournamentRow>,
}

impl Edit {
    /// Locks the match alone, which is enough to add to an open one.
    pub fn append(cx: &mut Cx, id: MatchId, role: Role) -> Result<Edit> {
        refuse_seat_token(cx)?;
        Edit::of(own(cx, id, role, Lock::Change)?, None)
    }

    /// Also keeps its tournament still, since what a change to the past does depends on the rounds seated since.
    pub fn amend(cx: &mut Cx, id: MatchId, role: Role) -> Result<Edit> {
        refuse_seat_token(cx)?;
        Edit::with_tournament(cx, id, role, Lock::Keep)
    }

    /// [`Edit::amend`] for a change that gives people places in a round, which no other table may do meanwhile.
    pub fn amend_alone(cx: &mut Cx, id: MatchId, role: Role) -> Result<Edit> {
        refuse_seat_token(cx)?;
        Edit::with_tournament(cx, id, role, Lock::Change)
    }

    /// [`Edit::append`] for a hand in play, in which a seat's token takes part.
    pub fn play(cx: &mut Cx, id: MatchId) -> Result<Edit> {
        Edit::of(own(cx, id, Role::Scorer, Lock::Change)?, None)
    }

    /// [`Edit::amend`] for confirming, which a seat's token may do too.
    pub fn confirm(cx: &mut Cx, id: MatchId) -> Result<Edit> {
        Edit::with_tournament(cx, id, Role::Scorer, Lock::Keep)
    }

    fn with_tournament(cx: &mut Cx, id: MatchId, role: Role, lock: Lock) -> Result<Edit> {
        let tournament = match own(cx, id, role, Lock::None)?.tournament_id {
            Some(tournament) => tournaments::find(cx.db, tournament, lock)?,
            None => None,
        };
        Edit::of(own(cx, id, role, Lock::Change)?, tournament)
    }

    /// For a caller that holds the locks.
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

    /// Takes back a cancellation, unless the players have gone to other places in the round.
    pub fn restore(&mut self, cx: &mut Cx) -> Result<()> {
        if let Some(tournament) = &self.tournament {
            places::check_may_return(cx, tournament, self.row.table_row())?;
        }
        self.row.decisions.cancelled = false;
        Ok(())
    }

    /// Whether a later round has been seated, or the tournament is over.
    pub fn is_past(&self) -> bool {
        self.tournament.as_ref().is_some_and(|it| it.finished || Some(it.rounds_seated) > self.row.round)
    }

    /// Its players have gone to other tables, so a correction must not leave it waiting for more hands.
    pub fn keep_finished_if_past(&mut self) {
        if self.before.status == MatchStatus::Finished && status(&self.row) == MatchStatus::Open && self.is_past() {
            self.row.decisions.ended = true;
        }
    }

    /// The number of the next step in the match's history.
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
        tokens::revoke_where(cx, self.row.id, |token| token.seat.is_some_and(changes_hands))?;
        let previous_players = Some(std::mem::replace(&mut *self.row.lineup, lineup).players);
        let authorship = cx.authorship(HistoryAction::PlayersChanged, reason)?;
        self.record(cx, HistoryEvent { previous_players, ..authorship.into() })
    }

    /// Refuses a token's change to a result that is final, and decides whether a changed one needs confirming.
    ///
    /// A repeat changes nothing, so it is answered as before however late it comes.
    fn settle_confirmation(&mut self, cx: &mut Cx, hand: Option<i32>) -> Result<()> {
        let (row, before) = (&self.row, &self.before);
        let (was_finished, is_finished) = (before.status == MatchStatus::Finished, row.status == MatchStatus::Finished);
        let posted = row.decisions.result != before.decisions.result;
        let rescored = posted || (hand.is_some() && row.version != before.version);
        if !(was_finished || is_finished) || (was_finished == is_finished && !rescored) {
            return Ok(());
        }
        let actor = cx.actor_as(Role::Scorer)?.clone();
        if actor.table().is_some() && was_finished && (before.decisions.confirmed || self.is_past()) {
            return Err(Code::ResultFinal.error());
        }
        let required = match row.tournament_id.filter(|_| is_finished) {
            Some(id) => tournaments::find(cx.db, id, Lock::None)?.is_some_and(|it| it.settings.confirm_results),
            None => false,
        };
        let decisions = &mut *self.row.decisions;
        (decisions.unconfirmed, decisions.confirmed) = match actor.role {
            _ if !is_finished => (false, false),
            Role::Organiser if posted || !was_finished => (false, required || decisions.result.is_some()),
            // Putting one hand right does not vouch for the others.
            Role::Organiser => return Ok(()),
            _ => (required, false),
        };
        decisions.handed_in_by = actor.seat();
        Ok(())
    }

    /// Writes the row, if it changed, and logs the change as one to this hand or else to the match.
    pub fn save(mut self, cx: &mut Cx, hand: Option<i32>) -> Result<(MatchRow, Option<Advancement>)> {
        let changed_result = self.write(cx, hand)?;
        // The hand that ends a reopened match is an append, which has not loaded the tournament.
        let tournament = match self.row.tournament_id.filter(|_| changed_result) {
            Some(id) if self.tournament.is_none() => tournaments::find(cx.db, id, Lock::None)?,
            _ => self.tournament.filter(|_| changed_result),
        };
        let advancement = match tournament.zip(self.row.round) {
            Some((tournament, round)) => knockout::changed_advancement(cx, &tournament, round)?,
            None => None,
        };
        Ok((self.row, advancement))
    }

    /// Answers whether it changed a match that is or was finished.
    fn write(&mut self, cx: &mut Cx, hand: Option<i32>) -> Result<bool> {
        self.row.status = status(&self.row);
        self.settle_confirmation(cx, hand)?;
        let (row, before) = (&mut self.row, &self.before);
        let details_changed = (row.status, row.played_at, &row.lineup, &row.decisions, &row.setup)
            != (before.status, before.played_at, &before.lineup, &before.decisions, &before.setup);
        if row.version == before.version && !details_changed {
            return Ok(false);
        }
        row.version = row.version.max(before.version + 1);
        matches::update_sheet(cx.db, row)?;
        if details_changed {
            matches::update_details(cx.db, row, row.lineup.players != before.lineup.players)?;
        }
        if let Some(number) = hand {
            cx.log(change_to(row, ChangeKind::Hand).numbered(number))?;
        }
        if hand.is_none() || details_changed {
            cx.log(change_to(row, ChangeKind::Match))?;
        }

        let finished = row.status == MatchStatus::Finished || before.status == MatchStatus::Finished;
        if finished {
            cx.invalidate_ratings(row);
        }
        if let Some(tournament) = row.tournament_id {
            cx.invalidate(match finished || details_changed {
                true => Topic::Results(tournament),
                false => Topic::open_sheet(cx.db, tournament, row.table_number.unwrap_or(0)),
            });
        }
        Ok(finished)
    }

    /// Saves one of many changes, without asking what it does to a knockout.
    pub fn save_quietly(mut self, cx: &mut Cx) -> Result<MatchRow> {
        self.write(cx, None).map(|_| self.row)
    }

    /// Saves, and gives the whole match.
    pub fn answer(self, cx: &mut Cx) -> Result<Match> {
        let (row, advancement) = self.save(cx, None)?;
        Ok(Match { advancement, ..super::whole(cx, row)? })
    }
}

fn refuse_seat_token(cx: &Cx) -> Result<()> {
    match cx.actor.as_ref().and_then(|actor| actor.seat()) {
        Some(_) => Err(Code::Forbidden.because(say!("seat-token-moves-only"))),
        None => Ok(()),
    }
}

fn own(cx: &mut Cx, id: MatchId, role: Role, lock: Lock) -> Result<MatchRow> {
    cx.actor_as(role)?;
    let row = matches::find(cx.db, id, lock)?;
    let actor = cx.actor_as(role)?;
    row.filter(|row| actor.reaches(row.club_id, id)).ok_or_else(|| -> Error { cx.unseen("match") })
}

pub(super) fn status(row: &MatchRow) -> MatchStatus {
    if row.decisions.cancelled {
        MatchStatus::Cancelled
    } else if row.decisions.result.is_some() || row.decisions.ended || is_played_out(row) {
        MatchStatus::Finished
    } else {
        MatchStatus::Open
    }
}

/// Whether the game's rules or the limit on hands allow no more.
pub(super) fn is_played_out(row: &MatchRow) -> bool {
    row.tally.finished || row.setup.hand_limit.is_some_and(|limit| row.tally.played >= limit)
}
