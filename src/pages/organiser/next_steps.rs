//! The buttons for what comes next in a tournament. The service decides what that is.

use maud::{Markup, html};

use super::desk::Desk;
use super::settings;
use crate::pages::common::{Visit, stage_title};
use crate::service::competition::knockout::RoundName;
use crate::service::say;
use crate::service::tournaments::next_steps::{NextStep, NextSteps};

pub fn draw(visit: &Visit, desk: &Desk, next: &NextSteps) -> Markup {
    html! {
        a.button href=(desk.address("/seating")) { (visit.t("desk-seat-otherwise")) }
        @for (index, step) in next.steps.iter().enumerate() { (button(visit, desk, step, index == 0, next.due)) }
    }
}

fn button(visit: &Visit, desk: &Desk, step: &NextStep, is_planned: bool, is_due: bool) -> Markup {
    let class = if is_planned && is_due { "primary" } else { "" };
    let &NextStep::Seat { number, pairing, name, top, may_be_early, stage, begins_stage, without_tables, .. } = step
    else {
        return settings::finish_form(visit).button(class, &visit.t("desk-finish"));
    };
    if without_tables {
        let address = desk.address(&format!("/scores?round={number}"));
        return html! {
            a class={ "button " (class) } href=(address) { (visit.say(say!("desk-type-scores", number = number))) }
        };
    }
    let round = match name {
        _ if begins_stage => say!("desk-begin-stage", stage = stage_title(visit, &desk.tournament.settings, stage)),
        Some(RoundName::Final) => say!("desk-seat-final"),
        Some(RoundName::SemiFinal) => say!("desk-seat-semi-final"),
        Some(RoundName::QuarterFinal) => say!("desk-seat-quarter-final"),
        _ if top.is_some() || !is_planned => say!("desk-seat-knockout"),
        _ => say!("desk-seat-round", number = number),
    };
    let words = top.map_or(round.clone(), |top| say!("desk-seat-the-best", round = round, top = top));
    let form = visit.form(if is_planned { "seat" } else { "knockout" }).about(number);
    let form = if may_be_early && !is_due { form.asking(visit.t("desk-seat-early-ask")) } else { form };
    // The pairing follows the plan as it stands when the button is pressed, as a field that was left alone does.
    let fields = html! {
        (form.field("pairing", visit.t("desk-pairing")).value(pairing.as_ref()).hidden())
        button class=(class) { (visit.say(words)) }
    };
    form.around("inline", fields)
}
