//! The queue of a phone that was away: many hands and results in one write, each with an outcome of its own.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::hands::{self, NewHand};
use super::results::{self, NewResult};
use super::warnings::{self, Warning};
use super::{Edit, Match, locks};
use crate::model::{HandId, HistoryAction, MatchId, PlayerId, StoredResponse};
use crate::rules::{Hand, Points, Side};
use crate::service::etag::{Precondition, to_json};
use crate::service::{Action, Code, Cx, Error, Result, access, idempotency};
use crate::store::{self, Lock, matches, tournaments};

const MAX_ITEMS: usize = 1000;

/// Hands and results, in the order in which they were written.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Batch {
    #[schema(max_items = 1000)]
    pub items: Vec<BatchItem>,
}

/// One item of a batch: either a `hand` with its `number`, or a `result`.
#[derive(Debug, Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BatchItem {
    /// An id that the client makes, the same each time that the item is sent. A new hand keeps it as its `id`.
    pub id: HandId,
    pub match_id: MatchId,
    /// The players, by seat, that the item was written for.
    pub players: Vec<PlayerId>,
    #[schema(minimum = 1)]
    pub number: Option<i32>,
    pub hand: Option<Hand>,
    pub result: Option<BatchResult>,
    /// The `version` of the hand that the item corrects, or of the match whose result it corrects.
    pub replaces: Option<i32>,
    /// Why the item is recorded, for the match's history.
    pub reason: Option<String>,
}

/// A result from a paper sheet: at least one of `totals`, `places` and `forfeit`, by side.
#[derive(Clone, Debug, Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BatchResult {
    #[schema(value_type = Option<Vec<i64>>)]
    pub totals: Option<Vec<Points>>,
    #[schema(value_type = Option<Vec<u32>>)]
    pub places: Option<Vec<u8>>,
    pub forfeit: Option<Vec<Side>>,
}

/// What became of an item.
#[derive(Debug)]
pub enum ItemOutcome {
    Applied,
    Repeated,
    Refused(Error),
    /// The item was not tried, because the earlier item with this id, for the same match, was refused.
    Blocked(HandId),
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
    let reached = lock(cx, items.iter().map(|item| item.match_id).collect())?;
    let mut outcomes = Vec::new();
    let mut blocked = BTreeMap::new();
    for (index, item) in items.iter().enumerate() {
        let outcome = match blocked.get(&item.match_id) {
            Some(&by) => ItemOutcome::Blocked(by),
            None => match cx.attempt(true, |cx| apply(cx, item))? {
                Ok(outcome) => outcome,
                Err(error) if error.code().is_none_or(|code| code.status() >= 500) => return Err(error),
                Err(error) => {
                    blocked.insert(item.match_id, item.id);
                    ItemOutcome::Refused(error.under(&format!("/items/{index}")))
                }
            },
        };
        let warnings = match outcome {
            ItemOutcome::Applied | ItemOutcome::Repeated if item.result.is_some() => {
                warnings::of(&access::visible_match(cx, item.match_id)?, cx.language)?
            }
            _ => Vec::new(),
        };
        outcomes.push((item.id, outcome, warnings));
    }
    let matches = reached.into_iter().map(|id| Ok(Match::new(access::visible_match(cx, id)?, None)));
    Ok(Sent { outcomes, matches: matches.collect::<Result<_>>()? })
}

/// Locks the named matches that the actor reaches, and returns their ids.
///
/// Every lock is taken before any work and in one order, so that two batches cannot wait for each other.
fn lock(cx: &mut Cx, named: BTreeSet<MatchId>) -> Result<Vec<MatchId>> {
    access::admit(cx, Action::Play)?;
    let mut tables = Vec::new();
    let mut tournament_ids = BTreeSet::new();
    for id in named {
        if let Some(row) = access::find_match(cx, id, Action::Play, Lock::None)? {
            tables.push(id);
            tournament_ids.extend(row.tournament_id);
        }
    }
    for id in tournament_ids {
        tournaments::find(cx.db, id, Lock::Shared)?;
    }
    let mut locked = Vec::new();
    for id in tables {
        locked.extend(matches::find(cx.db, id, Lock::Exclusive)?.map(|row| row.id));
    }
    Ok(locked)
}

