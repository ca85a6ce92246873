//! The rule that a league adds up no scores that run in opposite directions.

use crate::service::competition::layout::Layout;
use crate::service::{Cx, Error, Result};
use crate::store::Lock;
use crate::store::leagues::{self, LeagueRow};
use crate::store::tournaments::{self, TournamentRow};
use crate::tournament::season::{Season, SeasonTiebreak, Value};
use crate::tournament::standings::Scoring;

/// Returns whether the lowest wins in each of a tournament's figures that a league may add up: its total, and then the
/// score of each stage.
fn directions(tournament: &TournamentRow) -> Result<(bool, Vec<bool>)> {
    let fewest_is_best = Layout::of(tournament, 0)?.fewest_is_best;
    let stages = tournament.settings.all_rules().into_iter().map(|it| fewest_is_best && it.scoring == Scoring::Total);
    Ok((fewest_is_best, stages.collect()))
}

fn adds_scores(season: &Season) -> bool {
    matches!(season.value, Value::Score | Value::Rounds) || season.tiebreaks.contains(&SeasonTiebreak::Total)
}

/// Refuses a league whose tournaments would run both ways. `changed` is one that is about to be stored or added.
///
/// With `lock`, no tournament of the league changes before the caller's write has ended.
pub fn check(cx: &mut Cx, league: &LeagueRow, changed: Option<&TournamentRow>, lock: Lock) -> Result<()> {
    let season = &league.settings.season;
    if !adds_scores(season) {
        return Ok(());
    }
    let mut ids = Vec::from_iter(leagues::tournaments(cx.db, league.id)?.into_iter().map(|held| held.0.id));
    ids.retain(|&id| changed.is_none_or(|changed| changed.id != id));
    ids.sort_unstable();
    let mut all = Vec::from_iter(changed.cloned());
    for id in ids {
        all.extend(tournaments::find(cx.db, id, lock)?);
    }
    let mut scores = Vec::new();
    let mut totals = Vec::new();
    for tournament in &all {
        let (total, stages) = directions(tournament)?;
        let counted = match season.value {
            Value::Score => 1,
            Value::Rounds => stages.len(),
            _ => 0,
        };
        scores.extend(stages.into_iter().take(counted).map(|lowest| (lowest, tournament)));
        totals.extend(season.tiebreaks.contains(&SeasonTiebreak::Total).then_some((total, tournament)));
    }
    for (pointer, figures) in [("/value", scores), ("/tiebreaks", totals)] {
        let first = |lowest: bool| figures.iter().find(|it| it.0 == lowest).map(|it| it.1);
        if let Some((lowest, highest)) = first(true).zip(first(false)) {
            let key = if lowest.id == highest.id { "league-opposite-stages" } else { "league-opposite" };
            let message =
                say!(key, league = league.name.clone(), lowest = lowest.name.clone(), highest = highest.name.clone());
            return Err(Error::invalid(pointer, message));
        }
    }
    Ok(())
}

/// Refuses a change that would turn a tournament against the others of one of its leagues.
pub fn check_changed_tournament(cx: &mut Cx, before: &TournamentRow, after: &TournamentRow) -> Result<()> {
    let [old, new] = [directions(before)?, directions(after)?];
    let pointer = match (old.0 == new.0, old.1[0] == new.1[0]) {
        _ if old == new => return Ok(()),
        (false, _) => "/options",
        (true, false) => "/scoring",
        (true, true) => "/stages",
    };
    for id in leagues::holding(cx.db, after.id)? {
        if let Some(league) = leagues::find(cx.db, id, Lock::None)? {
            check(cx, &league, Some(after), Lock::None).map_err(|error| error.at(pointer))?;
        }
    }
    Ok(())
}
