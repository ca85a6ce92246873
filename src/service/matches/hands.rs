//! Recording, correcting and striking out hands.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::scoring::{self, Replay};
use super::view::sheet_of;
use super::{Edit, history, locks, saving};
use crate::model::{Authorship, HandId, HistoryAction, MatchId, MatchStatus, PlayerId, Time};
use crate::rules::{self, Contract, Entry, Hand, Json, MatchSheet, Points, Seat, SheetHand};
use crate::service::competition::advancement::Advancement;
use crate::service::etag::Precondition;
use crate::service::paging::{Page, Paging};
use crate::service::{Action, Code, Cx, Error, Result, access, input};
use crate::store::hands::{self, HandRow};
use crate::store::{Stored, revisions};

/// The bytes allowed, for each side and once more, for what a stored hand has beside its submitted part.
const LINE_BYTES: usize = 512;

/// A hand to store: exactly one of `summary`, `record` and `fine`.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewHand {
    /// The client's own id. A hand with an id that the match already has is not added again.
    pub id: Option<HandId>,
    /// Who dealt, if not the seat that the rules name. A correction that leaves it out keeps the stored dealer.
    pub dealer: Option<Seat>,
    /// The outcome, in the game's own terms.
    pub summary: Option<Json>,
    /// The `deal` and the `moves`.
    pub record: Option<Json>,
    /// A `seat` and the `reason` that it is fined for.
    pub fine: Option<Json>,
    /// The players by seat that the hand was written for. If they have changed since, it is refused.
    pub players: Option<Vec<PlayerId>>,
    /// Why the hand is corrected, for the history.
    pub reason: Option<String>,
    /// When each move was made, if the service saw them made.
    #[serde(skip)]
    pub move_times: Vec<Option<Time>>,
}

impl NewHand {
    pub fn hand(&self) -> Hand {
        let [summary, record, fine] =
            [&self.summary, &self.record, &self.fine].map(|part| part.as_ref().map(input::minified));
        Hand { dealer: self.dealer, summary, record, fine }
    }
}

impl From<Hand> for NewHand {
    fn from(Hand { dealer, summary, record, fine }: Hand) -> NewHand {
        NewHand { dealer, summary, record, fine, ..NewHand::default() }
    }
}

/// A hand of a stored match.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct StoredHand {
    /// The hand's number in its match, from 1. Numbers never shift.
    pub number: i32,
    /// The client's own id, if it gave one.
    pub id: Option<HandId>,
    /// Whether the hand counts. It does not if it is struck out, or lies past the end of the match.
    pub counted: bool,
    pub struck: bool,
    pub dealer: Seat,
    /// The hand's outcome, as it was given or as derived from the record of a hand that counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<Json>,
    /// The deal and the moves, as they were submitted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fine: Option<Json>,
    /// The totals after this hand, by side, if the hand counts.
    #[schema(value_type = Option<Vec<i64>>)]
    pub totals: Option<Vec<Points>>,
    /// The hand's scoring entries, which add up to the change in totals.
    pub entries: Vec<Entry>,
    /// Who played a contract, which a sheet heads the hand's line with.
    #[serde(skip)]
    pub contract: Option<Contract>,
    /// When this version was written.
    pub recorded_at: Time,
    /// A number that rises when the hand is corrected or struck out. In quotes, it serves as the hand's `If-Match`.
    pub version: i32,
}

impl StoredHand {
    pub(in crate::service) fn new(row: HandRow) -> Result<StoredHand> {
        let line = row.line.as_ref().map(|line| line.parse()).transpose().map_err(Error::internal)?;
        Ok(StoredHand::with_line(row, line))
    }

    /// Returns the hand's outcome and its dealer, without any record.
    pub fn hand(&self) -> Hand {
        Hand { dealer: Some(self.dealer), summary: self.summary.clone(), record: None, fine: self.fine.clone() }
    }

    fn with_line(row: HandRow, line: Option<SheetHand>) -> StoredHand {
        let (derived, totals, entries) =
            line.map_or_else(Default::default, |it| (it.summary, Some(it.totals), it.entries));
        let Hand { summary, record, fine, .. } = row.submitted.0;
        StoredHand {
            number: row.number,
            id: row.client_id,
            counted: totals.is_some(),
            struck: row.struck,
            dealer: Seat(row.dealer as u8),
            summary: derived.or(summary),
            record,
            fine,
            totals,
            entries,
            contract: row.contract.map(|contract| contract.0),
            recorded_at: row.authorship.at,
            version: row.revision,
        }
    }
}

