//! Recording the next hand, and correcting or striking out any other.

use maud::{Markup, html};

use super::parts::{back, match_address, panel};
use super::table::{Seated, next_after, version_field, version_sent};
use crate::pages::common::{Next, Page, Screen, Visit};
use crate::service::matches::hands::{self, NewHand, ScoredHand, StoredHand};
use crate::service::{Action, Cx, Result, say};

pub fn screen() -> Screen {
    Screen::private(Action::Correct, "/organiser/matches/{id}/hands/{number}", view)
        .on("correct", correct)
        .on("strike", strike)
        .on("restore", restore)
}

fn sent(visit: &Visit, seated: &Seated, stored: Option<&StoredHand>) -> Result<NewHand> {
    let hand = seated.forms.read(&visit.fields, stored)?;
    Ok(NewHand { players: visit.fields.seated()?, reason: visit.fields.filled("reason"), ..hand.into() })
}

/// Draws the form for the next hand. It states the hand's number, so that a phone's copy is not added to it.
pub fn next_form(visit: &Visit, seated: &Seated) -> Markup {
    let number = seated.table.hand_count + 1;
    let form = visit.form("hand").for_players(&seated.table.players);
    let fields = html! {
        input type="hidden" name="number" value=(number);
        (seated.forms.draw(&form, None))
        button.primary { (visit.t("desk-record")) }
    };
    html! { div #next { (panel(&visit.say(say!("desk-hand", number = number)), None, form.around("stack", fields))) } }
}

fn saved(seated: &Seated, scored: ScoredHand) -> Next {
    next_after(&seated.table, scored.advancement.as_ref(), match_address(seated.table.id) + "?done=saved")
}

pub fn record(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let seated = Seated::open(cx, visit)?;
    let number = visit.fields.required("number")?;
    let new = sent(visit, &seated, None)?;
    if hands::get(cx, seated.table.id, number).is_ok_and(|stored| seated.forms.is_as_stored(&new.hand(), &stored)) {
        return Next::back(visit, "repeated");
    }
    Ok(saved(&seated, hands::record(cx, seated.table.id, Some(number), &new)?))
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let seated = Seated::open(cx, visit)?;
    let hand = hands::get(cx, seated.table.id, visit.request.param("number")?)?;
    let form = visit.form("correct").for_players(&seated.table.players);
    let correction = form.around(
        "stack",
        html! {
            (version_field(hand.version))
            @if hand.record.is_some() { p.notice.warn { (visit.t("desk-replaces-record")) } }
            (seated.forms.draw(&form, Some(&hand)))
            (form.field("reason", visit.t("desk-reason-optional")).text())
            button.primary { (visit.t("desk-save-correction")) }
        },
    );
    let (action, class, key) =
        if hand.struck { ("restore", "", "desk-restore") } else { ("strike", "danger", "desk-strike") };
    let form = visit.form(action);
    let striking = form.around(
        "stack",
        html! {
            (version_field(hand.version))
            (form.field("reason", visit.t("desk-reason-optional")).text())
            button class=(class) { (visit.t(key)) }
        },
    );
    let body = html! {
        (back(&match_address(seated.table.id), &seated.title(visit)))
        div.split {
            (panel(&visit.say(say!("desk-hand", number = hand.number)), Some(visit.t("desk-correct-about")),
                correction))
            (panel(&visit.t(key), Some(visit.t("desk-strike-about")), striking))
        }
    };
    seated.page(cx, visit, body)
}

fn replace(cx: &mut Cx, visit: &Visit, seated: &Seated, new: &NewHand) -> Result<Next> {
    let scored = hands::correct(cx, seated.table.id, visit.request.param("number")?, new, &version_sent(visit))?;
    Ok(saved(seated, scored))
}

fn correct(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let seated = Seated::open(cx, visit)?;
    let stored = hands::get(cx, seated.table.id, visit.request.param("number")?)?;
    let new = sent(visit, &seated, Some(&stored))?;
    if seated.forms.is_as_stored(&new.hand(), &stored) {
        return Ok(Next::Go(match_address(seated.table.id) + "?done=unchanged"));
    }
    replace(cx, visit, &seated, &new)
}

/// Restores a struck hand as it was submitted, so that a record stays a record.
fn restore(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let seated = Seated::open(cx, visit)?;
    let hand = hands::get(cx, seated.table.id, visit.request.param("number")?)?;
    let summary = hand.summary.filter(|_| hand.record.is_none());
    let reason = visit.fields.filled("reason");
    replace(
        cx,
        visit,
        &seated,
        &NewHand { summary, record: hand.record, fine: hand.fine, reason, ..NewHand::default() },
    )
}

fn strike(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let seated = Seated::open(cx, visit)?;
    let number = visit.request.param("number")?;
    let scored = hands::strike(cx, seated.table.id, number, Some(visit.fields.text("reason")), &version_sent(visit))?;
    Ok(saved(&seated, scored))
}
