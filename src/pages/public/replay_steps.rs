//! A recorded hand set back to its deal, and cut into the steps of its replay.

use std::ops::Range;

use super::sheet::LoadedMatch;
use crate::pages::common::felt::is_open_trick;
use crate::rules::tableau::LastTrick;
use crate::rules::{Json, LiveHand, Scorer, Viewer};
use crate::service::matches::hands::StoredHand;
use crate::service::matches::play::{PlayRecord, no_deal};
use crate::service::{Error, Result};
use crate::text::Language;

pub struct Rewound {
    /// The record's moves, with any that it leaves out put in.
    pub moves: Vec<Move>,
    /// Whether the record has the whole deal. Otherwise each seat holds what it will use.
    pub has_deal: bool,
    /// The hand before its first move, or `None` if a record that does not count no longer fits the sheet.
    start: Option<Box<dyn LiveHand>>,
}

pub struct Move {
    pub made: Json,
    pub is_forced: bool,
}

pub struct Step {
    pub moves: Range<usize>,
    /// The trick or the bout, if the step is one.
    pub trick: Option<LastTrick>,
}

impl Rewound {
    pub fn of(sheet: &LoadedMatch, hand: &StoredHand) -> Result<Rewound> {
        let record = hand.record.as_ref().ok_or_else(|| Error::no_such("hand"))?;
        let PlayRecord { deal, moves, forced } = serde_json::from_str(record.as_str()).map_err(Error::internal)?;
        let marked = |(number, made)| Move { made, is_forced: forced.binary_search(&number).is_ok() };
        let mut moves = Vec::from_iter((1..).zip(moves).map(marked));
        let scorer = sheet_before(sheet, hand);
        for (index, made) in scorer.iter().flat_map(|it| it.unwritten_moves(hand.dealer, record)).rev() {
            moves.insert(index, Move { made, is_forced: false });
        }
        let deal = deal.unwrap_or_else(no_deal);
        let has_deal = scorer.as_ref().is_none_or(|it| it.standing().finished || it.begin(hand.dealer, &deal).is_ok());
        Ok(Rewound { moves, has_deal, start: scorer.and_then(|it| it.rewind(hand.dealer, record).ok()) })
    }

    /// Returns the hand after so many moves.
    pub fn after(&self, count: usize) -> Option<Box<dyn LiveHand>> {
        let mut hand = self.start.as_ref()?.clone_box();
        self.moves[..count].iter().try_for_each(|it| hand.apply(&it.made).map(drop)).ok()?;
        Some(hand)
    }

    /// Cuts the hand into steps, after its deal. With tricks, a step is a trick or the moves between two. Without, each
    /// move is one.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = vec![Step { moves: 0..0, trick: None }];
        let mut end_step = |end: usize, trick| {
            let start = steps.last().map_or(0, |step| step.moves.end);
            steps.extend((start < end).then_some(Step { moves: start..end, trick }));
        };
        let mut hand = self.after(0);
        let mut tricks = 0;
        // The index of the move that began the open trick.
        let mut opened = None;
        for (index, it) in self.moves.iter().enumerate() {
            let Some(hand) = hand.as_mut().and_then(|hand| hand.apply(&it.made).is_ok().then_some(hand)) else { break };
            let mut table = hand.table(Viewer::Referee, Language::default());
            if let Some(last) = table.last_trick.take().filter(|last| last.number > tricks) {
                tricks = last.number;
                end_step(opened.take().unwrap_or(index), None);
                end_step(index + 1, Some(last));
            }
            opened = table.zones.iter().any(is_open_trick).then(|| opened.unwrap_or(index));
        }
        let first_end = if tricks > 0 { self.moves.len() } else { 1 };
        (first_end..=self.moves.len()).for_each(|end| end_step(end, None));
        steps
    }
}

/// Returns the sheet as it was before this hand.
fn sheet_before(sheet: &LoadedMatch, hand: &StoredHand) -> Option<Box<dyn Scorer>> {
    let table = &sheet.table;
    let mut scorer = sheet.game.open_at(sheet.seats.len() as u8, &table.sheet.options, table.start.as_ref()).ok()?;
    for it in sheet.hands.iter().filter(|it| it.counted && it.number < hand.number) {
        scorer.score_again(&it.hand(), None, None).ok()?;
    }
    Some(scorer)
}
