//! Shows a sheet as it was understood, with any question about it and the means to say otherwise.

use std::sync::Arc;

use maud::{Markup, html};
use strum::VariantArray;

use super::answers::{Sent, kept_field};
use super::{outcome, sheet};
use crate::files::{self, Parameter, Question};
use crate::model::{Shape, Values};
use crate::pages::common::{Choice, Form, Visit};
use crate::pages::organiser::parts::panel;
use crate::rules;
use crate::service::imports::{Destination, ImportReport, ReadFile};
use crate::service::{Problem, say};
use crate::text::Message;

pub struct Preview {
    pub destination: Destination,
    pub sent: Arc<Sent>,
    pub file: Arc<ReadFile>,
    pub outcome: Result<ImportReport, Problem>,
}

impl Preview {
    pub fn draw(&self, visit: &Visit) -> Markup {
        let form = visit.form("import").about("preview").with_file();
        let question =
            self.file.error().and_then(|error| error.question.as_deref()).filter(|_| self.sent.slip.is_none());
        let can_import = self.outcome.as_ref().is_ok_and(|report| !report.changes_nothing());
        let fields = html! {
            // Enter presses a form's first button, which must not be the one that imports.
            input type="submit" hidden formnovalidate;
            @if let Some(kept) = kept_field(visit) { (kept) }
            input type="hidden" name="columns" value=(self.sent.value(Parameter::Columns));
            input type="hidden" name="rows" value=(self.sent.value(Parameter::Rows));
            @match (&self.outcome, question) {
                (Err(problem), Some(question)) => (ask(visit, problem, question)),
                (Err(problem), None) => p.notice.bad role="alert" { (visit.say(problem.message.for_page(&[], &[]))) },
                (Ok(_), _) if visit.fields.is_ticked("for_real") => {
                    p.notice.warn role="alert" { (visit.t("desk-preview-again")) }
                }
                (Ok(_), _) => {}
            }
            (panel(&visit.t("desk-preview"), Some(visit.t("desk-preview-about")), html! {
                div.stack {
                    @if let Some(reading) = &self.file.reading { (sheet::draw(&form, self, reading)) }
                    (self.settings(&form))
                }
            }))
            @if let Ok(report) = &self.outcome { (outcome::draw(visit, &self.destination, report)) }
            div.savebar {
                @if can_import {
                    button.primary name="for_real" value=(self.sent.digest) { (visit.t("desk-import-now")) }
                }
                button.primary[!can_import] data-again formnovalidate { (visit.t("desk-read-again")) }
                a.button href=(visit.path()) { (visit.t("desk-other-file")) }
                @if can_import { span.muted data-stale hidden role="status" { (visit.t("desk-preview-stale")) } }
            }
        };
        form.around("stack import", fields)
    }

    fn is_list(&self) -> bool {
        matches!(self.destination, Destination::Players)
    }

