//! The moves of a hand in play: making one, and listing them.

use serde_json::{Map, Value};

use super::progress::{Cause, PlayRecord, chance, in_play, not_in_play, save_progress};
use super::{PlayedMove, Turn};
use crate::model::{MatchId, Stamp, StoredMove};
use crate::rules::{Json, Rules, Seat, Viewer};
use crate::service::etag::Precondition;
use crate::service::matches::position::HandInPlay;
use crate::service::matches::{Edit, hands, locks};
use crate::service::paging::{Page, Paging};
use crate::service::{Action, Code, Cx, Error, Result, access};
use crate::store::hands::HandRow;
use crate::store::matches::MatchRow;
use crate::store::plays;

/// A move as a client means it: as in a record, but perhaps without its seat or what chance decides.
struct Intent(Map<String, Value>);

impl Intent {
    fn new(sent: &Json) -> Result<Intent> {
        let mut fields: Map<String, Value> = sent.parse()?;
        fields.shift_remove("choose");
        Ok(Intent(fields))
    }

    /// Fills in the seat of a seat's token, which may not name another.
    fn of_actor(cx: &Cx, row: &MatchRow, sent: &Json) -> Result<Intent> {
        let Intent(mut fields) = Intent::new(sent)?;
        let own = access::own_seat(cx, row, |own| fields.get("seat").is_some_and(|stated| *stated != own.0))?;
        fields.extend(own.map(|own| ("seat".to_owned(), own.0.into())));
        Ok(Intent(fields))
    }

    fn seat(&self) -> Option<Seat> {
        u8::try_from(self.0.get("seat")?.as_u64()?).ok().map(Seat)
    }

    fn json(&self) -> Json {
        Json::of(&self.0)
    }

    /// Returns whether the intent says all that the move says.
    fn is(&self, made: &Json, game: &dyn Rules) -> bool {
        let record = |one: Json| PlayRecord { moves: vec![one], ..PlayRecord::default() };
        record(self.json()).says_the_same(record(made.clone()), game)
    }

    /// Returns whether the move could have come of the intent, with chance deciding the rest.
    fn leads_to(&self, made: &Json) -> bool {
        let made: Map<String, Value> = made.parse().unwrap_or_default();
        self.0.contains_key("action") && self.0.iter().all(|(name, value)| made.get(name) == Some(value))
    }
}

/// Makes move `number` of a hand. Sending the same move again changes nothing, also after it ended the hand.
pub fn make(cx: &mut Cx, id: MatchId, hand: i32, number: i32, sent: &Json, if_match: &Precondition) -> Result<Turn> {
    let edit = locks::for_append(cx, id, Action::Play)?;
    let intent = Intent::of_actor(cx, &edit.row, sent)?;
    if hand <= edit.row.hand_count {
        return repeat_intent_after_the_end(cx, edit, hand, number, &intent);
    }
    let loaded = load_for_mover(cx, &edit, hand)?;
    make_on(cx, edit, loaded, number, &intent, if_match)
}

fn make_on(
    cx: &mut Cx,
    edit: Edit,
    (mut table, viewer): (HandInPlay, Viewer),
    number: i32,
    intent: &Intent,
    if_match: &Precondition,
) -> Result<Turn> {
    // A repeat is compared with what the caller may see of the move, so that nobody can test a guess.
    let is_repeat =
        |made: &StoredMove, seen: &Json| intent.is(seen, edit.game) || (made.by_chance && intent.leads_to(seen));
    if let Some(turn) = repeat_or_next(cx, &table, viewer, number, if_match, is_repeat)? {
        return Ok(turn);
    }
    let mut rng = chance()?;
    let clock = table.clock();
    let by_service = table.decides_chance_for(viewer);
    let applied = match intent.seat().filter(|_| by_service) {
        Some(seat) if viewer == Viewer::Referee => table.hand.choose_as_referee(seat, &intent.json(), &mut rng)?,
        Some(seat) => table.hand.choose(seat, &intent.json(), &mut rng)?,
        None => table.hand.apply(&intent.json())?,
    };
    let cause = if intent.is(&applied.full, edit.game) { Cause::Choice } else { Cause::Chance };
    let made = PlayedMove::new(number, table.add(cx, applied, cause, clock)?, viewer);
    if by_service {
        table.let_chance_move(cx, &mut rng)?;
    }
    save_progress(cx, edit, table, Some(made))
}

/// Answers a repeat of move `number`, or returns `None` if that move is the next. Any other request is refused.
///
/// `is_repeat` is given the stored move, and as much of it as the viewer sees.
pub(super) fn repeat_or_next(
    cx: &mut Cx,
    table: &HandInPlay,
    viewer: Viewer,
    number: i32,
    if_match: &Precondition,
    is_repeat: impl FnOnce(&StoredMove, &Json) -> bool,
) -> Result<Option<Turn>> {
    let next = table.play.move_count + 1;
    if let Some(made) = plays::moves(cx.db, table.play.match_id, number, number)?.pop() {
        let stored = PlayedMove::new(number, &made, viewer);
        if is_repeat(&made, &stored.r#move) {
            return Ok(Some(table.turn(cx, viewer, Some(stored), false)));
        }
        return Err(conflict(&stored).showing("next", &next));
    }
    if_match.check(&table.play.stamp.to_string())?;
    if number != next {
        return Err(Code::MoveGap.because(say!("move-gap", next = next)).showing("next", &next));
    }
    Ok(None)
}

/// What a page showed when a move was chosen on it.
pub struct Occasion {
    pub hand: i32,
    /// What tells the deal from an earlier one of the same number.
    pub deal: Stamp,
    /// The number that the move would have had.
    pub number: i32,
    pub version: Stamp,
    /// How many tricks or bouts had been completed.
    pub tricks: u16,
}

