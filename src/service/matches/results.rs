//! Ending a match by other means than its hands, and taking that back.

use serde::Deserialize;
use utoipa::ToSchema;

use super::rows::{check_seat, is_played_out};
use super::{Edit, Match, locks, saving, warnings};
use crate::model::{HistoryAction, HistoryEvent, MatchId, MatchStatus, PlayerId, PostedResult};
use crate::rules::{self, MAX_TOTAL, Points, Seat, Side};
use crate::service::competition::places;
use crate::service::etag::Precondition;
use crate::service::{Action, Code, Cx, Error, Result, access, input};

/// A result from a paper sheet: at least one of `totals`, `places` and `forfeit`.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewResult {
    /// The final totals, by side.
    #[schema(value_type = Option<Vec<i64>>, example = json!([1005, 640, 385]))]
    pub totals: Option<Vec<Points>>,
    /// The places by side, counted from 1, for when the totals do not tell them.
    #[schema(value_type = Option<Vec<u32>>)]
    pub places: Option<Vec<u8>>,
    /// The sides that forfeit. They place last.
    pub forfeit: Option<Vec<Side>>,
    /// The players by seat that the result was written for. If they have changed since, it is refused.
    pub players: Option<Vec<PlayerId>>,
    /// Why the result is handed in, for the match's history.
    pub reason: Option<String>,
}

/// Why something is done, for the history.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Remark {
    #[schema(example = "The hall closes")]
    pub reason: Option<String>,
}

impl NewResult {
    pub(in crate::service) fn checked(&self, sides: usize) -> Result<PostedResult> {
        let mut forfeit = self.forfeit.clone().unwrap_or_default();
        if self.totals.is_none() && self.places.is_none() && forfeit.is_empty() {
            return Err(Error::invalid("/totals", say!("result-empty")));
        }
        let lengths =
            [("/totals", self.totals.as_ref().map(Vec::len)), ("/places", self.places.as_ref().map(Vec::len))];
        if let Some(&(pointer, _)) = lengths.iter().find(|(_, length)| length.is_some_and(|length| length != sides)) {
            return Err(Error::invalid(pointer, say!("result-sides", name = &pointer[1..], sides = sides)));
        }
        let refuse = |list: &str, index: usize, least: i64, most: i64| {
            let message = say!("out-of-range", name = list.to_owned(), least = least, most = most);
            Err(Error::invalid(format!("/{list}/{index}"), message))
        };
        if let Some(index) = self.totals.iter().flatten().position(|total| !(-MAX_TOTAL..=MAX_TOTAL).contains(total)) {
            return refuse("totals", index, -MAX_TOTAL, MAX_TOTAL);
        } else if let Some(index) =
            self.places.iter().flatten().position(|&place| !(1..=sides).contains(&usize::from(place)))
        {
            return refuse("places", index, 1, sides as i64);
        } else if let Some(index) = forfeit.iter().position(|side| side.index() >= sides) {
            return refuse("forfeit", index, 0, sides as i64 - 1);
        }
        forfeit.sort_unstable();
        forfeit.dedup();
        Ok(PostedResult { totals: self.totals.clone(), places: self.places.clone(), forfeit })
    }
}

/// Stores a match's result. Sending the same result again changes nothing, and another one needs the match's `ETag`.
pub fn post(cx: &mut Cx, id: MatchId, new: &NewResult, if_match: &Precondition) -> Result<Match> {
    let mut edit = locks::for_amendment(cx, id, Action::Score)?;
    edit.check(if_match)?;
    edit.check_seating(new.players.as_deref())?;
    edit.check_not_cancelled()?;
    let result = new.checked(edit.row.tally.sides.len())?;
    if let Some(stored) = edit.row.decisions.result.as_ref().filter(|&stored| *stored != result && !if_match.is_given())
    {
        return Err(Code::ResultConflict.error().showing("stored", stored).showing("submitted", &result));
    }
    edit.post(cx, result, input::reason(new.reason.as_deref())?)?;
    let warnings = warnings::of(&edit.row, cx.language)?;
    Ok(Match { warnings, ..saving::save_and_show(cx, edit)? })
}

impl Edit {
    pub fn post(&mut self, cx: &mut Cx, result: PostedResult, reason: Option<String>) -> Result<()> {
        if self.row.decisions.result.as_ref() == Some(&result) {
            return Ok(());
        }
        self.check_sum(&result)?;
        self.post_with_any_sum(cx, result, reason)
    }

    fn check_sum(&self, result: &PostedResult) -> Result<()> {
        let wanted = self.game.result_sum(&self.row.setup.options);
        match wanted.zip(result.sum()).filter(|(wanted, sum)| wanted != sum) {
            Some((wanted, sum)) => Err(Error::invalid("/totals", say!("result-sum", sum = sum, wanted = wanted))),
            None => Ok(()),
        }
    }

