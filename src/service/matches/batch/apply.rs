//! Carries out one item of a batch, so that sending it again changes nothing.

use super::item::{BatchGuest, BatchItem, BatchMatch, BatchResult, ItemOutcome, Replaced, Task, Work};
use crate::model::{HandId, HistoryAction, MatchId, Membership, PlayerId, StoredResponse};
use crate::rules::Hand;
use crate::service::etag::{Precondition, to_json};
use crate::service::idempotency::Holder;
use crate::service::matches::hands::{self, NewHand, StoredHand};
use crate::service::matches::results::{self, NewResult, Remark};
use crate::service::matches::{self, NewMatch, locks};
use crate::service::players::{self, NewPlayer};
use crate::service::{Action, Code, Cx, Error, Result, access};
use crate::store::hands::HandRow;
use crate::store::{self, Lock};

/// What an item did the first time.
struct Done {
    is_change: bool,
    /// The version in which it left its hand, which a later item may replace.
    hand_version: Option<i32>,
}

impl Done {
    fn changing(is_change: bool) -> Done {
        Done { is_change, hand_version: None }
    }

    fn outcome(self) -> ItemOutcome {
        if self.is_change { ItemOutcome::Applied } else { ItemOutcome::Repeated }
    }
}

/// `kept` gives the players that the item's have been merged into, if any have.
pub(super) fn apply(cx: &mut Cx, item: &BatchItem, kept: Option<&[PlayerId]>) -> Result<ItemOutcome> {
    let (id, players, work) = match item.task()? {
        Task::Guest(guest) => {
            access::admit(cx, Action::Host)?;
            return once(cx, item, |cx| create_guest(cx, PlayerId(item.id.0), guest));
        }
        Task::AtTable { id, players, work } => (id, kept.unwrap_or(players), work),
    };
    let reason = item.reason.clone();
    let new_hand = |hand: &Hand| NewHand {
        id: Some(item.id),
        players: Some(players.to_vec()),
        reason: item.reason.clone(),
        ..hand.clone().into()
    };
    // Even a repeat is refused to a caller who has no such right.
    match work {
        Work::Create(_) => access::admit(cx, Action::Host)?,
        Work::Record(..) => {}
        _ => _ = access::match_label(cx, id, Action::Score)?,
    }
    match work {
        Work::Create(new) => once(cx, item, |cx| create_match(cx, id, players, new)),
        Work::Record(number, hand) => record(cx, item, id, number, new_hand(hand)),
        Work::Correct(number, hand, replaced) => {
            once(cx, item, |cx| correct(cx, id, number, &new_hand(hand), replaced))
        }
        Work::Strike(number, replaced) => once(cx, item, |cx| {
            locks::for_append(cx, id, Action::Score)?.check_seating(Some(players))?;
            strike(cx, id, number, reason.as_deref(), replaced)
        }),
        Work::Result(result) => once(cx, item, |cx| {
            let version = access::match_label(cx, id, Action::Score)?.version;
            let BatchResult { totals, places, forfeit } = result.clone();
            // A stale version is a conflict like any other, which shows both results.
            let if_match = item.replaces.filter(|&it| it == version).map_or(Precondition::NONE, Precondition::version);
            let new = NewResult { totals, places, forfeit, players: Some(players.to_vec()), reason };
            let posted = results::post(cx, id, &new, &if_match).map_err(|error| within(error, "/result"))?;
            Ok(Done::changing(posted.version != version))
        }),
        Work::Finish => once(cx, item, |cx| {
            let edit = locks::for_append(cx, id, Action::Host)?;
            edit.check_seating(Some(players))?;
            let finished = results::finish(cx, id, Remark { reason }, &Precondition::NONE)?;
            Ok(Done::changing(finished.version != edit.row.version))
        }),
    }
}

fn create_guest(cx: &mut Cx, id: PlayerId, guest: &BatchGuest) -> Result<Done> {
    let club = access::club(cx, Action::Host)?;
    // The item has come before, though longer ago than is remembered.
    let own = access::own_player(cx);
    let stored = store::players::find(cx.db, id)?.filter(|row| row.club_id == club && row.added_by == own);
    if stored.is_some_and(|row| row.membership == Membership::Guest && row.names().any(|it| it == guest.name.trim())) {
        return Ok(Done::changing(false));
    }
    let new = NewPlayer {
        id: Some(id),
        guest: true,
        external_id: guest.external_id.clone(),
        metadata: guest.metadata.clone(),
        ..NewPlayer::named(&guest.name)
    };
    players::create(cx, new).map_err(|error| within(error, "/guest")).map(|_| Done::changing(true))
}

fn create_match(cx: &mut Cx, id: MatchId, players: &[PlayerId], new: &BatchMatch) -> Result<Done> {
    // The item has come before, though longer ago than is remembered.
    let stored = access::find_match(cx, id, Action::Host, Lock::None)?;
    if stored.is_some_and(|row| row.game == new.game && row.lineup.players == players) {
        return Ok(Done::changing(false));
    }
    let new = new.clone();
    let new = NewMatch {
        id: Some(id),
        game: new.game,
        players: players.to_vec(),
        preset: new.preset,
        options: new.options,
        start: new.start,
        hand_limit: new.hand_limit,
        move_seconds: new.move_seconds,
        played_at: new.played_at,
        name: new.name,
        public: new.public.unwrap_or(false),
        rated: new.rated,
        external_id: new.external_id,
        metadata: new.metadata,
    };
    match matches::create(cx, new) {
        Ok(_) => Ok(Done::changing(true)),
        Err(error) if error.code() == Some(Code::IdTaken) => Err(error.at("/match_id")),
        Err(error) => Err(within(error, "/match")),
    }
}