fn apply(cx: &mut Cx, item: &BatchItem) -> Result<ItemOutcome> {
    let edit = locks::for_append(cx, item.match_id, Action::Score)?;
    let id = item.match_id;
    let version = edit.row.version;
    let reason = item.reason.clone();
    let if_match = Precondition::from_header(item.replaces.map(|version| version.to_string()).as_deref());
    let players = Some(item.players.clone());
    match (&item.hand, item.number, &item.result) {
        (Some(hand), Some(number @ 1..), None) => {
            let new = NewHand { id: Some(item.id), players, reason, ..hand.clone().into() };
            if if_match.is_given() {
                return once(cx, item, |cx| correct(cx, id, number, &new, &if_match));
            }
            record(cx, edit, number, new)
        }
        (None, None, Some(result)) => once(cx, item, |cx| {
            let BatchResult { totals, places, forfeit } = result.clone();
            // A stale version is a conflict like any other, which shows both results.
            let if_match = if item.replaces == Some(version) { if_match } else { Precondition::NONE };
            let posted = results::post(cx, id, &NewResult { totals, places, forfeit, players, reason }, &if_match);
            Ok(posted.map_err(|error| within(error, "/result"))?.version != version)
        }),
        _ => Err(Error::invalid("", say!("batch-item-form"))),
    }
}

fn record(cx: &mut Cx, edit: Edit, number: i32, mut new: NewHand) -> Result<ItemOutcome> {
    let id = edit.row.id;
    // What happened to the hand or the seating after it arrived is no reason to refuse it now.
    if store::hands::number_of(cx.db, id, new.id.unwrap_or_default())? == Some(number) {
        if hands::find(cx, id, number)?.authorship.action != HistoryAction::HandRecorded {
            return Ok(ItemOutcome::Repeated);
        }
        new.players = None;
    }
    let scored = hands::record_in(cx, edit, Some(number), &new).map_err(|error| within(error, "/hand"))?;
    Ok(if scored.created { ItemOutcome::Applied } else { ItemOutcome::Repeated })
}

/// Corrects a hand, and returns whether that changed it.
fn correct(cx: &mut Cx, id: MatchId, number: i32, new: &NewHand, if_match: &Precondition) -> Result<bool> {
    let stored = hands::find(cx, id, number)?;
    let revision = stored.revision;
    if if_match.check(&revision.to_string()).is_err() {
        return Err(hands::conflict(stored, &new.hand())?);
    }
    Ok(hands::correct(cx, id, number, new, if_match).map_err(|error| within(error, "/hand"))?.hand.version != revision)
}

/// Applies an item only once, by keeping an idempotency record of it.
///
/// A correction or a result leaves no id behind, and when sent again must not undo what others have done since.
fn once(cx: &mut Cx, item: &BatchItem, change: impl FnOnce(&mut Cx) -> Result<bool>) -> Result<ItemOutcome> {
    let key = format!("item {}", item.id);
    if idempotency::claim(cx, &key, "", &to_json(item))?.is_some() {
        return Ok(ItemOutcome::Repeated);
    }
    let changed = change(cx)?;
    idempotency::keep(cx, &key, StoredResponse { status: 200, location: None, tag: None, body: None })?;
    Ok(if changed { ItemOutcome::Applied } else { ItemOutcome::Repeated })
}

/// Puts an error's pointer under `part` of the item, unless it is `/players` or `/reason`.
///
/// A request of its own has those two fields beside the others, whereas an item has them one level up.
fn within(error: Error, part: &str) -> Error {
    match &error {
        Error::Refused(problem) if matches!(problem.pointer.as_deref(), Some("/players" | "/reason")) => error,
        _ => error.under(part),
    }
}
