//! What the card table sends. Each form may be sent any number of times.

use crate::pages::common::Visit;
use crate::rules::{Json, Seat};
use crate::service::etag::Precondition;
use crate::service::matches::play::moves::{self, Occasion};
use crate::service::matches::play::{self, Afterwards, NewPlay, forced};
use crate::service::matches::results::{self, Resignation};
use crate::service::{Code, Cx, Result, say};

pub fn deal(cx: &mut Cx, visit: &Visit) -> Result<Option<()>> {
    let fields = &visit.fields;
    let new = NewPlay {
        deal: fields.filled("deal").map(Json::from_text).transpose()?,
        unseen: fields.is_ticked("unseen"),
        referee: fields.is_ticked("referee"),
        dealer: fields.optional("dealer")?.map(Seat),
        players: fields.seated()?,
    };
    answer(visit, play::deal(cx, visit.request.id()?, fields.required("hand")?, new))
}

pub fn make(cx: &mut Cx, visit: &Visit) -> Result<Option<()>> {
    let sent = Json::from_text(visit.fields.required_text("move")?)?;
    answer(visit, moves::make_in_turn(cx, visit.request.id()?, &occasion(visit)?, &sent))
}

pub fn undo(cx: &mut Cx, visit: &Visit) -> Result<Option<()>> {
    let seen = occasion(visit)?;
    let last = seen.number.saturating_sub(1).max(1);
    answer(visit, play::undo::undo(cx, visit.request.id()?, seen.hand, last, &seen.precondition()))
}

pub fn force(cx: &mut Cx, visit: &Visit) -> Result<Option<()>> {
    let seen = occasion(visit)?;
    answer(visit, forced::make(cx, visit.request.id()?, seen.hand, seen.number, &seen.precondition()))
}

pub fn resign(cx: &mut Cx, visit: &Visit) -> Result<Option<()>> {
    let new = Resignation { seat: Some(Seat(visit.fields.required("seat")?)), reason: None };
    answer(visit, results::resign(cx, visit.request.id()?, new, &Precondition::NONE))
}

pub fn abandon(cx: &mut Cx, visit: &Visit) -> Result<Option<()>> {
    let hand = visit.fields.required("hand")?;
    answer(visit, play::abandon(cx, visit.request.id()?, hand, Afterwards::DealtAgain, None))
}

fn occasion(visit: &Visit) -> Result<Occasion> {
    let fields = &visit.fields;
    Ok(Occasion {
        hand: fields.required("hand")?,
        deal: fields.required("dealt")?,
        number: fields.required("number")?,
        version: fields.required("version")?,
        tricks: fields.required("tricks")?,
    })
}

/// Has a refusal name the players, and say in their terms if it only came too late.
fn answer<T>(visit: &Visit, outcome: Result<T>) -> Result<Option<()>> {
    let Err(error) = outcome else { return Ok(None) };
    match error.code() {
        Some(code @ (Code::MoveConflict | Code::MoveGap | Code::StaleTag | Code::HandConflict)) => {
            Err(code.because(say!("play-moved-on")))
        }
        _ => Err(error.about_match(visit.request.id()?)),
    }
}
