//! Controls for a thumb. The script puts a refusal beside the one whose `data-name` its pointer names.

use std::fmt::Display;

use maud::{Markup, html};

use crate::pages::common::Visit;
use crate::rules::Seat;

pub struct Chip<'a> {
    name: &'a str,
    value: String,
    words: &'a str,
    sign: Option<&'a str>,
    required: bool,
    seat: Option<usize>,
}

/// Starts a chip, which is a radio button or a checkbox that looks like a key.
pub fn chip<'a>(name: &'a str, value: impl Display, words: &'a str) -> Chip<'a> {
    Chip { name, value: value.to_string(), words, sign: None, required: false, seat: None }
}

impl<'a> Chip<'a> {
    pub fn required(self) -> Self {
        Chip { required: true, ..self }
    }

    /// Shows a sign on the chip, and leaves its words to screen readers.
    pub fn signed(self, sign: &'a str) -> Self {
        Chip { sign: Some(sign), ..self }
    }

    pub fn radio(self, checked: bool) -> Markup {
        self.draw("radio", checked)
    }

    pub fn tick(self, checked: bool) -> Markup {
        self.draw("checkbox", checked)
    }

    fn draw(self, kind: &str, checked: bool) -> Markup {
        html! {
            label.chip.reddish[self.sign.is_some_and(|sign| sign.contains(['♥', '♦']))] data-seat=[self.seat] {
                input type=(kind) name=(self.name) value=(self.value) checked[checked] required[self.required]
                    aria-label=[self.sign.map(|_| self.words)];
                bdi { (self.sign.unwrap_or(self.words)) }
            }
        }
    }
}

pub fn group(name: &str, legend: &str, chips: Markup) -> Markup {
    html! { fieldset data-name=(name) { legend { (legend) } div.chips { (chips) } } }
}

/// Wraps fields that are asked for only when one of these kinds of hand is chosen.
pub fn only_for(kinds: &str, fields: Markup) -> Markup {
    html! { fieldset.stack data-kinds=(kinds) { (fields) } }
}

pub fn declarer(visit: &Visit, names: &[String], chosen: Option<Seat>) -> Markup {
    let chips = html! {
        @for (seat, name) in names.iter().enumerate() {
            @let chip = Chip { seat: Some(seat), ..chip("summary/declarer", seat, name) };
            (chip.required().radio(chosen.map(Seat::index) == Some(seat)))
        }
    };
    group("summary/declarer", &visit.t("field-declarer"), chips)
}

pub fn contract(visit: &Visit, bids: std::ops::RangeInclusive<u16>, step: u16, value: u16) -> Markup {
    html! {
        div.field data-name="summary/contract" {
            label for="contract" { (visit.t("field-contract")) }
            div.stepper {
                @for by in [-20, -i32::from(step)] { (stepper(visit, by)) }
                input #contract type="number" inputmode="numeric" name="summary/contract" value=(value) required
                    min=(bids.start()) max=(bids.end()) step=(step);
                @for by in [i32::from(step), 20] { (stepper(visit, by)) }
            }
        }
    }
}

fn stepper(visit: &Visit, by: i32) -> Markup {
    let words = crate::pages::public::parts::signed(by.into());
    html! { button type="button" data-step=(by) aria-label={ (visit.t("field-contract")) " " (words) } { (words) } }
}

/// Draws the input for one party's part of a sum. The script fills in the last part that is left blank.
pub fn share(list: &str, index: usize, name: &str, value: Option<impl Display>, beside: Markup) -> Markup {
    let field = format!("{list}/{index}");
    html! {
        div.share-of data-name=(field) data-seat=(index) {
            label for=(field) { bdi { (name) } }
            input id=(field) type="number" inputmode="numeric" min="0" name=(field)
                value=[value.map(|it| it.to_string())];
            (beside)
        }
    }
}