    pub fn post_with_any_sum(&mut self, cx: &mut Cx, result: PostedResult, reason: Option<String>) -> Result<()> {
        if self.row.decisions.result.as_ref() == Some(&result) {
            return Ok(());
        }
        self.row.decisions.result = Some(result.clone());
        let authorship = cx.authorship(HistoryAction::ResultPosted, reason)?;
        self.record(cx, HistoryEvent { result: Some(result), ..authorship.into() })
    }
}

/// Removes a match's result, so that its hands count again. The match is then open, unless something else ends it.
pub fn clear(cx: &mut Cx, id: MatchId, remark: Remark, if_match: &Precondition) -> Result<Match> {
    let edit = locks::for_amendment(cx, id, Action::Score)?;
    decide(cx, edit, remark, if_match, |_, edit| {
        Ok(edit.row.decisions.result.take().map(|_| HistoryAction::ResultCleared))
    })
}

/// Ends the match as it stands.
pub fn finish(cx: &mut Cx, id: MatchId, remark: Remark, if_match: &Precondition) -> Result<Match> {
    let edit = locks::for_amendment(cx, id, Action::Host)?;
    decide(cx, edit, remark, if_match, |_, edit| {
        edit.check_not_cancelled()?;
        let is_open = edit.row.status == MatchStatus::Open;
        edit.row.decisions.ended |= is_open;
        Ok(is_open.then_some(HistoryAction::Finished))
    })
}

/// Who gives up a match.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Resignation {
    /// A seat of the side that gives up. A seat's token or a personal link need not name its own.
    pub seat: Option<Seat>,
    #[schema(example = "The last train")]
    pub reason: Option<String>,
}

/// Ends the match as played, with the totals as they stand and the seat's side last. A repeat changes nothing.
pub fn resign(cx: &mut Cx, id: MatchId, new: Resignation, if_match: &Precondition) -> Result<Match> {
    let mut edit = locks::for_amendment(cx, id, Action::Play)?;
    let own = access::own_seat(cx, &edit.row, |own| new.seat.is_some_and(|seat| seat != own))?;
    let seat = own.or(new.seat).ok_or_else(|| Error::invalid("/seat", say!("resign-needs-seat")))?;
    check_seat(&edit.row, Some(seat), "/seat")?;
    let reason = input::reason(new.reason.as_deref())?;
    let side = edit.row.tally.side_of(seat).map(|side| Side(side as u8));
    if edit.row.decisions.resigned != side {
        edit.check(if_match)?;
        edit.check_takes_hands()?;
        if edit.row.tally.sides.len() < 2 {
            return Err(Error::invalid("/seat", say!("resign-alone")));
        }
        edit.row.decisions.resigned = side;
        let authorship = cx.authorship(HistoryAction::Resigned, reason)?;
        edit.record(cx, HistoryEvent { seat: Some(seat), ..authorship.into() })?;
    }
    saving::save_and_show(cx, edit)
}

/// Cancels a match, which keeps its hands but counts for nothing.
pub fn cancel(cx: &mut Cx, id: MatchId, remark: Remark, if_match: &Precondition) -> Result<Match> {
    let edit = locks::for_amendment(cx, id, Action::Organise)?;
    decide(cx, edit, remark, if_match, |_, edit| {
        let was_cancelled = std::mem::replace(&mut edit.row.decisions.cancelled, true);
        Ok((!was_cancelled).then_some(HistoryAction::Cancelled))
    })
}

/// Takes back a cancellation, or else a resignation or a finish.
pub fn reopen(cx: &mut Cx, id: MatchId, remark: Remark, if_match: &Precondition) -> Result<Match> {
    let edit = locks::for_reopening(cx, id)?;
    decide(cx, edit, remark, if_match, |cx, edit| {
        let refuse = |key| Err(Code::Rules(rules::Code::MatchFinished).because(say!(key)).with_status(409));
        match edit.row.status {
            MatchStatus::Open => return Ok(None),
            MatchStatus::Cancelled => {
                if let Some(tournament) = &edit.tournament {
                    places::check_may_return(cx, tournament, edit.row.table_row())?;
                }
                edit.row.decisions.cancelled = false;
            }
            MatchStatus::Finished if edit.row.decisions.resigned.is_some() => edit.row.decisions.resigned = None,
            MatchStatus::Finished if edit.row.decisions.result.is_some() => return refuse("reopen-has-result"),
            MatchStatus::Finished if is_played_out(&edit.row) => return refuse("reopen-played-out"),
            MatchStatus::Finished => edit.row.decisions.ended = false,
        }
        Ok(Some(HistoryAction::Reopened))
    })
}

/// Makes a decision about a match, notes it in the history and saves the match.
///
/// `change` returns what it did, or `None` if the match was so already.
fn decide(
    cx: &mut Cx,
    mut edit: Edit,
    remark: Remark,
    if_match: &Precondition,
    change: fn(&mut Cx, &mut Edit) -> Result<Option<HistoryAction>>,
) -> Result<Match> {
    edit.check(if_match)?;
    let reason = input::reason(remark.reason.as_deref())?;
    if let Some(action) = change(cx, &mut edit)? {
        let event = cx.authorship(action, reason)?.into();
        edit.record(cx, event)?;
    }
    saving::save_and_show(cx, edit)
}