/// A hand, and where it leaves its match.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ScoredHand {
    pub hand: StoredHand,
    /// The match's status.
    pub status: MatchStatus,
    /// The match's sheet, without its hands.
    pub sheet: MatchSheet,
    /// Who should now be in a later round of a knockout.
    /// It is present only if the change touches a result and that round has other entries.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advancement: Option<Advancement>,
    /// Whether the hand is new, and not a repeat or a correction.
    #[serde(skip)]
    pub created: bool,
}

/// Stores hand `number`, or the next if none is given. Sending the same hand again changes nothing.
pub fn record(cx: &mut Cx, id: MatchId, number: Option<i32>, new: &NewHand) -> Result<ScoredHand> {
    let edit = locks::for_append(cx, id, Action::Score)?;
    record_in(cx, edit, number, new).map_err(|error| error.about_match(id))
}

pub(in crate::service) fn record_in(
    cx: &mut Cx,
    mut edit: Edit,
    number: Option<i32>,
    new: &NewHand,
) -> Result<ScoredHand> {
    edit.check_seating(new.players.as_deref())?;
    let match_id = edit.row.id;
    let next = edit.row.hand_count + 1;
    let hand = new.hand();
    let known = new.id.map(|id| hands::number_of(cx.db, match_id, id)).transpose()?.flatten();
    let wanted = number.or(known).unwrap_or(next);
    if known.is_some() || wanted < next {
        let stored = find(cx, match_id, known.unwrap_or(wanted))?;
        if stored.number == wanted && says_the_same(&edit, &stored, &hand) {
            return answer(cx, edit, stored);
        }
        return Err(conflict(stored, &hand)?);
    }
    edit.check_is_next(wanted)?;
    let authorship = cx.authorship(HistoryAction::HandRecorded, input::reason(new.reason.as_deref())?)?;
    let mut row = HandRow {
        match_id,
        number: next,
        client_id: new.id,
        revision: edit.next_revision(),
        dealer: 0,
        struck: false,
        size: size(&edit, &hand),
        contract: None,
        line: None,
        context: None,
        authorship: Stored(Authorship { move_times: new.move_times.clone(), ..authorship }),
        submitted: Stored(hand),
    };
    let line = scoring::extend(&mut edit, &mut row)?;
    edit.row.hand_count = next;
    hands::insert(cx.db, &row)?;
    saved(cx, edit, StoredHand::with_line(row, line), true)
}

/// Returns the refusal that shows both the stored hand and the submitted one.
pub(super) fn conflict(stored: HandRow, submitted: &Hand) -> Result<Error> {
    let key = if stored.struck { "hand-struck" } else { "hand-conflict" };
    let conflict = Code::HandConflict.because(say!(key, number = stored.number));
    Ok(conflict.showing("stored", &StoredHand::new(stored)?).showing("submitted", submitted))
}

impl Edit {
    pub(super) fn check_takes_hands(&self) -> Result<()> {
        self.check_not_cancelled()?;
        if self.row.status == MatchStatus::Finished {
            return Err(Code::Rules(rules::Code::MatchFinished).because(say!("match-takes-no-hands")).with_status(409));
        }
        Ok(())
    }

    /// Checks that a new hand can have this number.
    pub(super) fn check_is_next(&self, number: i32) -> Result<()> {
        self.check_takes_hands()?;
        let next = self.row.hand_count + 1;
        if number > next {
            Err(Code::HandGap.because(say!("hand-gap", next = next)).showing("next", &next))
        } else if next as usize > rules::MAX_HANDS {
            Err(Code::TOO_LARGE.because(say!("too-many-hands-stored", most = rules::MAX_HANDS)))
        } else if self.row.decisions.in_play {
            Err(Code::HandInPlay.error())
        } else {
            Ok(())
        }
    }
}

pub(super) fn says_the_same(edit: &Edit, stored: &HandRow, hand: &Hand) -> bool {
    let same_dealer = hand.dealer.is_none_or(|dealer| i32::from(dealer.0) == stored.dealer);
    !stored.struck && same_dealer && edit.game.same_hand(&Hand { dealer: None, ..stored.submitted.0.clone() }, hand)
}

fn size(edit: &Edit, hand: &Hand) -> i32 {
    let parts = [&hand.summary, &hand.record, &hand.fine].into_iter().flatten();
    (parts.map(|part| part.as_str().len()).sum::<usize>() + LINE_BYTES * (1 + edit.row.tally.sides.len())) as i32
}

