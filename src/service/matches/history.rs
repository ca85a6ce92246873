//! Every version of a match's hands and result: who, when and why.

use crate::model::{HistoryEvent, MatchId};
use crate::rules::{Hand, Seat};
use crate::service::paging::{Page, Paging};
use crate::service::players::Names;
use crate::service::{Action, Cx, Result, access};
use crate::store::hands::{self, HandRow};
use crate::store::{Lock, revisions};

pub(super) fn event_of(row: HandRow) -> HistoryEvent {
    let hand = Hand { dealer: Some(Seat(row.dealer as u8)), ..row.submitted.0 };
    HistoryEvent { number: Some(row.number), hand: Some(hand), ..row.authorship.0.into() }
}

/// Lists the steps of a match's history, oldest first.
pub fn list(cx: &mut Cx, id: MatchId, paging: &Paging) -> Result<Page<HistoryEvent>> {
    let row = access::match_row(cx, id, Action::ReadHistory, Lock::None)?;
    let from: i32 = paging.from()?;
    // The present version of each hand is kept with the hand, and the rest among the revisions.
    let present = hands::sizes(cx.db, id)?.into_iter().filter(|hand| hand.revision >= from);
    let mut steps: Vec<_> = present.map(|hand| (hand.revision, hand.size, Some(hand.number))).collect();
    steps.extend(revisions::sizes(cx.db, id, from, paging.rows())?.into_iter().map(|(at, size)| (at, size, None)));
    steps.sort_unstable();
    let (fitting, rest) = steps.split_at(paging.fitting(steps.iter().map(|step| step.1)));

    let past = revisions::range(cx.db, id, from..=fitting.last().map_or(0, |step| step.0))?;
    let mut events: Vec<_> = past.into_iter().map(|(revision, event)| (revision, event.0)).collect();
    let numbers: Vec<i32> = fitting.iter().filter_map(|step| step.2).collect();
    events.extend(hands::numbered(cx.db, id, &numbers)?.into_iter().map(|hand| (hand.revision, event_of(hand))));
    events.sort_unstable_by_key(|&(revision, _)| revision);
    let mut items = Vec::from_iter(events.into_iter().map(|(_, event)| event));
    let names = Names::seen_from(cx, &row, &Vec::from_iter(items.iter().filter_map(|event| event.by.player_id)))?;
    for by in items.iter_mut().map(|event| &mut event.by) {
        if let Some(player) = by.player_id.filter(|&player| !names.is_deleted(player)) {
            by.name = names.get(player).name;
        }
    }
    Ok(Page { items, next_cursor: rest.first().map(|step| step.0.to_string()) })
}
