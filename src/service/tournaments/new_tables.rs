//! Makes the match of a table that is being seated, under its tournament's rules.

use crate::model::{Decisions, Lineup, MatchSetup};
use crate::service::competition::layout::check_partners;
use crate::service::matches::{Edit, rows as match_rows};
use crate::service::{Code, Cx, Error, Result, games};
use crate::store::matches::MatchRow;
use crate::store::rounds::RoundRow;
use crate::store::tournaments::TournamentRow;

pub(super) fn check_not_begun(table: &MatchRow) -> Result<()> {
    if !table.table_row().has_begun() {
        return Ok(());
    }
    let message = say!("table-begun", round = table.round.unwrap_or(0), table = table.table_number.unwrap_or(0));
    Err(Code::AlreadyBegun.because(message).showing("match_id", &table.id))
}

/// Stores the match of a new table.
pub(in crate::service) fn create(
    cx: &mut Cx,
    tournament: &TournamentRow,
    round: &RoundRow,
    number: i32,
    lineup: Lineup,
) -> Result<MatchRow> {
    let mut row = blank(cx, tournament, round.draw.stage, &lineup)?;
    row.tournament_id = Some(tournament.id);
    row.branch_id = tournament.branch_id;
    row.round = Some(round.number);
    row.table_number = Some(number);
    row.played_at = tournament.played_at;
    *row.lineup = lineup;
    match_rows::insert(cx, &row).map(|()| row)
}

/// Returns an empty match for this lineup, and refuses a table that the game or the scoring does not allow.
pub(in crate::service) fn blank(
    cx: &Cx,
    tournament: &TournamentRow,
    stage: usize,
    lineup: &Lineup,
) -> Result<MatchRow> {
    let game = games::rules_of(&tournament.game)?;
    let settings = &tournament.settings;
    let rules = settings.rules(stage);
    let hand_limit = rules.hand_limit_at(lineup.players.len());
    let setup =
        MatchSetup { options: settings.options.clone(), start: None, hand_limit, move_seconds: settings.move_seconds };
    let row = match_rows::blank(cx, tournament.club_id, game, setup, lineup.players.len());
    let mut row = row.map_err(match_rows::point_at_players)?;
    row.decisions.unrated = !settings.rated;
    rules.scoring.validate(&[row.tally.sides.len()]).map_err(|error| Error::invalid("/players", error.message()))?;
    check_partners(lineup, &row.tally.sides).map(|()| row)
}

/// Makes a match without hands a new one for other players.
///
/// It keeps its id, and so its tokens, except those of seats that change hands.
pub(in crate::service) fn start_again(
    cx: &mut Cx,
    tournament: &TournamentRow,
    stage: usize,
    edit: &mut Edit,
    lineup: Lineup,
) -> Result<()> {
    let fresh = blank(cx, tournament, stage, &lineup)?;
    edit.seat(cx, lineup, None)?;
    let row = &mut edit.row;
    row.tally = fresh.tally;
    row.setup = fresh.setup;
    row.state = fresh.state;
    row.saved = fresh.saved;
    *row.decisions = Decisions { own_time: row.decisions.own_time, ..fresh.decisions.0 };
    Ok(())
}
