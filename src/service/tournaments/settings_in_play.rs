//! Brings changed settings to the rounds that are seated, or refuses what those do not allow.

use super::checks;
use crate::model::{MatchStatus, StageRules, StageSettings, TournamentSettings};
use crate::service::competition::membership;
use crate::service::games::same_options;
use crate::service::matches::{self as match_service, Edit, saving};
use crate::service::{Code, Cx, Error, Result};
use crate::store::rounds::{self, RoundRow};
use crate::store::tournaments::TournamentRow;
use crate::store::{Lock, adjustments, matches};
use crate::tournament::standings::Scoring;

pub(super) fn apply(cx: &mut Cx, before: &TournamentRow, row: &TournamentRow) -> Result<()> {
    let rounds = rounds::range(cx.db, row.id, 1..=row.rounds_seated)?;
    check_stages_that_have_begun(&before.settings, &row.settings, &rounds)?;
    let old = &*before.settings;
    let new = &*row.settings;
    check_removed_stages(cx, row, old.last_stage())?;
    let reaches_every_match = (before.played_at, &old.options, old.rated) != (row.played_at, &new.options, new.rated)
        || (before.branch_id, old.move_seconds) != (row.branch_id, new.move_seconds)
        || (old.confirm_results && !new.confirm_results);
    for round in &rounds {
        let rules = [old, new].map(|settings| settings.rules(round.draw.stage));
        if rules[0].scoring != rules[1].scoring {
            check_scoring(cx, round, &rules[1].scoring)?;
        }
        let [old_limits, new_limits] = rules.each_ref().map(|it| (it.hand_limit, &it.hand_limits));
        if reaches_every_match || old_limits != new_limits {
            for table in matches::of_round(cx.db, row.id, round.number, Lock::Exclusive)? {
                apply_to_match(cx, Edit::of(table, Some(row.clone()))?, old, row, &rules)?;
            }
        }
    }
    Ok(())
}

fn check_stages_that_have_begun(old: &TournamentSettings, new: &TournamentSettings, rounds: &[RoundRow]) -> Result<()> {
    let Some(latest) = membership::stages(old, rounds.iter().map(|round| &*round.draw)).pop() else { return Ok(()) };
    let refuse = |pointer: String, number: usize| {
        Err(Code::AlreadyBegun.because(say!("stage-has-begun", number = number)).at(pointer))
    };
    if old.groups.unwrap_or(1) != new.groups.unwrap_or(1) {
        return refuse("/groups".to_owned(), 1);
    }
    let is_first_over = latest > 0 && old.last_stage() > 0;
    if is_first_over && (old.rounds, old.legs) != (new.rounds, new.legs) {
        return refuse(if old.rounds == new.rounds { "/legs" } else { "/rounds" }.to_owned(), 1);
    }
    let rules = |it: &TournamentSettings, index| {
        it.stages.get(index).map(|it: &StageSettings| StageSettings { name: None, ..it.clone() })
    };
    match (0..latest).find(|&index| rules(old, index) != rules(new, index)) {
        Some(index) => refuse(format!("/stages/{index}"), index + 2),
        None => Ok(()),
    }
}

/// Refuses to remove a stage whose adjustments would then count in the one before.
fn check_removed_stages(cx: &mut Cx, row: &TournamentRow, last_before: usize) -> Result<()> {
    let last = row.settings.last_stage();
    if last >= last_before {
        return Ok(());
    }
    match adjustments::all(cx.db, row.id)?.into_iter().find(|it| it.stage as usize > last + 1) {
        Some(it) => Err(Code::AlreadyBegun.because(say!("stage-has-adjustments", number = it.stage)).at("/stages")),
        None => Ok(()),
    }
}

fn check_scoring(cx: &mut Cx, round: &RoundRow, scoring: &Scoring) -> Result<()> {
    if round.has_scores() && *scoring != Scoring::Total {
        return Err(Error::invalid("/scoring", say!("scoring-has-scores", round = round.number)));
    }
    // A table that was seated by hand may be of a size that `table_sizes` does not have.
    let tables = matches::tables(cx.db, round.tournament_id, round.number..=round.number)?;
    checks::check_scoring(scoring, &Vec::from_iter(tables.iter().map(|table| table.tally.sides.len())))
}

/// Applies a tournament's changed settings and date to one of its matches, whose stage has these old and new rules.
///
/// New options reach every match that has no rules of its own, and a new hand limit those still being played.
fn apply_to_match(
    cx: &mut Cx,
    mut edit: Edit,
    old: &TournamentSettings,
    tournament: &TournamentRow,
    rules: &[StageRules; 2],
) -> Result<()> {
    let setup = &edit.row.setup;
    let new = &tournament.settings;
    let options =
        if same_options(edit.game, &setup.options, &old.options) { &new.options } else { &setup.options }.clone();
    let [old_limit, new_limit] = rules.each_ref().map(|it| it.hand_limit_at(edit.row.lineup.players.len()));
    let hand_limit = match edit.row.status {
        MatchStatus::Open if setup.hand_limit == old_limit => new_limit.map(|it| it.max(edit.row.tally.played)),
        _ => setup.hand_limit,
    };
    match_service::change_rules(cx, &mut edit, options, hand_limit, None)
        .map_err(|error| error.about_match(edit.row.id))?;
    if edit.row.setup.move_seconds == old.move_seconds {
        edit.row.setup.move_seconds = new.move_seconds;
    }
    if !new.confirm_results {
        edit.row.decisions.waive_confirmation();
    }
    if !edit.row.decisions.own_time {
        edit.row.played_at = tournament.played_at;
    }
    edit.row.decisions.unrated = !new.rated;
    edit.row.branch_id = tournament.branch_id;
    saving::save_without_advancement(cx, edit).map(drop)
}
