//! Draws forms. One that was refused keeps its input, and has the refusal beside the field that it points to.

use maud::{Markup, html};

use super::Visit;

pub(super) const FORM_NAME: &str = "_do";
pub(super) const SUBJECT: &str = "_about";

/// A value of a list to choose from, and its words.
pub type Choice = (String, String);

pub struct Form<'a> {
    pub visit: &'a Visit,
    action: &'static str,
    subject: String,
    question: Option<String>,
    has_file: bool,
}

impl<'a> Form<'a> {
    pub(super) fn new(visit: &'a Visit, action: &'static str) -> Form<'a> {
        Form { visit, action, subject: String::new(), question: None, has_file: false }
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

    pub fn was_refused(&self) -> bool {
        self.visit.was_refused(self.action, &self.subject)
    }

    /// Draws the form element around its fields.
    pub fn around(&self, class: &str, fields: Markup) -> Markup {
        html! {
            form method="post" action=(self.visit.address_with(&[])) class=(class) data-ask=[&self.question]
                enctype=[self.has_file.then_some("multipart/form-data")] {
                input type="hidden" name=(FORM_NAME) value=(self.action);
                @if !self.subject.is_empty() { input type="hidden" name=(SUBJECT) value=(self.subject); }
                @if let Some(words) = self.refusal(|_| true) {
                    p.notice.bad role="alert" tabindex="-1" autofocus { (words) }
                }
                (fields)
            }
        }
    }

    /// Draws a form that is only a button.
    pub fn button(&self, class: &str, words: &str) -> Markup {
        self.around("inline", html! { button class=(class) { (words) } })
    }

    /// Returns a field that starts out empty.
    pub fn field(&'a self, name: impl Into<String>, label: impl Into<String>) -> Field<'a> {
        let name = name.into();
        let label = label.into();
        Field {
            form: self,
            name,
            label,
            value: String::new(),
            hint: None,
            required: false,
            focused: false,
            bare: false,
        }
    }

    /// Draws several fields under one name.
    /// The group takes a refusal that points into it and that none of its fields took.
    pub fn group(&self, name: &str, legend: &str, fields: Markup) -> Markup {
        html! {
            fieldset data-name=(name) {
                legend { (legend) }
                div.fields { (fields) }
                @if let Some(words) = self.refusal_at(name) {
                    p.refusal role="alert" tabindex="-1" autofocus { (words) }
                }
            }
        }
    }

    fn refusal(&self, belongs: impl FnOnce(&str) -> bool) -> Option<String> {
        if self.was_refused() { self.visit.take_refusal(belongs) } else { None }
    }

    fn refusal_at(&self, name: &str) -> Option<String> {
        self.refusal(|pointer| {
            let rest = pointer.strip_prefix('/').and_then(|pointer| pointer.strip_prefix(name));
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        })
    }
}

pub struct Field<'a> {
    form: &'a Form<'a>,
    name: String,
    label: String,
    value: String,
    hint: Option<String>,
    required: bool,
    focused: bool,
    bare: bool,
}

/// What every kind of control needs.
struct Control {
    id: String,
    value: String,
    invalid: Option<&'static str>,
    described_by: Option<String>,
    focused: bool,
}

impl Field<'_> {
    pub fn value(self, value: impl ToString) -> Self {
        Field { value: value.to_string(), ..self }
    }

    pub fn value_if(self, value: Option<impl ToString>) -> Self {
        self.value(value.map(|value| value.to_string()).unwrap_or_default())
    }

    pub fn hint(self, hint: String) -> Self {
        Field { hint: Some(hint), ..self }
    }

    pub fn required(self) -> Self {
        Field { required: true, ..self }
    }

    pub fn focused(self, focused: bool) -> Self {
        Field { focused, ..self }
    }

    /// Shows the field's label to screen readers only.
    pub fn bare(self) -> Self {
        Field { bare: true, ..self }
    }

    pub fn text(self) -> Markup {
        self.input("text", "", None)
    }

    /// Draws an input for a whole number from 0 up.
    pub fn count(self) -> Markup {
        self.input("text", "number", Some("numeric"))
    }

    /// Draws an input for a number that may be negative, which the numeric keypads of some phones cannot type.
    pub fn number(self) -> Markup {
        self.input("text", "number", None)
    }

    pub fn date(self) -> Markup {
        self.input("date", "", None)
    }

    /// Draws a password input, whose value is never sent back to the browser.
    pub fn secret(self) -> Markup {
        self.input("password", "", None)
    }

    pub fn file(self, endings: &str) -> Markup {
        self.draw("", |it| {
            html! {
                input type="file" id=(it.id) name=(self.name) accept=(endings) required[self.required]
                    autofocus[it.focused] aria-invalid=[it.invalid] aria-describedby=[&it.described_by];
            }
        })
    }

    pub fn lines(self, rows: u8) -> Markup {
        self.draw("wide", |it| {
            html! {
                textarea id=(it.id) name=(self.name) rows=(rows) required[self.required] autofocus[it.focused]
                    aria-invalid=[it.invalid] aria-describedby=[&it.described_by] { "\n" (it.value) }
            }
        })
    }

    pub fn select(self, choices: &[Choice]) -> Markup {
        self.draw("", |it| {
            html! {
                select id=(it.id) name=(self.name) required[self.required] autofocus[it.focused]
                    aria-invalid=[it.invalid] aria-describedby=[&it.described_by] {
                    @for (value, words) in choices { option value=(value) selected[*value == it.value] { (words) } }
                }
            }
        })
    }

    pub fn tick(self, ticked: bool) -> Markup {
        let ticked = if self.form.was_refused() { self.form.visit.fields.is_ticked(&self.name) } else { ticked };
        self.draw("tick", |it| {
            html! {
                input type="checkbox" id=(it.id) name=(self.name) checked[ticked] autofocus[it.focused]
                    aria-invalid=[it.invalid] aria-describedby=[&it.described_by];
            }
        })
    }

    fn input(self, kind: &str, class: &str, keypad: Option<&str>) -> Markup {
        let is_secret = kind == "password";
        self.draw(class, |it| {
            html! {
                input type=(kind) id=(it.id) name=(self.name) value=[(!is_secret).then_some(&it.value)]
                    inputmode=[keypad] autocomplete=(if is_secret { "current-password" } else { "off" })
                    required[self.required] autofocus[it.focused]
                    aria-invalid=[it.invalid] aria-describedby=[&it.described_by];
            }
        })
    }

    fn draw(&self, class: &str, control: impl FnOnce(&Control) -> Markup) -> Markup {
        let form = self.form;
        let id = format!("{}-{}-{}", form.action, form.subject, self.name);
        let refusal = form.refusal_at(&self.name);
        let typed = form.was_refused().then(|| form.visit.fields.all(&self.name).next().unwrap_or_default());
        let it = Control {
            value: typed.unwrap_or(&self.value).to_owned(),
            invalid: refusal.as_ref().map(|_| "true"),
            described_by: (refusal.is_some() || self.hint.is_some()).then(|| format!("{id}-note")),
            focused: refusal.is_some() || (self.focused && form.visit.refusal.get().is_none()),
            id,
        };
        html! {
            div class={ "field " (class) } data-name=(self.name) {
                label.unseen[self.bare] for=(it.id) { (self.label) }
                (control(&it))
                @if let Some(words) = refusal {
                    p.refusal id=[&it.described_by] role="alert" { (words) }
                } @else if let Some(hint) = &self.hint {
                    p.hint id=[&it.described_by] { (hint) }
                }
            }
        }
    }
}
