//! Draws forms. One that was not taken keeps its input, and has any refusal beside the field that it points to.

use std::cell::Cell;

use maud::{Markup, html};

use super::Visit;
use super::field::Field;
use super::shown::{SEATED, SHOWN, Shown};
use super::visit::Returned;
use crate::model::PlayerId;
use crate::service::etag::etag_of;
use crate::service::{Code, input, say};

pub(super) const FORM_NAME: &str = "_do";
pub(super) const SUBJECT: &str = "_about";
/// The hidden field that tells one drawing of a form from another, so that a repeat is known for one.
pub(super) const ONCE: &str = "_once";
/// The hidden field that says for which personal link a form was drawn.
pub(super) const WHOSE: &str = "_whose";
/// The button that says yes to a question.
pub(super) const SURE: &str = "_sure";
/// The button that has the form drawn again, and not taken.
pub(super) const REDRAW: &str = "_redraw";

/// A value of a list to choose from, and its words.
pub type Choice = (String, String);

pub struct Form<'a> {
    pub visit: &'a Visit,
    pub(super) action: &'static str,
    pub(super) subject: String,
    question: Option<String>,
    has_file: bool,
    seated: Option<Vec<PlayerId>>,
    has_redraw: Cell<bool>,
}

impl<'a> Form<'a> {
    pub(super) fn new(visit: &'a Visit, action: &'static str) -> Form<'a> {
        let has_redraw = Cell::new(false);
        Form { visit, action, subject: String::new(), question: None, has_file: false, seated: None, has_redraw }
    }

    /// Sets the form's subject, which tells it from the page's other forms of the same name.
    pub fn about(self, subject: impl ToString) -> Form<'a> {
        Form { subject: subject.to_string(), ..self }
    }

    /// Has the browser ask a question before it sends the form.
    pub fn asking(self, question: String) -> Form<'a> {
        Form { question: Some(question), ..self }
    }

    pub fn with_file(self) -> Form<'a> {
        Form { has_file: true, ..self }
    }

    /// Says whom the fields are for, by seat. If they have changed seats since, what was typed goes to nobody else.
    pub fn for_players(self, players: &[PlayerId]) -> Form<'a> {
        Form { seated: Some(players.to_vec()), ..self }
    }

    /// Returns why this form was not taken, if it is the one that was sent.
    fn returned(&self) -> Option<&Returned> {
        self.visit.returned.as_ref().filter(|_| self.visit.has_sent(self.action, &self.subject))
    }

    /// Returns whether this form was sent and not taken, and so is drawn with its input.
    pub fn is_returned(&self) -> bool {
        self.returned().is_some() && self.visit.refusal().is_none_or(|problem| problem.code != Code::SeatingChanged)
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.returned(), Some(Returned::Refused(..)))
    }

    /// Returns whether this form's handler waits for a yes.
    pub fn is_asking(&self) -> bool {
        matches!(self.returned(), Some(Returned::Asked(_)))
    }

    /// Draws the form element around its fields.
    pub fn around(&self, class: &str, fields: Markup) -> Markup {
        let refusal = self.returned().and_then(|_| self.visit.take_refusal(|_| true));
        let shown = {
            let mut drawing = self.visit.drawing.lock();
            drawing.has_input |= self.is_returned();
            let drawn = drawing.forms.entry(self.key()).or_default();
            drawn.seated.clone_from(&self.seated);
            drawn.to_field()
        };
        html! {
            form method="post" action=(self.visit.address_with(&[])) class=(class) autocomplete="off"
                data-ask=[&self.question] enctype=[self.has_file.then_some("multipart/form-data")] {
                input type="hidden" name=(FORM_NAME) value=(self.action);
                input type="hidden" name=(ONCE) value=(self.visit.drawing_id);
                @if let Some(mark) = self.visit.link_mark() { input type="hidden" name=(WHOSE) value=(mark); }
                @if !self.subject.is_empty() { input type="hidden" name=(SUBJECT) value=(self.subject); }
                @if let Some(ids) = &self.seated { input type="hidden" name=(SEATED) value=(input::listed(ids)); }
                @if let Some(shown) = shown { input type="hidden" name=(SHOWN) value=(shown); }
                @if let Some(words) = refusal { (refusal_notice(self.visit, &words)) }
                // Enter presses a form's first button, which must not be one that only draws it again.
                @if self.has_redraw.get() { input type="submit" hidden; }
                (fields)
                // It comes last, so that Enter in a field presses the form's own button and agrees to nothing.
                @if let Some(Returned::Asked(Some(question))) = self.returned() {
                    @let words = self.visit.say(question.clone());
                    div.notice.warn.question role="alert" tabindex="-1" autofocus {
                        p { (words) }
                        (self.consent(&words, &self.visit.t("page-save-anyway")))
                    }
                }
            }
        }
    }

    /// Returns the visit that sending the form as it has been drawn so far would make.
    /// A form that was [drawn again](Form::redraw_with) may have lost fields that its input has.
    pub fn as_drawn(&self) -> Visit {
        let drawing = self.visit.drawing.lock();
        let drawn = drawing.forms.get(&self.key()).into_iter().flat_map(|it| &it.fields);
        let drawn = std::collections::HashSet::<_>::from_iter(drawn.map(|it| it.name.as_str()));
        let mut fields = self.visit.fields.clone();
        fields.retain(|name| drawn.contains(name));
        self.visit.with(fields, None)
    }

    /// Draws a form that is only a button.
    pub fn button(&self, class: &str, words: &str) -> Markup {
        self.around("inline", html! { button class=(class) { (words) } })
    }

    /// Draws the button that agrees to a plan that the handler [shows first](Visit::show_first).
    pub fn consent(&self, plan: &str, words: &str) -> Markup {
        html! { button.primary name=(SURE) value=(etag_of(plan.as_bytes())) { (words) } }
    }

    /// Draws a button that has the page drawn again with this form's input, and stores nothing.
    pub fn redraw(&self, words: &str) -> Markup {
        self.has_redraw.set(true);
        html! { button name=(REDRAW) value="yes" formnovalidate { (words) } }
    }

    /// Draws a button that takes this form's input to the same page with another query, and stores nothing.
    /// The fields that were left alone get the values that they have there.
    pub fn redraw_with(&self, query: &[(&str, &str)], words: &str, is_current: bool) -> Markup {
        self.has_redraw.set(true);
        html! {
            button name=(REDRAW) value="yes" formnovalidate formaction=(self.visit.address_with(query))
                aria-current=[is_current.then_some("true")] { (words) }
        }
    }

    /// Returns a field that starts out empty.
    pub fn field(&'a self, name: impl Into<String>, label: impl Into<String>) -> Field<'a> {
        Field::new(self, name.into(), label.into())
    }

    /// Draws several fields under one name.
    /// The group takes a refusal that points into it and that none of its fields took.
    pub fn group(&self, name: &str, legend: &str, fields: Markup) -> Markup {
        html! {
            fieldset data-name=(name) {
                legend { (legend) }
                div.fields { (fields) }
                @if let Some(words) = self.refusal_at(name, legend) {
                    p.refusal role="alert" tabindex="-1" autofocus { (words) }
                }
            }
        }
    }

    fn key(&self) -> (String, String) {
        (self.action.to_owned(), self.subject.clone())
    }

    /// Notes what a field shows of the stored state.
    pub(super) fn note(&self, field: Shown) {
        self.visit.drawing.lock().forms.entry(self.key()).or_default().fields.push(field);
    }

    /// Returns what is wrong with a field or a group, under its label.
    pub(super) fn refusal_at(&self, name: &str, label: &str) -> Option<String> {
        let Some(Returned::Refused(_, clashes)) = self.returned() else { return None };
        let is_inside = |pointer: &str| {
            let rest = pointer.strip_prefix('/').and_then(|pointer| pointer.strip_prefix(name));
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        let clash = clashes.iter().find(|clash| clash.name == name);
        let why =
            clash.map(|clash| self.visit.say(clash.stored.clone())).or_else(|| self.visit.take_refusal(is_inside))?;
        Some(self.visit.say(say!("page-refusal-about", subject = label.to_owned(), why = why)))
    }
}

/// Draws a refusal. If no form has taken the input back, it quotes what was typed, so that nothing is lost.
pub(super) fn refusal_notice(visit: &Visit, words: &str) -> Markup {
    let typed = if visit.drawing.lock().has_input { Vec::new() } else { visit.fields.typed() };
    html! {
        div.notice.bad role="alert" tabindex="-1" autofocus {
            (words)
            @if !typed.is_empty() {
                p.typed { (visit.t("page-not-saved")) }
                ul.typed { @for (label, text) in typed { li { (label) " — " strong { (text) } } } }
            }
        }
    }
}