impl Occasion {
    /// Returns the condition that the hand has not changed since.
    pub fn precondition(&self) -> Precondition {
        Precondition::from_header(Some(&self.version.to_string()))
    }
}

/// Makes a seat's move as [`make`] does, but after any that other seats have made first in the same trick or bout.
/// Sending it again changes nothing.
pub fn make_in_turn(cx: &mut Cx, id: MatchId, chosen: &Occasion, sent: &Json) -> Result<Turn> {
    let &Occasion { hand, number, .. } = chosen;
    let edit = locks::for_append(cx, id, Action::Play)?;
    let intent = Intent::of_actor(cx, &edit.row, sent)?;
    let is_own = |made: &PlayedMove| made.seat() == intent.seat();
    if hand <= edit.row.hand_count {
        let own = recorded(&hands::find(cx, id, hand)?)?.find(|made| made.number >= number && is_own(made));
        return repeat_intent_after_the_end(cx, edit, hand, own.map_or(number, |made| made.number), &intent);
    }
    let (table, viewer) = load_for_mover(cx, &edit, hand)?;
    if table.play.id != chosen.deal {
        return Err(Code::StaleTag.error());
    } else if viewer == Viewer::Referee || table.play.move_count < number {
        return make_on(cx, edit, (table, viewer), number, &intent, &chosen.precondition());
    }
    let since = (number..).zip(plays::moves(cx.db, id, number, table.play.move_count)?);
    let own = since.map(|(number, made)| PlayedMove::new(number, &made, viewer)).find(is_own);
    let tricks = table.hand.table(viewer, cx.language).completed_tricks();
    let number = match own {
        Some(made) => made.number,
        None if tricks == chosen.tricks => table.play.move_count + 1,
        None => return Err(Code::StaleTag.error()),
    };
    make_on(cx, edit, (table, viewer), number, &intent, &Precondition::NONE)
}

/// Loads the hand in play for a seat or the referee.
/// Nobody else may try a move, since even a refusal tells what a seat holds.
pub(super) fn load_for_mover(cx: &mut Cx, edit: &Edit, hand: i32) -> Result<(HandInPlay, Viewer)> {
    edit.check_takes_hands()?;
    let play = in_play(cx, &edit.row, hand)?.ok_or_else(not_in_play)?;
    match access::viewer(cx, &edit.row, &play) {
        Viewer::Spectator if play.opening.unseen => Err(Code::Forbidden.because(say!("move-needs-referee"))),
        Viewer::Spectator => Err(Code::Forbidden.because(say!("move-needs-seat-token"))),
        viewer => Ok((HandInPlay::load(cx, &edit.row, play)?, viewer)),
    }
}

fn conflict(stored: &PlayedMove) -> Error {
    Code::MoveConflict.because(say!("move-conflict", number = stored.number)).showing("stored", stored)
}

fn repeat_intent_after_the_end(cx: &mut Cx, edit: Edit, hand: i32, number: i32, intent: &Intent) -> Result<Turn> {
    let game = edit.game;
    repeat_after_the_end(cx, edit, hand, number, |stored| {
        intent.is(&stored.r#move, game) || intent.leads_to(&stored.r#move)
    })
}

pub(super) fn repeat_after_the_end(
    cx: &mut Cx,
    edit: Edit,
    hand: i32,
    number: i32,
    is_repeat: impl Fn(&PlayedMove) -> bool,
) -> Result<Turn> {
    let row = hands::find(cx, edit.row.id, hand)?;
    let Some(stored) = recorded(&row)?.find(|made| made.number == number) else { return Err(scored_already(hand)) };
    if !is_repeat(&stored) {
        return Err(conflict(&stored));
    }
    Ok(Turn { made: Some(stored), play: None, scored: Some(hands::answer(cx, edit, row)?), created: false })
}

pub(super) fn scored_already(hand: i32) -> Error {
    Code::HandConflict.because(say!("hand-scored", number = hand))
}

fn recorded(row: &HandRow) -> Result<impl Iterator<Item = PlayedMove> + use<>> {
    let record: Option<PlayRecord> =
        row.submitted.record.as_ref().map(Json::parse).transpose().map_err(Error::internal)?;
    let PlayRecord { moves, forced, .. } = record.unwrap_or_default();
    let times = row.authorship.move_times.clone().into_iter().chain(std::iter::repeat(None));
    let played =
        move |((number, r#move), at)| PlayedMove { number, r#move, at, forced: forced.binary_search(&number).is_ok() };
    Ok((1..).zip(moves).zip(times).map(played))
}

/// Lists the moves of a hand in play, or of one that was scored from a record.
pub fn list(cx: &mut Cx, id: MatchId, hand: i32, paging: &Paging) -> Result<Page<PlayedMove>> {
    let row = access::visible_match(cx, id)?;
    let from = paging.from::<i32>()?.max(1);
    let moves: Vec<PlayedMove> = if hand <= row.hand_count {
        recorded(&hands::find(cx, id, hand)?)?.skip(from as usize - 1).collect()
    } else {
        let play = in_play(cx, &row, hand)?.ok_or_else(not_in_play)?;
        let viewer = access::viewer(cx, &row, &play);
        let last = from.saturating_add(paging.limit as i32);
        let moves = plays::moves(cx.db, id, from, last)?.into_iter().zip(from..=last);
        moves.map(|(made, number)| PlayedMove::new(number, &made, viewer)).collect()
    };
    Ok(paging.fill(moves.into_iter().map(|made| (made.number, made))))
}