    fn settings(&self, form: &Form) -> Markup {
        let visit = form.visit;
        let reading = self.file.reading.as_ref();
        let worded = |parameter, values: &[&str]| {
            Vec::from_iter(values.iter().map(|&it| (it.to_owned(), visit.say(files::Choice::of(parameter, it).label))))
        };
        let field = |parameter: Parameter| {
            let name: &str = parameter.into();
            form.field(name, visit.say(Message::new(format!("desk-import-{name}")))).value(self.sent.value(parameter))
        };
        // The first choice leaves it to the import, and says what that made of it.
        let select = |parameter, found: Option<&str>, choices: Vec<Choice>| {
            let stated = self.sent.value(parameter);
            let found = choices.iter().find(|it| Some(it.0.as_str()) == found && stated.is_empty());
            let first = found
                .map_or_else(|| visit.t("desk-as-found"), |it| visit.say(say!("desk-found-as", words = it.1.clone())));
            let own = (!stated.is_empty() && choices.iter().all(|it| it.0 != stated))
                .then(|| (stated.to_owned(), stated.to_owned()));
            field(parameter).select(&Vec::from_iter([(String::new(), first)].into_iter().chain(choices).chain(own)))
        };
        let shapes = Vec::from_iter(Shape::VARIANTS.iter().filter(|&&it| it != Shape::PlayerList).map(Shape::as_ref));
        let values = Vec::from_iter(Values::VARIANTS.iter().map(Values::as_ref));
        let encodings = Vec::from_iter(files::encodings().map(String::from));
        let others = [
            Parameter::Encoding,
            Parameter::DecimalMark,
            Parameter::Sheet,
            Parameter::Range,
            Parameter::Header,
            Parameter::Trust,
            Parameter::Names,
            Parameter::Nights,
            Parameter::Copies,
        ];
        html! {
            @if !self.is_list() {
                div.fields {
                    @let shape = reading.and_then(|it| it.shape.as_ref()).map(Shape::as_ref);
                    @let kind = reading.map(|it| it.values.as_ref());
                    (select(Parameter::Shape, shape, worded(Parameter::Shape, &shapes)))
                    (select(Parameter::Values, kind, worded(Parameter::Values, &values)))
                    @if matches!(self.destination, Destination::League(..)) { (nights(form)) }
                }
                (form.field("replace", visit.t("desk-replace")).tick(self.sent.replace))
            }
            details open[others.iter().any(|&it| !self.sent.value(it).is_empty())] {
                summary { (visit.t("desk-file-unclear")) }
                div.fields {
                    (select(Parameter::Encoding, reading.and_then(|it| it.encoding.as_deref()),
                        worded(Parameter::Encoding, &Vec::from_iter(encodings.iter().map(String::as_str)))))
                    (field(Parameter::Sheet).hint_if(reading.and_then(|it| it.sheet.clone())).text())
                    (field(Parameter::Range).hint_if(reading.map(|it| it.range.clone())).text())
                    (select(Parameter::Header, None, worded(Parameter::Header, &["true", "false"])))
                    @if !self.is_list() {
                        (select(Parameter::DecimalMark, None, worded(Parameter::DecimalMark, &["point", "comma"])))
                        (select(Parameter::Trust, None, worded(Parameter::Trust, &["rounds", "totals"])))
                    }
                    (select(Parameter::Names, Some("near"), worded(Parameter::Names, &["near", "exact"])))
                    @if matches!(self.destination, Destination::League(..)) {
                        (select(Parameter::Nights, None, worded(Parameter::Nights, &["one", "each"])))
                        (select(Parameter::Copies, None, worded(Parameter::Copies, &["skip", "add"])))
                    }
                }
            }
        }
    }
}

fn ask(visit: &Visit, problem: &Problem, question: &Question) -> Markup {
    let name: &str = question.parameter.into();
    html! {
        fieldset.card.asking {
            legend.unseen { (visit.t("desk-import-question")) }
            p role="alert" { strong { (visit.say(problem.message.for_page(&[], &[]))) } }
            @for choice in &question.choices {
                label {
                    input type="radio" name="answer" required value={ (name) "=" (choice.value) };
                    span { bdi { (visit.say(choice.label.clone())) } small.muted { bdi { (choice.sample) } } }
                }
            }
            div.actions { button.primary { (visit.t("desk-import-answer")) } }
        }
    }
}

/// Draws the game and the direction of a league's new nights.
fn nights(form: &Form) -> Markup {
    let visit = form.visit;
    let unstated = || [(String::new(), visit.t("desk-as-found"))].into_iter();
    let games = rules::games().iter().map(|game| (game.id().to_owned(), visit.say(game.name())));
    let directions = [("highest", "desk-import-highest"), ("lowest", "desk-import-lowest")];
    let directions = directions.map(|(value, key)| (value.to_owned(), visit.t(key)));
    let field = |name, key| form.field(name, visit.t(key)).value(visit.fields.text(name));
    html! {
        (field("game", "desk-import-game").select(&Vec::from_iter(unstated().chain(games))))
        (field("best", "desk-import-best").select(&Vec::from_iter(unstated().chain(directions))))
    }
}
