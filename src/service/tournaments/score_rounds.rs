//! Rounds without tables, of which only each entry's total is written down.

use std::collections::HashSet;

use crate::model::{HistoryAction, RoundScore, ScoresEvent};
use crate::service::competition::snapshot::Snapshot;
use crate::service::{Code, Cx, Error, Result, input};
use crate::store::round_revisions;
use crate::store::rounds::RoundRow;
use crate::tournament::seating::MAX_ENTRIES;

/// Returns a round's scores in the order of the entries. In a later stage, only the entries of its `groups` have any.
pub(super) fn checked(
    snapshot: &Snapshot,
    stage: usize,
    groups: &[Vec<usize>],
    scores: &[RoundScore],
) -> Result<Vec<RoundScore>> {
    input::at_most(scores.len(), "/scores", MAX_ENTRIES)?;
    if scores.is_empty() {
        return Err(Error::invalid("/scores", say!("scores-empty")));
    }
    let members = HashSet::<_>::from_iter(groups.iter().flatten());
    let mut seen = HashSet::new();
    for (at, score) in scores.iter().enumerate() {
        let refusal = match snapshot.index(score.entry_id) {
            None => Error::no_such("entry"),
            Some(index) if !seen.insert(index) => Code::INVALID.because(say!("entry-twice")),
            Some(index) if stage > 0 && !members.contains(&index) => Code::INVALID.because(say!("entry-not-in-stage")),
            Some(_) => continue,
        };
        return Err(refusal.at(format!("/scores/{at}/entry_id")));
    }
    let mut scores = scores.to_vec();
    scores.sort_by_key(|score| snapshot.index(score.entry_id));
    Ok(scores)
}

/// Refuses to treat a round without tables as one that can be seated.
pub(in crate::service) fn refuse_if_scored(round: &RoundRow) -> Result<()> {
    if round.has_scores() {
        Err(Code::AlreadyBegun.because(say!("round-has-scores", round = round.number)))
    } else {
        Ok(())
    }
}

/// Adds the round's scores as they now are to its history.
pub(in crate::service) fn record(cx: &mut Cx, round: &RoundRow, reason: Option<&str>) -> Result<()> {
    let authorship = cx.authorship(HistoryAction::ResultPosted, input::reason(reason)?)?;
    let event =
        ScoresEvent { by: authorship.by, at: authorship.at, reason: authorship.reason, scores: round.scores.to_vec() };
    Ok(round_revisions::append(cx.db, round.tournament_id, round.number, event)?)
}