fn record(cx: &mut Cx, item: &BatchItem, id: MatchId, number: i32, mut new: NewHand) -> Result<ItemOutcome> {
    let edit = locks::for_append(cx, id, Action::Score)?;
    let is_taken = number <= edit.row.hand_count;
    let write = |cx: &mut Cx, new: &NewHand| {
        let scored = hands::record_in(cx, edit, Some(number), new).map_err(|error| within(error, "/hand"))?;
        Ok(Done { is_change: scored.created, hand_version: Some(scored.hand.version) })
    };
    if store::hands::number_of(cx.db, id, item.id)? == Some(number) {
        // What happened to the hand or the seating after it arrived is no reason to refuse it now.
        if hands::find(cx, id, number)?.authorship.action != HistoryAction::HandRecorded {
            return Ok(ItemOutcome::Repeated);
        }
        new.players = None;
    } else if is_taken {
        // If another phone has sent the same hand, that has the other's id, so this one is remembered as corrections
        // are.
        return once(cx, item, |cx| write(cx, &new));
    }
    write(cx, &new).map(Done::outcome)
}

fn correct(cx: &mut Cx, id: MatchId, number: i32, new: &NewHand, replaced: Replaced) -> Result<Done> {
    let stored = hands::find(cx, id, number)?;
    let before = stored.revision;
    // Two phones that make the same correction do not disagree.
    let edit = locks::for_append(cx, id, Action::Score)?;
    if !hands::says_the_same(&edit, &stored, &new.hand()) && !is_as_written(cx, &stored, replaced)? {
        return Err(hands::conflict(stored, &new.hand())?);
    }
    let corrected = hands::correct(cx, id, number, new, &Precondition::version(before));
    let version = corrected.map_err(|error| within(error, "/hand"))?.hand.version;
    Ok(Done { is_change: version != before, hand_version: Some(version) })
}

fn strike(cx: &mut Cx, id: MatchId, number: i32, reason: Option<&str>, replaced: Replaced) -> Result<Done> {
    let stored = hands::find(cx, id, number)?;
    let before = stored.revision;
    if !stored.struck && !is_as_written(cx, &stored, replaced)? {
        let conflict = Code::HandConflict.because(say!("hand-conflict", number = number));
        return Err(conflict.showing("stored", &StoredHand::new(stored)?));
    }
    let version = hands::strike(cx, id, number, reason, &Precondition::version(before))?.hand.version;
    Ok(Done { is_change: version != before, hand_version: Some(version) })
}

/// Returns whether a hand is still the version that an item was written for.
fn is_as_written(cx: &mut Cx, hand: &HandRow, replaced: Replaced) -> Result<bool> {
    Ok(match replaced {
        Replaced::Version(version) => version == hand.revision,
        Replaced::WrittenBy(item) if hand.client_id == Some(item) => {
            hand.authorship.action == HistoryAction::HandRecorded
        }
        Replaced::WrittenBy(item) => {
            let left = holder(cx)?.stored(cx, &record_key(item))?.and_then(|record| record.tag);
            let version = left.as_ref().and_then(|left| left.strip_prefix(&place(hand.match_id, hand.number)));
            let unknown = || Error::invalid("/replaces_item", say!("batch-item-unknown", number = hand.number));
            version.ok_or_else(unknown)? == hand.revision.to_string()
        }
    })
}

fn record_key(item: HandId) -> String {
    format!("item {item}")
}

/// Returns how the record of an item that wrote this hand begins. The version that it left follows.
fn place(id: MatchId, number: i32) -> String {
    format!("{id} {number} ")
}

/// The club holds the records, so that a phone which has been given a new link still repeats nothing.
fn holder(cx: &Cx) -> Result<Holder> {
    Ok(Holder::club(access::actor(cx, Action::Play)?.club))
}

/// Applies an item only once, by keeping an idempotency record of it.
///
/// Most items leave no id behind, and none may undo what others have done since it first arrived.
fn once(cx: &mut Cx, item: &BatchItem, change: impl FnOnce(&mut Cx) -> Result<Done>) -> Result<ItemOutcome> {
    let key = record_key(item.id);
    // The first release kept its records with the caller's key.
    let holder = if Holder::caller(cx).stored(cx, &key)?.is_some() { Holder::caller(cx) } else { holder(cx)? };
    match holder.claim(cx, &key, "", &to_json(item)) {
        Ok(None) => {}
        Ok(Some(_)) => return Ok(ItemOutcome::Repeated),
        Err(error) if error.code() == Some(Code::IdempotencyMismatch) => {
            return Err(Code::IdempotencyMismatch.because(say!("batch-id-reused")).at("/id"));
        }
        Err(error) => return Err(error),
    }
    let done = change(cx)?;
    let hand = item.match_id.zip(item.number).zip(done.hand_version);
    let tag = hand.map(|((id, number), version)| format!("{}{version}", place(id, number)));
    holder.keep(cx, &key, StoredResponse { status: 200, location: None, tag, body: None })?;
    Ok(done.outcome())
}

/// Puts an error's pointer under `part` of the item, unless it leads to a field of the item itself.
///
/// A request of its own has those fields beside the others, whereas an item has them one level up.
fn within(error: Error, part: &str) -> Error {
    let is_items_own = |pointer: &str| matches!(pointer.split('/').nth(1), Some("id" | "players" | "reason"));
    match &error {
        Error::Refused(problem) if problem.pointer.as_deref().is_some_and(is_items_own) => error,
        _ => error.under(part),
    }
}
