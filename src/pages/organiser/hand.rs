//! Recording the next hand, and correcting or striking out any other.

use maud::{Markup, html};

use super::parts::{back, match_address, panel};
use super::table::{Seated, next_after, version_field, version_sent};
use crate::pages::common::{Form, Next, Page, SchemaForm, Screen, Visit};
use crate::rules::{Json, Seat};
use crate::service::matches::hands::{self, NewHand, ScoredHand};
use crate::service::{Action, Cx, Result, say};

pub fn screen() -> Screen {
    Screen::private(Action::Correct, "/organiser/matches/{id}/hands/{number}", view)
        .on("correct", correct)
        .on("strike", strike)
        .on("restore", restore)
}

fn schema_form(seated: &Seated, is_fine: bool) -> SchemaForm<'_> {
    let schemas = seated.game.schemas();
    let (root, schema) = schemas.fine.filter(|_| is_fine).map_or(("summary", schemas.summary), |fine| ("fine", fine));
    SchemaForm::hand(seated.game.id(), root, &schema, &seated.seats, &seated.sides)
}

/// Draws the fields of a hand, or those of a fine if `dealer` is `None`.
fn fields(form: &Form, seated: &Seated, dealer: Option<Seat>, values: Option<&Json>) -> Markup {
    let seats = Vec::from_iter((0..).map(|seat: u8| seat.to_string()).zip(seated.seats.iter().cloned()));
    html! {
        (schema_form(seated, dealer.is_none()).draw(form, values))
        @match dealer {
            Some(dealer) => div.fields {
                (form.field("dealer", form.visit.t("desk-dealer")).value(dealer.0).select(&seats))
            },
            None => input type="hidden" name="is_fine" value="yes";,
        }
    }
}

fn sent(visit: &Visit, seated: &Seated) -> Result<NewHand> {
    let is_fine = visit.fields.is_ticked("is_fine");
    let read = Some(schema_form(seated, is_fine).read(&visit.fields)?);
    let (summary, fine) = if is_fine { (None, read) } else { (read, None) };
    let dealer = visit.fields.optional("dealer")?.map(Seat);
    let players = visit.fields.seated()?;
    Ok(NewHand { dealer, summary, fine, players, reason: visit.fields.filled("reason"), ..NewHand::default() })
}

/// Draws the forms for the next hand and for a fine.
/// They state the hand's number, so sending one twice records it once.
pub fn next_forms(visit: &Visit, seated: &Seated) -> Markup {
    let number = seated.table.hand_count + 1;
    let draw = |form: &Form, dealer| {
        form.around(
            "stack",
            html! {
                input type="hidden" name="number" value=(number);
                (fields(form, seated, dealer, None))
                button.primary { (visit.t("desk-record")) }
            },
        )
    };
    let hand = visit.form("hand").for_players(&seated.table.players);
    let fine = visit.form("fine").for_players(&seated.table.players);
    html! {
        div #next {
            (panel(&visit.say(say!("desk-hand", number = number)), None,
                draw(&hand, Some(seated.table.sheet.next_dealer))))
        }
        @if seated.game.schemas().fine.is_some() {
            details.card open[fine.is_returned()] { summary { (visit.t("desk-fine")) } (draw(&fine, None)) }
        }
    }
}

fn saved(seated: &Seated, scored: ScoredHand) -> Next {
    next_after(&seated.table, scored.advancement.as_ref(), match_address(seated.table.id) + "?done=saved")
}

pub fn record(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let seated = Seated::open(cx, visit)?;
    let scored = hands::record(cx, seated.table.id, Some(visit.fields.required("number")?), &sent(visit, &seated)?)?;
    Ok(saved(&seated, scored))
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
            (fields(&form, &seated, hand.fine.is_none().then_some(hand.dealer),
                hand.fine.as_ref().or(hand.summary.as_ref())))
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
    replace(cx, visit, &seated, &sent(visit, &seated)?)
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
