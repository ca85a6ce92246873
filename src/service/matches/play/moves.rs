//! The moves of a hand in play: making one, listing them, and taking the last one back.

use serde_json::{Map, Value};

use super::progress::{PlayRecord, chance, in_play, not_in_play, save_progress};
use super::{PlayedMove, Turn};
use crate::model::MatchId;
use crate::rules::{Json, LiveHand, Rules, Seat, Viewer};
use crate::service::etag::Precondition;
use crate::service::matches::position::HandInPlay;
use crate::service::matches::{Edit, hands, locks};
use crate::service::paging::{Page, Paging};
use crate::service::{Action, Code, Cx, Error, Result, access};
use crate::store::hands::HandRow;
use crate::store::matches::MatchRow;
use crate::store::plays::{self, PlayRow};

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
        let record = |one: Json| PlayRecord { deal: None, moves: vec![one] };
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
        return repeat_after_the_end(cx, edit, hand, number, &intent);
    }
    let (mut table, viewer) = load_for_mover(cx, &edit, hand)?;
    let next = table.play.move_count + 1;
    if let Some(made) = plays::moves(cx.db, id, number, number)?.pop() {
        // A repeat is compared with what the caller may see of the move, so that nobody can test a guess.
        let stored = PlayedMove::new(number, &made.applied, viewer);
        if intent.is(&stored.r#move, edit.game) || (made.by_chance && intent.leads_to(&stored.r#move)) {
            return Ok(table.turn(viewer, Some(stored), false));
        }
        return Err(conflict(&stored).showing("next", &next));
    }
    if_match.check(&table.play.stamp.to_string())?;
    if number != next {
        return Err(Code::MoveGap.because(say!("move-gap", next = next)).showing("next", &next));
    }

    // At a real table the referee says what chance did. Otherwise nobody may.
    let mut rng = chance()?;
    let by_service = table.play.opening.shuffled || viewer != Viewer::Referee;
    let applied = match intent.seat().filter(|_| by_service) {
        Some(seat) if viewer == Viewer::Referee => table.hand.choose_as_referee(seat, &intent.json(), &mut rng)?,
        Some(seat) => table.hand.choose(seat, &intent.json(), &mut rng)?,
        None => table.hand.apply(&intent.json())?,
    };
    let made = PlayedMove::new(number, &applied, viewer);
    table.add(cx, !intent.is(&applied.full, edit.game), applied)?;
    if by_service {
        table.let_chance_move(cx, &mut rng)?;
    }
    save_progress(cx, edit, table, Some(made))
}

/// Loads the hand in play for a seat or the referee.
/// Nobody else may try a move, since even a refusal tells what a seat holds.
fn load_for_mover(cx: &mut Cx, edit: &Edit, hand: i32) -> Result<(HandInPlay, Viewer)> {
    edit.check_takes_hands()?;
    let play = in_play(cx, &edit.row, hand)?.ok_or_else(not_in_play)?;
    match access::viewer(cx, &edit.row, &play) {
        Viewer::Spectator => Err(Code::Forbidden.because(say!("move-needs-seat-token"))),
        viewer => Ok((HandInPlay::load(cx, &edit.row, play)?, viewer)),
    }
}

fn conflict(stored: &PlayedMove) -> Error {
    Code::MoveConflict.because(say!("move-conflict", number = stored.number)).showing("stored", stored)
}

fn repeat_after_the_end(cx: &mut Cx, edit: Edit, hand: i32, number: i32, intent: &Intent) -> Result<Turn> {
    let row = hands::find(cx, edit.row.id, hand)?;
    let Some(stored) = recorded(&row)?.find(|made| made.number == number) else { return Err(scored_already(hand)) };
    if !intent.is(&stored.r#move, edit.game) && !intent.leads_to(&stored.r#move) {
        return Err(conflict(&stored));
    }
    Ok(Turn { made: Some(stored), play: None, scored: Some(hands::answer(cx, edit, row)?), created: false })
}

fn scored_already(hand: i32) -> Error {
    Code::HandConflict.because(say!("hand-scored", number = hand))
}

fn recorded(row: &HandRow) -> Result<impl Iterator<Item = PlayedMove> + use<>> {
    let record: Option<PlayRecord> =
        row.submitted.record.as_ref().map(Json::parse).transpose().map_err(Error::internal)?;
    let moves = record.map(|record| record.moves).unwrap_or_default();
    Ok((1..).zip(moves).map(|(number, r#move)| PlayedMove { number, r#move }))
}

/// Takes back the last move. It needs the hand's `ETag`, so that a repeat cannot take back a move that was made since.
pub fn undo(cx: &mut Cx, id: MatchId, hand: i32, number: i32, if_match: &Precondition) -> Result<Turn> {
    let edit = locks::for_append(cx, id, Action::Play)?;
    if hand <= edit.row.hand_count {
        return Err(scored_already(hand));
    }
    let (after, viewer) = load_for_mover(cx, &edit, hand)?;
    if !if_match.is_given() {
        return Err(Code::TagRequired.error());
    }
    let Some(last) = after.last.as_ref().filter(|_| number <= after.play.move_count) else {
        return Ok(after.turn(viewer, None, false));
    };
    if_match.check(&after.play.stamp.to_string())?;
    let refuse = |key| Err(Code::CannotUndo.because(say!(key)));
    if number < after.play.move_count {
        return refuse("undo-not-last");
    }
    let before = HandInPlay::load(cx, &edit.row, PlayRow { move_count: number - 1, ..after.play.clone() })?;
    let before = before.keeping_seen(cx, &edit.row, &*after.hand)?;
    let mover = Intent::new(&last.applied.full)?.seat();
    match viewer {
        _ if last.by_chance => return refuse("undo-chance"),
        Viewer::Seat(own) if mover != Some(own) => return refuse("undo-not-own"),
        Viewer::Seat(_) if uncovers(&*before.hand, &*after.hand, viewer, edit.row.lineup.players.len()) => {
            return refuse("undo-uncovered");
        }
        _ => {}
    }
    plays::delete_move(cx.db, id, number)?;
    save_progress(cx, edit, before, None)
}

/// Returns whether a move showed some seat a card that the mover could not see either.
///
/// To show one's own cards is one's own loss, so that does not count.
fn uncovers(before: &dyn LiveHand, after: &dyn LiveHand, mover: Viewer, seats: usize) -> bool {
    let copies = |cards: &[String], card: &String| cards.iter().filter(|&other| other == card).count();
    let own = before.cards_seen(mover);
    (0..seats as u8).map(|seat| Viewer::Seat(Seat(seat))).any(|seat| {
        let (earlier, now) = (before.cards_seen(seat), after.cards_seen(seat));
        now.iter().any(|card| copies(&now, card) > copies(&earlier, card).max(copies(&own, card)))
    })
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
        moves.map(|(made, number)| PlayedMove::new(number, &made.applied, viewer)).collect()
    };
    Ok(paging.fill(moves.into_iter().map(|made| (made.number, made))))
}
