//! Keeps a match's sheet equal to what its hands give: one step for a new hand, a replay for a changed one.

use super::rows::{self, is_played_out, tally};
use super::{Edit, seen_cards};

use crate::rules::{Hand, Json, Rules, Scored, Scorer, Seat, SheetHand};

use crate::service::{Code, Cx, Error, Result, change_log};
use crate::store::Stored;
use crate::store::hands::{self, HandRow};
use crate::store::matches::MatchRow;

/// How many hands a replay loads at a time, since a record can be large.
const HANDS_AT_ONCE: i32 = 32;

/// Scores the match's next hand, and returns its line.
pub(super) fn extend(edit: &mut Edit, hand: &mut HandRow) -> Result<Option<SheetHand>> {
    let mut scorer = rows::scorer(&edit.row)?;
    let scored = scorer.score(&hand.submitted)?;
    let counted = edit.row.tally.counted + 1;
    hand.dealer = scored.dealer.0.into();
    write_sheet(&mut edit.row, &*scorer, counted);
    Ok(write_line(hand, Some(scored)))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Replay {
    /// A replay after a change to this hand. Other records are replayed only where their context changed.
    Around(i32),
    /// A replay that trusts nothing that was derived before.
    Afresh,
    /// A replay like [`Replay::Afresh`] that stores nothing.
    Trial,
}

/// Scores every hand again and, except in a trial, stores the lines that come out differently.
///
/// Returns whether any hand's line or contract has changed in meaning.
pub(super) fn replay(cx: &mut Cx, edit: &mut Edit, mode: Replay) -> Result<bool> {
    let row = &mut edit.row;
    let mut scorer = rows::open(edit.game, &row.setup, row.lineup.players.len()).map_err(blame_options)?;
    *row.tally = tally(&*scorer, 0);
    let mut any_differs = false;
    for first in (1..=row.hand_count).step_by(HANDS_AT_ONCE as usize) {
        let mut rescored = Vec::new();
        for mut hand in hands::range(cx.db, row.id, first..=first + HANDS_AT_ONCE - 1)? {
            let scored = match (hand.struck, is_played_out(row)) {
                (false, true) if mode == Replay::Around(hand.number) => return Err(past_the_end()),
                (false, false) => Some(score_again(&mut *scorer, &hand, mode)?),
                _ => None,
            };
            if scored.is_some() {
                row.tally.counted += 1;
                row.tally.played = scorer.played();
                row.tally.finished = scorer.standing().finished;
            }
            let old = (hand.line.take(), hand.context.take(), hand.contract.take());
            write_line(&mut hand, scored);
            if (&old.0, &old.1, &old.2) != (&hand.line, &hand.context, &hand.contract) {
                if mode != Replay::Trial {
                    hands::update_line(cx.db, &hand)?;
                }
                let is_same_line = same_line(edit.game, old.0.as_deref(), hand.line.as_deref());
                any_differs |= !is_same_line || old.2 != hand.contract;
                // A trial runs in a read, which PostgreSQL does not let write.
                if !is_same_line && mode != Replay::Trial && mode != Replay::Around(hand.number) {
                    rescored.push(hand.number);
                }
            }
        }
        change_log::announce_rescored(cx, row, &rescored)?;
    }
    let counted = row.tally.counted;
    write_sheet(row, &*scorer, counted);
    seen_cards::carry_over(cx, row, &*scorer, mode == Replay::Trial)?;
    Ok(any_differs)
}

/// Returns whether two lines say the same.
///
/// A summary is compared by meaning, since an earlier release may have written it without a newer field.
fn same_line(game: &dyn Rules, old: Option<&Json>, new: Option<&Json>) -> bool {
    let parts = |line: Option<&Json>| {
        let mut line: SheetHand = line?.parse().ok()?;
        Some((Hand { summary: line.summary.take(), fine: line.fine.take(), ..Hand::default() }, line))
    };
    old == new || parts(old).zip(parts(new)).is_some_and(|(old, new)| old.1 == new.1 && game.same_hand(&old.0, &new.0))
}

/// A start was accepted once, so if it is refused now, new options are the cause.
fn blame_options(mut error: Error) -> Error {
    if let Error::Refused(problem) = &mut error
        && problem.pointer.as_ref().is_some_and(|pointer| pointer.starts_with("/start"))
    {
        problem.message = say!("start-unfit", why = problem.message.clone());
    }
    error
}

fn past_the_end() -> Error {
    Code::Rules(crate::rules::Code::MatchFinished).because(say!("hand-past-end")).with_status(409)
}

fn score_again(scorer: &mut dyn Scorer, row: &HandRow, mode: Replay) -> Result<Scored> {
    let hand = Hand { dealer: Some(Seat(row.dealer as u8)), ..row.submitted.0.clone() };
    let scored = match (&row.line, &row.context) {
        // A correction is new input, and every other hand was accepted before.
        _ if mode == Replay::Around(row.number) => scorer.score(&hand),
        (Some(line), Some(context)) if matches!(mode, Replay::Around(_)) => {
            let line: SheetHand = line.parse().map_err(Error::internal)?;
            scorer.score_again(&hand, line.summary.as_ref(), Some(context))
        }
        _ => scorer.score_again(&hand, None, None),
    };
    scored.map_err(|refusal| match mode {
        Replay::Around(changed) if changed == row.number => refusal.into(),
        _ => Code::LaterHandInvalid
            .because(say!("later-hand-invalid", number = row.number, why = refusal.message))
            .showing("number", &row.number),
    })
}

fn write_line(hand: &mut HandRow, scored: Option<Scored>) -> Option<SheetHand> {
    hand.contract = scored.as_ref().and_then(|scored| scored.contract).map(Stored);
    hand.context = scored.as_ref().and_then(|scored| scored.context.clone()).map(Stored);
    let line = scored.map(|scored| SheetHand::new(hand.number as u32, scored));
    hand.line = line.as_ref().map(|line| Stored(Json::of(line)));
    line
}

fn write_sheet(row: &mut MatchRow, scorer: &dyn Scorer, counted: u32) {
    *row.tally = tally(scorer, counted);
    *row.state = scorer.state();
    *row.saved = scorer.save();
}