/// Replaces a hand, or brings back one that was struck out, and scores the later ones again.
pub fn correct(cx: &mut Cx, id: MatchId, number: i32, new: &NewHand, if_match: &Precondition) -> Result<ScoredHand> {
    let (edit, stored) = amend(cx, id, number, if_match)?;
    edit.check_seating(new.players.as_deref())?;
    let hand = new.hand();
    if says_the_same(&edit, &stored, &hand) {
        return answer(cx, edit, stored);
    }
    let changed = HandRow {
        dealer: hand.dealer.map_or(stored.dealer, |dealer| dealer.0.into()),
        struck: false,
        size: size(&edit, &hand),
        authorship: Stored(cx.authorship(HistoryAction::HandCorrected, input::reason(new.reason.as_deref())?)?),
        submitted: Stored(hand),
        ..stored.clone()
    };
    replace(cx, edit, stored, changed)
}

pub fn strike(
    cx: &mut Cx,
    id: MatchId,
    number: i32,
    reason: Option<&str>,
    if_match: &Precondition,
) -> Result<ScoredHand> {
    let (edit, stored) = amend(cx, id, number, if_match)?;
    if stored.struck {
        return answer(cx, edit, stored);
    }
    let move_times = stored.authorship.move_times.clone();
    let authorship =
        Stored(Authorship { move_times, ..cx.authorship(HistoryAction::HandStruck, input::reason(reason)?)? });
    let changed = HandRow { struck: true, authorship, ..stored.clone() };
    replace(cx, edit, stored, changed)
}

fn amend(cx: &mut Cx, id: MatchId, number: i32, if_match: &Precondition) -> Result<(Edit, HandRow)> {
    let edit = locks::for_amendment(cx, id, Action::Score)?;
    let stored = find(cx, id, number)?;
    if !if_match.is_given() {
        return Err(Code::TagRequired.error());
    }
    if_match.check(&stored.revision.to_string())?;
    edit.check_not_cancelled()?;
    Ok((edit, stored))
}

fn replace(cx: &mut Cx, mut edit: Edit, stored: HandRow, changed: HandRow) -> Result<ScoredHand> {
    let match_id = stored.match_id;
    let number = stored.number;
    revisions::insert(cx.db, match_id, stored.revision, stored.size, history::event_of(stored))?;
    hands::update_submitted(cx.db, &HandRow { revision: edit.next_revision(), context: None, ..changed })?;
    scoring::replay(cx, &mut edit, Replay::Around(number)).map_err(|error| error.about_match(match_id))?;
    edit.keep_finished_if_past();
    let row = find(cx, match_id, number)?;
    answer(cx, edit, row)
}

/// Saves the edit, and returns a hand that was stored already with where it leaves its match.
pub(super) fn answer(cx: &mut Cx, edit: Edit, hand: HandRow) -> Result<ScoredHand> {
    saved(cx, edit, StoredHand::new(hand)?, false)
}

fn saved(cx: &mut Cx, edit: Edit, hand: StoredHand, created: bool) -> Result<ScoredHand> {
    let (row, advancement) = saving::save(cx, edit, Some(hand.number))?;
    let sheet = sheet_of(&row, None);
    Ok(ScoredHand { hand, status: row.status, sheet, advancement, created })
}

pub(in crate::service) fn find(cx: &mut Cx, id: MatchId, number: i32) -> Result<HandRow> {
    hands::find(cx.db, id, number)?.ok_or_else(|| Error::no_such("hand"))
}

pub fn get(cx: &mut Cx, id: MatchId, number: i32) -> Result<StoredHand> {
    access::match_label(cx, id, Action::ReadMatch)?;
    StoredHand::new(find(cx, id, number)?)
}

pub fn list(cx: &mut Cx, id: MatchId, paging: &Paging) -> Result<Page<StoredHand>> {
    access::match_label(cx, id, Action::ReadMatch)?;
    let from: i32 = paging.from()?;
    let mut sizes = hands::sizes(cx.db, id)?;
    sizes.retain(|hand| hand.number >= from);
    let (fitting, rest) = sizes.split_at(paging.fitting(sizes.iter().map(|hand| hand.size)));
    let rows = hands::range(cx.db, id, from..=fitting.last().map_or(0, |hand| hand.number))?;
    let items = rows.into_iter().map(StoredHand::new).collect::<Result<_>>()?;
    Ok(Page { items, next_cursor: rest.first().map(|hand| hand.number.to_string()) })
}
