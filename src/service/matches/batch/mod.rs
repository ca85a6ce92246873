//! The queue of a phone that was away: many items in one write, each with an outcome of its own.

mod apply;
mod item;

use std::collections::{BTreeSet, HashMap};

use serde::Deserialize;
use utoipa::ToSchema;

use self::item::BatchItem;
pub use self::item::ItemOutcome;
use super::Match;
use super::warnings::{self, Warning};
use crate::model::{HandId, MatchId, PlayerId};
use crate::service::{Action, Code, Cx, Error, Result, access};
use crate::store::{Lock, matches, players, tournaments};

const MAX_ITEMS: usize = 1000;

/// Guests, matches, hands and results, in the order in which they were written.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Batch {
    #[schema(max_items = 1000)]
    pub items: Vec<BatchItem>,
}

pub struct Sent {
    /// Each item's id, outcome and any warnings, in the order of the items.
    pub outcomes: Vec<(HandId, ItemOutcome, Vec<Warning>)>,
    /// Each match that was named and that the actor reaches, without its hands.
    pub matches: Vec<Match>,
}

pub fn send(cx: &mut Cx, Batch { items }: Batch) -> Result<Sent> {
    if items.len() > MAX_ITEMS {
        return Err(Code::TOO_LARGE.because(say!("list-too-long", name = "items", most = MAX_ITEMS)).at("/items"));
    }
    let named = BTreeSet::from_iter(items.iter().filter_map(|item| item.match_id));
    lock(cx, &named)?;
    // No answer of a batch tells what an item does to a knockout.
    cx.check_advancement_afterwards();
    let mut outcomes = Vec::new();
    let mut blockers = Blockers::default();
    let mut merges = None;
    for (index, item) in items.iter().enumerate() {
        let outcome = match blockers.of(item) {
            Some(by) => ItemOutcome::Blocked(by),
            None => match attempt(cx, item, &mut merges)? {
                Ok(outcome) => outcome,
                Err(error) if error.code().is_none_or(|code| code.status() >= 500) => return Err(error),
                Err(error) => ItemOutcome::Refused(error.under(&format!("/items/{index}"))),
            },
        };
        blockers.note(item, &outcome);
        let warnings = match (&outcome, item.match_id) {
            (ItemOutcome::Applied | ItemOutcome::Repeated, Some(id)) if item.result.is_some() => {
                warnings::of(&access::visible_match(cx, id)?, cx.language)?
            }
            _ => Vec::new(),
        };
        outcomes.push((item.id, outcome, warnings));
    }
    let mut matches = Vec::new();
    for id in named {
        matches.extend(access::find_match(cx, id, Action::Play, Lock::None)?.map(|row| Match::new(cx, row, None)));
    }
    Ok(Sent { outcomes, matches })
}

/// Applies an item or undoes it. One that names a player who has been merged meanwhile, as a guest often is, is tried
/// again for the kept player. `merges` is loaded when it is first needed.
fn attempt(
    cx: &mut Cx,
    item: &BatchItem,
    merges: &mut Option<HashMap<PlayerId, PlayerId>>,
) -> Result<Result<ItemOutcome>> {
    let outcome = cx.attempt(true, |cx| apply::apply(cx, item, None))?;
    let is_about_players = |error: &Error| matches!(error.code(), Some(Code::SeatingChanged | Code::NotFound));
    let Some(named) = item.players.as_ref().filter(|_| outcome.as_ref().is_err_and(is_about_players)) else {
        return Ok(outcome);
    };
    let merges = match merges {
        Some(merges) => merges,
        None => {
            let club = access::actor(cx, Action::Play)?.club;
            let rows = players::with_other_names(cx.db, club)?;
            merges.insert(rows.iter().flat_map(|row| row.other_names.merged.iter().map(|&id| (id, row.id))).collect())
        }
    };
    let kept = Vec::from_iter(named.iter().map(|id| *merges.get(id).unwrap_or(id)));
    if kept == *named { Ok(outcome) } else { cx.attempt(true, |cx| apply::apply(cx, item, Some(&kept))) }
}

/// The items that were not stored, by what later items need of them.
#[derive(Default)]
struct Blockers {
    matches: HashMap<MatchId, HandId>,
    guests: HashMap<PlayerId, HandId>,
}

impl Blockers {
    fn of(&self, item: &BatchItem) -> Option<HandId> {
        let of_match = item.match_id.and_then(|id| self.matches.get(&id));
        of_match.or_else(|| item.players.iter().flatten().find_map(|id| self.guests.get(id))).copied()
    }

    fn note(&mut self, item: &BatchItem, outcome: &ItemOutcome) {
        let by = match outcome {
            ItemOutcome::Applied | ItemOutcome::Repeated => return,
            ItemOutcome::Refused(_) => item.id,
            ItemOutcome::Blocked(by) => *by,
        };
        self.matches.extend(item.match_id.map(|id| (id, by)));
        self.guests.extend(item.guest.as_ref().map(|_| (PlayerId(item.id.0), by)));
    }
}

/// Locks the named matches that the actor reaches.
///
/// Every lock is taken before any work and in one order, so that two batches cannot wait for each other.
fn lock(cx: &mut Cx, named: &BTreeSet<MatchId>) -> Result<()> {
    access::admit(cx, Action::Play)?;
    let mut tables = Vec::new();
    let mut tournament_ids = BTreeSet::new();
    for &id in named {
        if let Some(row) = access::find_match(cx, id, Action::Play, Lock::None)? {
            tables.push(id);
            tournament_ids.extend(row.tournament_id);
        }
    }
    for id in tournament_ids {
        tournaments::find(cx.db, id, Lock::Shared)?;
    }
    for id in tables {
        matches::find(cx.db, id, Lock::Exclusive)?;
    }
    Ok(())
}
